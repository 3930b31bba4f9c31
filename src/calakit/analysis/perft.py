"""Counting the move sequences of a given length."""

from collections.abc import Callable
from random import Random

from calakit.engine.core import Engine
from calakit.engine.state import OUTCOME, State
from calakit.support.diagnostics import InputError

_PROBES = 100
_REPORT_EVERY = 4096


def perft(
    engine: Engine,
    start: State,
    depth: int,
    most_positions: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> int:
    """The last level is counted by formula. Raises InputError past `most_positions`."""
    hopeless = most_positions * 5 // 4  # the estimate is rough
    expected = _estimate_positions(engine, start, depth, hopeless)
    too_deep = InputError(
        "limit",
        f"depth {depth} needs more than {most_positions:,} positions",
        "lower the depth, or raise --max-positions",
    )
    if expected >= hopeless > 1:
        raise too_deep
    visited = 0

    def count(state: State, remaining: int) -> int:
        nonlocal visited
        visited += 1
        if visited > most_positions:
            raise too_deep
        if not visited % _REPORT_EVERY:
            progress(visited, max(expected, visited))
        if remaining == 1:
            return engine.count_moves(state)
        return sum(count(engine.play(state, move), remaining - 1) for move in engine.moves(state))

    return count(start, depth) if depth else 1


def _estimate_positions(engine: Engine, start: State, depth: int, enough: int) -> int:
    """Knuth's estimate of a tree's size: multiply the choices met along random lines."""
    random, total, probes = Random(0), 0, _PROBES if depth > 2 else 1
    for _ in range(probes):
        state, width = start, 1
        for _ in range(depth - 1):
            if state[OUTCOME] or total > enough * probes:
                break
            width *= engine.count_moves(state)
            total += width
            state = engine.play(state, engine.sample_move(state, random))
    return total // probes
