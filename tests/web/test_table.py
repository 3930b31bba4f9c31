"""The playing screen at all sizes: whole games, foresight, the guide, the end, links."""

from random import Random

import pytest
from browsers import DESKTOP
from helpers import in_the_sweep, write
from play_steps import (
    LAST_MOVE,
    SIDEWAYS,
    SMALL_MATCH,
    UPRIGHT,
    WAITS,
    begin,
    finger,
    log,
    moves,
    reload,
    saved,
    shown_cells,
    tap,
)
from serving import serving

import calakit
from calakit.search.bots import BOTS
from calakit.web import play_page

CHOICES = "#board .offered, #choices button:not(.quiet, [aria-disabled])"
SMALL_FRUIT = (
    "name: fruit\nextends: banan-cala\nboard: {pits: 3}\nenter: {max: 3}\n"
    "setup: {store: {banana: 1, grape: 1, apple: 1, orange: 1}}"
)
LAST_FRUIT = "A,0,0,0,0,0/0,0,0,0,B,0 2O/0 0/G S"  # pit 1 captures, and wins 2 to 1
FIXED_PARTS = """[...document.querySelectorAll("#tools button, #board .hollow, #turn")]
  .map((part) => part.getBoundingClientRect().toJSON())"""
BADGES = "[...document.querySelectorAll('.badge')].map((badge) => badge.textContent)"


@pytest.fixture(autouse=True)
def _with_two_bots(monkeypatch):
    monkeypatch.setattr(play_page, "LEVELS", [BOTS["beginner"], BOTS["strong"]])


def check_the_end(page):
    replayed = calakit.replay(saved(page))
    pits = [
        ",".join(map(str, pit.values())) for side in replayed.positions[-1].pits for pit in side
    ]
    assert replayed.finished
    assert shown_cells(page)[: len(pits)] == pits
    verdict = {"1-0": "You win", "0-1": "The computer wins"}.get(replayed.result, "It is a draw")
    assert page.find("#ending h2").text.startswith(verdict)


def play_by_tapping(page, tap_on, most_taps=2000):
    random = Random(1)
    for _ in range(most_taps):
        if page.js("referee.isOver"):
            return
        tap_on(random.choice(page.find_all(CHOICES)))
        page.wait_for(WAITS)


@pytest.mark.parametrize("size", [UPRIGHT, *in_the_sweep([DESKTOP])], ids=str)
@pytest.mark.parametrize(
    "rules", [SMALL_FRUIT, *in_the_sweep([SMALL_MATCH])], ids=["fruit", "match"]
)
def test_a_whole_game_is_played_by_tapping(every_page, rules, size):
    begin(every_page, write("small.yaml", rules), "--north", "beginner", size=size)
    play_by_tapping(every_page, every_page.touch)
    check_the_end(every_page)
    every_page.browser.execute_script("arguments[0].click()", every_page.button("Change sides"))
    every_page.wait_for("game.players[0] === 'beginner' && plies.length")


@pytest.mark.sweep
@pytest.mark.parametrize("size", [UPRIGHT, DESKTOP], ids=str)
def test_a_whole_game_is_played_by_keyboard(every_page, size):
    page, random = every_page, Random(1)
    begin(page, write("small.yaml", SMALL_FRUIT), "--north", "beginner", size=size)
    while not page.js("referee.isOver"):
        page.press(*["TAB"] * random.randrange(2))
        if not page.js(f"document.activeElement.matches('{CHOICES}')"):
            page.press(random.choice("123bgao."))
        else:
            page.press("ENTER")
        page.wait_for(WAITS)
    check_the_end(page)


@pytest.mark.sweep
def test_a_whole_game_of_banan_cala_is_played_with_a_finger(page):
    begin(page, "banan-cala", "--north", "beginner", size=UPRIGHT)
    play_by_tapping(page, lambda control: finger(page, control))
    check_the_end(page)


BOARDS = ["kalah", "bao-la-kiswahili", "omweso", "o-an-quan", "rincala", "space-walk"]
BOARDS += ["glass-bead-game", "diffusion", "tchuka-ruma"]


