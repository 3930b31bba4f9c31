"""The signs that follow a pit's pieces in a position, and on a drawn board."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from calakit.board.geometry import Geometry
from calakit.board.state import CLAIM_SIGN, PLAIN_MARK, Flags, Mark, State
from calakit.engine.moves import PositionError
from calakit.support import messages
from calakit.support.messages import t
from calakit.support.phrases import listing, quoted
from calakit.words.facts import PIT_FLAGS, Fact
from calakit.words.setting import Setting


class Sign(NamedTuple):
    text: str
    means: str


SIGN_OF = {
    Fact.CLAIMED: Sign(CLAIM_SIGN, messages.message("a pit claimed by the other side")),
    Fact.KEPT: Sign(CLAIM_SIGN * 2, messages.message("a pit claimed by its own side")),
    Fact.TURNED: Sign("^", messages.message("a pit owned by the other side")),
    Fact.CLOSED: Sign("#", messages.message("a closed pit")),
    Fact.MARKED: Sign("*", messages.message("a marked pit")),
}
_MARK = SIGN_OF[Fact.MARKED].text
_FIRST_SIGN = re.compile(f"[{CLAIM_SIGN}^#*]")
_FIRST_SIGN_BUT_A_CLAIM = re.compile("[#^*]")
_ANY_MARK = re.compile(r"\*([A-Z-]*)")
_MARK_BESIDE_CLAIMS = re.compile(r"\*([A-Z][A-Z-]{2,}|[A-SU-Z]*)")  # *T is a mark and a claim


def signs_in(state: State) -> dict[int, list[tuple[Fact, str]]]:
    """Return the signs of each cell: what each stands for, and its name if it is a named mark."""
    found: dict[int, list[tuple[Fact, str]]] = {}
    if state.claimed or any(state.flags):
        kept, turned, closed, marked = state.flags
        for fact, pits in zip(SIGN_OF, (state.claimed - kept, kept, turned, closed), strict=False):
            for pit in pits:
                found.setdefault(pit, []).append((fact, PLAIN_MARK))
        for cell, name in sorted(marked):
            found.setdefault(cell, []).append((Fact.MARKED, name))
    return found


def written_signs(state: State) -> dict[int, str]:
    return {
        cell: "".join(SIGN_OF[fact].text + name for fact, name in signs)
        for cell, signs in signs_in(state).items()
    }


def split_off_signs(text: str, symbols: str) -> tuple[str, str]:
    """Return a cell's pieces, and its signs."""
    first = (_FIRST_SIGN_BUT_A_CLAIM if CLAIM_SIGN in symbols else _FIRST_SIGN).search(text)
    return (text[: first.start()] or "0", text[first.start() :]) if first else (text, "")


def read_signs(setting: Setting, signs: Mapping[int, str]) -> tuple[frozenset[int], Flags]:
    """Return the claimed pits, and the flags. Raises PositionError."""
    found: dict[Fact, set[int]] = {fact: set() for fact in SIGN_OF}
    marked: set[Mark] = set()
    pattern = _MARK_BESIDE_CLAIMS if Fact.CLAIMED in setting.writes else _ANY_MARK
    for cell, written in signs.items():
        marked.update(_known_mark(setting, cell, name) for name in pattern.findall(written))
        others = pattern.sub("", written)
        for character in set(others):
            text = character * others.count(character)
            fact = next((fact for fact, sign in SIGN_OF.items() if sign.text == text), None)
            if fact is None or not setting.geometry.is_pit(cell):
                message = t(
                    "cannot read {text} after {cell}",
                    text=quoted(written),
                    cell=setting.geometry.name(cell),
                )
                hint = (
                    t("write each sign once")
                    if setting.geometry.is_pit(cell)
                    else t("it is no pit")
                )
                raise PositionError("bad-position", message, hint)
            if fact not in setting.writes:
                means = t("a claimed pit") if fact is Fact.CLAIMED else t(SIGN_OF[fact].means)
                raise PositionError(
                    "bad-position",
                    t("{text} marks {means}, and this game has none", text=text, means=means),
                )
            found[fact].add(cell)
    kept, turned, closed = (frozenset(found[fact]) for fact in PIT_FLAGS)
    return frozenset(found[Fact.CLAIMED] | kept), Flags(kept, turned, closed, frozenset(marked))


def _known_mark(setting: Setting, cell: int, written: str) -> Mark:
    name, is_pit = written.lower(), setting.geometry.is_pit(cell)
    known = sorted(setting.marks_of_pits if is_pit else setting.marks_of_players)
    if name not in known:
        likely = [each for each in known if each.startswith(name[:1])] or known
        marks, mark = listing((_MARK + each for each in likely), "or"), quoted(_MARK + name)
        hint = t("write {text}", text=marks) if known else t("delete it")
        message = t("no player of this game has the mark {mark}", mark=mark)
        if is_pit:
            message = t("no pit of this game has the mark {mark}", mark=mark)
        raise PositionError("bad-position", message, hint)
    return Mark(cell, name)


def check_closed_pits(geometry: Geometry, state: State) -> None:
    closed = state.flags.closed
    for pit in sorted(closed):
        if any(state.contents(pit)):
            message = t("{pit} is closed, and so cannot hold pieces", pit=geometry.name(pit))
            raise PositionError("bad-position", message, t("write # alone"))
    if closed and not state.is_choosing and any(closed >= set(side) for side in geometry.pits):
        message = t("a player has only closed pits")
        raise PositionError("bad-position", message, t("each side needs an open one"))
