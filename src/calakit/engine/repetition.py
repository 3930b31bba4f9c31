"""The rules on repetition, as they apply when a player ends a game that only circles."""

from collections.abc import Iterable

from calakit.words.counts import UNBOUNDED, Count
from calakit.words.facts import NextStep
from calakit.words.turns import Repeats
from calakit.words.word import Rule

REPEATS_TO_END = 3  # how often a position must have come before, counted as `repeats` counts


def early_endings(end_rules: Iterable[Rule]) -> list[Rule]:
    """Return the rules that end a game on repetition, the one that waits least first.

    Each is changed to take any lower count of repeats as well.
    """
    found = [
        (word.value, rule)
        for rule in end_rules
        if rule.next_step not in (NextStep.CONTINUE, NextStep.PASS)
        for word in rule.conditions
        if isinstance(word, Repeats) and word.value.meets(REPEATS_TO_END)
    ]
    found.sort(key=lambda each: _wait(each[0]))
    return [_with_repeats(rule, _up_to(count)) for count, rule in found]


def _wait(count: Count) -> int:
    starts = [max(low, REPEATS_TO_END) for low, high in count.spans if high >= REPEATS_TO_END]
    return min(starts, default=REPEATS_TO_END)


def _with_repeats(rule: Rule, count: Count) -> Rule:
    when = {word.key: word.value for word in rule.conditions} | {Repeats.key: count}
    after = {word.key: word.value for word in rule.after}
    actions = {key: word.value for key, word in rule.actions.items()}
    early = Rule("end", rule.name, when, after, actions, rule.then.name if rule.then else None)
    return early.placed(rule.number, rule.setting)


def _up_to(count: Count) -> Count:
    """Return the numbers from which a rising count can still reach this one."""
    has_no_end = count.even or count.odd or count.majority
    return Count(((0, UNBOUNDED if has_no_end else count.spans[-1][1]),))
