"""The methods that give calakit's positions and records of a game in another library."""

from collections.abc import Iterator
from contextlib import contextmanager

from calakit.adapters.decision_points import DecisionPoint
from calakit.api.argument_checks import MoveLike, as_move
from calakit.api.game import Position
from calakit.api.records import Record


class _PositionThatPlaysOn(Position):
    """A position that never offers to end a game that only circles, since no action does that."""

    __slots__ = ()

    @property
    def may_end(self) -> bool:
        return False


class Bridge:
    """The base of OpenSpiel's state and of PettingZoo's environment."""

    _decision: DecisionPoint

    @property
    def position(self) -> Position:
        """The position before the move that is being made."""
        return _PositionThatPlaysOn(self._decision.engine, self._decision.state)

    def actions_of(self, move: MoveLike) -> list[int]:
        """Return the actions that make a move, which is written as `position.moves()` gives it.

        Raises MoveError if the move cannot be made here.
        """
        return self._decision.actions_of(as_move(move))

    def record(self) -> Record:
        """Return a record of the whole moves that have been made."""
        decision = self._decision
        dealt = Position(decision.engine, decision.start) if decision.dealt else None
        return Record.from_moves(decision.actions.game, decision.moves, position=dealt)


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Add to a failed import's message the name of the extra that provides the module."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{error}: install calakit with its extra, as calakit[{extra}]"
        raise ModuleNotFoundError(message, name=error.name) from None