@pytest.mark.parametrize("name", ["banan-cala", *in_the_sweep(BOARDS)])
def test_a_board_fills_a_phone_and_nothing_moves_while_it_is_played(page, name):
    for size in UPRIGHT, SIDEWAYS:
        begin(page, name, size=size)
        drawn = page.js("(({width, height}) => [width, height])(board.root.getBBox())")
        scale = page.js("board.root.getScreenCTM().a")
        assert max(each * scale / room for each, room in zip(drawn, size, strict=True)) > 0.62
        places = page.js(FIXED_PARTS)
        play_by_tapping(page, lambda control: finger(page, control), 5)
        assert page.js(FIXED_PARTS) == places
        assert page.js("document.documentElement.scrollHeight") == size[1]
        assert page.js("document.documentElement.scrollWidth") == size[0]


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=str)
def test_a_board_that_is_too_long_to_tap_scrolls_to_a_hint(page, size):
    row = ",".join("0" * 38)
    begin(page, "en-gehe", "--position", f"{row},0,4/{row},4,4 0/0 0/0 S", size=size)
    page.js("byId('board-frame').scrollTo(0, 0)")
    page.touch(page.find("#hint"))
    page.wait_for("Boolean(document.querySelector('.hinted'))")
    pit, frame = page.find(".hinted .hollow").rect, page.find("#board-frame").rect
    assert min(pit["width"], pit["height"]) >= 22
    for start, length in ("x", "width"), ("y", "height"):
        assert frame[start] < pit[start] + pit[length] / 2 < frame[start] + frame[length]


def test_the_buttons_of_many_kinds_stay_under_a_finger(page):
    kinds = ["pear", "cherry", "fig", "lemon"]
    pieces = ", ".join(f"{kind}: {{symbol: {kind[0].upper()}}}" for kind in kinds)
    store = ", ".join(f"{kind}: 3" for kind in [*kinds, "banana", "grape", "apple", "orange"])
    rules = f"name: v\nextends: banan-cala\npieces: {{{pieces}}}\nsetup: {{store: {{{store}}}}}"
    begin(page, write("v.yaml", rules), size=UPRIGHT)
    last = page.find_all("#choices .piece")[-1]
    page.js("void (byId('choices').firstElementChild.scrollLeft = 999)")
    before = last.rect
    page.touch(last)
    page.wait_for("Boolean(document.querySelector('#choices .cancel'))")
    assert page.find_all("#choices .piece")[-1].rect == before
    assert before["x"] + before["width"] <= page.find("#choices .cancel").rect["x"]


def test_a_touch_shows_the_move_and_only_a_second_one_makes_it(page):
    begin(page, "kalah", "--position", "1,0,0,0,0,2/1,0,0,0,5,0 0/0 0/0 S", size=UPRIGHT)
    finger(page, "South's pit 6", "South's pit 1")
    assert sorted(page.js(BADGES)) == ["+6", "−1", "−5"]
    assert page.find("#foresight").text == "South's store gets 6 seeds."
    reload(page)
    assert moves(page) == ""
    finger(page, "South's pit 1")
    assert moves(page) == "1"


@pytest.mark.sweep
def test_the_second_touch_can_be_done_without(page):
    begin(page, "kalah", size=UPRIGHT)
    finger(page, "Menu", page.find("#confirms"), "Close")
    reload(page)
    finger(page, "South's pit 1")
    assert moves(page) == "1"


@pytest.mark.sweep
def test_the_focus_shows_what_a_pit_would_do(page):
    begin(page, "kalah")
    page.press("TAB", "TAB", "TAB")
    assert page.find("#foresight").text == "South's store gets 1 seed. South moves again."


@pytest.mark.sweep
def test_on_a_turned_board_the_ways_are_up_and_down(page):
    write("both.yaml", "name: both\nextends: oware\nsow: {direction: chosen}")
    begin(page, "both.yaml", size=UPRIGHT)
    tap(page, "South's pit 3", "▲ Up")
    assert page.cell("South's pit 2").rect["y"] < page.cell("South's pit 3").rect["y"]
    assert page.counts("South's pit 2") == "5"


