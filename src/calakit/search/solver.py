"""The value of a position under best play. The solver chooses sweeps, which prover.py makes."""

from collections.abc import Callable

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.repetition import REPEATS_TO_END
from calakit.engine.work_limits import TooMuchWorkError
from calakit.search.budget import BY_A_LIMIT
from calakit.search.merged_kinds import Merging
from calakit.search.proofs import WIN, Findings, Standoff, Sweep, verdict
from calakit.search.prover import Prover, Soundness, sweep
from calakit.search.workspace import MachineMaker, SearchSpace, Workspace
from calakit.support import limits

Progress = Callable[[Findings, float], None]  # with the share of the budget that is spent

_SLOWER_IN_PYTHON = 100
_STEPS_FOR_A_ROOT_MOVE = 2000  # each is listed in Python, and there can be millions


class _OutOfBudgetError(Exception):
    pass


class Solver:
    """Solves positions of one round, with no more pieces than `first`. Each helps with the next."""

    def __init__(
        self,
        engine: Engine,
        first: State,
        table_bytes: int = limits.SOLVE_MEGABYTES * 10**6,
        machine: "MachineMaker | None" = None,
    ) -> None:
        self._engine = engine = engine.one_round
        pieces = Merging(engine).pieces(first)
        space = SearchSpace(engine, engine.interpreter_for(sum(pieces)), pieces, is_exact=True)
        self._bounds, self._merging = space.bounds, space.merging
        self._prover = prover = Prover(space, Soundness(engine))
        entries = {"sweep": (sweep, 0, 0, True)}
        self._workspace = Workspace(engine, prover, table_bytes, entries, machine)
        self._budget = prover.budget

    def forget(self) -> None:
        """Drop all that is proven, as must be done before a position of another round."""
        self._workspace.clear_table()

    def solve(
        self,
        root: State,
        most_positions: int | None = None,
        progress: Progress = lambda findings, share: None,
        *,
        most_steps: int | None = None,
        best_moves: int | None = None,
    ) -> Findings:
        """Return what can be proven of a position within a budget.

        With no limit on positions, the budget is in steps, which take as long in any game.
        It looks for all the best moves, unless `best_moves` says how many will do.
        """
        if most_positions:
            self._budget.allow(positions=most_positions)
        else:
            self._budget.allow(steps=most_steps or self._usual_steps())
        self._findings = findings = Findings()
        self._progress = progress
        if root.outcome:
            findings.low = findings.high = self._final_value(root)
            return findings
        if self._engine.endings.early and root.repeats >= REPEATS_TO_END - 1:
            findings.stopped_by = "cycles"  # a player may soon end it, which the search never tries
            return findings
        try:
            depth = self._find_value(root)
            if findings.proven:
                self._find_best_moves(root, depth, best_moves)
            else:
                findings.stopped_by = "cycles"
        except _OutOfBudgetError:
            findings.stopped_by = "budget"
        except KeyboardInterrupt:
            findings.stopped_by = "interrupt"
        findings.positions = self._budget.positions
        return findings

    def _usual_steps(self) -> int:
        steps = limits.SOLVE_STEPS if self._bounds.advances else limits.SOLVE_CYCLING
        return steps // _SLOWER_IN_PYTHON if self._workspace.is_slow else steps

    def _final_value(self, ended: State) -> int:
        assert ended.outcome
        if ended.outcome.by_score and (lead := self._engine.lead(ended, ended.mover)):
            return lead
        return WIN * verdict(ended, ended.mover)

    def _find_value(self, root: State) -> int:
        """Deepen until the value is exact or nothing more is learnt. Returns the depth reached."""
        standoff = Standoff(root.mover, self._bounds.sure_win)
        standoff.learn(self._sweep(root, root.mover, target=0, depth=0))
        standoff.write_to(self._findings)
        depth = limits.SEARCH_DEPTH if self._bounds.advances else 2
        while True:
            has_learnt = self._narrow(root, standoff, depth)
            if standoff.is_settled or (depth == limits.SEARCH_DEPTH and not has_learnt):
                return depth
            depth = _deeper(depth)

    def _narrow(self, root: State, standoff: Standoff, depth: int) -> bool:
        """Let each player in turn prove a little more. Returns whether any position was proven."""
        has_learnt, in_reach = False, standoff.ceilings.copy()  # of this depth
        while in_reach:
            for prover in list(in_reach):
                ceiling = min(in_reach[prover], standoff.ceilings[prover])
                if standoff.is_settled or standoff.forced[prover] >= ceiling:
                    del in_reach[prover]
                    continue
                to_the_end = self._bounds.advances
                target = standoff.next_target(prover, ceiling, searches_to_the_end=to_the_end)
                found = self._sweep(root, prover, target, depth)
                standoff.learn(found)
                standoff.write_to(self._findings)
                has_learnt |= found.has_learnt
                if found.forced < target:
                    in_reach[prover] = target - 1
        return has_learnt

    def _find_best_moves(self, root: State, depth: int, wanted: int | None) -> None:
        best, verdicts, sure_win = self._findings.best, dict[Move, bool](), self._bounds.sure_win
        value = max(-sure_win, min(self._findings.low, sure_win))
        for move in self._engine.moves(root):
            if len(best) == wanted:
                return
            self._budget.steps += _STEPS_FOR_A_ROOT_MOVE
            if self._budget.is_spent:
                raise _OutOfBudgetError
            if (likeness := self._merging.likeness(move)) not in verdicts:
                after = self._engine.play(root, move)
                verdicts[likeness] = self._reaches(after, root.mover, value, depth)
            if verdicts[likeness]:
                best.append(move)

    def _reaches(self, state: State, player: int, value: int, depth: int) -> bool:
        while True:
            own = self._sweep(state, player, value, depth)
            if own.forced >= value or own.possible < value or (own.is_hopeless and value >= 0):
                return own.forced >= value
            others = self._sweep(state, 1 - player, 1 - value, depth)
            if others.forced > -value or others.possible <= -value:
                return others.possible <= -value
            if others.is_hopeless and value < 0:  # even play without end would be better
                return True
            if depth == limits.SEARCH_DEPTH and not (own.has_learnt or others.has_learnt):
                self._findings.stopped_by = "cycles"
                return False
            depth = _deeper(depth)

    def _sweep(self, state: State, prover: int, target: int, depth: int) -> Sweep:
        search, is_mover = self._prover, state.mover == prover
        search.player = prover
        aim = target if is_mover else 1 - target
        is_sound = search.soundness.at_the_root(state.remembered)
        self._workspace.run("sweep", state, aim, depth, is_sound, progress=self._report)
        if self._budget.halted == BY_A_LIMIT:
            raise TooMuchWorkError
        if self._budget.halted:
            raise _OutOfBudgetError
        bounds = (search.least, search.most) if is_mover else (-search.most, -search.least)
        is_closed = not (search.proofs or search.loose_ends)
        return Sweep(prover, target, *bounds, is_closed, search.proofs > 0)

    def _report(self, share: float) -> None:
        self._progress(self._findings, share)


def _deeper(depth: int) -> int:
    return min(limits.SEARCH_DEPTH, depth + 1 + depth // 3)
