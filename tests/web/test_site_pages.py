"""A published archive in a real browser, from a folder and from a web server."""

import io
import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pytest
from browsers import PHONE
from helpers import GAME, ROOT, in_the_sweep, run, write

import calakit
from calakit.engine.engine import Engine
from calakit.records.formats.reader import read_text
from calakit.records.validator import judge
from calakit.rules.catalogue import bundled_rulesets
from calakit.support import limits
from calakit.web.replay_steps import GameSteps, PageBudget

# In Kalah, pit 3 from the start ends in the store, and so South moves again.
OPENINGS = [
    ("Zoë", "Bo", "2025.10.11", "3,6 2 1-0"),
    ("Bo", "Weiß", "2025.02.20", "3,6 1 0-1"),
    ("Işık", "ZOË", "2025.02.03", "3,1 2 1/2-1/2"),
    ("Bo", "Zoë", "2024.05.05", "2 1 1-0"),
]
HOSTILE = [  # an alert would fail the driver's next command
    "</script><script>alert(1)</script>",
    '"><img src=x onerror="alert(1)">',
    "<!--<script>",
    "../../index",
    "__proto__",
    "{{ 7 * 7 }} ${alert(1)} \\",
    "CON",
    "javascript:alert(1)",
    "x" * 60,
]


def tagged(south, north, date, moves, rules="kalah"):
    tags = {"Ruleset": rules, "South": south, "North": north, "Date": date, "Termination": "time"}
    escaped = {name: json.dumps(value, ensure_ascii=False) for name, value in tags.items()}
    return "".join(f"[{name} {value}]\n" for name, value in escaped.items()) + f"\n{moves}\n\n"


def publish(text, *options):
    result = run("site", write("club.bcr", text), "-o", "site", *options)
    assert result.exit_code == 0, result.stderr
    return sorted(Path("site/games").iterdir())


@pytest.fixture
def club():
    return publish("".join(tagged(*each) for each in OPENINGS))


def texts(page, selector):
    return page.js(f"[...document.querySelectorAll('{selector}')].map((e) => e.textContent)")


def search(page, query):
    page.find("#query").clear()
    page.find("#query").send_keys(query)
    page.wait_for(lambda: page.find("#status").text.startswith("Found"))
    return texts(page, "#found td a")


def test_a_search_minds_no_case_accent_or_punctuation(any_page, club):
    any_page.visit("site/index.html")
    assert search(any_page, "zoe") == ["Zoë v Bo", "Işık v ZOË", "Bo v Zoë"]
    assert search(any_page, "WEISS") == ["Bo v Weiß"]
    assert search(any_page, "isik") == ["Işık v ZOË"]
    assert search(any_page, "bo 2025-02") == ["Bo v Weiß"]
    assert search(any_page, "0-1") == ["Bo v Weiß"]  # not 2025.10.11
    assert search(any_page, "½-½") == ["Işık v ZOË"]
    assert search(any_page, "nobody") == []
    search(any_page, "2024")
    any_page.find("#found a").click()
    any_page.reaches("g1-m0")
    any_page.browser.back()
    assert any_page.wait_for(lambda: texts(any_page, "#found td a")) == ["Bo v Zoë"]


@pytest.mark.sweep
def test_a_search_takes_names_dates_and_draws_as_people_type_them(page):
    publish(tagged("Łukasz", "O’Brien", "14.03.2026", "1/2-1/2") + tagged("Søren", "Bo", "", "1-0"))
    page.visit("site/index.html")
    for query in ("lukasz", "obrien", "o'brien", "2026-03-14", "14/03/2026", "Draw"):
        assert search(page, query) == ["Łukasz v O’Brien"], query
    assert search(page, "soren") == ["Søren v Bo"]


@pytest.mark.sweep
def test_a_search_reaches_the_games_past_the_first_page(page):
    publish("".join(tagged(f"p{n}.", "Bo", str(2300 - n), "3 *") for n in range(230)))
    page.visit("site/index.html", "#q=p229")
    assert page.wait_for(lambda: texts(page, "#found td a")) == ["p229. v Bo"]
    assert len(search(page, "bo")) == 100
    page.find("#found .more").click()
    page.find("#found .more").click()
    assert len(texts(page, "#found td a")) == 230
    assert not page.find("#found .more").is_displayed()


