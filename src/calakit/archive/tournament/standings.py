"""The table of an event or a season: who stands where, and why."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from operator import add, attrgetter
from typing import NamedTuple

from calakit.archive.tournament.ledger import NOBODY, Ledger
from calakit.archive.tournament.ratings import Rating, rate
from calakit.archive.tournament.scorecards import Meeting, Scorecard, Scoresheet
from calakit.archive.tournament.settings import SWISS, Settings
from calakit.archive.tournament.slips import drop_copies, point_out_spellings
from calakit.archive.tournament.tie_breaks import (
    DIGITS,
    DIRECT,
    by_direct_games,
    tie_break_values,
    usual_tie_breaks,
)
from calakit.records.model.outcomes import FORFEIT
from calakit.records.model.players import name_key
from calakit.support.english import natural_key

SEASON = "season"
_Values = Mapping[int, dict[str, float]]


class Row(NamedTuple):
    """One player's line of a table."""

    rank: int  # players whom no tie-break parts share one
    player: int
    name: str
    card: Scorecard
    tie_breaks: dict[str, float | None]  # `direct` is a place among the tied, or None


@dataclass
class Table:
    """The standings of an event, or of a season, whose `system` is SEASON."""

    name: str
    system: str
    settings: Settings
    tie_breaks: tuple[str, ...]
    games: int
    rounds: dict[int, str]  # the name of each
    rows: list[Row]
    unfinished: int = 0  # games of an event

    def meetings(self, row: Row) -> dict[int, list[Meeting]]:
        """Return a player's meetings in each round, as far as those were kept."""
        by_round: dict[int, list[Meeting]] = {number: [] for number in self.rounds}
        for meeting in row.card.meetings:
            by_round[meeting.round].append(meeting)
        return by_round

    def points_against(self, row: Row) -> dict[int, float]:
        """Return a player's points against each opponent, forfeits included."""
        points = defaultdict(float, row.card.scored)
        for each in row.card.unplayed:
            if each.kind == FORFEIT:
                points[each.opponent] += each.points
        return dict(points)


class EventSummary(NamedTuple):
    """What a season's table says of one of its events."""

    name: str
    system: str
    settings: Settings
    players: int
    games: int
    leaders: list[str]


class Standings(NamedTuple):
    """A table with its players' ratings, by their numbers, and the events that it adds up."""

    table: Table
    ratings: list[Rating]
    events: list[EventSummary]
    left_out: Counter[str]


def scoresheets(ledger: Ledger, rounds_kept: int) -> Iterator[Scoresheet]:
    """Check a full ledger for slips, and yield the scoresheet of each event. Call it once."""
    drop_copies(ledger)
    point_out_spellings(ledger)
    events, with_games = list(ledger.events.values()), set()
    for number, games in groupby(ledger.by_round(), attrgetter("event")):
        with_games.add(number)
        yield Scoresheet(ledger, events[number], games, rounds_kept)
    for event in events:
        if event.number not in with_games and (event.entrants or len(events) == 1):
            yield Scoresheet(ledger, event, [], rounds_kept)


