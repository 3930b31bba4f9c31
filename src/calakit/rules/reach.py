"""Finds rules that can never fire: their condition cannot hold, or an earlier rule always wins."""

from collections.abc import Iterator

from calakit.rules.counts import UNBOUNDED, Count
from calakit.rules.finding import Finding
from calakit.rules.geometry import SOUTH, Geometry, Spot
from calakit.rules.models import Ruleset, has_landing, rules_of
from calakit.rules.rule_models import PLACES, STAGES, AnyRule, MoveRule, Stage, is_relay
from calakit.rules.values import KeyPath
from calakit.support.wording import listing, quoted

# What a condition's key depends on, to blame a variant that changes only that.
_DEPENDS_ON: dict[str, list[KeyPath]] = {
    "in": [("sow", "stores"), ("board", "rows")],
    "from": [("enter",)],
    "number": [("board", "pits")],
    "lap": [("landing",)],
}


def check_reach(ruleset: Ruleset, geometry: Geometry) -> Iterator[Finding]:
    for stage in STAGES:
        earlier: dict[str, AnyRule] = {}
        for name, rule in rules_of(ruleset, stage).items():
            spots = possible_spots(ruleset, geometry, stage, rule)
            if not spots:
                yield _never_applies(ruleset, geometry, stage, name, rule)
            elif rivals := _pre_empting(ruleset, geometry, stage, spots, rule, earlier):
                names = listing(map(quoted, rivals), "or")
                message = f"{stage} rule {quoted(name)} never fires: {names} always comes first"
                hint = f"add 'before: {rivals[0]}' to it, or make the earlier rule narrower"
                causes: list[KeyPath] = [(stage, each) for each in (name, *rivals)]
                yield Finding("pre-empted", message, hint, causes)
            earlier[name] = rule


def _spots(ruleset: Ruleset, geometry: Geometry, stage: Stage) -> list[Spot]:
    """Where South tries a stage's rules. North's side is the same, turned round."""
    if stage == "end":
        return [Spot(SOUTH)]
    turns = ruleset.sow.direction == "chosen" or any(r.direction for r in ruleset.landing.values())
    cells = _origins(ruleset, geometry) if stage == "moves" else geometry.ring(SOUTH)
    return [
        Spot(SOUTH, cell, way) for cell in cells for way in ((True, False) if turns else (True,))
    ]


def _origins(ruleset: Ruleset, geometry: Geometry) -> tuple[int, ...]:
    return geometry.pits[SOUTH] + ((geometry.stores[SOUTH],) if ruleset.enter else ())


def possible_spots(ruleset: Ruleset, geometry: Geometry, stage: Stage, rule: AnyRule) -> list[Spot]:
    conditions = rule.when.written().items()
    return [
        spot
        for spot in _spots(ruleset, geometry, stage)
        if all(_settled(ruleset, geometry, stage, spot, *item) is not False for item in conditions)
    ]


def _settled(
    ruleset: Ruleset, geometry: Geometry, stage: Stage, spot: Spot, key: str, value: object
) -> bool | None:
    """Whether a condition holds at a spot whatever the position; None if that depends."""
    if key in ("in", "from"):
        candidates = {spot.here}
        if key == "from" and stage != "moves":
            candidates = set(_origins(ruleset, geometry))
        inside = candidates & set(geometry.cells(str(value), spot))
        if not inside:
            return False
        return True if inside == candidates and value != "claimed" else None
    if not isinstance(value, Count):
        return None
    low, high = _range(ruleset, geometry, stage, spot, key)
    if key == "number":
        return bool(low) and (value.allows(low) or (None if value.majority else False))
    if not value.meets(low, high):
        return False
    return True if value.covers(Count(((low, high),))) else None


def _range(
    ruleset: Ruleset, geometry: Geometry, stage: Stage, spot: Spot, key: str
) -> tuple[int, int]:
    """The least and the most that a counted key can be."""
    if key == "number":
        number = geometry.number(spot.here or 0)
        return number, number
    if key in PLACES and (not geometry.cells(key, spot) or (key == "hand" and stage != "drop")):
        return 0, 0
    if key == "here" and not (stage == "landing" and ruleset.drop):
        return 1, UNBOUNDED
    least = int(key in ("lap", "sown") and stage != "end")
    return least, (1 if key == "lap" and not has_landing(ruleset, "relay") else UNBOUNDED)


def _never_applies(
    ruleset: Ruleset, geometry: Geometry, stage: Stage, name: str, rule: AnyRule
) -> Finding:
    spots, conditions = _spots(ruleset, geometry, stage), rule.when.written()
    failing = {
        key: [_settled(ruleset, geometry, stage, spot, key, value) is False for spot in spots]
        for key, value in conditions.items()
    }
    alone = [key for key, failures in failing.items() if all(failures)]
    keys = alone[:1] or [key for key, failures in failing.items() if any(failures)]
    words = listing(f"'{key}: {_spelt(conditions[key])}'" for key in keys)
    why = f"{words} cannot hold in this game" if alone else f"{words} never hold together"
    hint = "change or remove the condition, or remove the rule"
    if keys == ["in"] and "store" in conditions["in"] and stage != "moves":
        hint = "no piece is sown there: change sow.stores, or remove the rule"
    causes: list[KeyPath] = [(stage, name, "when", key) for key in keys]
    causes += [cause for key in keys for cause in _DEPENDS_ON.get(key, [])]
    return Finding(
        "never-applies", f"{stage} rule {quoted(name)} never applies: {why}", hint, causes
    )


def _spelt(value: object) -> str:
    return str(value.to_yaml() if isinstance(value, Count) else value).replace("'", "")


def _pre_empting(
    ruleset: Ruleset,
    geometry: Geometry,
    stage: Stage,
    spots: list[Spot],
    rule: AnyRule,
    earlier: dict[str, AnyRule],
) -> list[str]:
    """The earlier rules that between them match wherever `rule` does, if there are such."""
    unimplied = {
        name: _unimplied(rule, rival)
        for name, rival in earlier.items()
        if not (isinstance(rival, MoveRule) and rival.then == "avoid")  # that may let a move by
    }
    rivals = set()
    for spot in spots:
        for name, conditions in unimplied.items():
            if all(_settled(ruleset, geometry, stage, spot, *item) for item in conditions):
                rivals.add(name)
                break
        else:
            return []
    return [name for name in earlier if name in rivals]


def _unimplied(rule: AnyRule, rival: AnyRule) -> list[tuple[str, object]]:
    """The rival's conditions that do not follow from the rule's own."""
    own = rule.when.written()

    def implied(key: str, value: object) -> bool:
        if key not in own:
            return False
        if key == "after":  # it looks past the rule's own effect, so that must be the same too
            return _taking(rule) == _taking(rival) and own[key] == value
        if isinstance(value, Count):
            return value.covers(own[key])
        return set(value) <= set(own[key]) if isinstance(value, tuple) else bool(own[key] == value)

    return [item for item in rival.when.written().items() if not implied(*item)]


def _taking(rule: AnyRule) -> tuple[object, ...]:
    return is_relay(rule), *(getattr(rule, key, None) for key in ("take", "to", "into", "chain"))
