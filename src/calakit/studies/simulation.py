"""Seeded games between bots, and what they add up to."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from calakit.board.state import UNFINISHED, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.position_text import write_position
from calakit.records.formats.writer import write_game
from calakit.records.recorder import record_game
from calakit.rules.outline import Outline
from calakit.rules.ruleset import Ruleset
from calakit.search.bots import BOTS, Bot
from calakit.search.merged_kinds import Merging
from calakit.search.playouts import Ending, Playout, Playouts, most_remembered
from calakit.support.english import PLAYERS, counted
from calakit.support.parallel import ordered_map
from calakit.words.facts import Fact, NextStep

_RANDOM = BOTS["random"]
_ERRATIC = _RANDOM, BOTS["beginner"], BOTS["easy"]  # they have no opening of their own
_GAME_CAP, _MATCH_CAP = 5000, 25_000
OPENING_MOVES = 12  # games that share so many often share their result, whoever is really ahead
_Z = 1.959964  # 95% confidence


@dataclass(frozen=True)
class Simulation:
    """The games that are to be played under one ruleset."""

    ruleset: Ruleset
    bots: tuple[Bot, Bot]  # South's and North's
    games: int
    seed: int
    most_moves: int
    save_in: Path | None = None  # the folder that records are written for, if they are wanted
    varied: Mapping[str, str] = field(default_factory=dict)  # how the ruleset was changed
    random_moves: int = 0  # so many begin each game, before the bots take over

    @property
    def is_solitaire(self) -> bool:
        return self.ruleset.board.is_for_one

    @property
    def is_random(self) -> bool:
        """Whether every move is drawn by lot. Such games are independent even if they coincide."""
        return self.bots == (_RANDOM, _RANDOM)

    @property
    def is_bulk_work(self) -> bool:
        """Whether nothing has to see the moves, so that WebAssembly can play whole games."""
        return self.is_random and self.save_in is None


def usual_move_cap(ruleset: Ruleset) -> int:
    """Return a cap that only an endless game should meet, and whose positions fit in memory."""
    cap = _MATCH_CAP if ruleset.match else _GAME_CAP
    if Fact.REPEATS in Outline(ruleset).setting.reads:
        most = most_remembered(Engine(ruleset))
        while cap > most:
            cap //= 2
    return cap


class Batch(NamedTuple):
    """What came of some consecutive games."""

    endings: Counter[Ending]
    fired: Counter[str]
    records: list[str]
    fingerprints: set[bytes]  # one for each different game; none between random bots
    openings: Counter[bytes]  # the games with each opening, likewise


@dataclass
class Report:
    """The totals of the games that have been played so far."""

    plan: Simulation
    results: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # of finished games, as are the leads
    leads: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)  # how many finished matches had so many
    fingerprints: set[bytes] = field(default_factory=set)
    openings: Counter[bytes] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def different_games(self) -> int | None:
        """How many games differ in their start or their moves. Random games are not compared."""
        return None if self.plan.is_random else len(self.fingerprints)

    @property
    def effective_games(self) -> int:
        """How many games these are worth as evidence, if those with one opening count as one.

        It is Kish's effective sample size, so an opening that most games have keeps it near 1.
        """
        squares = sum(games**2 for games in self.openings.values())
        is_by_lot = any(bot in _ERRATIC for bot in self.plan.bots)
        return self.games if is_by_lot or not squares else round(self.games**2 / squares)

    def add(self, batch: Batch) -> None:
        self.fingerprints |= batch.fingerprints
        self.openings.update(batch.openings)
        self.fired.update(batch.fired)
        for (result, moves, lead, rounds), games in batch.endings.items():
            self.results[result] += games
            if result != UNFINISHED:
                self.lengths[moves] += games
                self.leads[lead] += games
                if self.plan.ruleset.match:
                    self.rounds[rounds] += games

    def firings(self) -> dict[str, int]:
        """Return how often each named rule fired, even those that never did."""
        outline = Outline(self.plan.ruleset)
        # A move that a landing rule forbids is never played, so the rule is never seen to fire.
        unseen = [
            rule.path for rule in outline.stages["landing"] if rule.next_step is NextStep.FORBID
        ]
        return {name: self.fired[name] for name in outline.names if name not in unseen}

    def interval(self, result: str) -> tuple[float, float]:
        """Return Wilson's 95% interval for a result's share, as wide as `effective_games` asks."""
        if not self.games:
            return 0.0, 1.0
        share = self.results[result] / self.games
        weight = _Z**2 / self.effective_games
        centre = share + weight / 2
        margin = sqrt(weight * share * (1 - share) + weight**2 / 4)
        low, high = (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)
        return max(0.0, low), min(1.0, high)

    def edge(self) -> tuple[float, float, float]:
        """Return South's share of wins less North's, and the two ends of its 95% interval.

        The interval is Newcombe's, which stays honest for few or unanimous games.
        """
        south, north = (self.results[win] / max(1, self.games) for win in WINS)
        (south_low, south_high), (north_low, north_high) = map(self.interval, WINS)
        rest = (1 - south) * (1 - north)
        correlation = -min(1.0, sqrt(south * north / rest)) if rest else -1.0

        def reach(first: float, second: float) -> float:
            return sqrt(first**2 + second**2 - 2 * correlation * first * second)

        edge = south - north
        low = edge - reach(south - south_low, north_high - north)
        return edge, max(-1.0, low), min(1.0, edge + reach(south_high - south, north - north_low))


def simulate(plan: Simulation, jobs: int) -> Generator[Batch, None, None]:
    """Yield the games in order, in batches. Each has its own seed, so `jobs` changes nothing."""
    jobs = len(list(islice(_batches(plan), jobs)))
    return ordered_map(partial(_play_batch, plan), _batches(plan), jobs)


def _batches(plan: Simulation) -> Iterator[range]:
    """Yield the numbers of the games in each batch.

    Batches of bulk work grow, so that a slow game soon shows progress and a quick one wastes
    nothing.
    """
    from calakit.compiler.runtime import has_wasmtime

    start, size = 0, max(1, min(bot.usual_games for bot in plan.bots) // 50)
    grows = plan.is_bulk_work and has_wasmtime()
    fewest, most = (20, 2000) if plan.ruleset.match else (250, 20_000)
    while start < plan.games:
        if grows:
            size = min(max(start // 4, fewest), most)
        yield range(start, min(start + size, plan.games))
        start += size


_prepared: list[
    tuple[Simulation, Engine, Playouts | Playout]
] = []  # kept between a process's batches


def _play_batch(plan: Simulation, numbers: range) -> Batch:
    if not _prepared or _prepared[0][0] != plan:
        engine, kind = Engine(plan.ruleset), Playouts if plan.is_bulk_work else Playout
        _prepared[:] = [(plan, engine, kind(engine, plan.seed, plan.most_moves))]
    _, engine, playouts = _prepared[0]
    if isinstance(playouts, Playouts):
        return Batch(*playouts.play(numbers), [], set(), Counter())
    batch = Batch(Counter(), Counter(), [], set(), Counter())
    likeness = Merging(engine).likeness  # an apple for a grape makes no other opening
    for number in numbers:
        start = playouts.begin(number)
        moves = list(_moves(plan, engine, playouts, start, Random(f"{plan.seed}:{number}")))
        ending, fired = playouts.finish()
        batch.endings[ending] += 1
        batch.fired.update(fired)
        if not plan.is_random:
            batch.fingerprints.add(_fingerprint(start, moves))
            batch.openings[_fingerprint(start, map(likeness, moves[:OPENING_MOVES]))] += 1
        if plan.save_in is not None:
            tags = _tags(plan, engine, number, ending)
            position = write_position(engine, start) if plan.ruleset.setup.random else None
            batch.records.append(
                write_game(record_game(engine, moves, plan.save_in, tags, position))
            )
    return batch


def _fingerprint(start: State, moves: Iterable[Move]) -> bytes:
    game = f"{start.counts} {' '.join(map(str, moves))}"
    return blake2b(game.encode(), digest_size=8).digest()


def _moves(
    plan: Simulation, engine: Engine, playout: Playout, start: State, random: Random
) -> Iterator[Move]:
    """Play a game that has been begun, and yield its moves. Only bots need its states."""
    state = None if plan.is_random else engine.begin(start)
    lots = plan.random_moves
    while playout.goes_on:
        move, lots = playout.draw(), lots - 1
        if state is None or lots >= 0 or plan.bots[state.mover] == _RANDOM or engine.is_lot(state):
            playout.play()
        else:
            move = plan.bots[state.mover].choose(engine, state, random)
            playout.play(engine.in_full(state, move))
        state = state and engine.play(state, move)
        yield move


def _tags(plan: Simulation, engine: Engine, number: int, ending: Ending) -> dict[str, str]:
    tags = {"Event": f"Generated by calakit simulate, seed {plan.seed}", "Round": str(number + 1)}
    if plan.random_moves:
        tags["Event"] += f", after {counted(plan.random_moves, 'random move')}"
    tags |= {PLAYERS[each]: f"{plan.bots[each].name} bot" for each in engine.geometry.players}
    return tags | ({"Termination": "move cap"} if ending.result == UNFINISHED else {})
