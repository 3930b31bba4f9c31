"""No game is lost from the page to play on: not to a new game, another tab, or other rules."""

import json
from pathlib import Path

import pytest
from helpers import in_the_sweep, write
from play_steps import FIRST_RELEASE, LAST_MOVE, WAITS, begin, downloaded, moves, reload, saved, tap

import calakit
from calakit.rules.catalogue import REWORDED

FILL_THE_STORAGE = """(() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
})()"""


def storage(page):
    games = "Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_START))"
    return page.js(f"Object.fromEntries({games})")


def store_only(page, key, text):
    """Returns the whole key, which begins with the page's path."""
    key = page.js("KEY_START") + key
    page.js(f"localStorage.clear(), localStorage.setItem({json.dumps(key)}, {json.dumps(text)})")
    reload(page)
    return key


def past_button(page, label):
    """That of the latest past game."""
    if not page.find("#past").get_attribute("open"):
        page.find("#past summary").click()
    return next(button for button in page.find_all("#past button") if button.text == label)


def texts(record):
    return list(map(str, record.moves))


def test_enter_once_more_at_the_end_keeps_the_finished_game(any_page):
    begin(any_page, "kalah", "--position", LAST_MOVE)
    for key in "TAB", "ENTER", "ENTER":
        any_page.press(key)
        any_page.wait_for(WAITS)
    assert any_page.find("#advice").text == "The last game is under Past games."
    reload(any_page)
    assert moves(any_page) == ""
    assert saved(any_page, past_button(any_page, "Save")).tags["Score"] == "25:23"
    tap(any_page, "Open")
    assert any_page.find("#prompt").text == "South wins, 25 to 23."


def test_an_abandoned_game_can_be_reopened_and_a_blank_one_is_not_kept(page):
    begin(page, "oware")
    tap(page, "South's pit 2", "New game", "New game", "South's pit 3")
    assert page.find("#past summary").text == "Past games (1)"
    past_button(page, "Open").click()
    reload(page)
    tap(page, "North's pit 1")
    assert moves(page) == "2 1"
    assert texts(saved(page, past_button(page, "Save"))) == ["3"]


@pytest.mark.sweep
def test_a_finished_game_stays_when_it_is_undone_and_played_another_way(page):
    begin(page, "kalah", "--position", LAST_MOVE)
    tap(page, "South's pit 1", "Undo", "Redo")
    assert not page.find("#past").is_displayed()
    tap(page, "Undo", "South's pit 6")
    assert saved(page, past_button(page, "Save")).tags["Result"] == "1-0"


def test_a_game_is_deleted_only_on_a_yes(page):
    begin(page, "oware")
    tap(page, "South's pit 2", "New game")
    past_button(page, "Delete").click()
    page.browser.switch_to.alert.dismiss()
    assert len(storage(page)) == 2
    past_button(page, "Delete").click()
    page.browser.switch_to.alert.accept()
    assert len(storage(page)) == 1


@pytest.mark.sweep
def test_each_page_keeps_its_own_games(page):
    begin(page, "kalah")
    tap(page, "South's pit 1")
    page.visit(write("other.html", Path("play.html").read_bytes()))
    page.wait_for(WAITS)
    assert moves(page) == ""
    assert not page.find("#past").is_displayed()


def test_a_stale_tab_changes_nothing(page):
    begin(page, "kalah")
    tap(page, "South's pit 1")
    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.visit("play.html")
    tap(page, "North's pit 1")
    newer = storage(page)
    page.browser.close()
    page.browser.switch_to.window(first)
    page.wait_for("byId('prompt').textContent.includes('another tab')")
    tap(page, "Undo", "Redo", "Hint", "New game", "North's pit 2")
    assert not page.find("#player-1").is_enabled()
    assert storage(page) == newer
    tap(page, "Go on here")
    assert moves(page) == "1 1"


