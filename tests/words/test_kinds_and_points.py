"""The words about kinds, points and turns, where one case each is not enough."""

import pytest
from engines import checked_engine
from helpers import after, game, ruleset, run, run_json, write

import calakit
from calakit import Move
from calakit.engine.position_text import read_laid_out, write_position

FRUIT = """
board: {pits: 3}
pieces: {apple: {symbol: A}, banana: {symbol: B, value: -1}}
setup: {pit: {apple: 1}, pile: {apple: 1}}
"""


def ends_at(rules, position, moves):
    """The position after the moves, which must be the same when the rules are compiled."""
    engine = checked_engine(ruleset(rules))
    state = engine.begin(read_laid_out(engine, position))
    for move in moves.split():
        state = engine.play(state, Move.parse(move))
    return write_position(engine, state)


@pytest.mark.parametrize(
    ("rules", "position", "moves", "end"),
    [
        (  # the bin is emptied as the pieces fall
            "drop: {r: {when: {piece: banana}, take: [here], to: {banana: nobody, apple: stay}}}",
            "A2B,B,AB/A,0,0 0/0 0/0 S",
            "1",
            "0,AB,A/A,0,0 0/0 0/0 N",
        ),
        (  # a relay leaves the bananas behind
            "landing: {r: {when: {lap: 1}, take: [here], to: {banana: stay}, then: relay}}",
            "A,AB,0/A,0,0 0/0 0/0 S",
            "1",
            "0,B,A/2A,0,0 0/0 0/0 N",
        ),
        (  # the leftovers count for nobody
            "end: {r: {when: {stuck: true}, take: [board], to: nobody}}",
            "A,B,0/0,0,0 0/0 A/0 S",
            "1",
            "0,0,0/0,0,0 0/0 A/0 -",
        ),
        (  # two of five is no majority, but two of three is, once the bananas have gone
            "landing: {r: {take: [here], to: {banana: nobody}}}\n"
            "end: {r: {when: {own-pile: majority}, then: win}}",
            "A,2B,0/A,0,0 0/0 A/0 S",
            "1",
            "0,0,0/A,0,0 0/0 2A/0 -",
        ),
        (  # two of three bananas, though not of all six pieces
            "end: {r: {when: {holds: {own-pits: {banana: majority}}}, then: lose}}",
            "0,B,0/2A,A,B 0/0 B/0 N",
            "3",
            "B,B,0/2A,A,0 0/0 B/0 -",
        ),
        (  # an extra move is part of the first turn, and the ending waits for the second
            "landing: {r: {when: {number: 2, turn: 1}, then: move-again}}\n"
            "end: {r: {when: {turn: 2}}}",
            "A,0,A/0,0,A 0/0 0/0 S",
            "1 2 3 1",
            "0,A,2A/0,0,0 0/0 0/0 - turns=3",
        ),
        (  # a bonus counts towards the score that a rule reads
            "score: {most: {m: {of: apple, value: 5}}}\n"
            "landing: {r: {take: [here]}}\nend: {r: {when: {own-score: 6}, then: win}}",
            "A,0,A/A,0,0 0/0 0/0 S",
            "1",
            "0,0,A/A,0,0 0/0 A/0 -",
        ),
    ],
)
def test_on_every_engine(rules, position, moves, end):
    assert ends_at(FRUIT + rules, position, moves) == end


QUIET = "extends: kalah\nlanding: {capture: {when: {turn: 2+}}}"


def test_a_position_carries_its_turn_where_a_rule_asks():
    later = after(QUIET, "1 1 3 3")
    assert str(later).endswith(" turns=4")
    assert game(QUIET).position(str(later)) == later
    assert game(QUIET).position(str(later).removesuffix(" turns=4")) != later
    with pytest.raises(calakit.PositionError, match="no rule of this game asks"):
        game("kalah").position(str(later))


def test_a_final_position_may_leave_out_its_turn_but_not_misstate_it():
    write("quiet.yaml", f"name: quiet\n{QUIET}")
    final = "0,5,5,5,5,4/0,5,5,5,5,4 0/0 0/0 S"
    for turn, status in ("", 0), (" turns=2", 0), (" Turns = 2", 0), (" turns=0", 1), (" t=2", 1):
        write("game.bcr", f'[Ruleset "quiet.yaml"]\n[Final "{final}{turn}"]\n1 1 *')
        assert run("validate", "game.bcr").exit_code == status, turn


def test_one_value_for_both_players_is_the_plain_value():
    both = ruleset("extends: banan-cala\npieces: {banana: {value: {north: -1}}}")
    assert both.digest == calakit.load_ruleset("banan-cala").digest


def test_the_solver_knows_that_a_turn_matters():
    # Captures begin on the second turn. South walks a seed twice, and takes North's three.
    rules = write("quiet.yaml", f"name: quiet\n{QUIET}")
    position = "1,0,0,0,0,0/1,0,0,0,3,0 0/0 0/0 S"
    first, second = (
        run_json("solve", rules, "--position", position + turn) for turn in ("", " turns=2")
    )
    assert second["value"] == 4 - 1
    assert first["value"] < second["value"]


