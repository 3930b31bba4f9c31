"""Elo ratings over a season."""

from dataclasses import dataclass, field
from typing import NamedTuple

from calakit.archive.tournament.ledger import Game, Ledger
from calakit.archive.tournament.settings import Elo
from calakit.board.state import DRAW, WINS
from calakit.records.model.outcomes import PLAYED

_SOUTH_SCORES = {WINS[0]: 1.0, DRAW: 0.5, WINS[1]: 0.0}
_SCALE = 400  # a lead of this many points makes the odds ten to one


class RatedGame(NamedTuple):
    """One step of a player's history."""

    event: str
    round: str
    date: str  # such as 2026-03-14 or 2026-03, or empty
    opponent: str
    score: float
    change: float
    rating: float  # with all the changes so far


@dataclass(slots=True)
class Rating:
    """A player's rating before the season and now. The history is kept only if it is asked for."""

    start: float
    now: float
    history: list[RatedGame] = field(default_factory=list)


def expected_score(own: float, theirs: float) -> float:
    """Return the share of a game that a player is expected to score."""
    return float(1 / (1 + 10 ** min((theirs - own) / _SCALE, 100)))


def rate(ledger: Ledger, elo: Elo, with_history: bool) -> list[Rating]:
    """Return each player's rating, by their number. Only games that were played count.

    `elo` is the season's. Each event has its own K.
    """
    starts = (elo.start if each.rating is None else each.rating for each in ledger.people)
    ratings, by_event = [Rating(start, start) for start in starts], elo.after_each == "event"
    events = list(ledger.events.values())
    at_start: dict[int, float] = {}  # of the event in hand, if whole events are rated
    event = None
    for game in ledger.by_date(by_event):
        if game.kind != PLAYED or (score := _SOUTH_SCORES.get(game.result)) is None:
            continue
        south, north = ratings[game.south], ratings[game.north]
        own, theirs = south.now, north.now
        if by_event:
            at_start, event = at_start if game.event == event else {}, game.event
            own = at_start.setdefault(game.south, own)
            theirs = at_start.setdefault(game.north, theirs)
        change = events[game.event].settings.elo.k * (score - expected_score(own, theirs))
        south.now += change
        north.now -= change
        if with_history:
            when = events[game.event].name, *_round_and_date(ledger, game)
            names = ledger.people[game.south].name, ledger.people[game.north].name
            south.history.append(RatedGame(*when, names[1], score, change, south.now))
            north.history.append(RatedGame(*when, names[0], 1 - score, -change, north.now))
    return ratings


def _round_and_date(ledger: Ledger, game: Game) -> tuple[str, str]:
    day = f"{game.day:08}" if game.day else ""
    date = day and f"{day[:4]}-{day[4:6]}-{day[6:]}".replace("-00", "")
    return ledger.round_name(game.round) if game.round else "", date