@pytest.mark.sweep
@pytest.mark.parametrize("step", ["North's pit 2", "Undo"])
def test_so_does_one_that_never_heard_of_the_change(page, step):
    begin(page, "kalah")
    tap(page, "South's pit 1")
    [(key, older)] = storage(page).items()
    tap(page, "North's pit 1")
    newer = storage(page)
    store_only(page, key.removeprefix(page.js("KEY_START")), older)
    page.js(f"localStorage.setItem({json.dumps(key)}, {json.dumps(newer[key])})")
    tap(page, step)
    assert storage(page) == newer
    tap(page, "Go on here")
    assert moves(page) == "1 1"


@pytest.mark.parametrize(
    "name", ["banan-cala", "adi", *in_the_sweep(sorted(set(FIRST_RELEASE) - {"banan-cala", "adi"}))]
)
def test_a_game_that_the_first_release_stored_opens_whole(page, name):
    old = FIRST_RELEASE[name]
    begin(page, name)
    store_only(page, old["key"], old["text"])
    assert downloaded(page, page.find("#save")).read_text() == old["record"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["adi", "bao-la-kiswahili", "sungka"])
def test_one_of_a_corrected_ruleset_goes_on_under_its_own_rules_and_the_next_does_not(page, name):
    old = FIRST_RELEASE[name]
    stored = json.loads(old["text"])
    begin(page, name, "--north", "beginner")
    store_only(page, old["key"], json.dumps(stored | {"moves": stored["moves"][:4]}))
    while page.js("plies.length") < 6:
        page.touch(page.find(".offered, #choices button"))
        page.wait_for(WAITS)
    reload(page)
    [record] = calakit.read_records(downloaded(page, page.find("#save")))
    assert record.tags["RulesDigest"] == old["key"].split()[0]
    assert len(calakit.replay(record).positions) > 6
    tap(page, "New game")
    page.wait_for("!plies.length")
    assert saved(page).tags["RulesDigest"] == calakit.load_ruleset(name).digest
    past_button(page, "Open").click()
    page.wait_for("plies.length >= 6")


@pytest.mark.sweep
def test_so_does_one_of_a_variant_that_extends_a_corrected_ruleset(page):
    old = FIRST_RELEASE["adi"]
    begin(page, write("mine.yaml", "name: mine\nextends: adi"))
    store_only(page, old["key"], old["text"])
    assert page.js("plies.length") == len(json.loads(old["text"])["moves"])


def test_a_lot_that_gave_no_pit_is_read_by_the_number_that_earlier_pages_stored(page):
    match = "match: {refill: territory, lot: 1, rounds: 9}"
    rules = write(
        "a.yaml", f"name: a\nextends: kalah\nboard: {{pits: 3}}\nsetup: {{pit: 3}}\n{match}"
    )
    begin(page, rules, "--position", "0,0,1/0,1,0 9/7 0/0 S")
    [(key, text)] = storage(page).items()
    stored = [{"source": 2, "order": [], "answers": []}, {"pit": 11}]  # one past the hand's cell
    text = json.dumps(json.loads(text) | {"moves": stored})
    store_only(page, key.removeprefix(page.js("KEY_START")), text)
    assert moves(page) == "3 @0"


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name", ["bao-la-kiswahili", "adi", "sungka", "hawalis", "mangala-iv", "omweso"]
)
def test_one_under_other_rules_is_left_as_it_is_and_saved_with_its_own_digest(page, name):
    old = FIRST_RELEASE[name]
    rule = "{quit: {when: {own-pits: 7, repeats: 9}}}"
    begin(page, write("v.yaml", f"name: v\nextends: {name}\nend: {rule}"))
    key = store_only(page, old["key"], old["text"])
    assert "had other rules" in page.find("#not-opened").text
    page.touch(page.find(".offered"))
    page.wait_for(WAITS)
    tap(page, "New game")
    assert storage(page)[key] == old["text"]

    past_button(page, "Save")
    offered = next(calakit.read_records(downloaded(page, page.find_all("#past button")[-2])))
    [original] = calakit.parse_records(old["record"])
    assert offered.tags["RulesDigest"] == original.tags["RulesDigest"]
    assert offered.tags.get("Position") == original.tags.get("Position")
    assert texts(offered) == [text for text in texts(original) if text != "--"]


