"""The bundled games by mechanism, read off their rulesets."""

from collections.abc import Callable

from calakit.rules.outline import named_rules
from calakit.rules.ruleset import Ruleset, title
from calakit.rules.setup import starting_sides
from calakit.support.wording import counted
from calakit.views.prose.markdown import escaped
from calakit.words.facts import Course, Fact
from calakit.words.word import Rule


def _any_rule(test: Callable[[Rule], object]) -> Callable[[Ruleset], bool]:
    return lambda ruleset: any(map(test, named_rules(ruleset)))


def _leads_to(*courses: Course) -> Callable[[Ruleset], bool]:
    return _any_rule(lambda rule: rule.course in courses)


def _takes(place: str, *, relayed: bool) -> Callable[[Ruleset], bool]:
    return _any_rule(
        lambda rule: (
            rule.stage == "landing"
            and place in rule.value("take")
            and (rule.course is Course.RELAY) == relayed
        )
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
    "forbidden moves": _leads_to(Course.FORBID),
    "preferred moves": _leads_to(Course.AVOID),
    "extra moves": _leads_to(Course.MOVE_AGAIN),
    "relay": _takes("here", relayed=True),
    "next-pit relay": _takes("next", relayed=True),
    "captures sown again": _takes("opposite", relayed=True),
    "capture of the pit opposite": _takes("opposite", relayed=False),
    "capture across a gap": _takes("beyond", relayed=False),
    "chains of captures": _any_rule(lambda rule: rule.value("chain")),
    "captures in passing": lambda r: r.drop,
    "claimed pits": _any_rule(lambda rule: Fact.CLAIMED in rule.writes),
    "passing": _leads_to(Course.PASS),
    "end by repetition": _any_rule(lambda rule: Fact.REPEATS in rule.reads),
    "leftovers collected": _any_rule(lambda rule: rule.stage == "end" and rule.empties),
    "won or lost outright": _leads_to(Course.WIN, Course.LOSE),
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
