"""Records of a round in which a player had no opponent: byes, absences and withdrawals."""

from typing import NamedTuple

from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.forfeits import FORFEITS, speaks_of_a_forfeit
from calakit.records.model.players import name_key, players_in
from calakit.records.model.tokens import Ply
from calakit.records.model.transcript import Transcript
from calakit.support.english import quoted

BYE, HALF_BYE, ABSENT, WITHDRAWN = "bye", "half-bye", "absent", "withdrawn"
_WORDS = {
    **dict.fromkeys(("bye", "freilos", "spielfrei"), BYE),
    **dict.fromkeys(("half-bye", "half bye", "half-point bye", "half point bye"), HALF_BYE),
    **dict.fromkeys(("absent", "absence", "zero-point bye", "abwesend"), ABSENT),
    **dict.fromkeys(("withdrawn", "withdrew", "withdrawal"), WITHDRAWN),
}


class Bye(NamedTuple):
    """A round without an opponent, and the side on which the record names its one player."""

    kind: str
    side: int


def bye_in(transcript: Transcript) -> Bye | None:
    """Return the bye, absence or withdrawal that a record stands for, or None for a game.

    A record with a move is always a game, since a person may be called Bye.
    """
    if Ply in map(type, transcript.tokens):
        return None
    names = players_in(transcript.tags)
    stand_ins = list(map(_kind_called, names))
    kind = _kind_called(transcript.tags.get("Termination", "")) or stand_ins[0] or stand_ins[1]
    sides = [side for side, name in enumerate(names) if name and not stand_ins[side]]
    if not kind or not sides or (len(sides) == 2 and kind in (ABSENT, WITHDRAWN)):
        return None
    written = transcript.written_result() or UNFINISHED
    result = FORFEITS.get(written, written)
    side = sides[-1] if result == WINS[1] else sides[0]
    if kind == BYE and result == DRAW:
        kind = HALF_BYE
    elif kind == BYE and result not in (WINS[side], UNFINISHED):
        # A player who is named alone has nobody to lose to, so 1-0 is theirs on either side.
        kind = BYE if result == WINS[0] and not names[0] else ABSENT
    return Bye(kind, side)


def says_that_one_stayed_away(transcript: Transcript) -> bool:
    """Return whether the Termination tag speaks of an absence, a withdrawal or a walkover."""
    text = transcript.tags.get("Termination", "")
    return _kind_called(text) in (ABSENT, WITHDRAWN) or speaks_of_a_forfeit(text)


def doubt_about(transcript: Transcript, bye: Bye) -> tuple[str, str] | None:
    """Return a message and a hint if a bye may have been meant another way."""
    names = players_in(transcript.tags)
    player, other = quoted(names[bye.side]), names[1 - bye.side]
    if other and not _kind_called(other):
        message = f"this is read as a bye for {player}, and {quoted(other)} gets nothing from it"
        return message, "name only the player who had the bye, or remove the Termination tag"
    if other and bye.kind == ABSENT and transcript.written_result() == WINS[0]:
        message = f"1-0 is a win for South, so {player} gets no points for this bye"
        return message, 'write 0-1; for a round that was missed, write * and [Termination "absent"]'
    return None


def _kind_called(text: str) -> str | None:
    return _WORDS.get(name_key(text).strip("()[]<>*-. "))
