"""The state of a game between two moves."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from calakit.engine.packing import Board

WINS = ("1-0", "0-1")
DRAW = "1/2-1/2"
UNFINISHED = "*"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended.

    `result` is "1-0", "0-1" or "1/2-1/2". `rule` names the rule that ended the game, and is None
    when the player to move was stuck and no rule said what follows. `by_score` is false when a
    rule named the winner outright.
    """

    result: str
    rule: str | None
    by_score: bool


class History(NamedTuple):
    """The positions that could come again: those since a pile last grew for good."""

    piles: int
    recent: tuple[int, ...]
    older: dict[int, int]  # never changed once built, so that histories can share it

    def occurrences(self, position: int) -> int:
        return self.recent.count(position) + self.older.get(position, 0)

    def with_position(self, position: int) -> "History":
        if len(self.recent) < 256:
            return History(self.piles, (*self.recent, position), self.older)
        # Counting through one long tuple would make a long game quadratic.
        older = dict(self.older)
        for earlier in self.recent:
            older[earlier] = older.get(earlier, 0) + 1
        return History(self.piles, (position,), older)


# A plain tuple: a class of any kind would cost a fifth of a whole move.
State = tuple[Board, int, History | None, Outcome | None, int | None]
BOARD: Final = 0  # with the tallies of the move that led here
TURN: Final = 1  # turns taken, passes included; South moves when it is even
HISTORY: Final = 2  # None unless a rule asks about repetition
OUTCOME: Final = 3  # None while play goes on
LANDED: Final = 4  # the cell where the last piece fell


def mover(state: State) -> int:
    return state[TURN] & 1


def result_of(state: State) -> str:
    outcome = state[OUTCOME]
    return outcome.result if outcome else UNFINISHED
