"""Counting the move sequences of a given length."""

from collections.abc import Callable, Iterator
from random import Random

from calakit.board.geometry import SOUTH
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.program.machines import PythonMachine, fastest_machine
from calakit.program.perft import can_count, count_sequences
from calakit.support.diagnostics import InputError

_WORTH_COMPILING = 20_000  # sources to look at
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
    if not depth:
        return 1
    hopeless = most_positions * 5 // 4  # the estimate is rough
    expected = _estimate_positions(engine, start, depth, hopeless)

    def report(visited: int) -> None:
        progress(visited, max(expected, visited))

    if expected >= hopeless > 1:
        count = None
    elif can_count(engine):
        worth_loading = expected * len(engine.sources[SOUTH]) >= _WORTH_COMPILING
        machine = fastest_machine if worth_loading else PythonMachine
        count = count_sequences(engine, machine, start, depth, most_positions, report)
    else:
        count = count_move_by_move(engine, start, depth, most_positions, report)
    if count is None:
        message = f"depth {depth} needs more than {most_positions:,} positions"
        raise InputError("limit", message, "lower the depth, or raise --max-positions")
    return count


def count_move_by_move(
    engine: Engine, start: State, depth: int, most_positions: int, report: Callable[[int], None]
) -> int | None:
    """None if that takes more than `most_positions`."""
    total = 0
    for visited, (state, remaining) in enumerate(_positions(engine, start, depth), 1):
        if visited > most_positions:
            return None
        if not visited % _REPORT_EVERY:
            report(visited)
        if remaining == 1:
            total += engine.count_moves(state)
    return total


def _positions(engine: Engine, state: State, remaining: int) -> Iterator[tuple[State, int]]:
    yield state, remaining
    for move in engine.moves(state) if remaining > 1 else ():
        yield from _positions(engine, engine.play(state, move), remaining - 1)


def _estimate_positions(engine: Engine, start: State, depth: int, enough: int) -> int:
    """Knuth's estimate of a tree's size: multiply the choices met along random lines."""
    random, total, probes = Random(0), 0, _PROBES if depth > 2 else 1
    for _ in range(probes):
        state, width = start, 1
        for _ in range(depth - 1):
            if state.outcome or total > enough * probes:
                break
            width *= engine.count_moves(state)
            total += width
            state = engine.play(state, engine.sample_move(state, random))
    return total // probes
