"""Reading a file of any supported format, which is recognised by its content."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from calakit.records.formats.detection import transcribe
from calakit.records.formats.game_text import GameText
from calakit.records.formats.scanner import Scanner
from calakit.records.formats.suites import is_suite, read_suite
from calakit.records.formats.text_warnings import text_warnings
from calakit.records.model.tokens import Ply
from calakit.records.model.transcript import Transcript
from calakit.support import limits
from calakit.support.decoding import (
    CheckedText,
    buffered,
    decode,
    is_binary,
    not_text,
    peek,
    preview,
)
from calakit.support.diagnostics import Location, RecordError
from calakit.support.messages import t

# A comment also opens with a brace, so a bare game must begin with a key and a value that fits it.
_JSON_GAME = r"""\{\s*"(?:(?:format|tags|moves)"\s*:|\w*comments"\s*:\s*\[|result"\s*:\s*["n])"""
_JSON = re.compile(rf"\s*(?:\[\s*(?:\{{|\]\s*\Z)|{_JSON_GAME})")
_JSON_OBJECT = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_TRIAL = re.compile(r"\s*game=.*(?:\.lud\s|\s+(?:START GAME|RNG internal|Move=))")
_NO_GAMES = re.compile(r"\s*(?:\[\s*\]\s*)?")


def read_transcripts(
    stream: BinaryIO,
    file: str,
    folder: Path,
    ruleset: str | None = None,
    encoding: str | None = None,
    *,
    may_be_empty: bool = False,
) -> Iterator[Transcript]:
    """Yield each game in turn, faulty ones too. `ruleset` is the name given for games without one.

    Raises RecordError for what is wrong with the file as a whole. A blank file, or an empty JSON
    list, is wrong unless it `may_be_empty`.
    """
    stream = buffered(stream)
    if is_binary(peek(stream), encoding):
        raise RecordError(not_text().at(Location(file)))
    start, text = preview(stream, encoding), decode(stream, encoding)
    checked = cast(TextIO, CheckedText(text, file, RecordError))
    if is_tags_and_moves(file, start):
        games = _scanned(text, file, ruleset, 1)
    elif is_json(file, start):
        from calakit.records.formats.json_reader import read_json  # spares the others its models

        games = read_json(checked, file)
    elif is_trial(start):
        from calakit.records.formats.ludii import read_trials

        games = read_trials(checked, file)
    else:
        games = read_suite(checked, file)
    yield from _numbered(games, file, folder, may_be_empty and bool(_NO_GAMES.fullmatch(start)))


def is_json(file: str, start: str) -> bool:
    """Return whether a file that begins with `start` is read as JSON."""
    return bool(
        _JSON.match(start) or (file.lower().endswith(".json") and _JSON_OBJECT.match(start))
    )


def is_tags_and_moves(file: str, start: str) -> bool:
    """Return whether a file is like .bcr, as all formats are but JSON, suites and trials."""
    return not (is_json(file, start) or is_suite(file, start) or is_trial(start))


def is_trial(start: str) -> bool:
    """Return whether a file begins as one of Ludii's trials does."""
    return bool(_TRIAL.match(start))


def read_text(
    text: TextIO, file: str, folder: Path, ruleset: str | None, first_line: int = 1
) -> Iterator[Transcript]:
    """Return the games of a text that is known to be tags and moves, as an iterator."""
    return _numbered(_scanned(text, file, ruleset, first_line), file, folder, may_be_empty=False)


def _scanned(text: TextIO, file: str, ruleset: str | None, first_line: int) -> Iterator[Transcript]:
    return (_transcribe(game, ruleset) for game in Scanner(text, file, first_line, ruleset).games())


def _numbered(
    transcripts: Iterator[Transcript], file: str, folder: Path, may_be_empty: bool
) -> Iterator[Transcript]:
    number = 0
    for number, transcript in enumerate(transcripts, 1):
        transcript.folder, transcript.number = folder, number
        if len(transcript.tokens) > limits.GAME_MOVES:
            _refuse_excess_moves(transcript)
        yield transcript
    if not (number or may_be_empty):
        hint = t("a game is tags, then moves, such as: 1. +AAGG +GGOGA")
        raise RecordError(Location(file).report("empty-file", t("this file holds no game"), hint))


def _refuse_excess_moves(transcript: Transcript) -> None:
    plies = [index for index, token in enumerate(transcript.tokens) if isinstance(token, Ply)]
    if len(plies) > limits.GAME_MOVES:
        at = transcript.origin.of_token(plies[limits.GAME_MOVES])
        message = t("a game has at most {n:,} moves, side lines included", n=limits.GAME_MOVES)
        transcript.origin.problems.append(at.report("limit", message))


def _transcribe(game: GameText, ruleset: str | None) -> Transcript:
    transcript = transcribe(game, ruleset)
    game.problems += text_warnings(game, transcript.notation, transcript.tokens)
    return transcript
