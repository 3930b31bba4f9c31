"""Random games of every bundled ruleset, and the five that are slowest. Prints Markdown."""

import time
from collections.abc import Iterator

import calakit
from calakit.engine.engine import Engine
from calakit.search.playouts import Playouts

SECONDS = 0.3  # for each ruleset
MOST_MOVES = 5000


def moves_a_second(name: str) -> tuple[float, float]:
    """Return the moves a second, and the laps that a move sows. Matches are played whole."""
    engine = Engine(calakit.load_ruleset(name))
    playouts = Playouts(engine, seed=1, most_moves=MOST_MOVES)
    playouts.play(range(1))  # compiling is not counted
    relays = [rule.path for rule in engine.outline.rules if rule.relayed]
    moves = laps = games = 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        endings, fired = playouts.play(range(games, games := 2 * games + 10))
        moves += sum(ending.moves * count for ending, count in endings.items())
        laps += sum(fired[path] for path in relays)
    return moves / elapsed, 1 + laps / moves


def table() -> Iterator[str]:
    speeds = {name: moves_a_second(name) for name in calakit.bundled_rulesets()}
    ranked = sorted(speeds, key=speeds.__getitem__)
    yield "| Ruleset | Moves a second | Against `kalah` | Laps a move |\n|---|---|---|---|"
    middle = ranked[len(ranked) // 2]
    for name in (*ranked[:5], middle, "kalah"):
        speed, laps = speeds[name]
        label = f"the median, `{name}`" if name == middle else f"`{name}`"
        ratio = speed / speeds["kalah"][0]
        yield f"| {label} | {round(speed, -3):,.0f} | {ratio:.4f} | {laps:.1f} |"


if __name__ == "__main__":
    print("\n".join(table()))
