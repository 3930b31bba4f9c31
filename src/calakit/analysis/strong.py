"""The bot that searches inside the compiled program, at any effort."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from threading import Lock

from calakit.analysis.estimating import Estimator
from calakit.analysis.sampling import verdict
from calakit.analysis.strategy import Strategy
from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.program.routines.guessing import DECIDED
from calakit.program.search.merging import Merging


@dataclass(frozen=True)
class Searching(Strategy):
    effort: int
    lapses: float = 0  # the share of its moves that it makes at random

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        if self.lapses and random.random() < self.lapses:
            return engine.sample_move(state, random)
        if state.is_choosing:
            return self._pit_for_the_next_round(engine, state, random)
        if not engine.tries_orders and len(moves := list(islice(engine.moves(state), 2))) == 1:
            return moves[0]
        return self._search(engine, state, self.effort, random)[0]

    def _pit_for_the_next_round(self, engine: Engine, state: State, random: Random) -> Move:
        """The one that gives the best start, if the pits still to come are chosen in order."""
        moves = list(engine.moves(state))

        def merit(move: Move) -> int:
            begun = engine.play(state, move)
            while begun.is_choosing:
                begun = engine.play(begun, next(engine.moves(begun)))
            if begun.outcome:
                return verdict(begun, state.mover) * 4 * DECIDED
            value = self._search(engine, begun, max(1, self.effort // len(moves)), random)[1]
            return value if begun.mover == state.mover else -value

        return max(moves, key=merit)

    def _search(
        self, engine: Engine, state: State, effort: int, random: Random
    ) -> tuple[Move, int]:
        pieces = Merging(engine).pieces(engine.set_up, state)
        estimator, lock = _estimator(engine, pieces, self.effort)
        with lock:  # threads may share a game
            return estimator.best(state, effort, random)[:2]


@lru_cache(maxsize=4)  # compiling and weighing take a few tenths of a second
def _estimator(engine: Engine, pieces: Contents, effort: int) -> tuple[Estimator, Lock]:
    return Estimator(engine, pieces, effort, plays_to_win=True), Lock()
