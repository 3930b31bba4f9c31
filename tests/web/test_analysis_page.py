"""The analysis board, by tapping and by keyboard, and its reading of texts against Python's."""

import json
from functools import cache
from io import StringIO
from pathlib import Path
from urllib.parse import urlencode

import pytest
from browsers import PHONE
from helpers import GAME, ROOT, run, write

from calakit.engine.engine import Engine
from calakit.engine.moves import Move, MoveError, PositionError
from calakit.engine.position_text import read_start, write_position
from calakit.records.formats.reader import read_text
from calakit.rules.loader import load_ruleset
from calakit.web.analysis_page import analysis_page

ENDGAME = "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 S"


@cache
def made(name):
    engine = Engine(load_ruleset(name))
    return engine, analysis_page(engine, name)


def open_board(page, name, record="", **looks):
    Path("analysis.html").write_text(made(name)[1], "utf-8")
    page.visit("analysis.html", f"#{urlencode({'record': record})}", **looks)
    page.wait_for("document.body.dataset.shown")


def tap(page, cell, step):
    page.touch(page.cell(cell))
    page.reaches(f"g1-{step}")


def paste(page, text):
    page.find("#open").click()
    page.js(f"byId('pasted').value = {json.dumps(text)}")
    page.find("#open-pasted").click()


def moves_listed(page):
    return [link.text for link in page.find_all("#moves a")]


def replayed(text):
    """Return Python's verdict on a record, with the position after each move."""
    result = run("replay", write("saved.bcr", text), "--format", "json")
    return result.exit_code, json.loads(result.stdout)


def test_moves_and_side_lines_are_tried_and_saved(every_page):
    page = every_page
    open_board(page, "kalah", size=PHONE)
    tap(page, "South's pit 3", "m1")
    page.press("6")
    page.reaches("g1-m2")
    page.press("ARROW_LEFT")
    page.reaches("g1-m1")
    tap(page, "South's pit 1", "s1")
    tap(page, "North's pit 2", "s2")
    saved = page.js("study.text()")
    assert saved.endswith("1. 3,6 (1. 1 2) *\n")
    assert replayed(saved)[0] == 0
    assert page.js("document.documentElement.scrollWidth <= innerWidth")
    page.browser.refresh()
    page.reaches("g1-s2")
    page.find("#g1-m2-link").click()
    page.find("#delete").click()
    assert page.js("study.text()").endswith("1. 3,1 2 *\n")


def test_the_best_moves_deepen_and_can_be_played(every_page):
    page = every_page
    open_board(page, "kalah", ENDGAME)
    page.wait_for("byId('best').dataset.depth > 20")

    def rows():
        texts = page.js("[...document.querySelectorAll('#best button')].map((b) => b.innerText)")
        return [text.split()[:2] for text in texts[:2]]

    page.wait_for(lambda: rows() == [["+2.0", "1x10"], ["-2.0", "6"]])  # as `analyse` proves
    # The checker gets a copy of the rows, since the search could rewrite them while it looks.
    page.js("(globalThis.liveRows = byId('best')).replaceWith(liveRows.cloneNode(true))")
    assert page.accessibility_faults() == []
    page.js("byId('best').replaceWith(liveRows)")
    page.find("#best button").click()
    page.reaches("g1-m1")
    assert "South wins, 25 to 23" in page.find("#narration").text


@pytest.mark.sweep
def test_a_bot_answers_from_any_position(page):
    open_board(page, "kalah", "1. 3,6 1... 1")
    page.press("END")
    page.find("#opponent option[value=easy]").click()
    page.press("2")
    page.wait_for("study.steps[key].turn === 3 && referee.mover === 0 && !sowing")
    assert replayed(page.js("study.text()"))[0] == 0


@pytest.mark.sweep
def test_a_game_with_a_result_keeps_it_when_play_goes_on(page):
    open_board(page, "kalah", '[Termination "resignation"] 1. 1 2 1-0')
    page.press("END")
    page.press("3")
    page.reaches("g1-s2")
    saved = page.js("study.text()")
    assert saved.endswith("1. 1 2 (1... 2 2. 3) 1-0\n")
    assert replayed(saved)[0] == 0


