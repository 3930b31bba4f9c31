"""A page in German: its scripts get their messages, with the browser's plurals."""

import json
import re
from pathlib import Path

import pytest
from helpers import run, write
from play_steps import begin, log

LAST_MOVE = "0,0,0,0,0,1/2,0,0,0,0,0 3/9 0/0 S"


def test_a_game_is_played_to_its_end_in_german(page):
    options = "--language", "de", "--north", "beginner", "--position", LAST_MOVE
    begin(page, "kid-cala-beginner", *options)
    assert page.js("document.documentElement.lang") == "de"
    assert page.js('[1, 2].map((n) => tn("{n} point", "{n} points", n))') == ["1 Punkt", "2 Punkte"]
    page.touch(page.cell("Süds Mulde 6"))
    page.wait_for("document.body.innerText.includes('Du gewinnst')")
    assert "Deine Mulden waren leer." in page.js("document.body.innerText")
    assert "Süd spielt Mulde 6." in log(page)[0]
    assert "stammt von einem Sprachmodell" in page.js("document.body.textContent")


def test_pieces_in_a_story_take_the_case_that_the_sentence_asks_for(page):
    rules = write("gems.yaml", "name: gems\nextends: kalah\npieces: {diamond: {symbol: D}}")
    begin(page, rules, "--language", "de", "--north", "human")
    page.touch(page.cell("Süds Mulde 3"))
    told = page.wait_for(lambda: log(page))[0]
    assert "Süds Speichermulde bekommt 1 Diamanten." in told


def test_a_page_is_all_german_and_says_who_translated_it():
    write("games/a.bcr", '[Ruleset "kalah"] [South "Ada"] [North "Bo"] [Date "2026.01.02"] 1. 3 *')
    run("site", "games", "-o", "out", "--language", "de", "--jobs", 1)
    run("replay", "games/a.bcr", "--html", "out/replay.html", "--language", "de")
    pages = [path for path in Path("out").rglob("*.html") if path.parent.name != "rules"]
    assert len(pages) > 4
    for path in pages:
        text = re.sub(r"(?s)<(script|style|pre)\b.*?</\1>", "", path.read_text("utf-8"))
        assert "stammt von einem Sprachmodell" in text, path
        text = text.partition("Quellen")[0]  # sources are cited as they are
        shown = " ".join(re.split(r"<[^>]*>", text) + re.findall(r'aria-label="(.*?)"', text))
        assert re.findall(r"\b(?:the|and|of|to|v|South|North|Date|Speed)\b", shown) == [], path


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("1. 1x5", "Spalte 22: Dieser Zug schlägt 0 Spielsteine, nicht 5. Hinweis: Streich das x"),
        ("1. 1 2 5. 3", "Hier steht die Nummer 5., aber Süd ist dran, mit Zug 2."),
        ("1. 1 (2 *", "Diese Variante ist beim Ergebnis noch offen."),
    ],
)
def test_a_fault_in_a_record_is_told_in_german(moves, said):
    run(
        "replay",
        write("a.bcr", f'[Ruleset "kalah"] {moves}'),
        "--html",
        "a.html",
        "--language",
        "de",
    )
    assert json.dumps(said)[1:-1] in Path("a.html").read_text("utf-8")
