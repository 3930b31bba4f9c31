"""A file of any supported format to transcripts, recognised by content."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TextIO

from calakit.records.formats.doubts import doubts
from calakit.records.formats.game_text import GameText
from calakit.records.formats.recognising import transcribe
from calakit.records.formats.scanner import Scanner
from calakit.records.formats.suites import is_suite, read_suite
from calakit.records.model.tokens import Ply
from calakit.records.model.transcript import Transcript
from calakit.support import limits
from calakit.support.decoding import buffered, decode, preview
from calakit.support.diagnostics import InputError, Location, RecordError

_JSON = re.compile(r'\s*(?:\[\s*(?:\{|\]\s*\Z)|\{\s*"(?:format|tags|moves)"\s*:)')


def read_transcripts(
    stream: BinaryIO, file: str, folder: Path, ruleset: str | None = None
) -> Iterator[Transcript]:
    """Each game in turn, faulty ones too. `ruleset` is the name given for games without one.

    Raises RecordError for what is wrong with the file as a whole.
    """
    stream = buffered(stream)
    start = preview(stream)
    try:
        text = decode(stream)
    except InputError as error:
        raise RecordError(error.at(Location(file))) from None
    if is_tags_and_moves(file, start):
        yield from read_text(text, file, folder, ruleset)
    elif _JSON.match(start):
        from calakit.records.formats.json_reading import read_json  # spares the others its models

        yield from _numbered(read_json(text, file), file, folder)
    else:
        yield from _numbered(read_suite(text, file), file, folder)


def is_tags_and_moves(file: str, start: str) -> bool:
    """As .bcr and all the notations like it are, and as JSON and suites are not."""
    return not (_JSON.match(start) or is_suite(file, start))


def read_text(
    text: TextIO, file: str, folder: Path, ruleset: str | None, first_line: int = 1
) -> Iterator[Transcript]:
    """The same for text that is known to be tags and moves."""
    games = Scanner(text, file, first_line).games()
    return _numbered((_transcribe(game, ruleset) for game in games), file, folder)


def _numbered(transcripts: Iterator[Transcript], file: str, folder: Path) -> Iterator[Transcript]:
    number = 0
    for number, transcript in enumerate(transcripts, 1):
        transcript.folder, transcript.number = folder, number
        if len(transcript.tokens) > limits.GAME_MOVES:
            _refuse_excess_moves(transcript)
        yield transcript
    if not number:
        hint = "a game is tags, then moves, such as: 1. +AAGG +GGOGA"
        raise RecordError(Location(file).report("empty-file", "this file holds no game", hint))


def _refuse_excess_moves(transcript: Transcript) -> None:
    plies = [index for index, token in enumerate(transcript.tokens) if isinstance(token, Ply)]
    if len(plies) > limits.GAME_MOVES:
        at = transcript.origin.of_token(plies[limits.GAME_MOVES])
        message = f"a game has at most {limits.GAME_MOVES:,} moves, side lines included"
        transcript.origin.problems.append(at.report("limit", message))


def _transcribe(game: GameText, ruleset: str | None) -> Transcript:
    transcript = transcribe(game, ruleset)
    game.problems += doubts(game, transcript.notation, transcript.tokens)
    return transcript
