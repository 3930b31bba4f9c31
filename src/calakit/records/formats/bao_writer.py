"""Writing Bao in one of its own notations."""

from itertools import pairwise
from pathlib import Path

from calakit.board.state import UNFINISHED
from calakit.records.formats.bao import ARROWS, Bao, is_bao
from calakit.records.formats.bao_detection import may_be_squares
from calakit.records.formats.converter import as_bcr
from calakit.records.formats.writer import canonical_tags, lay_out
from calakit.records.model.tokens import Ply
from calakit.records.model.verdict import Replayed
from calakit.support.diagnostics import RecordError
from calakit.support.english import quoted


def convert_to_bao(game: Replayed, notation: Bao, folder: Path) -> str:
    """Return a valid game in this spelling, for a file in `folder`. Raises RecordError."""
    if not is_bao(game.engine):
        message = f"{notation.name} hold only Bao, and this game is "
        at = game.transcript.origin.of_tag("Ruleset")
        name = quoted(game.engine.ruleset.name)
        raise RecordError(at.report("cannot-convert", message + name, "use bcr or json"))
    return write_bao(as_bcr(game, folder), notation)


def write_bao(game: Replayed, notation: Bao) -> str:
    """Return a valid game of Bao with its tags as they are, and every move spelt in full."""
    game = game.as_written()
    moves, tags = spelt_moves(game, notation), canonical_tags(game)
    if "Notation" in tags or (moves and notation is ARROWS and may_be_squares(moves)):
        tags["Notation"] = notation.keyword
    # A player would take a last * for a takasa, so it stands only where it has to part two games.
    is_open = game.result == UNFINISHED and tags and moves
    return lay_out(game, tags, moves, "" if is_open else game.result, semicolons_end_pairs=True)


def spelt_moves(game: Replayed, notation: Bao) -> list[str]:
    """Return each ply of a game that has a trail, side lines included."""
    steps = zip(game.transcript.tokens, pairwise(game.trail), strict=True)
    return [
        notation.spell(game.engine, before, token.move, after) + token.remark
        for token, (before, after) in steps
        if isinstance(token, Ply)
    ]
