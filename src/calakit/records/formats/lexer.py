"""Turning the text of moves into tokens. Each distinct word is read only once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from calakit.engine.moves import cannot_read
from calakit.records.model.forfeits import FORFEIT_PATTERN, forfeit_signs
from calakit.records.model.notation import CLOSING_PATTERN, NUMBER, RESULTS, Notation, plain_result
from calakit.records.model.tokens import (
    Close,
    ClosingResult,
    Comment,
    Flaw,
    Number,
    Open,
    Ply,
    Token,
)
from calakit.support.messages import t
from calakit.support.typography import DASHES, INVISIBLE, NARROW

_WORDS_KEPT = 12_000
_LONGEST_KEPT = 32
# PGN writes these remarks as $1 to $6.
GLYPHS = {f"${n}": remark for n, remark in enumerate(["!", "?", "!!", "??", "!?", "?!"], 1)}
VISIBLE = NARROW | dict.fromkeys(map(ord, INVISIBLE), ord(" "))
_POINTS = rf"0[.,]5|1/2|½|{NUMBER}"
LOOSE_RESULT = re.compile(rf"(?<![^\s,)])({_POINTS})\s*+([-{DASHES}])\s*+({_POINTS})(?![^\s,])")
_LOOSE_FORFEIT = re.compile(rf"(?<![^\s,)])(?:{FORFEIT_PATTERN})(?![^\s,])")
_RESULT_OF_A_SHEET = re.compile(rf"(?:{_POINTS}) ?: ?(?:{_POINTS})|½|1/2")
_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))


def plain_moves(text: str) -> str:
    """Return move text with odd characters and results in their usual form.

    Every word stays in its column.
    """
    text = text.translate(VISIBLE)
    if "-" not in (hyphened := text if text.isascii() else text.translate(_HYPHENS)):
        return text
    pieces, end = list[str](), 0
    for match in _LOOSE_FORFEIT.finditer(hyphened):
        # Dashes alone are passes or a ruled line.
        if match[0].strip("- ") and (signs := forfeit_signs(match[0])):
            signs = signs if len(match[0]) > 2 else match[0]
            pieces += text[end : match.start()], signs.ljust(len(match[0]))
            end = match.end()
    return LOOSE_RESULT.sub(_closed_up, "".join(pieces) + text[end:])


def hint_for_a_result(text: str) -> str | None:
    """Return how to write a result, if the text is one as score sheets have it, such as `1:0`."""
    if not _RESULT_OF_A_SHEET.fullmatch(text):
        return None
    return t("a result is 1-0, 0-1 or 1/2-1/2, and a count of seeds goes in a Score tag")


def _closed_up(match: re.Match[str]) -> str:
    """Return a result such as `1 - 0` without its spaces, padded to the same width."""
    result = plain_result(match[0])
    if match[2] != "-" and result not in RESULTS:  # between two moves, a long dash is a pass
        return match[0]
    return result.replace("1/2", "½").ljust(len(match[0]))


@dataclass(slots=True)
class Bracketed:
    """A word such as `1)`. It is a move number outside a side line, and a last move inside one."""

    digits: str


@dataclass(slots=True)
class Suffix:
    """A remark, a glyph, a capture or dots, typed apart from what it belongs to."""

    text: str


Lexeme = Token | Bracketed | Suffix
_OPEN, _CLOSE = Open(), Close()


class NotPlainError(Exception):
    """A word is not just one token."""


class _PlainWords(dict[str, Token]):
    """The words that are one token each, as nearly all are."""

    def __init__(self, lexer: "Lexer") -> None:
        self._lexer = lexer

    def __missing__(self, word: str) -> Token:
        token, *more = self._lexer.read_word(word)
        if more or isinstance(token, Bracketed | Suffix):
            raise NotPlainError
        if len(self) >= _WORDS_KEPT:
            self.clear()
        if len(word) <= _LONGEST_KEPT:
            self[word] = token
        return token


class Lexer:
    """Reads the moves of one notation.

    It gives *lexemes*, which are tokens and the words whose meaning depends on their neighbours.
    `tidy` turns those into tokens.
    """

    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self.pattern = re.compile(
            rf"(?P<number>{NUMBER})(?P<dots>{notation.number_ends})"
            rf"|(?P<closing>{CLOSING_PATTERN})(?![^)])"
            rf"|(?P<loose>\.\.+|…|\$[0-9]{{1,3}}(?![0-9]))|(?P<atom>{notation.atom})|[()]|\$[^()]*"
        )
        self.plain_word = _PlainWords(self).__getitem__  # raises NotPlainError
        self._short_word = lru_cache(maxsize=_WORDS_KEPT)(self.read_word)

    def read(self, text: str) -> Iterator[Lexeme]:
        for word in text.replace(",", " ").split():
            yield from (self._short_word if len(word) <= _LONGEST_KEPT else self.read_word)(word)

    def read_word(self, word: str) -> tuple[Lexeme, ...]:
        ply = self._notation.read_ply(word)
        return (ply,) if ply else tuple(map(self._lexeme, self.pattern.finditer(word)))

    def _lexeme(self, match: re.Match[str]) -> Lexeme:
        text, notation = match[0], self._notation
        if match["dots"] == ")":
            return Bracketed(match["number"])
        if match["dots"]:
            return Number(2 * int(match["number"]) - 2 + (match["dots"] not in (".", ":")))
        if text in ("(", ")"):
            return _OPEN if text == "(" else _CLOSE
        if match["closing"] and notation.is_result(plain_result(text)):
            return ClosingResult(plain_result(text))
        if match["loose"] or notation.suffix.fullmatch(text):
            return Suffix(text)
        return self._move(text)

    def _move(self, text: str) -> Ply | Flaw:
        if ply := self._notation.read_ply(text):
            return ply
        hint = hint_for_a_result(text)
        return Flaw(cannot_read(text, hint) if hint else self._notation.unreadable(text))

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield where each lexeme of `read` starts, and how wide it is."""
        for word in re.finditer(r"[^\s,]+", text):
            for match in self.pattern.finditer(word[0]):
                yield word.start() + match.start(), len(match[0])

    def tidy(self, lexemes: list[Lexeme]) -> tuple[list[Token], list[int]]:
        """Return the tokens that some lexemes make, and each token's index in `lexemes`."""
        tokens: list[Token] = []
        origins: list[int] = []
        depth = 0
        for index, lexeme in enumerate(lexemes):
            new: list[Token]
            if isinstance(lexeme, Bracketed):
                digits = lexeme.digits
                new = [self._move(digits), _CLOSE] if depth else [Number(2 * int(digits) - 2)]
            elif not isinstance(lexeme, Suffix):
                new = [lexeme]
            elif tokens and (joined := self._joined(tokens[-1], lexeme.text)):
                tokens[-1], new = joined, []
            elif lexeme.text.startswith("$"):
                new = [Comment(lexeme.text)]
            else:
                new = [Flaw(self._notation.unreadable(lexeme.text))]
            depth = max(0, depth + new.count(_OPEN) - new.count(_CLOSE))
            tokens += new
            origins += [index] * len(new)
        return tokens, origins

    def _joined(self, token: Token, suffix: str) -> Token | None:
        if isinstance(token, Number) and suffix[0] in ".…":
            return Number(token.turn | 1)
        suffix = GLYPHS.get(suffix, suffix)
        return self._notation.read_ply(token.text + suffix) if isinstance(token, Ply) else None


lexer_for = cache(Lexer)
