"""The best move that a limited search finds. program/routines/estimating.py does the searching."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from calakit.analysis.weighing import fitted_weights
from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.work import TooMuchWorkError
from calakit.program.compiling import Program
from calakit.program.machines import Machine, fastest_machine
from calakit.program.routines import search as slots
from calakit.program.routines.estimating import DEEPEST_ESTIMATE, TURN_DEPTH
from calakit.program.routines.guessing import DECIDED, HUNDREDTHS, LEAD
from calakit.program.search.merging import Merging
from calakit.program.search.workspace import Purpose, Workspace

STEPS_AN_EFFORT = 1000
_MOVES_OF_STUDY = 100
_LEAST_MOOD = 3  # hundredths
_PURPOSE = Purpose(("deepen", "sample_games"), is_exact=False, table_bytes=100_000_000)


class Estimate(NamedTuple):
    move: Move
    value: int  # for its mover, in hundredths
    depth: int


class Estimator:
    """For the positions of a ruleset's rounds that have no more pieces than these."""

    def __init__(
        self,
        engine: Engine,
        pieces: Contents,
        effort: int,
        *,
        plays_to_win: bool,
        machine: Callable[[Program], Machine] = fastest_machine,
    ) -> None:
        """One that `plays_to_win` takes the narrowest sure win over the highest estimate.

        The `effort` is that of a usual move, and says how long the game is studied beforehand.
        """
        self._engine, self._merging = engine.one_round, Merging(engine)
        self._workspace = Workspace(self._engine, pieces, _PURPOSE, machine)
        self._search, self.valuation = self._workspace.search, self._workspace.valuation
        match = engine.ruleset.match
        carries_over = bool(match and not match.wins)  # the winnings count, and not the round
        self.counts_points = carries_over or self.valuation.by_score

        self._search[slots.FOR_A_FINAL_POINT] = HUNDREDTHS * self.counts_points
        only_points_count = carries_over or (self.counts_points and not plays_to_win)
        self._search[slots.FOR_A_WIN] = 0 if only_points_count else 2 * DECIDED
        start = self._merging.state(self._engine.start)
        study = _MOVES_OF_STUDY * effort * STEPS_AN_EFFORT
        self._weights = fitted_weights(self._workspace, start, study, self.counts_points)
        # Between moves that are nearly as good, a change of mood makes one game unlike another.
        self.moods = [_LEAST_MOOD + abs(weight) // 5 for weight in self._weights]
        self.moods[LEAD] = 0

    def settings(self, effort: int) -> list[int]:
        """The array `search` for a move, before its seed and its mood."""
        self._workspace.allow(steps=effort * STEPS_AN_EFFORT)
        self._search[slots.WEIGHTS : slots.WEIGHTS + len(self._weights)] = self._weights
        return self._search.copy()

    def best(self, state: State, effort: int, random: Random) -> Estimate:
        """The game must not be over. The answer depends on nothing that was asked before."""
        workspace, search = self._workspace, self._search
        workspace.forget()
        search[slots.SEED] = random.getrandbits(30)
        for trait, (weight, mood) in enumerate(zip(self._weights, self.moods, strict=True)):
            search[slots.WEIGHTS + trait] = weight + random.randint(-mood, mood)
        choices = self._deepen(state, effort, DEEPEST_ESTIMATE)
        if search[slots.CHOSEN] >= 0:
            merged = workspace.program.move(workspace.last_state, choices)
            move = self._merging.real_move(state, merged, random)
        elif search[slots.HALTED] == slots.BY_A_LIMIT and not self._engine.listing:
            raise TooMuchWorkError
        else:  # its moves were too many to list
            move = self._engine.sample_move(state, random)
        return Estimate(move, search[slots.CHOSEN_VALUE], search[slots.REACHED])

    def value_of(self, state: State, move: Move, effort: int, depth: int) -> int:
        """For its mover, by a search of the position to this depth that tries no other move."""
        after = self._engine.play(state, move)
        moves_again = after.mover == state.mover
        self._deepen(after, effort, depth - (1 if moves_again else TURN_DEPTH))
        return self._search[slots.CHOSEN_VALUE] * (1 if moves_again else -1)

    def _deepen(self, state: State, effort: int, deepest: int) -> list[int]:
        choices = [0] * self._workspace.move_size
        self._workspace.allow(steps=effort * STEPS_AN_EFFORT)
        self._workspace.run("deepen", self._merging.state(state), choices, deepest)
        return choices
