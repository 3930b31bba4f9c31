"""The report of `standings`, as text, JSON and CSV."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from textwrap import wrap
from typing import Any

from calakit.archive.tournament.ledger import NOBODY
from calakit.archive.tournament.ratings import RatedGame
from calakit.archive.tournament.scorecards import PENDING, Meeting
from calakit.archive.tournament.settings import ALL_PLAY_ALL, FREE, SWISS, Settings
from calakit.archive.tournament.standings import SEASON, Row, Standings, Table
from calakit.archive.tournament.tie_breaks import DIGITS
from calakit.records.model.byes import ABSENT
from calakit.records.model.outcomes import FORFEIT
from calakit.support.diagnostics import display_width
from calakit.support.english import PLAYERS, clipped, counted, listing, printable
from calakit.views.reports.spreadsheet import inert
from calakit.views.text.terminal_style import Look

_SYSTEMS = {SWISS: "Swiss", ALL_PLAY_ALL: "all play all", FREE: "free pairings"}
_SHORT = {"sonneborn-berger": "SB", "buchholz": "BH", "buchholz-cut": "BH-cut"}
_LEFT_OUT = {
    "invalid": "with an error",
    PENDING: "without a result",
    "copy": "entered twice",
    "nameless": "without two players",
}
_NAME_WIDTH = 30


def _plain(number: float) -> float:
    """Return a number without the noise of a sum, and a whole one as an int."""
    number = round(number, DIGITS)
    return int(number) if number == int(number) else number


def _figure(number: float | None) -> str:
    return "" if number is None else str(_plain(number))


def cross_table_width(table: Table) -> int:
    """Return the columns of a cross-table: one for each round of a Swiss, or else each player."""
    return len(table.rounds if table.system == SWISS else table.rows)


def cross_table(table: Table) -> tuple[list[str], list[list[str]]]:
    """Return the headings of a cross-table and each row's cells. Players go by row numbers."""
    numbers = {row.player: number for number, row in enumerate(table.rows, 1)}
    if table.system == SWISS:
        headings = [f"R{name}" if name.isdigit() else name for name in table.rounds.values()]
        paired = max((row.card.last_paired for row in table.rows), default=0)
        return headings, [
            [
                " ".join(_cell(each, numbers) for each in meetings) or ABSENT * (number <= paired)
                for number, meetings in table.meetings(row).items()
            ]
            for row in table.rows
        ]
    cells = []
    for row in table.rows:
        points = table.points_against(row)
        cells.append(["x" if p == row.player else _figure(points.get(p)) for p in numbers])
    return list(map(str, numbers.values())), cells


def _cell(meeting: Meeting, numbers: dict[int, int]) -> str:
    points = "?" if meeting.kind == PENDING else _figure(meeting.points)
    if meeting.opponent == NOBODY:
        return ABSENT if meeting.kind == ABSENT else f"bye:{points}"
    side = "F" if meeting.kind == FORFEIT else PLAYERS[meeting.side][0]
    return f"{numbers[meeting.opponent]}{side}:{points}"


def _player(standings: Standings, row: Row) -> dict[str, Any]:
    card, rating = row.card, standings.ratings[row.player]
    return {
        "rank": row.rank,
        "name": row.name,
        "points": _plain(card.points),
        "games": sum(card.games),
        **dict(zip(("wins", "draws", "losses"), card.games, strict=True)),
        "byes": card.byes,
        "forfeits": card.forfeits,
        "rating": round(rating.now, 2),
        "rating_change": round(rating.now - rating.start, 2),
    }


def _tie_breaks(row: Row) -> dict[str, float | None]:
    return {name: None if v is None else _plain(v) for name, v in row.tie_breaks.items()}


def _rated_game(game: RatedGame) -> dict[str, Any]:
    return game._asdict() | {"change": round(game.change, 2), "rating": round(game.rating, 2)}


def _scoring(settings: Settings) -> dict[str, Any]:
    points = {name: _plain(value) for name, value in settings.points._asdict().items()}
    return {"points": points, "points_for": settings.points_for}


