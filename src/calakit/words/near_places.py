"""The kinds of place that are found from `here`."""

from collections.abc import Callable, Iterable
from typing import Any

from calakit.board.geometry import Geometry, Spot
from calakit.board.position import Board
from calakit.words.facts import Fact
from calakit.words.place import Cells, Place
from calakit.words.setting import Setting
from calakit.words.voice import Voice


class Near(Place):
    """One cell at most, found from `here`."""

    can_receive = True
    reads = frozenset({Fact.HERE})

    def __init__(
        self, name: str, find: Callable[[Geometry, Spot], int | None], *texts: str, **rest: Any
    ) -> None:
        super().__init__(name, *texts, **rest)
        self._find = find

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        cell = self._find(geometry, spot)
        return () if cell is None else (cell,)


class Along(Near):
    """Found by counting cells round the ring, where closed pits do not count."""

    def __init__(self, name: str, steps: int, *texts: str, then: Near | None = None) -> None:
        """`then` leads on from the cell that is reached."""
        super().__init__(name, self._with_all_open, *texts, needs=then._needs if then else ())
        self._steps, self._then = steps, then

    def _with_all_open(self, geometry: Geometry, spot: Spot) -> int | None:
        for _ in range(abs(self._steps)):
            spot = spot.at((geometry.following if self._steps > 0 else geometry.preceding)(spot))
        return self._then._find(geometry, spot) if self._then else spot.here

    def varies(self, setting: Setting) -> bool:
        return Fact.CLOSED in setting.writes

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        reached = board.along(spot, self._steps)
        return self._then.cells(board, spot.at(reached)) if self._then else (reached,)


class RestOfRow(Place):
    """The pits of the same side as `here` whose numbers are higher, or lower."""

    reads = frozenset({Fact.HERE})

    def __init__(self, name: str, is_later: bool, *texts: str, **rest: Any) -> None:
        super().__init__(name, *texts, **rest)
        self._is_later = is_later

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        side = geometry.pits[geometry.owners[spot.here]] if geometry.is_pit(spot.here) else ()
        return tuple(p for p in side if (p > spot.here if self._is_later else p < spot.here))


class Here(Near):
    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        return (spot.here,)

    def said(self, voice: Voice) -> str:
        if voice.here:
            return voice.here
        if voice.stage == "moves":
            voice.here = "that pit"
            return f"the pit{f' or {voice.store}' * voice.setting.has_entries} you would play from"
        if voice.stage in ("lift", "skip"):
            voice.here = "that pit" if voice.stage == "lift" else f"that {voice.cell}"
            return "the pit you play" if voice.stage == "lift" else f"the {voice.cell} you come to"
        voice.here = f"that {voice.cell}"
        piece = f"the {'last ' * (voice.stage == 'landing')}{voice.piece}"
        return f"the {voice.cell} where {piece} fell"


class Lifted(Place):
    """One cell, which the move remembers."""

    can_receive = True
    reads = frozenset({Fact.HERE, Fact.LIFTED_FROM})

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return (*range(geometry.pit_count), *geometry.stores * geometry.has_stores)

    def cells(self, board: Board, spot: Spot) -> Iterable[int]:
        return (board.lifted_from,)
