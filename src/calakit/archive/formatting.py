"""`fmt`: a whole file in the canonical form."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from calakit.archive.checking import Checked, display_name, opened, read_stream
from calakit.records.formats.game_text import GameText
from calakit.records.formats.writing import write_game
from calakit.records.judging import judge, without_numbers
from calakit.records.model.notation import BCR
from calakit.records.model.transcript import Transcript
from calakit.records.rulebook import Rulebook
from calakit.support.decoding import peek, preview
from calakit.support.diagnostics import Location, RecordError, cannot_open
from calakit.support.files import atomic_writer, scratch_file


def refuse_unless_bcr(transcript: Transcript) -> None:
    """Rewriting another program's file as .bcr would destroy it for that program."""
    if transcript.notation is not BCR or not isinstance(transcript.origin, GameText):
        name = "JSON" if transcript.notation is BCR else transcript.notation.name
        message = f"this game is in {name}, and only .bcr is rewritten in place"
        hint = "'calakit convert FILE --to bcr' makes a .bcr copy"
        raise RecordError(transcript.origin.start().report("cannot-convert", message, hint))


class Formatter(ExitStack):
    """Holds a file and its canonical text on disk, so that either can be of any size."""

    def __init__(self, file: str, rulebook: Rulebook, *, renumber: bool) -> None:
        super().__init__()
        self._file, self._rulebook, self._renumber = file, rulebook, renumber
        self._canonical = self.enter_context(scratch_file())
        self._original: BinaryIO = self.enter_context(TemporaryFile())  # noqa: SIM115

    def read(self) -> Iterator[Checked]:
        """Format each valid game. Raises RecordError."""
        with opened(self._file) as stream:
            if preview(stream):  # otherwise empty or not text, as the start alone will show
                shutil.copyfileobj(stream, self._original)
            else:
                self._original.write(peek(stream))
        self._original.flush()
        with open(self._original.fileno(), "rb", closefd=False) as copy:
            copy.seek(0)
            for transcript in read_stream(copy, self._file, self._rulebook):
                refuse_unless_bcr(transcript)
                game = without_numbers(transcript) if self._renumber else transcript
                verdict = judge(game, self._rulebook)
                if verdict.valid:
                    self._canonical.write("\n" * (game.number > 1) + write_game(verdict.valid))
                yield Checked(game.number, verdict.diagnostics)

    def canonical_lines(self) -> Iterator[str]:
        self._canonical.seek(0)
        return iter(self._canonical)

    def first_difference(self) -> Location | None:
        """Where the file first departs from its canonical text, byte for byte."""
        self._original.seek(0)
        name, number = display_name(self._file), 0
        for number, line in enumerate(self.canonical_lines(), 1):
            if self._original.readline(len(expected := line.encode())) != expected:
                return Location(name, number)
        return Location(name, number + 1) if self._original.read(1) else None

    def rewrite(self) -> None:
        try:
            with atomic_writer(Path(self._file), overwrite=True) as stream:
                stream.writelines(self.canonical_lines())
        except OSError as error:
            raise RecordError(cannot_open(self._file, error)) from None
