"""A position's best moves, with their values and lines, from a search that goes ever deeper.

The solver takes turns with it, and what it proves replaces an estimate.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.board.state import State
from calakit.engine.coded_move import CodedMove
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move
from calakit.engine.work_limits import TooMuchWorkError
from calakit.search.alphabeta import DEEPEST, TURN_DEPTH, AlphaBeta
from calakit.search.budget import BY_A_LIMIT, UNLIMITED
from calakit.search.estimate_table import NO_MOVE
from calakit.search.estimator import STEPS_AN_EFFORT, Estimator, OutOfTimeError
from calakit.search.evaluation import A_WIN
from calakit.search.merged_kinds import Merging
from calakit.search.move_choice import SECOND_PITS
from calakit.search.proofs import Findings, verdict
from calakit.search.solver import Solver
from calakit.search.weights_cache import learned_weights, shipped_weights

_EFFORT_OF_STUDY = 10_000
_FIRST_STEPS = 20_000_000  # the search of one turn may take so many, whatever the effort
_FIRST_PROOF_STEPS = 100_000
_LINE_STEPS = 5_000_000  # at least, for the next move of a proven line
_STEPS_A_CALL = 50_000  # Python's work round a call takes about as long
_LONGEST_LINE = 24
_MOST_MOVES_TO_PROVE = 500
_SOLVER_BYTES = 400_000_000


class RankedMove(NamedTuple):
    """A move, and what it is worth to its mover: in points, or else in percent."""

    move: Move
    value: float
    proven: bool
    line: tuple[Move, ...]  # the play that is expected, from this move to the round's end at most


class Analysis(NamedTuple):
    """The best moves so far, best first."""

    moves: tuple[RankedMove, ...]
    depth: int  # in turns
    is_solved: bool = False  # the first move is proven, and so is that no other is better


class Analyser(Estimator):
    """Analyses positions that have no more pieces than the set-up or `first`."""

    def __init__(
        self, engine: Engine, first: State, *, plays_to_win: bool = False, trains: bool = True
    ) -> None:
        """One that `plays_to_win` values moves as a bot does, and keeps its table between calls."""
        network = learned_weights(engine) if trains else shipped_weights(engine)
        pieces = Merging(engine).pieces(engine.set_up, first)
        super().__init__(
            engine, pieces, _EFFORT_OF_STUDY, plays_to_win=plays_to_win, network=network
        )
        self._search.plan.weights[:] = self.weights
        self.in_percent, self._keeps_table = not self.counts_points, plays_to_win
        # The solver knows who wins a round, which in some matches is not what counts.
        self._can_prove = self.bounds.by_score != self.in_percent
        self._allowance = _Allowance(0, None, bool)  # of the analysis in hand
        self._likeliest: list[int] = []  # the places of its best moves at the last depth

    def _entries(self) -> dict[str, tuple[Any, ...]]:
        return {
            "prepare_table": (prepare_table, 0, True),
            "best_of_the_rest": (best_of_the_rest, self._move, 0, 0, 0, [0]),
            "expected_move": (expected_move, self._move),
        }

    def deepen(
        self,
        state: State,
        moves: int = 3,
        effort: int | None = None,
        seconds: float | None = None,
        *,
        depth: int | None = None,
        proves: bool = True,
        stop: Callable[[], bool] = lambda: False,
    ) -> Iterator[Analysis]:
        """Yield so many best moves after each turn of depth, and at least once.

        It ends at the first limit that is reached, when `stop` says so, or when all is proven.
        The game must not be over. Raises TooMuchWorkError.
        """
        self._plan_endgames(state)
        steps = effort * STEPS_AN_EFFORT if effort else UNLIMITED
        self._workspace.run("prepare_table", state, steps, self._keeps_table)
        self._allowance = allowance = _Allowance(steps, seconds, stop)
        can_prove = proves and self._can_prove and not state.is_choosing
        proofs = _Proofs(self._engine, state, self.in_percent, allowance) if can_prove else None
        self._likeliest, ending = [], self._ending(state)
        with suppress(OutOfTimeError):
            for turns in range(1, min(depth or DEEPEST, DEEPEST // TURN_DEPTH) + 1):
                allowance.is_binding = turns > 1
                rank = self._ranked_choices if state.is_choosing else self._ranked
                ranked = rank(state, turns * TURN_DEPTH, moves)
                yield self._analysis(ranked + ending, proofs, moves, turns)
                allowance.is_binding = True
                is_last = turns == (depth or DEEPEST // TURN_DEPTH)
                while proofs and not proofs.is_complete and (proofs.is_due or is_last):
                    if proofs.attempt(ranked):
                        yield self._analysis(ranked + ending, proofs, moves, turns)
                    is_last = is_last and not depth and proofs.can_gain
                if proofs and proofs.is_complete:
                    return

    def _analysis(
        self, ranked: list[RankedMove], proofs: "_Proofs | None", wanted: int, depth: int
    ) -> Analysis:
        ranked = proofs.applied_to(ranked) if proofs else ranked
        best, *others = sorted(ranked, key=lambda each: (-each.value, not each.proven))
        is_a_sure_win = self.in_percent and best.proven and best.value > 0
        is_solved = is_a_sure_win or bool(proofs and proofs.is_complete)
        return Analysis((best, *others[: wanted - 1]), depth, is_solved)

    def _ranked(self, state: State, depth: int, wanted: int) -> list[RankedMove]:
        """Find the best move, then the best of the rest, and so on."""
        search, allowance, places = self._search, self._allowance, list[int]()
        ranked: dict[Move, RankedMove] = {}
        while len(ranked) < wanted:
            allowance.check()
            likeliest = next((at for at in self._likeliest if at not in places), NO_MOVE)
            arguments = self._move, allowance.steps_left, depth, likeliest, [len(places), *places]
            value = self._workspace.run(
                "best_of_the_rest", state, *arguments, progress=allowance.check
            )
            allowance.spent += search.budget.steps + _STEPS_A_CALL
            if search.budget.halted and allowance.is_binding:
                raise OutOfTimeError
            if not search.has_a_move:
                break
            places.append(search.chosen)
            move = self._written_move(state, Random(0))
            found = RankedMove(
                move, self.evaluator.in_points(value), False, self._line(state, move)
            )
            ranked.setdefault(search.space.merging.likeness(move), found)  # a list may repeat one
        if not ranked or search.budget.halted == BY_A_LIMIT:
            raise TooMuchWorkError
        self._likeliest = places
        return list(ranked.values())

    def _line(self, state: State, move: Move) -> tuple[Move, ...]:
        """Return a move, and those that the table has as best after it."""
        line = [move]
        while len(line) < _LONGEST_LINE:
            state = self._engine.one_round.play(state, line[-1])
            if state.outcome or not self._workspace.run("expected_move", state, self._move):
                break
            line.append(self._written_move(state, Random(0)))
        return tuple(line)

    def _ranked_choices(self, state: State, depth: int, wanted: int) -> list[RankedMove]:
        """Value each choice of pit by the best round that it leads to, of those that are tried."""
        ranked = []
        for move in self._engine.moves(state):
            rounds = {each.position: each for each in self._rounds_after(state, move)}
            value = max(self._value_for(state.mover, each, depth) for each in rounds.values())
            ranked.append(RankedMove(move, value, False, (move,)))
        return ranked

    def _rounds_after(self, state: State, move: Move) -> Iterator[State]:
        """Yield the start of a round for each pit that the mover could choose next."""
        engine = self._engine
        chosen = engine.play(state, move)
        goes_on = chosen.is_choosing and chosen.mover == state.mover and not engine.is_lot(chosen)
        seconds = islice(engine.moves(chosen), SECOND_PITS) if goes_on else ()
        for begun in [engine.play(chosen, second) for second in seconds] or [chosen]:
            while begun.is_choosing and not begun.outcome:
                begun = engine.play(begun, next(engine.moves(begun)))
            yield begun

    def _value_for(self, player: int, state: State, depth: int) -> float:
        if state.outcome:
            most = A_WIN - 1 if self.in_percent else self.bounds.greatest_lead
            return float(most * verdict(state, player))
        value = self._ranked(state, depth, 1)[0].value
        self._likeliest = []
        return value if state.mover == player else -value

    def _ending(self, state: State) -> list[RankedMove]:
        """Return the move that ends a game which only circles, if the mover may play it."""
        if self._keeps_table or not self._engine.may_end(state):  # a bot has its own rule for that
            return []
        ended = self._engine.one_round.play(state, END)
        lead = self._engine.lead(ended, state.mover)
        value = A_WIN * verdict(ended, state.mover) if self.in_percent else lead
        return [RankedMove(END, float(value), self._can_prove, (END,))]


class _Allowance:
    """The steps and the time that an analysis has left."""

    def __init__(self, steps: int, seconds: float | None, stop: Callable[[], bool]) -> None:
        self._steps, self._stop = steps, stop
        self._deadline = time.monotonic() + seconds if seconds else float("inf")
        self.spent = 0
        self.is_binding = False  # it is not until there is something to show

    @property
    def steps_left(self) -> int:
        return self._steps - self.spent if self.is_binding else _FIRST_STEPS

    def check(self, *_: object) -> None:
        """Raise OutOfTimeError if the analysis is to end."""
        is_over = self.steps_left <= 0 or time.monotonic() > self._deadline or self._stop()
        if is_over and self.is_binding:
            raise OutOfTimeError


class _Proofs:
    """What the solver has proven of one position's moves. It gets about a third of the steps."""

    def __init__(
        self, engine: Engine, root: State, in_percent: bool, allowance: _Allowance
    ) -> None:
        self._engine, self._root, self._in_percent = engine.one_round, root, in_percent
        self._allowance, self._likeness = allowance, Merging(engine).likeness
        self._solver: Solver | None = None
        self._proven: dict[Move, RankedMove] = {}
        self._steps = _FIRST_PROOF_STEPS  # for the next attempt at one move
        self.is_complete = False  # every move is proven
        self._ran_out = False  # the latest proof failed for lack of steps
        self.can_gain = True  # more steps may prove more

    @property
    def is_due(self) -> bool:
        return self.can_gain and self._allowance.spent >= 6 * self._steps

    def applied_to(self, ranked: list[RankedMove]) -> list[RankedMove]:
        """Return the proven moves, and those of these that are not among them."""
        rest = (each for each in ranked if self._likeness(each.move) not in self._proven)
        return [*self._proven.values(), *rest]

    def attempt(self, ranked: list[RankedMove]) -> bool:
        """Prove these moves and then the others, until one fails. Return whether any is new."""
        others = list(islice(self._engine.moves(self._root), _MOST_MOVES_TO_PROVE))
        before, self.can_gain = len(self._proven), False
        try:
            for move in (*(each.move for each in ranked), *others):
                if self._likeness(move) not in self._proven and not self._prove(move):
                    self.can_gain |= self._ran_out
                    if self._ran_out:
                        break
        except OutOfTimeError:
            if len(self._proven) == before:
                raise
            self.can_gain = True
        self._steps *= 2
        is_all = all(self._likeness(move) in self._proven for move in others)
        self.is_complete = is_all and len(others) < _MOST_MOVES_TO_PROVE
        return len(self._proven) > before

    def _prove(self, move: Move) -> bool:
        state = self._engine.play(self._root, move)
        found, line = self._solve(state, best_moves=0), [move]
        self._ran_out = found.stopped_by == "budget"
        if not found.proven:
            return False
        value = found.low if state.mover == self._root.mover else -found.low
        if self._in_percent:
            value = A_WIN * ((value > 0) - (value < 0))
        with suppress(OutOfTimeError):
            while len(line) < _LONGEST_LINE and (best := self._solve(state, best_moves=1).best):
                line.append(best[0])
                state = self._engine.play(state, best[0])
        self._proven[self._likeness(move)] = RankedMove(move, float(value), True, tuple(line))
        return True

    def _solve(self, state: State, best_moves: int) -> Findings:
        allowance = self._allowance
        allowance.check()
        self._solver = self._solver or Solver(self._engine, self._root, _SOLVER_BYTES)
        steps = min(max(self._steps, _LINE_STEPS * best_moves), allowance.steps_left)
        found = self._solver.solve(
            state, progress=allowance.check, most_steps=steps, best_moves=best_moves
        )
        if found.stopped_by == "interrupt":
            raise KeyboardInterrupt
        allowance.spent += steps if found.stopped_by == "budget" else _STEPS_A_CALL
        return found


