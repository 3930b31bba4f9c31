"""Opening the files that a command names, and reading the games of one, whole or in parts."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from calakit.archive.discovery import (
    RECORD_SUFFIXES,
    has_ruleset_keys,
    is_named_as_settings,
    is_settings,
)
from calakit.records.formats.reader import is_tags_and_moves, read_text, read_transcripts
from calakit.records.formats.sections import Section, sections
from calakit.records.model.transcript import Transcript
from calakit.records.rulebook import Rulebook
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support.decoding import decode, is_binary, peek, preview, with_whole_start
from calakit.support.diagnostics import Diagnostic, Location, RecordError, cannot_open
from calakit.support.inputs import STANDARD_INPUT


class Part(NamedTuple):
    """A file, or a section of one, that can be checked on its own."""

    file: str
    section: Section | None = None  # None for the whole file


def display_name(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


@contextmanager
def opened(file: str) -> Iterator[BinaryIO]:
    """Open a file or standard input. Raises RecordError, with the code `cannot-open`."""
    try:
        if file != STANDARD_INPUT:
            stream: BinaryIO = open(file, "rb")  # noqa: PTH123, SIM115 ("" is no file, not ".")
        elif sys.stdin is None:
            raise OSError("there is no standard input")
        else:
            stream = sys.stdin.buffer
        with stream:
            yield with_whole_start(stream)
    except OSError as error:
        raise RecordError(cannot_open(display_name(file), error)) from None


def holds_a_ruleset(file: str, stream: BinaryIO, encoding: str | None) -> bool:
    """Return whether a file is a ruleset, by its suffix or else by its first lines."""
    if file.lower().endswith(YAML_SUFFIXES):
        return True
    is_a_record = file.lower().endswith(RECORD_SUFFIXES)
    return not is_a_record and has_ruleset_keys(preview(stream, encoding))


def holds_settings(file: str, stream: BinaryIO, encoding: str | None) -> bool:
    """Return whether a file holds the settings of a tournament."""
    return file.lower().endswith(YAML_SUFFIXES) and is_settings(file, preview(stream, encoding))


def read_file(file: str, rulebook: Rulebook) -> Iterator[Transcript]:
    """Yield the games of a file named on the command line. Raises RecordError."""
    with opened(file) as stream:
        yield from read_stream(stream, file, rulebook)


def read_stream(
    stream: BinaryIO, file: str, rulebook: Rulebook, *, may_be_empty: bool = False
) -> Iterator[Transcript]:
    """Yield the games of an open file.

    Raises RecordError, also if it holds no game. Standard input may always be empty, since `find`
    writes nothing when it finds nothing.
    """
    name, encoding = display_name(file), rulebook.inputs.encoding
    if holds_settings(file, stream, encoding):
        if may_be_empty and is_named_as_settings(file):  # as `club/*` names it
            return iter(())
        message = "this file holds the settings of a tournament, not a game"
        hint = "call it tournament.yaml, or give it to 'standings' with --settings"
        raise RecordError(Location(name).report("empty-file", message, hint))
    if holds_a_ruleset(file, stream, encoding) and has_ruleset_keys(preview(stream, encoding)):
        hint = "'calakit validate' checks it, and 'calakit rules explain' describes it"
        raise RecordError(
            Location(name).report("empty-file", "this is a ruleset, not a game", hint)
        )
    folder, ruleset = Path(file).parent, rulebook.default_name
    may_be_empty |= file == STANDARD_INPUT
    return read_transcripts(stream, name, folder, ruleset, encoding, may_be_empty=may_be_empty)


def parts_of(file: str, size: int, encoding: str | None = None) -> Iterator[Part | Diagnostic]:
    """Yield the parts of a regular file, each of about `size` characters if it can be cut."""
    try:
        with opened(file) as stream:
            if (
                is_binary(peek(stream), encoding)
                or holds_a_ruleset(file, stream, encoding)
                or not is_tags_and_moves(file, preview(stream, encoding))
            ):
                yield Part(file)
            else:
                yield from (Part(file, each) for each in sections(decode(stream, encoding), size))
    except RecordError as error:
        yield from error.diagnostics


def read_part(
    stream: BinaryIO, part: Part, rulebook: Rulebook, *, may_be_empty: bool
) -> Iterator[Transcript]:
    """Yield a part's games, numbered from 1. `stream` is the whole file, opened."""
    file, section = part
    if section is None:
        return read_stream(stream, file, rulebook, may_be_empty=may_be_empty)
    if section.text is None:
        text = decode(stream, rulebook.inputs.encoding)
        for start in range(0, section.offset, io.DEFAULT_BUFFER_SIZE):
            text.read(min(io.DEFAULT_BUFFER_SIZE, section.offset - start))
    else:
        text = io.StringIO(section.text, newline="\n")
    return read_text(text, file, Path(file).parent, rulebook.default_name, section.line)
