"""`simulate`'s report, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from calakit.analysis.simulation import Report
from calakit.board.state import UNFINISHED
from calakit.support.counting import mean, median
from calakit.support.wording import counted, listing, printable
from calakit.views.text.histogram import histogram
from calakit.views.text.look import Look
from calakit.views.text.replay import paragraphs
from calakit.views.text.results import RESULTS

_LABELS = ("South wins", "North wins", "draws", "hit the move cap")
_SIDE_BY_SIDE = 2


def balance_json(report: Report) -> dict[str, Any]:
    plan, (edge, low, high) = report.plan, report.edge()

    def spread(counts: Counter[int]) -> dict[str, Any]:
        return {"mean": mean(counts), "median": median(counts), "counts": sorted(counts.items())}

    return {
        "ruleset": plan.ruleset.name,
        "varied": dict(plan.varied),
        "games": report.games,
        **{key: report.results[result] for key, result in RESULTS.items()},
        "intervals": {key: report.interval(result) for key, result in RESULTS.items()},
        "edge": edge,
        "edge_margin": max(edge - low, high - edge),
        "length": spread(report.lengths),
        "score_difference": spread(report.leads),
        "rounds": spread(report.rounds),
        "rules": report.firings(),
        "never_fired": [name for name, count in report.firings().items() if not count],
        "bots": [bot.name for bot in plan.bots],
        "seed": plan.seed,
        "max_moves": plan.most_moves,
        "complete": report.games == plan.games,
    }


def preamble(reports: list[Report], look: Look) -> Iterator[str]:
    plan = reports[0].plan
    south, north = (printable(bot.name) for bot in plan.bots)
    yield f"South: {south} bot. North: {north} bot. Seed {plan.seed}."
    for report in reports:
        if capped := report.results[UNFINISHED]:
            share = f"{capped:,} of {counted(report.games, 'game')} of {report.plan.ruleset.name}"
            cap = report.plan.most_moves
            warning = (
                f"WARNING: {share} hit the move cap of {cap:,}. They are unfinished, "
                "and left out of the lengths and scores."
            )
            yield "\n" + look.paint(next(paragraphs([warning], look)), "bold red")


def balance_lines(reports: list[Report], look: Look) -> Iterator[str]:
    yield from preamble(reports, look)
    per_table = max(_SIDE_BY_SIDE, (look.width - 18) // 25)
    for start in range(0, len(reports), per_table):
        yield "\n" + _comparison(reports[start : start + per_table], look)
    yield "\nRanges are 95% confidence intervals."
    for report in reports:
        yield "\n" + look.paint(printable(report.plan.ruleset.name), "bold")
        yield from histogram("Length in moves", report.lengths, look)
        yield from histogram("Length in rounds", report.rounds, look)
        yield from histogram("South's score less North's", report.leads, look)
        yield from _firings(report, look)


def _comparison(reports: list[Report], look: Look) -> str:
    def share(report: Report, result: str) -> str:
        low, high = report.interval(result)
        seen = report.results[result] / max(1, report.games)
        return f"{seen:.1%} ({100 * low:.1f}-{100 * high:.1f})"

    def edge(report: Report) -> str:
        seen, low, high = report.edge()
        return f"{seen:+.1%} ({100 * low:+.1f} to {100 * high:+.1f})"

    def length(report: Report) -> str:
        middle = median(report.lengths)
        return "-" if middle is None else f"{middle:g}"

    rows = [["games", *(f"{report.games:,}" for report in reports)]]
    for label, result in zip(_LABELS, RESULTS.values(), strict=True):
        rows.append([label, *(share(report, result) for report in reports)])
    rows.append(["South's edge", *map(edge, reports)])
    rows.append(["median length", *map(length, reports)])
    return look.table(["", *(report.plan.ruleset.name for report in reports)], rows, right=1)


def _firings(report: Report, look: Look) -> Iterator[str]:
    firings, games = report.firings(), max(1, report.games)
    if firings:
        rows = [[name, f"{n:,}", f"{n / games:.2f}"] for name, n in firings.items()]
        yield "\n" + "\n".join(
            "  " + line
            for line in look.table(["rule", "fired", "a game"], rows, right=1).split("\n")
        )
    if idle := [name for name, count in firings.items() if not count]:
        yield look.paint(next(paragraphs([f"NEVER FIRED: {listing(idle)}"], look)), "bold yellow")
