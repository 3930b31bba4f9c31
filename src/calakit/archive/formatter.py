"""Rewriting a whole file in the canonical form, for `calakit fmt`."""

import codecs
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from calakit.archive.file_checks import Checked
from calakit.archive.game_files import display_name, opened, read_stream
from calakit.records.formats.game_text import GameText
from calakit.records.formats.own_notation import kept_notation, write_in
from calakit.records.formats.text_warnings import LOST_BY_REWRITING
from calakit.records.model.notation import BCR
from calakit.records.model.tags import write_tag
from calakit.records.model.transcript import Transcript
from calakit.records.rulebook import Rulebook
from calakit.records.rules_digest import stamped
from calakit.records.validator import judge
from calakit.support.decoding import UNDECODED, decode, encoding_of, is_binary, peek
from calakit.support.diagnostics import Diagnostic, Location, RecordError
from calakit.support.files import Snapshot, atomic_writer, scratch_bytes, scratch_file


def refuse_unless_bcr(transcript: Transcript) -> None:
    """Raise RecordError for another program's game, which a rewrite as .bcr would destroy."""
    if transcript.notation is not BCR or not isinstance(transcript.origin, GameText):
        name = "JSON" if transcript.notation is BCR else transcript.notation.name
        message = f"this game is in {name}, and only .bcr is rewritten in place"
        hint = "'calakit convert FILE --to bcr' makes a .bcr copy"
        raise RecordError(transcript.origin.start().report("cannot-convert", message, hint))


def refuse_unless_writable(transcript: Transcript) -> None:
    """Raise RecordError for a game that cannot be written back in its own notation."""
    if kept_notation(transcript) is BCR:
        refuse_unless_bcr(transcript)


def refusal_to_hide(diagnostics: list[Diagnostic]) -> Diagnostic | None:
    """Return an error if rewriting the game would hide the cause of one of these warnings."""
    for each in diagnostics:
        if each.code in (*LOST_BY_REWRITING, "lossy-conversion"):
            message = "rewriting this would hide the doubt about it, so the file is left as it is"
            hint = f"settle the {each.code} warning first"
            return Location(each.file, each.line, each.column).report(
                "not-formatted", message, hint
            )
    return None


def refuse_to_garble(original: BinaryIO, file: str, encoding: str | None) -> None:
    """Raise RecordError rather than rewrite a UTF-8 file as if it were in another encoding.

    That is what a second run of a command that converts a file would do to its names.
    """
    head = original.read(4)
    if encoding is None or encoding_of(head, encoding).startswith("utf-"):
        return
    chunks = chain([head], iter(partial(original.read, 1 << 16), b""))
    try:
        is_ascii = all([text.isascii() for text in codecs.iterdecode(chunks, "utf-8")])  # noqa: C419
    except UnicodeDecodeError:
        return
    if not is_ascii:
        message = f"this file is valid UTF-8, and rewriting it as {encoding} would garble it"
        raise RecordError(Location(file).report("encoding", message, "leave out --encoding"))


class Formatter(ExitStack):
    """A file and its canonical text. Both are held on disk, so they can be of any size."""

    def __init__(self, file: str, rulebook: Rulebook, *, renumber: bool, stamp: bool) -> None:
        super().__init__()
        self._file, self._rulebook, self._renumber = file, rulebook, renumber
        self._stamp = stamp
        self._renewed: list[tuple[Location, str]] = []  # each digest's tag, and its new value
        self._refusal: Diagnostic | None = None
        self._canonical = self.enter_context(scratch_file())
        self._original: BinaryIO = self.enter_context(scratch_bytes())

    def read(self) -> Iterator[Checked]:
        """Format each valid game, and yield the findings of every game. Raises RecordError."""
        with opened(self._file) as stream:
            if is_binary(peek(stream), self._rulebook.inputs.encoding):  # it may have no end
                self._original.write(peek(stream))
            else:
                shutil.copyfileobj(stream, self._original)
        self._original.flush()
        with self._copy() as copy:
            for transcript in read_stream(copy, self._file, self._rulebook):
                refuse_unless_writable(transcript)
                judge_game = stamped if self._stamp else judge
                verdict = judge_game(transcript, self._rulebook, renumbering=self._renumber)
                self._refusal = self._refusal or refusal_to_hide(verdict.diagnostics)
                if verdict.valid:
                    self._note_renewal(transcript, verdict.valid.transcript)
                    separator = "\n" if transcript.number > 1 else ""
                    self._canonical.write(separator + write_in(transcript.notation, verdict.valid))
                yield Checked(transcript.number, verdict.diagnostics)

    def _note_renewal(self, before: Transcript, after: Transcript) -> None:
        """Remember where a game's RulesDigest tag stands, if its value has been replaced."""
        old, new = before.tags.get("RulesDigest"), after.tags.get("RulesDigest", "")
        if old is not None and old != new:
            self._renewed.append((before.origin.of_tag("RulesDigest"), new))

    def keep_only_the_renewals(self) -> int:
        """Make the new text the old one with its renewed digests, and return how many those are.

        That is for a file in which other games have errors. Those stay just as they are written.
        """
        by_line = defaultdict(list)
        for at, digest in reversed(self._renewed):  # so that the columns of a line stay right
            by_line[at.line].append((at.column - 1, at.width, write_tag("RulesDigest", digest)))
        self._canonical.seek(0)
        self._canonical.truncate()
        with self._copy() as copy:
            text = decode(copy, self._rulebook.inputs.encoding)
            for number, line in enumerate(text if by_line else (), 1):
                if UNDECODED in line:
                    return 0
                for start, width, tag in by_line.get(number, ()):
                    line = line[:start] + tag + line[start + width :]
                self._canonical.write(line)
        self._refusal = None  # nothing is hidden, since nothing else is rewritten
        return len(self._renewed)

    def _copy(self) -> BinaryIO:
        """Return a reader of the original, which can be closed without losing that."""
        copy = open(self._original.fileno(), "rb", closefd=False)  # noqa: SIM115
        copy.seek(0)
        return copy

    def refuse_if_in_doubt(self) -> None:
        """Raise RecordError if the canonical text might not be what the file means."""
        self._original.seek(0)
        refuse_to_garble(self._original, display_name(self._file), self._rulebook.inputs.encoding)
        if self._refusal:
            raise RecordError(self._refusal)

    def canonical_lines(self) -> Iterator[str]:
        self._canonical.seek(0)
        return iter(self._canonical)

    def first_difference(self) -> Diagnostic | None:
        """Return an error at the first line that differs from the canonical text, or None."""
        self._original.seek(0)
        number, found, expected = 0, b"", b""
        for number, line in enumerate(chain(self.canonical_lines(), [""]), 1):  # noqa: B007
            expected = line.encode()
            if (found := self._original.readline(len(expected) + 1)) != expected:
                break
        else:
            return None
        message, hint = (
            "from here on, the file is not in the canonical form",
            "run 'calakit fmt --stamp' on it" if self._stamp else "run 'calakit fmt' on it",
        )
        if expected and found.startswith(expected[:-1] + b"\r"):
            message = "the line ends are CR or CRLF, and the canonical form has LF"
            hint += "; if git converts them, put '*.bcr text eol=lf' in .gitattributes"
        return Location(display_name(self._file), number).report("not-formatted", message, hint)

    def rewrite(self) -> None:
        """Replace the file, unless it changed meanwhile. Raises LocatedError or OSError."""
        self._original.seek(0)
        as_read = Snapshot.reading(Path(self._file), self._original)
        with atomic_writer(as_read.path, overwrite=as_read) as stream:
            stream.writelines(self.canonical_lines())