@pytest.mark.sweep
def test_a_position_is_set_up_by_tapping(every_page):
    page = every_page
    open_board(page, "banan-cala", size=PHONE)
    page.find("#begin-set-up").click()
    assert page.accessibility_faults() == []
    page.find("#empty").click()
    page.press("G")
    for pit in ("South's pit 2", "South's pit 2", "North's pit 1"):
        page.touch(page.cell(pit))
    page.find("#mover option:last-child").click()
    page.find("#begin-here").click()
    page.wait_for("study.record.tags.Position")
    assert page.js("study.record.tags.Position") == "0,2G,0,0,0,0/G,0,0,0,0,0 0/0 0/0 N"


def test_a_fault_is_told_at_its_move_and_text_stays_text(page):
    trap = "<img src=x onerror=alert(1)>"
    open_board(page, "kalah")
    paste(page, f'[South "{trap}"]\n1. 1 {{{trap}}} (1. 9) 2\n1 4')
    assert moves_listed(page) == ["1", "✗ 9", "2", "✗ 1"]
    problems = [each.text for each in page.find_all("#moves .problem")]
    assert problems[0] == "Line 2: There is no such move here."
    assert problems[1] == "Line 3: There is nothing there that you may lift."
    assert trap in page.find("#moves").text
    assert page.js("document.images.length") == 0


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[Ruleset "oware"] 1', "of the game “oware”"),
        ("4,4/4,4 0/0 0/0 S", "not a position of this game"),
        ("9,9,9,9,9,9/4,4,4,4,4,4 0/0 0/0 S", "more pieces than this game has"),
        ("{only words}", "no game in this text"),
    ],
)
def test_a_text_that_cannot_be_opened_leaves_the_board_as_it_was(page, text, said):
    open_board(page, "kalah", "1. 3,6")
    paste(page, text)
    assert said in page.find("#refusal").text
    assert page.js("study.steps.m2.ply") == "6"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "utf-16-le"])
def test_a_file_is_read_by_its_byte_order_mark_or_as_utf_8_or_not_at_all(page, encoding):
    open_board(page, "kalah")
    page.find("#open").click()
    file = write("a.bcr", '[South "Jürgen"]\r\n1. 3,6'.encode(encoding))
    page.find("#file").send_keys(str(Path(file).resolve()))
    page.wait_for("study.record.tags.South || byId('refusal').textContent")
    if encoding in ("utf-8-sig", "utf-16"):
        assert page.js("study.record.tags.South") == "Jürgen"
    else:
        assert "Save it as UTF-8" in page.find("#refusal").text


def test_what_cannot_be_played_is_saved_in_a_comment(page):
    open_board(page, "kalah", "1. 3,6 (1. 9 2) 1... 1 2. 3 2 3. 1 {keep me} 4 1-0")
    saved = page.js("study.text()")
    assert '{Not played: 3 2 1 "keep me" 4 1-0}' in " ".join(saved.split())
    assert "{Not played: 9 2}" in saved
    assert run("validate", write("saved.bcr", saved)).exit_code == 0


def test_moves_in_another_notation_get_the_way_to_convert_them(page):
    open_board(page, "kalah", "1. D e")
    assert "with calakit convert" in page.find("#moves .problem").text


@pytest.mark.sweep
def test_a_shipped_puzzle_is_solved(every_page):
    page = every_page
    open_board(page, "banan-cala")
    page.find("#puzzles").click()
    page.find("#game-choice option:nth-child(2)").click()
    assert page.find("#task").text == "South to move and win"
    assert "only move" not in page.find("body").text
    page.press("2")
    page.wait_for("document.body.dataset.mode === 'solved'")
    assert page.find("#feedback").text == "Solved!"
    page.find("#next-puzzle").click()
    assert page.find("#task").text == "North to move and win"


