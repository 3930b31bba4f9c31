"""Finding the copies of a game that can be dropped without losing anything.

A copy is dropped only if another with the same rules, start, moves and result has every tag,
comment, remark and side line that it has. So games of other players or days are all kept.
"""

import pickle
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import IO, NamedTuple, TypeVar

from calakit.archive.main_lines import identity
from calakit.archive.selection import plain_tags
from calakit.engine.moves import PASS
from calakit.records.model.dates import period_of
from calakit.records.model.players import name_key
from calakit.records.model.tokens import Close, Comment, Open, Ply
from calakit.records.model.verdict import Replayed

Item = TypeVar("Item")
_IN_THE_IDENTITY = ("Ruleset", "Position", "Result")
_SPELT_IN_MANY_WAYS = ("RulesDigest", "Score", "Final")  # and checked, so only having one counts


class Content(NamedTuple):
    """What a record holds, as hashes."""

    identity: bytes
    details: frozenset[bytes]


def content_of(game: Replayed) -> Content:
    """Return the hashes by which a game is compared with its possible copies."""
    texts = (repr(each).encode() for each in (*_tags(game), *_annotations(game)))
    details = frozenset(blake2b(text, digest_size=12).digest() for text in texts)
    return Content(identity(game), details)


def _tags(game: Replayed) -> Iterator[tuple[str, object]]:
    """Yield the tags that say something, each in one spelling."""
    for name, value in plain_tags(game).items():
        is_empty = not value.strip("?-. ") or (name, value) == ("Termination", "unrecorded")
        if is_empty or name in _IN_THE_IDENTITY:
            continue
        period = period_of(value) if name == "Date" and len(value) <= len("2026-03-14") else None
        if period and period.first == period.last:
            yield name, period.first
        else:
            yield name.lower(), None if name in _SPELT_IN_MANY_WAYS else name_key(value)


def _annotations(game: Replayed) -> Iterator[tuple[int, object]]:
    """Yield each comment, remark and whole side line, with the number of moves before it."""
    moves = depth = 0
    side_line: list[object] = []
    for token in game.transcript.tokens:
        if type(token) is Ply:
            if depth:
                side_line.append((str(token.move), token.remark))
                continue
            moves += token.move != PASS
            if token.remark:
                yield moves, token.remark
        elif type(token) is Comment:
            if depth:
                side_line.append(token.text.split())
            else:
                yield moves, token.text.split()
        elif type(token) is Open or type(token) is Close:
            depth += 1 if type(token) is Open else -1
            side_line.append(depth)
            if not depth:
                yield moves, side_line
                side_line = []


def without_copies(games: Iterable[tuple[Content, Item]], scratch: IO[bytes]) -> Iterator[Item]:
    """Yield the games that are kept, in their order. They wait in `scratch` until all are seen."""
    places: list[int] = []
    alike = defaultdict[bytes, list[int]](list)
    for content, game in games:
        places.append(scratch.tell())
        alike[content.identity].append(places[-1])
        pickle.dump((content.details, game), scratch)

    def stored(place: int) -> tuple[frozenset[bytes], Item]:
        scratch.seek(place)
        both: tuple[frozenset[bytes], Item] = pickle.load(scratch)
        return both

    dropped: set[int] = set()
    for group in alike.values():
        if len(group) > 1:
            dropped.update(_covered((place, stored(place)[0]) for place in group))
    yield from (stored(place)[1] for place in places if place not in dropped)


def _covered(copies: Iterable[tuple[int, frozenset[bytes]]]) -> Iterator[int]:
    """Yield the place of each copy whose details another has too. Of equals, the first stays."""
    firsts: dict[frozenset[bytes], int] = {}
    for place, details in copies:
        if firsts.setdefault(details, place) != place:
            yield place
    # Thousands of forfeits share one identity, so each is compared only by its rarest detail.
    having = defaultdict[bytes, list[frozenset[bytes]]](list)
    for details in sorted(firsts, key=len, reverse=True):
        rivals = min((having[each] for each in details), key=len) if details else firsts
        if any(details < other for other in rivals):
            yield firsts[details]
        else:
            for each in details:
                having[each].append(details)
