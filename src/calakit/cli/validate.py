"""The commands `validate` and `fmt`, which check and tidy files."""

import sys
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from calakit.archive.discovery import (
    BCR_FILES,
    RECORDS_AND_RULESETS,
    find_files,
    has_files,
    nothing_found,
)
from calakit.archive.file_checks import Checked
from calakit.archive.game_files import display_name
from calakit.cli import terminal
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    JobsOption,
    PathsArgument,
    rulebook_for,
)
from calakit.support.diagnostics import Diagnostic, LocatedError, RecordError, cannot_open
from calakit.support.english import counted, printable
from calakit.support.inputs import STANDARD_INPUT

if TYPE_CHECKING:
    from calakit.archive.formatter import Formatter
    from calakit.views.reports.diagnostic_formats import TextReport


class ReportFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"
    junit = "junit"


ReportOption = Annotated[ReportFormat, typer.Option("--format", help="The form of the report.")]


def _add_findings(
    report: "TextReport",
    file: str,
    findings: Iterable[Checked],
    meter: terminal.Meter,
    files: int | None = None,
) -> None:
    for checked in findings:
        if checked.diagnostics:
            meter.clear()
        report.add(file, checked)
        if meter.is_due:
            meter.update(f"Checked {counted(report.games, 'game')}", report.files, files)


def _report(form: ReportFormat, out: TextIO, *, strict: bool = False) -> "TextReport":
    from calakit.views.reports.diagnostic_formats import REPORTS

    return REPORTS[form](out, strict=strict)


def validate(
    paths: PathsArgument,
    output_format: ReportOption = ReportFormat.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    jobs: JobsOption = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
) -> int:
    """Check records, and rulesets with their examples."""
    from calakit.archive.parallel_checks import check_archive

    rulebook = rulebook_for(paths, ruleset, encoding)
    report = _report(output_format, sys.stdout, strict=strict)
    files = find_files(paths, RECORDS_AND_RULESETS, rulebook.inputs)
    if not has_files(files):
        report.add(paths[0], Checked(None, [nothing_found(paths, RECORDS_AND_RULESETS)]))
    with terminal.Meter() as meter:
        for file, findings in check_archive(files, rulebook, jobs):
            _add_findings(report, file, findings, meter, len(files) if len(files) > 1 else None)
            report.end_file(file)
    report.close()
    return report.exit_status


def fmt(
    paths: PathsArgument,
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing; fail if a file would change.")
    ] = False,
    renumber: Annotated[
        bool, typer.Option("--renumber", help="Mend the move numbers instead of checking them.")
    ] = False,
    stamp: Annotated[
        bool, typer.Option("--stamp", help="Record or renew the digest of each game's rules.")
    ] = False,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    output_format: ReportOption = ReportFormat.text,
) -> int:
    """Rewrite .bcr records in the canonical form. A file with an error is left as it is."""

    from calakit.archive.formatter import Formatter

    rulebook = rulebook_for(paths, ruleset, encoding)
    prints_record = STANDARD_INPUT in paths and not check
    out = sys.stderr if prints_record else sys.stdout
    report = _report(output_format, out)
    formatter = partial(Formatter, rulebook=rulebook, renumber=renumber, stamp=stamp)
    files = find_files(paths, BCR_FILES, rulebook.inputs)
    for file in files:
        name = file.file if isinstance(file, Diagnostic) else display_name(file)
        if isinstance(file, Diagnostic):
            report.add(name, Checked(None, [file]))
        elif (done := _format(file, formatter, report, check)) and output_format == "text":
            print(printable(f"{done} {name}"), file=out)
        report.end_file(name)
    if not has_files(files):
        report.add(paths[0], Checked(None, [nothing_found(paths, BCR_FILES)]))
    if not prints_record or output_format != "text":
        report.close()
    return report.exit_status


def _format(
    file: str, formatter_of: Callable[[str], "Formatter"], report: "TextReport", check: bool
) -> str | None:
    """Return what was done to the file, if it was changed."""
    name, errors = display_name(file), report.errors
    try:
        with formatter_of(file) as formatter:
            with terminal.Meter() as meter:
                _add_findings(report, name, formatter.read(), meter)
            if report.errors > errors:
                if check or file == STANDARD_INPUT or not (n := formatter.keep_only_the_renewals()):
                    return None
                formatter.refuse_if_in_doubt()
                formatter.rewrite()
                return f"Renewed {counted(n, 'digest')} in"
            prints, difference = file == STANDARD_INPUT and not check, formatter.first_difference()
            if difference:
                formatter.refuse_if_in_doubt()
            if prints:
                for line in formatter.canonical_lines():
                    terminal.show_content(line)
            elif difference and check:
                raise RecordError(difference)
            elif difference:
                formatter.rewrite()
                return "Reformatted"
    except LocatedError as error:
        report.add(name, Checked(None, list(error.diagnostics)))
    except OSError as error:
        if error.filename is None:  # standard output
            raise
        report.add(name, Checked(None, [cannot_open(name, error)]))
    return None
