"""The yardstick: split a file of games, and feed the moves to OpenSpiel's C++ engine.

It checks that each move is legal, and nothing else: no tags, numbers, claims or results.
Usage: python benchmarks/bare_openspiel.py kalah|oware FILE
"""

import sys
from pathlib import Path

import pyspiel

# OpenSpiel's name for each game, and what it adds to the number of South's and North's pits.
GAMES = {"kalah": ("mancala", (0, 7)), "oware": ("oware", (-1, -1))}
RESULTS = {"1-0", "0-1", "1/2-1/2"}


def main(ruleset: str, path: str) -> None:
    name, offsets = GAMES[ruleset]
    actions = [{str(pit): pit + offset for pit in range(1, 7)} for offset in offsets]
    game = pyspiel.load_game(name)
    state = game.new_initial_state()
    with Path(path).open() as lines:
        for line in lines:
            if line[0] == "[":
                continue
            for word in line.replace(",", " ").split():
                if word[-1] == ".":
                    continue
                if word in RESULTS:
                    state = game.new_initial_state()
                else:
                    action = actions[state.current_player()][word[0]]
                    state.apply_action_with_legality_check(action)


if __name__ == "__main__":
    main(*sys.argv[1:])
