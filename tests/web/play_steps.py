"""Steps that a person takes on the page to play on."""

import json
from functools import cache
from pathlib import Path

from helpers import run, write

import calakit

WAITS = (
    "typeof offered !== 'undefined' && offered && offered.cells.size + offered.buttons.length > 0"
)
MIDDLE = """const {x, y, width, height} = arguments[0].getBoundingClientRect();
return {x: x + width / 2, y: y + height / 2};"""
# Each is what the page of the first release stored, with the record that it saved of that game.
FIRST_RELEASE = json.loads(
    (Path(__file__).parents[1] / "data" / "stored_games.json").read_text("utf-8")
)
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
LAST_MOVE = "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 S"  # of Kalah: pit 1 wins, 25 to 23
SMALL_MATCH = (
    "name: small\nextends: kalah\nboard: {pits: 3}\nsetup: {pit: 2}\n"
    "match: {refill: own-pits, order: chosen, rounds: 3}"
)
# Two seeds chase each other, and the position comes again every four moves.
CHASE = (
    "name: chase\nboard: {pits: 2}\nsetup: {pit: [1, 0], pile: 1}\nsow: {stores: none}\n"
    "landing:\n  capture: {when: {here: 9}, take: [here]}\n"
    "  apart: {when: {here: 2}, then: forbid}\n"
    "end: {cycle: {when: {repeats: 40+}, take: [board], to: owner}}\n"
)
LAP = ["South's pit 1", "North's pit 1", "South's pit 2", "North's pit 2"]


@cache
def _page_text(rules, _text_of_the_rules, options):
    """Writing a page takes longer than most tests of it, so each is written once."""
    result = run("play", rules, "--html", "play.html", "--force", *options)
    assert (result.exit_code, result.stdout) == (0, "Wrote play.html\n")
    return Path("play.html").read_bytes()


def begin(page, rules, *options, **looks):
    text = Path(rules).read_bytes() if Path(rules).is_file() else None
    page.visit(write("play.html", _page_text(str(rules), text, options)), **looks)
    page.wait_for(WAITS)


def tap(page, *names):
    """A cell by its name, or a button by the start of its name."""
    for name in names:
        page.wait_for(WAITS)
        page.touch(control(page, name))
    page.wait_for(WAITS)


def control(page, name):
    return page.cell(name) if "'s " in name or name.startswith("pit ") else page.button(name)


def finger(page, *controls):
    """Taps as a touch screen does, which only Chromium can imitate."""
    for each in controls:
        element = control(page, each) if isinstance(each, str) else each
        point = page.browser.execute_script(MIDDLE, element)
        before = page.js("lastClick?.timeStamp ?? 0")
        for step, points in ("touchStart", [point]), ("touchEnd", []):
            event = {"type": step, "touchPoints": points}
            page.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
        page.wait_for(f"lastClick?.timeStamp > {before} && {WAITS}")


def reload(page):
    page.browser.refresh()
    page.wait_for(WAITS)


def choose(page, menu, value):
    page.find(f'#{menu} [value="{value}"]').click()
    page.wait_for(WAITS)


def downloaded(page, button, ending="bcr"):
    for earlier in page.downloads.glob(f"*.{ending}"):  # another test may have left one
        earlier.unlink()
    button.click()
    file = page.wait_for(
        lambda: next((f for f in page.downloads.glob(f"*.{ending}") if f.stat().st_size), None)
    )
    path = write(f"saved.{ending}", file.read_bytes())
    file.unlink()
    return path


def saved(page, button=None):
    """WebKit's driver downloads nothing, and a phone has Save in its menu: those are asked."""
    button = button or page.find("#save")
    if button.is_displayed() and page.browser.name in ("chrome", "firefox"):
        path = downloaded(page, button)
    else:
        path = write("saved.bcr", page.js("recordText(game, plies, referee)"))
    validated = run("validate", "--strict", path)
    assert validated.exit_code == 0, validated.output
    return next(calakit.read_records(path))


def moves(page):
    return " ".join(map(str, saved(page).moves))


def shown_cells(page):
    return page.js("[...document.querySelectorAll('.cell')].map((cell) => cell.dataset.counts)")


def log(page):
    """The oldest entry comes first."""
    return page.js("[...byId('story').children].map((entry) => entry.textContent).reverse()")