@pytest.mark.sweep
def test_a_users_puzzle_refuses_a_wrong_move(page):
    slip = write("slip.bcr", f'[Ruleset "kalah"] [Position "{ENDGAME}"] 6')
    run("puzzles", slip, "-o", "mine.bcr", "--jobs", "1")
    open_board(page, "kalah")
    page.find("#open").click()
    page.find("#file").send_keys(str(Path("mine.bcr").resolve()))
    page.wait_for("Boolean(hooks.tutor)")
    page.press("6")
    page.wait_for("byId('feedback').className === 'wrong'")
    assert page.counts("South's pit 6") == "2"
    page.find("#give-up").click()
    assert moves_listed(page) == ["1x10"]


@pytest.mark.sweep
def test_a_sites_game_is_an_analysis_board_in_its_players_notation(page):
    Path("games").mkdir()
    write("games/a.txt", '[Event "?"]\n[Site "PlayOK"]\n\n1. 76(10) 98(0) 1-0')
    run("site", "games/a.txt", "-o", "site")
    page.visit(next(Path("site/games").rglob("*.html")), "#g1-m1")
    page.reaches("g1-m1")
    entries = page.js("history.length")
    assert moves_listed(page) == ["76(10)", "98(0)"]
    assert "That sows 9 seeds, ending in North's pit 6." in page.find("#narration").text
    assert "The recorded moves end" in page.find("aside .result").text
    page.press("1")
    page.reaches("g1-s1")
    page.find("#g1-m2-link").click()
    page.find("#searching").click()
    page.wait_for("byId('best').dataset.depth > 2")
    assert page.js("history.length") == entries


@pytest.mark.sweep
def test_a_sites_board_has_the_players_names_for_the_pits_and_calakits_numbers(page):
    run("site", write("a.txt", "1: 7L* 5R;"), "-o", "site")
    page.visit(next(Path("site/games").rglob("*.html")), "#g1-m1")
    page.reaches("g1-m1")
    assert "South plays pit A7 (10)" in page.find("#narration").text
    assert page.counts("North's pit a5 (12)") == "6"


# The page's reading against Python's.

BEGUN = """(() => {
  try {
    referee.start = readStart(referee, TEXT);
  } catch (error) {
    if (error instanceof Fault) return null;
    throw error;
  }
  referee.restart();
  return referee.board.list("cells").concat(referee.board.get("turn"), referee.board.get("round"));
})()"""
SAMPLES = ["bao-la-kiswahili", "toguz-kumalak", "adi", "o-an-quan"]


def on_the_page(engine, state):
    board = engine.snapshots.board(state)
    return [*board.cells, board.turn, board.round]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["banan-cala", *SAMPLES])
