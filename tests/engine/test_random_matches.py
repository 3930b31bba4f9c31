"""Random rules in random kinds of match."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from engines import checked_engine
from helpers import ruleset
from random_rulesets import STAGES, as_yaml, draw_map, draw_rule

import calakit
from calakit.engine.position_text import read_start, write_position
from calakit.rules.outline import Outline
from calakit.views.prose.explanation import explain
from calakit.views.text.narration import narrate

ROUND = {
    "setup": {"pit": 2},
    "landing": {"capture": {"when": {"here": "3+"}, "take": ["here"]}},
    "end": {"sweep": {"when": {"turn": "3+"}, "take": ["board"], "to": "owner"}},
}


def random_matches(seeds):
    """Short rounds, with whichever of some random keys and rules the loader accepts."""
    for seed in seeds:
        random = Random(seed)
        match = draw_map(random, "Match", [], 3) | {"needs": 1, "rounds": 9, "wins": 9}
        match["refill"] = random.choice(["own-pits", "territory"])
        board = {"pits": random.randint(2, 4), "stores": random.choice(["none", "right"])}
        data = ROUND | {"board": board, "match": match}
        rules = ruleset(as_yaml(data))
        for number, section in enumerate(random.choices(["sow", *STAGES[:-1], "landing"], k=6)):
            if section == "sow":
                change = draw_map(random, "Sow", ["seed"], 1)
            else:
                change = {f"rule-{number}": draw_rule(random, section, ["seed"])}
            with suppress(calakit.RulesetError):
                changed = data | {section: change | data.get(section, {})}
                rules, data = ruleset(as_yaml(changed)), changed
        if not Outline(rules).setting.asks:
            yield seed, rules


@pytest.mark.usefixtures("short_limits")
@pytest.mark.parametrize(
    ("seeds", "least"),
    [((0, 10, 11, 18), 10), pytest.param(range(100), 100, marks=pytest.mark.sweep)],
)
def test_compiled_rules_agree_and_every_position_reads_back(seeds, least):
    seen = Counter()
    for seed, rules in random_matches(seeds):
        engine, random = checked_engine(rules), Random(seed)
        assert explain(engine)
        state = engine.start
        for _ in range(40):
            text = write_position(engine, state)
            if state.outcome:
                break
            assert write_position(engine, read_start(engine, text)) == text, seed
            move, events = engine.sample_move(state, random), []
            after = engine.play(state, move, events)
            assert narrate(engine, state, events)
            assert not any(any(after.contents(pit)) for pit in after.flags.closed), (seed, text)
            seen.update(closed=bool(state.flags.closed), turned=bool(state.flags.turned))
            state = after
    assert min(seen.values()) >= least, seen