@pytest.mark.sweep
def test_the_ways_follow_a_phone_that_is_turned_while_they_are_offered(page):
    write("both.yaml", "name: both\nextends: oware\nsow: {direction: chosen}")
    begin(page, "both.yaml", size=UPRIGHT)
    tap(page, "South's pit 3")
    sideways = {"width": 844, "height": 390, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", sideways)
    page.wait_for(lambda: page.button("◀ Left"))
    tap(page, "◀ Left")
    assert moves(page) == "3<"


def test_the_guide_shows_the_goal_and_leads_through_each_kind_of_move_once(page):
    begin(page, "banan-cala", "--position", "0,0,0,0,0,0/0,0,0,0,0,0 BGA/4O 0/0 S", size=UPRIGHT)
    assert page.find(".goal .unwanted").accessible_name == "bananas"
    for _ in range(2):
        finger(page, page.find(".pointed"))
    assert moves(page) == "+G"
    finger(page, "orange", "Done")
    assert page.find(".pointed").accessible_name == "South's pit 1: 1 grape"
    finger(page, "South's pit 1", "Done")
    assert page.find_all(".pointed") == []


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["hus", "kid-cala-beginner"])
def test_the_guide_shows_nothing_to_collect_where_points_decide_nothing(page, name):
    begin(page, name)
    assert (len(page.find_all(".pointed")), page.find_all(".goal")) == (1, [])
    assert page.find("#advice").text == calakit.load_ruleset(name).about.summary
    assert "point" not in page.find("#south").text


@pytest.mark.sweep
def test_the_guide_chooses_no_move_in_a_solitaire(page):
    begin(page, "tchoukaillon")
    assert page.find_all(".pointed") == []


@pytest.mark.sweep
def test_the_guide_points_out_a_capture_and_ends_with_the_first_game(page):
    begin(page, "banan-cala", "--position", "0,0,0,0,0,0/0,0,0,2A,0,0 3O/0 0/0 N")
    tap(page, "North's pit 4")
    assert "You can capture!" in page.find("#prompt").text
    while page.js("plies.length") < 2:
        finger(page, page.find(".pointed"))
    assert "South's pile gets" in log(page)[-1]
    page.wait_for(WAITS)
    assert page.find("#advice").text.startswith("South's pile gets")
    page.button("Why?").click()
    assert page.find("#advice").text.startswith("The rule tells whoever moves: If ")
    play_by_tapping(page, page.touch)
    tap(page, "New game")
    assert page.find_all(".pointed") == []


def test_the_end_says_who_won_and_why_and_adds_up_the_fruit(page):
    begin(page, "banan-cala", "--position", LAST_FRUIT, "--north", "beginner", size=UPRIGHT)
    tap(page, "South's pit 1")
    assert page.find("#ending h2").text == "You win"
    assert page.find("#ending .reason").text == "North had no move left."
    assert [each.text for each in page.find_all(".sum.winner b")] == ["−1", "+1", "+2"]
    assert len(page.find_all('.sum.winner [data-symbol="O"]')) == 2
    assert page.find(".sum.winner .total").text == "= 2 points"


@pytest.mark.sweep
def test_a_bonus_is_part_of_the_sum(page):
    bonus = "score: {sets: {pair: {of: {orange: 2}, value: 5}}}"
    begin(page, write("a.yaml", f"name: a\nextends: banan-cala\n{bonus}"), "--position", LAST_FRUIT)
    tap(page, "South's pit 1")
    assert [each.text for each in page.find_all(".sum.winner b")] == ["−1", "+1", "+2", "+5"]


@pytest.mark.sweep
def test_a_game_that_a_rule_decides_gives_its_meaning_and_a_pass_names_who_passes(page):
    rules = (
        "end: {out: null, zzz: {when: {own-store: 2+}, then: win}, "
        "qqq: {when: {stuck: true}, then: pass}}"
    )
    position = "0,0,0,0,1,1/0,0,0,0,0,0 0/0 0/0 S"
    begin(page, write("a.yaml", f"name: a\nextends: kalah\n{rules}"), "--position", position)
    tap(page, "South's pit 6", "South's pit 5", "South's pit 6")
    assert log(page)[1].endswith("North must pass.")
    assert page.find("#ending .reason").text == "South had won enough seeds."
    assert "zzz" not in page.find("main").text


