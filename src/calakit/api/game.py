"""`Game` and `Position`: the engine as programs use it."""

from collections.abc import Iterator
from random import Random

from calakit.api.argument_checks import (
    Immutable,
    MoveLike,
    RulesLike,
    as_move,
    as_ruleset,
    check_random,
)
from calakit.board.position import CLOSED
from calakit.board.state import Outcome, State
from calakit.engine.engine import Engine
from calakit.engine.moves import IllegalMoveError, Move
from calakit.engine.position_text import identity, read_start, write_position
from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import wrong_type
from calakit.support.english import PLAYERS

ByKind = dict[str, int]


class Game(Immutable):
    """A ruleset made ready to play. It holds no game in progress: positions do."""

    def __init__(self, ruleset: RulesLike, *, encoding: str | None = None) -> None:
        """Takes a name, a path or a Ruleset. Raises what `load_ruleset` does."""
        self._engine = Engine(as_ruleset(ruleset, encoding))

    @property
    def ruleset(self) -> Ruleset:
        return self._engine.ruleset

    @property
    def start(self) -> "Position":
        return Position(self._engine, self._engine.start)

    def deal(self, random: Random) -> "Position":
        """The start, dealt at random if the rules say so."""
        return Position(self._engine, self._engine.begin(self._engine.dealt(random)))

    def position(self, text: str) -> "Position":
        """Read a position as records write it. Raises PositionError."""
        if not isinstance(text, str):
            raise wrong_type("a position", "a text such as `str(game.start)` gives", text)
        return Position(self._engine, read_start(self._engine, text))

    def __repr__(self) -> str:
        return f"<Game {self.ruleset.name}>"


class Position(Immutable):
    """An immutable, hashable position. `str` writes it as records do, for `Game.position`.

    Two positions are equal when their rules, boards, players to move and results are, and their
    turns' numbers if a rule asks for those. A position also remembers the earlier ones that a
    repetition rule needs, and those are neither compared nor written.
    """

    __slots__ = ("_engine", "_state")

    def __init__(self, engine: Engine, state: State) -> None:
        self._engine, self._state = engine, state

    @property
    def to_move(self) -> str | None:
        """The player to move, "South" or "North"; None once the game is over."""
        return None if self._state.outcome else PLAYERS[self._state.mover]

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def score(self) -> tuple[int, int]:
        """What South and North have won so far; in a match, in this round."""
        return self._engine.score(self._state)

    @property
    def round(self) -> int:
        """Of a match, from 1."""
        return self._state.standing.round

    @property
    def owners(self) -> tuple[tuple[str | None, ...], ...]:
        """Whose each pit is, in the order of `pits`: "South", "North", or None if it is closed."""
        board = self._engine.snapshots.board(self._state)
        return tuple(
            tuple(None if board.has(pit, CLOSED) else PLAYERS[board.owner(pit)] for pit in side)
            for side in self._engine.geometry.pits
        )

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The pits' counts: South's nearest row first, each from South's left to right."""
        geometry, cells = self._engine.geometry, self._state.cells
        counts = {geometry.drawn_at(pit): sum(cells[pit]) for pit in range(geometry.pit_count)}
        return tuple(
            tuple(counts[row, column] for column in range(geometry.columns))
            for row in reversed(range(geometry.rows))
        )

    @property
    def pits(self) -> tuple[tuple[ByKind, ...], ...]:
        """South's pits and North's, from pit 1, each as the number of every kind."""
        return tuple(map(self._by_kind, self._engine.geometry.pits))

    @property
    def stores(self) -> tuple[ByKind, ...]:
        """South's store and North's, each as the number of every kind."""
        return self._by_kind(self._engine.geometry.stores)

    @property
    def piles(self) -> tuple[ByKind, ...]:
        """South's pile and North's, each as the number of every kind."""
        return self._by_kind(self._engine.geometry.piles)

    def _by_kind(self, cells: tuple[int, ...]) -> tuple[ByKind, ...]:
        kinds = list(map(str, self._engine.setting.kinds))
        return tuple(dict(zip(kinds, self._state.contents(cell), strict=True)) for cell in cells)

    @property
    def may_end(self) -> bool:
        """Whether `play("end")` is allowed, which `moves` never lists.

        It is once this position has come three times before, if a rule on repetition would end
        the game or round in time. That rule then scores it.
        """
        return self._engine.may_end(self._state)

    def moves(self) -> Iterator[Move]:
        """The legal moves, lazily: there can be millions. A forced pass is made unasked."""
        return self._engine.moves(self._state)

    def count_moves(self) -> int:
        """The number of legal moves. Raises PositionError if too many must each be tried."""
        return self._engine.count_moves(self._state)

    def sample_move(self, random: Random) -> Move:
        """A legal move: a random source, then a random order.

        Raises IllegalMoveError if the game is over.
        """
        check_random(random)
        if self._state.outcome:
            raise IllegalMoveError("game-over", "the game is over, so there is no move to draw")
        return self._engine.sample_move(self._state, random)

    def play(self, move: MoveLike) -> "Position":
        """The position after a move: a pit's number, a text or a Move.

        Raises UnreadableMoveError, IllegalMoveError or AmbiguousMoveError.
        """
        return Position(self._engine, self._engine.play(self._state, as_move(move)))

    def _identity(self) -> tuple[object, ...]:
        return self._engine.ruleset.digest, *identity(self._engine, self._state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return write_position(self._engine, self._state)

    def __repr__(self) -> str:
        return f"<Position {self}>"
