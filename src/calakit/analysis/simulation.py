"""Seeded games between bots, and what they add up to."""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from hashlib import blake2b
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from calakit.analysis.bots import BOTS, Bot
from calakit.analysis.listed_playouts import ListedPlayout
from calakit.board.state import UNFINISHED, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move
from calakit.engine.positions import write_position
from calakit.engine.engine import Engine
from calakit.program.playouts import Ending, PlayedRound, Playout, Playouts
from calakit.program.wasm.runtime import has_wasmtime
from calakit.records.formats.writing import write_game
from calakit.records.recording import record_game
from calakit.rules.outline import Outline
from calakit.rules.ruleset import Ruleset
from calakit.support import limits
from calakit.support.parallel import ordered_map
from calakit.support.wording import PLAYERS
from calakit.words.facts import Course, Fact

_RANDOM = BOTS["random"]
_GAME_CAP, _MATCH_CAP = 5000, 25_000
_Z = 1.959964  # 95% confidence


@dataclass(frozen=True)
class Plan:
    ruleset: Ruleset
    bots: tuple[Bot, Bot]  # South's and North's
    games: int
    seed: int
    most_moves: int
    save_in: Path | None = None  # the folder that records are written for, if they are wanted
    varied: Mapping[str, str] = field(default_factory=dict)  # how the ruleset was changed

    @property
    def is_solitaire(self) -> bool:
        return self.ruleset.board.rows == 1

    @property
    def is_random(self) -> bool:
        """Whether every move is drawn by lot. Such games are independent even if they coincide."""
        return self.bots == (_RANDOM, _RANDOM)

    @cached_property
    def is_bulk_work(self) -> bool:
        """Nothing has to see the moves, so the program can play whole games by itself."""
        unwatched = self.is_random and self.save_in is None
        return unwatched and not Outline(self.ruleset).must_list_moves()


def usual_move_cap(ruleset: Ruleset) -> int:
    """Return a cap that only an endless game should meet, and whose positions fit in memory."""
    cap = _MATCH_CAP if ruleset.match else _GAME_CAP
    if Fact.REPEATS in Outline(ruleset).setting.reads:
        engine = Engine(ruleset)
        while (
            isinstance(engine, CompiledEngine)
            and engine.program.past_size(cap) > limits.REMEMBERED_NUMBERS
        ):
            cap //= 2
    return cap


class Batch(NamedTuple):
    endings: Counter[Ending]
    fired: Counter[str]
    records: list[str]
    rounds: Counter[int]  # how many finished matches had so many
    fingerprints: set[bytes]  # one for each different game; none between random bots


@dataclass
class Report:
    plan: Plan
    results: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # of finished games, as are the leads
    leads: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    fingerprints: set[bytes] = field(default_factory=set)

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def different_games(self) -> int | None:
        """How many games differ in their start or their moves. Random games are not compared."""
        return None if self.plan.is_random else len(self.fingerprints)

    def add(self, batch: Batch) -> None:
        self.fingerprints |= batch.fingerprints
        self.fired.update(batch.fired)
        self.rounds += batch.rounds
        for (result, moves, lead), games in batch.endings.items():
            self.results[result] += games
            if result != UNFINISHED:
                self.lengths[moves] += games
                self.leads[lead] += games

    def firings(self) -> dict[str, int]:
        """How often each named rule fired, those that never did included."""
        outline = Outline(self.plan.ruleset)
        # A move that a landing rule forbids is never played, so the rule is never seen to fire.
        unseen = [rule.path for rule in outline.stages["landing"] if rule.course is Course.FORBID]
        return {name: self.fired[name] for name in outline.names if name not in unseen}

    def interval(self, result: str) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games with this result.

        A game that bots repeat is no new evidence, so its width goes by the different games.
        """
        if not self.games:
            return 0.0, 1.0
        share = self.results[result] / self.games
        weight = _Z**2 / (self.different_games or self.games)
        centre = share + weight / 2
        margin = sqrt(weight * share * (1 - share) + weight**2 / 4)
        return max(0.0, (centre - margin) / (1 + weight)), min(
            1.0, (centre + margin) / (1 + weight)
        )

    def edge(self) -> tuple[float, float, float]:
        """South's share of wins less North's, and the two ends of its 95% interval.

        That is Newcombe's, from Wilson's two: it stays honest for few or unanimous games.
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


def simulate(plan: Plan, jobs: int) -> Generator[Batch, None, None]:
    """The games in order, in batches. Each has its own seed, so `jobs` changes nothing."""
    jobs = len(list(islice(_batches(plan), jobs)))
    return ordered_map(partial(_play_batch, plan), _batches(plan), jobs)


