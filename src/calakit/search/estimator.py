"""The best move that a limited search finds, for Python's states and written moves."""

from random import Random
from typing import NamedTuple

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.interpreter import Interpreter
from calakit.engine.moves import Move
from calakit.engine.work_limits import TooMuchWorkError
from calakit.search.alphabeta import TURN_DEPTH
from calakit.search.bounds import Bounds
from calakit.search.budget import BY_A_LIMIT
from calakit.search.evaluation import LEAD, Evaluator
from calakit.search.move_choice import MoveChooser
from calakit.search.weights import fitted_weights, sample_games
from calakit.search.workspace import MachineMaker, SearchSpace, Workspace

STEPS_AN_EFFORT = 1000
_MOVES_OF_STUDY = 100
_LEAST_MOOD = 3  # hundredths
_TABLE_BYTES = 100_000_000


class Estimate(NamedTuple):
    """The best move that a search found, its value, and the depth that was reached."""

    move: Move
    value: int  # for its mover, in hundredths
    depth: int


class Estimator:
    """Searches the positions of a ruleset that have no more than these pieces, once merged."""

    def __init__(
        self,
        engine: Engine,
        pieces: Contents,
        effort: int,
        *,
        plays_to_win: bool,
        machine: "MachineMaker | None" = None,
    ) -> None:
        """Compile the search, and `study` the game. `Evaluator` explains `plays_to_win`."""
        self._engine, self._pieces, self.bounds = engine, pieces, Bounds(engine, pieces)
        self._evaluator = Evaluator(engine, self.bounds, plays_to_win=plays_to_win)
        self.counts_points = self._evaluator.counts_points

        interpreter = engine.interpreter_for(sum(pieces))
        chooser, self._move = self.chooser(interpreter, table_bytes=0), interpreter.new_move()
        entries = {
            "choose": (chooser.choose, self._move),
            "best_move": (chooser.best_move, self._move),
            "estimate": (chooser.estimate, 0, 0),
            "sample_games": (sample_games, [0], 0),
        }
        self._search = chooser.new_search()
        self._workspace = Workspace(engine, self._search, _TABLE_BYTES, entries, machine)
        self.study(effort)

    def study(self, effort: int) -> None:
        """Fit the weights and the moods anew, for a bot whose usual move has this effort."""
        steps = _MOVES_OF_STUDY * effort * STEPS_AN_EFFORT
        self.weights = fitted_weights(self._workspace, self._engine.one_round.start, steps)
        # Between moves that are nearly as good, a change of mood makes one game unlike another.
        self.moods = [_LEAST_MOOD + abs(weight) // 5 for weight in self.weights]
        self.moods[LEAD] = 0

    def chooser(self, interpreter: Interpreter, table_bytes: int) -> MoveChooser:
        """Return the same bot for a program of the caller's own, such as a page's."""
        space = SearchSpace(self._engine, interpreter, self._pieces, is_exact=False)
        return MoveChooser(space, self._evaluator, table_bytes)

    def think(self, state: State, effort: int, random: Random) -> Move:
        """Return a bot's move. It depends on nothing that was asked before."""
        return self._move_from("choose", state, effort, random)

    def best(self, state: State, effort: int, random: Random) -> Estimate:
        """Return the best move and its worth, within a round that is to go on."""
        move = self._move_from("best_move", state, effort, random)
        return Estimate(move, self._search.value, self._search.depth)

    def _move_from(self, entry: str, state: State, effort: int, random: Random) -> Move:
        plan = self._search.plan
        plan.steps, plan.seed = effort * STEPS_AN_EFFORT, random.getrandbits(30)
        for feature, (weight, mood) in enumerate(zip(self.weights, self.moods, strict=True)):
            plan.weights[feature] = weight + random.randint(-mood, mood)
        if self._workspace.run(entry, state, self._move):
            board = self._engine.snapshots.board(state)
            self._search.space.merging.make_real(board, self._move, random.randrange)
            return self._engine.codec.written(self._move, state.mover)
        if self._search.budget.halted == BY_A_LIMIT and not self._engine.tries_orders:
            raise TooMuchWorkError
        return self._engine.sample_move(state, random)  # its moves were too many to list

    def value_of(self, state: State, move: Move, effort: int, depth: int) -> int:
        """Return a move's value for its mover, by a search to this depth that tries no other."""
        after = self._engine.one_round.play(state, move)
        moves_again = after.mover == state.mover
        deepest = depth - (1 if moves_again else TURN_DEPTH)
        value = self._workspace.run("estimate", after, effort * STEPS_AN_EFFORT, deepest)
        return value if moves_again else -value