@pytest.mark.parametrize(
    ("rule", "column", "fix"),
    [
        ("when: {score: 10+}", 23, "own-score: 10+"),
        ("when: {opponent-points: 4}", 23, "opponent-score: 4"),
        ("when: {bananas: 3}", 23, "holds: {own-pile: {banana: 3}}"),
        ("when: {banana-in-store: 1+}", 23, "holds: {own-store: {banana: 1+}}"),
        ("when: {first-turn: true}", 23, "turn: 1"),
        ("when: {own-pile: {banana: 3}}", 33, "holds: {own-pile: {banana: 3}}"),
        ("when: {own-score: '>= 10'}", 34, "write 10+"),
        ("when: {own-score: majority}", 34, "10+"),
        ("when: {turn: 0}", 29, "the first turn is number 1"),
        ("when: {turn: majority}", 29, "write a number"),
        ("when: {holds: {banana: 3}}", 39, "name a place, then a kind"),
        ("when: {holds: banana}", 30, "name a place, then a kind"),
        ("when: {holds: {pile: {banana: 3}}}", 37, "own-pile"),
        ("when: {holds: {here: {bananas: 3}}}", 47, "did you mean 'banana'?"),
        ("when: {holds: {own-store: {banana: 3}}}", 31, "set board.stores"),
        ("take: [here], to: bin", 34, "did you mean 'nobody'?"),
        ("take: [here], may-decline: true", 30, "optional: true"),
    ],
)
def test_a_misuse_is_located_and_has_its_fix(rule, column, fix):
    with pytest.raises(calakit.RulesetError) as caught:
        ruleset(f"{FRUIT}landing: {{my: {{{rule}}}}}")
    found = caught.value.diagnostics[0]
    assert (found.line, found.column) == (6, column)
    assert fix in found.hint


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("end: {r: {optional: true}}", "only rules under 'lift', 'drop' and 'landing'"),
        ("end: {r: {when: {holds: {here: {apple: 1}}}}}", "use a landing rule"),
        ("drop: {r: {take: [hand], to: {banana: stay}}}", "without 'stay'"),
        ("score: {most: {m: {of: apples, value: 1}}}", "did you mean 'apple'?"),
        ("score: {most: {of: apple, value: 3}}", "give it a name"),
    ],
)
def test_a_word_in_the_wrong_place_is_led_to_the_right_one(text, says):
    with pytest.raises(calakit.RulesetError, match=says):
        ruleset(FRUIT + text)


@pytest.mark.parametrize(
    "text",
    [
        "score: {most: {m: {of: seed, value: 1}}}",
        "pieces: {seed: {value: {south: 1, north: 2}}}",
        "end: {r: {when: {opponent-score: 1}}}",
    ],
)
def test_a_solitaire_has_no_opponent(text):
    with pytest.raises(calakit.RulesetError, match="one row is a solitaire"):
        ruleset(f"extends: tchuka-ruma\n{text}")


@pytest.mark.parametrize(
    ("rule", "end"),
    [
        ("take: [here], count: {banana: 1}", "0,4A2B,0/2AB,0,0 0/0 B/0 N"),
        ("take: [here], count: {apple: 2, banana: 5}", "0,2A,0/2AB,0,0 0/0 2A3B/0 N"),
        ("take: [pits], count: {apple: 1}, to: opponent", "0,3A3B,0/AB,0,0 0/0 0/2A N"),
        ("take: [here], count: {banana: 2}, into: next", "0,4AB,2B/2AB,0,0 0/0 0/0 N"),
        (
            "when: {lap: 1}, take: [here], count: {banana: 2}, then: relay",
            "0,4AB,B/2A2B,0,0 0/0 0/0 N",
        ),
    ],
)
def test_a_count_by_kind_takes_so_many_and_leaves_the_rest(rule, end):
    assert ends_at(f"{FRUIT}landing: {{r: {{{rule}}}}}", "A,3A3B,0/2AB,0,0 0/0 0/0 S", "1") == end


def test_a_count_by_kind_is_explained():
    path = write(
        "v.yaml", f"name: v\n{FRUIT}landing: {{r: {{take: [next], count: {{banana: 1}}}}}}"
    )
    said = " ".join(run("rules", "explain", path).stdout.split())
    assert "Take 1 banana from the next pit along, and put it in your pile." in said


@pytest.mark.parametrize(
    ("rule", "fix"),
    [
        ("landing: {r: {take: [here], count: 2}}", "count: {apple: 2}"),
        ("landing: {r: {take: [here], count: {bananna: 1}}}", "'banana'"),
        ("landing: {r: {take: [here], count: {banana: 0}}}", "leave out"),
        ("drop: {r: {take: [hand], count: {banana: 1}}}", "without 'count'"),
    ],
)
def test_a_slip_in_a_count_by_kind_gets_its_fix(rule, fix):
    with pytest.raises(calakit.RulesetError) as caught:
        ruleset(FRUIT + rule)
    assert fix in caught.value.diagnostics[0].hint
