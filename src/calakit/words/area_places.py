"""The kinds of place that depend on the player, and not on `here`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from calakit.board.geometry import NORTH, SOUTH, Geometry, Spot
from calakit.board.turn import Turn
from calakit.words.facts import Fact
from calakit.words.place import Cells, Place
from calakit.words.setting import Setting
from calakit.words.voice import Voice
from calakit.words.writer import Expression, Writer

_TERMS_A_LINE = 10


class Area(Place):
    """Cells that depend only on the player: the same for both, or a run of cells for each."""

    def __init__(
        self, name: str, find: Callable[[Geometry, int], Cells], *texts: str, **rest: Any
    ) -> None:
        super().__init__(name, *texts, **rest)
        self._find = find

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return self._find(geometry, spot.player)

    def cell_code(self, out: Writer) -> Expression | None:
        south, north = (self._find(out.geometry, player) for player in (SOUTH, NORTH))
        if len(south) != 1 or len(north) != 1:
            return None
        return "HAND" if self.name == "hand" else f"{out.table(self.name, south + north)}[player]"

    def count_code(self, out: Writer) -> Expression:
        if cell := self.cell_code(out):
            return out.pieces_in(cell)
        name = f"pieces_in_{self.name.replace('-', '_')}"
        sides = [self._find(out.geometry, player) for player in out.geometry.players]
        with out.function(name, "s: Array, player: int"):
            if sides[0] == sides[-1]:
                self._return_sum(out, [str(cell) for cell in sides[0]])
            else:
                assert all(side == tuple(range(side[0], side[-1] + 1)) for side in sides)
                out.line(f"first = {self._first_code(out)}")
                self._return_sum(
                    out, [f"first + {n}" if n else "first" for n in range(len(sides[0]))]
                )
        return f"{name}({out.state}, player)"

    @contextmanager
    def each_cell(self, out: Writer) -> Iterator[Expression]:
        south, north = (self._find(out.geometry, player) for player in (SOUTH, NORTH))
        if self.varies(out.setting) or south == north or min(len(south), len(north)) < 2:
            with super().each_cell(out) as cell:
                yield cell
            return
        first = self._first_code(out)
        with out.block(f"for cell in range({first}, {first} + {len(south)})"):
            yield "cell"

    def _first_code(self, out: Writer) -> Expression:
        """Where the player's run of cells begins."""
        firsts = [self._find(out.geometry, player)[0] for player in out.geometry.players]
        return f"{out.table(f'first-of-{self.name}', firsts)}[player]"

    def _return_sum(self, out: Writer, cells: list[Expression]) -> None:
        terms = [out.pieces_in(cell) for cell in cells]
        lines = [terms[i : i + _TERMS_A_LINE] for i in range(0, len(terms), _TERMS_A_LINE)]
        for index, line in enumerate(lines):
            total = " + ".join(["total"] * bool(index) + line)
            out.line(f"return {total}" if line is lines[-1] else f"total = {total}")

    def contains_code(self, out: Writer, cell: Expression) -> Expression:
        def is_inside(spot: Spot) -> bool:
            return spot.here in self.reach(out.geometry, spot)

        return out.by_spot(f"in-{self.name}", is_inside, cell)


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

    def cells(self, turn: Turn, spot: Spot) -> Cells:
        pits = self.reach(turn.geometry, spot)
        if not turn.geometry.has_territory:
            return pits
        return tuple(pit for pit in pits if (turn.holder(pit) == spot.player) == self._is_own)

    def cell_code(self, out: Writer) -> Expression | None:
        return None if self.varies(out.setting) else super().cell_code(out)

    def count_code(self, out: Writer) -> Expression:
        return (Place if self.varies(out.setting) else Area).count_code(self, out)

    def contains_code(self, out: Writer, cell: Expression) -> Expression:
        if not self.varies(out.setting):
            return super().contains_code(out, cell)
        return f"holds_pit({out.state}, {'player' if self._is_own else '1 - player'}, {cell})"


class ClaimedPits(Place):
    can_receive = True
    reads = frozenset({Fact.CLAIMED, Fact.KEPT})

    def __init__(self, name: str, is_own: bool | None, *texts: str, **rest: Any) -> None:
        """`is_own` is None for those of both players."""
        super().__init__(name, *texts, **rest)
        self._is_own = is_own

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return tuple(range(geometry.pit_count))

    def cells(self, turn: Turn, spot: Spot) -> Cells:
        owned = {pit: turn.owner(pit) == spot.player for pit in sorted(turn.claimed)}
        return tuple(pit for pit, is_own in owned.items() if self._is_own in (None, is_own))

    def contains_code(self, out: Writer, cell: Expression) -> Expression:
        if self._is_own is None:
            return out.is_claimed(cell)
        whose = f"owner({out.state}, player, {cell}) {'==' if self._is_own else '!='} player"
        return f"({out.is_claimed(cell)} and {whose})"


class PickedPit(Place):
    """To look for it is to ask the mover."""

    is_general = False
    reads = frozenset({Fact.ANSWERS, Fact.CLOSED})

    def __init__(self, name: str, among: Place, *texts: str) -> None:
        super().__init__(name, *texts)
        self._among = among

    def reach(self, geometry: Geometry, spot: Spot) -> Cells:
        return self._among.reach(geometry, spot)

    def cells(self, turn: Turn, spot: Spot) -> Cells:
        return self.ask(turn, spot, is_idle=False)

    def ask(self, turn: Turn, spot: Spot, *, is_idle: bool) -> Cells:
        """Return the pit that the mover picks. The question is idle if nothing is to go there."""
        open_pits = set(self._among.cells(turn, spot)) - turn.closed
        useful = () if is_idle else open_pits
        return tuple(turn.pick(spot.player, open_pits, useful, 1, "to put what is taken in"))

    def contains_code(self, out: Writer, cell: Expression) -> Expression:
        return f"{cell} == {self.cell_code(out)}"

    def cell_code(self, out: Writer) -> Expression:
        return self.ask_code(out, is_idle="0")

    def ask_code(self, out: Writer, *, is_idle: Expression) -> Expression:
        with out.function("ask_for_a_pit", "s: Array, player: int, is_idle: int"):
            out.line("offered = [0] * CELLS")
            with self._among.each_cell(out) as cell:
                out.line(
                    f"offered[{cell}] = (1 - {out.flag(Fact.CLOSED, cell)}) * (1 - 2 * is_idle)"
                )
            out.line("return pick(s, player, offered, 1)")
        return f"ask_for_a_pit({out.state}, player, {is_idle})"
