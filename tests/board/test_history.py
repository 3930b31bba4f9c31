"""Histories count positions, and branches of one do not disturb each other."""

import tracemalloc

from calakit.board.history import remember


def line(positions, history=None):
    for position in positions:
        history = remember(history, position, milestone=0)
    return history


def test_branches_count_only_their_own_past():
    trunk = line("abab")
    left, right = line("ca", trunk), line("c", trunk)
    assert (trunk.repeats, left.repeats, right.repeats, line("a", trunk).repeats) == (1, 2, 0, 2)


def test_a_milestone_forgets_what_cannot_come_again():
    after = remember(line("aa"), "a", milestone=1)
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
