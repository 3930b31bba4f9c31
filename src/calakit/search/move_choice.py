"""A searching bot's whole move, from the real board. Python and the browser share it."""

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.engine.coded_move import CHOOSE_PIT, END_EARLY, CodedMove
from calakit.engine.listener import SILENT
from calakit.engine.rounds import Rounds
from calakit.search.alphabeta import DEEPEST, AlphaBeta
from calakit.search.bounds import side_of, souths_result
from calakit.search.dice import Dice
from calakit.search.estimate_table import NO_MOVE
from calakit.search.evaluation import DECIDED
from calakit.search.workspace import SearchSpace

_FEWEST_STEPS = 1000  # for the search of one choice of pit
SECOND_PITS = 8  # so many are tried after each pit; any later ones are chosen in order


class MoveChooser:
    """Chooses a bot's move as `search.plan` says.

    Its methods leave the board and its past as they were.
    """

    def __init__(self, space: SearchSpace) -> None:
        self._space = space
        self._endings, self._rounds = space.interpreter.endings, space.interpreter.rounds

    def think(
        self, signals: list[int], search: AlphaBeta, board: Board, past: Past, move: CodedMove
    ) -> bool:
        """Put the bot's move in `move`. Returns False if the moves were too much work to list."""
        self.choose(signals, search, board, past, move)
        if search.has_a_move:
            dice = _dice(search)
            self._space.merging.make_real(board, move, dice.roll)
        return search.has_a_move

    def choose(
        self, signals: list[int], search: AlphaBeta, board: Board, past: Past, move: CodedMove
    ) -> None:
        """Do as `think` does, but leave the move's order in merged kinds, and set `has_a_move`."""
        search.has_a_move = True
        move.length = move.answers.given = 0
        if self._endings.should_end(board):
            move.source = END_EARLY
            return
        if self._rounds and board.is_choosing:
            move.source = CHOOSE_PIT
            move.pit = self._best_pit(signals, search, board, past, self._rounds)
            return
        merged = board.copy()
        self._space.merging.merge(merged)
        search.budget.allow(steps=search.plan.steps)
        search.moves.end = 0
        count = search.list_moves(merged, True, 2)
        if search.budget.halted:
            search.has_a_move = False
        elif count > 1 and not search.plan.lapses:
            self.best_move(signals, search, board, past, move)
        else:
            search.moves.read(_dice(search).roll(count), move)

    def best_move(
        self, signals: list[int], search: AlphaBeta, board: Board, past: Past, move: CodedMove
    ) -> None:
        """Choose a move that sows or swaps, and search it even if it is forced."""
        search.estimates.prepare(search.plan.steps, search.plan.remembers)
        self.estimate(signals, search, board, past, search.plan.steps, DEEPEST)
        search.has_a_move = search.chosen != NO_MOVE
        if search.has_a_move:
            search.moves.read(search.chosen, move)

    def estimate(
        self,
        signals: list[int],
        search: AlphaBeta,
        board: Board,
        past: Past,
        steps: int,
        deepest: int,
    ) -> int:
        """Return what a position is worth to the player to move. The table is not cleared."""
        merged = board.copy()
        self._space.merging.merge(merged)
        search.deepen(signals, merged, past, steps, deepest)
        return search.value

    def _best_pit(
        self, signals: list[int], search: AlphaBeta, board: Board, past: Past, rounds: Rounds
    ) -> int:
        """Return the one that gives the best start, together with the best pit to choose next."""
        pits = [0] * (board.geometry.pit_count + 1)
        seconds = [0] * (board.geometry.pit_count + 1)
        count = rounds.choices(board, pits)
        if search.plan.lapses or rounds.is_lot(board):
            return pits[_dice(search).roll(count)]
        best, highest, remembered = 0, 0, past.end
        for index in range(count):
            tries, tried = 1, 0
            while tried < tries:
                begun, pit, chosen = board.copy(), pits[index], 0
                while begun.is_choosing:
                    rounds.choose(begun, pit, past, SILENT)
                    pit, chosen = rounds.refill.first_option(begun, begun.mover), chosen + 1
                    goes_on = begun.is_choosing and begun.mover == board.mover
                    if chosen == 1 and goes_on and not rounds.is_lot(begun):
                        tries = min(rounds.choices(begun, seconds), SECOND_PITS)
                        pit = seconds[tried]
                if begun.result:
                    value = side_of(board.mover) * souths_result(begun) * 4 * DECIDED
                else:
                    steps = max(_FEWEST_STEPS, search.plan.steps // (count * tries))
                    search.estimates.prepare(steps, False)
                    value = self.estimate(signals, search, begun, past, steps, DEEPEST)
                    value = value if begun.mover == board.mover else -value
                search.take_back(past, remembered)
                if index + tried == 0 or value > highest:
                    best, highest = index, value
                tried += 1
        return pits[best]


def _dice(search: AlphaBeta) -> Dice:
    dice = Dice()
    dice.seed(search.plan.seed, 0)
    return dice
