"""The symbol T, a `to` map that changes nothing, and the hint after a cap on turns."""

import pytest
from helpers import after, game, ruleset, run_json, write

import calakit

TOMATO = "pieces: {tomato: {symbol: T}}"


def diagnostics(text):
    return run_json("validate", write("v.yaml", f"name: v\n{text}"))["diagnostics"]


def test_t_is_a_piece_where_no_pit_is_claimed():
    rules = f"extends: banan-cala\n{TOMATO}\nlift: {{note: {{mark: [here]}}}}"
    assert [each["code"] for each in diagnostics(rules)] == []
    position = after(rules, "1:TGT", "G2T,0,0,0,0,T/T,0,0,0,0,0 0/3T 0/T S")
    assert str(position) == "0*,T,G,T,0,T/T,0,0,0,0,0 0/3T 0/T N"
    assert game(rules).position(str(position)) == position
    assert game(rules).position("2T*,0,0,0,0,0/T,0,0,0,0,0 0/0 0/0 S").pits[0][0]["tomato"] == 2


@pytest.mark.parametrize(
    ("how", "key"), [("then: claim", "landing.mine.then"), ("claim: [here]", "landing.mine.claim")]
)
def test_t_and_a_claim_are_both_named(how, key):
    claim = f"landing: {{mine: {{when: {{in: opponent-pits, here: 3}}, {how}}}}}"
    [error] = diagnostics(f"extends: banan-cala\n{TOMATO}\n{claim}")
    assert error["code"] == "incompatible"
    assert "'pieces.tomato.symbol'" in error["message"]
    assert f"'{key}'" in error["message"]


@pytest.mark.parametrize("to", ["{apple: self}", "{apple: self, grape: self}"])
def test_a_map_that_changes_nothing_gets_a_warning(to):
    [warning] = diagnostics(f"extends: banan-cala\nlanding:\n  capture: {{to: {to}}}")
    assert warning["code"] == "no-effect"
    assert "'stay'" in warning["hint"]


def test_a_map_that_changes_something_is_quiet():
    capture = "capture: {to: {apple: self, grape: stay}}"
    assert diagnostics(f"extends: banan-cala\nlanding:\n  {capture}") == []


def hint_after_the_end(rules, turns):
    position = rules.position(f"{rules.start} turns={turns}")
    while not position.outcome:
        position = position.play(next(position.moves()))
    with pytest.raises(calakit.IllegalMoveError) as refusal:
        position.play(1)
    return refusal.value.hint


@pytest.mark.parametrize("name", ["ngolo", "ryakati", "anywoli"])
def test_a_cap_that_calakit_added_says_so_and_how_to_lift_it(name):
    hint = hint_after_the_end(game(name), 498)
    assert "is calakit's own" in hint
    lifted = ruleset("\n".join(hint.split("a variant with ")[1].split("'")[1::2]))
    assert "too-long" not in lifted.end


def test_an_authors_cap_is_not_called_calakits():
    hint = hint_after_the_end(game("extends: kalah\nend: {short: {when: {turn: 3+}}}"), 2)
    assert "'end: {short: null}'" in hint
    assert "calakit's own" not in hint
