"""The conditions about turns, who the player is, and whether play can go on."""

from collections.abc import Iterator, Set
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator

from calakit.board.geometry import NORTH, SOUTH, Cursor
from calakit.board.position import STUCK, Board
from calakit.words.count_conditions import Counted
from calakit.words.counts import UNBOUNDED
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.places import Place
from calakit.words.setting import Complaint, Setting
from calakit.words.take import check_opponent
from calakit.words.values import truth
from calakit.words.word import Condition


class TurnNumber(Counted):
    key = "turn"
    about = "Which of the mover's own turns this is, from 1. In `end`: the player's latest."
    reads = frozenset({Fact.TURN, Fact.BEGAN})

    def check(self, setting: Setting) -> Iterator[Complaint]:
        if self.value.majority:
            why = "cannot ask for a 'majority' of turns"
            yield Complaint("bad-value", why, "write a number, such as 1, 2+ or 1-3", (self.path,))

    def remedy(self) -> str:
        return "the first turn is number 1"

    def says(self, phrasing: Phrasing) -> str:
        if phrasing.stage == "end":
            return f"you have had {self.value} {'turn' if self.spelling() == 1 else 'turns'}"
        match self.value.spans, self.value.even or self.value.odd:
            case ((1, 1),), False:
                return "it is your first turn"
            case ((1, last),), False if last < UNBOUNDED:
                return f"it is one of your first {last} turns"
            case ((2, last),), False if last == UNBOUNDED:
                return "it is not your first turn"
            case ((first, last),), False if last == UNBOUNDED and first > 2:
                return f"you have had {first - 1} turns already"
        return f"the number of this turn, counting only your own, is {self.value}"

    def number(self, board: Board, cursor: Cursor) -> int:
        turn = board.turn_over if self.rule.stage == "end" else board.turn
        return (turn - board.began + 2 - (board.began + cursor.player) % 2) // 2

    def span(self, setting: Setting, cursor: Cursor) -> tuple[int, int]:
        return int(self.rule.stage != "end"), UNBOUNDED


class RoundNumber(Counted):
    key = "round"
    about = "Which round of the match this is, from 1."
    reads = frozenset({Fact.ROUND})
    depends_on = (("match",),)

    def says(self, phrasing: Phrasing) -> str:
        if self.spelling() in (1, "2+"):
            return f"this is {'not ' * (self.spelling() != 1)}the first round"
        return f"the number of this round is {self.value}"

    def number(self, board: Board, cursor: Cursor) -> int:
        return board.round

    def span(self, setting: Setting, cursor: Cursor) -> tuple[int, int]:
        return 1, UNBOUNDED if setting.has_rounds else 1


class WhichPlayer(Condition):
    key = "player"
    about = "The player is this one. The `starter` began the round; in `end`, one is `last-mover`."
    accepts = Literal["south", "north", "starter", "last-mover"]

    @property
    def reads(self) -> Set[Place | Fact]:
        return {"starter": {Fact.BEGAN}, "last-mover": {Fact.LAST_MOVER}}.get(self.value, set())

    def check(self, setting: Setting) -> Iterator[Complaint]:
        return check_opponent(self, setting)

    def says(self, phrasing: Phrasing) -> str:
        if self.value == "starter":
            return f"you began the {phrasing.game}"
        return (
            "you have just moved" if self.value == "last-mover" else f"you are {self.value.title()}"
        )

    def holds(self, board: Board, cursor: Cursor) -> bool:
        if self.value == "starter":
            return cursor.player == board.began % 2
        if self.value == "last-mover":
            return cursor.player == board.last_mover
        return cursor.player == (SOUTH if self.value == "south" else NORTH)


def _read_stuck(value: object) -> object:
    return truth(value) if str(value).lower() in ("true", "false") else value


class IsStuck(Condition):
    key = "stuck"
    about = "In `end` only: the player is to move and cannot. With `both`, nor could the other."
    accepts: ClassVar[Any] = Annotated[Literal[True, "both"], BeforeValidator(_read_stuck)]
    only_for_the_mover = True

    @property
    def reads(self) -> Set[Place | Fact]:
        return {Fact.IS_STUCK, Fact.BOTH_STUCK} if self.value == "both" else {Fact.IS_STUCK}

    def check(self, setting: Setting) -> Iterator[Complaint]:
        return check_opponent(self, setting) if self.value == "both" else iter(())

    def says(self, phrasing: Phrasing) -> str:
        if self.value == "both":
            return "it is your turn and neither of you can move"
        return "it is your turn and you cannot move"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        """Read the answer off the board, where the engine has put it for this rule."""
        return board.stuck == STUCK and (self.value != "both" or board.both_stuck)

    def follows_from(self, other: Condition) -> bool:
        return bool(self.value != "both" or other.value == "both")


class Repeats(Counted):
    key = "repeats"
    about = "In `end` only: earlier occurrences of this position, same player to move."
    reads = frozenset({Fact.REPEATS})

    def says(self, phrasing: Phrasing) -> str:
        times = {"1+": "", "1": "just once "}.get(str(self.spelling()))
        times = f"{self.value} times " if times is None else times
        return f"this position has come up {times}before with the same player to move"

    def number(self, board: Board, cursor: Cursor) -> int:
        return board.repeats
