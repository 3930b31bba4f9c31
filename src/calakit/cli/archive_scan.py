"""Going through an archive for `find`, `stats` and the like: bad games are reported and skipped."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from calakit.archive.discovery import RECORDS, find_files, has_files, nothing_found
from calakit.archive.file_checks import Extractor
from calakit.archive.given_names import settings_by_folder
from calakit.archive.parallel_checks import check_archive
from calakit.archive.selection import Misfit
from calakit.cli import terminal
from calakit.cli.options import rulebook_for
from calakit.records.rulebook import Rulebook
from calakit.support.diagnostics import Diagnostic, InputError, RecordError, first_error
from calakit.support.english import counted, printable

if TYPE_CHECKING:
    from calakit.archive.tournament.settings import Settings

_MOST_REASONS = 3


class Extract(NamedTuple):
    """What a command wanted of one game, with the game's file and its number there."""

    file: str
    number: int
    value: Any
    is_a_bye: bool


class Archive:
    """The files that a command was given, with counts of games and byes, and an exit status."""

    def __init__(
        self,
        paths: list[str],
        ruleset: str | None,
        jobs: int | None,
        encoding: str | None,
        *,
        may_be_empty: bool = False,
    ) -> None:
        self.rulebook, self._jobs = rulebook_for(paths, ruleset, encoding), jobs
        self.files = record_files(paths, self.rulebook, may_be_empty=may_be_empty)
        self.meter = terminal.Meter()
        self.games = self.byes = self.skipped = self.warnings = self.status = 0
        self._extracted, self._misfits = 0, Counter[Misfit]()

    @cached_property
    def settings(self) -> dict[str, "Settings"]:
        """The settings of each folder. Raises LocatedError for a faulty tournament.yaml."""
        files = (file for file in self.files if isinstance(file, str))
        return settings_by_folder(files, self.rulebook.inputs)

    def extract(self, extractor: Extractor, *, for_output: Path | None) -> Iterator[Extract]:
        """Yield what the extractor makes of each valid game, and report the others.

        If an input cannot be opened and there is an output, this exits at the end. Otherwise a
        mistyped path would replace the output with one that lacks games.
        """
        total = len(self.files) if len(self.files) > 1 else None
        checked = check_archive(self.files, self.rulebook, self._jobs, extractor)
        with self.meter:
            for done, (file, findings) in enumerate(checked):
                for number, diagnostics, value, is_a_bye in findings:
                    self.games += number is not None and not is_a_bye
                    self.byes += is_a_bye
                    if diagnostics:
                        self._report(diagnostics, is_a_game=number is not None)
                    if isinstance(value, Misfit):
                        if not is_a_bye:
                            self._misfits[value] += 1
                    elif number and value is not None:
                        self._extracted += 1
                        yield Extract(file, number, value, is_a_bye)
                    if self.meter.is_due:
                        self.meter.update(f"Read {counted(self.games, 'game')}", done, total)
        if for_output and self.status == terminal.USAGE:
            terminal.refuse(f"nothing was written to {for_output}, since an input cannot be opened")
        self._explain_misfits()

    def _report(self, diagnostics: list[Diagnostic], is_a_game: bool) -> None:
        self.meter.clear()
        self.status = max(self.status, terminal.report(diagnostics))
        self.warnings += sum(each.severity == "warning" for each in diagnostics)
        self.skipped += is_a_game and first_error(diagnostics) is not None

    def _explain_misfits(self) -> None:
        """Say why games were passed over: for want of a date, or if no game was found at all.

        An opening or a position is meant for some rulesets only, so it is no error that others do
        not fit. Raises InputError if a position fits none.
        """
        misfits = self._misfits.most_common()
        wrong_boards = sum(games for misfit, games in misfits if misfit.about == "position")
        if misfits and wrong_boards == self.games - self.skipped:
            raise InputError("bad-position", misfits[0][0].reason)
        told = [each for each in misfits if each[0].about == "date" or not self._extracted]
        for misfit, games in told[:_MOST_REASONS]:
            terminal.note(printable(f"Passed over {counted(games, 'game')}, as {misfit.reason}."))

    def skipped_in_words(self) -> str:
        return f" Skipped {counted(self.skipped, 'game')} with an error." if self.skipped else ""


def record_files(
    paths: list[str], rulebook: Rulebook, *, may_be_empty: bool = False
) -> list[str | Diagnostic]:
    """Return the files that paths stand for, or why one is not read. Raises RecordError if none."""
    files = [file for file in find_files(paths, RECORDS, rulebook.inputs) if not _is_stdout(file)]
    if not (may_be_empty or has_files(files)):
        skipped = (each for each in files if isinstance(each, Diagnostic))
        raise RecordError(*skipped, nothing_found(paths, RECORDS))
    return files


def _is_stdout(file: str | Diagnostic) -> bool:
    """Return whether standard output goes to this file, which would be read as it grows."""
    with suppress(OSError, ValueError):
        if isinstance(file, str) and os.path.isfile(file):  # noqa: PTH113
            return os.path.samestat(os.stat(file), os.fstat(sys.stdout.fileno()))  # noqa: PTH116
    return False
