"""Checking whole files: a ruleset with its examples, or every game of a record."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from calakit.archive.discovery import RECORD_SUFFIXES, STANDARD_INPUT, has_ruleset_keys
from calakit.records.formats.reading import read_transcripts
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.records.screening import judge_all
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.rules.loading import load_stream
from calakit.support.decoding import buffered, preview
from calakit.support.diagnostics import Diagnostic, LocatedError, Location, RecordError, cannot_open


class Checked(NamedTuple):
    game: int | None  # None for a ruleset, or for the file as a whole
    diagnostics: list[Diagnostic]


def display_name(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


@contextmanager
def opened(file: str) -> Iterator[BinaryIO]:
    """A file or standard input. Raises RecordError, with the code `cannot-open`, for an OSError."""
    try:
        if file != STANDARD_INPUT:
            stream: BinaryIO = open(file, "rb")  # noqa: PTH123, SIM115 ("" is no file, not ".")
        elif sys.stdin is None:
            raise OSError("there is no standard input")
        else:
            stream = buffered(sys.stdin.buffer)
        with stream:
            yield stream
    except OSError as error:
        raise RecordError(cannot_open(display_name(file), error)) from None


def _is_ruleset(file: str, stream: BinaryIO) -> bool:
    if file.lower().endswith(YAML_SUFFIXES):
        return True
    return not file.lower().endswith(RECORD_SUFFIXES) and has_ruleset_keys(preview(stream))


def read_file(file: str, rulebook: Rulebook) -> Iterator[Transcript]:
    """The games of a file named on the command line. Raises RecordError."""
    with opened(file) as stream:
        yield from read_stream(stream, file, rulebook)


def read_stream(stream: BinaryIO, file: str, rulebook: Rulebook) -> Iterator[Transcript]:
    name = display_name(file)
    if _is_ruleset(file, stream) and has_ruleset_keys(preview(stream)):
        hint = "'calakit validate' checks it, and 'calakit rules explain' describes it"
        raise RecordError(
            Location(name).report("empty-file", "this is a ruleset, not a game", hint)
        )
    return read_transcripts(stream, name, Path(file).parent, rulebook.default_name)


def check_files(files: list[str], rulebook: Rulebook) -> Iterator[Iterator[Checked]]:
    """What is found in each file. One file's findings must be read before the next is asked for."""
    contents = (item for file in files for item in chain(_contents(file, rulebook), [None]))
    found = judge_all(contents, rulebook)
    for _ in files:
        yield _up_to_the_next_file(found)


def _up_to_the_next_file(found: Iterator[Verdict | Checked | None]) -> Iterator[Checked]:
    for item in found:
        if item is None:
            return
        yield (
            item if isinstance(item, Checked) else Checked(item.transcript.number, item.diagnostics)
        )


def _contents(file: str, rulebook: Rulebook) -> Iterator[Transcript | Checked]:
    """A file's games, and what is found in a ruleset or in the file as a whole."""
    try:
        with opened(file) as stream:
            if _is_ruleset(file, stream):
                from calakit.records.examples import check_examples

                path = None if file == STANDARD_INPUT else Path(file)
                loaded = load_stream(stream, display_name(file), path)
                yield Checked(None, [*loaded.warnings, *check_examples(loaded)])
            else:
                yield from read_stream(stream, file, rulebook)
    except LocatedError as error:
        yield Checked(None, list(error.diagnostics))
