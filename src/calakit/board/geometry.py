"""The cells of a board as tables: owners, numbers, neighbours, and the rings that are sown round.

Cells are numbered South's pits, North's pits, the two stores, the two piles, any stocks, the hand.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from calakit.support import phrases
from calakit.support.messages import t

SOUTH, NORTH = 0, 1
NOWHERE = -1  # in place of a cell
OFF = "off"  # in place of a pit's name, on a path that leaves the board

Value = TypeVar("Value")
ByCursor = tuple[tuple[tuple[Value, ...], ...], ...]  # by player, then `forward`, then cell


class Cursor(NamedTuple):
    """Where a rule is tried: whose it is, at which cell, and which way the sowing goes."""

    player: int
    here: int
    forward: bool = True  # in the order in which pits are numbered

    def at(self, cell: int) -> "Cursor":
        return Cursor(self.player, cell, self.forward)


def pits_per_side(rows: int, columns: int) -> int:
    return columns if rows == 1 else columns * rows // 2


class Geometry:
    def __init__(
        self,
        rows: int,
        columns: int,
        stores_at: str,
        sown_stores: str,
        direction: str | Mapping[str, str],
        has_territory: bool = False,
        path: tuple[str, ...] = (),
        regions: Mapping[str, tuple[str, ...]] = {},
        is_shared: bool = False,
        ends: bool | str = False,
        has_stocks: bool = False,
        paths: Mapping[int, tuple[str, ...]] = {},
        labels: tuple[str, ...] = (),
    ) -> None:
        """Build the tables.

        The texts are the values of `board.stores`, `sow.stores`, `sow.direction` and `sow.ends`.
        """
        self.rows, self.columns = rows, columns
        self.stores_at = "left" if stores_at == "left" else "right"
        self.stores_are_shared = stores_at == "shared"
        self.stores_are_reserves = stores_at == "reserve"
        self.stores_score = stores_at in ("right", "left")
        self.store_noun = {"shared": "end cell", "reserve": "reserve"}.get(stores_at, "store")
        self.numbered_clockwise = direction == "clockwise"
        self.direction_is_chosen = direction == "chosen"
        self.has_territory = has_territory  # a player can own pits of the other row
        self.is_shared = is_shared  # two players have one row, which is laid out as South's
        self.has_ends = bool(ends)  # the cell after a ring's last is the hand, and not its first
        self.track_spills = ends == "spill"
        self.spills = self.track_spills or any(OFF in route for route in paths.values())
        self.solitaire = rows == 1 and not is_shared
        self.players = (SOUTH,) if self.solitaire else (SOUTH, NORTH)
        self.sides = (SOUTH,) if rows == 1 else (SOUTH, NORTH)  # that have pits, and a store
        ways = direction if isinstance(direction, Mapping) else {}
        self.sows_forward = ways.get("south") != "down", ways.get("north") != "down"
        self.has_stores = stores_at != "none"

        self.per_side = per_side = pits_per_side(rows, columns)
        self.pit_count = count = per_side * len(self.sides)
        self.pits = (tuple(range(per_side)), tuple(range(per_side, count)))
        self.stores = (count, count + 1)
        self.piles = (count + 2, count + 3)
        self.stocks = (count + 4, count + 5) if has_stocks else ()
        self.hand = count + 4 + len(self.stocks)
        self.entered_from = self.stocks or self.stores

        banks = self.hand - count
        self.owners = (*(pit // per_side for pit in range(count)), *(SOUTH, NORTH) * (banks // 2))
        self.numbers = (*(pit % per_side + 1 for pit in range(count)), *(0,) * (banks + 1))
        self.labels = labels or tuple(map(str, self.numbers[:count]))  # what people call the pits
        self.rings = tuple(
            tuple(map(self.pits_by_name(player).__getitem__, path))
            or self._ring(player, sown_stores)
            for player in self.players
        )
        self.regions = {
            name: tuple(
                tuple(sorted(map(self.pits_by_name(player).__getitem__, pits)))
                for player in self.players
            )
            for name, pits in regions.items()
        }
        # For each cell, where its pieces fall if not round the ring. The hand stands for `off`.
        self.routes = tuple(self._route(cell, paths) for cell in range(self.hand + 1) if paths)
        rings = self.rings[SOUTH], self.rings[-1]
        self.successors: ByCursor[int] = tuple(
            (self._successors(ring[::-1]), self._successors(ring)) for ring in rings
        )
        self._tables: dict[object, ByCursor[Any]] = {}

        # A pit that lacks such a neighbour is not in the table.
        south_to_north = dict(zip(*self.pits, strict=False))
        self.twin = south_to_north | {north: south for south, north in south_to_north.items()}
        pit_at = {self.drawn_at(pit): pit for pit in range(count)}
        self.opposite = self._across(pit_at, 1)
        self.behind = self._across(pit_at, 2)
        self.front = self._in_column(pit_at, inner=True)
        self.back = self._in_column(pit_at, inner=False)

    def _ring(self, player: int, sown_stores: str) -> tuple[int, ...]:
        """Return the cells that `player` sows into, from their pit 1."""
        sown = {"none": (), "own": (player,), "opponent": (1 - player,), "both": (SOUTH, NORTH)}

        def store(owner: int) -> tuple[int, ...]:
            return (self.stores[owner],) if owner in sown[sown_stores] else ()

        if self.is_shared:
            return self.pits[SOUTH] + store(SOUTH)
        own = self.pits[player]
        store_ends_row = (self.stores_at == "right") != self.numbered_clockwise
        if self.rows in (2, 3):
            near, far = (player, 1 - player) if store_ends_row else (1 - player, player)
            return own + store(near) + self.pits[1 - player] + store(far)
        split = self.columns if store_ends_row else len(own)
        return own[:split] + store(player) + own[split:]

    def _route(self, cell: int, paths: Mapping[int, tuple[str, ...]]) -> tuple[int, ...]:
        if self.numbers[cell] not in paths:
            return ()
        cells = self.pits_by_name(self.owners[cell]) | {OFF: self.hand}
        return tuple(cells[name] for name in paths[self.numbers[cell]])

    def _successors(self, ring: tuple[int, ...]) -> tuple[int, ...]:
        after_the_last = self.hand if self.has_ends else ring[0]
        following = dict(zip((*ring, self.hand), (*ring[1:], *[after_the_last] * 2), strict=True))
        return tuple(following.get(cell, ring[0]) for cell in range(self.hand + 1))

    def _across(self, pit_at: dict[tuple[int, int], int], distance: int) -> dict[int, int]:
        """Return, for each pit that borders the other side, the pit so many rows across from it."""
        found = {}
        for (row, column), pit in pit_at.items():
            step = -1 if self.owners[pit] == SOUTH else 1
            facing = pit_at.get((row + step, column), pit)
            target = pit_at.get((row + step * distance, column))
            if self.owners[facing] != self.owners[pit] and target is not None:
                found[pit] = target
        return found

    def _in_column(self, pit_at: dict[tuple[int, int], int], inner: bool) -> dict[int, int]:
        """Return, for each pit, the other side's inner or outer pit in its column."""
        return {
            pit: other
            for (_, column), pit in pit_at.items()
            for other in (pit_at[row, column] for row in range(self.rows))
            if self.owners[other] != self.owners[pit] and self.is_inner(other) == inner
        }

    def following(self, cursor: Cursor) -> int:
        """Return the next cell of the ring, or its first one from a cell that is off the ring."""
        return self.successors[cursor.player][cursor.forward][cursor.here]

    def preceding(self, cursor: Cursor) -> int:
        return self.successors[cursor.player][not cursor.forward][cursor.here]

    def table(self, value_at: Callable[["Geometry", Cursor], Value]) -> ByCursor[Value]:
        """Return a function's value at every cursor. Compiled rules can look that up."""
        if value_at not in self._tables:
            self._tables[value_at] = tuple(
                tuple(
                    tuple(
                        value_at(self, Cursor(player, cell, forward))
                        for cell in range(self.hand + 1)
                    )
                    for forward in (False, True)
                )
                for player in (SOUTH, self.players[-1])
            )
        return self._tables[value_at]

    def at(self, cursor: Cursor, value_at: Callable[["Geometry", Cursor], Value]) -> Value:
        """Return `value_at(self, cursor)`, from its table."""
        return self.table(value_at)[cursor.player][cursor.forward][cursor.here]

    def away_from_the_board(self, player: int) -> Cursor:
        """Return the cursor of a rule that is tried for a player, and at no cell."""
        return Cursor(player, self.hand)

    def is_forward(self, direction: str) -> bool:
        return (direction == "clockwise") == self.numbered_clockwise

    @property
    def sows_every_pit(self) -> bool:
        """Whether a player's ring has all the pits of the board."""
        return set(self.rings[SOUTH]) >= set(range(self.pit_count))

    def is_past_the_end(self, cell: int) -> bool:
        """Return whether a cell that was reached round the ring stands for none."""
        return self.has_ends and cell == self.hand

    def is_pit(self, cell: int) -> bool:
        return cell < self.pit_count

    def is_inner(self, cell: int) -> bool:
        return self.numbers[cell] > self.columns

    def rightward_is_forward(self, pit: int) -> bool:
        """Return whether the numbers along this pit's row rise towards its owner's right."""
        return self.is_inner(pit) == self.numbered_clockwise

    def drawn_at(self, pit: int) -> tuple[int, int]:
        """Return a pit's row from the top and column from the left, as South sees the board."""
        width, inner = self.columns, self.is_inner(pit)
        along = (self.numbers[pit] - 1) % width
        column = along if self.rightward_is_forward(pit) else width - 1 - along
        if self.owners[pit] == SOUTH:
            return self.rows - 1 - inner, column
        return int(inner), width - 1 - column

    def store_is_drawn_right(self, player: int) -> bool:
        if self.is_shared:  # the end cell lies after the last pit
            return not self.numbered_clockwise
        return (self.stores_at == "right") == (player == SOUTH)

    def store_label(self, player: int) -> str:
        if self.is_shared:
            return "end"
        return ("RL" if self.stores_are_shared else "SN")[player]

    def other_side(self, cell: int) -> int:
        """Return the cell that takes this one's place when the two sides are exchanged."""
        for pair in (self.piles, self.stocks, () if self.is_shared else self.stores):
            if cell in pair:
                return pair[1 - self.owners[cell]]
        return self.twin.get(cell, cell)

    @cached_property
    def pits_as_counted(self) -> tuple[tuple[int, ...], ...]:
        """All the pits as each player counts them, which is with their own first."""
        south, north = self.pits
        return south + north, north + south

    def pit_name(self, pit: int, player: int) -> str:
        """Return a pit's name in that player's moves: `3`, or `o3` on the other side."""
        is_across = self.owners[pit] != player and not self.is_shared
        return f"o{self.numbers[pit]}" if is_across else str(self.numbers[pit])

    def pits_by_name(self, player: int) -> dict[str, int]:
        """Return the pits by their names in a player's moves, with the player's own first."""
        return {self.pit_name(pit, player): pit for pit in self.pits_as_counted[player]}

    def name(self, cell: int) -> str:
        if cell == self.hand:
            return t("the hand")
        player = phrases.side(self.owners[cell])
        if cell in self.stocks:
            return t("{player}'s stock", player=player)
        if cell in self.piles:
            return t("{player}'s pile", player=player)
        if self.is_pit(cell) and self.is_shared:
            return t("pit {number}", number=self.labels[cell])
        if self.is_pit(cell):
            return t("{player}'s pit {number}", player=player, number=self.labels[cell])
        if self.is_shared:
            return t("the end cell")
        if self.stores_are_shared:
            return t("the right end cell") if cell == self.stores[SOUTH] else t("the left end cell")
        if self.stores_are_reserves:
            return t("{player}'s reserve", player=player)
        return t("{player}'s store", player=player)