# These are compiled. The analysis board in the browser runs them too.


def prepare_table(
    signals: list[int], search: AlphaBeta, board: Board, past: Past, steps: int, keeps: bool
) -> None:
    search.estimates.prepare(steps, keeps)


def best_of_the_rest(
    signals: list[int],
    search: AlphaBeta,
    board: Board,
    past: Past,
    move: CodedMove,
    steps: int,
    depth: int,
    likeliest: int,
    left_out: list[int],
) -> int:
    """Put the best move that is not left out in `move`, if there is one, and return its value."""
    search.space.merging.merge(board)
    search.has_a_move, value = False, 0
    if search.begin(board, steps) > left_out[0] and not search.budget.halted:
        value = search.search_root(signals, board, past, depth, likeliest, left_out)
        search.has_a_move = True
        search.moves.read(search.chosen, move)
    return value


def expected_move(
    signals: list[int], search: AlphaBeta, board: Board, past: Past, move: CodedMove
) -> bool:
    """Put the table's best move in `move`, and return whether it has one."""
    search.space.merging.merge(board)
    search.budget.allow()
    search.moves.end = 0
    best = search.estimates.best_move(search.estimates.find(search.hash_of(board)))
    if best == NO_MOVE or best >= search.list_moves(board, True, 0) or search.budget.halted:
        return False
    search.moves.read(best, move)
    return True