def branches(page):
    cells = texts(page, ".branches td")
    bars = page.js("[...document.querySelectorAll('.bar')].map((bar) => bar.title)")
    return list(zip(cells[::4], cells[1::4], bars, cells[3::4], strict=True))


def test_the_explorer_follows_a_line_on_the_board_and_into_a_game(any_page, club):
    page = any_page
    page.visit("site/openings.html")
    page.reaches("")
    assert branches(page) == [
        ("3", "3", "South won 1, drawn 1, North won 1", "50%"),
        ("2", "1", "South won 1, drawn 0, North won 0", "100%"),
    ]
    page.touch(page.cell("South's pit 5"))
    assert page.find("#advice").text == "No game went on from South's pit 5."
    page.touch(page.cell("South's pit 3"))
    page.reaches("3")
    page.find(".branches a").click()
    page.reaches("3,6")
    assert [page.counts(name) for name in ("South's store", "North's pit 4")] == ["2", "5"]
    assert page.find("#heading").text == "North's next move"
    assert [(move, score) for move, _, _, score in branches(page)] == [("2", "0%"), ("1", "100%")]
    assert texts(page, "#found td a") == ["Zoë v Bo", "Bo v Weiß"]
    page.find("#found a").click()
    page.reaches("g1-m2")
    page.browser.back()
    page.reaches("3,6")
    page.find("#previous").click()
    page.reaches("3")


@pytest.mark.parametrize(("address", "reached"), [("#3,5,1", "3"), ("#%E0", ""), ("#<b>,3", "")])
@pytest.mark.sweep
def test_the_explorer_goes_only_as_far_as_the_games_do(page, club, address, reached):
    page.visit("site/openings.html", address)
    page.reaches(reached)
    assert page.find("#notice").text.startswith("No game here has the whole line")


@pytest.mark.sweep
def test_the_explorer_asks_which_move_from_a_cell_and_stops_at_its_depth(page, monkeypatch):
    monkeypatch.setattr(limits, "SITE_OPENING", 1)
    publish("".join(tagged("", "", "", f"{m} +G *", "banan-cala") for m in ("+A", "+GB", "+GB")))
    page.visit("site/openings.html", size=PHONE, motion="no-preference")
    page.reaches("")
    page.touch(page.cell("South's store"))
    assert page.find("#advice").text == "These moves begin from South's store. Choose one."
    page.find(".branches a").click()
    page.reaches("+GB")
    assert page.label("South's pit 2") == "South's pit 2: 1 banana"
    assert page.find("#advice").text.startswith("The explorer stops after 1 move")


@pytest.mark.sweep
def test_each_ruleset_and_each_shared_start_has_its_explorer(page):
    start = '[Position "0,0,0,0,1,70/2,0,0,0,0,1 0/0 0/0 N"]\n'
    alone = start.replace("70", "7")
    kalah, oware = tagged("", "", "", "1 *"), tagged("", "", "", "1 *", "oware")
    publish(kalah * 3 + oware + (start + kalah) * 2 + alone + kalah)
    page.visit("site/openings.html")
    assert texts(page, "#others li") == [
        "Kalah from 0,0,0,0,1,70/2,0,0,0,0,1 0/0 0/0 N, 2 games",
        "Oware, 1 game",
    ]
    page.find("#others summary").click()
    page.find("#others a").click()
    page.wait_for("document.body.dataset.shown === '' && location.pathname.includes('kalah')")
    assert (page.counts("South's pit 6"), page.find("#heading").text) == ("70", "North's next move")


@pytest.fixture
def server():
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=Path.cwd())) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


def test_it_works_below_any_path_of_a_web_host(any_page, club, server):
    shutil.move("site", "our club")
    any_page.browser.get(f"{server}/our%20club/")
    any_page.find("#query").send_keys("weiss")
    any_page.wait_for(lambda: any_page.find_all("#found a"))[0].click()
    any_page.wait_for(lambda: any_page.find_all("#moves a"))[-1].click()
    any_page.wait_for(lambda: "North (Weiß) wins" in any_page.find("#narration").text)
    for link in ("Weiß", "Openings"):
        any_page.browser.find_element("link text", link).click()
    assert any_page.wait_for(lambda: any_page.find_all(".branches a"))[0].text == "3"


