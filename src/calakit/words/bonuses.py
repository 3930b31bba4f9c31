"""The kinds of named bonus under `score`."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple, Protocol

from pydantic import Field

from calakit.support.english import counted, listing, plural
from calakit.words.values import AS_NUMBER, KeyPath, Model, Name


class Pieces(Protocol):
    """A board or a state."""

    def held(self, kind: int, cell: int) -> int: ...


class Winnings(NamedTuple):
    """Counts the pieces that score."""

    kinds: tuple[str, ...]
    counted: tuple[tuple[int, ...], ...]  # for each player, the cells whose pieces do

    def of(self, board: Pieces, player: int, kind: str) -> int:
        return sum(board.held(self.kinds.index(kind), cell) for cell in self.counted[player])


class Bonus(Model):
    """Points that a player earns some number of times. Each kind also has a `value`."""

    label: ClassVar[str]  # ahead of its name, in a table of the score
    needs_an_opponent: ClassVar[bool] = False
    if TYPE_CHECKING:
        value: int

    @abstractmethod
    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]: ...

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        """Yield what is wrong with the bonus whatever the game, with the key to blame."""
        return iter(())

    @abstractmethod
    def says(self) -> str: ...

    @abstractmethod
    def times(self, winnings: Winnings, board: Pieces, player: int) -> int:
        """Return how often a player has earned it."""

    @abstractmethod
    def most_times(self, pieces: int) -> int:
        """Return how often both players together can earn it, in a game of so many pieces."""


class PieceSet(Bonus):
    label = "set"
    of: dict[Name, Annotated[int, Field(ge=0), AS_NUMBER]] = Field(
        description="How many of each kind make one set."
    )
    value: Annotated[int, AS_NUMBER] = Field(description="Extra points for each complete set.")

    @property
    def _needs(self) -> dict[str, int]:
        return {kind: need for kind, need in self.of.items() if need}

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        return ((("of", kind), kind) for kind in self.of)

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        if not self._needs:
            yield ("of",), "a set needs at least one piece"

    def says(self) -> str:
        members = listing(counted(need, kind) for kind, need in self._needs.items())
        worth = f"is worth {counted(self.value, 'point')} extra"
        return f"Each complete set of {members} {worth}. No piece is in two such sets."

    def times(self, winnings: Winnings, board: Pieces, player: int) -> int:
        return min(winnings.of(board, player, kind) // need for kind, need in self._needs.items())

    def most_times(self, pieces: int) -> int:
        return pieces // sum(self._needs.values())


class Most(Bonus):
    label = "most"
    needs_an_opponent = True
    of: Name = Field(description="The kind of piece.")
    value: Annotated[int, AS_NUMBER] = Field(
        description="Extra points for having more of it than the opponent."
    )

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        yield ("of",), self.of

    def says(self) -> str:
        points = counted(abs(self.value), "point")
        reward = f"loses {points}" if self.value < 0 else f"gets {points} extra"
        return (
            f"Whoever has more {plural(self.of)} {reward}. If you have equally many, nobody does."
        )

    def times(self, winnings: Winnings, board: Pieces, player: int) -> int:
        return int(winnings.of(board, player, self.of) > winnings.of(board, 1 - player, self.of))

    def most_times(self, pieces: int) -> int:
        return 1
