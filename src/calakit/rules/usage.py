"""Which words and places a ruleset uses."""

from collections.abc import Iterator

from calakit.rules.models import Ruleset, all_rules
from calakit.rules.rule_models import PLACES, AnyRule, Facts, LandingRule, TakingRule, is_relay
from calakit.rules.setup import starting_sides
from calakit.rules.values import KeyPath


def facts_of(rule: AnyRule) -> Iterator[tuple[KeyPath, Facts]]:
    yield ("when",), rule.when
    if rule.when.after:
        yield ("when", "after"), rule.when.after


def places_named(rule: AnyRule) -> Iterator[tuple[KeyPath, str]]:
    """Every place that a rule mentions, with the key that does."""
    for path, facts in facts_of(rule):
        for key, value in facts.written().items():
            if key in PLACES:
                yield (*path, key), key
            elif key in ("in", "from"):
                yield (*path, key), value
            elif key == "unclaimed":
                yield from (((*path, key, index), place) for index, place in enumerate(value))
    for index, place in enumerate(getattr(rule, "take", ())):
        yield ("take", index), place
    if isinstance(rule, LandingRule) and rule.restart:
        yield ("restart",), rule.restart


def uses_piles(ruleset: Ruleset) -> bool:
    """Whether the set-up or any rule has to do with the piles."""
    for _, _, rule in all_rules(ruleset):
        banks = isinstance(rule, TakingRule) and rule.take and rule.into == "pile"
        if banks and not is_relay(rule):
            return True
        if any(place.endswith("-pile") for _, place in places_named(rule)):
            return True
    return any(any(side.pile) for side in starting_sides(ruleset))


def conditions_used(ruleset: Ruleset) -> set[str]:
    """The keys that stand in any `when` or `after`."""
    rules = (rule for _, _, rule in all_rules(ruleset))
    return {key for rule in rules for _, facts in facts_of(rule) for key in facts.written()}
