"""Replaying many recorded games in one call, to learn which of them need no closer look."""

from array import array
from collections.abc import Sequence
from itertools import accumulate, count
from typing import NamedTuple

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import PASS, Move
from calakit.program.compiling import Program
from calakit.program.machines import WasmMachine, Zeros, packed, suits_webassembly
from calakit.program.routines import scripts as op
from calakit.program.wasm.memory import NUMBER_BYTES
from calakit.support import limits

_END = packed([op.END])


class Script(NamedTuple):
    instructions: bytes
    most_moves: int
    laid_out: State | None = None  # where it starts, if not at the set-up


class Notes(NamedTuple):
    """For each move and each written pass, in order."""

    turns: Sequence[int]
    captures: Sequence[int]
    boards: Sequence[int]  # the fingerprint of the board after it


class Followed(NamedTuple):
    final: State  # without its history
    notes: Notes


def fingerprint(state: State) -> int:
    *counts, _hand = map(sum, state.cells)
    return op.fingerprint(counts, len(counts))


class ScriptRunner:
    def __init__(self, engine: Engine, program: Program) -> None:
        self._program, self._layout, self._machine = program, program.layout, WasmMachine(program)
        self._set_up = packed(program.layout.encode(engine.set_up))

    def instructions(self, move: Move) -> list[int]:
        if move == PASS:
            return [op.PASS_WRITTEN]
        choices = self._program.choices(move)
        if not choices:
            return [op.DOUBT]
        return [op.MOVE, *choices, *self._program.answers(move)]

    def follow(self, scripts: Sequence[Script]) -> list[Followed | None]:
        """None for a game in which anything is in doubt."""
        past_size = self._program.past_size(max(script.most_moves for script in scripts))
        if past_size > limits.REMEMBERED_NUMBERS:
            return [None] * len(scripts)
        texts = [self._start(script.laid_out) + script.instructions + _END for script in scripts]
        starts = packed(accumulate([len(text) // NUMBER_BYTES for text in texts], initial=0))
        size, decode, turn = self._layout.size, self._layout.decode, self._layout.slots["TURN"]
        finals, ends = [0] * (len(scripts) * size), [0] * len(scripts)
        notes = array("q", [0]) * (1 + op.NOTE_SIZE * sum(each.most_moves for each in scripts))
        scratch = Zeros(past_size), Zeros(max(map(len, texts)) // NUMBER_BYTES)
        games = b"".join(texts), starts, finals, notes, ends, len(scripts)
        self._machine.run("check_games", self._set_up, *scratch, *games)
        return [
            Followed(decode(finals[at : at + size], None), _notes(notes[start:end]))
            if finals[at + turn] >= 0
            else None
            for at, start, end in zip(count(0, size), [1, *ends], ends)
        ]

    def _start(self, laid_out: State | None) -> bytes:
        if laid_out and laid_out.outcome:  # a program would forget how it ended
            return packed([op.DOUBT])
        return packed([op.START, *self._layout.encode(laid_out)]) if laid_out else b""


def _notes(rows: Sequence[int]) -> Notes:
    columns = op.NOTED_TURN, op.NOTED_CAPTURE, op.NOTED_BOARD
    return Notes(*[rows[column :: op.NOTE_SIZE] for column in columns])


def script_runner(engine: Engine) -> ScriptRunner | None:
    """None if it would have to run in Python, which is no quicker than a full replay."""
    if engine.listing or engine.rounds:  # a program knows neither
        return None
    program = Program(engine, ["check_games"])
    return ScriptRunner(engine, program) if suits_webassembly(program) else None
