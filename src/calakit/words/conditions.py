"""The plainest keys under `when`: where a cell lies, what a place holds, and what is sown."""

from collections.abc import Iterator, Set
from typing import Annotated, Literal

from calakit.board.geometry import Spot
from calakit.board.position import Board
from calakit.support.english import with_article
from calakit.words import places
from calakit.words.count_conditions import Counted, holding
from calakit.words.counts import UNBOUNDED, Count
from calakit.words.facts import Course, Fact
from calakit.words.phrasing import Voice
from calakit.words.places import BY_NEAR_PLACE, PLACES, NearName, Place, PlaceName
from calakit.words.setting import ROWS, Setting
from calakit.words.values import KeyPath, Name
from calakit.words.word import Condition


class Located(Condition):
    """Some cell is in a PLACE."""

    accepts = PlaceName

    @property
    def place(self) -> Place:
        return PLACES[self.value]

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        yield (), self.place

    def size(self, setting: Setting) -> int:
        return 1

    def _settled_for(self, cells: set[int], setting: Setting, spot: Spot) -> bool | None:
        inside = cells.intersection(self.place.reach(setting.geometry, spot))
        if not inside:
            return None if self.place.varies(setting) and self.place.reads == {Fact.HERE} else False
        return True if inside == cells and not self.place.varies(setting) else None


class In(Located):
    key = "in"
    about = "`here` is in this place."
    reads = frozenset({Fact.HERE})
    depends_on = (("sow", "stores"), ("sow", "path"), ROWS)
    is_about_cells = True

    def says(self, voice: Voice) -> str:
        if not voice.looks_ahead:
            voice.here = f"that {voice.store}" if "store" in self.value else "that pit"
        leads = {"moves": "you would play from", "lift": "you play from", "skip": "you come to"}
        if voice.stage in leads:
            return f"{leads[voice.stage]} {self.place.one_said(voice)}"
        last = "last " * (voice.stage == "landing")
        return f"the {last}{voice.piece} falls in {self.place.one_said(voice)}"

    def holds(self, board: Board, spot: Spot) -> bool:
        return self.place.contains(board, spot, spot.here)

    def settled(self, setting: Setting, spot: Spot) -> bool | None:
        return self._settled_for({spot.here}, setting, spot)

    def remedy(self) -> str:
        if "store" in self.value and self.rule.stage != "moves":
            return "no piece is sown there: change sow.stores, or remove the rule"
        return super().remedy()


class LiesIn(Condition):
    key = "lies-in"
    about = "`{PLACE: PLACE}`: the first, a cell near `here`, is there and is in the second."
    accepts = Annotated[dict[NearName, PlaceName], BY_NEAR_PLACE]
    reads = frozenset({Fact.HERE})
    is_about_cells = True

    def _pairs(self) -> list[tuple[Place, Place]]:
        return [(PLACES[near], PLACES[area]) for near, area in self.value.items()]

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        return (((pair[0].name,), place) for pair in self._pairs() for place in pair)

    def size(self, setting: Setting) -> int:
        return len(self.value)

    def says(self, voice: Voice) -> str:
        return " and ".join(
            f"{near.said(voice)} {voice.verb('is', 'be')} {area.one_said(voice)}"
            for near, area in self._pairs()
        )

    def holds(self, board: Board, spot: Spot) -> bool:
        return all(
            any(area.contains(board, spot, cell) for cell in near.cells(board, spot))
            for near, area in self._pairs()
        )


class From(Located):
    key = "from"
    about = "The move began in this place. An entry begins in `own-store`."
    reads = frozenset({Fact.ORIGIN})
    depends_on = (("enter",),)

    def says(self, voice: Voice) -> str:
        return f"the move began in {self.place.one_said(voice)}"

    def holds(self, board: Board, spot: Spot) -> bool:
        return self.place.contains(board, spot, board.origin)

    def settled(self, setting: Setting, spot: Spot) -> bool | None:
        origins = {spot.here} if self.rule.stage in ("moves", "lift") else set(setting.origins)
        return self._settled_for(origins, setting, spot)


class Number(Counted):
    key = "number"
    about = "`here` is a pit with this number."
    reads = frozenset({Fact.HERE})
    depends_on = (("board", "pits"),)
    is_about_cells = True

    def says(self, voice: Voice) -> str:
        return f"{places.HERE.said(voice)} is numbered {self.value}"

    def number(self, board: Board, spot: Spot) -> int:
        return board.geometry.numbers[spot.here]

    def holds(self, board: Board, spot: Spot) -> bool:
        return board.geometry.is_pit(spot.here) and super().holds(board, spot)

    def settled(self, setting: Setting, spot: Spot) -> bool | None:
        number = setting.geometry.numbers[spot.here]
        return bool(number) and (
            self.value.allows(number) or (None if self.value.majority else False)
        )


