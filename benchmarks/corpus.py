"""The random games that speed.py checks. Usage: python benchmarks/corpus.py FOLDER"""

import re
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import calakit

MOVES = 900_000
GAMES = ("kalah", "oware")


def random_games(name: str) -> Iterator[calakit.Record]:
    game, random, left = calakit.Game(name), Random(1), MOVES
    while left > 0:
        position, moves = game.start, []
        while position.to_move and len(moves) < 5000:
            moves.append(position.sample_move(random))
            position = position.play(moves[-1])
        left -= len(moves)
        yield calakit.Record.from_moves(game, moves)


def write_games(folder: Path, name: str) -> None:
    calakit.write_records(folder / f"{name}.bcr", random_games(name), overwrite=True)


def main(folder: Path) -> None:
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write_games, folder), GAMES))
    games = re.split(r"(?=\[Ruleset)", (folder / "kalah.bcr").read_text())[1:]
    (folder / "ten-times.bcr").write_text("".join(games) * 10)
    (folder / "many").mkdir(exist_ok=True)
    for index in range(500):
        start = index * 100 % (len(games) - 100)
        (folder / "many" / f"{index:05}.bcr").write_text("".join(games[start : start + 100]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
