"""The words that leave something to the mover in the middle of a move: `optional` and `pick`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from calakit.board.answers import Answers
from calakit.board.geometry import Cursor
from calakit.board.position import Board
from calakit.words.facts import Fact, NextStep
from calakit.words.setting import Complaint, Setting
from calakit.words.take import Take, check_has_pits, check_taking
from calakit.words.values import AS_NUMBER, AS_TRUTH
from calakit.words.word import Action, Offer, Word

_OF_A_RELAY = {Fact.LIFTED_FROM, Fact.RESTART, Fact.FORWARD}


class Choice(Action):
    stages = ("lift", "drop", "landing")
    reads = frozenset({Fact.ANSWERS})


class Optional(Choice, Offer):
    key = "optional"
    about = "The mover may decline this rule. The next rules are then tried."
    accepts = Annotated[bool, AS_TRUTH]
    default = False

    @cached_property
    def _only_stake(self) -> Take | None:
        """The rule's `take`, unless the rule also changes something else or decides the game."""
        take = self.rule.actions.get(Take.key)
        others = [effect for effect in self.rule.effects if effect is not take]
        does_more = any(each.empties or each.fills or each.writes - _OF_A_RELAY for each in others)
        decides = self.rule.next_step in (NextStep.WIN, NextStep.LOSE, NextStep.FORBID)
        return take if isinstance(take, Take) and not (does_more or decides) else None

    def _has_nothing_at_stake(self, board: Board, cursor: Cursor) -> bool:
        return self._only_stake is not None and not self._only_stake.takes_something(board, cursor)

    def is_worth_accepting(self, board: Board, cursor: Cursor) -> bool:
        return self.rule.next_step is NextStep.MOVE_AGAIN or not self._has_nothing_at_stake(
            board, cursor
        )

    def is_accepted(self, board: Board, cursor: Cursor, answers: Answers) -> bool:
        """Ask the mover. With nothing to take, the answer is yes to another move, and else no."""
        moves_again = self.rule.next_step is NextStep.MOVE_AGAIN
        can_decline = not (moves_again and self._has_nothing_at_stake(board, cursor))
        return answers.accepts(self.is_worth_accepting(board, cursor), can_decline)


class Pick(Choice):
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
