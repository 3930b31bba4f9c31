"""The list of bundled games, with the mechanisms that their rulesets use."""

import math
from collections.abc import Callable, Iterable, Iterator

from calakit.rules.index import Entry, folded, name_key
from calakit.rules.names import bare_title
from calakit.rules.outline import Outline, named_rules
from calakit.rules.ruleset import Ruleset, title
from calakit.rules.setup import starting_sides
from calakit.support.english import counted, listing
from calakit.views.prose.game_facts import evidence_in_words, where_played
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
    "match by rounds won": lambda r: r.match and r.match.is_tallied,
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
    """Return what the index keeps of a ruleset."""
    about = ruleset.about
    return Entry(
        name=ruleset.name,
        title=title(ruleset),
        rows=ruleset.board.rows,
        pits=ruleset.board.pits,
        extends=ruleset.extends,
        summary=about.summary,
        aliases=list(about.aliases),
        regions=list(about.regions),
        mechanisms=[name for name, test in MECHANISMS.items() if test(ruleset)],
        countries=list(about.countries),
        peoples=list(about.peoples),
        rests_on=list(about.rests_on),
        variant_of=about.variant_of or None,
        fame=about.fame,
    )


def in_catalogue_order(rulesets: list[Ruleset]) -> list[Ruleset]:
    """Return the best known games and then the others by name, each followed by its variants."""
    fame = {ruleset.name: ruleset.about.fame for ruleset in rulesets}

    def order(ruleset: Ruleset) -> tuple[object, ...]:
        family = ruleset.about.variant_of or ruleset.name
        return fame.get(family) or math.inf, family, family != ruleset.name, ruleset.name

    return sorted(rulesets, key=order)


def catalogue(rulesets: list[Ruleset]) -> str:
    """Return the manual's page of games, as Markdown."""
    entries = [index_entry(ruleset) for ruleset in rulesets]
    lines = ["## The best known", "", "| Game | Played in | What sets it apart |", "|---|---|---|"]
    lines += [
        f"| {_link(each)} | {escaped(where_played(each))} | {escaped(each.summary)} |"
        for each in entries
        if each.fame
    ]
    lines += ["", "## The games"]
    for ruleset, entry in zip(rulesets, entries, strict=True):
        lines += ["", f"{'####' if entry.variant_of else '###'} {entry.name}"]
        lines += ["", f"**{escaped(entry.title)}.** {escaped(entry.summary)}", ""]
        facts = _facts(ruleset, entry, entries)
        lines += [f"- {name}: {fact}" for name, fact in facts.items() if fact]
    countries = sorted({country for each in entries for country in each.countries}, key=folded)
    lines += _table("country", countries, entries, lambda each: each.countries)
    lines += _table("mechanism", MECHANISMS, entries, lambda each: each.mechanisms)
    return "\n".join(lines) + "\n"


def _facts(ruleset: Ruleset, entry: Entry, entries: list[Entry]) -> dict[str, str]:
    about, pieces = ruleset.about, sum(side.pieces for side in starting_sides(ruleset))
    return {
        "Also called": escaped(", ".join(entry.aliases)),
        "Variants": ", ".join(_link(each) for each in entries if each.variant_of == entry.name),
        "Invented": escaped(", ".join(filter(None, (about.inventor, about.year)))),
        "Played in": escaped(", ".join([*entry.countries, *entry.regions])),
        "Played by": escaped(", ".join(entry.peoples)),
        "Board": f"{entry.board}, {counted(pieces, 'piece')}",
        "Mechanisms": ", ".join(entry.mechanisms),
        "Namesakes": "; ".join(_namesakes(entry, entries)),
        "Sources": "; ".join(map(escaped, about.sources)),
        "Rests on": evidence_in_words(entry.rests_on),
        "Evidence": escaped(about.evidence),
    }


def _table(
    heading: str, rows: Iterable[str], entries: list[Entry], rows_of: Callable[[Entry], list[str]]
) -> Iterator[str]:
    """Yield a section that lists the games of each row."""
    yield from ["", f"## By {heading}", "", f"| {heading.capitalize()} | Games |", "|---|---|"]
    for row in rows:
        yield f"| {row} | {', '.join(_link(each) for each in entries if row in rows_of(each))} |"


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
    return name_key(bare_title(entry.title))
