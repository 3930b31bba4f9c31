"""The word `take`. The taking*.py files hold what it does, says and compiles to."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Any

from calakit.board.geometry import Spot
from calakit.board.turn import Turn
from calakit.words import places
from calakit.words.facts import Course, Fact
from calakit.words.nesting import AtCells
from calakit.words.places import PLACES, Place, PlaceName
from calakit.words.setting import ROWS, Complaint, Setting
from calakit.words.taking import Taking
from calakit.words.taking_code import write_taking
from calakit.words.taking_prose import taking_in_words
from calakit.words.values import KeyPath
from calakit.words.voice import Voice
from calakit.words.word import Action, Effect, Word
from calakit.words.writer import Writer


def receivers_in(to: str | dict[str, str]) -> list[str]:
    return list(to.values()) if isinstance(to, dict) else [to]


class Take(Effect):
    key = "take"
    about = "Empty these places."
    accepts = tuple[PlaceName, ...]
    default = ()

    @cached_property
    def taking(self) -> Taking:
        rule, where = self.rule, self.rule.actions.get("where")
        return Taking(
            rule.stage,
            tuple(PLACES[name] for name in self.value),
            relays=rule.course is Course.RELAY and not rule.value("resow"),
            to=rule.value("to"),
            into=rule.value("into"),
            count=rule.value("count"),
            pick=rule.value("pick"),
            where=where if isinstance(where, AtCells) else None,
        )

    @property
    def reads(self) -> Set[Place | Fact]:
        return self.empties

    @property
    def empties(self) -> Set[Place]:
        return set(self.taking.places)

    @property
    def fills(self) -> Set[Place]:
        taking = self.taking
        if taking.relays or taking.target_place:
            return {taking.target_place or places.HAND}
        if taking.to in ("nobody", "stay"):
            return set()
        return {PLACES[f"{whose}-{taking.into}"] for whose in ("own", "opponent")}

    @property
    def writes(self) -> Set[Fact]:
        discards = {Fact.PIECES} if "nobody" in receivers_in(self.taking.to) else set()
        return discards if self.rule.stage == "end" else {Fact.CAPTURED, *discards}

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        return (((index,), place) for index, place in enumerate(self.taking.places))

    def meaning(self) -> Any:
        leading = self.value[:1] if self.taking.relays else ()  # a relay goes on from there
        return [*leading, *sorted(set(self.value) - set(leading))]

    def size(self, setting: Setting) -> int:
        kinds = len(setting.kinds)
        return super().size(setting) * (1 if kinds == 1 else 3 * kinds)  # each kind moves by itself

    def says(self, voice: Voice) -> str:
        restarts = self.rule.value("restart") or self.rule.value("restart-after")
        return taking_in_words(self.taking, voice, restarts=bool(restarts))

    def apply(self, turn: Turn, spot: Spot) -> None:
        self.taking.apply(turn, spot)

    def code(self, out: Writer) -> None:
        is_banked = not (self.taking.relays or self.taking.target_place)
        write_taking(
            out, self.taking, waits=is_banked and self._can_empty_what_it_fills(out.setting)
        )

    def _can_empty_what_it_fills(self, setting: Setting) -> bool:
        geometry, spots = setting.geometry, self.rule.possible_spots(setting)
        banks = {
            cell for bank in self.fills for spot in spots for cell in bank.reach(geometry, spot)
        }
        return any(
            banks.intersection(p.reach(geometry, spot)) for p in self.empties for spot in spots
        )


def check_taking(word: Action, *, suits_a_relay: bool) -> Iterator[Complaint]:
    if Take.key not in word.rule.actions:
        why = f"takes nothing, so '{word.key}' has no effect"
        yield Complaint("no-effect", why, "add 'take', such as [here]", (word.path,))
    elif word.rule.course is Course.RELAY and not (suits_a_relay or word.rule.value("resow")):
        why = f"cannot have '{word.key}': a relay takes its pieces into the hand"
        yield Complaint("incompatible", why, f"remove '{word.key}'", (word.path, ("then",)))


def check_has_pits(word: Word, places_named: Iterable[Place]) -> Iterator[Complaint]:
    for place in places.BANKS.intersection(places_named):
        why = f"cannot use '{word.key}' on '{place.name}': that has no pits"
        yield Complaint("incompatible", why, "name pits, such as own-pits", (word.path,))


def check_opponent(word: Word, setting: Setting) -> Iterator[Complaint]:
    if setting.geometry.solitaire:
        why = "needs an opponent, and one row is a solitaire"
        yield Complaint("incompatible", why, f"remove '{word.key}'", (word.path,), (ROWS,))
