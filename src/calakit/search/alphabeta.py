"""Estimating a position's value, by alpha-beta to ever greater depths.

Values are for the player to move, in hundredths. Nothing here is proven: late moves are searched
less deeply, only the key orders are tried below the root, and the table forgets how a position was
come to.
"""

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.search.bounds import side_of
from calakit.search.dice import LOW_63
from calakit.search.evaluation import DECIDED, FEATURES, UNBOUNDED, Evaluator
from calakit.search.transpositions import DEPTH, EFFORT
from calakit.search.workspace import SearchSpace, SearchState
from calakit.support.structs import Struct

TURN_DEPTH = 3  # a move that earns another takes only 1 from the depth
DEEPEST = 300  # it must not pass limits.SEARCH_DEPTH, for which the moves and the past have room
NO_MOVE = -1
_ROOT_MOVES = 6000


class SearchPlan(Struct):
    """What the caller sets before a search."""

    def __init__(self) -> None:
        self.steps = 0
        self.seed = 0  # it decides among equal moves
        self.lapses = False  # the move is to be a random one
        self.weights = [0] * FEATURES


class AlphaBeta(SearchState):
    """An alpha-beta search that goes deeper until its budget is spent."""

    def __init__(self, space: SearchSpace, evaluator: Evaluator, table_slots: int) -> None:
        super().__init__(space, table_slots)
        self.evaluator, self.plan = evaluator, SearchPlan()
        self.chosen = NO_MOVE  # the place of the best move at the root, so far
        self.value = 0  # of the root
        self.depth = 0  # the greatest that was searched to its end
        self.ply = 0  # how many moves the position in hand is from the root
        self.found = NO_MOVE  # which move in its list was best in the latest position

    def guess(self, board: Board, player: int) -> int:
        """Return what a position is worth to a player at a glance."""
        return side_of(player) * self.evaluator.value(board, self.plan.weights)

    def deepen(
        self, signals: list[int], board: Board, past: Past, steps: int, deepest: int
    ) -> None:
        """Search until so many steps are spent, and set `chosen`, `value` and `depth`."""
        self.budget.allow(steps=steps)
        self.moves.end = self.depth = self.ply = 0
        self.chosen, self.value = NO_MOVE, self.guess(board, board.mover)
        if board.result:
            return
        count, depth = self.list_moves(board, True, _ROOT_MOVES), 0
        while depth < deepest and not self.budget.halted:
            depth, chosen_before = min(depth + TURN_DEPTH, deepest), self.chosen
            self._rank(board, past, count, chosen_before)
            value = self._best_of(signals, board, past, count, -UNBOUNDED, UNBOUNDED, depth)
            if self.budget.halted:
                break
            self.depth, self.value = depth, value
            # The first win found is the nearest, and one that keeps to it cannot go in circles.
            if value >= DECIDED and not self.space.bounds.advances:
                break
            # Hold out rather than lose tidily, if there is someone who may yet slip.
            if value <= -DECIDED and chosen_before != NO_MOVE and not board.geometry.solitaire:
                self.chosen = chosen_before

    def _estimate(
        self, signals: list[int], board: Board, past: Past, alpha: int, beta: int, depth: int
    ) -> int:
        """Return the value of a position below the root, or a bound if it is outside the window."""
        if not self.budget.goes_on(signals):
            return 0
        table, key = self.table, [0] * self.space.keys.length
        self.space.keys.write(board, key)
        self.budget.steps += self.space.generator.prices.table
        entry = table.find(key)
        if entry and table.note(entry, DEPTH) >= depth:
            low, high = table.bounds(entry)
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high

        first, best = self.moves.end, table.best_move(entry)
        count = self.list_moves(board, True, 0)
        if depth > TURN_DEPTH:
            self._rank(board, past, count, best)
        else:
            for index in range(count):
                self.moves.set_promise(first + index, index == best)
        value = self._best_of(signals, board, past, count, alpha, beta, depth)
        self.moves.end = first
        if not self.budget.halted:
            entry = table.find_or_add(key)
            low = value if value > alpha else -UNBOUNDED
            table.set_bounds(entry, low, value if value < beta else UNBOUNDED)
            table.set_best_move(entry, self.found if value > alpha else best)
            table.set_note(entry, DEPTH, depth)
            table.set_note(entry, EFFORT, depth // (2 * TURN_DEPTH))
        return value

    def _rank(self, board: Board, past: Past, count: int, best: int) -> None:
        """Give each move its promise, which is the evaluation after it.

        The best move so far comes first, and then those that earn an extra move.
        """
        first, mover, remembered = self.moves.end - count, board.mover, past.end
        for index in range(count):
            after = board.copy()
            self.play(after, past, first + index)
            self.take_back(past, remembered)
            promise = 8 * (self.guess(after, mover) + (after.mover == mover) * (DECIDED // 2))
            if not self.ply:  # at the root, chance decides among equals
                promise += ((index + self.plan.seed) * 0x1E3779B97F4A7C15 & LOW_63) >> 60
            self.moves.set_promise(first + index, UNBOUNDED if index == best else promise)

    def _best_of(
        self,
        signals: list[int],
        board: Board,
        past: Past,
        count: int,
        alpha: int,
        beta: int,
        depth: int,
    ) -> int:
        """Return the value of the best of the moves that were listed last, and set `found`."""
        first, remembered = self.moves.end - count, past.end
        highest, best, index = -UNBOUNDED, NO_MOVE, NO_MOVE
        for tried in range(count):
            index = self.moves.next_to_try(first, count, tried, index)
            if self.chosen == NO_MOVE:  # so that there is a move, however soon the budget ends
                self.chosen = index
            after = board.copy()
            self.play(after, past, first + index)
            value = self._value_after(signals, board, after, past, alpha, beta, depth, tried)
            self.take_back(past, remembered)
            if self.budget.halted:
                break
            if value > highest:
                highest, best = value, index
                if not self.ply:
                    self.chosen = index
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        self.found = best
        return highest

    def _value_after(
        self,
        signals: list[int],
        board: Board,
        after: Board,
        past: Past,
        alpha: int,
        beta: int,
        depth: int,
        tried: int,
    ) -> int:
        """Return the value of a move for its mover, who has `tried` so many others."""
        moves_again = after.mover == board.mover
        full = depth - (1 if moves_again else TURN_DEPTH)
        if after.result or full <= 0 or self.ply + 1 == DEEPEST:
            return self.guess(after, board.mover)
        # A later move first has to show that it beats the best: shallowly, then at full depth.
        reach = max(1, full - _reduction(tried)) if full > TURN_DEPTH else full
        ceiling, value = alpha + 1 if tried else beta, 0
        self.ply += 1
        while not self.budget.halted:
            low, high = (alpha, ceiling) if moves_again else (-ceiling, -alpha)
            value = self._estimate(signals, after, past, low, high, reach)
            value = value if moves_again else -value
            if value <= alpha or (reach == full and (ceiling == beta or value >= beta)):
                break
            ceiling, reach = beta if reach == full else ceiling, full
        self.ply -= 1
        return value


def _reduction(tried: int) -> int:
    """Return how much less deeply a move is searched at first, after so many others."""
    return TURN_DEPTH * ((tried >= 3) + (tried >= 12) + (tried >= 100))
