"""Writing a game back in the notation that a person typed it in."""

from calakit.records.formats.bao import Bao
from calakit.records.formats.bao_writer import write_bao
from calakit.records.formats.ogn import OGN
from calakit.records.formats.ogn_writer import write_letters
from calakit.records.formats.writer import write_game
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed


def kept_notation(transcript: Transcript) -> Notation:
    """Return the notation in which a game is written again.

    That is its own if it is in a spelling of Bao, or is a .bcr record with Oware's letters.
    """
    notation, tags = transcript.notation, transcript.tags
    has_letters = notation is OGN and "Ruleset" in tags and "Variant" not in tags
    return notation if has_letters or isinstance(notation, Bao) else BCR


def write_in(notation: Notation, game: Replayed) -> str:
    """Return a valid game as text, in a notation that `kept_notation` gave. Raises RecordError."""
    if isinstance(notation, Bao):
        return write_bao(game, notation)
    return write_letters(game) if notation is OGN else write_game(game)