def test_a_record_and_its_positions_are_read_and_written_as_python_does(page, name):
    engine, _ = made(name)
    record = GAME if name == "banan-cala" else ROOT / "records" / f"{name}.bcr"
    text = record.read_text("utf-8")
    open_board(page, name, text)
    assert page.js("[study.isWhole, study.wrongTags]") == [True, []]
    assert replayed(page.js("study.text()")) == replayed(text)
    assert run("fmt", "--check", write("saved.bcr", page.js("study.text()"))).exit_code == 0
    positions = [step["position"] for step in replayed(text)[1][0]["steps"][:-1]]
    for position in positions[:: len(positions) // 8]:
        expected = on_the_page(engine, read_start(engine, position))
        assert page.js(BEGUN.replace("TEXT", json.dumps(position))) == expected
        written = page.js("positionText(referee, referee.mover)")
        assert write_position(engine, read_start(engine, written)) == position


@pytest.mark.parametrize("comment", ["; a { b", "; a } b"])
def test_a_comment_with_a_brace_is_saved_as_python_saves_it(page, comment):
    text = f'[Ruleset "kalah"]\n1. 1 {comment}\n1... 2 *'
    open_board(page, "kalah", text)
    saved = page.js("study.text()").partition("\n\n")[2]
    assert saved == run("fmt", "-", stdin=text).stdout.partition("\n\n")[2]


ODD_POSITIONS = [
    " ga , 0,2b,0,0,0 / 0,0,0,0,0,o  0/0 0/a n ",
    "ＧＡ,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S",
    "G1G,00,0B,0,0,0/0,0,0,0,0,O 0/0 0/0 S play=on",
    "3,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S",
    "Q,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S",
    "G2,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S",
    "G#,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S",
    "G,0,0,0,0,0/0,0,0,0,0,O 0/0 -1A/0 S",
    "G,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S round=2",
    "G,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 SN",
    "0,0,0,0,0,0/0,0,0,0,0,O 0/0 0/0 S play=on",
]


@pytest.mark.sweep
def test_odd_positions_are_read_or_refused_as_python_does(page):
    engine, _ = made("banan-cala")
    open_board(page, "banan-cala")
    for text in ODD_POSITIONS:
        try:
            expected = on_the_page(engine, read_start(engine, text))
        except PositionError:
            expected = None
        assert page.js(BEGUN.replace("TEXT", json.dumps(text))) == expected, text


ODD_MOVES = [
    *("+ga 1... +A", "+GA!? $3 +O x0", "1) +G +A 2) +B", "1 . +G", "1. +G 1. +A", "1. +G ... +A"),
    *("+G +A 01", "+G +A 1:G", "+G +A 1:A", "+G +A 1:GG", "+G +A 1~y", "+G +A 1<", "+G +A o1"),
    *("+G --", "+G SWAP", "+G end", "+Q", "+GGGGGGG", "＋Ｇ", "+Gx1", "+G (+A (+B) +O) +A"),
    *("+G (+A", "+G )", "(+G)", "+G ()", "+G 2.", "+G {open", "+G ; +A", "+G =1-2", "+G @3"),
    *("+G 1... +A (1... +B 1)", "+G ½-½", "+G $1", "+G $99", "+G 3-1", "+G ! +A ??", "% +Q\n+G"),
    *("+G 1 - 0", "+G ½ – ½", "+G 3 - 1", "+G * +A", "+G 1-0 0-1", "+G * 1. +A"),
]
HAS_A_FAULT = """TEXTS.map((text) => new Study(referee, readRecords(text)[0], data.setUp))
  .map(({ steps }) => Object.values(steps).some(({ fault }) => fault))"""


def test_odd_moves_are_read_or_refused_as_python_does(page):
    texts = [f'[Ruleset "banan-cala"]\n{moves}\n' for moves in ODD_MOVES]
    texts += ['[Event = "a"]\n[South "b"]\n+G', '[Event "a\nb"]\n+G', '[Event "a"], [South "b"] +G']
    expected = [run("validate", write("a.bcr", text)).exit_code != 0 for text in texts]
    open_board(page, "banan-cala")
    found = page.js(HAS_A_FAULT.replace("TEXTS", json.dumps(texts)))
    assert dict(zip(texts, found, strict=True)) == dict(zip(texts, expected, strict=True))


ODD_TAGS = [
    '[South "a"]\n1. 1 2\n[Result "1-0"]\n[Termination "resigned"]',
    '[South "a"]\n1. 1 2 1-0\n[Termination "resigned"]\n\n[South "b"]\n1. 3',
    '[South "a"]\n1. 1 2 *\n\n[Result "1-0"]\n[South "b"]\n1. 3',
    '[Result "*"]\n1. 1 2\n[Result "1-0"]\n1. 3',
    '[South "a"]\n1. 1 2\n[North "b"]\n1. 3',
    'Club night\n[South "a"]\n1. 1 2\n[South "b"]\n1. 3',
]


def test_each_game_gets_the_tags_that_python_gives_it(page):
    open_board(page, "kalah")
    for text in ODD_TAGS:
        expected = [game.tags for game in read_text(StringIO(text), "a.bcr", Path(), "kalah")]
        assert page.js(f"readRecords({json.dumps(text)}).map(({{ tags }}) => tags)") == expected


@pytest.mark.sweep
def test_the_pattern_of_a_move_means_the_same_in_the_browser(every_page):
    signs = ["", "3", "o", "O", "@", "<", ":", "+", "~", "Y", "ж", "x", "=", "-", "End", "sWap"]
    texts = sorted({a + b + c + d for a in signs for b in signs for c in signs for d in signs[:4]})

    def is_a_move(text):
        try:
            return bool(Move.parse(text))
        except MoveError:
            return False

    open_board(every_page, "kalah")
    found = every_page.js(f"{json.dumps(texts)}.filter((t) => partsOf(t) && !partsOf(t).captured)")
    assert found == list(filter(is_a_move, texts))
