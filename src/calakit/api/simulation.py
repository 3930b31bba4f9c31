"""Games between bots, as programs ask for them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, fields
from random import Random
from typing import Any

from calakit.api.argument_checks import MoveLike, RulesLike, as_count, as_ruleset
from calakit.api.custom_bot import legal_move
from calakit.api.game import Game, Position
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.search.bots import Bot, Strategy, bot_named
from calakit.studies import simulation
from calakit.support import limits
from calakit.support.diagnostics import InputError, wrong_type
from calakit.views.reports.balance import balance_json

BotLike = str | Callable[[Position, Random], MoveLike]


@dataclass(frozen=True)
class Balance:
    """What some games add up to. The fields are those of `simulate --format json`."""

    ruleset: str
    games: int
    different_games: int | None
    effective_games: int
    south_wins: int
    north_wins: int
    draws: int
    unfinished: int
    solitaires_lost: int
    intervals: dict[str, tuple[float, float]]
    edge: float
    edge_margin: float
    length: dict[str, Any]
    rounds: dict[str, Any]
    score_difference: dict[str, Any]
    rules: dict[str, int]
    never_fired: list[str]
    bots: list[str]
    random_moves: int
    seed: int
    max_moves: int


def simulate(
    game: Game | RulesLike,
    games: int | None = None,
    *,
    bot: BotLike = "random",
    south: BotLike | None = None,
    north: BotLike | None = None,
    random_moves: int = 0,
    seed: int = 1,
    max_moves: int | None = None,
    jobs: int = 1,
) -> Balance:
    """Play bots against each other, as the command does, and return their `Balance`.

    A bot is a built-in one's name, or a function `choose(position, random)`. Raises CalakitError
    for an unknown name or a number out of range, and MoveError if a function's move is illegal.

    >>> balance = calakit.simulate(calakit.Game("kalah"), games=100)
    >>> balance.south_wins + balance.north_wins + balance.draws
    100
    """
    ruleset = game.ruleset if isinstance(game, Game) else as_ruleset(game)
    if ruleset.board.is_for_one and north is not None:
        raise InputError("bad-value", "a solitaire has no North")
    first = _as_bot(bot if south is None else south)
    second = first if ruleset.board.is_for_one else _as_bot(bot if north is None else north)
    plan = simulation.Simulation(
        ruleset,
        (first, second),
        min(first.usual_games, second.usual_games)
        if games is None
        else as_count("games", games, 1, 10**7),
        as_count("the seed", seed, -(10**15)),
        simulation.usual_move_cap(ruleset)
        if max_moves is None
        else as_count("max_moves", max_moves, 1, limits.GAME_MOVES // 2),
        random_moves=as_count("random_moves", random_moves, 0, limits.GAME_MOVES),
    )
    for each in plan.bots:  # before the workers begin, or each would learn the same
        each.prepare(Engine(ruleset), lambda share: None)
    report = simulation.Report(plan)
    with closing(simulation.simulate(plan, as_count("jobs", jobs, 1, 256))) as batches:
        for batch in batches:
            report.add(batch)
    figures = balance_json(report)
    return Balance(**{field.name: figures[field.name] for field in fields(Balance)})


def _as_bot(bot: object) -> Bot:
    if isinstance(bot, str):
        return bot_named(bot)
    if not callable(bot):
        raise wrong_type("a bot", "a name such as 'strong', or a function", bot)
    return Bot(getattr(bot, "__name__", type(bot).__name__), _FromFunction(bot))


@dataclass(frozen=True)
class _FromFunction(Strategy):
    choose: Callable[[Position, Random], object]

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        return legal_move(engine, state, self.choose(Position(engine, state), random))
