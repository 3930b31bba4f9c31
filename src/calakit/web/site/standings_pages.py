"""A site's standings: the table of its season, and the table and cross-table of each event."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlencode

from calakit.archive.statistics import Statistics
from calakit.archive.tournament.entries import Entry
from calakit.archive.tournament.ledger import NOBODY, Ledger
from calakit.archive.tournament.ratings import Rating
from calakit.archive.tournament.scorecards import PENDING, Meeting
from calakit.archive.tournament.settings import SWISS, Settings
from calakit.archive.tournament.settings_finder import SettingsFinder
from calakit.archive.tournament.standings import SEASON, Row, Standings, Table, standings_of
from calakit.records.model.byes import ABSENT
from calakit.records.model.outcomes import FORFEIT
from calakit.records.model.players import name_key
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, Location
from calakit.support.messages import t
from calakit.support.phrases import side
from calakit.views.reports.standings_report import cross_table_width
from calakit.web.site import addresses
from calakit.web.site.site_templates import OUTCOMES, File, paged, points, short

_PLAYERS_ON_A_PAGE = 500
_Pages = dict[tuple[int, int], list[tuple[int, str]]]  # two players' rounds, with each game's page


class Result(NamedTuple):
    """What a cell of a cross-table says of one game, match or bye."""

    points: str
    outcome: str = ""  # one of OUTCOMES
    note: str = ""
    title: str = ""
    link: str = ""


class Placing(NamedTuple):
    """A player's line in one event's table."""

    table: Table
    row: Row


class Season:
    """The results of a site's games. Copies, ratings and placings are known after `pages`."""

    def __init__(self, finder: SettingsFinder, settings: Settings) -> None:
        self._finder, self._settings = finder, settings
        self._entries: list[tuple[str, Entry]] = []
        self._pages: dict[Location, str | None] = {}
        self.warnings: list[Diagnostic] = []
        self.copies: set[Location] = set()  # the records that the standings do not count again
        self.aliases: dict[str, str] = {}  # those that a record uses
        self.ratings: dict[str, Rating] = {}  # by `name_key`
        self.placings = defaultdict[str, list[Placing]](list)  # likewise
        self.is_one_event = True

    def proper_names(self, file: str, names: list[str]) -> list[str]:
        """Return the names in a record, with each alias replaced. Raises LocatedError."""
        aliases = self._finder.of(os.path.dirname(file)).aliases  # noqa: PTH120
        found = {name: aliases[name_key(name)] for name in names if name_key(name) in aliases}
        self.aliases |= found
        return [found.get(name, name) for name in names]

    def add(self, at: Location, entry: Entry, page: str | None) -> None:
        self._entries.append((at.file, entry))
        self._pages[at] = page

    def address(self, table: Table) -> str:
        """Return the address of an event's page."""
        return "standings" if self.is_one_event else addresses.event_page(table.name)

    def pages(self, site: str, counts: Statistics) -> Iterator[File]:
        """Yield standings.html, and a page for each event if there are several."""
        found, events, games = self._worked_out()
        self.is_one_event = found.table.system != SEASON
        self.ratings = {name_key(row.name): found.ratings[row.player] for row in found.table.rows}
        if not found.table.games:
            self.warnings.clear()  # nobody asked for the standings of games without names
        values = {"site": site, "with_a_page": {name_key(each.name) for each in counts.players()}}
        for table in events:
            for row in table.rows:
                self.placings[name_key(row.name)].append(Placing(table, row))
            crossed = _cross_table(table, games[name_key(table.name)])
            whole = found if self.is_one_event else None
            yield from _table_pages(self.address(table), table, whole, crossed=crossed, **values)
        if not self.is_one_event:
            yield from _table_pages("standings", found.table, found, crossed=None, **values)

    def _worked_out(self) -> tuple[Standings, list[Table], dict[str, _Pages]]:
        """Return the standings, each event's table, and the pages of each event's games."""
        events: list[Table] = []
        games = defaultdict[str, _Pages](lambda: defaultdict(list))
        with closing(Ledger(self._finder, self.warnings.append)) as ledger:
            ledger.add_all(self._entries)
            columns = limits.SITE_CROSS_TABLE
            found = standings_of(
                ledger, self._settings, columns, with_history=True, on_event=events.append
            )
            keys, self.copies = list(ledger.events), set(ledger.copies)
            for game in ledger.games():
                if page := self._pages[ledger.place(game)]:
                    pair = _pair(game.south, game.north)
                    games[keys[game.event]][pair].append((game.round, page))
        return found, events, games


def _table_pages(
    name: str, table: Table, whole: Standings | None, **values: object
) -> Iterator[File]:
    """`whole` is given for the table of all the site's games, which alone has ratings."""
    rows = table.rows if table.games else []
    return paged(
        name, "standings.html", rows, _PLAYERS_ON_A_PAGE, table=table, whole=whole, **values
    )


def _pair(player: int, other: int) -> tuple[int, int]:
    return min(player, other), max(player, other)


def _cross_table(table: Table, games: _Pages) -> list[list[list[Result]]] | None:
    """Return each row's cells: one for each round of a Swiss, or else for each opponent."""
    if not 0 < cross_table_width(table) <= limits.SITE_CROSS_TABLE:
        return None
    if table.system != SWISS:
        return [list(_against_each(table, row, games)) for row in table.rows]
    opponents = {row.player: (number, row.name) for number, row in enumerate(table.rows, 1)}
    return [
        [
            [_in_a_round(row, each, opponents, games) for each in meetings]
            for meetings in table.meetings(row).values()
        ]
        for row in table.rows
    ]


def _against_each(table: Table, row: Row, games: _Pages) -> Iterator[list[Result]]:
    scored = table.points_against(row)
    for other in table.rows:
        if (own := scored.get(other.player)) is None:
            yield []
            continue
        theirs = table.points_against(other).get(row.player, 0)
        outcome = OUTCOMES[0 if own > theirs else 1 if own == theirs > 0 else 2]
        pages = [page for _, page in games[_pair(row.player, other.player)]]
        title = t("Against {player}", player=short(other.name))
        yield [Result(points(own), outcome, "", title, _link(pages))]


def _in_a_round(
    row: Row, meeting: Meeting, opponents: dict[int, tuple[int, str]], games: _Pages
) -> Result:
    if meeting.opponent == NOBODY:
        is_absent = meeting.kind == ABSENT
        return (
            Result("–", "", t("absent"))
            if is_absent
            else Result(points(meeting.points), "", t("bye"))
        )
    number, name = opponents[meeting.opponent]
    played = games[_pair(row.player, meeting.opponent)]
    link = _link([page for each, page in played if each == meeting.round])
    if meeting.kind == FORFEIT:
        note, title = f"{number} F", t("Against {player}, by forfeit", player=short(name))
    else:
        note = f"{number} {side(meeting.side)[0]}"
        title = t("Against {player}, as {side}", player=short(name), side=side(meeting.side))
    if meeting.kind == PENDING:
        return Result("?", "", note, title, link)
    return Result(points(meeting.points), OUTCOMES[meeting.outcome], note, title, link)


def _link(pages: list[str]) -> str:
    """Return the address of one game, or of a list of several."""
    if len(pages) == 1:
        return f"{pages[0]}.html"
    return "index.html#" + urlencode({"games": " ".join(pages)}, safe="/") if pages else ""
