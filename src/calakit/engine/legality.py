"""Which sources a player may move from: stocked, not endless, and left by the `moves` rules.

Where a move asks questions, a source stands for the mildest of its moves: the one that the rules
would remove last. If the source is left, its legal moves are those that fare as that one does.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from calakit.board.answers import Answers
from calakit.board.state import State
from calakit.board.turn import Turn
from calakit.engine.firing import all_hold
from calakit.engine.sources import Source
from calakit.engine.sowing import FailedMoveError, Sower
from calakit.engine.work import Costs, Meter
from calakit.rules.outline import Outline
from calakit.words.facts import Course
from calakit.words.word import Rule

Objections = list[Rule] | None  # the `moves` rules that match a move; None if it fails


Moves = TypeVar("Moves")  # some that are legal or illegal together, such as a source's


class Survey(NamedTuple, Generic[Moves]):
    open: list[Moves]
    refused: dict[Moves, Rule]  # by the rule that removed each


class Legality:
    def __init__(
        self, outline: Outline, sources: list[list[Source]], sower: Sower, costs: Costs
    ) -> None:
        self._setting, self._rules = outline.setting, outline.stages["moves"]
        self._sources, self._sower, self._costs = sources, sower, costs

    def survey(self, state: State) -> Survey[Source]:
        return apply_rules(self._rules, self._candidates(state))

    def is_stuck(self, state: State) -> bool:
        doubtful = []
        for source, objections in self._candidates(state):
            if not objections:
                return False  # no rule can remove this one
            doubtful.append((source, objections))
        return not apply_rules(self._rules, doubtful).open

    def objections(self, state: State, source: Source, meter: Meter | None = None) -> Objections:
        """Those to the source's mildest move."""
        suspects = self._suspects(state, source)
        if not self._must_sow(suspects):
            return suspects
        order, mildest = source.any_move(state).order, None
        for _, after in self._endings(state, source, order, meter or Meter(self._costs)):
            found = self._objections(suspects, source, after)
            mildest = min(found, found if mildest is None else mildest, key=self._gravity)
            if not any(rule.after for rule in mildest):
                break
        return mildest

    def answers(self, state: State, source: Source) -> Iterator[tuple[str, ...]]:
        """Each legal way of answering, in the moves from a source that is open."""
        meter, suspects = Meter(self._costs), self._suspects(state, source)
        mildest = self.objections(state, source, meter)
        order, has_found = source.any_move(state).order, False
        for are_offered in (True, False):  # a way that takes nothing may be the only legal one
            for given, after in self._endings(state, source, order, meter):
                is_legal = self._objections(suspects, source, after) == mildest
                if is_legal and after.answers.are_offered == are_offered:
                    has_found = True
                    yield given
            if has_found:
                return

    def refusal(self, state: State, source: Source, after: Turn) -> Rule | None:
        """The rule that removes a move which leaves this board, if any does."""
        found = self._objections(self._suspects(state, source), source, after)
        if not found:
            return None
        if rule := self.survey(state).refused.get(source):
            return rule if rule in found else found[0]
        mildest = self.objections(state, source) or []
        return next((rule for rule in found if rule not in mildest), None)

    def _must_sow(self, suspects: list[Rule]) -> bool:
        return self._setting.moves_can_fail or any(rule.after for rule in suspects)

    def _gravity(self, objections: list[Rule]) -> list[bool]:
        return [rule in objections for rule in self._rules]

    def _endings(
        self, state: State, source: Source, order: str, meter: Meter
    ) -> Iterator[tuple[tuple[str, ...], Turn]]:
        """Each way of answering with which the move comes to an end, and the board after it."""
        kinds, answers = source.pieces_sown(state, order), Answers()
        while True:
            with suppress(FailedMoveError):
                after = self._sower.sow(state, source, kinds, answers, meter, None).turn
                yield answers.needed, after
            if not (following := answers.following()):
                return
            meter.charge_for_a_retry()
            answers = following

    def _suspects(self, state: State, source: Source) -> list[Rule]:
        """The rules whose conditions hold, those under `after` aside."""
        before = self._setting.turn_in(state)
        before.origin = source.cell
        return [rule for rule in self._rules if all_hold(rule.conditions, before, source.spot)]

    def _objections(self, suspects: list[Rule], source: Source, after: Turn) -> list[Rule]:
        return [rule for rule in suspects if all_hold(rule.after, after, source.spot)]

    def _candidates(self, state: State) -> Iterator[tuple[Source, list[Rule]]]:
        """The mover's sources that have the pieces for a move, and whose move comes to an end."""
        meter = Meter(self._costs)
        for source in self._sources[state.mover]:
            if source.is_stocked(state):
                objections = self.objections(state, source, meter)
                if objections is not None:
                    yield source, objections


def apply_rules(rules: list[Rule], candidates: Iterable[tuple[Moves, list[Rule]]]) -> Survey[Moves]:
    """Each rule in turn removes what it matches, but `avoid` never removes all that is left."""
    left, refused = dict(candidates), {}
    for rule in rules:
        matched = [moves for moves, objections in left.items() if rule in objections]
        if rule.course is Course.FORBID or len(matched) < len(left):
            for moves in matched:
                del left[moves]
                refused[moves] = rule
    return Survey(list(left), refused)
