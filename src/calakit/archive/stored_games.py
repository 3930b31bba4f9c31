"""Valid games kept as text, so that an archive fits in memory and can go to other processes."""

import io
from pathlib import Path
from typing import NamedTuple

from calakit.engine.engine import Engine
from calakit.records.formats.converter import as_bcr
from calakit.records.formats.own_notation import kept_notation, write_in
from calakit.records.formats.reader import read_text
from calakit.records.model.transcript import Origin
from calakit.records.model.verdict import Replayed
from calakit.records.validator import judge
from calakit.support.diagnostics import Location, RecordError


class StoredGame(NamedTuple):
    """A valid game as canonical text in its `kept_notation`, and where it came from."""

    text: str
    engine: Engine
    folder: Path  # from which the text names its ruleset
    start: Location  # in its own file, as is its number
    number: int

    @staticmethod
    def of(game: Replayed, folder: Path) -> "StoredGame":
        """Return a game as a file in `folder` would hold it. Raises RecordError."""
        start, number = game.transcript.origin.start(), game.transcript.number
        text = write_in(kept_notation(game.transcript), as_bcr(game, folder))
        return StoredGame(text, game.engine, folder, start, number)

    def replayed(self) -> Replayed:
        text = io.StringIO(self.text, newline="\n")
        [transcript] = read_text(text, self.start.file, self.folder, None)
        transcript.origin, transcript.number = _Start(self.start), self.number
        verdict = judge(transcript, self.engine)
        if not verdict.valid:
            raise RecordError(*verdict.diagnostics)
        return verdict.valid


class _Start(Origin):
    """The origin of a rewritten game. Its tokens have moved, so only its start has a place."""

    def __init__(self, start: Location) -> None:
        super().__init__(start.file)
        self._start = start

    def start(self) -> Location:
        return self._start
