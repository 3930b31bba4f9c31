"""The command `site`, which writes an archive as a web site."""

from pathlib import Path
from typing import Annotated

import typer

from calakit.archive.given_names import WithEvents
from calakit.archive.selection import within
from calakit.cli import filter_options, terminal
from calakit.cli.archive_scan import Archive
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    JobsOption,
    LanguageOption,
    PathsArgument,
    PeriodOption,
)
from calakit.records.model.dates import Period
from calakit.support.diagnostics import CalakitError
from calakit.support.english import counted, printable
from calakit.support.messages import message, t
from calakit.support.owned_folder import MANIFEST, owned_folder

_TITLE = message("Mancala games")


def site(
    paths: PathsArgument,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR", readable=False, help="The site's folder."),
    ],
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="The name at the top of every page.")
    ] = _TITLE,
    date: PeriodOption = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
    language: LanguageOption = "en",
) -> int:
    """Write an archive as a web site, with a replay of each game and an opening explorer."""
    if output == Path("-"):
        terminal.refuse("a site cannot go to standard output", "name a folder, such as -o public")
    title = t(title) if title == _TITLE else title
    dates = filter_options.dates(date)
    try:
        return _publish(Archive(paths, ruleset, jobs, encoding), paths, output, title, dates)
    except (CalakitError, typer.Exit):
        if (output / MANIFEST).is_file():
            terminal.note(printable(f"The old site is still in {output}, with all its games."))
        raise


def _publish(
    archive: Archive, paths: list[str], output: Path, title: str, dates: Period | None
) -> int:
    from calakit.archive.tournament.settings_finder import SettingsFinder
    from calakit.web.referee import require_wasmtime
    from calakit.web.site.builder import Parts, Site
    from calakit.web.site.standings_pages import Season

    require_wasmtime()
    finder = SettingsFinder(archive.rulebook.inputs, {})
    season = Season(finder, finder.of_all(paths))
    for each in finder.notes():
        terminal.note(printable(each))
    pages = Site(title, season)
    with owned_folder(output) as folder, archive.meter:
        folder.check("index.html")  # before the long work
        parts = within(dates, WithEvents(Parts(title), archive.settings))
        records = archive.extract(parts, for_output=output)
        for file in pages.game_files((each.file, each.value) for each in records):
            folder.add(*file)
        if not pages.counts.games:
            terminal.note(
                f"There is no game to publish.{archive.skipped_in_words()} Wrote nothing."
            )
            raise typer.Exit(archive.status or terminal.INVALID)
        for done, file in enumerate(pages.other_files(), 1):
            folder.add(*file)
            archive.meter.update(f"Made {counted(done, 'page')} of rules, players and lists")
        removed, still_published = folder.publish()
    if season.warnings:
        warnings = counted(len(season.warnings), "warning")
        terminal.note(f"The standings have {warnings}, which 'calakit standings' shows.")
    games, besides = counted(pages.counts.games, "game"), archive.skipped_in_words()
    if removed:
        besides += f" Removed {counted(removed, 'old file')}."
    print(printable(f"Wrote {output / 'index.html'}, with {games}.{besides}"))
    return max(archive.status, terminal.report(still_published))
