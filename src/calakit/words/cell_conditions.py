"""Words whose value is a set of conditions, which they try at one cell after another."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cache, cached_property
from operator import methodcaller
from typing import Any, cast

from pydantic import Field, create_model

from calakit.board.geometry import Cursor
from calakit.board.position import CLOSED, Board
from calakit.support import limits
from calakit.support.english import listing
from calakit.words import places
from calakit.words.conditions import In
from calakit.words.counts import Count, CountField, read_count
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.places import Place
from calakit.words.setting import Complaint, Setting
from calakit.words.values import KeyPath, Model
from calakit.words.word import CONDITIONS, Condition, Word, reads_of


class Nesting(Word):
    """A word whose value holds conditions."""

    def conditions_in(self, model: Model, *below: str | int) -> list[Condition]:
        """Return the conditions of a map that these keys lead to from the word."""
        under, written = (*self.path, *below), model.written().items()
        return [CONDITIONS[key](key, value, self.rule, under) for key, value in written]

    @cached_property
    def inner(self) -> Sequence[Condition]:
        return self.conditions_in(self.value)

    def kinds_named(self) -> Iterator[tuple[KeyPath, str]]:
        for word in self.inner:
            below = word.path[len(self.path) :]
            yield from (((*below, *keys), kind) for keys, kind in word.kinds_named())

    def meaning(self) -> Any:
        return self.as_data(methodcaller("meaning"))

    def spelling(self) -> Any:
        return self.as_data(methodcaller("spelling"))

    def as_data(self, spell: Callable[[Word], Any]) -> Any:
        """Return its value as plain data, given a function that does so for a word inside."""
        return {word.key: spell(word) for word in self.inner}

    def fits(self, board: Board, cursor: Cursor) -> bool:
        return all(word.holds(board, cursor) for word in self.inner)


class AtCells(Nesting):
    """It tries its conditions at cells of its own choosing."""

    @classmethod
    def accepting(cls, cell_conditions: Any, neighbours: Any) -> Any:
        return cell_conditions

    @property
    def reads(self) -> Set[Place | Fact]:
        """What the inner conditions read. Their `here` is not the rule's, and can be anywhere."""
        reads = reads_of(self.inner)
        near = {each for each in reads if isinstance(each, Place) and Fact.HERE in each.reads}
        anywhere = {places.BOARD, *places.BANKS} if near else set()
        return (reads | anywhere) - near - {Fact.HERE}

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


class PitCount(AtCells, Condition):
    """The number of open pits at which some conditions hold is in a COUNT."""

    @property
    @abstractmethod
    def count(self) -> Count: ...

    @property
    def reads(self) -> Set[Place | Fact]:
        return {*super().reads, Fact.CLOSED}

    def says(self, phrasing: Phrasing) -> str:
        articles = {"1+": "a", "1": "exactly one", "0": "no"}
        if article := articles.get(str(self.count.to_yaml())):
            return f"there {phrasing.verb('is', 'be')} {article} {self.pit_that_fits(phrasing)}"
        if len(self.inner) == 1 and isinstance(only := self.inner[0], In) and only.place.one_of:
            pits = only.place.said(phrasing)
            return f"the number of {pits} {phrasing.verb('is', 'be')} {self.count}"
        fitting = f"each {self.pit_that_fits(phrasing)}"
        return f"the number of pits (counting {fitting}) {phrasing.verb('is', 'be')} {self.count}"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        found, pits = 0, board.geometry.pit_count
        for pit in range(pits):
            if not board.has(pit, CLOSED) and self.fits(board, Cursor(cursor.player, pit)):
                found += 1
                if found == self._enough:
                    break
        return self.count.has(found, pits)

    @cached_property
    def _enough(self) -> int:
        """The number of fitting pits after which the rest make no difference."""
        pits = self.setting.geometry.pit_count
        at_most = self.count.has(pits, pits)
        return 1 + max((n for n in range(pits) if self.count.has(n, pits) != at_most), default=0)


