"""The value of a position under best play, by alpha-beta with null windows.

Every number in the search and its table is a proven bound. Where a search stops at its horizon
it uses only what the pieces left in play could still change, so cycles cannot make it wrong.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from calakit.analysis.valuation import WIN, Valuation
from calakit.board.state import State
from calakit.engine.interpreter import Engine
from calakit.engine.moves import Move
from calakit.support import limits

Bounds = tuple[int, int]
# Bounds less the banked lead, the best move found, and the search that last failed to decide.
Entry = tuple[int, int, Move | None, tuple[int, int, int] | None]

_DEEPEST = 400
_SORTED_MOVES = 64  # further moves are tried as they come, never listed
_TABLE_BYTES = 1_000_000_000
_REPORT_EVERY = 8192


@dataclass
class Solution:
    low: int  # for the player to move; WIN and -WIN are results that a rule names outright
    high: int
    best: list[Move]  # proven to reach the exact value
    positions: int = 0
    stopped_by: str | None = None  # "budget", "cycles" or "interrupt"; None if all is known

    @property
    def outcome(self) -> str:
        if self.low > 0 or self.high < 0:
            return "win" if self.low > 0 else "loss"
        return "draw" if self.low == self.high else "unknown"

    @property
    def bounds(self) -> tuple[int | None, int | None]:
        """The bounds on the final lead; None where the score does not bound the result."""
        low, high = (None if abs(bound) == WIN else bound for bound in (self.low, self.high))
        return low, high

    @property
    def value(self) -> int | None:
        return self.bounds[0] if self.low == self.high else None


class _OutOfBudgetError(Exception):
    pass


class _Table:
    """Two generations: when the newer is full, the older is forgotten."""

    def __init__(self, capacity: int) -> None:
        self._half = max(1, capacity // 2)
        self._new: dict[bytes, Entry] = {}
        self._old: dict[bytes, Entry] = {}

    def get(self, key: bytes) -> Entry | None:
        return self._new.get(key) or self._old.get(key)

    def put(self, key: bytes, entry: Entry) -> None:
        if len(self._new) >= self._half:
            self._old, self._new = self._new, {}
        self._new[key] = entry


class Solver:
    def __init__(
        self,
        engine: Engine,
        root: State,
        budget: int | None = None,
        progress: Callable[[Solution], None] = lambda solution: None,
        table_entries: int | None = None,
    ) -> None:
        self._engine, self._root, self._progress = engine, root, progress
        self._valuation = Valuation(engine, root)
        usual = limits.SOLVE_POSITIONS if self._valuation.advances else limits.SOLVE_CYCLING
        self.budget = budget or usual
        entry_bytes = 300 + len(self._valuation.key(root)[0])
        self._table = _Table(table_entries or _TABLE_BYTES // entry_bytes)
        self._solution = Solution(*self._valuation.bounds(root, root.mover)[1:], best=[])
        self._learnt = 0  # how often the table has gained a position or a tighter bound

    def solve(self) -> Solution:
        solution = self._solution
        try:
            depth = self._find_value()
            if solution.low == solution.high:
                self._find_best_moves(depth)
            else:
                solution.stopped_by = "cycles"
        except (_OutOfBudgetError, MemoryError):
            solution.stopped_by = "budget"
        except KeyboardInterrupt:
            solution.stopped_by = "interrupt"
        return solution

    def _find_value(self) -> int:
        """Deepen until the value is exact or nothing more is learnt. Returns the depth reached."""
        solution, depth = self._solution, _DEEPEST if self._valuation.advances else 2
        while True:
            learnt = self._learnt
            self._narrow(depth)
            if solution.low == solution.high or depth == _DEEPEST or learnt == self._learnt:
                return depth
            depth = _deeper(depth)

    def _narrow(self, depth: int) -> None:
        """Let each player in turn prove a little more, the easy proofs first."""
        solution, player = self._solution, self._root.mover
        outright = self._valuation.greatest_lead + 1  # only a win by rule reaches this
        ceilings = {player: outright, 1 - player: outright}  # what this depth may yet prove
        while ceilings:
            for prover in list(ceilings):
                low, high = solution.low, solution.high
                proven, possible = (low, high) if prover == player else (-high, -low)
                proven, ceiling = max(proven, -outright), min(possible, ceilings[prover])
                if proven >= ceiling:
                    del ceilings[prover]
                    continue
                target = _next_target(proven, ceiling, outright, self._valuation.advances)
                if not self._prove(target, depth, prover):
                    ceilings[prover] = target - 1

    def _prove(self, target: int, depth: int, prover: int) -> bool:
        """Whether `prover` is shown to reach `target`. All that is learnt goes in the solution."""
        solution = self._solution
        proven, possible = self._search_for(prover, self._root, target, depth, prover)
        low, high = (proven, possible) if prover == self._root.mover else (-possible, -proven)
        solution.low, solution.high = max(solution.low, low), min(solution.high, high)
        return proven >= target

    def _find_best_moves(self, depth: int) -> None:
        solution, player = self._solution, self._root.mover
        for move in self._engine.moves(self._root):
            after, reach = self._engine.play(self._root, move), depth
            while True:
                low, high = self._search_for(player, after, solution.low, reach, player)
                if low < solution.low <= high:
                    high = self._search_for(player, after, solution.low, reach, 1 - player)[1]
                if low >= solution.low or high < solution.low or reach == _DEEPEST:
                    break
                reach = _deeper(reach)
            if low >= solution.low:
                solution.best.append(move)
            elif high >= solution.low:
                solution.stopped_by = "cycles"

    def _search_for(
        self, player: int, state: State, target: int, depth: int, prover: int
    ) -> Bounds:
        if state.mover == player:
            return self._search(state, target, depth, prover)
        low, high = self._search(state, 1 - target, depth, prover)
        return -high, -low

    def _search(self, state: State, target: int, depth: int, prover: int) -> Bounds:
        """Bounds for the player to move, sought as far as `prover` needs to settle `target`."""
        solution, player = self._solution, state.mover
        if solution.positions >= self.budget:
            raise _OutOfBudgetError
        solution.positions += 1
        if not solution.positions % _REPORT_EVERY:
            self._progress(solution)

        banked, low, high = self._valuation.bounds(state, player)
        if low >= target or high < target:
            return low, high
        key, is_sound = self._valuation.key(state)
        entry = self._table.get(key)
        best, attempt = None, (prover, target - banked, depth)
        if entry:
            low, high, best = max(low, entry[0] + banked), min(high, entry[1] + banked), entry[2]
            tried = entry[3] and entry[3][:2] == attempt[:2] and entry[3][2] >= depth
            if low >= target or high < target or tried:
                return low, high
        if not depth:
            return low, high

        known, highest = (low, high), -WIN
        for move, after in self._children(state, best):
            child_low, child_high = self._search_for(player, after, target, depth - 1, prover)
            highest = max(highest, child_high)
            if child_low > low:
                low, best = child_low, move
            # The prover needs one move that is sure to do; one that might do stops the other.
            if low >= target or (player != prover and child_high >= target):
                best = move
                break
        else:
            high = min(high, highest)

        self._learnt += not (is_sound and entry) or known != (low, high)
        if is_sound:
            undecided = attempt if low < target <= high else None
            self._table.put(key, (low - banked, high - banked, best, undecided))
        else:  # only the move is kept, as a guess to try first
            self._table.put(key, (-WIN, WIN, best, None))
        return low, high

    def _children(self, state: State, best: Move | None) -> Iterable[tuple[Move, State]]:
        """The move that was best before; then by promise, the later pits first among equals."""
        engine, player = self._engine, state.mover
        if best:
            yield best, engine.play(state, best)
        moves = (move for move in engine.moves(state) if move != best)
        first = [(move, engine.play(state, move)) for move in islice(moves, _SORTED_MOVES)]
        first.sort(key=lambda child: self._valuation.promise(child[1], player))
        yield from reversed(first)
        for move in moves:
            yield move, engine.play(state, move)


def _deeper(depth: int) -> int:
    return min(_DEEPEST, depth + 1 + depth // 3)


def _next_target(proven: int, ceiling: int, outright: int, to_the_end: bool) -> int:
    """What to try to prove next: above `proven`, and at most `ceiling`."""
    if ceiling == outright:  # a rule may name the winner: ask that first
        return outright
    if proven == -outright:
        return proven + 1
    if not to_the_end:
        return proven + 1 + (ceiling - proven) // 4
    # Modest claims are cheap, and leave useful bounds if the budget runs out. Near a draw,
    # stepping by one (MTD(f)) needs the fewest positions.
    return min(ceiling, proven // 2 if proven < -16 else max(1, proven + 1))
