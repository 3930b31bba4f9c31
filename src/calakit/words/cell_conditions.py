"""Words whose value is a set of conditions, which they try at one cell after another."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from operator import methodcaller
from typing import Any

from calakit.board.geometry import Cursor
from calakit.board.position import CLOSED, Board
from calakit.support.english import listing
from calakit.words import places
from calakit.words.conditions import In
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.places import Place
from calakit.words.setting import Complaint, Setting
from calakit.words.values import KeyPath
from calakit.words.word import CONDITIONS, Condition, Word, reads_of


class AtCells(Word):
    @classmethod
    def accepting(cls, cell_conditions: Any) -> Any:
        return cell_conditions

    @cached_property
    def inner(self) -> Sequence[Condition]:
        written = self.value.written().items()
        return [CONDITIONS[key](key, value, self.rule, self.path) for key, value in written]

    @property
    def reads(self) -> Set[Place | Fact]:
        """What the inner conditions read. Their `here` is not the rule's, and can be anywhere."""
        reads = reads_of(self.inner)
        near = {each for each in reads if isinstance(each, Place) and Fact.HERE in each.reads}
        anywhere = {places.BOARD, *places.BANKS} if near else set()
        return (reads | anywhere) - near - {Fact.HERE}

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        for word in self.inner:
            yield from (((word.key, *below), kind) for below, kind in word.kinds_named())

    def meaning(self) -> Any:
        return self._data("meaning")

    def spelling(self) -> Any:
        return self._data("spelling")

    def _data(self, method: str) -> dict[str, Any]:
        return {word.key: methodcaller(method)(word) for word in self.inner}

    def size(self, setting: Setting) -> int:
        return setting.geometry.pit_count * sum(word.size(setting) for word in self.inner)

    def pit_that_fits(self, phrasing: Phrasing) -> str:
        """Return a phrase such as "pit among your pits that is empty"."""
        inside = replace(phrasing, here="it", is_inside_a_word=True, looks_ahead=False)
        within = [word.place for word in self.inner if isinstance(word, In)]
        among = [f" {'among' if place.one_of else 'in'} {place.said(inside)}" for place in within]
        clauses = [word.says(inside) for word in self.inner if not isinstance(word, In)]
        of_itself = listing(c.removeprefix("it ") for c in clauses if c.startswith("it "))
        of_others = listing(clause for clause in clauses if not clause.startswith("it "))
        parts = [f" that {of_itself}"] * bool(of_itself) + [f" where {of_others}"] * bool(of_others)
        return f"pit{''.join(among)}{', and'.join(parts)}"

    def fits(self, board: Board, cursor: Cursor) -> bool:
        return all(word.holds(board, cursor) for word in self.inner)


class SomePit(AtCells, Condition):
    @classmethod
    def keys(cls) -> dict[str, str]:
        return {
            "some-pit": "These conditions hold at one open pit at least, with that as `here`.",
            "one-pit": "These conditions hold at exactly one open pit.",
            "no-pit": "These conditions hold at no open pit.",
        }

    @property
    def reads(self) -> Set[Place | Fact]:
        return {*super().reads, Fact.CLOSED}

    def says(self, phrasing: Phrasing) -> str:
        article = {"some-pit": "a", "one-pit": "exactly one", "no-pit": "no"}[self.key]
        return f"there {phrasing.verb('is', 'be')} {article} {self.pit_that_fits(phrasing)}"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        found = 0
        for pit in range(board.geometry.pit_count):
            if not board.has(pit, CLOSED) and self.fits(board, Cursor(cursor.player, pit)):
                found += 1
                if found == self._enough:
                    break
        return found == (self.key != "no-pit")

    @property
    def _enough(self) -> int:
        """The number of fitting pits after which the rest make no difference."""
        return 2 if self.key == "one-pit" else 1


class Unless(AtCells, Condition):
    key = "unless"
    about = "These conditions about cells do not all hold."

    @property
    def reads(self) -> Set[Place | Fact]:
        return reads_of(self.inner)

    def check(self, setting: Setting) -> Iterator[Complaint]:
        if not self.inner:
            why = "never applies: its 'unless' has no conditions"
            yield Complaint("never-applies", why, "delete it", (self.path,))

    def size(self, setting: Setting) -> int:
        return sum(word.size(setting) for word in self.inner)

    def says(self, phrasing: Phrasing) -> str:
        clauses = [word.says(phrasing) for word in self.inner]
        if len(clauses) == 1:
            return f"it is not the case that {clauses[0]}"
        return f"not all of this is so ({'; '.join(clauses)})"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return not self.fits(board, cursor)
