"""Seeded random games, with a count of how often each rule fires."""

import hashlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from calakit.board.state import UNFINISHED, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, Move
from calakit.engine.work import TooMuchWorkError
from calakit.program.compiling import Program
from calakit.program.layout import RESULTS
from calakit.program.machines import Machine, Zeros, fastest_machine
from calakit.program.routines.games import STACKED
from calakit.program.routines.playouts import OUTCOME_SIZE
from calakit.program.routines.sowing import ORDER
from calakit.support import limits
from calakit.support.diagnostics import InputError

Ending = tuple[str, int, int]  # a game's result, its moves, and South's points less North's


class PlayedRound(NamedTuple):
    last: State
    moves: int
    last_mover: int
    fired: Counter[str]


class Playouts:
    """A game's number and the seed decide its moves, whichever machine plays it."""

    def __init__(self, engine: Engine, seed: int, most_moves: int) -> None:
        entries = ["play_games"] + ["play_out"] * bool(engine.rounds or engine.ruleset.setup.random)
        entries += ["should_end", "end_by_repetition"]
        self.program = program = Program(engine, entries, counts_rules=True)
        self.seed = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])
        self.set_up = program.layout.encode(engine.set_up)
        borrowed = engine.setting.most_borrowed
        self.choices_size = ORDER + engine.set_up.pieces + borrowed
        self.past_size, self._most_moves = program.past_size(most_moves), most_moves
        if self.past_size > limits.REMEMBERED_NUMBERS:
            message = f"{most_moves:,} positions of so large a board are too many to remember"
            raise InputError("limit", message, "lower --max-moves")
        self.counted = ["", *engine.outline.names]

    @cached_property
    def machine(self) -> Machine:
        return fastest_machine(self.program)

    def play(self, numbers: range) -> tuple[Counter[Ending], Counter[str]]:
        """How the games with these numbers end, and how often each rule fires in them."""
        outcomes, fired = [0] * (len(numbers) * OUTCOME_SIZE), [0] * len(self.counted)
        arrays = self.set_up, Zeros(self.past_size), Zeros(self.choices_size), outcomes, fired
        plan = self.seed, numbers.start, len(numbers), self._most_moves
        if not self.machine.run("play_games", *arrays, *plan):
            raise TooMuchWorkError
        results, lengths, leads = (outcomes[at::OUTCOME_SIZE] for at in range(OUTCOME_SIZE))
        endings = Counter(zip(results, lengths, leads, strict=True))
        named = {(RESULTS.get(e[0], UNFINISHED), e[1], e[2]): n for e, n in endings.items()}
        return Counter(named), self.firings(fired)

    def play_out(self, laid_out: State, number: int, most_moves: int) -> PlayedRound:
        """One round, or a game with a start of its own."""
        layout, fired = self.program.layout, [0] * len(self.counted)
        s, past = layout.encode(laid_out), Zeros(self.past_size, cleared=STACKED + 1)
        arrays = s, past, Zeros(self.choices_size), fired
        moves = self.machine.run("play_out", *arrays, self.seed, number, most_moves)
        if moves < 0:
            raise TooMuchWorkError
        last = layout.decode(s, None, laid_out.standing)
        return PlayedRound(last, moves, s[layout.slots["LAST_MOVER"]], self.firings(fired))

    def firings(self, fired: list[int]) -> Counter[str]:
        return Counter({name: n for name, n in zip(self.counted, fired, strict=True) if name})


class Playout:
    """One of those games, a move at a time, so that a bot can take over a side."""

    def __init__(self, playouts: Playouts, number: int, laid_out: State | None = None) -> None:
        self._playouts, self._program = playouts, playouts.program
        self._run = playouts.program.names
        self._s = self._program.layout.encode(laid_out) if laid_out else playouts.set_up.copy()
        self._past, self._dice = [0] * playouts.past_size, [0]
        self._sources, self._choices = [0] * self._run["SOURCES"], [0] * playouts.choices_size
        self._run["seed_dice"](self._dice, playouts.seed, number)
        self._run["begin"](self._s, self._past)

    def random_move(self) -> Move:
        """To be called once before every move, since it also counts what `moves` rules remove."""
        self._run["draw_move"](self._s, self._dice, self._sources, self._choices)
        if self._s[self._run["OVERWORKED"]]:
            raise TooMuchWorkError
        if self._run["should_end"](self._s):
            return END
        return self._program.move(self._s, self._choices)

    def play(self, move: Move) -> None:
        if move == END:
            self._run["end_by_repetition"](self._s)
            return
        self._program.write_answers(self._s, move)
        self._run["advance"](self._s, self._program.choices(move), self._past)

    def firings(self) -> Counter[str]:
        fired = [0] * len(self._playouts.counted)
        self._run["add_firings"](self._s, fired)
        return self._playouts.firings(fired)
