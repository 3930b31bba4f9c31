"""The list of bundled games, with the mechanisms that their rulesets use."""

import re
from collections.abc import Callable, Iterator

from calakit.rules.index import Entry, folded
from calakit.rules.outline import Outline, named_rules
from calakit.rules.ruleset import Ruleset, title
from calakit.rules.setup import starting_sides
from calakit.support.english import counted, listing
from calakit.views.prose.markdown import escaped
from calakit.words.facts import Fact, NextStep
from calakit.words.word import Rule


def _any_rule(test: Callable[[Rule], object]) -> Callable[[Ruleset], bool]:
    return lambda ruleset: any(map(test, named_rules(ruleset)))


def _leads_to(*next_steps: NextStep) -> Callable[[Ruleset], bool]:
    return _any_rule(lambda rule: rule.next_step in next_steps)


def _takes(place: str, *, relayed: bool) -> Callable[[Ruleset], bool]:
    return _any_rule(
        lambda rule: (
            rule.stage == "landing"
            and place in (rule.relayed if relayed else rule.value("take"))
            and (relayed or rule.relayed != rule.value("take"))
        )
    )


def _refills(way: str) -> Callable[[Ruleset], object]:
    return lambda ruleset: ruleset.match and ruleset.match.refill == way


def _uneven(ruleset: Ruleset) -> bool:
    return len({pit for side in starting_sides(ruleset) for pit in side.pits}) > 1


MECHANISMS: dict[str, Callable[[Ruleset], object]] = {
    "match": lambda r: r.match,
    "match for territory": _refills("territory"),
    "match with closed pits": lambda r: Fact.CLOSED in Outline(r).setting.writes,
    "match with chosen pits": lambda r: r.match and r.match.order == "chosen",
    "match with lots": lambda r: r.match and r.match.lot,
    "match by rounds won": lambda r: r.match and r.match.wins,
    "random set-up": lambda r: r.setup.random,
    "one row (solitaire)": lambda r: r.board.rows == 1 and not r.board.shared,
    "one row for both players": lambda r: r.board.shared,
    "a row with ends": lambda r: r.sow.ends,
    "three rows": lambda r: r.board.rows == 3,
    "four rows": lambda r: r.board.rows == 4,
    "several kinds of piece": lambda r: len(r.pieces) > 1,
    "uneven set-up": _uneven,
    "pie rule": lambda r: r.setup.swap,
    "entering from the store": lambda r: r.enter,
    "reserves": lambda r: r.board.stores == "reserve",
    "end cells of nobody": lambda r: r.board.stores == "shared",
    "a path of its own": lambda r: r.sow.path,
    "picks": _any_rule(lambda rule: rule.picks),
    "optional rules": _any_rule(lambda rule: rule.is_optional),
    "chosen order": lambda r: r.sow.order == "chosen",
    "chosen direction": lambda r: r.sow.direction == "chosen",
    "clockwise sowing": lambda r: r.sow.direction == "clockwise",
    "a direction for each player": lambda r: not isinstance(r.sow.direction, str),
    "play from the other row": lambda r: r.sow.source != "own-pits",
    "skipped pits": lambda r: r.skip,
    "sown stores": lambda r: r.sow.stores != "none",
    "emptied pit skipped": lambda r: r.sow.origin == "skipped",
    "emptied pit sown first": lambda r: r.sow.origin == "first",
    "forbidden moves": _leads_to(NextStep.FORBID),
    "preferred moves": _leads_to(NextStep.AVOID),
    "extra moves": _leads_to(NextStep.MOVE_AGAIN),
    "relay": _takes("here", relayed=True),
    "next-pit relay": _takes("next", relayed=True),
    "captures sown again": _takes("opposite", relayed=True),
    "capture of the pit opposite": _takes("opposite", relayed=False),
    "capture across a gap": _takes("beyond", relayed=False),
    "chains of captures": _any_rule(lambda rule: rule.value("chain")),
    "captures all over a row": _any_rule(lambda rule: rule.value("where")),
    "captures in passing": _any_rule(lambda rule: rule.stage == "drop" and rule.empties),
    "claimed pits": _any_rule(lambda rule: Fact.CLAIMED in rule.writes),
    "marked pits": _any_rule(lambda rule: Fact.MARKED in rule.writes),
    "pits that change hands": _any_rule(lambda rule: rule.value("take-over")),
    "counters": lambda r: r.counters,
    "tie-break": lambda r: r.score.tie_break,
    "passing": _leads_to(NextStep.PASS),
    "end by repetition": _any_rule(lambda rule: Fact.REPEATS in rule.reads),
    "leftovers collected": _any_rule(lambda rule: rule.stage == "end" and rule.empties),
    "won or lost outright": _leads_to(NextStep.WIN, NextStep.LOSE),
}


def index_entry(ruleset: Ruleset) -> Entry:
    about, board = ruleset.about, ruleset.board
    mechanisms = [name for name, test in MECHANISMS.items() if test(ruleset)]
    texts = list(about.aliases), list(about.regions), mechanisms
    return Entry(
        ruleset.name, title(ruleset), board.rows, board.pits, ruleset.extends, about.summary, *texts
    )


def catalogue(rulesets: list[Ruleset]) -> str:
    """Return the manual's page of games, as Markdown."""
    entries = [index_entry(ruleset) for ruleset in rulesets]
    lines = ["## The games"]
    for ruleset, entry in zip(rulesets, entries, strict=True):
        about, pieces = ruleset.about, sum(side.pieces for side in starting_sides(ruleset))
        facts = {
            "Also called": ", ".join(entry.aliases),
            "Invented": escaped(", ".join(filter(None, (about.inventor, about.year)))),
            "Played in": ", ".join(entry.regions),
            "Board": f"{entry.board}, {counted(pieces, 'piece')}",
            "Mechanisms": ", ".join(entry.mechanisms),
            "Namesakes": "; ".join(_namesakes(entry, entries)),
            "Sources": escaped("; ".join(about.sources)),
            "Outside evidence": escaped(about.evidence) or "None.",
        }
        lines += [
            "",
            f"### {entry.name}",
            "",
            f"**{escaped(entry.title)}.** {escaped(entry.summary)}",
        ]
        lines += ["", *(f"- {name}: {fact}" for name, fact in facts.items() if fact)]
    lines += ["", "## By mechanism", "", "| Mechanism | Games |", "|---|---|"]
    for mechanism in MECHANISMS:
        games = ", ".join(_link(each) for each in entries if mechanism in each.mechanisms)
        lines.append(f"| {mechanism} | {games} |")
    return "\n".join(lines) + "\n"


def _link(entry: Entry) -> str:
    return f"[{entry.name}](#{entry.name})"


def _namesakes(entry: Entry, entries: list[Entry]) -> Iterator[str]:
    """Yield each other game of the same title, with how it differs from this one."""
    for other in entries:
        if other is not entry and _bare_title(other) == _bare_title(entry):
            more = [each for each in other.mechanisms if each not in entry.mechanisms]
            fewer = [each for each in entry.mechanisms if each not in other.mechanisms]
            parts = [f"on {other.board}"] if other.board != entry.board else []
            if more:
                parts.append(f"with {listing(more)}")
            if fewer:
                parts.append(f"without {listing(fewer)}")
            yield f"{_link(other)} ({', '.join(parts) or 'with other numbers or endings'})"


def _bare_title(entry: Entry) -> str:
    return re.sub(r"\(.*|,.*|[^\w(,]", "", folded(entry.title))
