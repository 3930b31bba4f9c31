"""Telling when a file that is not UTF-8 may not be Windows-1252 either.

Reading it as that still gives the right game. Rewriting it would garble its names for good.
"""

import codecs
import re
from collections import deque
from typing import BinaryIO

from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, Location

_STRAY = "\udc80-\udcff"  # how `surrogateescape` shows a byte that is not UTF-8
_WORD = re.compile(rf"[A-Za-z{_STRAY}]+")
_ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ"
_PUNCTUATION = "‘’‚“”„«»–—…•·½×°€©®¡\xa0"
_WORDS_OF_ONE_LETTER = "àéèÀÉ"


def doubt_about_encoding(stream: BinaryIO, file: str) -> Diagnostic | None:
    """The first word that would be no Western word in Windows-1252, as an error."""
    stream.seek(0)
    if stream.read(4).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        return None
    if _is_utf8(stream):
        return None
    stream.seek(0)
    for number, data in enumerate(iter(lambda: stream.readline(limits.GAME_CHARACTERS), b""), 1):
        line = "" if data.isascii() else data.decode("utf-8", "surrogateescape")
        for match in _WORD.finditer(line) if re.search(f"[{_STRAY}]", line) else ():
            raw = match[0].encode("utf-8", "surrogateescape")
            if not raw.isascii() and not _is_western(raw.decode("cp1252", "replace")):
                return _report(Location(file, number, match.start() + 1), raw)
    return None


def _is_utf8(stream: BinaryIO) -> bool:
    stream.seek(0)
    try:
        deque(codecs.iterdecode(iter(lambda: stream.read(1 << 16), b""), "utf-8"), maxlen=0)
    except UnicodeDecodeError:
        return False
    return True


def _is_western(text: str) -> bool:
    for word in re.split(f"[{_PUNCTUATION}]", text):
        accented = [letter for letter in word.lower() if not letter.isascii()]
        has_few = len(accented) < len(word) and not re.search(r"[^\0-\x7f]{3}", word)
        if not set(accented) <= set(_ACCENTED) or not (has_few or word in _WORDS_OF_ONE_LETTER):
            return False
    return True


def _report(at: Location, word: bytes) -> Diagnostic:
    western, cyrillic = (word[:30].decode(name, "replace") for name in ("cp1252", "cp1251"))
    message = (
        f"this file is not UTF-8, and its encoding is a guess: this word is '{western}' in "
        f"Windows-1252, and '{cyrillic}' in Windows-1251"
    )
    hint = "open it in its own encoding and save it as UTF-8; until then it is not rewritten"
    return at.report("encoding", message, hint)
