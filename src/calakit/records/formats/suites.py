"""Aalina's suites: on each line an OGN position, then its moves run together, as in `FfBe`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import TextIO

from calakit.records.formats.ogn import OGN
from calakit.records.model.tokens import Flaw, Token
from calakit.records.model.transcript import Origin, Transcript
from calakit.support import limits
from calakit.support.diagnostics import Location, RecordError
from calakit.support.messages import t
from calakit.support.typography import INVISIBLE, PLAIN_FORMS

_LINE = re.compile(
    r"\s*(?P<position>[0-9][0-9-]*+[A-Za-z]?(?!\S))?\s*(?:moves(?!\S))?", re.IGNORECASE
)
_FIRST_LINE = re.compile(
    r"(?:[0-9]+-){14}[SNsn](?!\S)|(?:moves\s+)?(?:[A-F][a-f]){2,}+[A-F]?\s*$|moves\s+[A-Fa-f]+\s*$"
)
_PLAIN = PLAIN_FORMS | dict.fromkeys(map(ord, INVISIBLE), ord(" "))


def is_suite(file: str, start: str) -> bool:
    """Return whether a file is a suite, by its name or by its first line that is no comment."""
    if start.startswith("["):
        return False
    lines = (line.strip() for line in start.translate(_PLAIN).split("\n"))
    first = next((line for line in lines if line and line[0] != "#"), "")
    return bool(_FIRST_LINE.match(first)) or (file.lower().endswith(".suite") and "[" not in first)


class _SuiteLine(Origin):
    is_a_record = True

    def __init__(self, place: Location, columns: list[int]) -> None:
        super().__init__(place.file)
        self._place, self._columns, self.size = place, columns, len(place.text)

    def start(self) -> Location:
        return self._place

    def of_token(self, index: int) -> Location:
        return self._place._replace(column=self._columns[index] + 1, width=1)


def read_suite(stream: TextIO, file: str) -> Iterator[Transcript]:
    """Yield a game for each line of a suite. Raises RecordError if a line is too long."""
    for number, line in enumerate(
        iter(partial(stream.readline, limits.GAME_CHARACTERS + 1), ""), 1
    ):
        if len(line) > limits.GAME_CHARACTERS:
            message = t("a game has at most {n:,} characters", n=limits.GAME_CHARACTERS)
            raise RecordError(Location(file, number).report("limit", message))
        text = line.translate(_PLAIN)
        if text.strip() and not text.lstrip().startswith("#"):
            yield _transcribe(text, Location(file, number, text=line))


def _transcribe(text: str, place: Location) -> Transcript:
    head = _LINE.match(text)
    assert head is not None
    columns = [at for at in range(head.end(), len(text)) if not text[at].isspace()]
    read: dict[str, Token] = {
        letter: OGN.read_ply(letter) or Flaw(OGN.unreadable(letter))
        for letter in set(text[head.end() :])
    }
    tags = {"FEN": head["position"]} if head["position"] else {}
    return Transcript(tags, [read[text[at]] for at in columns], OGN, _SuiteLine(place, columns))