class SomePit(PitCount):
    @classmethod
    def keys(cls) -> dict[str, str]:
        return {
            "some-pit": "These conditions hold at one open pit at least, with that as `here`.",
            "one-pit": "These conditions hold at exactly one open pit.",
            "no-pit": "These conditions hold at no open pit.",
        }

    @cached_property
    def count(self) -> Count:
        return read_count({"some-pit": "1+", "one-pit": "1", "no-pit": "0"}[self.key])


class CountPits(PitCount):
    key = "count-pits"
    about = "`{where: {...}, is: COUNT}`: the conditions hold at so many open pits."

    @classmethod
    def accepting(cls, cell_conditions: Any, neighbours: Any) -> Any:
        return _pit_count_model(cell_conditions)

    @cached_property
    def inner(self) -> Sequence[Condition]:
        return self.conditions_in(self.value.where, "where")

    @property
    def count(self) -> Count:
        return cast(Count, self.value.is_)

    def as_data(self, spell: Callable[[Word], Any]) -> Any:
        return {"where": super().as_data(spell), "is": self.count.to_yaml()}


@cache
def _pit_count_model(cell_conditions: Any) -> Any:
    return create_model(
        "PitCount",
        __base__=Model,
        where=(
            cell_conditions,
            Field(description="The conditions about cells that a pit must fit."),
        ),
        is_=(CountField, Field(description="How many open pits fit them.")),
    )


class Extreme(AtCells, Condition):
    is_about_cells = True

    @classmethod
    def keys(cls) -> dict[str, str]:
        return {
            "fewest": "`here` fits these conditions, and no open pit that does holds fewer pieces.",
            "most": "`here` fits these conditions, and no open pit that does holds more pieces.",
        }

    @property
    def reads(self) -> Set[Place | Fact]:
        return {*super().reads, places.HERE, places.ALL_PITS, Fact.HERE, Fact.CLOSED}

    def check(self, setting: Setting) -> Iterator[Complaint]:
        for word in self.with_inner_words():
            if isinstance(word, Extreme) and word is not self:
                why = f"cannot have '{word.key}' inside '{self.key}': that takes too long to try"
                yield Complaint("limit", why, "mark those pits in an earlier rule", (word.path,))
        outermost = next(word for word in self.rule.words if self in word.with_inner_words())
        tries = len(setting.origins) if self.rule.stage == "moves" else 1
        if tries * outermost.size(setting) > limits.POSITION_STEPS:
            why = f"cannot have '{self.key}' here: on this board that takes too long to try"
            hint = "use fewer conditions in it, or take it out of the word that it stands in"
            yield Complaint("limit", why, hint, (self.path,), (("board", "pits"),))

    def size(self, setting: Setting) -> int:
        return super().size(setting) + setting.geometry.pit_count

    def says(self, phrasing: Phrasing) -> str:
        here, than = places.HERE.said(phrasing), "fewer" if self.key == "fewest" else "more"
        no_other = f"no other {'such ' * bool(self.inner)}pit {phrasing.verb('holds', 'hold')}"
        fits = f"{here} {phrasing.verb('is', 'be')} a {self.pit_that_fits(phrasing)}"
        if self.inner:
            return f"{fits}, and {no_other} {than} {phrasing.pieces}"
        return f"{no_other} {than} {phrasing.pieces} than {here}"

    def holds(self, board: Board, cursor: Cursor) -> bool:
        sign = 1 if self.key == "fewest" else -1
        return (
            board.geometry.is_pit(cursor.here)
            and self.fits(board, cursor)
            and not any(
                sign * board.total(pit) < sign * board.total(cursor.here)
                and not board.has(pit, CLOSED)
                and self.fits(board, cursor.at(pit))
                for pit in range(board.geometry.pit_count)
            )
        )
