"""Checking many files, on several cores, with findings in the order of the files."""

import os
import stat
from collections.abc import Hashable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, takewhile, tee

from calakit.archive.file_checks import Checked, Extractor, check_parts
from calakit.archive.game_files import Part, display_name, parts_of
from calakit.records.rulebook import Rulebook
from calakit.support.diagnostics import Diagnostic
from calakit.support.inputs import STANDARD_INPUT, Inputs
from calakit.support.parallel import available_cores, ordered_map

_BATCH_BYTES = 128 * 1024
_BYTES_PER_FILE = 1024  # what opening one costs, in bytes read
_WORTH_SHARING = 8  # batches
_MOST_SENT_BACK = 5_000  # findings; a part with more is checked again here, where they can stream

_Batch = list[Part | Diagnostic]
# A part's number of games and its findings, or None if the caller must check the part itself.
_Summary = tuple[int, list[Checked]] | None


def check_archive(
    files: list[str | Diagnostic],
    rulebook: Rulebook,
    jobs: int | None,
    extract: Extractor | None = None,
) -> Iterator[tuple[str, Iterator[Checked]]]:
    """Yield each file's name, with the findings for each of its games.

    If `jobs` is None, the number of processes depends on the size of the files.
    """
    sizes = [(_size(file) if isinstance(file, str) else None) or 0 for file in files]
    full_batches = (sum(sizes) + len(sizes) * _BYTES_PER_FILE) // _BATCH_BYTES
    if jobs is None:
        jobs = available_cores() if full_batches >= _WORTH_SHARING else 1
    jobs = min(jobs, full_batches + 1)
    batches = _batches(zip(files, sizes, strict=True), rulebook.inputs, may_cut=jobs > 1)
    checked = _check_batches(batches, rulebook, jobs, extract)
    for file, parts in groupby(checked, lambda each: each[0].file):
        yield display_name(file), _as_one_file(file, (findings for _, findings in parts))


def _check_batches(
    batches: Iterator[_Batch], rulebook: Rulebook, jobs: int, extract: Extractor | None
) -> Iterator[tuple[Part | Diagnostic, Iterator[Checked]]]:
    to_send, sent = tee(batches)
    work = partial(_summarise, rulebook, extract) if jobs > 1 else _leave_to_caller
    with closing(ordered_map(work, to_send, jobs)) as results:
        for summaries, batch in zip(results, sent, strict=True):
            pairs = list(zip(batch, summaries, strict=True))
            left = [part for part, summary in pairs if isinstance(part, Part) and not summary]
            checked_here = check_parts(left, rulebook, extract)
            for part, summary in pairs:
                if isinstance(part, Diagnostic):
                    yield part, iter([Checked(None, [part])])
                else:
                    yield part, _expand(*summary) if summary else next(checked_here)


def _as_one_file(file: str, parts: Iterable[Iterator[Checked]]) -> Iterator[Checked]:
    """Join the findings of a file's parts.

    The games are numbered through the whole file, and a faulty ruleset's errors are given once.
    """
    games, told = 0, set[Diagnostic]()
    for findings in parts:
        earlier_games = games
        for game, diagnostics, extracted, is_a_bye in findings:
            if game and diagnostics:
                diagnostics = [each for each in diagnostics if each not in told]
                told.update(each for each in diagnostics if each.file != display_name(file))
            games += game is not None
            number = None if game is None else earlier_games + game
            yield Checked(number, diagnostics, extracted, is_a_bye)


def _size(file: str) -> int | None:
    """Return a file's size, or None for what only this process can read, such as a pipe."""
    try:
        status = os.stat(file) if file != STANDARD_INPUT else None  # noqa: PTH116
    except OSError:
        return None
    return status.st_size if status and stat.S_ISREG(status.st_mode) else None


def _batches(
    files: Iterable[tuple[str | Diagnostic, int]], inputs: Inputs, may_cut: bool
) -> Iterator[_Batch]:
    batch: _Batch = []
    work = 0
    for file, size in files:
        if may_cut and isinstance(file, str) and size > 2 * _BATCH_BYTES:
            for part in parts_of(file, _BATCH_BYTES, inputs.encoding):
                yield [*batch, part]
                batch, work = [], 0
            continue
        batch.append(Part(file) if isinstance(file, str) else file)
        work += size + _BYTES_PER_FILE
        if work >= _BATCH_BYTES:
            yield batch
            batch, work = [], 0
    if batch:
        yield batch


def _leave_to_caller(batch: _Batch) -> list[_Summary]:
    return [None] * len(batch)


# A process keeps its engines between batches.
_rulebooks: dict[Hashable, Rulebook] = {}


def _summarise(rulebook: Rulebook, extract: Extractor | None, batch: _Batch) -> list[_Summary]:
    """Check a batch in a worker process, and return a summary of each part."""
    rulebook = _rulebooks.setdefault(rulebook.key, rulebook)
    parts = [part for part in batch if isinstance(part, Part) and _size(part.file) is not None]
    # After a part that is left half read, the caller checks the rest of the batch too.
    summaries = takewhile(bool, map(_summary, check_parts(parts, rulebook, extract)))
    by_file = dict(zip((part.file for part in parts), summaries, strict=False))
    return [by_file.get(part.file) for part in batch]


def _summary(found: Iterator[Checked]) -> _Summary:
    games = count = 0
    findings = []
    for checked in found:
        games += checked.game is not None
        has_more = checked.diagnostics or checked.extracted is not None or checked.is_a_bye
        if has_more or checked.game is None:
            findings.append(checked)
            count += len(checked.diagnostics) or 1
            if count > _MOST_SENT_BACK:
                return None
    return games, findings


def _expand(games: int, findings: list[Checked]) -> Iterator[Checked]:
    """Undo `_summary`: yield a finding for every game, with or without diagnostics."""
    by_game = {checked.game: checked for checked in findings}
    for game in range(1, games + 1):
        yield by_game.get(game) or Checked(game, [])
    if None in by_game:
        yield by_game[None]
