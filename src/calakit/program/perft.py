"""Counting move sequences inside the program."""

from collections.abc import Callable

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.work import TooMuchWorkError
from calakit.program.compiling import Program
from calakit.program.machines import Machine, Zeros
from calakit.program.routines.perft import TOO_MANY, TOO_MUCH_WORK


def can_count(engine: Engine) -> bool:
    """Orders can be too many for 64 bits, so a game with a choice of order is counted in Python."""
    return not (engine.orders_vary or engine.rounds)


def count_sequences(
    engine: Engine,
    machine: Callable[[Program], Machine],
    start: State,
    depth: int,
    most_positions: int,
    progress: Callable[[int], None] = lambda positions: None,
) -> int | None:
    """None if that takes more than `most_positions`. The depth is 1 or more."""
    program = Program(engine, ["perft"])
    past = Zeros(program.past_size(depth + start.remembered))
    arguments = program.layout.encode(start), program.layout.earlier(start), past, depth
    count = machine(program).run("perft", *arguments, most_positions, progress=progress)
    if count == TOO_MUCH_WORK:
        raise TooMuchWorkError
    return None if count == TOO_MANY else count