def test_hostile_names_stay_text_on_every_page(any_page):
    page, [script, image, *_] = any_page, HOSTILE
    rules = {"name": "odd", "extends": "kalah", "about": {"title": script}}
    write("odd.yaml", json.dumps(rules | {"landing": {"capture": {"about": image}}}))
    games = (tagged(name, image, name, f"3 {{{script}}} *", "odd.yaml") for name in HOSTILE)
    publish("".join(games), "--title", script)
    assert len(list(Path("site").glob("*/*/*"))) == 0
    for file in Path("site").rglob("*.html"):
        page.visit(file, "#q=.+" * (file.name == "index.html"), size=PHONE)
        if page.find_all("#board-frame"):
            page.wait_for("'shown' in document.body.dataset")
        assert page.find_all("img") == [], file
        assert page.js("document.documentElement.scrollWidth <= innerWidth"), file
        assert page.find(".home").text == script
        assert page.browser.title.count(script), file
    page.visit("site/players.html")
    assert sorted(texts(page, "td a")) == sorted(HOSTILE)
    page.visit("site/index.html")
    for name in HOSTILE:
        page.js(f"location.hash = 'q={quote(name)}'")
        page.wait_for(lambda name=name: f"{name} v {image}" in texts(page, "#found td a"))
    assert page.find_all("img") == []


@pytest.mark.sweep
def test_a_script_that_is_slipped_into_a_page_does_not_run(page, club):
    slipped = '<script src="data:text/javascript,globalThis.hasRun=true"></script></body>'
    club[0].write_text(club[0].read_text("utf-8").replace("</body>", slipped), "utf-8")
    page.visit(club[0])
    page.reaches("g1-m0")
    assert page.js("globalThis.hasRun") is None
    [refusal] = page.browser.get_log("browser")
    assert "Content Security Policy" in refusal["message"]


def test_invisible_controls_are_spelt_out_but_the_download_is_exact(page):
    record = tagged("Ada\u202egnp.exe", "Bo", "2025", "1. 3 *")
    [file] = publish(record)
    page.visit(file)
    page.reaches("g1-m0")
    assert page.find("h1").text == "Kalah: Ada\\u202egnp.exe v Bo"
    page.find("summary").click()
    page.find("#download").click()
    saved = page.downloads / file.with_suffix(".bcr").name
    assert page.wait_for(lambda: saved.exists() and saved.read_text("utf-8")) == record[:-1]


@pytest.mark.sweep
def test_a_link_from_the_explorer_does_not_count_passes(page):
    start = '[Position "1,0,0,1,0,0,0/0,0,0,0,0,0,0 0/0 0/0 S"]\n'
    [file] = publish(start + tagged("", "", "", "1 -- 4 *", "sungka"))
    page.visit(file, "#after-2")
    page.reaches("g1-m3")
    check_against_the_interpreter(page, file, Path("club.bcr").read_text("utf-8"))


def test_a_game_too_long_to_show_says_so(page, monkeypatch):
    monkeypatch.setattr(limits, "SITE_STEPS", 60)
    [file] = publish(GAME.read_text("utf-8"))
    page.visit(file)
    page.reaches("g1-m0")
    assert 0 < len(page.find_all("#moves a")) < 16
    assert page.find("aside .problem").text.startswith("This game is too long to be shown whole.")


def check_against_the_interpreter(page, file, record):
    """The browser's referee must reach each board that `replay --html` works out in Python."""
    [transcript] = read_text(io.StringIO(record), "club.bcr", Path(), None)
    engine = Engine(calakit.load_ruleset(transcript.tags["Ruleset"]))
    story = GameSteps(judge(transcript, engine).valid, {}, PageBudget(events=10**9))
    page.visit(file)
    page.wait_for("'shown' in document.body.dataset")
    fields = [
        "label",
        "cells",
        "signs",
        "marks",
        "round",
        "score",
        "mover",
        "comments",
        "evaluation",
    ]
    found = json.loads(page.js("JSON.stringify(game.steps)"))
    links = page.js("[...byId('moves').querySelectorAll('a')].map((a) => a.hash.slice(4))")
    expected = json.loads(json.dumps(story.steps))
    keys = dict(zip(["m0", *links], expected, strict=True))
    for key, step in found.items():
        wanted = expected[keys[key]]
        assert [step.get(name) for name in fields] == [wanted.get(name) for name in fields], key
        for link in ("parent", "next", "insteadOf"):
            assert keys.get(step.get(link)) == wanted.get(link), key


