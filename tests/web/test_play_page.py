"""The page to play on, as a person uses it."""

import re
from pathlib import Path

import pytest
from browsers import DESKTOP, PHONE
from helpers import run, write
from play_steps import (
    CHASE,
    LAP,
    LAST_MOVE,
    SMALL_MATCH,
    WAITS,
    begin,
    choose,
    log,
    moves,
    reload,
    saved,
    shown_cells,
    tap,
)


def test_fruit_is_entered_and_put_in_order_and_the_points_show(page):
    begin(page, "banan-cala")
    tap(page, "apple", "apple")
    assert page.counts("South's pit 2") == "0,0,1,0"
    tap(page, "grape", "grape", "Done", "grape", "grape", "orange", "grape", "apple", "Done")
    assert page.find("#north .points").text == "2 points"
    assert "North's pile gets 2 apples from South's pit 2 and North's pit 5." in log(page)[-1]
    tap(page, "banana", "Done", "banana", "Done", "South's pit 1")
    assert page.find("#prompt").text == "Which goes into South's pit 2?"
    tap(page, "Cancel", "South's pit 1", "apple")
    assert moves(page) == "+AAGG +GGOGA +B +B 1:AB"


def test_fruit_can_be_tapped_where_it_lies_in_the_store(page):
    begin(page, "banan-cala", size=PHONE)
    for symbol in "OB":
        page.touch(page.find(f'.bag [data-symbol="{symbol}"]'))
    tap(page, "Done")
    assert moves(page) == "+OB"


@pytest.mark.sweep
def test_left_and_right_are_those_of_the_screen(page):
    write("both.yaml", "name: both\nextends: oware\nsow: {direction: chosen}")
    begin(page, "both.yaml")
    tap(page, "South's pit 3", "◀ Left", "North's pit 6", "Right")
    assert (moves(page), page.counts("North's pit 5")) == ("3< 6<", "6")


def test_a_rule_can_be_declined_and_a_pit_picked(page):
    rule = "{when: {in: own-store}, optional: true, pick: 1, take: [opponent-pits]}"
    write("pick.yaml", f"name: pick\nextends: kalah\nlanding: {{again: null, steal: {rule}}}")
    begin(page, "pick.yaml")
    tap(page, "South's pit 3")
    assert page.counts("South's store") == "1"
    tap(page, "No", "North's pit 3", "Yes")
    assert len(page.find_all(".offered")) == 5
    tap(page, "South's pit 4")
    assert moves(page) == "3~n 3~y~o4"


@pytest.mark.sweep
def test_an_answer_that_takes_nothing_is_given_where_no_other_is_legal(page):
    rules = (
        "name: a\nboard: {pits: 3}\nsetup: {pit: 1}\n"
        "landing: {facing: {take: [opposite], optional: true}}\n"
        "moves: {must: {when: {after: {unfired: [facing]}}, then: avoid}}"
    )
    begin(page, write("a.yaml", rules), "--position", "1,0,0/1,0,0 0/0 0/0 S")
    tap(page, "South's pit 1")
    assert moves(page) == "1~y"


def test_what_can_be_tapped_is_ringed_and_the_rest_says_why(page):
    begin(page, "oware", "--position", "1,0,0,0,0,2/0,0,0,0,0,0 0/0 22/23 S")
    assert [cell.accessible_name for cell in page.find_all(".offered")] == [
        "South's pit 6: 2 seeds"
    ]
    for cell, reason in [
        ("South's pit 1", "That is not allowed: An opponent with no seeds must be given some."),
        ("South's pit 2", "That pit is empty."),
        ("North's pit 2", "That pit is not South's."),
    ]:
        tap(page, cell)
        assert page.find("#advice").text == reason
    assert moves(page) == ""


@pytest.mark.sweep
def test_an_order_that_a_rule_forbids_says_why(page):
    rule = "{about: No banana last, when: {after: {piece: banana}}, then: forbid}"
    begin(page, write("a.yaml", f"name: a\nextends: banan-cala\nmoves: {{polite: {rule}}}"))
    tap(page, "apple", "banana", "Done")
    assert "No banana last" in page.find("#advice").text
    assert page.counts("South's pit 1") == "0,0,0,0"


