"""The words that mark pits or players, and those that ask about it.

Their value is a list of places, or a map from the names of marks to such lists. A bare list sets
the plain mark, and clears or asks about them all.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import PlainValidator, WithJsonSchema

from calakit.board.geometry import Spot
from calakit.board.state import PLAIN_MARK, Mark
from calakit.board.turn import Turn
from calakit.support.wording import clipped, listing, quoted, suggestion
from calakit.words.facts import Fact
from calakit.words.flags import Flagging, OfPits, pits_in, state_in_words
from calakit.words.places import PLACES, Place
from calakit.words.setting import Complaint, Setting
from calakit.words.take import check_has_pits, check_opponent
from calakit.words.values import BadValueError, KeyPath, described, read_each
from calakit.words.voice import Voice
from calakit.words.word import Condition
from calakit.words.writer import Expression, Writer, bits

_PLAYERS = {"self": "player", "opponent": "1 - player"}  # as a program has them


def _read_list(value: object, known: Sequence[str]) -> tuple[str, ...]:
    def read(name: object) -> str:
        if name not in known:
            hint = "only a named mark can be a player's" if name in (*_PLAYERS,) else None
            raise BadValueError(
                f"{described(name)} is not a place", hint or suggestion(str(name), known)
            )
        return str(name)

    if not isinstance(value, list):
        hint = f"write [{clipped(value)}]" if isinstance(value, str) else None
        raise BadValueError(f"expected a list of places, not {described(value)}", hint)
    return tuple(read_each(read, enumerate(value)).values())


def _read_bearers(value: object) -> tuple[str, ...] | dict[str, tuple[str, ...]]:
    if not isinstance(value, dict):
        return _read_list(value, [*PLACES])
    by_mark = read_each(lambda each: _read_list(each, [*PLACES, *_PLAYERS]), value.items())
    return {str(mark): bearers for mark, bearers in by_mark.items() if bearers} or ()


_BY_NAME = {"type": "array", "items": {"enum": [*PLACES, *_PLAYERS]}}
_SCHEMA = [
    {"type": "array", "items": {"enum": [*PLACES]}},
    {"type": "object", "additionalProperties": {"anyOf": [_BY_NAME, {"type": "null"}]}},
]


class OfMarks(OfPits):
    accepts: ClassVar[Any] = Annotated[
        Any, PlainValidator(_read_bearers), WithJsonSchema({"anyOf": _SCHEMA})
    ]

    def _groups(self) -> Iterator[tuple[str | None, list[str], list[str]]]:
        """Each mark's name, or None for a bare list, with its places and its players."""
        for mark, names in (
            self.value.items() if isinstance(self.value, dict) else [(None, self.value)]
        ):
            yield mark, [n for n in names if n in PLACES], [n for n in names if n in _PLAYERS]

    def places_named(self) -> Iterator[tuple[KeyPath, Place]]:
        if not isinstance(self.value, dict):
            return super().places_named()
        return (((mark or "",), PLACES[n]) for mark, places, _ in self._groups() for n in places)

    def meaning(self) -> Any:
        if isinstance(self.value, dict):
            return {mark: sorted(set(names)) for mark, names in self.value.items()}
        return super().meaning()

    def check(self, setting: Setting) -> Iterator[Complaint]:
        for mark, _, players in self._groups():
            if mark is not None and mark not in setting.marks[1:]:
                known = setting.marks[1:]
                hint = suggestion(mark, known) if known else f"add marks: {{{clipped(mark)}: {{}}}}"
                why = f"names {quoted(mark)}, which is not one of the game's 'marks'"
                yield Complaint("unknown-key", why, hint, ((*self.path, mark),), (("marks", mark),))
            if "opponent" in players:
                yield from check_opponent(self, setting)
        yield from check_has_pits(self, (place for _, place in self.places_named()))
        if Fact.MARKED not in setting.writes:
            why = f"can never use '{self.key}': no rule marks a pit"
            yield Complaint("never-applies", why, "add a rule with 'mark: [here]'", (self.path,))


def _piles(players: list[str], turn: Turn, spot: Spot) -> set[int]:
    return {turn.geometry.piles[spot.player ^ (name == "opponent")] for name in players}


def _slots_of(players: list[str], out: Writer) -> list[Expression]:
    return [out.flag(Fact.MARKED, f"PILES + {_PLAYERS[name]}") for name in players]


