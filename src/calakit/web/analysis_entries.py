"""What the analysis board adds to a page's compiled module: setting up, and ranking moves."""

from typing import Any

from calakit.board.history import Past
from calakit.board.position import CLOSED, Board
from calakit.engine.coded_move import CodedMove
from calakit.engine.position_text import turn_of
from calakit.records.move_numbers import number_fits
from calakit.search import deepening
from calakit.search.alphabeta import AlphaBeta
from calakit.search.dice import Dice
from calakit.web.referee import Referee


def analysis_entries(referee: Referee, search: AlphaBeta) -> dict[str, tuple[Any, ...]]:
    """Return the entry points that positions.js, study.js and analyst.js call."""
    board, move = referee.board, referee.move
    position = [0, 0], search, board, referee.past
    return {
        "put": (_put, board, 0, 0, 0),
        "give_the_move": (_give_the_move, board, 0),
        "fills_a_closed_pit": (_fills_a_closed_pit, board),
        "number_fits": (number_fits, 0, False, 0),
        "prepare_table": (deepening.prepare_table, *position, 0, True),
        "next_best": (_next_best, *position, move, 0, 0, 0, [0]),
        "expected_move": (_expected_move, *position, move),
    }


# These are compiled.


def _put(board: Board, cell: int, kind: int, number: int) -> None:
    board.add(kind, number, cell)
    board.pieces += number


def _give_the_move(board: Board, player: int) -> None:
    """Let a player move, on a board whose `turn` is the number of turns that have been had."""
    board.turn, board.began = turn_of(player, board.turn, board.swap_open, board.round)


def _fills_a_closed_pit(board: Board) -> bool:
    pits = range(board.geometry.pit_count)
    return any(board.has(pit, CLOSED) and board.total(pit) > 0 for pit in pits)


def _next_best(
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
    """Do as `best_of_the_rest` does, but with real kinds, and a value that a page can show."""
    merged = board.copy()
    value = deepening.best_of_the_rest(
        signals, search, merged, past, move, steps, depth, likeliest, left_out
    )
    if search.has_a_move and not search.budget.halted:
        _make_real(search, board, move)
    return search.evaluator.in_hundredths(value)


def _expected_move(
    signals: list[int], search: AlphaBeta, board: Board, past: Past, move: CodedMove
) -> bool:
    is_found = deepening.expected_move(signals, search, board.copy(), past, move)
    if is_found:
        _make_real(search, board, move)
    return is_found


def _make_real(search: AlphaBeta, board: Board, move: CodedMove) -> None:
    dice = Dice()
    dice.seed(0, 0)  # so that a move is spelt the same at every depth
    search.space.merging.make_real(board, move, dice.roll)
