"""What all bots have in common: each ends a game that only circles, unless it would lose by it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move


class Strategy(ABC):
    def __call__(self, engine: Engine, state: State, random: Random) -> Move:
        return END if engine.should_end(state) else self.move(engine, state, random)

    @abstractmethod
    def move(self, engine: Engine, state: State, random: Random) -> Move:
        """Return the move to make when the game is to go on."""


@dataclass(frozen=True)
class FunctionStrategy(Strategy):
    function: Callable[[Engine, State, Random], Move]

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        return self.function(engine, state, random)
