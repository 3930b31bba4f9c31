"""Move text to tokens. Each distinct word is read once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from calakit.records.notation import MARK_PATTERN, NUMBER, Notation, plain_result
from calakit.records.tokens import Close, Flaw, Mark, Number, Open, Ply, Token

_WORDS_KEPT = 12_000
_LONGEST_KEPT = 32


@dataclass(slots=True)
class Bracketed:
    """`1)`: a move number outside a side line, and a move that ends one inside."""

    digits: str


@dataclass(slots=True)
class Suffix:
    """A remark, a claim or dots, typed apart from what it belongs to."""

    text: str


Lexeme = Token | Bracketed | Suffix
LOOSE = frozenset((Bracketed, Suffix))
_OPEN, _CLOSE = Open(), Close()


class Lexer(dict[str, tuple[Lexeme, ...]]):
    """Maps a word, text without white space, to what it holds."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._pattern = re.compile(
            rf"(?P<number>{NUMBER})(?P<dots>[.…]+|\))|(?P<mark>{MARK_PATTERN})(?![^,)])"
            rf"|(?P<loose_dots>\.\.+|…)|(?P<atom>{notation.atom})|[()]"
        )

    def __missing__(self, word: str) -> tuple[Lexeme, ...]:
        ply = self._notation.read_ply(word)
        lexemes = (ply,) if ply else tuple(map(self._lexeme, self._pattern.finditer(word)))
        if len(word) <= _LONGEST_KEPT:
            if len(self) >= _WORDS_KEPT:
                self.clear()
            self[word] = lexemes
        return lexemes

    def _lexeme(self, match: re.Match[str]) -> Lexeme:
        text, notation = match[0], self._notation
        if match["dots"] == ")":
            return Bracketed(match["number"])
        if match["dots"]:
            return Number(2 * int(match["number"]) - 2 + (match["dots"] != "."))
        if text in ("(", ")"):
            return _OPEN if text == "(" else _CLOSE
        if match["mark"] and notation.is_result(plain_result(text)):
            return Mark(plain_result(text))
        if match["loose_dots"] or notation.suffix.fullmatch(text):
            return Suffix(text)
        return self._move(text)

    def _move(self, text: str) -> Ply | Flaw:
        return self._notation.read_ply(text) or Flaw(self._notation.unreadable(text))

    def read(self, text: str) -> Iterator[Lexeme]:
        return chain.from_iterable(map(self.__getitem__, text.split()))

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each lexeme of `read` starts, and how wide it is."""
        for word in re.finditer(r"\S+", text):
            for match in self._pattern.finditer(word[0]):
                yield word.start() + match.start(), len(match[0])

    def tidy(self, lexemes: list[Lexeme]) -> tuple[list[Token], list[int]]:
        """Settle what depends on its neighbours. Also gives each token's index in `lexemes`."""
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
            else:
                new = [Flaw(self._notation.unreadable(lexeme.text))]
            depth = max(0, depth + new.count(_OPEN) - new.count(_CLOSE))
            tokens += new
            origins += [index] * len(new)
        return tokens, origins

    def _joined(self, token: Token, suffix: str) -> Token | None:
        if isinstance(token, Number) and suffix[0] in ".…":
            return Number(token.turn | 1)
        return self._notation.read_ply(token.text + suffix) if isinstance(token, Ply) else None


lexer_for = cache(Lexer)
