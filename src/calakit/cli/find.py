"""The commands `find` and `stats`, which search and count an archive."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from calakit.archive.duplicates import without_copies
from calakit.archive.found_games import Finder
from calakit.archive.given_names import Aliases, WithEvents, settings_by_folder
from calakit.archive.selection import Selection
from calakit.cli import filter_options, terminal
from calakit.cli.archive_scan import Archive, Extract
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    FormatOption,
    JobsOption,
    OutputFormat,
    OutputOrStdout,
    PathsArgument,
    PeriodOption,
    check_output,
    refuse_to_replace,
    tell_how_to_open,
)
from calakit.records.formats.exporter import joined
from calakit.records.model.players import name_key
from calakit.support.english import counted, printable
from calakit.support.files import atomic_writer, scratch_bytes, scratch_file


class FindFormat(StrEnum):
    bcr = "bcr"
    json = "json"
    csv = "csv"


_SPREADSHEETS = ".xls", ".xlsx", ".ods", ".numbers"
Given = list[str] | None  # each time that an option is given
OpeningOption = Annotated[
    str | None, typer.Option(metavar="MOVES", help='Games that begin like this, such as "7 9".')
]


def find(
    paths: PathsArgument,
    player: Annotated[
        Given, typer.Option(metavar="NAME", help="On either side. Twice for the games between two.")
    ] = None,
    winner: Annotated[Given, typer.Option(metavar="NAME", help="Games won by this player.")] = None,
    loser: Annotated[Given, typer.Option(metavar="NAME", help="Games lost by this player.")] = None,
    tag: Annotated[Given, typer.Option(metavar="NAME=VALUE", help="Games with this tag.")] = None,
    date: PeriodOption = None,
    result: Annotated[
        Given, typer.Option("--result", metavar="RESULT", help="Such as 1-0, draw, forfeit or bye.")
    ] = None,
    rules: Annotated[Given, typer.Option(metavar="R", help="Games played by this ruleset.")] = None,
    moves: Annotated[
        str | None, typer.Option(metavar="N", help="The length: 40, 40..60, 40.. or ..60.")
    ] = None,
    opening: OpeningOption = None,
    position: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Games that reach this position.")
    ] = None,
    unique: Annotated[
        bool, typer.Option("--unique", help="Drop copies of a game that add nothing to it.")
    ] = False,
    to: Annotated[
        FindFormat | None,
        typer.Option(help="The format (default: as OUT's name ends, or else bcr)."),
    ] = None,
    output: OutputOrStdout = None,
    force: ForceOption = False,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
) -> int:
    """Select games from an archive, and write them as records or as a table."""
    selection = Selection(
        filter_options.players(player or []),
        filter_options.tags(tag or []),
        filter_options.results(result or []),
        filter_options.digests(rules or [], encoding),
        filter_options.dates(date),
        filter_options.lengths(moves),
        filter_options.opening(opening),
        position,
        frozenset(map(name_key, winner or [])),
        frozenset(map(name_key, loser or [])),
    )
    to = to or FindFormat(format_by_name(output) or "bcr")
    archive = Archive(paths, ruleset, jobs, encoding)
    if output:
        check_output(output, force, *(file for file in archive.files if isinstance(file, str)))
    selection = replace(selection, aliases=Aliases.of(archive.settings))
    finder = Finder(selection, to, output.parent if output else Path(), unique)
    games = _FoundGames(
        archive.extract(WithEvents(finder, archive.settings), for_output=output), unique
    )
    texts = _table(games) if to is FindFormat.csv else joined((g.value.written for g in games), to)
    _write(texts, output, force, archive.meter, games.rulesets)

    repeats = f" Dropped {counted(games.repeats, 'duplicate')}." if unique else ""
    wrote = f" Wrote {output}." if output else ""
    byes = f", and {games.byes:,} of {counted(archive.byes, 'bye')}" if archive.byes else ""
    found = f"Found {games.found - games.byes:,} of {counted(archive.games, 'game')}{byes}."
    terminal.note(printable(found + repeats + archive.skipped_in_words() + wrote))
    if (player or winner or loser) and not games.found:
        terminal.note("A name must match whole; 'calakit stats' lists the players.")
    if to is not FindFormat.csv:
        tell_how_to_open(output, games.rulesets)
        _tell_of_settings_left_behind(archive, games.folders, output)
    if ruleset and not rules and archive.games + archive.byes == games.found:
        terminal.note("--ruleset is for games that name no rules; --rules selects by ruleset.")
    return archive.status


def _tell_of_settings_left_behind(archive: Archive, folders: set[str], output: Path | None) -> None:
    """Say so if the games would be counted in another way where they have been written."""
    if any(archive.settings[folder].counting for folder in folders):
        [there] = settings_by_folder([str(output or "")], archive.rulebook.inputs).values()
        if any(archive.settings[folder].counting != there.counting for folder in folders):
            terminal.note(
                "The games' tournament.yaml does not go with them, so standings from this output "
                "lack its points, aliases and ratings. 'standings' and 'site' take --date too."
            )


def format_by_name(output: Path | None) -> str | None:
    """Return "csv" or "json" if an output's name ends so. Exits if it is a spreadsheet's own."""
    suffix = output.suffix.lower() if output else ""
    if suffix in _SPREADSHEETS:
        terminal.refuse(
            f"calakit cannot write {suffix}", "end the name in .csv; spreadsheets open that"
        )
    return suffix[1:] if suffix in (".csv", ".json") else None


class _FoundGames:
    """The games that are to be written. It counts them, and the duplicates that were dropped."""

    def __init__(self, games: Iterable[Extract], unique: bool) -> None:
        self._games, self._unique = games, unique
        self.found = self.byes = self.repeats = 0  # the byes are among those found
        self.rulesets: set[Path | None] = set()
        self.folders: set[str] = set()

    def __iter__(self) -> Iterator[Extract]:
        for game in self._without_copies() if self._unique else self._games:
            self.found += 1
            self.byes += game.is_a_bye
            self.rulesets.add(game.value.rules)
            self.folders.add(os.path.dirname(game.file))  # noqa: PTH120
            yield game

    def _without_copies(self) -> Iterator[Extract]:
        seen = count()
        games = ((game.value.content, game) for game, _ in zip(self._games, seen, strict=False))
        with scratch_bytes() as scratch:
            yield from without_copies(games, scratch)
        self.repeats = next(seen) - self.found


def _table(games: Iterable[Extract]) -> Iterator[str]:
    from calakit.views.reports.spreadsheet import GameTable

    with scratch_file() as scratch:
        table = GameTable(scratch)
        for file, number, found, _ in games:
            table.add(file, number, found.written)
        yield from table.lines()


def _write(
    texts: Iterable[str],
    output: Path | None,
    force: bool,
    meter: terminal.Meter,
    rulesets: set[Path | None],
) -> None:
    """Write the texts to the output, or else show them. `rulesets` fills as they are read."""
    if output:
        with atomic_writer(output, overwrite=force) as stream:
            stream.writelines(texts)
            refuse_to_replace(output, *rulesets)
        return
    for text in texts:
        terminal.show_content(text, meter)


def stats(
    paths: PathsArgument,
    opening: OpeningOption = None,
    output_format: FormatOption = OutputFormat.text,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
) -> int:
    """Count an archive's results, lengths and players, and the moves that follow an opening."""
    from calakit.archive.statistics import Sampler, Statistics
    from calakit.views.reports.statistics_report import statistics_json, statistics_lines

    line = filter_options.opening(opening) or ""
    archive, counts = Archive(paths, ruleset, jobs, encoding), Statistics()
    aliases = Aliases.of(archive.settings)
    for file, _, sample, _ in archive.extract(Sampler(line), for_output=None):
        counts.add(sample._replace(players=aliases.replaced(file, sample.players)))
    if output_format is OutputFormat.json:
        terminal.show_json({"skipped": archive.skipped} | statistics_json(counts))
    else:
        terminal.show(statistics_lines(counts, line, terminal.look()))
    if archive.skipped:
        terminal.note(archive.skipped_in_words().strip())
    return archive.status
