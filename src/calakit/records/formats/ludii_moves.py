"""Finding the moves that the steps of a Ludii trial stand for.

Ludii makes a step of each lap and each pick, and says where every seed goes. A move is taken only
if it leaves the pits just as some run of steps does, so a game under other rules cannot pass.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from calakit.board.geometry import Cursor
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.events import Dropped, Fired, Lifted, RoundEnded
from calakit.engine.moves import SWAP, Move, MoveError
from calakit.engine.rounds import MATCH
from calakit.engine.sources import Source
from calakit.support import limits
from calakit.support.diagnostics import InputError, Location
from calakit.support.english import PLAYERS, counted, quoted

Pits = tuple[int, ...]  # the seeds in each, in the engine's order
_OTHER_RULES = (
    "Ludii's options may differ, and it plays a few rare positions otherwise; "
    "to read the game so far, cut the trial off before this line"
)


class Step(NamedTuple):
    """One line of a trial after its set-up."""

    mover: int
    kind: str  # that of its first action, such as Select, Remove or Pass
    site: int | None
    first_drop: int | None  # the site of the first seed that it sows
    changes: Mapping[int, int]  # the seeds that it leaves in each site that it alters
    at: Location


class TrialError(InputError):
    """A step does not fit the rules. `step` is None if the set-up does not."""

    def __init__(
        self, code: str, message: str, step: Step | None, hint: str = _OTHER_RULES
    ) -> None:
        super().__init__(code, message, hint)
        self.step = step


def moves_of(
    engine: Engine, sites: Sequence[int], steps: Sequence[Step], is_finished: bool
) -> Iterator[tuple[Move, Step]]:
    """Yield each move of a trial, with its first step. Raises TrialError where none fits."""
    return _Follower(engine, sites, steps, is_finished).moves()


def sites_of(engine: Engine, set_up: Mapping[int, int], ring: Sequence[int]) -> list[int]:
    """Return Ludii's site for each pit. Raises TrialError if the set-up is not the ruleset's.

    Sites run along each row from South's left, nearest row first. A store may come before them.
    A board that Ludii draws otherwise has its sites listed in `ring`.
    """
    geometry = engine.geometry
    drawn = list(map(geometry.drawn_at, range(geometry.pit_count)))
    for first in (0, 1):
        in_rows = (first + (geometry.rows - 1 - row) * geometry.columns + at for row, at in drawn)
        sites = list(ring or in_rows)
        pits = tuple(set_up.get(site, 0) for site in sites)
        if pits == _pits(engine, engine.set_up) and sum(set_up.values()) == engine.set_up.pieces:
            return sites
    message = f"this Ludii trial does not start as {quoted(engine.ruleset.name)} does"
    raise TrialError("bad-position", message, None, "only Ludii's default options are read")


def _pits(engine: Engine, state: State) -> Pits:
    return state.counts[0][: engine.geometry.pit_count]


class _Follower:
    def __init__(
        self, engine: Engine, sites: Sequence[int], steps: Sequence[Step], is_finished: bool
    ) -> None:
        self._engine, self._steps, self._is_finished = engine, steps, is_finished
        self._sites, self._pit_at = sites, {site: pit for pit, site in enumerate(sites)}
        self._boards = [_pits(engine, engine.set_up)]  # before each step, and after the last
        for step in steps:
            changed = {self._pit_at.get(site): seeds for site, seeds in step.changes.items()}
            self._boards.append(tuple(changed.get(*each) for each in enumerate(self._boards[-1])))
        self._state, self._next = engine.start, 0

    def moves(self) -> Iterator[tuple[Move, Step]]:
        engine, steps = self._engine, self._steps
        while self._next < len(steps):
            step, before = steps[self._next], self._state
            if step.kind.startswith("Swap") and before.may_swap:
                move, self._next = SWAP, self._next + 1
            elif self._is_idle(step):
                self._next += 1
                continue
            else:
                move, self._next = self._move_at(step)
            self._state = engine.play(before, move)
            yield move, step
            if self._state.is_choosing or self._state.standing.round != before.standing.round:
                yield from self._begin_a_round(step)

    def _is_idle(self, step: Step) -> bool:
        """Return whether a step is a pass, a vote, or only gathers seeds after the end."""
        before, after = self._boards[self._next : self._next + 2]
        if self._state.outcome and step.first_drop is None:
            return all(now <= then for now, then in zip(after, before, strict=True))
        return step.kind != "Select" and before == after

    def _begin_a_round(self, last: Step) -> Iterator[tuple[Move, Step]]:
        """Pass over the steps in which Ludii fills the pits, and choose the same pits."""
        engine, steps = self._engine, self._steps
        filled_by: dict[int | None, int] = {}
        while self._next < len(steps) and not self._sows(step := steps[self._next]):
            filled_by |= {self._pit_at.get(site): step.mover for site in step.changes}
            self._next += 1
        if self._next == len(steps):
            return
        board = self._boards[self._next]
        while self._state.is_choosing:
            sources = engine.open_sources(self._state)
            loaded = [each for each in sources if each.cell >= 0 and board[each.cell]]
            theirs = [each for each in loaded if filled_by.get(each.cell) == self._state.mover]
            chosen = (theirs or loaded or sources)[0]
            self._state = engine.play(self._state, Move(chosen.name))
            yield Move(chosen.name), last

    def _sows(self, step: Step) -> bool:
        return step.kind == "Select" and step.site in self._pit_at and step.first_drop is not None

    def _move_at(self, step: Step) -> tuple[Move, int]:
        """Return the move that begins with this step, and the index of the step after it."""
        engine, state = self._engine, self._state
        pit = self._pit_at.get(-1 if step.site is None else step.site)
        sources = [source for source in engine.open_sources(state) if source.cell == pit]
        if step.mover != state.mover or not sources:
            raise self._refusal(step, pit)
        rest = (self._steps[index] for index in range(self._next, len(self._steps)))
        turn = list(takewhile(lambda each: each.mover == step.mover, islice(rest, limits.LAPS)))
        sources.sort(
            key=lambda source: self._first_pit(source) != self._pit_at.get(step.first_drop or 0)
        )
        completed = (m for source in sources for m in self._completed(Move(source.name), turn))
        moves = list(islice(completed, limits.CHOICES))
        fits = [(move, end) for move in moves if (end := self._end_of(move, turn))]
        if not fits:
            raise self._misfit(moves, turn)
        return max(fits, key=lambda fit: fit[1])  # to stop early would leave steps over

    def _refusal(self, step: Step, pit: int | None) -> TrialError:
        """Return the error for a step with which no move can begin."""
        engine, state = self._engine, self._state
        under, player = f"under {quoted(engine.ruleset.name)}", PLAYERS[state.mover]
        if state.outcome:
            cause = f"by the rule {quoted(state.outcome.rule)}" if state.outcome.rule else "here"
            if state.outcome.rule == MATCH:
                cause = f"after {counted(state.standing.round, 'round')}"
            message = f"{under} the game has ended {state.result} {cause}, but this trial goes on"
            hint = "Ludii plays on where calakit stops a game that circles: cut the trial off here"
            return TrialError("game-over", message, step, hint)
        if step.mover != state.mover:
            begins = engine.rounds and not state.turns_had
            task = f"begins round {state.standing.round}" if begins else "is to move"
            message = f"{under} {player} {task}, who is Ludii's mover {state.mover + 1}"
            return TrialError("wrong-side", message, step)
        message = f"{under} {player} cannot play from site {step.site}"
        for source in (each for each in engine.sources[state.mover] if each.cell == pit):
            try:
                engine.play(state, Move(source.name))
            except MoveError as error:
                return TrialError("no-such-move", f"{message}: {error.message}", step)
        return TrialError("no-such-move", message, step)

    def _misfit(self, moves: list[Move], turn: list[Step]) -> TrialError:
        """Return the error for a turn that no move fits. It names a pit of the nearest miss."""
        step, boards = turn[0], self._boards[self._next + 1 : self._next + len(turn) + 1]
        misses = (
            [each for each in zip(self._sites, ours, theirs, strict=True) if each[1] != each[2]]
            for move in moves[:1]
            for ours in self._boards_of(move)[1]
            for theirs in boards
        )
        message = f"under {quoted(self._engine.ruleset.name)} the move from site {step.site}"
        if not (nearest := min(misses, key=len, default=None)):
            return TrialError("wrong-landing", f"{message} leaves the pits otherwise", step)
        site, ours, theirs = nearest[0]
        message += f" leaves {counted(ours, 'seed')} in site {site}, where Ludii has {theirs}"
        return TrialError("wrong-landing", message, step)

    def _first_pit(self, source: Source) -> int:
        cursor = Cursor(self._state.mover, source.cell, source.forward)
        return self._engine.geometry.following(cursor)

    def _completed(self, move: Move, turn: list[Step]) -> Iterator[Move]:
        """Yield the ways to answer a move's questions, with the pits that the turn's steps pick."""
        try:
            question = self._engine.question(self._state, move)
        except MoveError:
            return
        if question is None:
            yield move
            return
        options = question.options
        if not question.is_an_offer:
            picks = (self._pit_at.get(s.site or 0) for s in turn[1:] if s.first_drop is None)
            names = (
                self._engine.geometry.pit_name(p, question.player) for p in picks if p is not None
            )
            options = tuple(name for name in names if name in options)[:1] or options[:1]
        for option in options:
            yield from self._completed(replace(move, answers=(*move.answers, option)), turn)

    def _end_of(self, move: Move, turn: list[Step]) -> int | None:
        """Return the index after the steps that do what a move does, or None if none do."""
        during, ended = self._boards_of(move)
        ends = range(self._next + 1, self._next + len(turn) + 1)
        if end := next((end for end in ends if self._boards[end] in ended), None):
            return end
        # Ludii can end a game in the middle of a move, and a trial can be saved there.
        is_cut_short = ends[-1] == len(self._steps) and (self._is_finished or not move.answers)
        return ends[-1] if is_cut_short and self._boards[-1] in during else None

    def _boards_of(self, move: Move) -> tuple[set[Pits], set[Pits]]:
        """Return the pits as a move goes on, and after the move and each `end` rule.

        An illegal move has none.
        """
        try:
            events = self._engine.events(self._state, move)
        except MoveError:
            return set(), set()
        cells = list(self._state.counts[0])
        count, during, ended = self._engine.geometry.pit_count, set[Pits](), set[Pits]()
        for event in takewhile(lambda event: not isinstance(event, RoundEnded), events):
            if isinstance(event, Lifted):
                cells[event.cell] -= sum(event.pieces)
            elif isinstance(event, Dropped):
                cells[event.cell] += 1
            elif isinstance(event, Fired):
                if event.rule.stage == "end":
                    ended.add(tuple(cells[:count]))
                for cell, pieces in event.taken.items():
                    cells[cell] -= sum(pieces) if cell != event.cell else 0
                during.add(tuple(cells[:count]))  # Ludii lifts the landing pit in its next step
                if event.cell in event.taken:
                    cells[event.cell] -= sum(event.taken[event.cell])
                for cell, pieces in event.given.items():
                    cells[cell] += sum(pieces)
            during.add(tuple(cells[:count]))
        return during, ended | {tuple(cells[:count])}
