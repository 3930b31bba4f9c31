"""Bytes, as people save them, to text."""

import codecs
import io
from typing import BinaryIO, TextIO, cast

from calakit.support.diagnostics import InputError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FALL_BACK = "calakit-windows-1252"
_DAMAGED = "calakit-damaged"


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    byte = bytes(error.object[error.start : error.start + 1])
    return byte.decode("cp1252", "ignore") or byte.decode("latin-1"), error.start + 1


def _mark_as_damaged(error: UnicodeError) -> tuple[str, int]:
    """Put NUL for a broken character, which the readers then report at its place."""
    assert isinstance(error, UnicodeDecodeError)
    return "\0", error.end


codecs.register_error(_FALL_BACK, _read_as_windows_1252)
codecs.register_error(_DAMAGED, _mark_as_damaged)


def decode(stream: BinaryIO) -> TextIO:
    """Read a stream as text, with every line ending as "\\n".

    Without a byte-order mark it is UTF-8, and a byte that UTF-8 rejects is Windows-1252. Deciding
    byte by byte lets an archive stream, even one joined from files in both encodings.
    """
    head = peek(stream := buffered(stream))
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return io.TextIOWrapper(stream, encoding, errors=_DAMAGED)
    if b"\0" in head[:64]:
        raise not_text()
    return io.TextIOWrapper(stream, "utf-8-sig", errors=_FALL_BACK)


def not_text() -> InputError:
    return InputError(
        "encoding",
        "this is not plain text: it is binary, damaged, or UTF-16 without a byte-order mark",
        "save the file as UTF-8 text",
    )


def buffered(stream: BinaryIO) -> BinaryIO:
    """The same stream, able to `peek`."""
    if hasattr(stream, "peek"):
        return stream
    return cast(BinaryIO, io.BufferedReader(cast(io.RawIOBase, stream)))


def peek(stream: BinaryIO) -> bytes:
    return cast(io.BufferedReader, stream).peek(4096)


def preview(stream: BinaryIO) -> str:
    """The start of a buffered stream as text, without consuming it; "" if it is not text."""
    try:
        return decode(io.BytesIO(peek(stream))).read()
    except InputError:
        return ""
