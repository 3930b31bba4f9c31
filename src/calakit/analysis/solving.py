"""The value of a position under best play. program/routines/proving.py does the searching."""

from collections.abc import Callable

from calakit.analysis.findings import WIN, Findings, Standoff, Sweep
from calakit.analysis.sampling import verdict
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.repetition import REPEATS_TO_END
from calakit.engine.work import TooMuchWorkError
from calakit.program.compiling import Program
from calakit.program.machines import Machine, PythonMachine, fastest_machine
from calakit.program.routines import search as slots
from calakit.program.search.merging import Merging
from calakit.program.search.workspace import Purpose, Workspace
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
        machine: Callable[[Program], Machine] = fastest_machine,
    ) -> None:
        self._engine, self._merging = engine.one_round, Merging(engine)
        purpose = Purpose(("sweep",), is_exact=True, table_bytes=table_bytes)
        self._workspace = Workspace(self._engine, self._merging.pieces(first), purpose, machine)
        self._search, self.valuation = self._workspace.search, self._workspace.valuation

    def solve(
        self,
        root: State,
        most_positions: int | None = None,
        progress: Progress = lambda findings, share: None,
        *,
        most_steps: int | None = None,
        best_moves: int | None = None,
    ) -> Findings:
        """With no limit on positions, the budget is in steps, which take as long in any game.

        It looks for all the best moves, unless `best_moves` says how many will do.
        """
        if most_positions:
            self._workspace.allow(positions=most_positions)
        else:
            self._workspace.allow(steps=most_steps or self._usual_steps())
        self._findings = findings = Findings()
        self._progress = progress
        if root.outcome:
            findings.low = findings.high = self._final_value(root)
            return findings
        if self._engine.endings.early and root.repeats >= REPEATS_TO_END - 1:
            findings.stopped_by = "cycles"  # a player may soon end it, which the search never tries
            return findings
        try:
            depth = self._find_value(self._merging.state(root))
            if findings.proven:
                self._find_best_moves(root, depth, best_moves)
            else:
                findings.stopped_by = "cycles"
        except _OutOfBudgetError:
            findings.stopped_by = "budget"
        except KeyboardInterrupt:
            findings.stopped_by = "interrupt"
        findings.positions = self._search[slots.POSITIONS]
        return findings

    def _usual_steps(self) -> int:
        steps = limits.SOLVE_STEPS if self.valuation.advances else limits.SOLVE_CYCLING
        is_slow = isinstance(self._workspace.machine, PythonMachine)
        return steps // _SLOWER_IN_PYTHON if is_slow else steps

    def _final_value(self, ended: State) -> int:
        assert ended.outcome
        if ended.outcome.by_score:
            return self._engine.scoring.lead(ended, ended.mover)
        return WIN * verdict(ended, ended.mover)

    def _find_value(self, root: State) -> int:
        """Deepen until the value is exact or nothing more is learnt. Returns the depth reached."""
        standoff = Standoff(root.mover, self.valuation.sure_win)
        standoff.learn(self._sweep(root, root.mover, target=0, depth=0))
        standoff.write_to(self._findings)
        depth = limits.SEARCH_DEPTH if self.valuation.advances else 2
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
                to_the_end = self.valuation.advances
                target = standoff.next_target(prover, ceiling, searches_to_the_end=to_the_end)
                sweep = self._sweep(root, prover, target, depth)
                standoff.learn(sweep)
                standoff.write_to(self._findings)
                has_learnt |= sweep.has_learnt
                if sweep.forced < target:
                    in_reach[prover] = target - 1
        return has_learnt

    def _find_best_moves(self, root: State, depth: int, wanted: int | None) -> None:
        best, verdicts, sure_win = self._findings.best, dict[Move, bool](), self.valuation.sure_win
        value = max(-sure_win, min(self._findings.low, sure_win))
        for move in self._engine.moves(root):
            if len(best) == wanted:
                return
            if not self._workspace.spend(_STEPS_FOR_A_ROOT_MOVE):
                raise _OutOfBudgetError
            if (likeness := self._merging.likeness(move)) not in verdicts:
                after = self._merging.state(self._engine.play(root, move))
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
        search, is_mover = self._search, state.mover == prover
        search[slots.PROVER] = prover
        aim = target if is_mover else 1 - target
        self._workspace.run("sweep", state, aim, depth, progress=self._report)
        if search[slots.HALTED] == slots.BY_A_LIMIT:
            raise TooMuchWorkError
        if search[slots.HALTED]:
            raise _OutOfBudgetError
        least, most = search[slots.LEAST], search[slots.MOST]
        bounds = (least, most) if is_mover else (-most, -least)
        is_closed = not (search[slots.PROOFS] or search[slots.LOOSE_ENDS])
        return Sweep(prover, target, *bounds, is_closed, search[slots.PROOFS] > 0)

    def _report(self, share: float) -> None:
        self._progress(self._findings, share)


def _deeper(depth: int) -> int:
    return min(limits.SEARCH_DEPTH, depth + 1 + depth // 3)
