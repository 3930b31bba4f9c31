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
from calakit.search.budget import BY_A_LIMIT, GOING, UNLIMITED
from calakit.search.endgames import NO_BOARD, Endgames
from calakit.search.estimate_table import NO_MOVE
from calakit.search.move_lists import TRIED
from calakit.search.move_order import MoveOrder
from calakit.search.workspace import SearchSpace, SearchState

_USUAL_SWEEP = 100_000  # positions, for a first sweep that has a guide
PAUSED = BY_A_LIMIT + 1  # one more value of `SearchBudget.halted`
_POSITIONS_A_BOARD = 2  # a layer of the database is built once a search has had so many for each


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

    def __init__(
        self, space: SearchSpace, soundness: Soundness, order: MoveOrder, endgames: Endgames | None
    ) -> None:
        super().__init__(space)
        self.soundness, self.order, self.endgames = soundness, order, endgames
        self.player = 0  # who tries to reach the target
        self.pause_at = UNLIMITED  # the steps after which it halts, so as to be given a guide
        self.seeks_ties = (
            False  # the root's moves are first tried at one less, to find all the best
        )
        self.sweeps = self.proofs = self.loose_ends = 0
        self.searched = 0  # the positions whose moves were listed, since `prepare`
        self.expected = 0  # how many of those the next position may take
        self.least = self.most = 0  # the bounds of the latest position

    def prove(
        self, signals: list[int], board: Board, past: Past, target: int, depth: int, is_sound: bool
    ) -> None:
        """Set `least` and `most`, as far as it takes to settle whether the mover gets `target`."""
        if not self.budget.goes_on(signals):
            return
        key = [0] * self.space.keys.length
        self._look_up(board, key, target, is_sound)
        low, high, advances = self.least, self.most, self.space.bounds.advances
        if low >= target or high < target:
            return
        if not advances and is_sound and not self._visit(key, depth):
            return
        if not depth:
            self.loose_ends += 1
            return
        self._tend(signals)

        budget, moves, mover = self.budget, self.moves, board.mover
        searched_before, remembered, first = self.searched, past.end, moves.end
        expected, ties, self.seeks_ties = self.expected, int(self.seeks_ties), False
        self.searched += 1
        count = self.list_moves(board, False, self.space.generator.longest_list)
        highest = high if moves.is_cut_short else -self.space.bounds.sure_win
        self.loose_ends += moves.is_cut_short
        best = NO_MOVE if advances else self._best_before(key)
        if count > 1 and self.order.matters(board, target):
            least, most, settling = self._rank(board, past, count, target)
            low, highest = max(low, least), max(highest, most)
            if low >= target:
                best = settling
            elif advances:
                best = self.order.advice(board, past, budget, expected, depth)
            if 0 <= best < count:
                moves.put_first(first + best)
        else:
            expected //= 2
            for place in range(first, first + count):
                moves.set_promise(place, 0)

        tried = index = largest = 0
        while low < target and not budget.halted:
            index = moves.next_to_try(first, count, tried, index)
            if index < 0:
                high = min(high, highest)
                break
            tried += 1
            after, began = board.copy(), self.searched
            self.play(after, past, first + index)
            stays_sound, lead = self.soundness.after_a_move(board, after), target - ties
            while lead <= target and not budget.halted:
                self.expected, aim = expected, lead if after.mover == mover else 1 - lead
                self.prove(signals, after, past, aim, depth - 1, stays_sound)
                lead += 1
            self.take_back(past, remembered)
            expected = largest = max(largest, self.searched - began)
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
            size = self.searched - searched_before
            if size > 1 or not advances:  # else it is found again as quickly as in the table
                self._store(board, key, is_sound, best, size)

    def _rank(self, board: Board, past: Past, count: int, target: int) -> tuple[int, int, int]:
        """Take a first look at each listed move, and give it a promise unless that settles it.

        Return the most that a move is sure of, the most that a ruled out one can be worth, and the
        index of the last one looked at. It stops at a move that is sure of the target.
        """
        first, remembered, mover = self.moves.end - count, past.end, board.mover
        low = highest = -self.space.bounds.sure_win
        index = count
        while index and low < target and not self.budget.halted:
            index -= 1
            after = board.copy()
            self.play(after, past, first + index)
            self.take_back(past, remembered)
            least, most = self._at_a_glance(after, self.soundness.after_a_move(board, after))
            if after.mover != mover:
                least, most = -most, -least
            low = max(low, least)
            if most < target:
                self.moves.set_promise(first + index, TRIED)
                highest = max(highest, most)
            elif least < target:
                promise = self.order.promise(after, mover, index, target)
                self.moves.set_promise(first + index, promise)
        return low, highest, index

    def _tend(self, signals: list[int]) -> None:
        """Pause if that is due, or extend the database if the search has earned it."""
        endgames = self.endgames
        if self.budget.steps > self.pause_at:
            self.budget.halted = PAUSED
        elif endgames is not None and 0 < endgames.next_size * _POSITIONS_A_BOARD < self.searched:
            endgames.extend(signals, self)

    def _at_a_glance(self, board: Board, is_sound: bool) -> tuple[int, int]:
        """Return the bounds that the pieces set, or else those of the database."""
        low, high = self.space.bounds.of(board)
        if self.endgames is not None and is_sound and not board.result:
            place = self.endgames.find(board)
            if place != NO_BOARD:
                least, most = self.endgames.bounds(board, place)
                return max(low, least), min(high, most)
        return low, high

    def _best_before(self, key: list[int]) -> int:
        """Return the index of the move that a shallower sweep found best, or NO_MOVE."""
        entry = self.table.find(key)
        return self.table.note(entry, self.table.format.best) - 1 if entry else NO_MOVE

    def _look_up(self, board: Board, key: list[int], target: int, is_sound: bool) -> None:
        """Set `least` and `most` to what is known without playing on.

        The key is written only if a glance leaves the target in doubt.
        """
        self.least, self.most = self._at_a_glance(board, is_sound)
        if not self.least < target <= self.most:  # the table is slow to read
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
        if table.note(entry, table.format.sweep) == self.sweeps:
            depth_before = table.note(entry, table.format.depth)
            if depth_before >= depth:
                return False
            self.loose_ends -= not depth_before
        table.set_note(entry, table.format.sweep, self.sweeps)
        table.set_note(entry, table.format.depth, depth)
        return True

    def _store(self, board: Board, key: list[int], is_sound: bool, best: int, size: int) -> None:
        """Keep what a search of so many positions has found."""
        table = self.table
        entry = table.find_or_add(key)
        if not self.space.bounds.advances:
            table.set_note(entry, table.format.best, best + 1)
        bits = table.note(entry, table.format.effort)
        while size >> bits and bits < table.format.effort.most:
            bits += 1
        table.set_note(entry, table.format.effort, bits)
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
    prover.sweeps = prover.sweeps % max(1, prover.table.format.sweep.most) + 1
    prover.proofs = prover.loose_ends = prover.moves.end = 0
    prover.budget.halted, prover.expected = GOING, max(_USUAL_SWEEP, prover.searched)
    prover.prove(signals, board, past, target, depth, bool(is_sound))


def prepare(signals: list[int], prover: Prover, board: Board, past: Past, is_anew: bool) -> None:
    """Begin a database for a real board, unless the one in hand serves it and may be kept."""
    prover.space.merging.merge(board)
    if prover.endgames is not None and (is_anew or not prover.endgames.serves(board)):
        prover.endgames.begin(board)
    prover.searched = 0


def learn(signals: list[int], prover: Prover, board: Board, past: Past, weights: list[int]) -> None:
    prover.order.learn(weights)
