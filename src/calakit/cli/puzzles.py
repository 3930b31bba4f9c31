"""The command `puzzles`, which finds the positions of games in which just one move is good."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from calakit.cli import terminal
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    JobsOption,
    OutputOrStdout,
    PathsArgument,
    check_output,
    refuse_to_replace,
    rulebook_for,
    tell_how_to_open,
)
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic
from calakit.support.english import counted, printable
from calakit.support.files import write_text


def puzzles(
    paths: PathsArgument,
    effort: Annotated[
        int,
        typer.Option(min=1, max=limits.EFFORT, metavar="N", help="For each proof, as in search:N."),
    ] = 20_000,
    jobs: JobsOption = None,
    output: OutputOrStdout = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> int:
    """Find the positions of games in which just one move is good, and write them as records."""
    from calakit.cli.archive_scan import record_files
    from calakit.cli.archive_study import ArchiveStudy
    from calakit.studies.puzzles import puzzles_in

    rulebook = rulebook_for(paths, ruleset, encoding)
    files = record_files(paths, rulebook)
    if output:
        check_output(output, force, *(file for file in files if isinstance(file, str)))
    study = ArchiveStudy(paths, "puzzles", effort)
    with study.meter:
        for file in files:
            if isinstance(file, Diagnostic):
                study.report(file)
            else:
                study.read(file, rulebook, output.parent if output else Path())
        if study.status == terminal.USAGE or (study.status and not study.games):
            return study.status
        if output:
            refuse_to_replace(output, *study.rulesets())
        found = study.results(partial(puzzles_in, effort=effort), jobs, "Searching")

    records: dict[tuple[str, str], str] = {}
    for game, own in zip(study.games, found, strict=True):
        for puzzle in own:
            records.setdefault((game.engine.ruleset.digest, puzzle["position"]), puzzle["record"])
    summary = f"Found {counted(len(records), 'puzzle')} in {counted(len(study.games), 'game')}."
    if not records:
        summary += " Nothing is written. A higher --effort looks further from a game's end."
    elif output:
        write_text(output, "\n".join(records.values()), overwrite=force)
        summary += f" Wrote {output}."
    else:
        terminal.show_content("\n".join(records.values()))
    study.finish()
    terminal.note(printable(summary))
    if records:
        tell_how_to_open(output, study.rulesets())
    return study.status
