"""What `calakit find` takes from each game that it selects."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from calakit.archive.duplicates import Content, content_of
from calakit.archive.main_lines import length_of, moves_of
from calakit.archive.selection import Misfit, Selection, plain_tags
from calakit.records.formats.exporter import game_as
from calakit.records.model.outcomes import winner_of
from calakit.records.model.verdict import Replayed


class Row(NamedTuple):
    """A game as a line of a table."""

    tags: dict[str, str]
    moves: int
    score: tuple[int, int]
    winner: str


class Found(NamedTuple):
    """A selected game, ready for the output."""

    content: Content | None  # if duplicates are to be dropped
    written: str | Row
    rules: Path | None  # the file of its ruleset


@dataclass(frozen=True)
class Finder:
    """A function that returns a `Found` for a selected game, and None for any other.

    It returns a `Misfit` if the selection cannot be applied to the game.
    """

    selection: Selection
    target: str  # bcr, json or csv
    folder: Path  # of the output, from which a record names its ruleset
    identifies: bool

    def __call__(self, game: Replayed) -> Found | Misfit | None:
        admitted = self.selection.admits(game)
        if admitted is not True:
            return admitted or None
        written = (
            Row(
                plain_tags(game),
                length_of(moves_of(game)),
                game.engine.score(game.final),
                winner_of(game),
            )
            if self.target == "csv"
            else game_as(game, self.target, self.folder)[0]
        )
        content = content_of(game) if self.identifies else None
        return Found(content, written, game.engine.ruleset._path)
