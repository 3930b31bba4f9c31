"""What is known of each bundled game without loading it. tools/generate.py writes index.json."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

INDEX = Path(__file__).with_name("index.json")


class Entry(NamedTuple):
    name: str
    title: str
    rows: int
    pits: int
    extends: str | None
    summary: str
    aliases: list[str]
    regions: list[str]
    mechanisms: list[str]

    @property
    def board(self) -> str:
        return f"{self.rows} x {self.pits}"

    def is_found_by(self, words: str) -> bool:
        """Return whether each word is in a name, begins a region or mechanism, or is the board."""
        return self.has_board(words) or all(
            self.has_name(word)
            or self.has_board(word)
            or mentions([*self.regions, *self.mechanisms], word)
            for word in folded(words).split()
        )

    def has_name(self, part: str) -> bool:
        return any(folded(part) in folded(name) for name in (self.name, self.title, *self.aliases))

    def has_board(self, shape: str) -> bool:
        """Return whether the board is one such as `2x6`, or `4x` for any of four rows."""
        return folded(shape).replace(" ", "") in (f"{self.rows}x{self.pits}", f"{self.rows}x")


def folded(text: str) -> str:
    """Return a text without case, accents or hyphens, as someone might type it."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("×", "x").replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def mentions(texts: Iterable[str], part: str) -> bool:
    """Return whether one of the texts has this from the start of a word."""
    return any(f" {folded(part).strip()}" in f" {folded(text)}".replace("(", " ") for text in texts)


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(Entry(**entry) for entry in json.loads(INDEX.read_text(encoding="utf-8")))
