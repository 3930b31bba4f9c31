"""The words that leave something to the mover in the middle of a move: `optional` and `pick`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from calakit.board.answers import NO, YES
from calakit.board.geometry import Spot
from calakit.board.turn import Turn
from calakit.words.facts import Course, Fact
from calakit.words.setting import Complaint, Setting
from calakit.words.take import Take, check_has_pits, check_taking
from calakit.words.taking import Taking
from calakit.words.taking_code import takes_something_code
from calakit.words.values import AS_NUMBER, AS_TRUTH
from calakit.words.word import Action, Word
from calakit.words.writer import Expression, Writer

_OF_A_RELAY = {Fact.LIFTED_FROM, Fact.RESTART, Fact.FORWARD}


class Question(Action):
    stages = ("lift", "drop", "landing")
    reads = frozenset({Fact.ANSWERS})


class Optional(Question):
    key = "optional"
    about = "The mover may decline this rule. The next rules are then tried."
    accepts = Annotated[bool, AS_TRUTH]
    default = False

    @cached_property
    def _only_stake(self) -> Taking | None:
        """The rule's `take`, unless the rule also changes something else or decides the game."""
        take = self.rule.actions.get(Take.key)
        others = [effect for effect in self.rule.effects if effect is not take]
        does_more = any(each.empties or each.fills or each.writes - _OF_A_RELAY for each in others)
        decides = self.rule.course in (Course.WIN, Course.LOSE, Course.FORBID)
        return take.taking if isinstance(take, Take) and not (does_more or decides) else None

    def foregone_answer(self, turn: Turn, spot: Spot) -> str | None:
        """Return the answer that goes without asking, if there is nothing to take."""
        if not self._only_stake or self._only_stake.takes_something(turn, spot):
            return None
        return YES if self.rule.course is Course.MOVE_AGAIN else NO

    def accepts_code(self, out: Writer) -> Expression:
        if not self._only_stake:
            return "accepts(s, YES, 0)"
        foregone = "YES" if self.rule.course is Course.MOVE_AGAIN else "NO"
        return f"accepts(s, {foregone}, 1 - {takes_something_code(out, self._only_stake)})"


class Pick(Question):
    key = "pick"
    about = "With `take`: only from so many of the pits that yield pieces, which the mover picks."
    accepts = Annotated[int, Field(ge=1), AS_NUMBER]

    def check(self, setting: Setting) -> Iterator[Complaint]:
        yield from check_taking(self, suits_a_relay=False)
        yield from check_picking(self)
        yield from check_has_pits(self, self.rule.empties)


def check_picking(word: Word) -> Iterator[Complaint]:
    if word.rule.stage == "end":
        why = "cannot let a player pick a pit: the move is over"
        yield Complaint("incompatible", why, "use a landing rule", (word.path,))
    elif word.rule.after:
        why = "cannot have 'after': whether it holds would depend on the pit that is picked"
        hint = "forbid the move in a rule under 'moves'"
        yield Complaint("incompatible", why, hint, (("when", "after"), word.path))
