"""How good each move of a game was: proven where the solver reaches, and estimated elsewhere."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS, Move
from calakit.records.model.eval_comments import Evaluation
from calakit.records.model.notation import Notation
from calakit.search.estimator import Estimator
from calakit.search.evaluation import A_WIN
from calakit.search.merged_kinds import Merging
from calakit.search.proofs import Findings
from calakit.search.weights_cache import Weights, learned_weights, shipped_weights
from calakit.studies.consequences import what_was_lost
from calakit.studies.solvers import FAILED_PROOFS, RoundSolver

MISTAKE, BLUNDER = "?", "??"
_PROOF_EFFORTS = 10  # a proof is worth so many times the effort of an estimate
_FOLLOW_UPS_AN_EFFORT = 20  # the searches that show what a mistake lost are short
_EFFORT_OF_STUDY = 1000  # for a reviewer without learned weights
_PERCENT_MARGIN = 15


class Played(NamedTuple):
    before: State
    move: Move


class Fault(NamedTuple):
    """A mistake or a blunder, with the move that would have been better."""

    remark: str
    better: Move
    could_have: Evaluation  # this and the next: for the mover
    has: Evaluation
    loss: str  # a sentence on what it lost, or ""


class Review(NamedTuple):
    """The verdict on one move."""

    standing: Evaluation  # after the move
    fault: Fault | None
    accuracy: float | None  # 1, halved for each margin that it gave up; None if it was forced


def is_judged(before: State, move: Move) -> bool:
    """Return whether a move is reviewed. A pass, an ending and a choice of pit are not."""
    return move not in (PASS, END) and not before.is_choosing


def reviewer_for(engine: Engine, start: State, *, trains: bool) -> "Reviewer":
    """Return a reviewer for a game that begins so. Games of one ruleset share theirs."""
    return _latest_reviewer(engine, Merging(engine).pieces(engine.set_up, start), trains)


@lru_cache(maxsize=1)  # compiling can take longer than a short game
def _latest_reviewer(engine: Engine, pieces: Contents, trains: bool) -> "Reviewer":
    return Reviewer(engine, pieces, learned_weights(engine) if trains else shipped_weights(engine))


class _Comparison(NamedTuple):
    """The best move that was found, and what it and the move played are worth to their mover."""

    best: Move
    could_have: Evaluation
    has: Evaluation


class Reviewer:
    """A judge of moves, with the solver and the estimating search for one ruleset."""

    def __init__(self, engine: Engine, pieces: Contents, network: "Weights | None") -> None:
        self._engine = engine.one_round
        self._estimator = Estimator(
            self._engine, pieces, _EFFORT_OF_STUDY, plays_to_win=False, network=network
        )
        self._in_percent, bounds = not self._estimator.counts_points, self._estimator.bounds
        # The solver knows who wins a round, which in some matches is not what counts.
        self._can_prove = bounds.by_score != self._in_percent
        dearest = max(1, *map(engine.scoring.greatest_value, range(len(engine.symbols))))
        in_points = max(2 * dearest, bounds.greatest_lead / 16)
        self._margin = _PERCENT_MARGIN if self._in_percent else in_points

    def backwards(
        self, game: Sequence[Played], effort: int, notation: Notation
    ) -> Iterator[Review]:
        """Yield reviews from the last move back, since each proof helps with the one before."""
        for _, group in groupby(reversed(game), lambda played: played.before.standing.round):
            moves, failures = list(group), 0 if self._can_prove else FAILED_PROOFS
            if self._can_prove:
                solver = RoundSolver(self._engine, moves[-1].before, _PROOF_EFFORTS * effort)
            for played in moves:
                after, compared = None, None
                if failures < FAILED_PROOFS:
                    after, compared = self._by_proof(solver, played)
                failures = 0 if compared else failures + 1
                compared = compared or self._by_estimate(played, effort)
                review = self._review(played, compared, effort, notation)
                yield review._replace(standing=after) if after else review

    def _by_proof(
        self, solver: RoundSolver, played: Played
    ) -> tuple[Evaluation | None, _Comparison | None]:
        """Return how the game stands after a move, and how it compares, as far as is proven."""
        state, mover = self._engine.play(*played), played.before.mover
        if not (after := self._exact(solver.solve(state), state)):
            return None, None
        found = solver.solve(played.before, best_moves=1)
        if not (found.best and (before := self._exact(found, played.before))):
            return after, None
        return after, _Comparison(found.best[0], before.for_player(mover), after.for_player(mover))

    def _exact(self, found: Findings, state: State) -> Evaluation | None:
        value = _sign(found.low) * A_WIN if self._in_percent else found.low
        evaluation = Evaluation(value, self._in_percent, True).for_player(state.mover)
        return evaluation if found.proven else None

    def _by_estimate(self, played: Played, effort: int) -> _Comparison:
        best = self._estimator.best(played.before, effort, Random(0))
        has = could_have = self._estimated(played.before, played.move, effort, best.depth)
        if best.move != played.move:
            could_have = self._estimated(played.before, best.move, effort, best.depth)
        return _Comparison(best.move, could_have, has)

    def _estimated(self, before: State, move: Move, effort: int, depth: int) -> Evaluation:
        value = self._estimator.evaluator.in_points(
            self._estimator.value_of(before, move, effort, depth)
        )
        return Evaluation(value, self._in_percent, False)

    def _review(
        self, played: Played, compared: _Comparison, effort: int, notation: Notation
    ) -> Review:
        (before, move), (better, could_have, has) = played, compared
        fault, margins = None, max(0, could_have.value - has.value) / self._margin
        if remark := self._remark(could_have, has):
            follow_up = max(1, effort // _FOLLOW_UPS_AN_EFFORT)

            def best(state: State) -> Move:
                return self._estimator.best(state, follow_up, Random(0)).move

            points = None if self._in_percent else could_have.value - has.value
            loss = what_was_lost(self._engine, before, better, move, best, points, notation)
            fault = Fault(remark, better, could_have, has, loss)
            margins = max(margins, 2) if remark == BLUNDER else margins
        was_forced = len(list(islice(self._engine.moves(before), 2))) < 2
        return Review(has.for_player(before.mover), fault, None if was_forced else 0.5**margins)

    def _remark(self, best: Evaluation, played: Evaluation) -> str:
        """Return "??", "?" or "", by how much of the value a move gave up."""
        could_have, has, margin = best.value, played.value, self._margin
        if played.proven:
            return (
                "" if has >= could_have else MISTAKE if _sign(has) == _sign(could_have) else BLUNDER
            )
        if (could_have >= 0 and has <= -2 * margin) or (could_have >= 2 * margin and has <= 0):
            return BLUNDER
        is_decided = has >= 4 * margin or could_have <= -4 * margin
        return MISTAKE if could_have - has >= margin and not is_decided else ""


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
