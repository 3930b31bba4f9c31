"""The cells of a board, the rings that are sown round, and what each PLACE means.

Cells are numbered South's pits, North's pits, the two stores, the two piles, the hand.
"""

from typing import NamedTuple

from calakit.rules.models import Board, Sow
from calakit.rules.rule_models import LandingRule
from calakit.support.wording import PLAYERS

SOUTH, NORTH = 0, 1
NEAR_HERE = ("here", "next", "beyond", "opposite", "behind", "twin")


class Spot(NamedTuple):
    """Where a rule is tried: whose it is, at which cell, and which way the sowing goes."""

    player: int
    here: int | None = None
    forward: bool = True  # in the order in which pits are numbered


def pits_per_side(board: Board) -> int:
    return board.pits * 2 if board.rows == 4 else board.pits


class Geometry:
    def __init__(self, board: Board, sow: Sow) -> None:
        self.board, self.sow = board, sow
        self.solitaire = board.rows == 1
        self.players = (SOUTH,) if self.solitaire else (SOUTH, NORTH)
        self.has_stores = board.stores != "none"
        self.numbered_clockwise = sow.direction == "clockwise"
        self.per_side = per_side = pits_per_side(board)
        self.pit_count = count = per_side * len(self.players)
        self.pits = (tuple(range(per_side)), tuple(range(per_side, count)))
        self.stores = (count, count + 1)
        self.piles = (count + 2, count + 3)
        self.hand = count + 4
        self.numbers = [self.number(cell) for cell in range(self.hand)]
        self._rings = [self._build_ring(player) for player in self.players]

    def _build_ring(self, player: int) -> tuple[int, ...]:
        sown = {"none": (), "own": (player,), "opponent": (1 - player,), "both": (SOUTH, NORTH)}

        def store(owner: int) -> tuple[int, ...]:
            return (self.stores[owner],) if owner in sown[self.sow.stores] else ()

        own = self.pits[player]
        store_ends_row = (self.board.stores == "right") != self.numbered_clockwise
        if self.board.rows == 2:
            near, far = (player, 1 - player) if store_ends_row else (1 - player, player)
            return own + store(near) + self.pits[1 - player] + store(far)
        split = self.board.pits if store_ends_row else len(own)
        return own[:split] + store(player) + own[split:]

    def ring(self, player: int, forward: bool = True) -> tuple[int, ...]:
        """The cells that `player` sows into, in order."""
        return self._rings[player] if forward else self._rings[player][::-1]

    def onward(self, spot: Spot) -> tuple[int, ...]:
        """Once round the ring, from the cell after `here`. From a store off it: from pit 1."""
        ring = self.ring(spot.player, spot.forward)
        after = ring.index(spot.here) + 1 if spot.here in ring else 0
        return ring[after:] + ring[:after]

    def is_forward(self, direction: str) -> bool:
        return (direction == "clockwise") == self.numbered_clockwise

    def is_pit(self, cell: int) -> bool:
        return cell < self.pit_count

    def owner(self, cell: int) -> int:
        return cell // self.per_side if self.is_pit(cell) else (cell - self.pit_count) % 2

    def number(self, cell: int) -> int:
        """A pit's number on its own side; 0 for any other cell."""
        return cell % self.per_side + 1 if self.is_pit(cell) else 0

    def is_inner(self, cell: int) -> bool:
        return self.number(cell) > self.board.pits

    def rightward_is_forward(self, pit: int) -> bool:
        """Whether the numbers along this pit's row rise towards its owner's right."""
        return self.is_inner(pit) == self.numbered_clockwise

    def drawn_at(self, pit: int) -> tuple[int, int]:
        """A pit's row from the top and column from the left, as South sees the board."""
        width, inner = self.board.pits, self.is_inner(pit)
        along = (self.number(pit) - 1) % width
        column = along if self.rightward_is_forward(pit) else width - 1 - along
        if self.owner(pit) == SOUTH:
            return self.board.rows - 1 - inner, column
        return int(inner), width - 1 - column

    def store_is_drawn_right(self, player: int) -> bool:
        return (self.board.stores == "right") == (player == SOUTH)

    def name(self, cell: int) -> str:
        if cell == self.hand:
            return "the hand"
        what = "store" if cell in self.stores else "pile"
        what = f"pit {self.number(cell)}" if self.is_pit(cell) else what
        return f"{PLAYERS[self.owner(cell)]}'s {what}"

    def cells(self, place: str, spot: Spot) -> tuple[int, ...]:
        """The cells of a place. For `claimed` these are all the pits that could be."""
        if place in NEAR_HERE:
            return () if spot.here is None else self._near(place, spot.here, spot)
        whose, _, what = place.partition("-")
        if what:
            return self._side(what, spot.player if whose == "own" else 1 - spot.player)
        pits = self.pits[SOUTH] + self.pits[NORTH]
        stores = self._side("store", SOUTH) + self._side("store", NORTH)
        whole = {"hand": (self.hand,), "board": (*pits, self.hand), "stores": stores}
        return whole.get(place, pits)

    def _side(self, what: str, player: int) -> tuple[int, ...]:
        if player not in self.players:
            return ()
        if what == "store":
            return (self.stores[player],) if self.has_stores else ()
        if what == "pile":
            return (self.piles[player],)
        return self.pits[player][self.board.pits if what == "inner" else 0 :]

    def _near(self, place: str, here: int, spot: Spot) -> tuple[int, ...]:
        if place == "here":
            return (here,)
        if place in ("next", "beyond"):
            onward = self.onward(spot)
            return (onward[(place == "beyond") % len(onward)],)
        if self.solitaire or not self.is_pit(here):
            return ()
        across, number, width = self.pits[1 - self.owner(here)], self.number(here), self.board.pits
        if place == "twin":
            return (across[number - 1],)
        if self.board.rows == 2:
            return (across[width - number],) if place == "opposite" else ()
        if not self.is_inner(here):
            return ()
        return (across[3 * width - number if place == "opposite" else number - width - 1],)

    def relay(self, rule: LandingRule, spot: Spot) -> tuple[Spot, int | None]:
        """Where a relay's lap is lifted from, and the cell it must start in, if any."""
        forward = self.is_forward(rule.direction) if rule.direction else spot.forward
        named = self.cells(rule.take[0], spot)
        origin = Spot(spot.player, named[0] if len(named) == 1 else spot.here, forward)
        if rule.restart is None:
            return origin, None
        ring = self.ring(spot.player)
        inside = [cell for cell in ring if cell in self.cells(rule.restart, spot)]
        return origin, (inside[0 if forward else -1] if inside else None)
