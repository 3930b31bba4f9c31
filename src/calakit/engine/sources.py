"""Where a move can begin: a pit in one direction, or the store for an entry of one size.

The moves from one source differ only in the order of their pieces. The loader makes sure that
the order never decides whether a move is legal, so legality is a matter of sources.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from calakit.engine.moves import AmbiguousMoveError, IllegalMoveError, Move, UnreadableMoveError
from calakit.engine.orders import count_orders, each_order, fixed_order, random_order
from calakit.engine.packing import LANE, Board, Heap
from calakit.engine.paths import Lap, Paths, Route
from calakit.engine.site import Test
from calakit.rules.geometry import NORTH, Spot
from calakit.rules.setup import Contents
from calakit.support.wording import clipped, counted, listing


@dataclass(frozen=True, slots=True)
class Restriction:
    """A `moves` rule, compiled for one source."""

    name: str
    before: Test
    after: Test | None


class Source(ABC):
    def __init__(self, name: str, spot: Spot, paths: Paths) -> None:
        assert spot.here is not None
        self.name, self.spot, self.cell = name, spot, spot.here
        self.restrictions: tuple[Restriction, ...] = ()
        self._paths, self._packing = paths, paths.packing
        self.mask, self.shift = paths.packing.fields[self.cell]
        self._title = paths.geometry.name(self.cell)
        self._kind_of = {symbol: kind for kind, symbol in enumerate(paths.packing.symbols)}
        self._plain_move = Move(name)
        self._route: Route | None = None  # built when first sown
        self.laps: dict[Heap | str, Lap] = {}  # the route's, to spare a move the look-up
        # A move starts without the last one's tallies, and North's first move closes the swap.
        self.carried = paths.packing.standing & ~(paths.packing.swap_open * (spot.player == NORTH))

    @abstractmethod
    def first_lap(self, board: Board, order: str) -> Lap:
        """Raises a MoveError if the source cannot be sown in that order."""

    @abstractmethod
    def is_stocked(self, board: Board) -> bool: ...

    @abstractmethod
    def _choice(self, board: Board) -> tuple[Contents, int] | None:
        """The pieces to choose from and how many to drop; None if no order is written."""

    def count(self, board: Board) -> int:
        choice = self._choice(board)
        return count_orders(*choice) if choice else 1

    def moves(self, board: Board) -> Iterable[Move]:
        if choice := self._choice(board):
            return (Move(self.name, order) for order in each_order(*choice, self._packing.symbols))
        return (self._plain_move,)

    def sample(self, board: Board, random: Random) -> Move:
        if choice := self._choice(board):
            return Move(self.name, random_order(*choice, self._packing.symbols, random))
        return self._plain_move

    def any_move(self, board: Board) -> Move:
        return next(iter(self.moves(board)))

    def _kinds(self, order: str) -> bytes:
        try:
            return bytes(map(self._kind_of.__getitem__, order))
        except KeyError as error:
            pieces = self._paths.ruleset.pieces.items()
            hint = "the pieces are " + listing(f"{p.symbol} ({kind})" for kind, p in pieces)
            message = f"{error.args[0]} is not a piece of this game"
            raise UnreadableMoveError("unknown-symbol", message, hint) from None

    def _holds(self, heap: Heap) -> str:
        pieces = self._packing.spell(heap)
        return f"{self._title} holds {pieces}" if heap else f"{self._title} is empty"


class Pit(Source):
    def first_lap(self, board: Board, order: str) -> Lap:
        held = (board & self.mask) >> self.shift
        lap = self.laps.get(order)
        if lap is None or lap.pieces != held:
            return self._new_lap(held, order)
        return lap

    def _new_lap(self, held: Heap, order: str) -> Lap:
        kinds = self._kinds(order)
        if not held:
            raise IllegalMoveError("empty-pit", self._holds(held))
        pieces = self._packing.contents(held)
        chosen = self._order_is_chosen(pieces)
        route = self._route = self._route or self._paths.from_pit(self.spot)
        self.laps = route.laps
        if not order and not chosen:
            return route.in_fixed_order(held)
        if not order:
            message = f"{self._holds(held)}, so the move must give their order"
            example = Move(self.name, fixed_order(pieces, self._packing.symbols))
            hint = f"write it like {clipped(str(example))}; {self._open_orders(pieces)}"
            raise AmbiguousMoveError("order-needed", message, hint)
        fixed = fixed_order(pieces, self._packing.symbols)
        if sorted(order) == sorted(fixed) if chosen else order == fixed:
            return route.add_lap(order, kinds)
        message = f"{self._holds(held)}, but this move sows {clipped(order)}"
        hint = f"there is no choice of order here: write {self.name}"
        raise IllegalMoveError(
            "wrong-order", message, self._open_orders(pieces) if chosen else hint
        )

    def _order_is_chosen(self, pieces: Contents) -> bool:
        return self._paths.ruleset.sow.order == "chosen" and pieces.count(0) < len(pieces) - 1

    def _open_orders(self, pieces: Contents) -> str:
        symbols = self._packing.symbols
        if count_orders(pieces, sum(pieces)) > 6:
            return f"any order of {clipped(fixed_order(pieces, symbols))} is open here"
        return f"the orders open here are {listing(each_order(pieces, sum(pieces), symbols))}"

    def is_stocked(self, board: Board) -> bool:
        return board >> self.shift & LANE > 0

    def _choice(self, board: Board) -> tuple[Contents, int] | None:
        if not self._packing.mixed:
            return None
        pieces = self._packing.contents_at(board, self.cell)
        return (pieces, sum(pieces)) if self._order_is_chosen(pieces) else None


class Entry(Source):
    def __init__(self, size: int, player: int, paths: Paths) -> None:
        super().__init__(f"+{size}", Spot(player, paths.geometry.stores[player]), paths)
        self.size = size

    def first_lap(self, board: Board, order: str) -> Lap:
        held = (board & self.mask) >> self.shift
        route = self._route = self._route or self._paths.from_store(self.spot.player)
        lap = route.laps.get(order) or route.add_lap(order, self._kinds(order))
        if self._packing.contains(held, lap.pieces):
            return lap
        message = f"{self._holds(held)}, but this move enters {order}"
        stock, needs = self._packing.contents(held), self._packing.contents(lap.pieces)
        kinds = zip(self._paths.ruleset.pieces, stock, needs, strict=True)
        short = listing(counted(need - has, kind) for kind, has, need in kinds if need > has)
        raise IllegalMoveError("not-in-store", message, f"the store is short of {short}")

    def is_stocked(self, board: Board) -> bool:
        return board >> self.shift & LANE >= self.size

    def _choice(self, board: Board) -> tuple[Contents, int]:
        return self._packing.contents_at(board, self.cell), self.size


def build_sources(player: int, paths: Paths) -> list[Source]:
    geometry, ruleset = paths.geometry, paths.ruleset
    sources: list[Source] = []
    for pit in geometry.pits[player]:
        rightward = geometry.rightward_is_forward(pit)
        ways = {"<": not rightward, ">": rightward}
        for mark, forward in (ways if ruleset.sow.direction == "chosen" else {"": True}).items():
            sources.append(Pit(f"{geometry.number(pit)}{mark}", Spot(player, pit, forward), paths))
    if ruleset.enter:
        sources += [Entry(size + 1, player, paths) for size in range(ruleset.enter.max)]
    return sources
