"""What the conditions share that ask whether some number is in a COUNT."""

from abc import abstractmethod
from typing import Any, ClassVar

from calakit.board.geometry import Cursor
from calakit.board.position import Board
from calakit.words.counts import UNBOUNDED, Count, CountField
from calakit.words.phrasing import Phrasing
from calakit.words.places import Place
from calakit.words.setting import Setting
from calakit.words.word import Condition


def holding(place: Place, phrasing: Phrasing, subject: str, adverb: str = "") -> str:
    """Return the start of a clause, such as "your pile holds"."""
    if place.one_of:
        return f"{subject} together {phrasing.verb('hold', 'hold')}"
    return f"{subject} {adverb}{phrasing.verb('holds', 'hold')}"


class Counted(Condition):
    """Some number is in a COUNT."""

    accepts: ClassVar[Any] = CountField
    sentence: ClassVar[str]  # has {count}, and {pieces} for what the pieces are called
    value: Count

    @abstractmethod
    def number(self, board: Board, cursor: Cursor) -> int: ...

    def span(self, setting: Setting, cursor: Cursor) -> tuple[int, int]:
        """Return the least and the most that the number can be at a cursor."""
        return 0, UNBOUNDED

    def says(self, phrasing: Phrasing) -> str:
        return self.sentence.format(count=self.value, pieces=phrasing.pieces)

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return self.value.has(self.number(board, cursor), board.pieces)

    def settled(self, setting: Setting, cursor: Cursor) -> bool | None:
        low, high = self.span(setting, cursor)
        if not self.value.meets(low, high):
            return False
        return True if self.value.covers(Count(((low, high),))) else None

    def follows_from(self, other: Condition) -> bool:
        return self.value.covers(other.value)

    def meaning(self) -> Any:
        return self.value.terms()

    def spelling(self) -> Any:
        return self.value.to_yaml()

    def size(self, setting: Setting) -> int:
        return super().size(setting) + len(self.value.spans) // 4