def test_a_reload_keeps_the_game_and_undo_takes_back_the_bots_reply_too(any_page):
    begin(any_page, "oware", "--north", "beginner")
    tap(any_page, "South's pit 1")
    after_one = shown_cells(any_page)
    any_page.touch(any_page.find(".offered"))
    any_page.wait_for(f"plies.length === 4 && {WAITS}")
    after_two = shown_cells(any_page)
    any_page.browser.refresh()
    any_page.wait_for(WAITS)
    assert shown_cells(any_page) == after_two != after_one
    tap(any_page, "Undo")
    assert (shown_cells(any_page), len(saved(any_page).moves)) == (after_one, 2)


def test_undo_first_drops_the_move_in_hand(page):
    begin(page, "banan-cala")
    tap(page, "apple", "Done", "grape", "Undo")
    assert (moves(page), page.counts("North's pit 1")) == ("+A", "0,0,0,0")


@pytest.mark.sweep
def test_undo_says_what_it_took_back_and_redo_brings_that_back(page):
    begin(page, "oware", "--north", "beginner")
    tap(page, "South's pit 1")
    played, story = moves(page), log(page)
    tap(page, "Undo")
    assert page.find("#advice").text.startswith("Undo took back South's move and North's move.")
    assert log(page) == []
    reload(page)
    tap(page, "Redo")
    assert moves(page) == played
    assert log(page) == story


@pytest.mark.sweep
def test_redo_brings_back_a_move_that_was_begun_but_nothing_after_another_move(page):
    begin(page, "banan-cala")
    tap(page, "apple", "grape", "Undo", "Redo", "Done")
    assert moves(page) == "+AG"
    tap(page, "Undo", "banana", "Done", "Redo")
    assert moves(page) == "+B"


@pytest.mark.sweep
@pytest.mark.parametrize("size", [PHONE, DESKTOP, (667, 375)], ids=str)
def test_the_tools_stay_where_they_are(page, size):
    begin(page, "banan-cala", size=size)
    places = [button.rect for button in page.find_all("#tools button")]
    for step in "apple", "grape", "Done", "Undo", "Redo", "North's pit 1":
        tap(page, step)
        assert [button.rect for button in page.find_all("#tools button")] == places


@pytest.mark.sweep
def test_the_fruit_and_done_stay_where_they_are_on_a_phone(page):
    begin(page, "banan-cala", size=PHONE)
    tap(page, "apple")
    places = [button.location for button in page.find_all("#choices button")]
    for _ in range(6):
        tap(page, "apple")
        assert [button.location for button in page.find_all("#choices button")] == places


@pytest.mark.sweep
def test_equal_captures_of_one_move_are_all_told(page):
    begin(page, "adi")
    tap(page, "South's pit 5", "North's pit 3", "South's pit 6", "North's pit 4")
    assert sum(map(int, re.findall(r"pile gets (\d+)", log(page)[-1]))) == 16


@pytest.mark.sweep
def test_the_record_names_the_bot_that_played_and_not_the_next_one(page):
    begin(page, "kalah", "--position", "0,0,0,0,1,0/0,0,0,0,0,1 30/16 0/0 S", "--north", "beginner")
    tap(page, "South's pit 5")
    choose(page, "player-1", "strong")
    choose(page, "player-0", "easy")
    tags = saved(page).tags
    assert tags["North"] == "beginner bot"
    assert "South" not in tags
    assert page.find("#prompt").text.startswith("You win")


@pytest.mark.sweep
def test_the_record_names_all_who_played_a_side_and_says_when_they_changed(page):
    begin(page, "oware")
    tap(page, "South's pit 1", "North's pit 1")
    choose(page, "player-1", "beginner")
    tap(page, "South's pit 2")
    reload(page)
    assert saved(page).tags["North"] == "a person and beginner bot"
    assert "2. 2 {North changes to beginner bot}" in Path("saved.bcr").read_text()
    tap(page, "Undo")
    assert "North" not in saved(page).tags


@pytest.mark.sweep
def test_a_key_makes_a_move_even_after_a_menu_was_used(any_page):
    begin(any_page, "banan-cala")
    any_page.js("byId('player-1').focus()")
    for key in "b", ".":
        any_page.press(key)
        any_page.wait_for(WAITS)
    assert any_page.find("#player-1").get_attribute("value") == ""
    assert moves(any_page) == "+B"


@pytest.mark.sweep
def test_an_entry_that_a_rule_caps_says_so_and_waits(page):
    rule = "{about: Begin with two at most, when: {turn: 1, after: {sown: 3+}}, then: forbid}"
    begin(page, write("a.yaml", f"name: a\nextends: banan-cala\nmoves: {{small: {rule}}}"))
    tap(page, "apple", "apple", "apple")
    assert page.js("byId('prompt').textContent").startswith("You can enter only 2 pieces now.")
    assert "Begin with two at most" in page.find("#advice").text
    tap(page, "Done")
    assert moves(page) == "+AA"


