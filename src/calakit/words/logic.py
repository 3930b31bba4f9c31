"""The conditions that combine others: `any`, `all` and `not`."""

from collections.abc import Callable, Iterator, Sequence, Set
from functools import cached_property
from typing import Any

from calakit.board.geometry import Cursor
from calakit.board.position import Board
from calakit.words.cell_conditions import Nesting
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.places import Place
from calakit.words.setting import Complaint, Setting
from calakit.words.word import Condition, Word, reads_of


class Combination(Nesting, Condition):
    """The conditions inside it are tried just where it is."""

    is_about_cells = True

    @property
    def reads(self) -> Set[Place | Fact]:
        return reads_of(self.inner)

    def size(self, setting: Setting) -> int:
        return sum(word.size(setting) for word in self.inner)


class Not(Combination):
    @classmethod
    def keys(cls) -> dict[str, str]:
        return {"not": "These conditions do not all hold.", "unless": "The same as `not`."}

    @classmethod
    def accepting(cls, cell_conditions: Any, neighbours: Any) -> Any:
        return neighbours

    def check(self, setting: Setting) -> Iterator[Complaint]:
        if not self.inner:
            why = f"never applies: its '{self.key}' has no conditions"
            yield Complaint("never-applies", why, "delete it", (self.path,))

    def says(self, phrasing: Phrasing) -> str:
        clauses = [word.says(phrasing) for word in self.inner]
        if len(clauses) == 1 and (clauses[0].startswith("that ") or " and " in clauses[0]):
            return f"this is not so ({clauses[0]})"
        if len(clauses) == 1:
            return f"it is not the case that {clauses[0]}"
        return f"not all of this is so ({'; '.join(clauses)})"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return not self.fits(board, cursor)


class OfParts(Combination):
    """Its value is a list of parts, each of which is a map of conditions."""

    @classmethod
    def accepting(cls, cell_conditions: Any, neighbours: Any) -> Any:
        return tuple[neighbours, ...]

    @cached_property
    def parts(self) -> list[list[Condition]]:
        return [self.conditions_in(part, index) for index, part in enumerate(self.value)]

    @cached_property
    def inner(self) -> Sequence[Condition]:
        return [word for part in self.parts for word in part]

    def as_data(self, spell: Callable[[Word], Any]) -> Any:
        return [{word.key: spell(word) for word in part} for part in self.parts]

    def check(self, setting: Setting) -> Iterator[Complaint]:
        empty = [(*self.path, index) for index, part in enumerate(self.parts) if not part]
        for key in empty if self.parts else [self.path]:
            why = (
                f"has {'a part' if self.parts else 'a list'} under '{self.key}' with no conditions"
            )
            hint = f"write it like {self.key}: [{{here: 2}}, {{next: 0}}]"
            yield Complaint("bad-value", why, hint, (key,))

    def part_in_words(self, part: list[Condition], phrasing: Phrasing) -> str:
        return " and ".join(word.says(phrasing) for word in part)


class AnyOf(OfParts):
    key = "any"
    about = "A list of sets of conditions, of which one at least holds."

    def says(self, phrasing: Phrasing) -> str:
        parts = [self.part_in_words(part, phrasing) for part in self.parts]
        return parts[0] if len(parts) == 1 else f"one of these is so ({'; or '.join(parts)})"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return any(all(word.holds(board, cursor) for word in part) for part in self.parts)

    def settled(self, setting: Setting, cursor: Cursor) -> bool | None:
        known = {_all_settled(part, setting, cursor) for part in self.parts}
        return True if True in known else None if None in known else False


class AllOf(OfParts):
    key = "all"
    about = "A list of sets of conditions, which all hold. It lets a key be used twice."

    def says(self, phrasing: Phrasing) -> str:
        return " and ".join(self.part_in_words(part, phrasing) for part in self.parts)

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return self.fits(board, cursor)

    def settled(self, setting: Setting, cursor: Cursor) -> bool | None:
        return _all_settled(self.inner, setting, cursor)


def _all_settled(words: Sequence[Condition], setting: Setting, cursor: Cursor) -> bool | None:
    known = {word.settled(setting, cursor) for word in words}
    return False if False in known else None if None in known else True