def standings_json(standings: Standings, crossed: bool, history: bool) -> dict[str, Any]:
    table = standings.table
    names = {row.player: row.name for row in table.rows}
    players = []
    for row in table.rows:
        player = _player(standings, row) | {"tie_breaks": _tie_breaks(row)}
        if crossed:
            against = table.points_against(row).items()
            player["against"] = {names[other]: _plain(points) for other, points in against}
        if crossed and table.system == SWISS:
            player["rounds"] = [
                {
                    "round": table.rounds[each.round],
                    "opponent": names.get(each.opponent),
                    "side": None if each.opponent == NOBODY else PLAYERS[each.side],
                    "kind": each.kind,
                    "points": _plain(each.points),
                }
                for each in row.card.meetings
            ]
        if history:
            player["history"] = list(map(_rated_game, standings.ratings[row.player].history))
        players.append(player)
    return {
        "event": table.name or None,
        "system": table.system,
        "rounds": len(table.rounds),
        "games": table.games,
        **_scoring(table.settings),
        "tie_breaks": list(table.tie_breaks),
        "tie_break_rules": table.settings.tie_break_rules,
        "elo": table.settings.elo._asdict(),
        "left_out": {reason: standings.left_out[reason] for reason in _LEFT_OUT},
        "events": [
            {"event": each.name or None, "system": each.system, **_scoring(each.settings)}
            | {"players": each.players, "games": each.games, "leaders": each.leaders}
            for each in standings.events
        ],
        "players": players,
    }


