"""`stats`'s report, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from calakit.archive.statistics import Fork, Rules, Statistics, Tally
from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.byes import ABSENT, BYE, HALF_BYE, WITHDRAWN
from calakit.records.model.forfeits import BOTH_LOSE
from calakit.records.model.outcomes import FORFEIT, LOST, WON
from calakit.support.averages import mean, median
from calakit.support.english import PLAYERS, clipped, counted, listing, printable
from calakit.views.text.histogram import histogram
from calakit.views.text.results import RESULTS
from calakit.views.text.terminal_style import Look

_MOST_ROWS = 50
_MOST_FORKS = 5


def _by_result(results: Counter[str]) -> dict[str, int]:
    counts = {"games": results.total()} | {key: results[each] for key, each in RESULTS.items()}
    counts["south_wins"] += results[WON]
    return counts | {"double_forfeits": results[BOTH_LOSE], "solitaires_lost": results[LOST]}


def _labels(counts: Statistics) -> dict[str, str]:
    """Return a label for each result that these games could have."""
    labels: dict[str, str] = {}
    if counts.solitaires < counts.games:
        labels |= {WINS[0]: "South wins", WINS[1]: "North wins"}
    if counts.solitaires:
        labels |= {WON: "solitaires won", LOST: "solitaires lost"}
    return labels | {DRAW: "draws", UNFINISHED: "unfinished"}


def _not_played(counts: Statistics) -> dict[str, int]:
    return {
        "forfeit": counts.results[FORFEIT],
        "double forfeit": counts.results[BOTH_LOSE],
        "bye": counts.byes[BYE] + counts.byes[HALF_BYE],
        "absence": counts.byes[ABSENT] + counts.byes[WITHDRAWN],
    }


def statistics_json(counts: Statistics) -> dict[str, Any]:
    lengths, not_played = counts.lengths, _not_played(counts)
    return _by_result(counts.results) | {
        **{f"{kind}s": not_played[kind] for kind in ("forfeit", "bye", "absence")},
        "rulesets": [
            {"ruleset": rules.name, "digest": rules.digest, "games": games}
            for rules, games in counts.rulesets.most_common()
        ],
        "length": {
            "mean": mean(lengths),
            "median": median(lengths),
            "counts": sorted(lengths.items()),
        },
        "players": [
            {"name": player.name, "games": (tally := player.tally).games}
            | tally._asdict()
            | {"score": tally.score}
            for player in counts.players()
        ],
        "next": [
            {"move": move}
            | _by_result(results)
            | {"player": PLAYERS[fork.mover], "score": Tally.of(results, fork.mover).score}
            | {"ruleset": fork.rules.name, "digest": fork.rules.digest, "start": fork.start}
            for fork, moves in counts.forks()
            for move, results in moves
        ],
    }


def statistics_lines(counts: Statistics, opening: str, look: Look) -> Iterator[str]:
    games, opening = counts.games, " ".join(opening.split())
    title = counted(games, "game")
    if len(counts.rulesets) == 1:
        title += f" of {next(iter(counts.rulesets)).name}"
    yield look.paint(printable(f"{title}, opening {opening}" if opening else title), "bold")
    results = {label: counts.results[result] for result, label in _labels(counts).items()}
    if played := sum(results.values()):
        rows = [[label, f"{n:,}", f"{n / played:.1%}"] for label, n in results.items()]
        yield look.table(["", "", ""], rows, right=1)
    if others := [counted(n, kind) for kind, n in _not_played(counts).items() if n]:
        yield f"Not in the shares: {listing(others)}."
    if len(counts.rulesets) > 1:
        rows = [[_name(rules, counts), f"{n:,}"] for rules, n in counts.rulesets.most_common()]
        yield from _table("Rulesets", ["ruleset", "games"], rows, look)

    if lengths := counts.lengths:
        left_out = f", without {counted(games - lengths.total(), 'game')} of no moves"
        heading = f"Lengths{left_out}" if lengths.total() < games else "Lengths"
        yield "\n" + look.paint(heading, "bold")
        spread = f"{min(lengths):,} to {counted(max(lengths), 'move')}, median {median(lengths):g}"
        yield from (line.removeprefix("\n") for line in histogram(spread, lengths, look))

    rows = [[clipped(player.name, 30), *_figures(player.tally)] for player in counts.players()]
    yield from _table("Players", ["player", *_FIGURES], rows, look)
    forks = [
        (fork, [(counts.next_texts.get((fork, move), move), results) for move, results in moves])
        for fork, moves in counts.forks()
    ]
    for fork, moves in forks[:_MOST_FORKS]:
        rows = [[clipped(move, 30), *_figures(Tally.of(each, fork.mover))] for move, each in moves]
        yield from _table(_fork_title(fork, counts), ["move", *_FIGURES], rows, look)
    if rest := forks[_MOST_FORKS:]:
        yield f"\n--format json has the moves of {counted(len(rest), 'more ruleset')} or starts."
    for fork, ((move, _), *_) in forks[:1]:
        example = printable(f"{fork.opening} {move}".strip())
        yield f'\nTo follow a move, add --opening "{example}".'


_FIGURES = ("games", "won", "drawn", "lost", "score")


def _figures(tally: Tally) -> list[str]:
    score = "-" if tally.score is None else f"{tally.score:.1%}"
    return [*(f"{n:,}" for n in (tally.games, tally.wins, tally.draws, tally.losses)), score]


def _name(rules: Rules, counts: Statistics) -> str:
    """Return a ruleset's name, with its digest if other rules have that name too."""
    is_shared = sum(other.name == rules.name for other in counts.rulesets) > 1
    return f"{rules.name} ({rules.digest})" if is_shared else rules.name


def _fork_title(fork: Fork, counts: Statistics) -> str:
    opening = fork.opening
    title = f"{PLAYERS[fork.mover]}'s " + (f"move after {opening}" if opening else "first move")
    if len(counts.rulesets) > 1:
        title += f", in {_name(fork.rules, counts)}"
    return f"{title}, from {fork.start}" if fork.start else title


def _table(title: str, header: list[str], rows: list[list[str]], look: Look) -> Iterator[str]:
    if rows:
        yield "\n" + look.paint(printable(title), "bold")
        yield look.table(header, rows[:_MOST_ROWS], right=1)
    if more := rows[_MOST_ROWS:]:
        yield f"... and {len(more):,} more, which --format json lists"
