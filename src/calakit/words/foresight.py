"""The conditions that work out where a lap would end: `lap-ends` and `reached`."""

from collections.abc import Iterator, Set
from typing import Annotated, Any

from calakit.board.geometry import Geometry, Spot
from calakit.board.turn import Turn
from calakit.words import places
from calakit.words.counted import count_code
from calakit.words.counts import Count, CountField
from calakit.words.facts import Course, Fact
from calakit.words.nesting import AtCells
from calakit.words.places import BY_NEAR_PLACE, PLACES, NearName, Place
from calakit.words.setting import Complaint, Setting
from calakit.words.values import KeyPath
from calakit.words.voice import Voice
from calakit.words.word import Condition, Word
from calakit.words.writer import Expression, Writer


def _check_laps_are_plain(word: Word, setting: Setting) -> Iterator[Complaint]:
    """Only then does a lap's length alone say where it ends."""
    obstacles: list[tuple[object, str, KeyPath]] = [
        (setting.origin != "sown", "this 'sow.origin'", ("sow", "origin")),
        (setting.source != "own-pits", "this 'sow.source'", ("sow", "source")),
        ("skip" in setting.stages, "'skip' rules", ("skip",)),
        ("drop" in setting.stages, "'drop' rules", ("drop",)),
        (setting.writes & {Fact.CLOSED, Fact.TURNED}, "pits that change in a match", ("match",)),
    ]
    for is_there, what, key in obstacles:
        if is_there:
            why = f"cannot use '{word.key}' to foresee a lap in a game with {what}"
            hint = "let the lap be sown, and forbid it in a landing rule"
            yield Complaint("incompatible", why, hint, (word.path,), (key,))


class LapEnds(AtCells, Condition):
    key = "lap-ends"
    about = "Under a relay's `after`: once its lap is sown, these conditions hold where it ends."

    @property
    def reads(self) -> Set[Place | Fact]:
        return {*super().reads, places.BOARD, Fact.LIFTED_FROM, Fact.FORWARD, Fact.RESTART}

    def size(self, setting: Setting) -> int:
        return 2 * setting.geometry.hand + sum(word.size(setting) for word in self.inner)

    def check(self, setting: Setting) -> Iterator[Complaint]:
        yield from _check_laps_are_plain(self, setting)
        if self.rule.course is not Course.RELAY or self not in self.rule.after:
            why = "cannot ask 'lap-ends' here: no lap is in hand"
            hint = "put it under the 'after' of a rule with 'then: relay'"
            yield Complaint("incompatible", why, hint, (self.path,))
        if len(setting.kinds) > 1:
            why = "cannot use 'lap-ends' with several kinds of piece"
            yield Complaint("incompatible", why, "use one kind", (self.path,), (("pieces",),))

    def says(self, voice: Voice) -> str:
        return f"the lap that this rule begins would end in a {self.pit_that_fits(voice)}"

    def holds(self, turn: Turn, spot: Spot) -> bool:
        sown, pieces, ring = turn.copy(), sum(turn.hand), len(turn.geometry.rings[spot.player])
        emptied = Spot(spot.player, turn.lifted_from, turn.forward)
        at = turn.along(emptied, 1) if turn.restart is None else emptied.at(turn.restart)
        last = None
        for index in range(min(pieces, ring)):
            sown.move(0, len(range(index, pieces, ring)), turn.geometry.hand, at.here)
            if index == (pieces - 1) % ring:
                last = at
            at = turn.along(at, 1)
        return last is not None and self.fits(sown, last)

    def code(self, out: Writer) -> Expression:
        name = out.new_name("lap_ends_well")
        with out.function(name, "before: Array, player: int"):
            out.line("s = before.copy()")
            out.line("path = (player + 2 - 2 * s[FORWARD]) * CELLS")
            out.line("here = sow_at_once(s, path)")
            out.line(f"return here != NOWHERE and {self.fits_code(out, 'here')}")
        return f"{name}({out.state}, player)"


def _place_in_ring(geometry: Geometry, spot: Spot) -> int:
    """Counted in the direction of sowing. A cell off the ring gets a number that none on it has."""
    ring = geometry.rings[spot.player][:: 1 if spot.forward else -1]
    return ring.index(spot.here) if spot.here in ring else len(ring)


class Reached(Condition):
    key = "reached"
    about = "`{PLACE: COUNT}`: some pit that holds so many, if sown now, would end its lap there."
    accepts = Annotated[dict[NearName, CountField], BY_NEAR_PLACE]
    is_about_cells = True
    reads = frozenset({places.ALL_PITS})
    value: dict[str, Count]

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        return (((name,), PLACES[name]) for name in self.value)

    def meaning(self) -> Any:
        return {name: count.terms() for name, count in self.value.items()}

    def spelling(self) -> Any:
        return {name: count.to_yaml() for name, count in self.value.items()}

    def size(self, setting: Setting) -> int:
        return setting.geometry.pit_count * len(self.value)

    def check(self, setting: Setting) -> Iterator[Complaint]:
        return _check_laps_are_plain(self, setting)

    def says(self, voice: Voice) -> str:
        return " and ".join(
            f"{PLACES[name].said(voice)} {voice.verb('is', 'be')} where a pit of "
            f"{count.of(voice.pieces)}, if sown now, would end its lap"
            for name, count in self.value.items()
        )

    def holds(self, turn: Turn, spot: Spot) -> bool:
        return all(
            not self._ends_of_laps(turn, count).isdisjoint(PLACES[name].cells(turn, spot))
            for name, count in self.value.items()
        )

    def _ends_of_laps(self, turn: Turn, count: Count) -> set[int]:
        geometry, ends = turn.geometry, set()
        for pit in range(geometry.pit_count):
            if (pieces := turn.count([pit])) and count.has(pieces, turn.pieces):
                ring = geometry.rings[geometry.owners[pit]]
                ways = (1, -1) if geometry.direction_is_chosen else (1,)
                ends |= {ring[(ring.index(pit) + way * pieces) % len(ring)] for way in ways}
        return ends

    def code(self, out: Writer) -> Expression:
        return " and ".join(
            f"{self._function(out, count)}({out.state}, {PLACES[name].cell_code(out)})"
            for name, count in self.value.items()
        )

    def _function(self, out: Writer, count: Count) -> str:
        table = out.table_by_spot("place-in-ring", lambda spot: _place_in_ring(out.geometry, spot))
        is_counted = count_code(out, count, "s[pit]", "s[PIECES]")
        name = out.new_name("is_reached")
        with out.function(name, "s: Array, target: int"):
            with (
                out.block("for pit in range(STORES * (target < HAND))"),
                out.block(f"if s[pit] and {is_counted}"),
            ):
                for way in range(1 + out.geometry.direction_is_chosen):
                    out.line(f"path = (OWNER[pit] + {2 * way}) * CELLS")
                    lands = f"({table}[path + pit] + s[pit]) % RING"
                    with out.block(f"if {lands} == {table}[path + target]"):
                        out.line("return 1")
            out.line("return 0")
        return name
