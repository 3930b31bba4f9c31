"""How good each move of a game was: proven where the solver reaches, and estimated elsewhere."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import tanh
from random import Random
from typing import NamedTuple

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS, Move
from calakit.records.model.eval_comments import Evaluation
from calakit.search.estimator import STEPS_AN_EFFORT, Estimator
from calakit.search.evaluation import HUNDREDTHS
from calakit.search.merged_kinds import Merging
from calakit.search.solver import Solver
from calakit.search.weights import A_WIN

MISTAKE, BLUNDER = "?", "??"
_PROOF_EFFORTS = 10  # a proof is worth so many times the effort of an estimate
_FAILED_PROOFS = 2  # in a row, going back from the end; earlier positions are harder still
_TABLE_BYTES = 400_000_000
_PERCENT_MARGIN = 15
_NEARLY_SURE = A_WIN - 1


class Played(NamedTuple):
    before: State
    move: Move


class Fault(NamedTuple):
    """A mistake or a blunder, with the move that would have been better."""

    remark: str
    better: Move
    could_have: Evaluation  # this and the next: for the mover
    has: Evaluation


class Review(NamedTuple):
    """The verdict on one move."""

    standing: Evaluation  # after the move
    fault: Fault | None


def is_judged(before: State, move: Move) -> bool:
    """Return whether a move is reviewed. A pass, an ending and a choice of pit are not."""
    return move not in (PASS, END) and not before.is_choosing


def reviewer_for(engine: Engine, start: State, effort: int) -> "Reviewer":
    """Return a reviewer for a game that begins so. Games of one ruleset share theirs."""
    return _latest_reviewer(engine, Merging(engine).pieces(engine.set_up, start), effort)


@lru_cache(maxsize=1)  # compiling and fitting the weights can take longer than a short game
def _latest_reviewer(engine: Engine, pieces: Contents, effort: int) -> "Reviewer":
    return Reviewer(engine, pieces, effort)


class Reviewer:
    """A judge of moves, with the solver and the estimating search for one ruleset."""

    def __init__(self, engine: Engine, pieces: Contents, effort: int) -> None:
        self._engine, self._effort = engine.one_round, effort
        self._merging, self._solvers = Merging(engine), dict[Contents, Solver]()
        self._estimator = Estimator(self._engine, pieces, effort, plays_to_win=False)
        self._in_percent, bounds = not self._estimator.counts_points, self._estimator.bounds
        # The solver knows who wins a round, which in some matches is not what counts.
        self._can_prove = bounds.by_score != self._in_percent
        dearest = max(1, *map(engine.scoring.greatest_value, range(len(engine.symbols))))
        in_points = max(2 * dearest, bounds.greatest_lead / 16)
        self._margin = _PERCENT_MARGIN if self._in_percent else in_points

    def backwards(self, game: Sequence[Played]) -> Iterator[Review]:
        """Yield reviews from the last move back, since each proof helps with the one before."""
        for _, group in groupby(reversed(game), lambda played: played.before.standing.round):
            moves = list(group)
            solver, failures = self._solver_from(moves[-1].before), 0
            for played in moves:
                tries = self._can_prove and failures < _FAILED_PROOFS
                after = self._engine.play(*played)
                has = self._proven(solver, after, best_moves=0) if tries else None
                could_have = self._proven(solver, played.before, best_moves=1) if has else None
                failures = 0 if could_have else failures + 1
                if has and could_have:
                    yield _by_proof(played, has[0], *could_have)
                else:
                    review = self._by_estimate(played)
                    yield review._replace(standing=has[0]) if has else review

    def _solver_from(self, first: State) -> Solver:
        """Return a solver that knows nothing yet. Rounds with the same pieces share its program."""
        pieces = self._merging.pieces(first)
        if pieces not in self._solvers:
            self._solvers = {pieces: Solver(self._engine, first, _TABLE_BYTES)}
        self._solvers[pieces].forget()
        return self._solvers[pieces]

    def _proven(
        self, solver: Solver, state: State, best_moves: int
    ) -> tuple[Evaluation, list[Move]] | None:
        """Return a state's exact value and best moves, or None if the effort is not enough."""
        steps = self._effort * _PROOF_EFFORTS * STEPS_AN_EFFORT
        found = solver.solve(state, most_steps=steps, best_moves=best_moves)
        if found.stopped_by == "interrupt":
            raise KeyboardInterrupt
        if not found.proven or len(found.best) < best_moves:
            return None
        value = _sign(found.low) * A_WIN if self._in_percent else found.low
        return Evaluation(value, self._in_percent, True).for_player(state.mover), found.best

    def _by_estimate(self, played: Played) -> Review:
        best = self._estimator.best(played.before, self._effort, Random(0))
        has = could_have = self._estimated(played.before, played.move, best.depth)
        if best.move != played.move:
            could_have = self._estimated(played.before, best.move, best.depth)
        remark = self._remark(could_have.value, has.value)
        fault = Fault(remark, best.move, could_have, has) if remark else None
        return Review(has.for_player(played.before.mover), fault)

    def _estimated(self, before: State, move: Move, depth: int) -> Evaluation:
        value = self._estimator.value_of(before, move, self._effort, depth) / HUNDREDTHS
        if self._in_percent:
            value = _NEARLY_SURE * tanh(value / A_WIN)
        return Evaluation(value, self._in_percent, False)

    def _remark(self, could_have: float, has: float) -> str:
        """Return "??", "?" or "", by how much of the estimated value a move gave up."""
        margin = self._margin
        if (could_have >= 0 and has <= -2 * margin) or (could_have >= 2 * margin and has <= 0):
            return BLUNDER
        is_decided = has >= 4 * margin or could_have <= -4 * margin
        return MISTAKE if could_have - has >= margin and not is_decided else ""


def _by_proof(played: Played, standing: Evaluation, before: Evaluation, best: list[Move]) -> Review:
    could_have, has = (each.for_player(played.before.mover) for each in (before, standing))
    if has.value >= could_have.value:
        return Review(standing, None)
    remark = MISTAKE if _sign(has.value) == _sign(could_have.value) else BLUNDER
    return Review(standing, Fault(remark, best[0], could_have, has))


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