def standings_of(
    ledger: Ledger,
    settings: Settings,
    columns: int,
    *,
    with_history: bool = False,
    on_event: Callable[[Table], object] | None = None,
) -> Standings:
    """Return the table of a ledger's one event, or of the season if it has several.

    `settings` are the season's. Enough is kept for a cross-table of up to `columns` columns.
    `on_event` is given each event's table, which is not kept.
    """
    cards, values = defaultdict[int, Scorecard](Scorecard), defaultdict[int, dict[str, float]](dict)
    events, table = [], None
    with_entrants = {event.number for event in ledger.events.values() if event.entrants}
    is_season = len(ledger.events_with_games() | with_entrants) > 1
    needs_opponents = len(ledger.people) <= columns or DIRECT in (settings.tie_breaks or ())
    for sheet in scoresheets(ledger, columns):
        own, own_values = sheet.event.settings, tie_break_values(sheet)
        chosen = usual_tie_breaks(sheet.system) if own.tie_breaks is None else own.tie_breaks
        win = own.points.win * sheet.games_per_round
        wanted = sheet.cards if on_event or not is_season else _with_most_points(sheet.cards)
        rows = _ranked(ledger, wanted, own_values, chosen, win, sheet.system != SWISS)
        rounds = {number: ledger.round_name(number) for number in sheet.rounds}
        table = Table(sheet.event.name, sheet.system, own, chosen, sheet.games, rounds, rows)
        table.unfinished = sheet.unfinished
        leaders = [row.name for row in rows if row.rank == 1 and row.card.points]
        events.append(
            EventSummary(table.name, table.system, own, len(sheet.cards), table.games, leaders)
        )
        if on_event:
            on_event(table)
        for player, card in sheet.cards.items() if is_season else ():
            _add_card(cards[player], card, needs_opponents)
            for name, value in own_values[player].items():
                values[player][name] = values[player].get(name, 0) + value
    if table is None or is_season:
        chosen = ("wins",) if settings.tie_breaks is None else settings.tie_breaks
        rows = _ranked(ledger, cards, values, chosen, settings.points.win, with_forfeits=False)
        table = Table("", SEASON, settings, chosen, sum(each.games for each in events), {}, rows)
    ratings = rate(ledger, table.settings.elo, with_history)
    return Standings(table, ratings, events, ledger.left_out)


def _with_most_points(cards: Mapping[int, Scorecard]) -> dict[int, Scorecard]:
    """Return the cards of those who may be first, which is all that a season tells of an event."""
    most = max(round(card.points, DIGITS) for card in cards.values())
    return {player: card for player, card in cards.items() if round(card.points, DIGITS) == most}


def _add_card(total: Scorecard, card: Scorecard, with_opponents: bool) -> None:
    total.points += card.points
    total.games = list(map(add, total.games, card.games))
    total.byes += card.byes
    total.forfeits += card.forfeits
    if not with_opponents:
        return
    total.met.update(card.met)
    total.unplayed += (each for each in card.unplayed if each.opponent != NOBODY)
    for opponent, points in card.scored.items():
        total.scored[opponent] += points


def _ranked(
    ledger: Ledger,
    cards: Mapping[int, Scorecard],
    values: _Values,
    tie_breaks: tuple[str, ...],
    win: float,
    with_forfeits: bool,
) -> list[Row]:
    """Return the rows of a table, best first. `with_forfeits` counts those as direct games."""

    def results(player: int, other: int) -> tuple[int, float]:
        card = cards[player]
        unplayed = card.unplayed if with_forfeits else ()
        forfeits = [m.points for m in unplayed if m.opponent == other and m.kind == FORFEIT]
        return card.met[other] + len(forfeits), card.scored.get(other, 0) + sum(forfeits)

    shown: dict[int, dict[str, float | None]] = {player: {} for player in cards}
    groups = _by_value(list(cards), {player: card.points for player, card in cards.items()})
    for name in tie_breaks:
        tied_groups, groups = groups, []
        for tied in tied_groups:
            if name == DIRECT:
                parts = by_direct_games(tied, results, win)
                for place, player in _places(parts):
                    shown[player][name] = place if len(parts) > 1 else None
            else:
                parts = _by_value(tied, {player: values[player][name] for player in tied})
                for player in tied:
                    shown[player][name] = values[player][name]
            groups += parts
    rows = [Row(rank, p, ledger.people[p].name, cards[p], shown[p]) for rank, p in _places(groups)]
    return sorted(rows, key=lambda row: (row.rank, natural_key(name_key(row.name))))


def _by_value(players: list[int], values: Mapping[int, float]) -> list[list[int]]:
    def key(player: int) -> float:
        return -round(values[player], DIGITS)

    return [list(group) for _, group in groupby(sorted(players, key=key), key)]


def _places(groups: list[list[int]]) -> Iterator[tuple[int, int]]:
    """Yield each player's place with their number. A group shares the place of its first."""
    place = 1
    for group in groups:
        yield from ((place, player) for player in group)
        place += len(group)
