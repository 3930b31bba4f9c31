"""In which order the solver tries moves. The order decides its speed, and never its answer."""

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.search.alphabeta import DEEPEST, AlphaBeta
from calakit.search.bounds import Bounds, side_of
from calakit.search.budget import UNLIMITED, SearchBudget
from calakit.search.estimate_table import NO_MOVE
from calakit.search.evaluation import HUNDREDTHS, Evaluator
from calakit.search.network import ONE
from calakit.support.structs import Struct

# What counts in a move's promise. The last two are for each place down the list of moves.
_BANKED, _TO_COME, _SHORTFALL, _A_REPLY, _AGAIN, _LATER_AND_AGAIN, _LATER = 22, 2, 8, 8, 30, 16, 2
_DOUBT = 3  # by how much the network may well be wrong, on its own scale
# Advice takes a step for each position that a proof is expected to take, within these limits.
_FEWEST_STEPS, _MOST_STEPS = 20_000, 300_000


class MoveOrder(Struct):
    """Ranks moves by how short a proof they promise, with the bot's search as a `guide`, if any.

    A proof ends once enough is banked, and it has to answer every reply. So a point in the bank
    counts for far more than one that is foretold, unless the move needs it to reach the target,
    and each reply counts against a move.
    """

    def __init__(self, bounds: Bounds, evaluator: Evaluator, guide: AlphaBeta | None) -> None:
        self.bounds, self.evaluator, self.guide = bounds, evaluator, guide

    def learn(self, weights: list[int]) -> None:
        """Give the guide's network its weights."""
        if self.guide is not None:
            self.guide.network.load(weights)
            self.guide.plan.is_learned = True
            self.guide.estimates.prepare(UNLIMITED, False)

    def matters(self, board: Board, target: int) -> bool:
        """Return False if the mover is unlikely to reach the target, so all moves must be tried."""
        if self.guide is None or not self.bounds.by_score:
            return True
        guess = side_of(board.mover) * self.evaluator.learned_value(board, self.guide.network)
        return guess + _DOUBT * self.evaluator.scale >= target * HUNDREDTHS

    def promise(self, after: Board, mover: int, index: int, target: int) -> int:
        """Return a rank for the move at this index of its list, which has led to `after`."""
        moves_again, scale = after.mover == mover, self.evaluator.scale
        banked = side_of(mover) * self.bounds.banked_lead(after)
        if not self.bounds.advances:  # the sweeps deepen, and each finds good moves for the next
            return banked + moves_again * 2 * self.bounds.greatest_lead
        replies = sum(after.total(pit) > 0 for pit in after.geometry.pits[1 - mover])
        # A later pit goes first, since what it sows leaves the earlier ones as they are.
        rank = _AGAIN + _LATER_AND_AGAIN * index if moves_again else _LATER * index
        rank = (rank - _A_REPLY * replies) * scale + _BANKED * banked * HUNDREDTHS
        if self.guide is None:
            return rank
        to_come = self.guide.network.output(after) * scale // ONE * (1 if moves_again else -1)
        shortfall = max(0, (target - banked) * HUNDREDTHS - to_come) * self.bounds.by_score
        return rank + _TO_COME * to_come - _SHORTFALL * shortfall

    def advice(
        self,
        board: Board,
        past: Past,
        budget: SearchBudget,
        expected: int,
        depth: int,
    ) -> int:
        """Return the index of the guide's move, or NO_MOVE if too few positions are `expected`."""
        guide = self.guide
        if guide is None or expected < _FEWEST_STEPS or guide.moves.format.has_order:
            return NO_MOVE
        unwatched = [0, 0]  # its progress is not the solver's
        guide.deepen(unwatched, board, past, min(expected, _MOST_STEPS), min(depth, DEEPEST))
        budget.steps += guide.budget.steps
        return guide.chosen
