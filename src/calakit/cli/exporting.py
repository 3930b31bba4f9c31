"""Writing a file's games anew: all of them, or none if one has an error."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from calakit.archive.discovery import STANDARD_INPUT
from calakit.cli import terminal
from calakit.records.formats.exporting import export
from calakit.records.model.verdict import Verdict
from calakit.support.diagnostics import RecordError
from calakit.support.files import atomic_writer, check_writable, scratch_file
from calakit.support.legacy import doubt_about_encoding


def write_games(
    file: str,
    verdicts: Iterable[Verdict],
    target: str,
    output: Path | None,
    force: bool,
    meter: terminal.Meter,
) -> int:
    """To `output`, or else to standard output. Returns the exit status."""
    if output:
        check_writable(output, overwrite=force)
    mind_the_encoding(file, output, meter)
    status = 0
    with scratch_file() as draft, meter:
        for diagnostics in export(verdicts, target, output.parent if output else Path(), draft):
            if diagnostics:
                meter.clear()
            status = max(status, terminal.report(diagnostics))
        meter.clear()
        draft.seek(0)
        if output and not status:
            with atomic_writer(output, overwrite=force) as stream:
                stream.writelines(draft)
        elif not status:
            terminal.use_utf8()
            for line in draft:
                terminal.show_content(line)
    return status


def mind_the_encoding(file: str, output: Path | None, meter: terminal.Meter) -> None:
    """A name that may be garbled is a warning in a copy, and an error if the original would go."""
    if file == STANDARD_INPUT or not Path(file).is_file():  # a pipe can be read only once
        return
    with Path(file).open("rb") as stream:
        doubt = doubt_about_encoding(stream, file)
    if doubt and output and output.exists() and output.samefile(file):
        raise RecordError(doubt)
    if doubt:
        hint = "it is read as Windows-1252; if that is wrong, save it as UTF-8 and try again"
        meter.clear()
        terminal.report([replace(doubt, severity="warning", code="lossy-conversion", hint=hint)])
