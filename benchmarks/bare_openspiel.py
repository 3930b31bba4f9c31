"""The yardstick: split a file of Kalah games, and feed the moves to OpenSpiel's C++ engine.

It checks that each move is legal, and nothing else: no tags, numbers, claims or results.
"""

import sys
from pathlib import Path

import pyspiel

# OpenSpiel numbers South's pits 1 to 6, and North's 8 to 13.
ACTIONS = [{str(pit): pit + offset for pit in range(1, 7)} for offset in (0, 7)]
RESULTS = {"1-0", "0-1", "1/2-1/2"}


def main(path: str) -> None:
    game = pyspiel.load_game("mancala")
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
                    action = ACTIONS[state.current_player()][word[0]]
                    state.apply_action_with_legality_check(action)


if __name__ == "__main__":
    main(sys.argv[1])