@pytest.mark.sweep
def test_a_tap_beyond_the_largest_entry_does_not_begin_the_next_move(page):
    begin(page, "banan-cala")
    tap(page, *["apple"] * 7, "grape", "Done")
    assert moves(page) == "+AAAAAA"


@pytest.mark.sweep
@pytest.mark.parametrize("taps", [["Any order"], ["banana", "grape"]])
def test_only_a_legal_order_can_be_chosen(page, taps):
    rule = "{when: {after: {piece: grape}}, then: avoid}"
    rules = write("a.yaml", f"name: a\nextends: banan-cala\nmoves: {{last: {rule}}}")
    begin(page, rules, "--position", "BG,0,0,0,0,0/0,0,0,0,0,A 0/0 0/0 S")
    tap(page, "South's pit 1", *taps)
    assert moves(page) == "1:GB"


@pytest.mark.sweep
def test_the_fruit_chosen_so_far_outlasts_a_hint_a_menu_and_a_reload(page):
    begin(page, "banan-cala")
    tap(page, "apple", "Hint")
    page.wait_for("byId('advice').textContent.startsWith('Hint')")
    tap(page, "grape")
    choose(page, "player-1", "")
    reload(page)
    tap(page, "Done")
    assert moves(page) == "+AG"


@pytest.mark.sweep
def test_the_speed_and_a_rounds_result_outlast_a_reload(page):
    begin(page, write("small.yaml", SMALL_MATCH), "--position", "0,0,1/1,0,0 6/4 0/0 S")
    choose(page, "speed", "3")
    tap(page, "South's pit 3")
    reload(page)
    assert page.find("#speed").get_attribute("value") == "3"
    assert page.find("#prompt").text == "South wins round 1, 7 to 5."
    tap(page, "Next round")
    reload(page)
    assert "green pit" in page.find("#prompt").text
    assert log(page)[-1].endswith("South wins round 1, 7 to 5.")


def last_move_on_a_site(page):
    assert run("site", "saved.bcr", "-o", "site").exit_code == 0
    page.visit(next(Path("site/games").rglob("*.html")), "#g1-m13")
    page.reaches("g1-m13")
    return page.find("#narration").text


def test_a_game_that_circles_can_be_ended_from_the_third_repetition(page):
    begin(page, write("chase.yaml", CHASE), "--position", "1,0/1,0 0/0 2/0 S")
    for step in LAP * 3:
        assert page.find_all("#choices button") == []
        tap(page, step)
    assert page.find("#advice").text.endswith("If you end it now, South wins.")
    tap(page, "End the game")
    reload(page)
    assert page.find("#prompt").text == "South wins, 3 to 1."
    assert saved(page).tags["Termination"] == "repetition"
    assert "end" not in Path("saved.bcr").read_text().split()
    assert "South ends the game" in last_move_on_a_site(page)


@pytest.mark.sweep
def test_a_match_goes_on_after_a_round_is_ended(page):
    rules = write("chase.yaml", CHASE + "match: {refill: set-up, wins: 2}")
    begin(page, rules, "--position", "1,0/1,0 0/0 2/0 S")
    tap(page, *LAP * 3, "End the round", "Next round")
    assert page.find("#round").text == "Round 2, rounds won 1:0"
    assert moves(page).endswith("2 2 end")
    assert "Termination" not in saved(page).tags
    narration = last_move_on_a_site(page)
    assert "South ends the round" in narration
    assert "South wins round 1, 3 to 1." in narration


@pytest.mark.sweep
@pytest.mark.parametrize(("piles", "moves_made"), [("2/0", 13), ("1/1", 13), ("0/2", 14)])
def test_a_bot_ends_a_game_that_circles_unless_it_would_lose(page, piles, moves_made):
    bots = "--south", "beginner", "--north", "beginner"
    begin(page, write("chase.yaml", CHASE), "--position", f"1,0/1,0 0/0 {piles} S", *bots)
    assert len(log(page)) == moves_made
    assert "ends the game" in log(page)[-1]
    assert saved(page).tags["Termination"] == "repetition"


@pytest.mark.sweep
def test_a_double_tap_on_the_last_move_does_not_start_the_next_game(page):
    from selenium.webdriver import ActionChains

    begin(page, "banan-cala", "--position", "0,0,0,0,0,0/0,0,0,0,0,0 B/0 5A/3G S")
    banana = page.button("banana")
    taps = ActionChains(page.browser, duration=0).move_to_element_with_offset(banana, 0, 16)
    taps.click().pause(0.1).click().perform()
    assert page.js("lastClick.target.textContent") == "Play again"
    assert moves(page) == "+B"


