"""Seeded games between bots, and what they add up to."""

import statistics
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random

from calakit.analysis.bots import BOTS
from calakit.engine.core import Engine
from calakit.engine.events import Event, Fired
from calakit.engine.moves import Move
from calakit.engine.sources import Source
from calakit.engine.state import BOARD, OUTCOME, UNFINISHED, WINS, State, mover, result_of
from calakit.records.formats.writing import write_game
from calakit.records.recording import record_game
from calakit.rules.geometry import SOUTH
from calakit.rules.models import Ruleset, all_rules
from calakit.support.parallel import ordered_map

_Z = 1.959964  # 95% confidence


@dataclass(frozen=True)
class Plan:
    ruleset: Ruleset
    bots: tuple[str, str]  # South's and North's
    games: int
    seed: int
    most_moves: int
    save_in: Path | None = None  # the folder that records are written for, if they are wanted


@dataclass
class Played:
    result: str
    moves: int
    lead: int  # South's points less North's
    fired: Counter[str]
    record: str = ""


@dataclass
class Report:
    plan: Plan
    results: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # of finished games, as are the leads
    leads: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.results.total()

    def add(self, game: Played) -> None:
        self.results[game.result] += 1
        self.fired += game.fired
        if game.result != UNFINISHED:
            self.lengths[game.moves] += 1
            self.leads[game.lead] += 1

    def firings(self) -> dict[str, int]:
        """How often each named rule fired, those that never did included."""
        ruleset = self.plan.ruleset
        names = [f"{stage}.{name}" for stage, name, _ in all_rules(ruleset)]
        names += [f"score.sets.{name}" for name in ruleset.score.sets]
        return {name: self.fired[name] for name in names}

    def interval(self, result: str) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games with this result."""
        if not self.games:
            return 0.0, 1.0
        share, weight = self.results[result] / self.games, _Z**2 / self.games
        centre = share + weight / 2
        margin = sqrt(weight * share * (1 - share) + weight**2 / 4)
        return max(0.0, (centre - margin) / (1 + weight)), min(
            1.0, (centre + margin) / (1 + weight)
        )

    def edge(self) -> tuple[float, float]:
        """South's share of wins less North's, and the half-width of its 95% interval."""
        south, north = (self.results[win] / max(1, self.games) for win in WINS)
        variance = south + north - (south - north) ** 2
        return south - north, _Z * sqrt(max(0.0, variance) / max(1, self.games))


def median(counts: Counter[int]) -> float | None:
    return float(statistics.median(counts.elements())) if counts else None


def mean(counts: Counter[int]) -> float | None:
    return sum(value * n for value, n in counts.items()) / counts.total() if counts else None


def simulate(plan: Plan, jobs: int) -> Generator[list[Played], None, None]:
    """The games in order, in batches. Each has its own seed, so `jobs` changes nothing."""
    size = 1 if "search" in plan.bots else 20
    batches = (range(i, min(i + size, plan.games)) for i in range(0, plan.games, size))
    return ordered_map(partial(_play_batch, plan), batches, min(jobs, -(-plan.games // size)))


_engines: dict[tuple[str, Path | None], Engine] = {}  # a process keeps its tables between batches


def _play_batch(plan: Plan, numbers: range) -> list[Played]:
    key = plan.ruleset.digest, plan.ruleset._path
    if key not in _engines:
        _engines.clear()
        _engines[key] = Engine(plan.ruleset)
    return [_play(plan, _engines[key], number) for number in numbers]


def _play(plan: Plan, engine: Engine, number: int) -> Played:
    random = Random(f"{plan.seed}:{number}")
    moves: list[Move] = []
    events: list[Event] = []
    fired: Counter[str] = Counter()
    state = engine.begin(engine.set_up, SOUTH, events)
    while not state[OUTCOME] and len(moves) < plan.most_moves:
        moves.append(BOTS[plan.bots[mover(state)]](engine, state, random))
        fired.update(_restricting(engine, state))
        state = engine.play(state, moves[-1], events)
        fired.update(_firing(events))
        events.clear()
    fired.update(_firing(events))
    for player in engine.geometry.players:
        sets = engine.scoring.complete_sets(engine.scoring.winnings(state[BOARD], player))
        fired.update({f"score.sets.{name}": count for name, count in sets.items()})

    south, north = engine.score(state)
    played = Played(result_of(state), len(moves), south - north, fired)
    if plan.save_in is not None:
        tags = {
            "Event": f"Generated by calakit simulate, seed {plan.seed}",
            "Round": str(number + 1),
        }
        tags |= {"South": f"{plan.bots[0]} bot", "North": f"{plan.bots[1]} bot"}
        tags |= {} if state[OUTCOME] else {"Termination": "move cap"}
        played.record = write_game(record_game(engine, moves, plan.save_in, tags))
    return played


def _firing(events: list[Event]) -> list[str]:
    return [f"{e.stage}.{e.rule}" for e in events if isinstance(e, Fired) and e.rule is not None]


def _restricting(engine: Engine, state: State) -> set[str]:
    """The `moves` rules that take a move away in this position."""
    refused: dict[Source, str] = {}
    if engine.ruleset.moves:
        engine.open_sources(state, refused)
    return {f"moves.{name}" for name in refused.values()}