def test_one_under_rules_that_were_only_reworded_goes_on(page, monkeypatch):
    rules = write("reworded.yaml", "name: reworded\nextends: kalah\nboard: {pits: 3}")
    monkeypatch.setitem(REWORDED, calakit.load_ruleset(rules).digest, ("0123456789abcdef",))
    begin(page, rules)
    tap(page, "South's pit 1")
    [text] = storage(page).values()
    store_only(page, "0123456789abcdef  #1", text)
    assert moves(page) == "1"


def test_a_page_written_anew_for_another_game_offers_the_record_of_the_last(page):
    begin(page, "kalah")
    tap(page, "South's pit 3", "South's pit 1")
    record = downloaded(page, page.find("#save")).read_text()
    begin(page, "banan-cala")
    assert downloaded(page, past_button(page, "Save")).read_text() == record
    begin(page, "kalah")
    assert moves(page) == "3 1"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("whole", "damaged"),
    [
        ('"usual"', ""),
        ('"moves":[', '"moves":[null,'),
        ('"source":7', '"source":700000'),
        ('"source":7', '"source":-3'),
        ('"source":7', '"source":0'),
        ('"order":[3,2]', '"order":[3,9]'),
        ('"order":[3,2]', '"order":[3]'),
        ('"order":[3,2]', '"order":[]'),
        ('"answers":[]', '"answers":[-1]'),
        ('"players":["",""]', '"players":[]'),
    ],
)
def test_a_damaged_game_is_told_of_and_left_as_it_is(page, whole, damaged):
    old = FIRST_RELEASE["banan-cala"]
    text = old["text"].replace(whole, damaged, 1)
    begin(page, "banan-cala")
    key = store_only(page, old["key"], text)
    assert "cannot be opened" in page.find("#not-opened").text
    tap(page, "apple", "Done")
    assert moves(page) == "+A"
    assert storage(page)[key] == text


def test_the_referee_allows_no_damaged_move(page):
    begin(page, "banan-cala")
    whole = {"source": 7, "order": [3, 2], "answers": []}
    damages = [{"source": 700000}, {"source": -3}, {"source": 0}, {"answers": [-1]}]
    damages += [{"order": [3, 9]}, {"order": [3]}, {"order": []}]
    tried = [whole, *(whole | each for each in damages), {"pit": 0}, {"isEnd": True}]
    assert page.js(f"{json.dumps(tried)}.filter((move) => referee.allows(move))") == [whole]


def test_what_cannot_be_read_can_still_be_saved(page):
    begin(page, "kalah")
    store_only(page, "0123 ", '{"moves":[{"sou')
    assert '{"moves":[{"sou' in downloaded(page, past_button(page, "Save"), "txt").read_text()


BLOCK_THE_STORAGE = (
    "void Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked'); }})"
)


@pytest.mark.parametrize(
    "spoiling",
    [FILL_THE_STORAGE, *in_the_sweep([BLOCK_THE_STORAGE])],
    ids=["full", "blocked"],
)
def test_storage_that_fails_is_told_of_and_games_last_as_long_as_the_tab(page, spoiling):
    asks_before_leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    begin(page, "oware")
    page.js(spoiling)
    tap(page, "South's pit 2")
    assert "cannot keep your games" in page.find("#not-kept").text
    tap(page, "New game")
    assert page.js(asks_before_leaving)
    assert texts(saved(page, past_button(page, "Save"))) == ["2"]
    assert not page.js(asks_before_leaving)
    page.visit("play.html")
