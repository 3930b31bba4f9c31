"""Shared rows, ends, counters, pits taken over and the tie-break, in text, prose and pictures."""

from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from designed_games import LAND, LONG, RING, TIED, TRACK, written
from helpers import ruleset, run, run_json, write

from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.position_text import read_start
from calakit.views.picture.board_layout import layout
from calakit.views.picture.move_frames import board_after
from calakit.views.picture.svg import diagram
from calakit.views.prose.explanation import rules_in_words
from calakit.views.text.board import BoardView
from calakit.views.text.narration import narrate
from calakit.views.text.terminal_style import Look


def explained(rules):
    return " ".join(block.text for block in rules_in_words(Engine(ruleset(rules))))


def story(rules, move):
    engine = Engine(ruleset(rules))
    return narrate(engine, engine.start, engine.events(engine.start, Move.parse(move)))


def record(name, moves):
    return write("game.bcr", f'[Ruleset "{written(name)}"]\n\n{moves}\n')


def test_a_shared_row_has_one_end_cell_and_its_captions_say_who_sows_which_way():
    engine = Engine(ruleset(RING))
    north, _, cells, _, south = BoardView(engine, Look()).draw(engine.start).splitlines()
    assert cells.replace("|", " ").split() == ["2", "2", "2", "2", "."]
    assert north == "North   sows to the right   pile: 1   chips: 3"
    assert south == "South   sows to the left   pile: 0   chips: 3   to move"


def test_a_caption_that_is_too_long_has_those_on_a_second_line():
    engine = Engine(ruleset(RING))
    drawn = BoardView(engine, Look(width=50)).draw(engine.start).splitlines()
    assert drawn[-2:] == ["South   pile: 0   to move", "  sows to the left   chips: 3"]


def test_a_rule_that_only_changes_counters_is_told():
    assert story(RING, "4") == [
        "South sows 2 seeds from pit 4, ending in pit 2.",
        "toll: South's count of chips goes down by 1; North's count of chips goes up by 2.",
    ]


def test_a_relay_that_changes_a_counter_says_so():
    rules = "extends: kalah\ncounters: {laps: {}}\nlanding:\n"
    rules += "  on: {when: {in: own-pits, here: 5}, take: [here], add: {laps: 1}, then: relay}"
    assert story(rules, "1")[1].endswith("and sows on; South's count of laps goes up by 1.")


def test_a_pit_that_is_taken_over_is_told():
    assert story(LAND, "3")[1].endswith("; South takes over North's pit 1.")


def test_so_is_one_that_is_taken_back():
    engine = Engine(ruleset(LAND))
    before = read_start(engine, "1,1,1/1,1^,1 0/0 0/0 N")
    told = narrate(engine, before, engine.events(before, Move.parse("1")))
    assert told[1].endswith("; North takes back North's pit 2.")


@pytest.mark.parametrize(("rules", "move"), [(RING, "4"), (LAND, "3")], ids=["ring", "land"])
def test_a_picture_of_a_move_has_its_counters_and_owners(rules, move):
    engine, move = Engine(ruleset(rules)), Move.parse(move)
    drawn = board_after(engine, engine.start, engine.events(engine.start, move))
    after = engine.play(engine.start, move)
    assert drawn.counters == after.counters
    assert drawn.flags == after.flags


def test_a_win_on_the_tie_break_shows_the_second_count():
    lines = run("replay", record("tied", "1. 3x2 1-0")).stdout.splitlines()
    assert [line.split() for line in lines[-4:-2]] == [["score", "3", "3"], ["tie-break", "2", "0"]]
    assert lines[-1] == "Result: 1-0. South wins on the tie-break, 3:3."


def test_so_does_a_round_that_is_won_on_it():
    told = story(TIED + "match: {refill: set-up, wins: 2}", "3")
    assert "Round 1 goes to South on the tie-break, 3:3. Rounds won: 1:0." in told


def test_the_json_of_a_replay_has_the_counters():
    [step] = run_json("replay", record("ring", "1. 4 *"))[0]["steps"]
    assert step["position"].endswith("chips=2:5")
    assert step["rules"] == ["landing.toll"]


TWO_WAYS = "extends: oware\nsow: {direction: {south: down, north: up}}"
ONE_WAY = TRACK.replace("direction: {south: up, north: down}, ends: true", "direction: clockwise")
SENTENCES = [
    (TRACK, "Two players, South and North, share one row of 5 pits."),
    (TRACK, "Put 2 seeds in each of the pits."),
    (TRACK, "You both use the same numbers, which count from the left end as South sees it."),
    (TRACK, 'In these rules, "the centre" means pits 2 to 4.'),
    (TRACK, "Pick up all the seeds in any one pit, and sow them."),
    (TRACK, "South always sows towards the higher numbers, and North towards the lower numbers."),
    (TRACK, "its ends are pit 1 and pit 5. A move that would carry a seed past an end is not"),
    (RING, "After pit 4 lies a large end cell, which belongs to nobody."),
    (RING, "For North: Put 1 seed in your pile."),
    (RING, "The row is a ring: the end cell lies between pit 4 and pit 1."),
    (RING, "The count of chips starts at 3."),
    (RING.replace("north: up", "north: down"), "You both sow towards the lower numbers."),
    (ONE_WAY, "On a round board, they rise clockwise."),
    (ONE_WAY, "going towards the higher numbers. The row is a ring: pit 5 and pit 1 are"),
    (LONG, "Where the row is drawn in several lines, each carries on the one above."),
    (TWO_WAYS, "South always sows clockwise (to your left along the row nearest to you), and"),
    ("extends: kalah\nsow: {ends: true}", "its ends are your pit 1 and your opponent's pit 6."),
    (LAND, "A pit that you take over is one of your pits, wherever it lies"),
    (LAND, "If the scores are equal, a tie-break decides"),
    (LAND, "More points win the tie-break. If you are still level, it is a draw."),
]


@pytest.mark.parametrize(("rules", "sentence"), SENTENCES, ids=range(len(SENTENCES)))
def test_the_rules_are_explained(rules, sentence):
    assert sentence in explained(rules)


@pytest.mark.parametrize("words", ["your pit", "For North", "all the way round", "{"])
def test_the_rules_of_a_shared_track_do_not_speak_of_what_it_lacks(words):
    assert words not in explained(TRACK)


def test_a_diagram_has_the_counters_and_the_one_end_cell():
    engine = Engine(ruleset(RING))
    svg = fromstring(diagram(engine, engine.play(engine.start, Move.parse("4")), {}, "AB"))
    styled = [(each.get("class"), each.text) for each in svg.iter()]
    assert ("caption south counters", "sows clockwise · chips: 2") in styled
    assert ("caption north counters", "sows counter-clockwise · chips: 5") in styled
    assert [style for style, _ in styled].count("cell store") == 1


def test_a_long_row_is_folded_into_lines_that_read_like_text():
    cells = layout(Engine(ruleset(LONG)))["cells"]
    in_reading_order = sorted(cells.values(), key=lambda cell: (cell["y"], cell["x"]))
    assert [int(cell["number"]) for cell in in_reading_order] == list(range(1, 37))
    assert len({cell["x"] for cell in cells.values()}) == 9


def test_the_leaflet_shows_a_counter_change():
    assert run("rules", "explain", written("ring"), "--html", "ring.html").exit_code == 0
    assert "So South&#39;s count of chips goes" in Path("ring.html").read_text("utf-8")