QUICK = ["game"]
RECORDS = sorted({path.stem for path in (ROOT / "records").iterdir()} - set(QUICK))


@pytest.mark.parametrize("name", [*QUICK, *in_the_sweep(RECORDS)])
def test_a_replay_agrees_with_the_interpreter(page, name):
    record = (ROOT / "records" / f"{name}.bcr").read_text("utf-8")
    check_against_the_interpreter(page, *publish(record), record)


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("kalah-pie", "2 swap 2 *"),
        ("kalah", "{a} 3:SSSS! (2 {[%eval +1.5]} 1 (2 4 (5)) 3) {b} (1) 6 2 * {c}"),
        ("bechi", "1 4 *"),
    ],
)
@pytest.mark.sweep
def test_so_does_one_with_a_swap_side_lines_or_no_direction(page, rules, moves):
    record = tagged("", "", "", moves, rules)
    check_against_the_interpreter(page, *publish(record), record)


@pytest.mark.parametrize("name", in_the_sweep(bundled_rulesets()))
def test_so_does_a_random_game_of_each_ruleset(page, name):
    run("simulate", name, "--games", 1, "--max-moves", 120, "-o", "random.bcr")
    record = Path("random.bcr").read_text("utf-8")
    check_against_the_interpreter(page, *publish(record), record)


def test_a_solitaire_has_one_player_and_is_won_or_lost(page):
    games = ("Al", "4"), ("Bo", "3,4,3,4,2,4")
    publish("".join(tagged(name, "", "", moves, "tchuka-ruma") for name, moves in games))
    page.visit("site/index.html")
    assert texts(page, "#listed td")[:6] == ["Al", "lost", "1", "Bo", "won", "6"]
    assert "North" not in page.find("body").text
    assert search(page, "lost") == ["Al"]
    page.visit("site/openings.html")
    page.reaches("")
    assert branches(page) == [
        ("4", "1", "won 0, drawn 0, lost 1", "0%"),
        ("3", "1", "won 1, drawn 0, lost 0", "100%"),
    ]


@pytest.mark.sweep
def test_a_double_forfeit_is_listed_found_and_scored_as_a_loss(page):
    publish(tagged("Al", "Bo", "", "1 0-0") + tagged("Cy", "Di", "", "1 1-0"))
    page.visit("site/index.html")
    assert "South won 1 and North 0, with 0 draws and 1 double forfeit." in page.find("body").text
    assert search(page, "0-0") == ["Al v Bo"]
    page.visit("site/openings.html")
    page.reaches("")
    assert branches(page) == [("1", "2", "South won 1, drawn 0, North won 0", "50%")]


@pytest.mark.sweep
def test_the_games_of_a_day_are_listed_by_the_numbers_of_their_rounds(page):
    rounds = ["1", "1.2", "1.10", "2", "10"]
    publish("".join(f'[Round "{n}"]' + tagged(n, "Bo", "2026", "*") for n in sorted(rounds)))
    page.visit("site/index.html")
    assert texts(page, "#listed td a") == [f"{each} v Bo" for each in rounds]


def test_a_game_that_a_player_ended_by_repetition_replays_to_that_end(page):
    write("v.yaml", "name: v\nextends: oware\nend: {repetition: {when: {repeats: 40+}}}")
    start = '[Ruleset "v.yaml"] [Position "1,0,0,0,0,0/1,0,0,0,0,0 0/0 24/22 S"]'
    circle = "1 1 2 2 3 3 4 4 5 5 6 6 "
    [game] = publish(f'{start} [Termination "repetition"] {circle * 3} 1-0')
    page.visit(game)
    page.reaches("g1-m0")
    assert texts(page, "#moves a")[-1] == "end"
    page.visit("site/index.html")
    assert texts(page, "#listed td")[1:] == ["1-0", "36"]
