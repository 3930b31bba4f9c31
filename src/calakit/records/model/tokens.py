"""What the move text of a game is made of.

Tokens carry no place of their own, so one object serves every occurrence of a word. A place is
worked out only when there is something to report. The commonest tokens are compared by identity,
which makes them quick to look up.
"""

from dataclasses import dataclass
from typing import Protocol

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.messages import t


class MoveStatement(Protocol):
    """What a notation says about a move, beyond the move itself."""

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        """Raise InputError if it is false. `after` is None when the move was illegal."""

    def instructions(self) -> list[int]:
        """Return the same check as instructions for the bulk replayer."""


@dataclass(slots=True, eq=False)
class Ply:
    """One move as it is written, with what is stated about it and a remark such as `!?`."""

    move: Move
    statement: MoveStatement | None = None
    remark: str = ""
    text: str = ""


@dataclass(slots=True, eq=False)
class Number:
    """A move number."""

    turn: int  # 0 for "1.", 1 for "1...", 2 for "2."


@dataclass(frozen=True, slots=True)
class Comment:
    text: str


@dataclass(frozen=True, slots=True)
class Open:
    """The start of a side line."""


@dataclass(frozen=True, slots=True)
class Close:
    """The end of a side line."""


@dataclass(frozen=True, slots=True)
class ClosingResult:
    """The result that follows a game's last move, such as `1-0` or `*`."""

    result: str


@dataclass(slots=True, eq=False)
class Flaw:
    """Text that cannot be read. A replay goes as far as this, and reports it."""

    error: InputError


Token = Ply | Number | Comment | Open | Close | ClosingResult | Flaw

# Takes the place of a token that is to be ignored, so that the others keep their indexes.
SET_ASIDE = Comment("")


def number_text(turn: int) -> str:
    """Return the move number of a turn: `1.` for 0, `1...` for 1, `2.` for 2."""
    return f"{turn // 2 + 1}{'...' if turn & 1 else '.'}"


def nested_too_deep() -> InputError:
    return InputError("limit", t("side lines nest at most {n} deep", n=limits.SIDE_LINE_DEPTH))
