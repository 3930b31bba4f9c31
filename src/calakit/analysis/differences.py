"""What two rulesets say differently, key by key, whatever their spelling."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from calakit.rules.digest import rule_meaning
from calakit.rules.dumping import plain
from calakit.rules.models import Ruleset, rules_of
from calakit.rules.rule_models import STAGES
from calakit.rules.setup import Contents, starting_sides


class Difference(NamedTuple):
    key: str
    first: object  # None where the ruleset lacks the key
    second: object


def differences(first: Ruleset, second: Ruleset) -> list[Difference]:
    found = list(_compare((), _settings(first), _settings(second)))
    for section in ("pieces", *STAGES):
        ours, theirs = list(getattr(first, section)), list(getattr(second, section))
        if [name for name in ours if name in theirs] != [name for name in theirs if name in ours]:
            found.append(Difference(f"{section} (order)", ours, theirs))
    # One line will do where both sides changed alike.
    merged = {d.key: d for d in found}
    for key, difference in list(merged.items()):
        twin = merged.get(key.replace("setup.south", "setup.north", 1))
        if key.startswith("setup.south.") and twin and twin[1:] == difference[1:]:
            merged[key] = difference._replace(key=key.replace("setup.south", "setup", 1))
            del merged[twin.key]
    return list(merged.values())


def _compare(path: tuple[str, ...], first: Any, second: Any) -> Iterator[Difference]:
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first | second:
            yield from _compare((*path, key), first.get(key), second.get(key))
    elif first != second:
        yield Difference(".".join(path), first, second)


def _settings(ruleset: Ruleset) -> dict[str, Any]:
    def amount(contents: Contents) -> object:
        if len(ruleset.pieces) == 1 or not any(contents):
            return contents[0]
        return {kind: n for kind, n in zip(ruleset.pieces, contents, strict=True) if n}

    setup: dict[str, Any] = {"swap": ruleset.setup.swap}
    for name, side in zip(("south", "north"), starting_sides(ruleset), strict=False):
        pits = amount(side.pits[0]) if len(set(side.pits)) == 1 else list(map(amount, side.pits))
        setup[name] = {"pit": pits, "store": amount(side.store), "pile": amount(side.pile)}
    sets = {
        name: {"of": {kind: n for kind, n in bonus.of.items() if n}, "value": bonus.value}
        for name, bonus in ruleset.score.sets.items()
    }
    count = sorted(set(ruleset.score.count), reverse=True)
    settings = {key: plain(getattr(ruleset, key)) for key in ("board", "pieces", "enter", "sow")}
    settings |= {"setup": setup}
    for stage in STAGES:
        rules = rules_of(ruleset, stage).items()
        settings[stage] = {name: _as_written(rule_meaning(rule)) for name, rule in rules}
    return settings | {"score": {"count": count, "winner": ruleset.score.winner, "sets": sets}}


def _as_written(words: Any, key: str = "") -> Any:
    """With a count of one term taken out of its list, as people write it."""
    if isinstance(words, dict):
        return {key: _as_written(value, key) for key, value in words.items()}
    is_count = isinstance(words, list) and key not in ("take", "unclaimed")
    return words[0] if is_count and len(words) == 1 else plain(words)
