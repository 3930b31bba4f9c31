"""What a place must be able to do: find its cells, in the interpreter and in a program."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from calakit.board.geometry import Geometry, Spot
from calakit.board.turn import Turn
from calakit.words.facts import Fact, Stage
from calakit.words.setting import Setting
from calakit.words.values import KeyPath
from calakit.words.voice import Voice
from calakit.words.writer import Expression, Writer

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

    def cells(self, turn: Turn, spot: Spot) -> Cells:
        return self.reach(turn.geometry, spot)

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

    @abstractmethod
    def contains_code(self, out: Writer, cell: Expression) -> Expression: ...

    def count_code(self, out: Writer) -> Expression:
        """How many pieces it holds."""
        return self._sum_code(out, "pieces", lambda cell: out.pieces_in(cell))

    def kind_code(self, out: Writer, kind: int) -> Expression:
        """How many pieces of one kind it holds."""
        return self._sum_code(
            out, f"kind_{kind}", lambda cell: f"held({out.state}, {kind}, {cell})"
        )

    def flag_code(self, out: Writer, fact: Fact) -> Expression:
        """How many of its cells have a flag."""
        return self._sum_code(out, fact.name.lower(), lambda cell: out.flag(fact, cell))

    def marks_code(self, out: Writer, marks: int) -> Expression:
        """More than 0 if one of its pits has one of the marks whose bits are given."""

        def marks_of(cell: Expression) -> Expression:
            return f"({out.flag(Fact.MARKED, cell)} & {marks}) * ({cell} < STORES)"

        return self._sum_code(out, f"marks_{marks}", marks_of)

    def _sum_code(self, out: Writer, what: str, term: Callable[[str], str]) -> Expression:
        if cell := self.cell_code(out):
            return term(cell)
        with self._function(out, f"{what}_in") as call:
            out.line("total = 0")
            with self.each_cell(out) as cell:
                out.line(f"total += {term(cell)}")
            out.line("return total")
        return call

    def first_cell_code(self, out: Writer) -> Expression:
        """The first of its cells, or NOWHERE."""
        if cell := self.cell_code(out):
            return cell
        with self._function(out, "first_of") as call:
            with self.each_cell(out) as cell:
                out.line(f"return {cell}")
            out.line("return NOWHERE")
        return call

    @contextmanager
    def _function(self, out: Writer, stem: str) -> Iterator[Expression]:
        """Write a function of this place. Gives the call."""
        name, at_a_cell = f"{stem}_{self.name.replace('-', '_')}", Fact.HERE in self.reads
        call = f"{name}({out.state}, player{f', {out.here}' * at_a_cell})"
        with out.function(name, "s: Array, player: int" + ", here: int" * at_a_cell):
            yield call

    def cell_code(self, out: Writer) -> Expression | None:
        """Its cell, or NOWHERE; None if it can be more than one."""
        return None

    @contextmanager
    def each_cell(self, out: Writer) -> Iterator[Expression]:
        """Write code that runs for each of its cells, and perhaps for NOWHERE."""
        if cell := self.cell_code(out):
            yield cell
            return
        is_inside = self.contains_code(out, "cell")
        with out.block("for cell in range(NOWHERE)"), out.block(f"if {is_inside}"):
            yield "cell"
