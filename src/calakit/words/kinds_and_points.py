"""The conditions that count pieces of one kind, or points."""

from collections.abc import Iterator, Set
from typing import Annotated, Any

from pydantic import BeforeValidator

from calakit.board.geometry import Cursor
from calakit.board.position import Board
from calakit.support.english import listing, plural, quoted, suggestion
from calakit.words import places
from calakit.words.count_conditions import Counted, holding
from calakit.words.counts import UNBOUNDED, Count, CountField, PointsField
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.places import PLACES, Place, PlaceName
from calakit.words.setting import Complaint, Setting
from calakit.words.take import check_opponent
from calakit.words.values import BadValueError, KeyPath, Name
from calakit.words.word import Condition

_SHAPE = "name a place, then a kind and its count: holds: {own-pile: {banana: 3+}}"


def _check_shape(value: object) -> object:
    if not isinstance(value, dict) or not value:
        raise BadValueError("'holds' takes a map of places", _SHAPE)
    for place, counts in value.items():
        error = None
        if place not in PLACES:
            hint = suggestion(place, PLACES) if isinstance(counts, dict) else _SHAPE
            error = BadValueError(f"{quoted(place)} is not a place", hint, "unknown-key")
        elif not isinstance(counts, dict) or not counts:
            error = BadValueError(f"'holds' must say which kind to count in '{place}'", _SHAPE)
        if error:
            error.lies_under(place)
            raise error
    return value


class Holds(Condition):
    key = "holds"
    about = "How many pieces of a kind are in a place: `{PLACE: {KIND: COUNT}}`."
    accepts = Annotated[dict[PlaceName, dict[Name, CountField]], BeforeValidator(_check_shape)]
    is_about_cells = True
    value: dict[str, dict[str, Count]]

    def _tests(self) -> list[tuple[Place, str, Count]]:
        return [
            (PLACES[name], kind, count)
            for name, counts in self.value.items()
            for kind, count in counts.items()
        ]

    @property
    def reads(self) -> Set[Place | Fact]:
        wholes = {places.BOARD, *places.BANKS} if self._asks_for_a_majority else set()
        return {Fact.KINDS, *(PLACES[name] for name in self.value), *wholes}

    @property
    def _asks_for_a_majority(self) -> bool:
        return any(count.majority for _, _, count in self._tests())

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        return (((name,), PLACES[name]) for name in self.value)

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        return (((place.name, kind), kind) for place, kind, _ in self._tests())

    def meaning(self) -> Any:
        return {name: {k: n.terms() for k, n in each.items()} for name, each in self.value.items()}

    def spelling(self) -> Any:
        return {p: {k: n.to_yaml() for k, n in each.items()} for p, each in self.value.items()}

    def size(self, setting: Setting) -> int:
        return super().size(setting) * max(map(len, self.value.values()))

    def says(self, phrasing: Phrasing) -> str:
        return ", and ".join(
            f"{holding(PLACES[name], phrasing, PLACES[name].said(phrasing))} "
            + listing(_so_many(count, kind) for kind, count in counts.items())
            for name, counts in self.value.items()
        )

    def holds(self, board: Board, cursor: Cursor) -> bool:
        for place, name, count in self._tests():
            kind = self.setting.kinds.index(name)
            number = sum(board.held(kind, cell) for cell in place.cells(board, cursor))
            everywhere = range(board.shape.size if count.majority else 0)
            if not count.has(number, sum(board.held(kind, cell) for cell in everywhere)):
                return False
        return True

    def settled(self, setting: Setting, cursor: Cursor) -> bool | None:
        for place, _, count in self._tests():
            if not place.can_hold_pieces(setting, self.rule.stage, cursor) and not count.allows(0):
                return False
        return None

    def follows_from(self, other: Condition) -> bool:
        known = other.value
        return all(
            kind in known.get(place.name, ()) and count.covers(known[place.name][kind])
            for place, kind, count in self._tests()
        )


def _so_many(count: Count, kind: str) -> str:
    special = {
        Count(((0, 0),)): f"no {plural(kind)}",
        Count(((1, 1),)): f"exactly one {kind}",
        Count(((1, UNBOUNDED),)): f"at least one {kind}",
        Count(majority=True): f"more than half of all the {plural(kind)}",
    }
    return special.get(count) or count.of(plural(kind))


class Points(Counted):
    accepts = PointsField
    reads = frozenset({Fact.POINTS, Fact.KINDS})

    @classmethod
    def keys(cls) -> dict[str, str]:
        return {
            "own-score": "The player's points as they stand, bonuses included.",
            "opponent-score": "The opponent's points as they stand, bonuses included.",
        }

    @property
    def _is_own(self) -> bool:
        return self.key == "own-score"

    def check(self, setting: Setting) -> Iterator[Complaint]:
        return iter(()) if self._is_own else check_opponent(self, setting)

    def size(self, setting: Setting) -> int:
        return super().size(setting) + 4 * len(setting.kinds) * (1 + len(setting.scoring.bonuses))

    def says(self, phrasing: Phrasing) -> str:
        whose = "your" if self._is_own else "your opponent's"
        score = "below zero" if self.spelling() == "-1-" else str(self.value)
        return f"{whose} score {phrasing.verb('is', 'be')} {score.replace('fewer', 'less')}"

    def number(self, board: Board, cursor: Cursor) -> int:
        return self.setting.scoring.points(
            board, cursor.player if self._is_own else 1 - cursor.player
        )

    def span(self, setting: Setting, cursor: Cursor) -> tuple[int, int]:
        scoring = setting.scoring
        values = [*scoring.values[0], *scoring.values[1]]
        values += [bonus.value for bonus in scoring.bonuses.values()]
        return -UNBOUNDED * (min(values) < 0), UNBOUNDED * (max(values) > 0)
