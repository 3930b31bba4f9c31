"""Opening the files that a command names, and reading the games of one, whole or in parts."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from calakit.archive.discovery import RECORD_SUFFIXES, STANDARD_INPUT, has_ruleset_keys
from calakit.records.formats.cutting import Section, sections
from calakit.records.formats.reading import is_tags_and_moves, read_text, read_transcripts
from calakit.records.model.transcript import Transcript
from calakit.records.rulebook import Rulebook
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support.decoding import buffered, decode, preview
from calakit.support.diagnostics import Diagnostic, Location, RecordError, cannot_open


class Part(NamedTuple):
    file: str
    section: Section | None = None  # None for the whole file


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


def holds_a_ruleset(file: str, stream: BinaryIO) -> bool:
    if file.lower().endswith(YAML_SUFFIXES):
        return True
    return not file.lower().endswith(RECORD_SUFFIXES) and has_ruleset_keys(preview(stream))


def read_file(file: str, rulebook: Rulebook) -> Iterator[Transcript]:
    """The games of a file named on the command line. Raises RecordError."""
    with opened(file) as stream:
        yield from read_stream(stream, file, rulebook)


def read_stream(stream: BinaryIO, file: str, rulebook: Rulebook) -> Iterator[Transcript]:
    name = display_name(file)
    if holds_a_ruleset(file, stream) and has_ruleset_keys(preview(stream)):
        hint = "'calakit validate' checks it, and 'calakit rules explain' describes it"
        raise RecordError(
            Location(name).report("empty-file", "this is a ruleset, not a game", hint)
        )
    return read_transcripts(stream, name, Path(file).parent, rulebook.default_name)


def parts_of(file: str, size: int) -> Iterator[Part | Diagnostic]:
    """Of a regular file, each of about `size` characters if it can be cut."""
    try:
        with opened(file) as stream:
            start = preview(stream)  # nothing, if it is not text
            if start and is_tags_and_moves(file, start) and not holds_a_ruleset(file, stream):
                yield from (Part(file, section) for section in sections(decode(stream), size))
            else:
                yield Part(file)
    except RecordError as error:
        yield from error.diagnostics


def read_part(stream: BinaryIO, part: Part, rulebook: Rulebook) -> Iterator[Transcript]:
    """`stream` is its file's. The games are numbered from 1 within the part."""
    file, section = part
    if section is None:
        return read_stream(stream, file, rulebook)
    if section.text is None:
        text = decode(stream)
        for start in range(0, section.offset, io.DEFAULT_BUFFER_SIZE):
            text.read(min(io.DEFAULT_BUFFER_SIZE, section.offset - start))
    else:
        text = io.StringIO(section.text, newline="\n")
    return read_text(text, file, Path(file).parent, rulebook.default_name, section.line)
