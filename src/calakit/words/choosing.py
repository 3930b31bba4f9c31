"""The words that leave something to the mover in the middle of a move: `optional` and `pick`."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from calakit.words.facts import Fact
from calakit.words.setting import Complaint, Setting
from calakit.words.take import check_has_pits, check_taking
from calakit.words.values import AS_NUMBER, AS_TRUTH
from calakit.words.word import Action, Word


class Question(Action):
    stages = ("lift", "drop", "landing")
    reads = frozenset({Fact.ANSWERS})


class Optional(Question):
    key = "optional"
    about = "The mover may decline this rule. The next rules are then tried."
    accepts = Annotated[bool, AS_TRUTH]
    default = False


class Pick(Question):
    key = "pick"
    about = "With `take`: only from so many of the pits that hold pieces, which the mover picks."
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
