"""Random games a second, against those that OpenSpiel plays inside C++.

Usage: python benchmarks/playouts.py kalah|oware. It prints the ratio.
"""

import sys
import time
from collections.abc import Callable
from statistics import median

import pyspiel
from bare_openspiel import GAMES

import calakit
from calakit.engine.engine import Engine
from calakit.search.playouts import Playouts

GAMES_A_ROUND, ROUNDS, MOST_MOVES = 10_000, 21, 1000


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main(ruleset: str) -> None:
    ours = Playouts(Engine(calakit.load_ruleset(ruleset)), 1, MOST_MOVES)
    ours.play(range(1))  # compiles it
    game = pyspiel.load_game(GAMES[ruleset][0])
    # A search of one simulation does nothing but value the start, by so many playouts.
    theirs = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(GAMES_A_ROUND, 1), 1, 1, 100, False, 1, False
    )
    ratios = [
        seconds(lambda: theirs.mcts_search(game.new_initial_state()))
        / seconds(lambda first=first: ours.play(range(first, first + GAMES_A_ROUND)))
        for first in range(0, ROUNDS * GAMES_A_ROUND, GAMES_A_ROUND)
    ]
    print(median(ratios))


if __name__ == "__main__":
    main(sys.argv[1])
