"""The kinds of place that depend on the player, and not on `here`."""

from collections.abc import Callable, Iterable
from typing import Any

from calakit.board.geometry import SOUTH, Geometry, Spot
from calakit.board.position import CLAIMED, CLOSED, Board
from calakit.words.facts import Fact
from calakit.words.place import Cells, Place
from calakit.words.setting import Setting
from calakit.words.voice import Voice


class Area(Place):
    """Cells that depend only on the player: the same for both, or a run of cells for each."""

    def __init__(
        self, name: str, find: Callable[[Geometry, int], Cells], *texts: str, **rest: Any
    ) -> None:
        super().__init__(name, *texts, **rest)
        self._find = find

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return self._find(geometry, spot.player)

    def _by_player(self, geometry: Geometry) -> tuple[Cells, Cells]:
        return self._find(geometry, SOUTH), self._find(geometry, geometry.players[-1])

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        return self._by_player(board.geometry)[spot.player]

    def contains(self, board: Board, spot: Spot, cell: int) -> bool:
        return cell in self._by_player(board.geometry)[spot.player]


class WholeBoard(Area):
    def said(self, voice: Voice) -> str:
        return super().said(voice) + " and your hand" * (voice.stage == "drop")


class Territory(Area):
    """The pits that a player holds: their own side's, unless a match has moved the border."""

    def __init__(self, name: str, is_own: bool, *texts: str, **rest: Any) -> None:
        super().__init__(name, lambda board, p: board.pits[p ^ (not is_own)], *texts, **rest)
        self._is_own = is_own

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        if geometry.has_territory:
            return tuple(range(geometry.pit_count))
        return super().reach(geometry, spot)

    def varies(self, setting: Setting) -> bool:
        return setting.geometry.has_territory

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        if not board.geometry.has_territory:
            return super().cells(board, spot)
        return (pit for pit in range(board.geometry.pit_count) if self.contains(board, spot, pit))

    def contains(self, board: Board, spot: Spot, cell: int) -> bool:
        if not board.geometry.has_territory:
            return super().contains(board, spot, cell)
        return board.geometry.is_pit(cell) and (board.holder(cell) == spot.player) == self._is_own


class ClaimedPits(Place):
    can_receive = True
    reads = frozenset({Fact.CLAIMED, Fact.KEPT})

    def __init__(self, name: str, is_own: bool | None, *texts: str, **rest: Any) -> None:
        """`is_own` is None for those of both players."""
        super().__init__(name, *texts, **rest)
        self._is_own = is_own

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return tuple(range(geometry.pit_count))

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        return (pit for pit in range(board.geometry.pit_count) if self.contains(board, spot, pit))

    def contains(self, board: Board, spot: Spot, cell: int) -> bool:
        return board.has(cell, CLAIMED) and (
            self._is_own is None or (board.owner(cell) == spot.player) == self._is_own
        )


class PickedPit(Place):
    """Its cells are those among which the mover picks one."""

    is_general = False
    reads = frozenset({Fact.ANSWERS, Fact.CLOSED})

    def __init__(self, name: str, among: Place, *texts: str) -> None:
        super().__init__(name, *texts)
        self._among = among

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return self._among.reach(geometry, spot)

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        return (pit for pit in self._among.cells(board, spot) if not board.has(pit, CLOSED))
