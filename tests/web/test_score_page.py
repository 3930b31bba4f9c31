"""The page that adds up a game which was played on a real board."""

from pathlib import Path

import pytest
from browsers import PHONE
from helpers import game, write

from calakit.engine.engine import Engine
from calakit.engine.position_text import read_fields
from calakit.rules.loader import load_ruleset
from calakit.web.score_page import score_page, scored_otherwise


def open_counting(page, rules, fragment=""):
    engine = Engine(load_ruleset(rules))
    Path("score.html").write_text(score_page(engine), "utf-8")
    page.visit("score.html", fragment, size=PHONE)
    page.wait_for("byId('ways').children.length")
    return engine


def texts(page, selector):
    return [each.text for each in page.find_all(selector)]


def totals(page):
    return [int(text.split()[1].replace("−", "-")) for text in texts(page, ".total")]


def test_only_variants_that_are_played_alike_are_offered():
    assert [each.name for each in scored_otherwise(load_ruleset("banan-cala-king"))] == [
        "banan-cala"
    ]
    other_play = write("v.yaml", "name: v\nextends: banan-cala\nboard: {pits: 7}")
    assert list(scored_otherwise(load_ruleset(other_play))) == []


def test_fruit_is_tapped_in_and_added_up_both_ways(every_page):
    page = every_page
    open_counting(page, "banan-cala")
    for name in ("South: grapes",) * 4 + ("South: bananas", "North: oranges"):
        page.button(f"One more for {name}").click()
    page.button("One fewer for North: apples").click()
    assert totals(page) == [3, 1, -1, 2]
    assert texts(page, ".verdict") == ["South wins.", "North wins."]
    page.find("[aria-label='North: apples']").send_keys("2")
    assert totals(page)[1] in (3, 21)  # a driver types over the 0, or ahead of it
    assert page.js("document.documentElement.scrollWidth <= innerWidth")
    assert page.accessibility_faults() == []
    before = totals(page)
    page.browser.refresh()
    page.wait_for("byId('ways').children.length")
    assert totals(page) == before


RICH = """name: rich
extends: banan-cala
counters: {stars: {start: 0}}
score:
  sets: {salad: {of: {grape: 1, apple: 1}, value: 3}}
  counters: {shine: {of: stars, value: 2}}
  pieces: {left: {in: own-pits, value: -1}}
  tie-break: {most: {sour: {of: orange, value: 1}}}
"""


@pytest.mark.sweep
def test_bonuses_counters_and_a_tie_break_count_as_in_python(page):
    engine = open_counting(page, write("rich.yaml", RICH))
    fields = {each.get_attribute("aria-label"): each for each in page.find_all("input")}
    # The tie-break counts the stores too, so the page asks for them apart.
    won = {"South: grapes": 1, "South: apples": 1, "North: oranges": 3}
    counts = {f"{label} in the pile": count for label, count in won.items()}
    for label, field in fields.items():
        is_norths = label.startswith("North")
        count = counts.get(label, is_norths * (2 * ("stars" in label) + 2 * ("pits" in label)))
        field.clear()
        field.send_keys(str(count))
    state, _ = read_fields(engine, "0,0,0,0,0,0/2B,0,0,0,0,0 0/0 GA/3O S stars=0:2")
    assert tuple(totals(page)[:2]) == engine.score(state) == (5, 5)
    assert engine.result_on_points(state) == "0-1"
    assert texts(page, ".verdict")[0] == "North wins on the tie-break."


def test_no_winner_is_named_by_points_that_decide_nothing():
    assert "nothing to count" in score_page(game("kid-cala-beginner")._engine)
    assert "nothing to count" not in score_page(game("kalah")._engine)
