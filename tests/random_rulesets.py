"""Rulesets drawn at random from the published schema, so that new words are drawn too."""

import json
from random import Random

from support import ruleset, schema

import calakit

SCHEMA = schema("ruleset")
STAGES = ("moves", "drop", "landing", "end")
COUNTS = [0, 1, 1, 2, 3, "1+", "1+", "2+", "1-3", "even", "majority", [0, 2], [1, "majority"]]


def keys_of(model):
    return SCHEMA["$defs"][model]["properties"]


def draw(random, field, kinds, key):
    """A value for one key, of one of the types that the schema allows there."""
    options = [option for option in field.get("anyOf", [field]) if option.get("type") != "null"]
    option = options[0] if random.random() < 0.85 else random.choice(options)
    if {"enum": ["even", "majority"]} in options:
        return random.choice(COUNTS)
    if "$ref" in option:
        return draw_map(random, option["$ref"].split("/")[-1], kinds, random.choice([1, 1, 2]))
    if "enum" in option or "const" in option:
        words = option.get("enum") or [option["const"]]
        return random.choice([word for word in words if word] + ["here"] * 8 * ("here" in words))
    if option["type"] == "array":
        return [draw(random, option["items"], kinds, key) for _ in range(random.choice([1, 1, 2]))]
    if option["type"] == "object":
        return {random.choice(kinds): draw(random, option["additionalProperties"], kinds, key)}
    if option["type"] == "boolean":
        return random.random() < 0.5
    return random.randint(1, 3) if "integer" in option["type"] else random.choice(kinds)


def draw_map(random, model, kinds, size):
    keys = [key for key in keys_of(model) if key not in ("about", "before")]
    chosen = random.sample(keys, min(size, len(keys)))
    return {key: draw(random, keys_of(model)[key], kinds, key) for key in chosen}


def draw_rule(random, stage, kinds):
    model = {"moves": "MoveRule"}.get(stage, f"{stage.title()}Rule")
    rule = draw_map(random, model, kinds, random.randint(0, 2))
    for key in ("when", "take", "then"):
        if key in keys_of(model) and random.random() < 0.85:
            rule[key] = draw(random, keys_of(model)[key], kinds, key)
    if rule.get("then") == "claim":
        rule.setdefault("when", {})["in"] = "opponent-pits"
    return rule


def load(data):
    return ruleset("".join(f"{key}: {json.dumps(value)}\n" for key, value in data.items()))


def random_ruleset(seed):
    """Try one change after another, and keep those that the loader accepts.

    Anything but a ruleset or a RulesetError fails the calling test.
    """
    random = Random(seed)
    kinds = ["a", "b", "c"][: random.choice([1, 1, 2, 3])]
    data = {
        "board": {
            "pits": random.randint(1, 4),
            "rows": random.choice([1, 2, 2, 2, 4]),
            "stores": random.choice(["none", "right", "left"]),
        },
        "pieces": {kind: {"symbol": kind, "value": random.randint(-1, 2)} for kind in kinds},
        "setup": {"pit": {kind: random.randint(1, 3 // len(kinds)) for kind in kinds}},
    }
    rules = load(data)
    for attempt in range(14):
        section = random.choice(["sow", "sow", "setup", "enter", "score", *STAGES, "landing"])
        if section in STAGES:
            change = {f"rule-{attempt}": draw_rule(random, section, kinds)}
        elif section == "score" and random.random() < 0.4:
            change = {"sets": {"set": draw_map(random, "PieceSet", kinds, 2)}}
        else:
            change = draw_map(random, section.title(), kinds, 1)
        changed = data | {section: data.get(section, {}) | change}
        try:
            rules, data = load(changed), changed
        except calakit.RulesetError as error:
            assert all(each.line >= 1 and each.message for each in error.diagnostics)
    return rules, data
