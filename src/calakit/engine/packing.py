"""How a whole board is held in one integer.

From the lowest bit up: half the number of pieces in play, a bit for each claimed pit, a bit for
an open swap, one heap for each cell, and the tallies of the last move. A heap is a lane for its
total and, with several kinds, a lane for each kind. Heaps add and subtract as plain integers, so
a whole lap is one addition.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

from calakit.rules.geometry import Geometry
from calakit.rules.setup import Contents
from calakit.support import limits

Board = int
Heap = int

# No lane can overflow, and its top bit stays spare for `contains` to borrow from.
LANE_BITS = limits.PIECES.bit_length() + 1
LANE = (1 << LANE_BITS) - 1
_TALLY_BITS = (2 * limits.LAPS * limits.PIECES).bit_length()


class Tally:
    """A number kept about the move in progress. With no bits, it always reads 0."""

    def __init__(self, shift: int, bits: int) -> None:
        self.shift, self.mask = shift, (1 << bits) - 1

    def read(self, board: Board) -> int:
        return board >> self.shift & self.mask

    def write(self, board: Board, value: int) -> Board:
        return board & ~(self.mask << self.shift) | self.of(value)

    def of(self, amount: int) -> int:
        """What to add to a board to raise the tally by `amount`."""
        return (amount & self.mask) << self.shift


class Packing:
    def __init__(self, geometry: Geometry, symbols: str, asked: Collection[str]) -> None:
        """`asked` are the keys that the rules use in conditions: no other tally is kept."""
        self.symbols = symbols
        self.mixed = len(symbols) > 1
        lanes = 1 + len(symbols) * self.mixed
        self.heap_mask = (1 << lanes * LANE_BITS) - 1
        self._kind_shifts = [LANE_BITS * (kind + self.mixed) for kind in range(len(symbols))]
        self.units = [1 << shift | 1 for shift in self._kind_shifts]  # a heap of one such piece
        self._spare_bits = sum(1 << (lane + 1) * LANE_BITS - 1 for lane in range(lanes))

        self._pits = geometry.pit_count
        self.claims = self.claim_bits(range(self._pits))
        self.swap_open = 1 << LANE_BITS + self._pits
        first = (self._pits // LANE_BITS + 2) * LANE_BITS  # on a lane's edge, as `total` needs
        *self.shifts, top = (first + cell * lanes * LANE_BITS for cell in range(geometry.hand + 2))
        self.heap_masks = [self.heap_mask << shift for shift in self.shifts]
        self.fields = list(zip(self.heap_masks, self.shifts, strict=True))
        self.standing = (1 << top) - 1  # everything but the tallies

        def tally(bits: int) -> Tally:
            nonlocal top
            top += bits
            return Tally(top - bits, bits)

        self.passed = tally(1)
        self.origin, self.piece = tally(8 * ("from" in asked)), tally(5 * ("piece" in asked))
        self.lap = tally(LANE_BITS * ("lap" in asked))
        self.sown = tally(_TALLY_BITS * ("sown" in asked))
        self.captured = tally(_TALLY_BITS)
        self.repeats = tally(32)
        self.totals_mask = cache(self._totals_mask)
        self.spell = lru_cache(maxsize=4096)(self._spell)

    def pack(self, cells: dict[int, Contents], claimed: Iterable[int] = ()) -> Board:
        board = sum(self.heap(contents) << self.shifts[cell] for cell, contents in cells.items())
        return board + self.claim_bits(claimed) + sum(map(sum, cells.values())) // 2

    def heap(self, contents: Sequence[int]) -> Heap:
        return sum(count * unit for count, unit in zip(contents, self.units, strict=True))

    def heap_at(self, board: Board, cell: int) -> Heap:
        return board >> self.shifts[cell] & self.heap_mask

    def contents(self, heap: Heap) -> Contents:
        return tuple([heap >> shift & LANE for shift in self._kind_shifts])

    def contents_at(self, board: Board, cell: int) -> Contents:
        return self.contents(self.heap_at(board, cell))

    def contains(self, heap: Heap, part: Heap) -> bool:
        return (heap | self._spare_bits) - part & self._spare_bits == self._spare_bits

    def _totals_mask(self, cells: tuple[int, ...]) -> int:
        return sum(LANE << self.shifts[cell] for cell in cells)

    def heaps_mask(self, cells: Iterable[int]) -> int:
        return sum(self.heap_masks[cell] for cell in set(cells))

    def total(self, board: Board, cells: tuple[int, ...]) -> int:
        # Modulo a full lane, a number is the sum of its lanes, as with digits modulo nine.
        return (board & self.totals_mask(cells)) % LANE

    def pooled(self, cells: Board) -> Heap:
        """One heap of all the pieces on a board that is masked down to some of its cells."""
        return (cells >> self.shifts[0]) % self.heap_mask

    def claim_bits(self, cells: Iterable[int]) -> int:
        return sum(1 << LANE_BITS + cell for cell in set(cells) if cell < self._pits)

    def claimed(self, board: Board) -> tuple[int, ...]:
        bits = board >> LANE_BITS & (1 << self._pits) - 1
        return tuple(pit for pit in range(bits.bit_length()) if bits >> pit & 1)

    def _spell(self, heap: Heap) -> str:
        """A cell as positions write it: `4`, or `2BG` where there are several kinds."""
        if not self.mixed:
            return str(heap)
        parts = zip(self.contents(heap), self.symbols, strict=True)
        return "".join(f"{n}{symbol}" if n > 1 else symbol * n for n, symbol in parts) or "0"
