"""CSV that a spreadsheet opens rightly, and in which no cell is a formula."""

import csv
import json
import re
from collections.abc import Iterator
from io import StringIO
from typing import TextIO

from calakit.archive.found_games import Row
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.english import PLAYERS, printable

# Where a spreadsheet parts cells at semicolons, each of those begins a cell too.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])')
_FIRST_TAGS = ("Ruleset", *PLAYERS, "Result")
_OWN_COLUMNS = ("winner", "south_points", "north_points", "moves")


def inert(text: str) -> str:
    """Return text with a ' before anything that a spreadsheet would take for a formula."""
    text = printable(text)
    return text if re.fullmatch(r"[-+]?[0-9]+", text) else _BEFORE_A_FORMULA.sub("'", text)


class GameTable:
    """A table with a row for each game and a column for each tag.

    The rows wait in a scratch file until all the columns are known.
    """

    def __init__(self, scratch: TextIO) -> None:
        self._rows = scratch
        self._header = ["file", "game", *_FIRST_TAGS, *_OWN_COLUMNS]
        self._columns = {name.lower(): self._header.index(name) for name in _FIRST_TAGS}

    def add(self, file: str, number: int, row: Row) -> None:
        """Add a game's row. Raises InputError if its new tags make too many columns."""
        columns = list(map(self._column, row.tags))
        own = row.winner, *row.score, row.moves
        cells = [inert(file), number, *[""] * len(_FIRST_TAGS), *own]
        cells += [""] * (len(self._header) - len(cells))
        for column, value in zip(columns, row.tags.values(), strict=True):
            cells[column] = inert(value)
        self._rows.write(json.dumps(cells) + "\n")

    def _column(self, tag: str) -> int:
        if (key := tag.lower()) not in self._columns:
            if len(self._columns) == limits.CSV_TAGS:
                message = f"the games have over {limits.CSV_TAGS:,} different tags"
                raise InputError("limit", message, "use --to json")
            self._columns[key] = len(self._header)
            self._header.append(f"{tag} tag" if tag in self._header else tag)
        return self._columns[key]

    def lines(self) -> Iterator[str]:
        """Yield the lines of the CSV. A byte-order mark comes first, so that Excel reads UTF-8."""
        line = StringIO()
        writer = csv.writer(line)

        def written(cells: list[str]) -> str:
            line.seek(0)
            line.truncate()
            writer.writerow(cells + [""] * (len(self._header) - len(cells)))
            return line.getvalue()

        yield "\ufeff" + written(self._header)
        self._rows.seek(0)
        yield from map(written, map(json.loads, self._rows))
