"""Checking many files, on several cores, with findings in the order of the files."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import takewhile

from calakit.archive.checking import Checked, check_files, display_name
from calakit.archive.discovery import STANDARD_INPUT
from calakit.records.rulebook import Rulebook
from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import Diagnostic
from calakit.support.parallel import available_cores, ordered_map

_BATCH_BYTES = 128 * 1024
_BYTES_PER_FILE = 1024  # what opening one costs, in bytes read
_WORTH_SHARING = 8  # batches
_MOST_SENT_BACK = 5_000  # findings; a file with more is checked again here, where they can stream

# A file's number of games and its findings, or None if the caller must check the file itself.
_Summary = tuple[int, list[Checked]] | None


def check_archive(
    files: Iterable[str | Diagnostic], default: Ruleset | None, jobs: int | None
) -> Iterator[tuple[str, Iterator[Checked]]]:
    """Each file's name, with what was found for each of its games."""
    batches = list(_batches(files))
    if jobs is None:
        jobs = available_cores() if len(batches) >= _WORTH_SHARING else 1
    jobs = min(jobs, len(batches))
    rulebook = Rulebook(default)
    work = partial(_summarise, default) if jobs > 1 else _leave_to_caller
    with closing(ordered_map(work, batches, max(1, jobs))) as results:
        for batch, summaries in zip(batches, results, strict=True):
            pairs = list(zip(batch, summaries, strict=True))
            left = [file for file, summary in pairs if isinstance(file, str) and not summary]
            checked_here = check_files(left, rulebook)
            for file, summary in pairs:
                if isinstance(file, Diagnostic):
                    yield file.file, iter([Checked(None, [file])])
                else:
                    found = _expand(*summary) if summary else next(checked_here)
                    yield display_name(file), found


def _size(file: str | Diagnostic) -> int | None:
    """None for what only this process can read, such as a pipe."""
    try:
        status = os.stat(file) if isinstance(file, str) and file != STANDARD_INPUT else None  # noqa: PTH116
    except OSError:
        return None
    return status.st_size if status and stat.S_ISREG(status.st_mode) else None


def _batches(files: Iterable[str | Diagnostic]) -> Iterator[list[str | Diagnostic]]:
    batch: list[str | Diagnostic] = []
    work = 0
    for file in files:
        batch.append(file)
        work += (_size(file) or 0) + _BYTES_PER_FILE
        if work >= _BATCH_BYTES:
            yield batch
            batch, work = [], 0
    if batch:
        yield batch


def _leave_to_caller(batch: list[str | Diagnostic]) -> list[_Summary]:
    return [None] * len(batch)


_rulebooks: dict[str | None, Rulebook] = {}  # a process keeps its engines between batches


def _summarise(default: Ruleset | None, batch: list[str | Diagnostic]) -> list[_Summary]:
    key = default.digest if default else None
    rulebook = _rulebooks[key] = _rulebooks.get(key) or Rulebook(default)
    files = [file for file in batch if isinstance(file, str) and _size(file) is not None]
    # After a file that is left half read, the caller checks the rest of the batch too.
    summaries = takewhile(bool, map(_summary, check_files(files, rulebook)))
    by_file: dict[object, _Summary] = dict(zip(files, summaries, strict=False))
    return [by_file.get(file) for file in batch]


def _summary(found: Iterator[Checked]) -> _Summary:
    games = count = 0
    findings = []
    for checked in found:
        games += checked.game is not None
        if checked.diagnostics or checked.game is None:
            findings.append(checked)
            count += len(checked.diagnostics)
            if count > _MOST_SENT_BACK:
                return None
    return games, findings


def _expand(games: int, findings: list[Checked]) -> Iterator[Checked]:
    by_game = {checked.game: checked for checked in findings}
    for game in range(1, games + 1):
        yield by_game.get(game) or Checked(game, [])
    if None in by_game:
        yield by_game[None]
