"""What leads back to calakit from a game in another library."""

from collections.abc import Iterator
from contextlib import contextmanager

from calakit.adapters.decision_points import Moment
from calakit.api.argument_checks import MoveLike, as_move
from calakit.api.game import Position
from calakit.api.records import Record


class _PositionThatPlaysOn(Position):
    """No action ends a game that only circles, so a bot must not be offered that."""

    __slots__ = ()

    @property
    def may_end(self) -> bool:
        return False


class Bridge:
    _moment: Moment

    @property
    def position(self) -> Position:
        """The one before the move in hand."""
        return _PositionThatPlaysOn(self._moment.engine, self._moment.state)

    def actions_of(self, move: MoveLike) -> list[int]:
        """The actions that make a move, which is written as `position.moves()` gives it."""
        return self._moment.actions_of(as_move(move))

    def record(self) -> Record:
        """The whole moves that have been made."""
        moment = self._moment
        dealt = Position(moment.engine, moment.start) if moment.dealt else None
        return Record.from_moves(moment.actions.game, moment.moves, position=dealt)


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{error}: install calakit with its extra, as calakit[{extra}]"
        raise ModuleNotFoundError(message, name=error.name) from None
