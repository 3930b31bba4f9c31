"""Small helpers for messages in English."""

import re
from collections.abc import Iterable

PLAYERS = ("South", "North")


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """Join items as a sentence would: "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def plural(noun: str) -> str:
    if noun.endswith("s") and not noun.endswith(("ss", "us", "is")):  # a group named `apples`
        return noun
    if noun.endswith(("s", "x", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 seed" or "1,200 seeds"."""
    return f"{number:,} {noun if abs(number) == 1 else plural(noun)}"


def clipped(text: str, length: int = 60) -> str:
    """Return the text, cut short with dots if it is longer than `length`."""
    return text if len(text) <= length else text[: length - 3] + "..."


def quoted(text: str) -> str:
    return f"'{clipped(text)}'"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the known word that `word` most likely misspells, or None if none is close."""
    from difflib import get_close_matches  # only errors need it

    by_lower_case = {candidate.lower(): candidate for candidate in known}
    word = re.sub("^anti-?", "counter-", word.lower()[:100])  # or it would be taken for clockwise
    matches = get_close_matches(word, by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a hint that names the nearest known word, or else all of them."""
    known = list(known)
    match = nearest(word, known)
    return f"did you mean '{match}'?" if match else f"use {listing(known, 'or')}"


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(_printable_character(character) for character in text)


def printable_lines(text: str) -> str:
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.split("\n")))


def _printable_character(character: str) -> str:
    # The two joiners belong to the spelling of Persian, Indic scripts and emoji.
    if character.isprintable() or character in "\u200c\u200d":
        return character
    if character in "\t\n" or (character.isspace() and character > "\x9f"):
        return " "
    return character.encode("unicode_escape").decode()


def natural_key(text: str) -> list[tuple[str, int, str]]:
    """Return a key that sorts the numbers in a text by value: round2 comes before round10."""
    runs = re.findall(r"([^0-9]*)0*([0-9]*)", text)
    return [(words, len(digits), digits) for words, digits in runs]
