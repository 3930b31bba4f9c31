"""A line of first moves as someone types it, in any notation, and what it means in each game."""

import io
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from calakit.archive.main_lines import first_state, moves_of
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.records.formats import bao, squares
from calakit.records.formats.reader import read_text
from calakit.records.model.notation import BCR
from calakit.records.model.tags import write_tag
from calakit.records.model.tokens import Flaw
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed
from calakit.records.validator import judge
from calakit.support.diagnostics import InputError, first_error

_MOST_SPELT = 100  # a turn of arranging can have millions of moves


class Opening(NamedTuple):
    """The moves of an opening as `moves_of` spells them, and the state that they lead to."""

    moves: list[str]
    reached: State
    text: str  # as the notation that it was typed in spells a line
    next_texts: dict[str, str]  # likewise each move that can follow, unless that is .bcr


def _transcript(text: str, ruleset: str | None, start: str | None = None) -> Transcript:
    tags = {"Position": start} if start else {}  # it bears on which notation the moves are in
    lines = io.StringIO("\n".join([*map(write_tag, tags, tags.values()), text.strip() or "*"]))
    first, *others = read_text(lines, "--opening", Path(), ruleset)
    if others or first.tags != tags:
        raise InputError("unreadable-move", "an opening is the moves of one game, with no tags")
    return first


def check_opening(text: str) -> None:
    """Raise InputError if the text cannot be read as moves in any game."""
    readings = (
        _transcript(text, ruleset).tokens for ruleset in (None, bao.KISWAHILI, *squares.BY_GAME)
    )
    flaws = [next((t for t in tokens if isinstance(t, Flaw)), None) for tokens in readings]
    if all(flaws) and flaws[0]:
        raise flaws[0].error


@lru_cache(maxsize=1024)
def opening_in(engine: Engine, start: str | None, text: str) -> Opening | str:
    """Return the opening played from this start, or a message that says why it cannot be."""
    transcript = _transcript(text, engine.ruleset.name, start)
    verdict = judge(transcript, engine)
    if game := verdict.valid:
        return _opening(game)
    error = first_error(verdict.diagnostics)
    assert error
    return f"{error.message} ({error.hint})" if error.hint else error.message


def _opening(game: Replayed) -> Opening:
    engine, moves, notation = game.engine, moves_of(game), game.transcript.notation
    text = notation.line_text(engine, first_state(game), *map(Move.parse, moves))
    following = islice(engine.moves(game.final), 0 if notation is BCR else _MOST_SPELT)
    next_texts = {str(move): notation.line_text(engine, game.final, move) for move in following}
    return Opening(moves, game.final, text, next_texts)
