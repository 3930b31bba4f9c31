"""Players for any ruleset, by name. Each is a function of the position and a random source."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from threading import Lock

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move
from calakit.search.estimator import Estimator
from calakit.search.mcts import greedy_bot, random_bot, search_bot
from calakit.search.merged_kinds import Merging
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.english import listing, nearest, quoted

STRONG_EFFORT = 150_000
_QUICK_EFFORT = 5000


class Strategy(ABC):
    """A way of choosing moves.

    Every bot ends a game that only goes in circles, unless it would lose by that.
    """

    def __call__(self, engine: Engine, state: State, random: Random) -> Move:
        return END if engine.should_end(state) else self.move(engine, state, random)

    @abstractmethod
    def move(self, engine: Engine, state: State, random: Random) -> Move:
        """Return the move to make when the game is to go on."""


@dataclass(frozen=True)
class FunctionStrategy(Strategy):
    """A strategy that is one plain function."""

    function: Callable[[Engine, State, Random], Move]

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        return self.function(engine, state, random)


@dataclass(frozen=True)
class Searching(Strategy):
    """The bot that searches by alpha-beta in a compiled program, at any effort."""

    effort: int
    lapses: float = 0  # the share of its moves that it makes at random

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        # These two need no search, and so nothing is compiled for them.
        if self.lapses and random.random() < self.lapses:
            return engine.sample_move(state, random)
        if not engine.tries_orders and len(moves := list(islice(engine.moves(state), 2))) == 1:
            return moves[0]
        pieces = Merging(engine).pieces(engine.set_up, state)
        estimator, lock = _estimator(engine, pieces, self.effort)
        with lock:  # threads may share a game
            return estimator.think(state, self.effort, random)


@lru_cache(maxsize=4)  # compiling and fitting the weights take a few tenths of a second
def _estimator(engine: Engine, pieces: Contents, effort: int) -> tuple[Estimator, Lock]:
    return Estimator(engine, pieces, effort, plays_to_win=True), Lock()


@dataclass(frozen=True)
class Bot:
    """A strategy with its name."""

    name: str
    choose: Strategy
    usual_games: int = 100  # for a simulation that is not too long to wait for


def _searching(name: str, effort: int, lapses: float = 0) -> Bot:
    return Bot(name, Searching(effort, lapses), 100 if effort <= _QUICK_EFFORT else 10)


BOTS = {
    bot.name: bot
    for bot in (
        Bot("random", FunctionStrategy(random_bot), usual_games=1000),
        Bot("greedy", FunctionStrategy(greedy_bot), usual_games=1000),
        Bot("search", FunctionStrategy(search_bot)),
        _searching("beginner", 1, lapses=0.75),
        _searching("easy", 1, lapses=0.4),
        _searching("medium", 100, lapses=0.1),
        _searching("strong", STRONG_EFFORT),
    )
}


def bot_named(name: str, *other_names: str) -> Bot:
    """Return the bot of this name. Raises InputError, whose hint offers the `other_names` too."""
    plain = name.strip().lower()
    if plain in BOTS:
        return BOTS[plain]
    if plain.startswith("search:"):
        written = re.fullmatch(r"search:([0-9]{1,9})", plain)
        if written and 1 <= int(written[1]) <= limits.EFFORT:
            return _searching(f"search:{int(written[1])}", int(written[1]))
        message = f"the effort in {quoted(name)} must be a whole number from 1 to {limits.EFFORT:,}"
        raise InputError("bad-value", message, f"'strong' is search:{STRONG_EFFORT}")
    names = [*BOTS, "search:N", *other_names]
    meant = nearest(plain, names)
    hint = f"did you mean '{meant}'?" if meant else f"choose {listing(names, 'or')}"
    raise InputError("bad-value", f"there is no bot called {quoted(name)}", hint)
