"""Turning bytes into text: by a byte-order mark, else the encoding named, else strict UTF-8."""

import codecs
import io
from typing import TYPE_CHECKING, BinaryIO, TextIO, cast

from calakit.support.diagnostics import InputError, LocatedError, Location, wrong_type
from calakit.support.english import quoted
from calakit.support.messages import message, t

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_START = 4096  # the bytes by which a format is recognised
# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Python counts these as text encodings, but no editor saves a file in one.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_EXAMPLES = message("cp1252 (Western), cp1250 (Central European) or cp1251 (Cyrillic)")

# A byte that cannot be decoded becomes NUL, which no text holds. A reader reports it at its line.
UNDECODED = "\0"
codecs.register_error("calakit", lambda error: (UNDECODED, cast(UnicodeDecodeError, error).end))


def checked_encoding(name: str) -> str:
    """Return Python's name for an encoding. Raises InputError if no file could be in it."""
    if not isinstance(name, str):
        raise wrong_type("the encoding", "a name such as 'cp1252'", name)
    try:
        known = codecs.lookup(io.TextIOWrapper(io.BytesIO(), name).encoding).name
    except (LookupError, ValueError):
        known = None
    if known is None or known in _NOT_FOR_FILES:
        raise InputError("bad-value", f"there is no encoding {quoted(name)}", f"try {_EXAMPLES}")
    # Without a mark, Python's readers refuse these two. Windows writes them little-endian.
    return f"{known}-le" if known in ("utf-16", "utf-32") else known


def encoding_of(head: bytes, encoding: str | None) -> str:
    """Return the encoding in which a file that begins with `head` is read."""
    marked = (name for mark, name in _MARKS.items() if head.startswith(mark))
    return next(marked, encoding or "utf-8")


def decode(stream: BinaryIO, encoding: str | None) -> TextIO:
    """Return a stream as text, with every line ending as "\\n". The caller looks for UNDECODED."""
    stream = buffered(stream)
    return io.TextIOWrapper(stream, encoding_of(peek(stream), encoding), errors="calakit")


def not_text() -> InputError:
    """Return the error for bytes that cannot be decoded."""
    return InputError(
        "encoding",
        t("this is not text in UTF-8, or in the encoding that was named"),
        t(
            "name the file's encoding with --encoding, such as {examples}; or save it as UTF-8",
            examples=t(_EXAMPLES),
        ),
    )


class CheckedText(io.TextIOBase):
    """Text that raises an error at its first undecoded byte, for readers that cannot skip it."""

    def __init__(self, text: TextIO, file: str, error: type[LocatedError]) -> None:
        self._text, self._file, self._error = text, file, error
        self._line, self._column = 1, 1

    def read(self, size: int | None = -1, /) -> str:
        return self._checked(self._text.read(-1 if size is None else size))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._checked(self._text.readline(size))

    def _checked(self, text: str) -> str:
        good, undecoded, rest = text.partition(UNDECODED)
        _, newline, last = good.rpartition("\n")
        self._line += good.count("\n")
        self._column = len(last) + (1 if newline else self._column)
        if undecoded:
            line = last.rjust(self._column - 1) + undecoded + rest.partition("\n")[0]
            raise self._error(
                not_text().at(Location(self._file, self._line, self._column, 1, line))
            )
        return text


def is_binary(head: bytes, encoding: str | None) -> bool:
    """Return whether a file has a zero among its first characters, as no text has."""
    return "\0" in head[:64].decode(encoding_of(head, encoding), "ignore")


def buffered(stream: BinaryIO) -> BinaryIO:
    """Return the same stream, able to `peek`."""
    if hasattr(stream, "peek"):
        return stream
    return cast(BinaryIO, io.BufferedReader(cast(io.RawIOBase, stream)))


def with_whole_start(stream: BinaryIO) -> BinaryIO:
    """Return a stream in which `peek` sees enough to tell the format, even from a slow pipe."""
    stream = buffered(stream)
    return stream if stream.seekable() else buffered(cast(BinaryIO, _Pipe(stream)))


class _Pipe(io.RawIOBase):
    """A stream whose first read waits for enough to tell the format by."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = cast(io.BufferedReader, stream)
        self._has_begun = self._has_ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        if self._has_ended:  # a terminal would wait for a second Ctrl-D
            return 0
        if self._has_begun:
            return self._stream.readinto1(buffer)
        start = memoryview(buffer)[:_START]
        count = self._stream.readinto(start)
        self._has_begun, self._has_ended = True, count < len(start)
        return count


def peek(stream: BinaryIO) -> bytes:
    """Return the first bytes of a buffered stream, without consuming them."""
    return cast(io.BufferedReader, stream).peek(_START)


def preview(stream: BinaryIO, encoding: str | None) -> str:
    """Return the start of a buffered stream as text, without consuming it."""
    return decode(io.BytesIO(peek(stream)), encoding).read()
