"""What a ruleset means, in one spelling, and the digest of that.

Stored records hold digests, so the spelling is frozen. Defaults are left out, which lets a later
release add words without changing any digest.
"""

import hashlib
import json
from typing import Any

from calakit.rules.counts import Count
from calakit.rules.models import Ruleset, rules_of
from calakit.rules.rule_models import STAGES, AnyRule, Facts
from calakit.rules.setup import starting_sides


def digest(ruleset: Ruleset) -> str:
    text = json.dumps(meaning(ruleset), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def meaning(ruleset: Ruleset) -> dict[str, Any]:
    """Plain data that is equal for two rulesets that spell the same rules differently."""
    score = ruleset.score
    parts = {
        "board": ruleset.board.written(),
        "pieces": [[kind, piece.written()] for kind, piece in ruleset.pieces.items()],
        "setup": starting_sides(ruleset),
        "swap": ruleset.setup.swap,
        "enter": ruleset.enter and ruleset.enter.written(),
        "sow": ruleset.sow.written(),
        "uncounted": sorted({"store", "pile"} - set(score.count)),
        "lowest-wins": score.winner == "lowest",
        "sets": {
            name: [{kind: n for kind, n in bonus.of.items() if n}, bonus.value]
            for name, bonus in score.sets.items()
        },
    }
    for stage in STAGES:
        rules = rules_of(ruleset, stage)
        parts[stage] = [[name, rule_meaning(rule)] for name, rule in rules.items()]
    return {key: value for key, value in parts.items() if value}


def rule_meaning(rule: AnyRule) -> dict[str, Any]:
    words = rule.written()
    words.pop("about", None)
    words["when"] = _facts_meaning(rule.when)
    if take := words.get("take"):
        leading = take[:1] if words.get("then") == "relay" else ()  # a relay goes on from there
        words["take"] = [*leading, *sorted(set(take) - set(leading))]
    if isinstance(to := words.get("to"), dict):
        words["to"] = {kind: receiver for kind, receiver in to.items() if receiver != "self"}
    return {key: value for key, value in words.items() if value}


def _facts_meaning(facts: Facts) -> dict[str, Any]:
    words = {}
    for key, value in facts.written().items():
        if isinstance(value, Count):
            value = value.terms()
        elif isinstance(value, Facts):
            value = _facts_meaning(value)
        elif isinstance(value, tuple):
            value = sorted(set(value))
        if value:
            words[key] = value
    return words