@pytest.mark.sweep
def test_a_pit_of_two_digits_can_be_typed(page):
    begin(page, "hus")
    page.press("1", "8")
    page.wait_for("plies.length")
    assert moves(page) == "18"


def test_a_hint_finds_the_winning_move_and_can_be_played(any_page):
    begin(any_page, "kalah", "--position", LAST_MOVE)
    tap(any_page, "Hint")
    any_page.wait_for("byId('advice').textContent.startsWith('Hint: South plays pit 1.')")
    tap(any_page, "Play it")
    assert any_page.find("#prompt").text == "South wins, 25 to 23."


@pytest.mark.sweep
def test_the_page_answers_while_a_bot_thinks(page):
    begin(page, "banan-cala", "--north", "search:10000000")
    for name in "apple", "Done":
        page.button(name).click()
    page.wait_for("bot.isBusy")
    assert "is thinking" in page.find("#prompt").text
    page.find("#undo").click()
    page.wait_for(WAITS)
    assert moves(page) == ""


def test_a_sowing_is_animated(page):
    begin(page, "kalah", motion="no-preference")
    page.cell("South's pit 1").click()
    page.wait_for("total(board.cells[board.plan.hand]) === 2")
    assert page.js("board.cells.slice(0, 5).join()") in ("0,5,5,4,4", "0,5,5,5,4", "0,5,5,5,5")


def test_it_is_played_by_keyboard_alone(any_page):
    begin(any_page, "banan-cala")
    any_page.press("TAB")
    assert any_page.browser.switch_to.active_element.accessible_name == "banana, 6 left"
    for key in "ENTER", "g", ".", "a", ".":
        any_page.press(key)
        any_page.wait_for(WAITS)
    focused = any_page.browser.switch_to.active_element
    assert (focused.aria_role, focused.accessible_name) == ("button", "South's pit 1: 1 banana")
    any_page.press("TAB", "SPACE")
    any_page.wait_for(WAITS)
    any_page.press("1")
    any_page.wait_for(WAITS)
    assert moves(any_page) == "+BG +A 2 1"


@pytest.mark.sweep
def test_a_match_that_a_position_gives_as_over_is_over(page):
    position = "0,0,0/0,0,0 7/5 0/0 - round=2 result=1-0"
    begin(page, write("small.yaml", SMALL_MATCH), "--position", position)
    assert page.find("#prompt").text == "South wins the match, 7 to 5."
    assert saved(page).tags["Result"] == "1-0"


@pytest.mark.sweep
def test_a_dealt_game_is_dealt_anew_and_north_can_begin(page):
    begin(page, "mangala-iv", "--first", "north")
    first = saved(page).tags["Position"]
    tap(page, "New game")
    assert first.endswith(" N")
    assert saved(page).tags["Position"] != first


def test_names_stay_text(page):
    trap = "</script><img src=x onerror=alert(1)>{{7*7}}"
    write(
        "v.yaml",
        f'name: "{trap}"\nextends: banan-cala\npieces: {{"{trap}": {{symbol: Q}}}}\n'
        f'setup: {{store: {{"{trap}": 1}}}}\nlanding: {{"{trap}": {{then: move-again}}}}',
    )
    begin(page, "v.yaml")
    tap(page, trap, "Done")
    assert page.js("document.images.length") == 0
    for part in ("h1", "#story", "#legend"):
        assert trap in page.find(part).text
    assert moves(page) == "+Q"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--north", "greedy"], "a page cannot have the bot 'greedy'"),
        (["-o", "a.bcr"], "--html takes none of"),
        (["--position", "1,2"], "bad-position"),
    ],
)
def test_what_a_page_cannot_do_is_refused(options, words):
    result = run("play", "kalah", "--html", "play.html", *options)
    assert result.exit_code > 0
    assert words in result.stderr
    assert not Path("play.html").exists()


def test_it_overwrites_only_on_request_and_never_its_ruleset():
    rules = write("a.yaml", "name: a\nextends: kalah")
    assert run("play", rules, "--html", write("old.html", "mine")).exit_code == 2
    assert run("play", rules, "--html", rules, "--force").exit_code == 2
    assert (Path("old.html").read_text(), rules.read_text()[:7]) == ("mine", "name: a")
