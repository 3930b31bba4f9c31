"""What every place can do: find its cells, say its name, and tell which games have it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from calakit.board.geometry import NOWHERE, Geometry, Spot
from calakit.board.position import Board
from calakit.words.facts import Fact, Stage
from calakit.words.setting import Setting
from calakit.words.values import KeyPath
from calakit.words.voice import Voice

Cells = tuple[int, ...]
Lack = tuple[str, str, tuple[KeyPath, ...]]  # why a game lacks a place, the fix, the keys to blame
Need = Callable[[Setting], Lack | None]

PLACES: dict[str, "Place"] = {}


class Place(ABC):
    reads: frozenset[Fact] = frozenset()  # what decides which cells it is
    can_receive = False  # it can stand after `into`
    is_general = True  # it can stand wherever a PLACE can

    def __init__(
        self,
        name: str,
        about: str,
        says: str,
        *,
        needs: tuple[Need, ...] = (),
        one_of: str | None = None,
    ) -> None:
        """`about` is for the schema and `says` for `explain`. A plural place has a `one_of`."""
        self.name, self.about, self.one_of = name, about, one_of
        self._says, self._needs = says, needs
        if self.is_general:
            PLACES[name] = self

    @abstractmethod
    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        """The cells that it can be at a spot, whatever the position."""

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        """Return the cells that it is on this board."""
        return board.geometry.at(spot, self.reach)

    def contains(self, board: Board, spot: Spot, cell: int) -> bool:
        return any(each == cell for each in self.cells(board, spot))

    def pits(self, board: Board, spot: Spot) -> Iterable[int]:
        """Return those of its cells that are pits."""
        return (cell for cell in self.cells(board, spot) if board.geometry.is_pit(cell))

    def first_cell(self, board: Board, spot: Spot) -> int:
        return next((cell for cell in self.cells(board, spot)), NOWHERE)

    def total(self, board: Board, spot: Spot) -> int:
        """Return how many pieces it holds."""
        return sum(board.total(cell) for cell in self.cells(board, spot))

    def varies(self, setting: Setting) -> bool:
        """Whether it can be other cells at one and the same spot."""
        return not self.reads <= {Fact.HERE}

    def said(self, voice: Voice) -> str:
        return self._says.format(cell=voice.cell, store=voice.store)

    def one_said(self, voice: Voice) -> str:
        """Any one of its cells."""
        return self.one_of.format(store=voice.store) if self.one_of else self.said(voice)

    def can_hold_pieces(self, setting: Setting, stage: Stage, spot: Spot) -> bool:
        return bool(self.reach(setting.geometry, spot)) and (
            self.name != "hand" or stage in ("skip", "drop")
        )

    def lack(self, setting: Setting, stage: Stage) -> Lack | None:
        if stage == "end" and Fact.HERE in self.reads:
            return "endings are tested for a player, not at a cell", "use a landing rule", ()
        return next(filter(None, (need(setting) for need in self._needs)), None)
