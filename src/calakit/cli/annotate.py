"""The command `annotate`, which marks the mistakes in games."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.archive.discovery import file_identity
from calakit.archive.given_names import Aliases, settings_by_folder
from calakit.cli import terminal
from calakit.cli.game_choice import GameOption
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    FormatOption,
    JobsOption,
    OutputFormat,
    PathsArgument,
    check_seconds,
    is_same_file,
    learn,
    refuse_to_replace,
    rulebook_for,
    tell_how_to_open,
)
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic
from calakit.support.english import counted, printable
from calakit.support.files import Snapshot, check_writable, write_text
from calakit.support.inputs import STANDARD_INPUT

if TYPE_CHECKING:
    from calakit.studies.annotator import AnnotatedGame


def annotate(
    paths: PathsArgument,
    game: GameOption = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S", callback=check_seconds, help="About how long to take for a game."
        ),
    ] = None,
    effort: Annotated[
        int | None,
        typer.Option(min=1, max=limits.EFFORT, metavar="N", help="For each move, as in search:N."),
    ] = None,
    jobs: JobsOption = None,
    out: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="OUT", help="Write to this file or folder."),
    ] = None,
    output_format: FormatOption = OutputFormat.text,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> int:
    """Point out the mistakes in games, add the better moves, and give each player's accuracy."""
    from calakit.archive.formatter import refuse_to_garble
    from calakit.cli.archive_scan import record_files
    from calakit.cli.archive_study import ArchiveStudy
    from calakit.search.weights_cache import learned_weights
    from calakit.studies.annotator import annotated, is_worth_training

    if seconds and effort:
        terminal.refuse("--seconds and --effort both say how hard to think", "give one of them")
    rulebook = rulebook_for(paths, ruleset, encoding)
    study = ArchiveStudy(paths, "annotate", seconds, effort)
    found = record_files(paths, rulebook)
    study.report(*(each for each in found if isinstance(each, Diagnostic)))
    files = [each for each in found if isinstance(each, str)]
    if game and len(files) > 1:
        terminal.refuse(f"--game picks from one file, and these are {len(files):,}")
    aliases = Aliases.of(settings_by_folder(files, rulebook.inputs))
    output = Path(out) if out and out != "-" else None
    is_a_folder = bool(out and output and (output.is_dir() or out.endswith(("/", os.sep))))
    targets = _targets(paths, files, output, is_a_folder=is_a_folder, some_games=bool(game))
    snapshots = {path: _claimed(path, force) for path in dict.fromkeys(targets.values()) if path}

    owners: list[Path | None] = []  # for each game, the file that is to hold it
    with study.meter:
        for file, target in targets.items():
            is_rewritten = bool(target and is_same_file(target, file))
            if target and is_rewritten:
                with target.open("rb") as original:
                    refuse_to_garble(original, str(target), encoding)
            folder = target.parent if target else Path()
            study.read(file, rulebook, folder, game, is_rewritten=is_rewritten)
            owners += [target] * (len(study.games) - len(owners))
        if study.status:
            return study.status
        for path in snapshots:
            refuse_to_replace(path, *study.rulesets())
        study.meter.clear()
        if is_worth_training(effort, seconds):
            for engine in dict.fromkeys(each.engine for each in study.games):
                learn(engine, learned_weights)
        done = study.results(partial(annotated, effort=effort, seconds=seconds), jobs, "Reviewing")

    texts: dict[Path | None, list[str]] = {target: [] for target in targets.values()}
    for owner, each in zip(owners, done, strict=True):
        texts[owner].append(each["record"])
        for side in each["sides"]:
            [side["name"]] = aliases.replaced(each["file"], [side["name"]])
    for target, records in texts.items():
        if target:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_text(target, "\n".join(records), overwrite=snapshots[target])
        elif output_format is OutputFormat.text:
            terminal.show_content("\n".join(records))
    study.finish()
    _show_report(done, output_format, output, len(texts))
    tell_how_to_open(next(iter(texts), output), study.rulesets())
    return 0


def _targets(
    paths: list[str], files: list[str], output: Path | None, *, is_a_folder: bool, some_games: bool
) -> dict[str, Path | None]:
    """Return the file that each file's games go to. Exits if any games would be lost by that."""
    if output is None:
        return dict.fromkeys(files)
    if not is_a_folder:
        if len(files) > 1 or some_games:
            _refuse_to_lose(output, files, some_games)
        check_writable(output, overwrite=True)
        return dict.fromkeys(files, output)
    if STANDARD_INPUT in files:
        terminal.refuse(f"standard input has no name to take in {output}", "give -o a file")
    folders, sources = [Path(path) for path in paths if Path(path).is_dir()], dict[Path, str]()
    by_identity = {file_identity(file): file for file in files}
    for file in files:
        top = next((each for each in folders if Path(file).is_relative_to(each)), Path(file).parent)
        target = (output / Path(file).relative_to(top)).with_suffix(".bcr")
        if sources.setdefault(target, file) != file:
            message = f"{sources[target]} and {file} would both be written to {target}"
            terminal.refuse(message, "annotate them one at a time, or give -o a file")
        if (met := by_identity.get(file_identity(str(target)))) and (met != file or some_games):
            _refuse_to_lose(target, [met], some_games)
    return {file: target for target, file in sources.items()}


def _refuse_to_lose(output: Path, files: list[str], some_games: bool) -> None:
    if some_games and is_same_file(output, files[0]):
        message = f"with --game, the other games of {files[0]} would be lost"
        terminal.refuse(message, "give -o another name")
    refuse_to_replace(output, *files)


def _claimed(path: Path, force: bool) -> Snapshot | bool:
    """Refuse now a file that cannot be written. Return what it holds, if it may be replaced."""
    if path.parent.exists():
        check_writable(path, overwrite=force)
    return force and Snapshot.of(path)


def _show_report(
    done: "list[AnnotatedGame]", output_format: OutputFormat, output: Path | None, files: int
) -> None:
    from calakit.views.reports.accuracy import accuracy_json, accuracy_lines

    if output_format is OutputFormat.json:
        terminal.show_json(accuracy_json(done))
    elif output:
        what = f"{counted(files, 'file')} in {output}" if output.is_dir() else output
        terminal.show([*accuracy_lines(done, terminal.look()), printable(f"Wrote {what}")])
    else:
        for line in accuracy_lines(done, terminal.look()):
            terminal.note(line)