def standings_csv(standings: Standings, crossed: bool, history: bool) -> str:
    """Return the table as CSV, or with `history` each player's rated games."""
    table = standings.table
    if history:
        header = ["name", *RatedGame._fields]
        rows = [
            [row.name, *_rated_game(game).values()]
            for row in table.rows
            for game in standings.ratings[row.player].history
        ]
    else:
        headings, cells = cross_table(table) if crossed else ([], [[]] * len(table.rows))
        players = [_player(standings, row) for row in table.rows]
        tie_breaks = [f"tie-break {name}" for name in table.tie_breaks]
        header = [*(players[0] if players else ["rank", "name"]), *tie_breaks, "number", *headings]
        rows = [
            [*player.values(), *_tie_breaks(row).values(), number, *own]
            for number, (row, player, own) in enumerate(
                zip(table.rows, players, cells, strict=True), 1
            )
        ]
    text = StringIO()
    csv.writer(text).writerows(
        [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in [header, *rows]
    )
    return "\ufeff" + text.getvalue()


def standings_lines(
    standings: Standings, crossed: bool, history: bool, look: Look
) -> Iterator[str]:
    table = standings.table
    if not table.rows:
        yield " ".join(["There is no game to count.", *_left_out_in_words(standings)])
        return
    yield look.paint(printable(_title(standings)), "bold")
    yield from _main_table(standings)
    if crossed and table.games:
        headings, cells = cross_table(table)
        rows = [
            [str(number), clipped(row.name, _NAME_WIDTH), *own]
            for number, (row, own) in enumerate(zip(table.rows, cells, strict=True), 1)
        ]
        yield "\n" + look.paint("Cross-table", "bold")
        yield from _aligned(["", "player", *headings], rows, left=[1])
        if table.system == SWISS:
            yield "4S:1 is 1 point against number 4, as South. N is North, and F a forfeit."
    if table.system == SEASON:
        rows = [
            [
                clipped(each.name or "(no event)", _NAME_WIDTH),
                _SYSTEMS[each.system],
                ", ".join(map(_figure, each.settings.points[:3])),
                f"{each.games:,}",
                clipped(listing(each.leaders)),
            ]
            for each in standings.events
        ]
        yield "\n" + look.paint("Events", "bold")
        yield from _aligned(["event", "system", "points", "games", "first"], rows, [0, 1, 2, 4])
        yield "--event NAME shows the table of one."
    for row in table.rows if history else ():
        yield from _history(standings, row, look)
    yield ""
    for sentence in method_in_words(standings):
        yield from wrap(sentence, look.width, subsequent_indent="  ", break_on_hyphens=False)


def _title(standings: Standings) -> str:
    table = standings.table
    sizes = f"{counted(len(table.rows), 'player')}, {counted(table.games, 'game')}"
    if table.system == SEASON:
        return f"Season of {counted(len(standings.events), 'event')}: {sizes}"
    rounds = f"{counted(len(table.rounds), 'round')}, " if table.rounds else ""
    return f"{clipped(table.name) or 'Standings'}: {_SYSTEMS[table.system]}, {rounds}{sizes}"


def _main_table(standings: Standings) -> Iterator[str]:
    table, rows = standings.table, []
    has_byes = any(row.card.byes for row in table.rows)
    for row in table.rows:
        card, rating = row.card, standings.ratings[row.player]
        figures = card.points, *row.tie_breaks.values(), *card.games, *[card.byes] * has_byes
        name = clipped(row.name, _NAME_WIDTH)
        rows.append([str(row.rank), name, *map(_figure, figures), f"{rating.now:.0f}"])
    tie_breaks = (_SHORT.get(name, name) for name in table.tie_breaks)
    counts = "won", "drawn", "lost", *["byes"] * has_byes
    return _aligned(["rank", "player", "points", *tie_breaks, *counts, "Elo"], rows, left=[1])


def _history(standings: Standings, row: Row, look: Look) -> Iterator[str]:
    rating = standings.ratings[row.player]
    title = f"{row.name}: Elo {rating.start:.0f} to {rating.now:.0f}"
    yield "\n" + look.paint(printable(title), "bold")
    rows = [
        [
            *(clipped(text, _NAME_WIDTH) for text in (g.date, g.event, g.round, g.opponent)),
            *(_figure(g.score), f"{g.change:+.1f}", f"{g.rating:.0f}"),
        ]
        for g in rating.history
    ]
    if rows:
        header = ["date", "event", "round", "opponent", "score", "change", "Elo"]
        yield from _aligned(header, rows, left=range(4))


def method_in_words(standings: Standings) -> Iterator[str]:
    """Yield the sentences that say how a table was worked out, and what it leaves out."""
    table, settings = standings.table, standings.table.settings
    if table.system == SEASON:
        yield "Points and tie-breaks are the sums of those in each event."
    else:
        unit = "match" if settings.points_for == "matches" else "game"
        yield "Points for a {}: win {}, draw {}, loss {}, bye {}.".format(
            unit, *map(_figure, settings.points)
        )
    names = [f"{name} ({_SHORT[name]})" if name in _SHORT else name for name in table.tie_breaks]
    rules = f" Unplayed rounds count by FIDE's rules of {settings.tie_break_rules}."
    is_ruled = table.system == SWISS and not _SHORT.keys().isdisjoint(table.tie_breaks)
    yield f"Tie-breaks: {', '.join(names) or 'none'}." + rules * is_ruled
    k, start, period = settings.elo
    of_events = [event.settings for event in standings.events]
    others = " unless a rating is given" * any(each.ratings for each in (settings, *of_events))
    own = " unless an event has its own" * any(each.elo.k != k for each in of_events)
    yield f"Elo: K = {k:g}{own}, from {start:g}{others}, updated after each {period}."
    if table.system != SEASON and not settings.system:
        yield "The system is inferred from the games; --system names it."
    yield from _left_out_in_words(standings)


def _left_out_in_words(standings: Standings) -> Iterator[str]:
    left_out = [(standings.left_out[reason], words) for reason, words in _LEFT_OUT.items()]
    if told := [f"{counted(number, 'game')} {words}" for number, words in left_out if number]:
        yield f"Not counted: {listing(told)}."


def _aligned(header: list[str], rows: list[list[str]], left: Sequence[int]) -> Iterator[str]:
    """Yield a table whose rows are never folded, however wide it is."""
    widths = [max(map(display_width, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        cells = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - display_width(cell))
            cells.append(printable(cell) + gap if index in left else gap + printable(cell))
        yield "  ".join(cells).rstrip()
