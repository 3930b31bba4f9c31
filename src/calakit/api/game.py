"""`Game` and `Position`: the engine as programs use it."""

from collections.abc import Iterator
from random import Random

from calakit.engine.core import Engine
from calakit.engine.moves import IllegalMoveError, Move
from calakit.engine.positions import read_start, side_to_move, write_position
from calakit.engine.state import BOARD, OUTCOME, Outcome, State, mover
from calakit.rules.models import Ruleset
from calakit.support.wording import PLAYERS


class Game:
    """A ruleset made ready to play. It holds no game in progress: positions do."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._engine = Engine(ruleset)

    @property
    def ruleset(self) -> Ruleset:
        return self._engine.ruleset

    @property
    def start(self) -> "Position":
        return Position(self._engine, self._engine.start)

    def position(self, text: str) -> "Position":
        """Read a position as records write it. Raises PositionError."""
        return Position(self._engine, read_start(self._engine, text))


class Position:
    """An immutable, hashable position. `str` writes it as records do.

    Two positions are equal when their rules, boards and players to move are. A position also
    remembers the earlier ones that a repetition rule needs, and those are not compared.
    """

    __slots__ = ("_engine", "_state")

    def __init__(self, engine: Engine, state: State) -> None:
        self._engine, self._state = engine, state

    @property
    def to_move(self) -> str | None:
        """The player to move, "South" or "North"; None once the game is over."""
        return None if self._state[OUTCOME] else PLAYERS[mover(self._state)]

    @property
    def outcome(self) -> Outcome | None:
        return self._state[OUTCOME]

    @property
    def score(self) -> tuple[int, int]:
        """What South and North have won so far."""
        return self._engine.score(self._state)

    def moves(self) -> Iterator[Move]:
        """The legal moves, lazily: there can be millions. A forced pass is made unasked."""
        return self._engine.moves(self._state)

    def count_moves(self) -> int:
        """The number of legal moves, by formula."""
        return self._engine.count_moves(self._state)

    def sample_move(self, random: Random) -> Move:
        """A legal move: a random source, then a random order.

        Raises IllegalMoveError if the game is over.
        """
        if self._state[OUTCOME]:
            raise IllegalMoveError("game-over", "the game is over, so there is no move to draw")
        return self._engine.sample_move(self._state, random)

    def play(self, move: Move | str) -> "Position":
        """The position after a move.

        Raises UnreadableMoveError, IllegalMoveError or AmbiguousMoveError.
        """
        move = Move.parse(move) if isinstance(move, str) else move
        return Position(self._engine, self._engine.play(self._state, move))

    def _identity(self) -> tuple[str, int, str]:
        board = self._state[BOARD] & self._engine.packing.standing
        return self._engine.ruleset.digest, board, side_to_move(self._state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return write_position(self._engine, self._state)

    def __repr__(self) -> str:
        return f"<Position {self}>"