def _batches(plan: Plan) -> Iterator[range]:
    """Bulk batches grow, so that a slow game soon shows progress and a quick one wastes nothing."""
    start, size = 0, max(1, min(bot.usual_games for bot in plan.bots) // 50)
    grows = plan.is_bulk_work and has_wasmtime() and not plan.ruleset.match
    while start < plan.games:
        if grows:
            size = min(max(start // 4, 250), 20_000)
        yield range(start, min(start + size, plan.games))
        start += size


_prepared: list[tuple[Plan, Engine, Playouts | None]] = []  # a process keeps these between batches


def _play_batch(plan: Plan, numbers: range) -> Batch:
    if not _prepared or _prepared[0][0] != plan:
        engine = Engine(plan.ruleset)
        playouts = None if engine.listing else Playouts(engine, plan.seed, plan.most_moves)
        _prepared[:] = [(plan, engine, playouts)]
    _, engine, playouts = _prepared[0]
    if playouts and plan.is_bulk_work and not (engine.rounds or plan.ruleset.setup.random):
        return Batch(*playouts.play(numbers), [], Counter(), set())
    batch = Batch(Counter(), Counter(), [], Counter(), set())
    for number in numbers:
        _Game(plan, engine, playouts, number).play_into(batch)
    return batch


class _Game:
    """One game or match. Each round has a seed of its own."""

    def __init__(self, plan: Plan, engine: Engine, playouts: Playouts | None, number: int) -> None:
        self._plan, self._engine, self._playouts, self._number = plan, engine, playouts, number
        self._random = Random(f"{plan.seed}:{number}")
        self._moves: list[Move] = []  # but for those that only the program sees
        self._length = 0

    def play_into(self, batch: Batch) -> None:
        engine, rounds = self._engine, self._engine.rounds
        state = start = engine.dealt(self._random)
        while not state.outcome and self._length < self._plan.most_moves:
            if rounds and state.is_choosing:
                bot = _RANDOM if rounds.is_lot(state) else self._plan.bots[state.mover]
                self._moves.append(bot.choose(engine, state, self._random))
                state, self._length = rounds.chosen(state, self._moves[-1]), self._length + 1
                continue
            state, moves, last_mover, fired = self._round(state)
            self._length += moves
            batch.fired.update(fired)
            if rounds and state.outcome:
                was_played = moves or state.standing.round == 1
                state = rounds.after(state, last_mover) if was_played else rounds.cut_short(state)
        south, north = engine.score(state)
        batch.endings[state.result, self._length, south - north] += 1
        batch.rounds[state.standing.round] += bool(rounds and state.outcome)
        if not self._plan.is_random:
            game = f"{start.counts} {' '.join(map(str, self._moves))}"
            batch.fingerprints.add(blake2b(game.encode(), digest_size=8).digest())
        if self._plan.save_in is not None:
            batch.records.append(self._record(start, state, self._plan.save_in))

    def _round(self, laid_out: State) -> PlayedRound:
        plan, engine, playouts = self._plan, self._engine.one_round, self._playouts
        number = self._number + (laid_out.standing.round - 1 << 32)
        most_moves, moves = plan.most_moves - self._length, 0
        if playouts and plan.is_bulk_work:
            return playouts.play_out(laid_out, number, most_moves)
        playout = (
            Playout(playouts, number, laid_out)
            if playouts
            else ListedPlayout(engine, laid_out, self._random)
        )
        state, last_mover = engine.begin(laid_out), 1 - laid_out.mover
        while not state.outcome and moves < most_moves:
            move, bot, last_mover = playout.random_move(), plan.bots[state.mover], state.mover
            move = move if bot == _RANDOM else bot.choose(self._engine, state, self._random)
            self._moves.append(move)
            moves += move != END
            playout.play(move)
            state = (
                playout.state if isinstance(playout, ListedPlayout) else engine.play(state, move)
            )
        return PlayedRound(state, moves, last_mover, playout.firings())

    def _record(self, start: State, last: State, folder: Path) -> str:
        plan, engine = self._plan, self._engine
        tags = {
            "Event": f"Generated by calakit simulate, seed {plan.seed}",
            "Round": str(self._number + 1),
        }
        tags |= {PLAYERS[each]: f"{plan.bots[each].name} bot" for each in engine.geometry.players}
        tags |= {} if last.outcome else {"Termination": "move cap"}
        position = write_position(engine, start) if plan.ruleset.setup.random else None
        return write_game(record_game(engine, self._moves, folder, tags, position))
