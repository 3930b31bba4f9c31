"""Proving bounds on a position's value, by alpha-beta with a null window.

Every number here and in the table is a proven bound, for the player to move. Where the search
stops at its horizon it uses only what the pieces in play could still change.

One call is a *sweep*, in which one player tries to reach a target. A position that the sweep has
met is not searched again, unless more deeply. If it ends with no new proofs and no *loose ends*
(positions left at the horizon), then the other player can keep the game among the positions that
it met for ever, and the target cannot be forced at any depth.

A position is *sound* if its value is the same however it was come to. Only such values are kept.
"""

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.engine.engine import Engine
from calakit.search import traits
from calakit.search.bounds import side_of
from calakit.search.budget import GOING
from calakit.search.move_lists import TRIED
from calakit.search.transpositions import DEPTH, EFFORT, SWEEP
from calakit.search.workspace import SearchSpace, SearchState


class Soundness:
    """Tells whether what is proven of a position holds however it was reached.

    Under a repetition rule, a position is *sound* in this way only when no earlier one can come
    again.
    """

    def __init__(self, engine: Engine) -> None:
        self._past_matters, self._piles = engine.endings.remembers, engine.geometry.piles
        self._captures_end_the_past = traits.captures_end_the_past(engine.outline)

    def at_the_root(self, remembered: int) -> bool:
        """Return whether a position is sound whose history holds so many, itself included."""
        return remembered <= self._captures_end_the_past

    def after_a_move(self, before: Board, after: Board) -> bool:
        if not self._past_matters:
            return True
        captured = sum(after.total(pile) - before.total(pile) for pile in self._piles)
        return self._captures_end_the_past and captured > 0 and not after.passed


class Prover(SearchState):
    """The state of a search that proves whether one player can force a given lead."""

    def __init__(self, space: SearchSpace, soundness: Soundness) -> None:
        super().__init__(space)
        self.soundness = soundness
        self.player = 0  # who tries to reach the target
        self.sweeps = self.proofs = self.loose_ends = 0
        self.least = self.most = 0  # the bounds of the latest position

    def prove(
        self, signals: list[int], board: Board, past: Past, target: int, depth: int, is_sound: bool
    ) -> None:
        """Set `least` and `most`, as far as it takes to settle whether the mover gets `target`."""
        if not self.budget.goes_on(signals):
            return
        key = [0] * self.space.keys.length
        self._look_up(board, key, is_sound)
        low, high = self.least, self.most
        if low >= target or high < target:
            return
        if not self.space.bounds.advances and is_sound and not self._visit(key, depth):
            return
        if not depth:
            self.loose_ends += 1
            return

        budget, moves, mover = self.budget, self.moves, board.mover
        positions_before, remembered, first = budget.positions, past.end, moves.end
        count = self.list_moves(board, False, self.space.generator.longest_list)
        highest = high if moves.is_cut_short else -self.space.bounds.sure_win
        self.loose_ends += moves.is_cut_short
        best = self.table.best_move(self.table.find(key))

        # A first look at each move may settle it, and tells how promising it is.
        index = count
        while index and low < target and not budget.halted:
            index -= 1
            after = board.copy()
            self.play(after, past, first + index)
            self.take_back(past, remembered)
            least, most = self.space.bounds.of(after)
            if after.mover != mover:
                least, most = -most, -least
            if most < target:
                moves.set_promise(first + index, TRIED)
                highest = max(highest, most)
            else:
                moves.set_promise(first + index, self._promise(after, mover, index == best))
            if least > low:
                low, best = least, index if least >= target else best

        tried = 0
        while low < target and not budget.halted:
            index = moves.next_to_try(first, count, tried, index)
            if index < 0:
                high = min(high, highest)
                break
            tried += 1
            after = board.copy()
            self.play(after, past, first + index)
            if budget.halted:
                break
            aim = target if after.mover == mover else 1 - target
            stays_sound = self.soundness.after_a_move(board, after)
            self.prove(signals, after, past, aim, depth - 1, stays_sound)
            self.take_back(past, remembered)
            least, most = self.least, self.most
            if after.mover != mover:
                least, most = -most, -least
            highest = max(highest, most)
            if least > low:
                low, best = least, index
            # The prover needs one move that is sure to do; one that might do stops the other.
            if mover != self.player and most >= target:
                best = index
                break

        moves.end = first
        if not budget.halted:
            self.proofs += low >= target if mover == self.player else high < target
            self.least, self.most = low, high
            self._store(board, key, is_sound, best, budget.positions - positions_before + 1)

    def _look_up(self, board: Board, key: list[int], is_sound: bool) -> None:
        """Set `least` and `most` to what is known without playing on, and write the key."""
        self.least, self.most = self.space.bounds.of(board)
        if board.result:
            return
        self.space.keys.write(board, key)
        if is_sound and (entry := self.table.find(key)):
            low, high = self.table.bounds(entry)
            left_out = self.space.keys.left_out(board)
            self.least, self.most = max(self.least, low + left_out), min(self.most, high + left_out)

    def _visit(self, key: list[int], depth: int) -> bool:
        """Note that the sweep meets a position.

        Return False if it has met it before with as much depth left.
        """
        table = self.table
        entry = table.find_or_add(key)
        if table.note(entry, SWEEP) == self.sweeps:
            depth_before = table.note(entry, DEPTH)
            if depth_before >= depth:
                return False
            self.loose_ends -= not depth_before
        table.set_note(entry, SWEEP, self.sweeps)
        table.set_note(entry, DEPTH, depth)
        return True

    def _promise(self, after: Board, mover: int, was_best: bool) -> int:
        """Return a rank for a move.

        The move that was best before comes first, then extra moves, then the greatest gains.
        """
        bounds = self.space.bounds
        if was_best:
            return 2 * bounds.sure_win + 4 * bounds.greatest_lead
        moves_again = after.mover == mover
        return side_of(mover) * bounds.banked_lead(after) + moves_again * 2 * bounds.greatest_lead

    def _store(self, board: Board, key: list[int], is_sound: bool, best: int, size: int) -> None:
        """Keep what a search of so many positions has found."""
        table = self.table
        entry = table.find_or_add(key)
        table.set_best_move(entry, best)
        bits = table.note(entry, EFFORT)
        while size >> bits:
            bits += 1
        table.set_note(entry, EFFORT, bits)
        if is_sound:
            left_out = self.space.keys.left_out(board)
            table.set_bounds(entry, self.least - left_out, self.most - left_out)


def sweep(
    signals: list[int],
    prover: Prover,
    board: Board,
    past: Past,
    target: int,
    depth: int,
    is_sound: bool,
) -> None:
    """Make one sweep from a real board, which is left with its kinds merged."""
    prover.space.merging.merge(board)
    prover.sweeps = prover.sweeps % SWEEP.most + 1
    prover.proofs = prover.loose_ends = prover.moves.end = 0
    prover.budget.halted = GOING
    prover.prove(signals, board, past, target, depth, bool(is_sound))
