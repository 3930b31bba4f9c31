"""How .bcr spells a move and a result. Other programs' notations override the differences."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from inspect import getmodule

from calakit.board.state import DRAW, UNFINISHED, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.moves import MOVE_PATTERN, Move, MoveError, from_match, unreadable
from calakit.records import bulk_replayer
from calakit.records.model.forfeits import BOTH_LOSE, FORFEITS, forfeit_signs
from calakit.records.model.tokens import Ply
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.phrases import counted, quoted, side
from calakit.support.typography import DASHES, PLAIN_FORMS

NUMBER = rf"[0-9]{{1,{limits.DIGITS}}}"
TIMES = "[xX×хХ]"  # the last two are Cyrillic, as a Kazakh keyboard types them
REMARK = r"(?P<remark>[!?]{0,4})"
CLOSING_PATTERN = rf"\*|[-+]/[-+]|\+-|-\+|(?:1/2|½|{NUMBER})[-{DASHES}](?:1/2|½|{NUMBER})"
RESULTS = (*WINS, DRAW, UNFINISHED, BOTH_LOSE, *FORFEITS)  # as `plain_result` spells them
_OTHER_SPELLINGS = {"0.5-0.5": DRAW, "0,5-0,5": DRAW, "?": UNFINISHED}
Step = tuple[State, Move]  # a move, and the state it was played from


def or_a_slip(right: str) -> str:
    """Return the hint for something that a record states, and that its moves do not give."""
    return t("write {text}, or look for an earlier slip", text=right)


def remove_or_a_slip(mark: str) -> str:
    """Return the hint for a mark that a move has, and has not earned."""
    return t("remove the {mark}, or look for an earlier slip", mark=mark)


def wrong_side(mover: int, hint: str) -> InputError:
    """Return the error for a move that names a pit of the player who is not to move."""
    message = t(
        "this is a pit of {player}'s, but {mover} is to move",
        player=side(1 - mover),
        mover=side(mover),
    )
    return InputError("wrong-side", message, hint)


@dataclass(slots=True)
class Captures:
    """The statement that a move captures this many pieces, such as the `x2` of `3x2`."""

    pieces: int

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        if after and (captured := after.captured) != self.pieces:
            message = t(
                "this move captures {pieces}, not {n}",
                pieces=counted(captured, "piece"),
                n=self.pieces,
            )
            hint = t("remove the x and its number, or look for an earlier slip")
            raise InputError(
                "wrong-capture", message, or_a_slip(f"x{captured}") if captured else hint
            )

    def instructions(self) -> list[int]:
        return [bulk_replayer.CAPTURES, self.pieces]


def plain_result(text: str) -> str:
    """Return a result in its usual spelling, such as `1/2-1/2` for `½ - ½`."""
    plain = "".join(text.translate(PLAIN_FORMS).replace("½", "1/2").split())
    if plain in RESULTS:
        return plain
    return _OTHER_SPELLINGS.get(plain) or forfeit_signs(plain) or plain


class Notation:
    """The notation of .bcr, and the base class of the other notations."""

    name = ".bcr"
    default_ruleset = "banan-cala"
    warns_if_unfinished = True
    start_tags: tuple[str, ...] = ("Position",)  # the first that a game has gives its start
    numbers_from_first_mover = False  # `1.` may be North's, if North begins
    depends_on_position = False  # a ply's move is only a guess until it is `resolved`
    number_ends = r"[.…]+|\)"  # what follows the digits of a move number
    atom = r"[^()$]+"  # the stretch of a word that can be one move
    suffix = re.compile(rf"(?:{TIMES}{NUMBER})?[!?]*")  # what may stand apart from its move
    ply_pattern = re.compile(rf"(?:{MOVE_PATTERN})(?:{TIMES}(?P<captured>{NUMBER}))?{REMARK}")

    def __reduce__(self) -> str:
        """Pickle a notation by its name, so that it stays one object."""
        return next(name for name, value in vars(getmodule(self)).items() if value is self)

    def read_ply(self, text: str) -> Ply | None:
        """Return the ply that a word stands for, or None if it is not a move."""
        match = self.ply_pattern.fullmatch(text)
        if not match:
            return None
        captured, remark = match.group("captured", "remark")
        return Ply(from_match(match), Captures(int(captured)) if captured else None, remark, text)

    def unreadable(self, text: str) -> InputError:
        """Return the error for a word that is not a move."""
        return unreadable(text)

    def resolved(self, engine: Engine, state: State, ply: Ply) -> Ply:
        """Return a ply with the move that it means in this state. Raises InputError."""
        return ply

    def reworded(self, error: MoveError, engine: Engine, state: State, ply: Ply) -> InputError:
        """Return the engine's refusal of a ply in the terms of this notation."""
        return error

    def line_text(self, engine: Engine, state: State, *moves: Move) -> str:
        """Return legal moves from a state on, in this notation if it can be written, else .bcr."""
        return " ".join(map(str, moves))

    def labelled(self, engine: Engine) -> Engine:
        """Return an engine of the same rules, whose words and pictures name pits as this does."""
        return engine

    def sowings(self, engine: Engine, state: State) -> list[str]:
        """Return the legal sowings in order, if this notation does not name them by their pits."""
        return []

    def without_claims(self, ply: Ply) -> Ply:
        """Return a ply without what it says of its outcome, to be played under other rules."""
        return Ply(ply.move)

    def read_position(self, text: str) -> str:
        """Return the value of a `FEN` tag as .bcr writes a position. Raises InputError."""
        return text

    def ruleset_for(self, variant: str) -> str:
        """Return the ruleset that this notation means by a game's name in a Variant tag."""
        return variant

    def hint_after_the_end(self, final: State) -> str | None:
        """Return a hint for a move that follows the end of the game, if there is one to give."""
        return None

    def is_result(self, text: str) -> bool:
        return text in RESULTS

    def is_forfeit(self, text: str, tags: Mapping[str, str]) -> bool:
        return text in FORFEITS or text == BOTH_LOSE

    def check_result(self, text: str, engine: Engine, last: Step | None, final: State) -> str:
        """Return the game's result. Raises InputError if `text` does not fit the replay."""
        actual = final.result
        if actual not in (UNFINISHED, text):
            score = "{}:{}".format(*engine.score(final))
            message = t(
                "the game ends {result} with the score {score}, not {text}",
                result=actual,
                score=score,
                text=quoted(text),
            )
            raise InputError("wrong-result", message, or_a_slip(actual))
        return text


BCR = Notation()
