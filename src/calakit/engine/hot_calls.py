"""Calls of the interpreter that are compiled once they have taken long enough to repay it."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

WORTH_COMPILING = 0.05  # seconds, which is about what compiling takes


class HotCall:
    """Call `.run` as you would the function. Its arguments must keep their kinds and shapes."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self._seconds = function, 0.0
        self.run: Callable[..., Any] = self._as_written

    def _as_written(self, *arguments: Any) -> Any:
        if self._seconds >= WORTH_COMPILING:
            from calakit.compiler.program import Program  # a small job never needs it

            self.run = Program({"run": (self._function, *arguments)}).python["run"]
            return self.run(*arguments)
        began = perf_counter()
        result = self._function(*arguments)
        self._seconds += perf_counter() - began
        return result
