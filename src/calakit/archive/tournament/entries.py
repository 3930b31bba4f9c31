"""What standings need to know of one record."""

import re
from functools import lru_cache
from typing import NamedTuple

from calakit.archive.main_lines import identity_with, moves_of
from calakit.engine.engine import Engine
from calakit.records.model.byes import bye_in, doubt_about
from calakit.records.model.dates import period_of
from calakit.records.model.notation import BCR, NUMBER, RESULTS
from calakit.records.model.outcomes import kind_of, players_of
from calakit.records.model.players import name_key
from calakit.records.model.verdict import Replayed
from calakit.support.typography import PLAIN_FORMS

UNCLEAR_DAY = 0
_NUMBERED_ROUND = re.compile(
    r"(?:(?:round|runde|ronde|rd|r|тур)\.? ?)?#?([0-9]{1,4})(?:st|nd|rd|th)?\.?"
    r"(?: ?(?:round|runde|тур)"
    r"|[ .,/:-]+(?:game |board |of )?([0-9]{1,4}(?:\.[0-9]{1,4})?)| ?([a-z]))?"
)
_DAY = re.compile(  # beside the name of a month, or its number
    r"\b[0-9]{1,2}\.? ?[^\W\d_]{3}|[^\W\d_]{3}\.? [0-9]{1,2}\b(?!:)"
    r"|(?<![0-9./-])[0-9]{1,2}[./-][0-9]{1,2}[./-]"
)
_COUNT = re.compile(rf"\s*(-?{NUMBER})\s*[-:]\s*(-?{NUMBER})\s*")
_NAMED_ROUND = re.compile(r"(.*?\D)\.([0-9]{1,4})")


class Entry(NamedTuple):
    """A valid record, without its moves."""

    line: int
    column: int
    event: str
    round: str
    date: str
    players: list[str]  # as `players_of` gives them
    kind: str  # as `kind_of` gives it
    result: str
    seeds: tuple[int, int] | None  # each side's score if known, negative where the lowest wins
    moves: int
    identity: str  # SQLite takes a text much faster than bytes
    rules: str  # the file of its ruleset, unless it has no moves and names none
    doubt: tuple[str, str] | None  # a message and a hint, if it may have been meant otherwise


def entry_of(game: Replayed) -> Entry:
    """Return the entry of a valid game."""
    tags, at, moves = game.transcript.tags, game.transcript.origin.start(), moves_of(game)
    count = _agreed_count(game) or (game.engine.score(game.final) if moves else None)
    sign, bye = game.engine.scoring.sign, None if moves else bye_in(game.transcript)
    return Entry(
        at.line,
        at.column,
        tags.get("Event", ""),
        tags.get("Round", ""),
        tags.get("Date", ""),
        players_of(game),
        kind_of(game),
        game.result,
        count and (sign * count[0], sign * count[1]),
        len(moves),
        identity_with(game, moves).hex(),
        _file_of_rules(game.engine) if moves or "Ruleset" in tags else "",
        bye and doubt_about(game.transcript, bye),
    )


def _agreed_count(game: Replayed) -> tuple[int, int] | None:
    """Return the count that the players wrote down, for a game that the moves do not finish."""
    transcript = game.transcript
    if game.final.outcome or (transcript.notation is BCR and "Seeds" not in transcript.tags):
        return None
    written = transcript.written_result()
    text = transcript.tags.get("Seeds") or (written if written not in RESULTS else None) or ""
    match = _COUNT.fullmatch(text.translate(PLAIN_FORMS))
    return (int(match[1]), int(match[2])) if match else None


@lru_cache(maxsize=64)  # pydantic is slow to find a private attribute
def _file_of_rules(engine: Engine) -> str:
    return str(engine.ruleset._path or "")


@lru_cache(maxsize=4096)
def round_and_part(tag: str) -> tuple[int | str, str]:
    """Return the round that a Round tag names, and the game or board within it.

    The round is a number, or a name such as "final", or 0 if there is none.

    >>> round_and_part("3.2")
    (3, '2')
    """
    text = name_key(tag[:100].translate(PLAIN_FORMS)).strip("?- ")
    if match := _NUMBERED_ROUND.fullmatch(text):
        return int(match[1]), match[2] or match[3] or ""
    if match := _NAMED_ROUND.fullmatch(text):
        return match[1], match[2]
    return text or 0, ""


@lru_cache(maxsize=4096)
def day_of(tag: str) -> int | None:
    """Return a Date tag's day as a number such as 20260314, or None if it names no time.

    A month is such as 20260300, and a year 20260000. 03/04/2026 has two readings, and gives
    `UNCLEAR_DAY`, as does a day that is written but cannot be read.
    """
    if not (period := period_of(tag)):
        return UNCLEAR_DAY if _DAY.search(tag) else None
    year, month, day = period.first
    if period.first != period.last:
        if (day, period.last[2]) != (1, 31):
            return UNCLEAR_DAY
        month, day = month if month == period.last[1] else 0, 0
        if not month and _DAY.search(tag):
            return UNCLEAR_DAY
    return year * 10_000 + month * 100 + day or None
