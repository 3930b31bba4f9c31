"""`simulate`'s report with a row for each ruleset: as text with a plot, and as CSV."""

import csv
import io
from collections.abc import Iterator
from math import ceil

from calakit.studies.simulation import Report
from calakit.support.averages import mean, median
from calakit.support.english import listing, printable
from calakit.views.reports.balance import by_players, preamble, result_counts
from calakit.views.reports.spreadsheet import inert
from calakit.views.text.replay_text import paragraphs
from calakit.views.text.results import RESULTS
from calakit.views.text.terminal_style import Look

_REACH = 15  # columns on each side of the plot's middle


def variation_lines(reports: list[Report], look: Look) -> Iterator[str]:
    yield from preamble(reports, look)
    for group in by_players(reports):
        yield from _table_and_plot(group, look)


def _table_and_plot(reports: list[Report], look: Look) -> Iterator[str]:
    is_alone = reports[0].plan.is_solitaire
    keys = list(reports[0].plan.varied)
    names = [_base_name(report) for report in reports]
    if len(set(names)) == 1:
        yield f"{printable(names[0])}, {reports[0].games:,} games a row."
    header = ["ruleset", *keys] if len(set(names)) > 1 else keys
    labels = [
        [name, *report.plan.varied.values()][-len(header) :]
        for name, report in zip(names, reports, strict=True)
    ]
    figures = [*(["won", "lost"] if is_alone else ["South", "North"]), "draws", "edge", "moves"]
    rows = [[*label, *_figures(report)] for label, report in zip(labels, reports, strict=True)]
    yield "\n" + look.table([*header, *figures], rows, right=len(header), whole=1)
    legend = "Each player's wins; the edge is South's less North's, and moves are the median."
    if is_alone:
        legend = "The edge is the share won less the share lost, and moves are the median."
    yield "\n" + legend
    if len(header) == 2:
        yield from _grid(header, labels, reports, look)
    short = [printable(", ".join(label)) for label in labels]
    yield from _plot(short, reports, look)
    yield from _idle_rules(short, reports, look)


def _base_name(report: Report) -> str:
    plan = report.plan
    return plan.ruleset.name.removesuffix("".join(f" {k}={v}" for k, v in plan.varied.items()))


def _figures(report: Report) -> list[str]:
    shares = [f"{report.results[result] / report.games:.1%}" for result in RESULTS.values()]
    length = median(report.lengths)
    return [*shares[:3], f"{report.edge()[0]:+.1%}", "-" if length is None else f"{length:g}"]


def _edge_name(reports: list[Report]) -> str:
    return "The edge" if reports[0].plan.is_solitaire else "South's edge"


def _grid(
    header: list[str], labels: list[list[str]], reports: list[Report], look: Look
) -> Iterator[str]:
    """Yield the edges as a grid of two varied keys, if it fits the terminal."""
    edges = {tuple(label): f"{r.edge()[0]:+.1%}" for label, r in zip(labels, reports, strict=True)}
    down, across = (list(dict.fromkeys(values)) for values in zip(*labels, strict=True))
    if min(len(down), len(across)) == 1 or len(across) * 8 > look.width - 20:
        return
    title = f"{_edge_name(reports)}, with {header[0]} down and {header[1]} across"
    yield "\n" + look.paint(next(paragraphs([title], look)), "bold")
    rows = [[first, *(edges.get((first, second), "") for second in across)] for first in down]
    yield look.table(["", *across], rows, right=1)


def _plot(labels: list[str], reports: list[Report], look: Look) -> Iterator[str]:
    """Yield a plot with a line for each row: its edge as a dot, and its range as a bar."""
    edges = [report.edge() for report in reports]
    scale = ceil(20 * max(abs(end) for edge in edges for end in edge)) / 20
    dot, bar, middle = "●─│" if look.unicode else "o-|"
    is_alone = reports[0].plan.is_solitaire
    fair = "On the line, as many are won as lost." if is_alone else "A fair game is on the line."
    title = f"{_edge_name(reports)} ({dot}) and its 95% range. {fair}"
    left, right = ("lost", "won") if is_alone else ("North", "South")
    yield "\n" + look.paint(next(paragraphs([title], look)), "bold")
    yield f"  {f'{left} {scale:.0%}':<{_REACH}}0{f'{right} {scale:.0%}':>{_REACH}}"
    for label, edge in zip(labels, edges, strict=True):
        seen, low, high = (_REACH + round(_REACH * each / scale) for each in edge)
        cells = [bar if low <= column <= high else " " for column in range(2 * _REACH + 1)]
        cells[_REACH], cells[seen] = middle, dot
        yield f"  {look.paint(''.join(cells), 'cyan')}  {label}"


def _idle_rules(labels: list[str], reports: list[Report], look: Look) -> Iterator[str]:
    idle: dict[str, list[str]] = {}
    for label, report in zip(labels, reports, strict=True):
        for rule in (name for name, count in report.firings().items() if not count):
            idle.setdefault(rule, []).append(f"({label})" if ", " in label else label)
    for rows in dict.fromkeys(map(tuple, idle.values())):
        rules = listing(rule for rule in idle if tuple(idle[rule]) == rows)
        where = "in any row" if len(rows) == len(reports) else f"with {listing(rows)}"
        text = next(paragraphs([f"NEVER FIRED {where}: {rules}"], look))
        yield "\n" + look.paint(text, "bold yellow")


def balance_csv(reports: list[Report]) -> str:
    rows = []
    for report in reports:
        texts = {"ruleset": report.plan.ruleset.name, **report.plan.varied}
        counts = result_counts(report)
        rows.append(
            {inert(key): inert(text) for key, text in texts.items()}
            | {"games": report.games}
            | {key: counts[key] for key in RESULTS}
            | dict(zip(("edge", "edge_low", "edge_high"), map(_short, report.edge()), strict=True))
            | {"median_length": median(report.lengths), "mean_length": _short(mean(report.lengths))}
            | {"mean_score_difference": _short(mean(report.leads))}
            | {"different_games": report.different_games}
            | {key: count for key, count in counts.items() if key not in RESULTS}
            | {"effective_games": report.effective_games}
        )
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def _short(number: float | None) -> float | None:
    return None if number is None else round(number, 4)
