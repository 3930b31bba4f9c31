"""Sowing paths as tables: the cells a lap visits, and the lap as one addend."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle

from calakit.engine.actions import Action, compile_actions
from calakit.engine.packing import Heap, Packing
from calakit.engine.site import Site
from calakit.rules.geometry import Geometry, Spot
from calakit.rules.models import Ruleset
from calakit.rules.rule_models import LandingRule

# Laps are kept until the table is this full, so memory does not grow with the number of games.
_LAPS_KEPT = 12_000


@dataclass(frozen=True, slots=True, eq=False)
class Stop:
    """A cell, as one player sowing one way meets it."""

    cell: int
    drops: tuple[int, ...]  # by kind: what to add to move one piece from the hand to here
    passing: tuple[Action, ...]
    landing: tuple[Action, ...]
    watch: int  # a rule in `passing` can fire only if the board has one of these bits


@dataclass(slots=True, eq=False)
class Lap:
    pieces: Heap
    kinds: bytes  # in the order they are dropped
    path: tuple[Stop, ...]  # repeated as often as it takes
    lift: int  # what to add to take the pieces into the hand
    whole: int  # what to add to lift them and drop them all
    watch: int
    last: Stop


class Route:
    """The laps that can start from one place."""

    def __init__(
        self, paths: "Paths", source: int, path: tuple[Stop, ...], lone_path: tuple[Stop, ...]
    ) -> None:
        self._paths, self._path, self._lone_path = paths, path, lone_path
        packing, hand = paths.packing, paths.geometry.hand
        self._source_to_hand = (1 << packing.shifts[hand]) - (1 << packing.shifts[source])
        self._tallies = packing.lap.of(1) + (0 if source == hand else packing.origin.of(source))
        self.laps: dict[Heap | str, Lap] = {}  # by their order if it is written, else by heap

    def in_fixed_order(self, heap: Heap) -> Lap:
        if lap := self.laps.get(heap):
            return lap
        counts = enumerate(self._paths.packing.contents(heap))
        return self.add_lap(heap, b"".join([bytes([kind]) * count for kind, count in counts]))

    def add_lap(self, key: Heap | str, kinds: bytes) -> Lap:
        paths = self._paths
        path = self._path if len(kinds) > 1 else self._lone_path
        units = paths.packing.units
        pieces = dropped = watch = 0
        for kind, stop in zip(kinds, cycle(path)):
            pieces += units[kind]
            dropped += stop.drops[kind]
            watch |= stop.watch
        lift = pieces * self._source_to_hand + self._tallies
        whole = lift + dropped + paths.packing.piece.of(kind)
        lap = Lap(pieces, kinds, path, lift, whole, watch, stop)
        if paths.room:
            paths.room -= 1
            self.laps[key] = lap
        return lap


class Paths:
    """Builds each stop and route the first time it is needed."""

    def __init__(self, ruleset: Ruleset, geometry: Geometry, packing: Packing) -> None:
        self.ruleset, self.geometry, self.packing = ruleset, geometry, packing
        self.room = _LAPS_KEPT
        self._stop = cache(self._build_stop)
        self._drops = cache(self._build_drops)
        self._route = cache(self._build_route)
        self.after_relay = cache(self._after_relay)

    def from_pit(self, spot: Spot) -> Route:
        assert spot.here is not None
        return self._route(spot.here, spot, None)

    def from_store(self, player: int) -> Route:
        path = tuple(self._stop(Spot(player, pit)) for pit in self.geometry.pits[player])
        return Route(self, self.geometry.stores[player], path, path)

    def _after_relay(self, action: Action) -> Route:
        assert isinstance(action.rule, LandingRule)
        return self._route(self.geometry.hand, *self.geometry.relay(action.rule, action.site.spot))

    def _build_route(self, source: int, origin: Spot, restart: int | None) -> Route:
        if restart is None:
            cells = lone = self.geometry.onward(origin)
            if self.ruleset.sow.origin == "first":
                cells = cells[-1:] + cells[:-1]
        else:
            onward = self.geometry.onward(origin._replace(here=restart))
            cells = lone = onward[-1:] + onward[:-1]
        if self.ruleset.sow.origin == "skipped":
            # A lap starts in the pit that `restart` names even if it was lifted from there.
            skipped = origin.here if origin.here != restart else None
            cells = lone = tuple(cell for cell in cells if cell != skipped) or cells

        def stops(cells: tuple[int, ...]) -> tuple[Stop, ...]:
            return tuple(self._stop(origin._replace(here=cell)) for cell in cells)

        return Route(self, source, stops(cells), stops(lone[:1]))

    def _build_stop(self, spot: Spot) -> Stop:
        assert spot.here is not None
        site = Site(self.ruleset, self.geometry, self.packing, "drop", spot)
        passing = compile_actions(self.ruleset.drop, site)
        landing = compile_actions(self.ruleset.landing, site._replace(stage="landing"))
        # Claims do not change during a lap, so rules about claimed pits can be ruled out for a
        # whole lap at once. Any other rule must be tried at every drop.
        watch = 0
        for action in passing:
            only_if_claimed = action.rule.when.in_ == "claimed"
            watch |= self.packing.claim_bits([spot.here]) if only_if_claimed else -1
        return Stop(spot.here, self._drops(spot.here), passing, landing, watch)

    def _build_drops(self, cell: int) -> tuple[int, ...]:
        packing = self.packing
        hand_to_cell = (1 << packing.shifts[cell]) - (1 << packing.shifts[self.geometry.hand])
        return tuple(unit * hand_to_cell + packing.sown.of(1) for unit in packing.units)
