"""Writing a file's games anew: all of them, or none if one has an error."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

import typer

from calakit.archive.formatter import refusal_to_hide, refuse_to_garble
from calakit.cli import terminal
from calakit.cli.options import is_same_file, refuse_to_replace, tell_how_to_open
from calakit.records.formats.exporter import export
from calakit.records.model.verdict import Verdict
from calakit.support.diagnostics import Diagnostic
from calakit.support.files import atomic_writer, scratch_file


def write_games(
    file: str,
    encoding: str | None,
    verdicts: Iterable[Verdict],
    target: str,
    output: Path | None,
    force: bool,
    meter: terminal.Meter,
) -> None:
    """Write to `output`, or else to standard output. Exits if a game has an error.

    `verdicts` must not have begun to read the file: the writer notices changes from here on.
    """
    rulesets: set[Path | None] = set()
    verdicts = _noting_rulesets(verdicts, rulesets)
    if output is None:
        with scratch_file() as draft:
            _report(export(verdicts, target, Path(), draft), meter)
            _show(draft)
    else:
        with atomic_writer(output, overwrite=force) as draft:
            found = export(verdicts, target, output.parent, draft)
            if is_same_file(output, file):
                with output.open("rb") as original:
                    refuse_to_garble(original, str(output), encoding)
                found = map(_with_refusal_to_hide, found)
            _report(found, meter)
            refuse_to_replace(output, *rulesets)
    if target != "ogn":
        tell_how_to_open(output, rulesets)


def _noting_rulesets(verdicts: Iterable[Verdict], paths: set[Path | None]) -> Iterator[Verdict]:
    for verdict in verdicts:
        if verdict.valid:
            paths.add(verdict.valid.engine.ruleset._path)
        yield verdict


def _with_refusal_to_hide(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    refusal = refusal_to_hide(diagnostics)
    return [*diagnostics, refusal] if refusal else diagnostics


def _report(found: Iterator[list[Diagnostic]], meter: terminal.Meter) -> None:
    status = 0
    with meter:
        for diagnostics in filter(None, found):
            meter.clear()
            status = max(status, terminal.report(diagnostics))
    if status:
        raise typer.Exit(status)


def _show(draft: TextIO) -> None:
    draft.seek(0)
    for line in draft:
        terminal.show_content(line)
