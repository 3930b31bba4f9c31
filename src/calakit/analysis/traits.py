"""Facts about a ruleset that a search may rely on. Each is claimed only where it is certain."""

from calakit.rules.geometry import SOUTH, Geometry, Spot
from calakit.rules.models import Ruleset, all_rules
from calakit.rules.reach import possible_spots
from calakit.rules.rule_models import PLACES
from calakit.rules.usage import facts_of


def decided_by_score(ruleset: Ruleset) -> bool:
    """No rule names a winner outright."""
    return all(
        getattr(rule, "then", "") not in ("win", "lose") for _, _, rule in all_rules(ruleset)
    )


def banks_in_play(ruleset: Ruleset, geometry: Geometry) -> tuple[set[int], set[int]]:
    """The stores and piles that can lose pieces, and those whose contents a rule looks at."""
    emptied = set(geometry.stores if ruleset.enter else ())
    watched: set[int] = set()
    for stage, _, rule in all_rules(ruleset):
        keys = {key for _, facts in facts_of(rule) for key in facts.written()}
        for spot in possible_spots(ruleset, geometry, stage, rule):
            for place in getattr(rule, "take", ()):
                emptied.update(geometry.cells(place, spot))
            for place in keys & set(PLACES):
                watched.update(geometry.cells(place, spot))

    def both_sides(cells: set[int]) -> set[int]:
        return {
            cell for pair in (geometry.stores, geometry.piles) if cells & {*pair} for cell in pair
        }

    return both_sides(emptied), both_sides(watched)


def always_advances(ruleset: Ruleset, geometry: Geometry) -> bool:
    """Every move banks a piece for good or brings pieces nearer a store, so no position recurs."""
    if (
        ruleset.sow.direction == "chosen"
        or set(geometry.stores) & banks_in_play(ruleset, geometry)[0]
    ):
        return False
    for rule in ruleset.landing.values():
        if rule.then == "relay" and (
            rule.take != ("here",) or rule.restart or rule.direction or rule.chain
        ):
            return False
    if ruleset.board.rows != 2:
        return ruleset.sow.stores == "own"
    return geometry.onward(Spot(SOUTH, geometry.pits[SOUTH][-1]))[0] in geometry.stores


def ends_on_repetition(ruleset: Ruleset) -> bool:
    """Some repetition ends the game whatever else holds, and no pass can get in before it."""
    for rule in ruleset.end.values():
        if rule.then == "pass":
            return False
        repeats = rule.when.repeats
        if repeats and rule.when.written().keys() == {"repeats"}:
            return True
    return False
