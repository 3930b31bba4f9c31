"""What a mistake lost, in the game's words."""

import re
from random import Random

import pytest
from helpers import game

from calakit.engine.moves import Move
from calakit.studies.consequences import sentence_pattern, what_was_lost

CAPTURE = "1,0,0,0,0,2/1,0,0,0,9,0 12/23 0/0 S"


def told(position, better, played, points=None):
    """Both lines go on with the first legal move."""
    engine = position._engine.one_round
    moves = Move.parse(str(better)), Move.parse(str(played))
    return what_was_lost(engine, position._state, *moves, lambda s: next(engine.moves(s)), points)


@pytest.mark.parametrize(
    ("rules", "position", "better", "played", "words"),
    [
        # Pit 1 takes nine with its own seed, and pit 6 only drops one in the store.
        ("kalah", CAPTURE, 1, 6, "misses the chance to capture 9 more seeds"),
        (
            "extends: kalah\nscore: {winner: lowest}",
            CAPTURE,
            6,
            1,
            "makes South take 9 more seeds",
        ),
        (
            "kalah",
            "1,0,0,1,0,1/1,0,0,0,0,0 22/22 0/0 S",
            6,
            4,
            "misses the chance to collect 1 seed and move again, as in 6 1",
        ),
        # Pit 3 leaves the seed of pit 1 where North's pit 6 makes it two.
        (
            "oware",
            "1,4,1,4,4,4/0,0,0,0,0,1 0/0 15/14 S",
            1,
            3,
            "lets North capture 2 seeds, as in 3 6",
        ),
        (
            "toguz-kumalak",
            "2,0,0,0,0,0,0,0,3/9,2,9,9,9,9,9,9,9 0/0 40/43 S",
            9,
            1,
            "misses the chance to capture 3 seeds and claim North's pit 2",
        ),
    ],
    ids=["a capture", "the lowest score wins", "another move", "a reply", "a claim"],
)
def test_a_loss_is_named(rules, position, better, played, words):
    assert told(game(rules).position(position), better, played) == f"Playing {played} {words}."


def test_a_small_difference_is_not_given_as_the_cause_of_a_great_loss():
    assert told(game("kalah").position(CAPTURE), 1, 6, points=120) == ""


def test_a_difference_is_not_told_as_lasting_if_the_move_costs_far_less():
    position = game("kalah").position(CAPTURE)
    assert told(position, 1, 6, points=9).endswith("9 more seeds.")
    sentence = told(position, 1, 6, points=2)
    assert sentence.endswith("9 more seeds, though most of that evens out later.")
    assert re.fullmatch(sentence_pattern(position._engine), sentence)


@pytest.mark.parametrize("rules", ["banan-cala", "toguz-kumalak", "hus", "tchuka-ruma"])
def test_every_sentence_is_known_again_but_not_once_a_person_adds_to_it(rules):
    random, position, sentences = Random(1), game(rules).start, set()
    for _ in range(25):
        better, played = position.sample_move(random), position.sample_move(random)
        sentences.add(told(position, better, played))
        position = game(rules).start if (later := position.play(played)).outcome else later
    pattern = re.compile(sentence_pattern(position._engine))
    assert len(sentences) > 1
    for sentence in sentences - {""}:
        assert pattern.fullmatch(sentence)
        assert not pattern.fullmatch(sentence[:-1] + " and loses.")
