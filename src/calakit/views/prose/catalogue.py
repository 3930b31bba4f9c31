"""The bundled games by mechanism, read off their rulesets."""

from collections.abc import Callable

from calakit.rules.models import Ruleset, all_rules, has_landing, has_passing, title
from calakit.rules.setup import starting_sides
from calakit.support.wording import counted
from calakit.views.prose.markdown import escaped


def _any_rule(test: Callable[[str, dict[str, object]], object]) -> Callable[[Ruleset], bool]:
    return lambda ruleset: any(test(stage, rule.written()) for stage, _, rule in all_rules(ruleset))


def _takes(place: str, *, relayed: bool) -> Callable[[Ruleset], bool]:
    return lambda ruleset: any(
        place in rule.take and (rule.then == "relay") == relayed
        for rule in ruleset.landing.values()
    )


def _uneven(ruleset: Ruleset) -> bool:
    return len({pit for side in starting_sides(ruleset) for pit in side.pits}) > 1


MECHANISMS: dict[str, Callable[[Ruleset], object]] = {
    "one row (solitaire)": lambda r: r.board.rows == 1,
    "four rows": lambda r: r.board.rows == 4,
    "several kinds of piece": lambda r: len(r.pieces) > 1,
    "uneven set-up": _uneven,
    "pie rule": lambda r: r.setup.swap,
    "entering from the store": lambda r: r.enter,
    "chosen order": lambda r: r.sow.order == "chosen",
    "chosen direction": lambda r: r.sow.direction == "chosen",
    "clockwise sowing": lambda r: r.sow.direction == "clockwise",
    "sown stores": lambda r: r.sow.stores != "none",
    "emptied pit skipped": lambda r: r.sow.origin == "skipped",
    "emptied pit sown first": lambda r: r.sow.origin == "first",
    "forbidden moves": _any_rule(lambda _, rule: rule.get("then") == "forbid"),
    "preferred moves": _any_rule(lambda _, rule: rule.get("then") == "avoid"),
    "extra moves": lambda r: has_landing(r, "move-again"),
    "relay": _takes("here", relayed=True),
    "next-pit relay": _takes("next", relayed=True),
    "captures sown again": _takes("opposite", relayed=True),
    "capture of the pit opposite": _takes("opposite", relayed=False),
    "capture across a gap": _takes("beyond", relayed=False),
    "chains of captures": _any_rule(lambda _, rule: rule.get("chain")),
    "captures in passing": lambda r: r.drop,
    "claimed pits": lambda r: has_landing(r, "claim"),
    "passing": has_passing,
    "end by repetition": lambda r: any(rule.when.repeats for rule in r.end.values()),
    "leftovers collected": _any_rule(lambda stage, rule: stage == "end" and rule.get("take")),
    "won or lost outright": _any_rule(lambda _, rule: rule.get("then") in ("win", "lose")),
}


def shape(ruleset: Ruleset) -> str:
    return f"{ruleset.board.rows} x {ruleset.board.pits}"


def catalogue(rulesets: list[Ruleset]) -> str:
    """The manual's page of games."""
    lines = ["## By mechanism", "", "| Mechanism | Games |", "|---|---|"]
    for mechanism, test in MECHANISMS.items():
        games = ", ".join(f"[{each.name}](#{each.name})" for each in rulesets if test(each))
        lines.append(f"| {mechanism} | {games} |")
    lines += ["", "## The games"]
    for ruleset in rulesets:
        about, pieces = ruleset.about, sum(side.pieces for side in starting_sides(ruleset))
        mechanisms = ", ".join(name for name, test in MECHANISMS.items() if test(ruleset))
        lines += [
            "",
            f"### {ruleset.name}",
            "",
            f"**{escaped(title(ruleset))}.** {escaped(about.summary)}",
            "",
            f"- Board: {shape(ruleset)}, {counted(pieces, 'piece')}",
            f"- Mechanisms: {mechanisms}",
            f"- Sources: {escaped('; '.join(about.sources))}",
            f"- Outside evidence: {escaped(about.evidence) or 'None.'}",
        ]
    return "\n".join(lines) + "\n"
