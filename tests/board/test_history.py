"""Histories count positions, and branches of one do not disturb each other."""

import tracemalloc
from random import Random

from helpers import game

from calakit.board.history import GrowingHistory, Past

ENGINE = game("kalah")._engine
STORE = ENGINE.geometry.stores[0]


def board_with(seeds, stored=0):
    board = ENGINE.snapshots.board(ENGINE.start)
    board.cells[0], board.cells[STORE] = seeds, stored
    return board


def line(positions, history=None, stored=0):
    growing = GrowingHistory(history, (STORE,))
    for position in positions:
        growing.remember(board_with(position, stored))
    return growing.history


def test_branches_count_only_their_own_past():
    trunk = line([1, 2, 1, 2])
    assert line([3, 1], trunk).repeats == 2
    assert line([3], trunk).repeats == 0
    assert line([1], trunk).repeats == 2
    assert trunk.repeats == 1


def test_a_milestone_forgets_what_cannot_come_again():
    after = line([1], line([1, 1]), stored=1)
    assert (after.repeats, after.length) == (0, 1)


def test_a_branch_costs_the_same_on_any_trunk():
    def bytes_for_branches(length):
        trunk = line(range(length))
        tracemalloc.start()
        branches = [line([-n], trunk) for n in range(1, 200)]
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert branches[-1].length == length + 1
        return size

    assert bytes_for_branches(10_240) < 2 * bytes_for_branches(300)


def test_a_stack_counts_what_is_on_it_after_any_taking_back():
    past, random = Past(board_with(0), 3000), Random(1)
    ends, positions = [], []
    for _ in range(3000):
        if positions and random.random() < 0.02:
            kept = random.randrange(len(positions))
            past.take_back(ends[kept])
            del ends[kept:], positions[kept:]
        ends.append(past.end)
        seeds = random.choice([1, 2, 3, 1025, 2049])  # some share a bucket
        assert past.remember(board_with(seeds)) == positions.count(seeds)
        positions.append(seeds)
