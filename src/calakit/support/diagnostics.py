"""One type for every problem in a user's file, and the exceptions that carry it."""

import errno
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from unicodedata import combining, east_asian_width

from calakit.support.codes import ERRORS, WARNINGS
from calakit.support.english import printable
from calakit.support.messages import t

_EXCERPT_WIDTH = 100
_OUT_OF_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning. Lines and columns count from 1; `str` reads like a compiler's."""

    file: str
    line: int
    column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str | None = None
    _excerpt: tuple[str, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        lines = [f"{place}: {self.severity}[{self.code}]: {self.message}"]
        lines += [f"  {line}" for line in self._excerpt]
        if self.hint:
            lines.append("  " + t("hint: {hint}", hint=self.hint))
        return "\n".join(map(printable, lines))


class Location(NamedTuple):
    """A stretch of one line of a file, with that line's text."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    text: str = ""

    def report(self, code: str, message: str, hint: str | None = None) -> Diagnostic:
        """Return a diagnostic at this place. The code decides if it is an error or a warning."""
        assert code in ERRORS or code in WARNINGS, code
        severity: Literal["error", "warning"] = "warning" if code in WARNINGS else "error"
        excerpt = self._excerpt() if self.text and not self.text.isspace() else ()
        return Diagnostic(self.file, self.line, self.column, severity, code, message, hint, excerpt)

    def _excerpt(self) -> tuple[str, str]:
        """Return the line, cut to a window round the problem, and carets to go under it."""
        text = self.text.replace("\0", "\ufffd")  # a zero stands for a byte that is not text
        start = self.column - 1
        left = 0 if start < _EXCERPT_WIDTH * 0.8 else start - _EXCERPT_WIDTH // 2
        right = left + _EXCERPT_WIDTH
        before = ("..." if left else "") + text[left:start]
        rest = text[start:right].rstrip("\n") if text[start:right].strip() else ""
        marked = rest[: self.width]
        after = rest[len(marked) :].rstrip() + ("..." if len(text) > right + 1 else "")
        carets = " " * display_width(before) + "^" * max(1, display_width(marked))
        return before + marked + after, carets


def display_width(text: str) -> int:
    """Return the number of terminal columns that `text` takes once it is made printable."""
    text = printable(text)
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in text)


def first_error(diagnostics: Iterable[Diagnostic]) -> Diagnostic | None:
    for diagnostic in diagnostics:
        if diagnostic.severity == "error":
            return diagnostic
    return None


class CalakitError(ValueError):
    """The base of every error that bad input raises."""


class LocatedError(CalakitError):
    """Bad input in a file. `diagnostics` says where and why."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class RulesetError(LocatedError):
    """A ruleset cannot be found, read or played."""


class RecordError(LocatedError):
    """A record cannot be read, or disagrees with its rules."""


class InputError(CalakitError):
    """Bad input whose place in a file, if it has one, only the caller knows."""

    def __init__(self, code: str, message: str, hint: str | None = None) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint

    def __str__(self) -> str:
        return f"{self.message} ({self.hint})" if self.hint else self.message

    def at(self, location: Location) -> Diagnostic:
        """Return this error as a diagnostic at a place in a file."""
        return location.report(self.code, self.message, self.hint)


def cannot_open(file: str, error: OSError) -> Diagnostic:
    """Report a failure to read or write `file`, or the other path that the error names."""
    at = Location(file if error.filename is None else str(error.filename))
    if isinstance(error, FileExistsError):
        return at.report("file-exists", "this file exists", "--force overwrites it")
    cause = (error.strerror or str(error)).lower()
    if error.errno in _OUT_OF_ROOM:
        return at.report("cannot-open", f"cannot write here: {cause}", "make room, and try again")
    return at.report("cannot-open", f"cannot open this path: {cause}")


def wrong_type(what: str, wanted: str, given: object) -> TypeError:
    """Return the error for an argument of the wrong type."""
    return TypeError(f"{what} must be {wanted}, not {type(given).__name__}")
