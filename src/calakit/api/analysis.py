"""The bots, the solver and perft, as programs use them."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from calakit.api.argument_checks import as_count, check_random
from calakit.api.game import Position
from calakit.engine.moves import IllegalMoveError, Move, PositionError
from calakit.search import perft as counting
from calakit.search.bots import bot_named
from calakit.search.proofs import Conclusion
from calakit.search.solver import Solver
from calakit.support import limits
from calakit.support.diagnostics import wrong_type


@dataclass(frozen=True)
class Solution:
    """What is proven of a position, for the player to move. The fields are those of `solve`.

    `outcome` and `proven` speak of the whole game or match. `scope` says what `value`, `bounds`
    and `best` are about: the "game", the "round" in hand, or a "match" that is over.
    """

    outcome: str
    proven: bool
    value: int | None
    bounds: tuple[int | None, int | None]
    best: tuple[Move, ...]
    positions: int
    stopped_by: str | None
    scope: str = "game"
    round_outcome: str | None = None
    round_proven: bool | None = None
    lowest_wins: bool = False
    finished: bool = False


def bot(name: str) -> Callable[[Position, Random], Move]:
    """A built-in bot, as a function `choose(position, random)`. Raises CalakitError."""
    if not isinstance(name, str):
        raise wrong_type("a bot's name", "a text such as 'strong' or 'search:500'", name)
    named = bot_named(name)

    def choose(position: Position, random: Random) -> Move:
        engine, state = _checked(position)._engine, position._state
        check_random(random)
        if state.outcome:
            raise IllegalMoveError("game-over", "the game is over, so there is no move to choose")
        if engine.is_lot(state):
            return engine.sample_move(state, random)
        strategy = named.choose if position.may_end else named.choose.move
        return strategy(engine, state, random)

    return choose


def solve(position: Position, *, max_positions: int | None = None) -> Solution:
    """Return what can be proven of a position with best play, as a `Solution`.

    In a match only the round in hand is searched, so `outcome` is "unknown" unless that round
    decides the match, and `round_outcome` is the round's. Raises PositionError between two rounds.
    """
    engine, state = _checked(position)._engine, position._state
    if state.is_choosing:
        raise PositionError(
            "bad-position", "solve takes one round, and this position is between two"
        )
    most = None if max_positions is None else as_count("max_positions", max_positions, 1)
    found = Solver(engine, state).solve(state, most)
    if found.stopped_by == "interrupt":
        raise KeyboardInterrupt
    conclusion = Conclusion(engine, state, found)
    return Solution(
        outcome=conclusion.outcome,
        proven=conclusion.proven,
        value=found.value,
        bounds=found.bounds,
        best=tuple(found.best),
        positions=found.positions,
        stopped_by=found.stopped_by,
        scope=conclusion.scope,
        round_outcome=conclusion.round_outcome,
        round_proven=conclusion.round_proven,
        lowest_wins=conclusion.lowest_wins,
        finished=bool(state.outcome),
    )


def perft(position: Position, depth: int, *, max_positions: int = limits.PERFT_POSITIONS) -> int:
    """The number of move sequences of exactly this length. Raises CalakitError past the limit."""
    depth = as_count("the depth", depth, 0, limits.PERFT_DEPTH)
    most = as_count("max_positions", max_positions, 1)
    return counting.perft(_checked(position)._engine, position._state, depth, most)


def _checked(position: object) -> Position:
    if not isinstance(position, Position):
        raise wrong_type("the position", "a Position, such as game.start", position)
    return position
