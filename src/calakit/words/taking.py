"""One taking of pieces, as `take` and the keys beside it describe it, and what it does."""

from dataclasses import dataclass

from calakit.board.geometry import NORTH, SOUTH, Geometry, Spot
from calakit.board.turn import Turn
from calakit.words.facts import Stage
from calakit.words.nesting import AtCells
from calakit.words.place import Place
from calakit.words.places import BOARD, PICKED, RECEIVING

_STAY = -1  # in place of a cell


@dataclass(frozen=True)
class Taking:
    stage: Stage
    places: tuple[Place, ...]  # as they are written
    relays: bool  # the pieces go into the hand
    to: str | dict[str, str] = "self"
    into: str = "pile"
    count: int | None = None
    pick: int | None = None
    where: AtCells | None = None

    @property
    def target_place(self) -> Place | None:
        """Where the pieces go, if that is no player's pile or store."""
        return RECEIVING.get(self.into)

    @property
    def is_partial(self) -> bool:
        return bool(self.count or self.pick or self.where)

    @property
    def in_order(self) -> list[Place]:
        """`board` comes first: during a move all its cells go to the owner of `here`."""
        return sorted(set(self.places), key=lambda place: (place is not BOARD, place.name))

    def goes_with_here(self, place: Place) -> bool:
        return place is BOARD and self.stage != "end"

    def receiver(self, kind: str) -> str:
        return self.to.get(kind, "self") if isinstance(self.to, dict) else self.to

    def is_capture(self, geometry: Geometry, spot: Spot) -> bool:
        """Whether what is taken from the spot's cell counts as captured."""
        if not self.relays:
            return self.stage != "end" and not self.target_place
        sown_by = [player for player in geometry.players if spot.here in geometry.rings[player]]
        return sown_by == [1 - spot.player]

    def _cells(self, turn: Turn, spot: Spot) -> dict[int, int]:
        """Each cell that it may take from, and the cell whose owner is taken for its own."""
        taken: dict[int, int] = {}
        for place in self.in_order:
            for cell in place.cells(turn, spot):
                if not self.where or self.where.fits(turn, spot.at(cell)):
                    taken.setdefault(cell, spot.here if self.goes_with_here(place) else cell)
        return taken

    def _yields(self, turn: Turn, cell: int) -> bool:
        held = zip(turn.kinds, turn.cells[cell], strict=True)
        return any(number and self.receiver(kind) != "stay" for kind, number in held)

    def takes_something(self, turn: Turn, spot: Spot) -> bool:
        return any(self._yields(turn, cell) for cell in self._cells(turn, spot))

    def _target_cells(self, turn: Turn, spot: Spot, place: Place) -> tuple[int, ...]:
        if place is PICKED:
            return PICKED.ask(turn, spot, is_idle=not self.takes_something(turn, spot))
        return tuple(place.cells(turn, spot))

    def apply(self, turn: Turn, spot: Spot) -> None:
        taken = self._cells(turn, spot)
        if self.pick:
            loaded = [cell for cell in taken if any(turn.cells[cell])]
            useful = [cell for cell in loaded if self._yields(turn, cell)]
            picked = turn.pick(spot.player, loaded, useful, self.pick, "to take from")
            taken = {pit: taken[pit] for pit in picked}
        place = self.target_place
        into = (*self._target_cells(turn, spot, place), _STAY)[0] if place else None
        before = turn.cells.copy()
        for cell, owning_cell in taken.items():
            is_capture = self.is_capture(turn.geometry, spot.at(cell))
            for kind, held in enumerate(before[cell]):
                target = self._target(turn, spot, kind, owning_cell) if into is None else into
                if held and target != _STAY:
                    number = min(held, self.count or held)
                    turn.move(kind, number, cell, target)
                    turn.captured += number * is_capture
        if self.to == "both":
            self._share_hand(turn)

    def _banks(self, geometry: Geometry) -> tuple[int, int]:
        return geometry.stores if self.into == "store" else geometry.piles

    def _target(self, turn: Turn, spot: Spot, kind: int, owning_cell: int) -> int | None:
        geometry, player, to = turn.geometry, spot.player, self.receiver(turn.kinds[kind])
        if to in ("nobody", "stay"):
            return None if to == "nobody" else _STAY
        if self.relays or to == "both":  # the hand is empty wherever pieces can be shared
            return geometry.hand
        owner = player if owning_cell == geometry.hand else turn.owner(owning_cell)
        return self._banks(geometry)[{"self": player, "opponent": 1 - player, "owner": owner}[to]]

    def _share_hand(self, turn: Turn) -> None:
        """Half each. An odd piece goes to whoever has fewer, or else to North."""
        geometry, banks = turn.geometry, self._banks(turn.geometry)
        for kind, number in enumerate(turn.hand):
            south, north = map(turn.count, zip(geometry.stores, geometry.piles, strict=True))
            souths = (number + (south < north)) // 2
            turn.move(kind, souths, geometry.hand, banks[SOUTH])
            turn.move(kind, number - souths, geometry.hand, banks[NORTH])