def _bits(mark: str | None, setting: Setting) -> int:
    return bits(setting.marks, setting.marks if mark is None else [mark])


class Marked(OfMarks, Condition):
    reads = frozenset({Fact.MARKED})
    is_about_cells = True

    @classmethod
    def keys(cls) -> dict[str, str]:
        return {
            "marked": "Some pit in these places has a mark; by name, `{MARK: [PLACE]}`.",
            "unmarked": "No pit in these places has a mark; by name, `{MARK: [PLACE]}`.",
        }

    def says(self, voice: Voice) -> str:
        of_some, clauses = self.key == "marked", []
        for mark, places, players in self._groups():
            state = f"marked {mark or ''}".strip()
            clauses += [state_in_words(name, voice, state, of_some=of_some) for name in places]
            for name in players:
                who, verb = ("you", "are") if name == "self" else ("your opponent", "is")
                clauses.append(f"{who} {voice.verb(verb, 'be')}{' not' * (not of_some)} {state}")
        return (" or " if of_some else " and ").join(clauses)

    def holds(self, turn: Turn, spot: Spot) -> bool:
        for mark, places, players in self._groups():
            cells = pits_in(places, turn, spot) | _piles(players, turn, spot)
            if any(each.cell in cells and mark in (None, each.name) for each in turn.marked):
                return self.key == "marked"
        return self.key == "unmarked"

    def code(self, out: Writer) -> Expression:
        terms = []
        for mark, places, players in self._groups():
            wanted = _bits(mark, out.setting)
            terms += [PLACES[name].marks_code(out, wanted) for name in places]
            terms += [f"({slot} & {wanted})" for slot in _slots_of(players, out)]
        return f"{' + '.join(terms)} {'>' if self.key == 'marked' else '=='} 0"


class Marking(OfMarks, Flagging):
    writes = frozenset({Fact.MARKED})

    def _bearers_in_words(self, voice: Voice) -> Iterator[tuple[str | None, str]]:
        for mark, places, players in self._groups():
            named = ["yourself" if name == "self" else "your opponent" for name in players]
            yield mark, listing(named + [self._pits_in_words(places, voice)] * bool(places))

    def _bearers(self, turn: Turn, spot: Spot) -> Iterator[tuple[str | None, frozenset[int]]]:
        for mark, places, players in self._groups():
            yield mark, self._pits(places, turn, spot) | _piles(players, turn, spot)

    def _write_for_each(self, out: Writer, change: str, operand: dict[str | None, int]) -> None:
        for mark, places, players in self._groups():
            if places:
                with self._each_pit(places, out) as pit:
                    out.line(f"{out.flag(Fact.MARKED, pit)} {change} {operand[mark]}")
            for slot in _slots_of(players, out):
                out.line(f"{slot} {change} {operand[mark]}")


class Unmark(Marking):
    key = "unmark"
    about = "Take the marks off the pits in these places; by name, `{MARK: [PLACE]}`."

    def says(self, voice: Voice) -> str:
        return " ".join(
            f"Clear {f'the mark {mark}' if mark else 'any marks'} from {bearers}."
            for mark, bearers in self._bearers_in_words(voice)
        )

    def apply(self, turn: Turn, spot: Spot) -> None:
        for mark, cells in self._bearers(turn, spot):
            turn.marked -= {m for m in turn.marked if m.cell in cells and mark in (None, m.name)}

    def code(self, out: Writer) -> None:
        every = _bits(None, out.setting)
        kept = {mark: every - _bits(mark, out.setting) for mark, _, _ in self._groups()}
        self._write_for_each(out, "&=", kept)


class MarkPits(Marking):
    key = "mark"
    about = "Mark the pits in these places, for other rules to ask about; or `{MARK: [PLACE]}`."

    def says(self, voice: Voice) -> str:
        return " ".join(
            f"Put the mark {mark} on {bearers}." if mark else f"Mark {bearers}."
            for mark, bearers in self._bearers_in_words(voice)
        )

    def apply(self, turn: Turn, spot: Spot) -> None:
        for mark, cells in self._bearers(turn, spot):
            turn.marked |= {Mark(cell, mark or PLAIN_MARK) for cell in cells}

    def code(self, out: Writer) -> None:
        set_by = {mark: _bits(mark or PLAIN_MARK, out.setting) for mark, _, _ in self._groups()}
        self._write_for_each(out, "|=", set_by)
