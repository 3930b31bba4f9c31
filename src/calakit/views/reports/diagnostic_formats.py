"""The formats of `validate`'s report. Each writes as it goes, so a report of any size streams."""

import json
import shutil
from collections.abc import Iterable
from typing import TextIO

from calakit.archive.file_checks import Checked
from calakit.support.codes import FILE_FAILURES
from calakit.support.diagnostics import Diagnostic
from calakit.support.english import counted, printable
from calakit.support.files import scratch_file
from calakit.views.reports.game_json import diagnostic_json


class TextReport:
    """The report for people, and the base of the others. It counts what it is given."""

    def __init__(self, out: TextIO, *, strict: bool = False) -> None:
        self._out, self._strict = out, strict
        self.files = self.games = self.errors = self.warnings = 0
        self.unopened = False

    def add(self, file: str, checked: Checked) -> None:
        self.games += checked.game is not None
        for diagnostic in checked.diagnostics:
            self._write(diagnostic)
            self.errors += diagnostic.severity == "error"
            self.warnings += diagnostic.severity == "warning"
            self.unopened |= diagnostic.code in FILE_FAILURES

    def end_file(self, file: str) -> None:
        self.files += 1

    def _write(self, diagnostic: Diagnostic) -> None:
        print(diagnostic, file=self._out)

    def close(self) -> None:
        counts = (self.files, "file"), (self.games, "game")
        findings = (self.errors, "error"), (self.warnings, "warning")
        print(", ".join(counted(*each) for each in (*counts, *findings)), file=self._out)

    @property
    def exit_status(self) -> int:
        return 2 if self.unopened else int(bool(self.errors or (self._strict and self.warnings)))


class JsonReport(TextReport):
    """The report as one JSON object, with the diagnostics first and the totals last."""

    def _write(self, diagnostic: Diagnostic) -> None:
        lead = "," if self.errors or self.warnings else '{"diagnostics": ['
        self._out.write(f"{lead}\n  {json.dumps(diagnostic_json(diagnostic))}")

    def close(self) -> None:
        lead = "\n" if self.errors or self.warnings else '{"diagnostics": ['
        counts = {key: getattr(self, key) for key in ("files", "games", "errors", "warnings")}
        self._out.write(f"{lead}], {json.dumps(counts)[1:]}\n")


class GithubReport(TextReport):
    """The report as annotations for GitHub Actions.

    Each is followed by its plain text, because a step shows only ten annotations of a kind.
    """

    def _write(self, diagnostic: Diagnostic) -> None:
        file = _escaped(diagnostic.file).replace(":", "%3A").replace(",", "%2C")
        place = f"file={file},line={diagnostic.line},col={diagnostic.column}"
        message = diagnostic.message + (f" ({diagnostic.hint})" if diagnostic.hint else "")
        command = f"::{diagnostic.severity} {place},title={diagnostic.code}::{_escaped(message)}"
        print(command, *map(_inert, str(diagnostic).split("\n")), sep="\n", file=self._out)


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _inert(line: str) -> str:
    """Return a line that GitHub's runner will not take for a command.

    The runner obeys "::" after leading spaces, and "##[" anywhere in a line.
    """
    if line.lstrip().startswith("::"):
        line = "| " + line.removeprefix("  ")
    return line.replace("##[", "## [")


class JunitReport(TextReport):
    """The report as JUnit XML, with a suite for each file and a case for each game.

    The totals must come first, so the cases wait in a scratch file.
    """

    def __init__(self, out: TextIO, *, strict: bool = False) -> None:
        super().__init__(out, strict=strict)
        self._suites, self._cases = scratch_file(), scratch_file()
        self._tests = self._failures = self._all_tests = self._all_failures = 0

    def _write(self, diagnostic: Diagnostic) -> None:
        pass

    def add(self, file: str, checked: Checked) -> None:
        super().add(file, checked)
        failing = [d for d in checked.diagnostics if d.severity == "error" or self._strict]
        body = ""
        if failing:
            cause = next((d for d in failing if d.severity == "error"), failing[0])
            attributes = f'type="{cause.code}" message="{_xml(cause.message)}"'
            body = f"<failure {attributes}>{_xml_lines(checked.diagnostics)}</failure>"
        elif checked.diagnostics:
            body = f"<system-out>{_xml_lines(checked.diagnostics)}</system-out>"
        name = "file" if checked.game is None else f"game {checked.game}"
        # Jenkins parts a class from its package at the last dot, which must not be the file's own.
        attributes = f'classname="{_xml(file)}.games" name="{name}" file="{_xml(file)}"'
        self._cases.write(f"    <testcase {attributes}>{body}</testcase>\n")
        self._tests, self._failures = self._tests + 1, self._failures + bool(failing)

    def end_file(self, file: str) -> None:
        super().end_file(file)
        self._end_suite(file)

    def _end_suite(self, name: str) -> None:
        totals = f'tests="{self._tests}" failures="{self._failures}" errors="0"'
        self._suites.write(f'  <testsuite name="{_xml(name)}" {totals}>\n')
        _drain(self._cases, self._suites)
        self._suites.write("  </testsuite>\n")
        self._all_tests += self._tests
        self._all_failures += self._failures
        self._tests = self._failures = 0

    def close(self) -> None:
        if self._tests:  # a finding about no file in particular
            self._end_suite("calakit")
        totals = f'tests="{self._all_tests}" failures="{self._all_failures}" errors="0"'
        self._out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        self._out.write(f'<testsuites name="calakit" {totals}>\n')
        with self._suites, self._cases:
            _drain(self._suites, self._out)
        self._out.write("</testsuites>\n")


def _drain(source: TextIO, target: TextIO) -> None:
    """Move all of a scratch file's text to the target."""
    source.seek(0)
    shutil.copyfileobj(source, target)
    source.seek(0)
    source.truncate()


def _xml(text: str) -> str:
    """Return text escaped as ASCII, which is right whatever the encoding of standard output."""
    from html import escape  # only this format needs it

    return escape(printable(text)).encode("ascii", "xmlcharrefreplace").decode()


def _xml_lines(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n".join(_xml(line) for each in diagnostics for line in str(each).split("\n"))


REPORTS = {"text": TextReport, "json": JsonReport, "github": GithubReport, "junit": JunitReport}
