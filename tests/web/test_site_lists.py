"""Finding one's way about a site: its search, its filters, and the way back."""

from pathlib import Path

import pytest
from browsers import PHONE
from helpers import run, write
from test_site_pages import OPENINGS, publish, search, tagged, texts

SHOWN = "[...document.querySelectorAll('.games td a')].filter((a) => a.checkVisibility())"


def test_whole_names_come_first_and_near_spellings_last(page):
    names = "Alibek", "Ali Khan", "Ali", "Қасымов", "Kassymov", "Ida"
    publish("".join(tagged(name, "Bo", str(2030 - n), "1-0") for n, name in enumerate(names)))
    page.visit("site/index.html")
    assert search(page, "Ali") == ["Ali v Bo", "Ali Khan v Bo", "Alibek v Bo"]
    assert search(page, "Касымов") == ["Қасымов v Bo", "Kassymov v Bo"]
    assert page.find("#status").text == "Found 1 game. 1 more has a similar name."
    assert search(page, "Ailbek") == ["Alibek v Bo"]
    assert search(page, "Ada") == []


def test_a_players_wins_can_be_searched_for_and_filtered(page):
    publish("".join(tagged(*each) for each in OPENINGS))
    page.visit("site/index.html")
    assert search(page, "bo won") == ["Bo v Zoë"]
    assert search(page, "lost bo") == ["Zoë v Bo", "Bo v Weiß"]
    page.visit(*Path("site/players").glob("bo-*"))
    page.find("#lost").click()
    assert page.js(f"{SHOWN}.map((a) => a.textContent)") == ["Zoë v Bo", "Bo v Weiß"]
    page.find("#all").click()
    assert page.js(f"{SHOWN}.length") == 3


@pytest.mark.sweep
@pytest.mark.parametrize("address", ["index.html#q=bo", "openings.html#3"])
def test_one_back_returns_to_the_same_rows_and_scroll(any_page, address):
    page, (file, fragment) = any_page, address.split("#")
    publish("".join(tagged(f"p{n}", "Bo", "", "3,6 2 *") for n in range(130)))
    page.visit(f"site/{file}", f"#{fragment}")
    page.wait_for(lambda: page.find_all("#found .more"))[0].click()
    rows = page.find_all("#found td a")
    page.js(f"void {SHOWN}.at(-3).scrollIntoView()")
    scroll = page.js("scrollY")
    rows[-3].click()
    page.wait_for("location.pathname.includes('games/') && 'shown' in document.body.dataset")
    page.press("ARROW_RIGHT", "ARROW_RIGHT")
    page.browser.back()
    page.wait_for(lambda: len(page.find_all("#found td a")) == len(rows))
    assert page.js("scrollY") == pytest.approx(scroll, abs=2)


def test_the_explorer_takes_arrow_keys_and_keeps_its_board_in_view(page):
    publish("".join(tagged(*each) for each in OPENINGS))
    page.visit("site/openings.html", size=PHONE)
    page.reaches("")
    entries = page.js("history.length")
    page.press("ARROW_RIGHT", "ARROW_DOWN", "ARROW_DOWN", "ARROW_RIGHT")
    page.reaches("3,1")
    page.press("ARROW_LEFT", "ARROW_LEFT", "ARROW_RIGHT", "ARROW_RIGHT")
    page.reaches("3,1")
    assert page.js("history.length") == entries
    page.js("void byId('branches').scrollIntoView({block: 'end'})")
    assert page.js("byId('board').getBoundingClientRect().top") >= 0


@pytest.mark.sweep
def test_the_explorer_spells_moves_as_the_players_do(page):
    record = write("a.pgn", '[Site "PlayOK"]\n[White "Al"]\n\n1. 76(10) 98 2. 66 87(4) *\n')
    run("site", record, "-o", "site")
    page.visit("site/openings.html", "#7")
    page.reaches("7")
    assert texts(page, "#line a, .branches a") == ["1. 76(10)", "98"]


@pytest.mark.sweep
def test_a_phone_shows_each_games_name_and_no_list_has_a_fault(page):
    publish("".join(tagged(*each) for each in OPENINGS) + tagged("Al", "Bo", "", "1 *", "oware"))
    for file in ("standings.html", "players.html", "openings.html", "players/bo-*", "index.html"):
        page.visit(*Path("site").glob(file), size=PHONE, scheme="dark")
        assert page.accessibility_faults() == [], file
    assert [cell.text for cell in page.find_all("td.name")][-2:] == ["Kalah", "Oware"]


def test_a_result_of_several_games_leads_to_just_those(page):
    pairs = [("Ali", "Ali Khan"), ("Ali Khan", "Ali"), ("Alibek", "Ali Khan")]
    tags = '[Ruleset "kalah"] [South "{}"] [North "{}"] [Termination "time"] 1 1-0\n'
    run("site", write("a.bcr", "".join(tags.format(*pair) for pair in pairs)), "-o", "site")
    page.visit("site/standings.html")
    page.find(".crossed [href*='#games=']").click()
    page.wait_for("document.getElementById('status')?.textContent === 'Found 2 games.'")
    assert {link.text for link in page.find_all("#found a")} == {"Ali v Ali Khan", "Ali Khan v Ali"}
