"""`--game`: which of a file's games a command is to work on."""

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from calakit.archive.game_files import display_name, read_file
from calakit.cli.terminal import refuse
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge
from calakit.support.english import counted, quoted

GameOption = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="N", help="Only these games, such as 3 or 1-10,25."),
]


class _GameChoice:
    """The value of --game: numbers and ranges, such as 1-10,25."""

    def __init__(self, text: str) -> None:
        self._ranges = []
        for part in text.replace(" ", "").split(","):
            match = re.fullmatch(r"([1-9][0-9]{0,11})(?:-([1-9][0-9]{0,11}))?", part)
            if not match or int(match[2] or match[1]) < int(match[1]):
                refuse(
                    f"--game cannot be {quoted(text)}", "games count from 1: write 3, or 1-10,25"
                )
            self._ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
        self.last = max(each[-1] for each in self._ranges)
        self.highest_start = max(each[0] for each in self._ranges)

    def __contains__(self, number: int) -> bool:
        return any(number in each for each in self._ranges)


def chosen_games(file: str, rulebook: Rulebook, wanted: list[str] | None) -> Iterator[Verdict]:
    """Return an iterator that checks each game that --game names, or else every game."""
    return _judged(file, rulebook, _GameChoice(",".join(wanted)) if wanted else None)


def _judged(file: str, rulebook: Rulebook, choice: _GameChoice | None) -> Iterator[Verdict]:
    number = 0
    for transcript in read_file(file, rulebook):
        number = transcript.number
        if choice is None or number in choice:
            yield judge(transcript, rulebook)
        if choice and number == choice.last:
            return
    if choice and number < choice.highest_start:
        games = counted(number, "game")
        refuse(f"there is no game {choice.highest_start}: {display_name(file)} has {games}")
