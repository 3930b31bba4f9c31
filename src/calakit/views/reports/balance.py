"""`simulate`'s report, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from calakit.board.state import UNFINISHED
from calakit.studies.simulation import OPENING_MOVES, Report
from calakit.support.averages import mean, median
from calakit.support.english import counted, listing, printable
from calakit.views.text.histogram import histogram
from calakit.views.text.replay_text import paragraphs
from calakit.views.text.results import RESULTS
from calakit.views.text.terminal_style import Look

_LABELS = ("South wins", "North wins", "draws", "hit the move cap")
_SOLITAIRE_LABELS = ("won", "lost", "drawn", "hit the move cap")
_SIDE_BY_SIDE = 2


def result_counts(report: Report) -> dict[str, int]:
    """Return the games by result, under their names in JSON and CSV."""
    counts = {key: report.results[result] for key, result in RESULTS.items()}
    lost = counts["north_wins"] if report.plan.is_solitaire else 0  # nobody wins those
    return counts | {"north_wins": counts["north_wins"] - lost, "solitaires_lost": lost}


def _intervals(report: Report) -> dict[str, tuple[float, float]]:
    intervals = {key: report.interval(result) for key, result in RESULTS.items()}
    if report.plan.is_solitaire:
        return intervals | {"north_wins": (0.0, 0.0), "solitaires_lost": intervals["north_wins"]}
    return intervals


def by_players(reports: list[Report]) -> list[list[Report]]:
    """Return the solitaires and the games for two as separate groups, one for each table."""
    kinds = dict.fromkeys(report.plan.is_solitaire for report in reports)
    return [[report for report in reports if report.plan.is_solitaire == kind] for kind in kinds]


def balance_json(report: Report) -> dict[str, Any]:
    plan, (edge, low, high) = report.plan, report.edge()

    def spread(counts: Counter[int]) -> dict[str, Any]:
        return {"mean": mean(counts), "median": median(counts), "counts": sorted(counts.items())}

    return {
        "ruleset": plan.ruleset.name,
        "varied": dict(plan.varied),
        "games": report.games,
        "different_games": report.different_games,
        "effective_games": report.effective_games,
        **result_counts(report),
        "intervals": _intervals(report),
        "edge": edge,
        "edge_margin": max(edge - low, high - edge),
        "length": spread(report.lengths),
        "score_difference": spread(report.leads),
        "rounds": spread(report.rounds),
        "rules": report.firings(),
        "never_fired": [name for name, count in report.firings().items() if not count],
        "bots": [bot.name for bot in plan.bots],
        "random_moves": plan.random_moves,
        "seed": plan.seed,
        "max_moves": plan.most_moves,
        "complete": report.games == plan.games,
    }


def preamble(reports: list[Report], look: Look) -> Iterator[str]:
    """Yield the line that names the bots and the seed, and any warnings about the games."""
    plan = min((report.plan for report in reports), key=lambda plan: plan.is_solitaire)
    south, north = (printable(bot.name) for bot in plan.bots)
    bots = (
        f"Player: {south} bot" if plan.is_solitaire else f"South: {south} bot. North: {north} bot"
    )
    yield f"{bots}. Seed {plan.seed}."
    if plan.random_moves:
        yield f"Each game begins with {counted(plan.random_moves, 'random move')}."
    for report in reports:
        if 2 * report.effective_games <= report.games:
            yield "\n" + look.paint(next(paragraphs([_repeats(report)], look)), "yellow")
        if capped := report.results[UNFINISHED]:
            share = f"{capped:,} of {counted(report.games, 'game')} of {report.plan.ruleset.name}"
            cap = report.plan.most_moves
            warning = (
                f"WARNING: {share} hit the move cap of {cap:,}. They are unfinished, "
                "and left out of the lengths and scores."
            )
            yield "\n" + look.paint(next(paragraphs([warning], look)), "bold red")


def _repeats(report: Report) -> str:
    games = f"{counted(report.games, 'game')} of {report.plan.ruleset.name}"
    alike = f"Many of the {games} share their first {OPENING_MOVES} moves"
    if report.different_games == 1:
        alike = f"The {games} were all the same game"
    return (
        f"{alike}, so they count as {report.effective_games:,} in the ranges. "
        f"For a better test, try --random-moves {report.plan.random_moves + 2}."
    )


def balance_lines(reports: list[Report], look: Look) -> Iterator[str]:
    """Yield the report as text: the results side by side, then each ruleset's details."""
    yield from preamble(reports, look)
    per_table = max(_SIDE_BY_SIDE, (look.width - 18) // 25)
    for group in by_players(reports):
        for start in range(0, len(group), per_table):
            yield "\n" + _comparison(group[start : start + per_table], look)
    yield "\nRanges are 95% confidence intervals."
    for report in reports:
        yield "\n" + look.paint(printable(report.plan.ruleset.name), "bold")
        yield from histogram("Length in moves", report.lengths, look)
        yield from histogram("Length in rounds", report.rounds, look)
        lead = "Score" if report.plan.is_solitaire else "South's score less North's"
        yield from histogram(lead, report.leads, look)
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
    if not reports[0].plan.is_random:
        rows.append(["different games", *(f"{report.different_games:,}" for report in reports)])
        rows.append(["effective games", *(f"{report.effective_games:,}" for report in reports)])
    is_alone = reports[0].plan.is_solitaire
    labels = _SOLITAIRE_LABELS if is_alone else _LABELS
    for label, result in zip(labels, RESULTS.values(), strict=True):
        rows.append([label, *(share(report, result) for report in reports)])
    if not is_alone:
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
