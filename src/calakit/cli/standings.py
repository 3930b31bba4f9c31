"""The commands `standings` and `pair`, which run an event or a season."""

import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.archive.game_files import opened
from calakit.archive.selection import within
from calakit.cli import filter_options, terminal
from calakit.cli.archive_scan import Archive
from calakit.cli.find import format_by_name
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    JobsOption,
    OutputOrStdout,
    PathsArgument,
    PeriodOption,
    check_output,
    tell_how_to_open,
)
from calakit.records.formats.exporter import joined
from calakit.records.model.byes import ABSENT, HALF_BYE
from calakit.records.model.dates import Period, period_of
from calakit.records.model.players import name_key
from calakit.records.model.tags import check_tag
from calakit.rules.catalogue import find_ruleset, reference_to
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, InputError, LocatedError, Location
from calakit.support.english import counted, listing, printable, quoted, suggestion
from calakit.support.files import write_text
from calakit.views.text.terminal_style import Look

if TYPE_CHECKING:
    from calakit.archive.tournament.ledger import Event, Ledger
    from calakit.archive.tournament.pairings import Round
    from calakit.archive.tournament.scorecards import Scoresheet


class TableFormat(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


def _text_option(metavar: str, help_: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar=metavar, help=help_)
    return option


Text = str | None
Names = list[str] | None
EventOption = Annotated[Text, _text_option("NAME", "The event, where there are several.")]
SystemOption = Annotated[Text, _text_option("NAME", "swiss, all-play-all or free.")]
PointsOption = Annotated[Text, _text_option("W,D,L", "For a win, a draw and a loss: 1,0.5,0.")]
SettingsOption = Annotated[
    Text, typer.Option("--settings", metavar="FILE", help="Settings besides tournament.yaml.")
]


class _Season:
    """The games and the settings in a command's paths, and the warnings that they have drawn."""

    def __init__(
        self,
        archive: Archive,
        paths: list[str],
        settings_file: str | None,
        options: Mapping[str, str | None],
    ) -> None:
        from calakit.archive.tournament.settings import read_options, read_settings
        from calakit.archive.tournament.settings_finder import SettingsFinder

        inputs, overrides = archive.rulebook.inputs, {}
        if settings_file:
            with opened(settings_file) as stream:
                overrides = read_settings(stream, settings_file, inputs.encoding)
        try:
            overrides |= read_options(options)
        except LocatedError as error:
            terminal.report(error.diagnostics)
            raise typer.Exit(terminal.USAGE) from None
        self.archive, self.warnings, self._settings_file = archive, 0, settings_file
        self.finder = SettingsFinder(inputs, overrides)
        self.settings = self.finder.of_all(paths)
        for each in self.finder.notes():
            terminal.note(printable(each))

    def check_output(self, output: Path | None, force: bool) -> None:
        """Refuse an output that cannot be written, or that holds games or settings."""
        if output:
            records = [file for file in self.archive.files if isinstance(file, str)]
            for file in records:
                self.finder.of(str(Path(file).parent))  # so that `files` has those of each event
            check_output(output, force, *records, *self.finder.files, self._settings_file)

    def _warn(self, warning: Diagnostic) -> None:
        self.archive.meter.clear()
        terminal.note(warning)
        self.warnings += 1

    @contextmanager
    def ledger(
        self, event: str | None, output: Path | None, dates: Period | None = None
    ) -> Iterator["Ledger"]:
        """Read the games of one event, or of all."""
        from calakit.archive.tournament.entries import entry_of
        from calakit.archive.tournament.ledger import Ledger

        with closing(Ledger(self.finder, self._warn, event)) as ledger:
            extracts = self.archive.extract(within(dates, entry_of), for_output=output)
            ledger.add_all((each.file, each.value) for each in extracts)
            ledger.left_out["invalid"] = self.archive.skipped
            yield ledger


def standings(
    paths: PathsArgument,
    event: EventOption = None,
    date: PeriodOption = None,
    system: SystemOption = None,
    points: PointsOption = None,
    points_for: Annotated[Text, _text_option("WHAT", "games, or whole matches.")] = None,
    tie_breaks: Annotated[Text, _text_option("LIST", "In order, such as direct,wins.")] = None,
    settings: SettingsOption = None,
    cross_table: Annotated[
        bool, typer.Option("--cross-table", help="Give the cross-table even if it is wide.")
    ] = False,
    history: Annotated[
        bool, typer.Option("--history", help="Give each player's rating, game by game.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    output_format: Annotated[
        TableFormat | None,
        typer.Option("--format", help="The form (default: as OUT's name ends, or else text)."),
    ] = None,
    output: OutputOrStdout = None,
    force: ForceOption = False,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
) -> int:
    """Give the table of an event or a season, with tie-breaks, a cross-table and ratings."""
    from calakit.archive.tournament.standings import standings_of
    from calakit.views.reports import standings_report as report

    output_format = output_format or TableFormat(format_by_name(output) or "text")
    options = {"system": system, "points": points, "points-for": points_for}
    archive = Archive(paths, ruleset, jobs, encoding)
    season = _Season(archive, paths, settings, options | {"tie-breaks": tie_breaks})
    season.check_output(output, force)
    widest = limits.EVENT_PLAYERS if cross_table else limits.CROSS_TABLE
    with season.ledger(event, output, filter_options.dates(date)) as ledger:
        if event is not None and not ledger.events:
            others = _other_events(ledger)
            hint = suggestion(event, others) if others else None
            terminal.refuse(f"no valid game has the event {quoted(event)}", hint)
        found = standings_of(ledger, season.settings, widest, with_history=history)
    crossed = report.cross_table_width(found.table) <= widest
    if cross_table and not crossed:
        raise InputError("limit", f"a cross-table has at most {widest:,} columns")
    if output_format is TableFormat.json:
        text = json.dumps(report.standings_json(found, crossed, history), indent=2) + "\n"
    elif output_format is TableFormat.csv:
        text = report.standings_csv(found, crossed, history)
    else:
        look = Look(unicode=True) if output else terminal.look()
        lines = list(report.standings_lines(found, crossed, history, look))
        lines += [] if crossed else ["The cross-table is wide; --cross-table shows it."]
        text = "\n".join(lines) + "\n"
    if output:
        write_text(output, text, overwrite=force)
        print(printable(f"Wrote {output}"))
    elif output_format is TableFormat.csv:
        terminal.show_content(text)
    else:
        print(text, end="")
    if output_format is TableFormat.csv:
        terminal.note("\n".join(report.method_in_words(found)))
    return max(archive.status, int(strict and season.warnings + archive.warnings > 0))


def pair(
    paths: PathsArgument,
    event: EventOption = None,
    system: SystemOption = None,
    points: PointsOption = None,
    settings: SettingsOption = None,
    player: Annotated[Names, _text_option("NAME", "One who joins in this round.")] = None,
    absent: Annotated[Names, _text_option("NAME", "One who misses this round.")] = None,
    half_bye: Annotated[Names, _text_option("NAME", "Likewise, for a draw's points.")] = None,
    date: Annotated[Text, _text_option("DAY", "For the Date tags, such as 2026-03-14.")] = None,
    output: OutputOrStdout = None,
    force: ForceOption = False,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
) -> int:
    """Pair the next round of an event, and write it as records that are ready for the moves."""
    from calakit.archive.tournament.pairings import next_round, round_records

    if date and not ((day := period_of(date)) and day.first == day.last):
        terminal.refuse(f"--date {quoted(date)} is not clearly one day", "write it like 2026-03-14")
    archive = Archive(paths, ruleset, jobs, encoding, may_be_empty=True)
    season = _Season(archive, paths, settings, {"system": system, "points": points})
    season.check_output(output, force)
    name = season.settings.event if event is None else event
    with season.ledger(name, output) as ledger:
        if archive.status == terminal.USAGE:
            return archive.status
        if archive.status:
            hint = (
                "mend it; or to pair first, put its moves in {braces}, "
                'keep its result and add [Termination "unrecorded"]'
            )
            raise InputError("cannot-pair", "nothing is paired while a record has an error", hint)
        sheet = _sheet_to_pair(ledger, season, name, player or [])
        away = dict.fromkeys(_entrants("--absent", absent, ledger, sheet), ABSENT)
        away |= dict.fromkeys(_entrants("--half-bye", half_bye, ledger, sheet), HALF_BYE)
        round_ = next_round(ledger, sheet, away)
    rules = _rules_of(sheet.event, archive)
    tags = {"Ruleset": reference_to(rules, output.parent if output else Path())}
    tags |= {tag: value for tag, value in (("Event", sheet.event.name), ("Date", date)) if value}
    for tag in (*tags.items(), *(("South", each) for each in player or [])):
        check_tag(*tag)
    games = round_records(round_, tags, sheet.event.settings.games_per_match or 1)
    text = "".join(joined(games, "bcr"))
    if output:
        write_text(output, text, overwrite=force)
        terminal.show(map(printable, [*_round_lines(round_), f"Wrote {output}"]))
    else:
        terminal.show_content(text)
    tell_how_to_open(output, [rules])
    listed = set(map(name_key, sheet.event.settings.players))
    if listed and (new := [quoted(each) for each in player or [] if name_key(each) not in listed]):
        terminal.note(printable(f"Add {listing(new)} to 'players' in tournament.yaml."))
    return 0


def _sheet_to_pair(
    ledger: "Ledger", season: _Season, name: str | None, joining: list[str]
) -> "Scoresheet":
    """Return the scoresheet of the one event. Raises InputError if it is not fit to be paired."""
    from calakit.archive.tournament.settings import ALL_PLAY_ALL, SWISS
    from calakit.archive.tournament.standings import scoresheets

    if len(ledger.events) > 1:
        names = listing((quoted(each.name) for each in list(ledger.events.values())[:10]), "or")
        terminal.refuse("these games belong to several events", f"choose with --event: {names}")
    if not ledger.events:
        ledger.event(name or "", season.settings, Location("--event"))
        if others := listing(map(quoted, _other_events(ledger)[:10])):
            terminal.note(printable(f"This begins a new event, besides {others}."))
    [event] = ledger.events.values()
    names_given = (" ".join(each.split()) for each in joining if each.strip())
    joiners = [ledger.person(each, event.settings) for each in names_given]
    event.entrants += joiners
    [sheet] = scoresheets(ledger, limits.EVENT_ROUNDS)
    paired = max((card.last_paired for card in sheet.cards.values()), default=0)
    for player in joiners:
        if (sheet.cards[player].withdrew_in or 0) > paired:
            message = f"{quoted(ledger.people[player].name)} has withdrawn from the rounds to come"
            raise InputError("cannot-pair", message, "remove the record that says so")
        sheet.cards[player].withdrew_in = None
    if gone := [ledger.people[p].name for p, card in sheet.cards.items() if card.has_withdrawn]:
        terminal.note(printable(f"Left out, as withdrawn: {listing(gone)}."))
    if event.settings.system not in (SWISS, ALL_PLAY_ALL):
        hint = "give --system swiss or --system all-play-all, or put 'system' in tournament.yaml"
        terminal.refuse("the system of pairing must be named", hint)
    if sheet.system == SWISS and (sheet.unfinished or sheet.doubts or ledger.left_out["nameless"]):
        message = "a Swiss is paired from all the results so far, and some are missing or in doubt"
        raise InputError("cannot-pair", message, "mend the records that are pointed out above")
    return sheet


def _other_events(ledger: "Ledger") -> list[str]:
    return [event.name for event in ledger.other_events.values() if event.name]


def _entrants(option: str, names: Names, ledger: "Ledger", sheet: "Scoresheet") -> Iterator[int]:
    known = {ledger.people[player].name: player for player in sheet.cards}
    by_key = {name_key(name): player for name, player in known.items()}
    for name in names or []:
        if (key := name_key(sheet.event.settings.aliases.get(name_key(name), name))) not in by_key:
            terminal.refuse(
                f"{option}: {quoted(name)} is not in this event", suggestion(name, known)
            )
        yield by_key[key]


def _rules_of(event: "Event", archive: Archive) -> Path:
    """Return the file of the rules that --ruleset names, or the settings, or the last game."""
    given, named = archive.rulebook.default, event.settings.ruleset
    if given and given._path:
        return given._path
    if named:
        reference, at = named
        try:
            inputs = archive.rulebook.inputs.for_file(at.file)
            return find_ruleset(reference, Path(at.file).parent, inputs).absolute()
        except InputError as error:
            raise LocatedError(error.at(at)) from None
    if not event.rules:
        hint = "give --ruleset, or put 'ruleset' in tournament.yaml"
        terminal.refuse("the records must name the game that is to be played", hint)
    return Path(event.rules)


def _round_lines(round_: "Round") -> Iterator[str]:
    yield f"Round {round_.number}, {counted(len(round_.boards), 'board')}, South first"
    for board, (south, north) in enumerate(round_.boards, 1):
        yield f"{board:3}  {south} - {north}"
    yield from (f"     {name}: {kind}" for name, kind in round_.byes.items())
    yield from (f"     {name}: no game" for name in round_.resting)
