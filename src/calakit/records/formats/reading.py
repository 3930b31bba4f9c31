"""A file of any supported format to transcripts, recognised by content."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from calakit.records.formats import two_digit
from calakit.records.formats.game_text import GameText
from calakit.records.formats.ogn import OGN, is_variant
from calakit.records.formats.scanner import Scanner
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tokens import Flaw, Number, Ply, Token
from calakit.records.model.transcript import Transcript
from calakit.rules.catalogue import bundled_name
from calakit.support import limits
from calakit.support.decoding import buffered, decode, preview
from calakit.support.diagnostics import InputError, Location, RecordError
from calakit.support.wording import quoted

_JSON = re.compile(r'\s*(?:\[\s*(?:\{|\]\s*\Z)|\{\s*"(?:format|tags|moves)"\s*:)')
_FIRST_MOVE = re.compile(r"(?:[\s,(.…]|[0-9]++[.)…])*+(?:([0-9]{2}(?![0-9-]))|([A-Fa-f]\b)|\S)")


def read_transcripts(
    stream: BinaryIO, file: str, folder: Path, ruleset: str | None = None
) -> Iterator[Transcript]:
    """Each game in turn, faulty ones too. `ruleset` is the name given for games without one.

    Raises RecordError for what is wrong with the file as a whole.
    """
    stream = buffered(stream)
    is_json = _JSON.match(preview(stream))
    try:
        text = decode(stream)
    except InputError as error:
        raise RecordError(error.at(Location(file))) from None
    if is_json:
        from calakit.records.formats.json_reading import read_json  # spares the others its models

        transcripts = read_json(text, file)
    else:
        transcripts = (_transcribe(game, ruleset) for game in Scanner(text, file).games())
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
    notation, tokens = _read_moves(game, ruleset)
    variant = game.tags.get("Variant")
    if notation is OGN and variant is not None and not is_variant(variant):
        message = f"the OGN variant {quoted(variant)} is not one that calakit knows"
        hint = 'the one it reads is "Oware Abapa"'
        game.problems.append(game.of_tag("Variant").report("unknown-ruleset", message, hint))
    if game.gap and not game.tags and not any(isinstance(token, Number) for token in tokens):
        message = "the moves before and after this blank line are read as one game"
        hint = "to start a new game, give it a tag; otherwise remove the blank line"
        game.problems.append(Location(game.file, game.gap).report("blank-line", message, hint))
    return Transcript(game.tags, tokens, notation, game)


def _read_moves(game: GameText, ruleset: str | None) -> tuple[Notation, list[Token]]:
    tagged = game.tags.get("Ruleset")
    if tagged is not None:
        ruleset = bundled_name(tagged) or ""
        if ruleset not in two_digit.RULESETS:
            return BCR, game.read_tokens(BCR)
    for notation, tags_point_to_it in _foreign_notations(game, ruleset):
        tokens = game.read_tokens(notation)
        kinds = list(map(type, tokens))
        # One slip must not turn a whole game into another notation, and every move into an error.
        if kinds.count(Ply) >= kinds.count(Flaw) and (tags_point_to_it or Ply in kinds):
            return notation, tokens
    return BCR, game.read_tokens(BCR)


def _foreign_notations(game: GameText, ruleset: str | None) -> Iterator[tuple[Notation, bool]]:
    """The other notations that a game could be in, by its tags and its first move."""
    tags = game.tags
    tagged = "Ruleset" in tags
    may_have_two_digits = ruleset is None or ruleset in two_digit.RULESETS
    matches = (_FIRST_MOVE.match(part[2]) for part in game.parts if isinstance(part[2], str))
    first = next(filter(None, matches), None)
    says_oware = is_variant(tags.get("Variant", "")) or "FEN" in tags
    if not tagged and (says_oware or (first and first[2])):
        yield OGN, says_oware
    has_colours = not tagged and "White" in tags and "Black" in tags
    if may_have_two_digits and (has_colours or (first and first[1])):
        yield two_digit.TWO_DIGIT, has_colours
