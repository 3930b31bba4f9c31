"""Pairs of games between two programs, which are held to the same measured CPU time."""

import sys
import time
from abc import ABC, abstractmethod
from itertools import islice
from random import Random
from statistics import mean, stdev

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move
from calakit.search.bots import LEARNING_EFFORT, Searching
from calakit.search.proofs import verdict

OPENING = 4  # random moves
MOST_MOVES = 500  # a longer game counts as a draw
USUAL_EFFORT_A_SECOND = 300_000
_MOST_STRETCH = 4  # a program that often stops early is asked to take up to so much longer


class Side(ABC):
    """A program that plays. What it is `asked` to take is steered by what it does take."""

    pid: int
    asked = 0.0  # seconds for a move, in the game in hand
    moves, used, all_asked = 0, 0.0, 0.0

    @abstractmethod
    def move(self, engine: Engine, state: State, random: Random) -> Move: ...

    def begin_game(self) -> None:  # noqa: B027
        """Hear that a new game begins."""

    def hear(self, player: int, move: Move) -> None:  # noqa: B027
        """Hear of a move of the game, by either side."""

    def cpu_seconds(self) -> float:
        """Return the CPU time of all the threads of its process."""
        return time.clock_gettime(~self.pid << 3 | 2)  # Linux's clock_getcpuclockid

    @property
    def seconds_a_move(self) -> float:
        return self.used / self.moves if self.moves else 0

    def aim_at(self, seconds: float) -> None:
        stretch = self.all_asked / self.used if self.used else 1
        self.asked = seconds * min(stretch, _MOST_STRETCH)

    def timed_move(self, engine: Engine, state: State, random: Random) -> Move:
        before = self.cpu_seconds()
        move = self.move(engine, state, random)
        self.used += self.cpu_seconds() - before
        self.moves, self.all_asked = self.moves + 1, self.all_asked + self.asked
        return move


class Ours(Side):
    """The search of `strong`, at an effort that suits the time."""

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        effort = max(LEARNING_EFFORT, round(self.asked * USUAL_EFFORT_A_SECOND))
        return Searching(effort).move(engine, state, random)

    def cpu_seconds(self) -> float:
        return time.process_time()


class Duel:
    """Games of one round. Each pair has the same random opening, and the sides change."""

    def __init__(self, engine: Engine, ours: Side, theirs: Side) -> None:
        self._engine, self._sides = engine, (ours, theirs)
        self.results: list[int] = []  # for our side: 1, 0 or -1

    def play(self, games: int, seconds: float, first: int = 0) -> None:
        ours, theirs = self._sides
        for number in range(first, first + games):
            theirs.aim_at(seconds)
            ours.aim_at(theirs.seconds_a_move if number > first else seconds)
            for side in self._sides if number == first else ():
                side.moves, side.used, side.all_asked = 0, 0.0, 0.0
            self.results.append(self._game(number))
            if len(self.results) % 2 == 0:
                times = (f"{1000 * side.seconds_a_move:.1f} ms" for side in self._sides)
                print(len(self.results), self.tally, self.points_text, *times, file=sys.stderr)

    def _game(self, number: int) -> int:
        rules, state = self._engine.one_round, self._engine.one_round.start
        opening, random, our_player = Random(number // 2), Random(number), number % 2
        for side in self._sides:
            side.begin_game()
        for made in range(MOST_MOVES):
            if state.outcome:
                break
            if made < OPENING or len(list(islice(rules.moves(state), 2))) == 1:
                move = rules.sample_move(state, opening)
            elif rules.should_end(state):
                move = END
            else:
                side = self._sides[state.mover != our_player]
                move = side.timed_move(self._engine, state, random)
            for side in self._sides:
                side.hear(state.mover, move)
            state = rules.play(state, move)
        return verdict(state, our_player)

    @property
    def share(self) -> float:
        """Our share of the points, of which a draw gives each side half."""
        return (1 + mean(self.results)) / 2

    @property
    def tally(self) -> str:
        return ", ".join(str(self.results.count(result)) for result in (1, 0, -1))

    @property
    def points_text(self) -> str:
        """The share with its 95% margin, which goes by the pairs, if they are enough for one."""
        results = self.results
        pairs = [(a + b) / 4 for a, b in zip(results[::2], results[1::2], strict=False)]
        margin = f" ± {196 * stdev(pairs) / len(pairs) ** 0.5:.0f}" if len(pairs) >= 10 else ""
        return f"{self.share:.1%}{margin}"
