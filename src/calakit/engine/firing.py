"""Trying the rules of a move: the first whose conditions hold is carried out."""

from collections.abc import Sequence

from calakit.board.answers import Answers
from calakit.board.geometry import Spot
from calakit.board.position import Board
from calakit.engine.listener import Listener
from calakit.words.facts import Course
from calakit.words.word import Rule

NO_RULE = 0


def fire_first(
    rules: Sequence[Rule], board: Board, spot: Spot, answers: Answers, listener: Listener
) -> int:
    """Return the number of the rule that fires and lets no later one be tried, or NO_RULE."""
    for rule in rules:
        if (
            rule.matches(board, spot, answers)
            and _fire_if_wanted(rule, board, spot, answers, listener)
            and rule.course is not Course.CONTINUE
        ):
            return rule.number
    return NO_RULE


def _fire_if_wanted(
    rule: Rule, board: Board, spot: Spot, answers: Answers, listener: Listener
) -> bool:
    listener.matched(board)
    is_wanted = rule.offer is None or rule.offer.is_accepted(board, spot, answers)
    if is_wanted:
        rule.apply(board, spot, answers)
        listener.fired(board, rule.number, spot.player, spot.here)
    elif rule.offer is not None and rule.offer.is_worth_accepting(board, spot):
        listener.declined(rule.number, spot.player, spot.here)
    if rule.asks:
        listener.asked(answers, rule.number, spot.player, spot.here)
    return is_wanted