class Piece(Condition):
    key = "piece"
    about = "The piece just dropped is of this kind."
    accepts = Name
    reads = frozenset({Fact.PIECE, Fact.KINDS})

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        yield (), self.value

    def says(self, voice: Voice) -> str:
        piece = "the piece just dropped" if voice.stage == "drop" else "the last piece"
        return f"{piece} {voice.verb('is', 'be')} {with_article(self.value)}"

    def holds(self, board: Board, spot: Spot) -> bool:
        return board.piece == self.setting.kinds.index(self.value)


class PiecesIn(Counted):
    """`PLACE: COUNT`, for every place."""

    is_about_cells = True

    @classmethod
    def keys(cls) -> dict[str, str]:
        return {name: f"How many pieces are in {place.about}." for name, place in PLACES.items()}

    @property
    def reads(self) -> Set[Place | Fact]:
        return {PLACES[self.key]}

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        yield (), PLACES[self.key]

    def says(self, voice: Voice) -> str:
        place, count = PLACES[self.key], self.value
        subject, several = place.said(voice), bool(place.one_of)
        if count == Count(((0, 0),)):
            return f"{subject} {voice.verb('are' if several else 'is', 'be')} empty"
        if count == Count(((1, UNBOUNDED),)) and not several:
            return f"{subject} {voice.verb('is not', 'not be')} empty"
        just_fell = voice.stage in ("drop", "landing") and not voice.is_inside_a_word
        now = place is places.HERE and not voice.looks_ahead and just_fell
        holds = holding(place, voice, subject, "now " * now)
        if count == Count(((1, 1),)):
            return f"{holds} just {'that one' if now else 'one'} {voice.piece}"
        if count == Count(((1, UNBOUNDED),)):
            return f"{subject} {voice.verb('hold', 'hold')} at least one {voice.piece}"
        if count == Count(majority=True):
            return f"{holds} more than half of all the {voice.pieces}"
        return f"{holds} {count.of(voice.pieces)}"

    def number(self, board: Board, spot: Spot) -> int:
        return PLACES[self.key].total(board, spot)

    def span(self, setting: Setting, spot: Spot) -> tuple[int, int]:
        place, stage = PLACES[self.key], self.rule.stage
        if not place.can_hold_pieces(setting, stage, spot):
            return 0, 0
        may_be_empty = stage == "skip" or (stage == "landing" and "drop" in setting.stages)
        may_be_empty |= stage != "moves" and Course.CONTINUE in setting.courses
        return int(place is places.HERE and not may_be_empty), UNBOUNDED


class Lap(Counted):
    key = "lap"
    about = "Laps so far in this move, from 1."
    reads = frozenset({Fact.LAP})
    depends_on = (("landing",),)

    def says(self, voice: Voice) -> str:
        if voice.stage in ("skip", "drop", "landing") and self.spelling() in (1, "2+"):
            return f"this is {'not ' * (self.spelling() != 1)}the first lap of your move"
        laps = "just one lap" if self.spelling() == 1 else self.value.of("laps")
        return f"{voice.move} {voice.verb('has had', 'have')} {laps}"

    def number(self, board: Board, spot: Spot) -> int:
        return board.lap

    def span(self, setting: Setting, spot: Spot) -> tuple[int, int]:
        return int(self.rule.stage != "end"), UNBOUNDED if Course.RELAY in setting.courses else 1


class Sown(Counted):
    key = "sown"
    about = "Pieces dropped so far in this move."
    reads = frozenset({Fact.SOWN})

    def says(self, voice: Voice) -> str:
        dropped = f"just one {voice.piece}" if self.spelling() == 1 else self.value.of(voice.pieces)
        return f"{voice.move} {voice.verb('has dropped', 'drop')} {dropped}"

    def number(self, board: Board, spot: Spot) -> int:
        return board.sown

    def span(self, setting: Setting, spot: Spot) -> tuple[int, int]:
        return int(self.rule.stage in ("drop", "landing")), UNBOUNDED


class Captured(Counted):
    key = "captured"
    about = "Pieces banked, or taken from the opponent's ring, so far in this move."
    reads = frozenset({Fact.CAPTURED})

    def says(self, voice: Voice) -> str:
        special = {"0": "nothing", "1": f"just one {voice.piece}", "1+": "something"}
        captured = special.get(str(self.spelling())) or self.value.of(voice.pieces)
        return f"{voice.move} {voice.verb('has captured', 'capture')} {captured}"

    def number(self, board: Board, spot: Spot) -> int:
        return board.captured


class Way(Condition):
    key = "way"
    about = "The sowing goes this way round the board."
    accepts = Literal["counter-clockwise", "clockwise"]
    reads = frozenset({Fact.HERE})
    depends_on = (("sow", "direction"),)

    def says(self, voice: Voice) -> str:
        return f"you {'would sow' if voice.stage == 'moves' else 'are sowing'} {self.value}"

    def holds(self, board: Board, spot: Spot) -> bool:
        return spot.forward == board.geometry.is_forward(self.value)

    def settled(self, setting: Setting, spot: Spot) -> bool | None:
        return spot.forward == setting.geometry.is_forward(self.value)
