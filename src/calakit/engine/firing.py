"""Trying rules: the first whose conditions hold is carried out."""

from collections.abc import Iterable

from calakit.board.answers import NO, UnansweredError
from calakit.board.geometry import Spot
from calakit.board.state import Contents
from calakit.board.turn import Turn
from calakit.engine.events import Declined, Fired, Log
from calakit.engine.questions import OpenQuestionError
from calakit.words.choosing import Optional
from calakit.words.facts import OF_A_MOVE, Course
from calakit.words.word import Condition, Rule


def all_hold(conditions: Iterable[Condition], turn: Turn, spot: Spot) -> bool:
    return all(condition.holds(turn, spot) for condition in conditions)


def fire_first(rules: Iterable[Rule], turn: Turn, spot: Spot, log: Log) -> Rule | None:
    for rule in rules:
        if matches(rule, turn, spot):
            try:
                if _is_declined(rule, turn, spot, log):
                    continue
                fire(rule, turn, spot, log)
            except UnansweredError as cause:
                raise OpenQuestionError(rule, spot, turn, cause) from None
            if rule.course is not Course.CONTINUE:
                return rule
    return None


def _is_declined(rule: Rule, turn: Turn, spot: Spot, log: Log) -> bool:
    optional = rule.actions.get(Optional.key)
    if not isinstance(optional, Optional):
        return False
    foregone = optional.foregone_answer(turn, spot)
    if turn.answers.accepts(foregone):
        return False
    if log is not None and foregone != NO:
        log.append(Declined(rule, spot.player, spot.here))
    return True


def matches(rule: Rule, turn: Turn, spot: Spot) -> bool:
    if not all_hold(rule.conditions, turn, spot):
        return False
    if not rule.after:
        return True
    trial = turn.copy()
    fire(rule, trial, spot, log=None)
    if all_hold(rule.after, trial, spot):
        return True
    turn.links = trial.links  # a chain counts towards the limits even if it is only tried
    return False


def fire(rule: Rule, turn: Turn, spot: Spot, log: Log) -> None:
    before, claimed, marked = turn.cells.copy(), turn.claimed, turn.marked
    for effect in rule.effects:
        effect.apply(turn, spot)
    if rule.stage in OF_A_MOVE:
        turn.has_fired |= {rule.name}
    if log is not None:
        cell = None if rule.stage == "end" else spot.here
        taken, given = _losses(before, turn.cells), _losses(turn.cells, before)
        flagged = turn.claimed - claimed, turn.marked - marked, marked - turn.marked
        log.append(Fired(rule, spot.player, cell, taken, given, *flagged))


def _losses(before: list[Contents], after: list[Contents]) -> dict[int, Contents]:
    losses = {
        cell: tuple(max(0, was - now) for was, now in zip(old, new, strict=True))
        for cell, (old, new) in enumerate(zip(before, after, strict=True))
        if old != new
    }
    return {cell: lost for cell, lost in losses.items() if any(lost)}