@pytest.mark.sweep
def test_the_end_of_a_match_says_what_ends_one(page):
    begin(page, write("a.yaml", SMALL_MATCH), "--position", "0,0,1/0,0,1 10/0 0/0 S")
    tap(page, "South's pit 3")
    assert page.find("#ending h2").text == "South wins the match"
    assert "fewer than 2 seeds, you lose the match" in page.find("#ending .reason").text


def link_of(page):
    tap(page, "Send")
    link = page.find("#link").get_attribute("value")
    page.js("localStorage.clear()")
    return link[link.index("#") :]


@pytest.mark.parametrize("name", ["banan-cala", *in_the_sweep(["mangala-iv", "glass-bead-game"])])
def test_a_link_carries_the_whole_game(page, name):
    begin(page, name)
    play_by_tapping(page, page.touch, 8)
    record = page.js("game.record")
    page.visit("play.html", link_of(page))
    page.wait_for(WAITS)
    assert page.js("plies.length") > 0
    reload(page)
    assert page.js("game.record") == record


@pytest.mark.sweep
@pytest.mark.parametrize(
    "damage", ["+9", "+<img+src=x>", "~~~", "+=1-x", "+@3", "&draws=1.x", "&from=x"]
)
def test_a_damaged_link_is_refused_and_the_kept_game_stays(page, damage):
    begin(page, "kalah")
    tap(page, "South's pit 1")
    page.visit(
        "play.html", f"#rules={calakit.load_ruleset('kalah').digest}&players=,&moves=2{damage}"
    )
    page.wait_for(WAITS)
    assert page.find("#advice").text.startswith("This link is damaged")
    assert moves(page) == "1"


@pytest.mark.sweep
def test_a_past_game_is_replayed_step_by_step_and_stays_as_it_is(page):
    begin(page, "kalah")
    tap(page, "South's pit 1")
    after_one = shown_cells(page)
    tap(page, "North's pit 1", "New game")
    page.find("#past summary").click()
    page.find("#past button:nth-of-type(2)").click()
    page.wait_for("byId('prompt').textContent === 'Replay: move 0 of 2'")
    tap(page, "Next move")
    assert shown_cells(page) == after_one
    tap(page, "Close the replay")
    assert moves(page) == "1 1"


@pytest.mark.sweep
def test_in_the_app_both_languages_share_a_game_and_analysis_gets_its_record(page):
    with serving("banan-cala") as address:
        page.visit(address + "en/banan-cala/play.html")
        tap(page, "apple", "Done")
        page.visit(address + "de/banan-cala/play.html")
        page.wait_for(WAITS)
        assert moves(page).startswith("+A ")
        assert "%2BA" in page.find('.app-menu [href^="analysis"]').get_attribute("href")
        page.js("localStorage.clear()")
        page.browser.get("about:blank")


@pytest.mark.sweep
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", [UPRIGHT, DESKTOP], ids=str)
def test_an_accessibility_checker_finds_no_fault(page, size, scheme):
    begin(page, "kalah", "--position", LAST_MOVE, size=size, scheme=scheme)
    for step in "South's pit 1", "Menu" if size == UPRIGHT else "Rules":
        assert page.accessibility_faults() == []
        tap(page, step)
    assert page.accessibility_faults() == []


def test_a_damaged_link_is_told_though_a_move_was_begun(page):
    begin(page, "banan-cala")
    tap(page, "grape")
    page.visit("play.html", f"#rules={calakit.load_ruleset('banan-cala').digest}&players=,&moves=~")
    page.wait_for("byId('advice').textContent.startsWith('This link is damaged')")
    assert page.js("game.taps.length") == 1


def test_a_greater_heap_is_never_drawn_smaller(page):
    begin(page, "congkak", "--position", "0,0,0,0,0,0,1/0,0,0,0,0,0,0 34/63 0/0 S")
    tap(page, "South's pit 7")
    drawn = [len(each.find_elements("css selector", ".icon")) for each in page.find_all(".heap")]
    assert drawn == [35, 60]
