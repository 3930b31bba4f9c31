"""Calls of the interpreter that are compiled once they have taken long enough to repay it."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from calakit.board.history import GrowingHistory
from calakit.board.position import Board
from calakit.engine.event_log import EventLog
from calakit.support.structs import Struct

WORTH_COMPILING = 0.05  # seconds, which is about what compiling takes
TRIAL_STEPS = 20_000  # of work, which take about as long as that without the compiler


class HotCall:
    """Call `.run` as you would the function, whose first argument is a board.

    The arguments must keep their kinds and shapes from call to call.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self._seconds = function, 0.0
        self.run: Callable[..., Any] = self._as_written

    def _as_written(self, board: Board, *others: Any) -> Any:
        """Run the function as it is written, unless that proves to be too slow."""
        if self._seconds < WORTH_COMPILING:
            began, undoings = perf_counter(), [_undoing(each) for each in (board, *others)]
            held_back = max(0, board.allowance - TRIAL_STEPS)
            board.extend_allowance(-held_back)
            result = self._function(board, *others)
            self._seconds += perf_counter() - began
            if not (held_back and board.is_overworked):
                board.extend_allowance(held_back)
                return result
            for undo in undoings:
                undo()

        from calakit.compiler.program import Program  # a small job never needs it

        self.run = Program({"run": (self._function, board, *others)}).python["run"]
        return self.run(board, *others)


def _undoing(argument: Any) -> Callable[[], object]:
    """Return a function that makes an argument as it is now."""
    if isinstance(argument, Struct):
        return partial(argument.set_to, argument.copy())
    if isinstance(argument, list):
        return partial(argument.__setitem__, slice(None), argument.copy())
    if isinstance(argument, GrowingHistory):
        return partial(setattr, argument, "history", argument.history)
    if isinstance(argument, EventLog):
        return _undoing(argument.events)
    return lambda: None
