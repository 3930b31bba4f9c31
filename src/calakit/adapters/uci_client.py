"""Another engine as a bot. Only the command line names one: no record or ruleset can."""

import atexit
import os
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NoReturn

from calakit.adapters.uci_notation import NO_MOVE, read_move, write_fen, write_moves
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import PASS, Move, MoveError
from calakit.engine.position_text import identity, write_position
from calakit.search.bots import Bot, Strategy
from calakit.support import limits
from calakit.support.child_process import ChildError, ChildProcess
from calakit.support.diagnostics import InputError
from calakit.support.english import PLAYERS, clipped, printable, quoted

_USUAL_SECONDS = 1.0
_MOVES_TRIED = 300  # to find out what the other player has done
_FORM = "write uci:COMMAND, or uci:SECONDS:COMMAND to set its time for a move"


class EngineError(InputError):
    """Another engine cannot be started, gives no answer, or plays no legal move."""


def engine_bot(text: str) -> Bot:
    """Return the bot that `COMMAND` or `SECONDS:COMMAND` names. Raises InputError.

    The engine is started once now, so that a fault shows before any game or file is begun.
    """
    timed = re.fullmatch(r"([-+]?[0-9.]+):(.*)", text, re.DOTALL)
    command, seconds = (timed[2], _seconds(timed[1])) if timed else (text, _USUAL_SECONDS)
    with OtherEngine(command, seconds) as trial:
        return Bot(f"uci:{trial.name}", _EngineInEachProcess(command, seconds), usual_games=10)


def _seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and 0.001 <= float(text) <= limits.SECONDS:
        return float(text)
    message = f"the time {quoted(text)} must be from 0.001 to {limits.SECONDS:,} seconds"
    raise InputError("bad-value", message, _FORM)


@dataclass(frozen=True)
class _EngineInEachProcess(Strategy):
    """The strategy of another engine. Each process that plays starts its own, for each side."""

    command: str
    seconds: float

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        return _started(self, state.mover, os.getpid()).move(engine, state, random)


@cache
def _started(wanted: _EngineInEachProcess, side: int, process: int) -> "OtherEngine":
    other = OtherEngine(wanted.command, wanted.seconds)
    atexit.register(other.close)
    return other


class OtherEngine(Strategy):
    """A running engine that speaks UCI. Any fault ends its processes and raises EngineError."""

    def __init__(self, command: str, seconds: float, options: Mapping[str, str] = {}) -> None:
        """Start it, and set those of the options that it offers."""
        words = _words_of(command)
        self.name, self._seconds = Path(words[0]).name, seconds
        try:
            self._process = ChildProcess(words)
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            message = f"cannot start the engine {quoted(words[0])}: {cause}"
            raise EngineError("bot-failed", message, _FORM) from None
        self.pid, self._where = self._process.pid, ""
        greeting = "\n".join(self._ask(["uci"], "uciok", limits.ENGINE_PATIENCE))
        if named := re.search(r"^id[ \t]+name[ \t]+(.+)", greeting, re.MULTILINE):
            self.name = clipped(printable(named[1]))
        self._offered = set(re.findall(r"^option\s+name\s+(\S+)", greeting, re.MULTILINE))
        self._ask([*self._settings(options), "isready"], "readyok", limits.ENGINE_PREPARATION)
        # It is told a position, and the moves from there that a rule on repetition may ask about.
        self._base: State | None = None
        self._moves: list[Move] = []
        self._latest: tuple[Engine, State] | None = None  # after its last move
        self._side: int | None = None

    def __enter__(self) -> "OtherEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.part("quit")

    def move(self, engine: Engine, state: State, random: Random) -> Move:
        self._where = f"the position was {write_position(engine, state)}"
        self._catch_up(engine, state)
        word = self._best_move(engine)
        if word == NO_MOVE and self._moves:  # its own rules may end a game at an earlier repetition
            self._base, self._moves = state, []
            word = self._best_move(engine)
        where = f"{self._where}; does it play by the same rules?"
        if word in (NO_MOVE, "", str(PASS)):
            self._fail("found no move, though the game is not over", where)
        try:
            move = read_move(word, state.mover)
            self._latest = engine, engine.play(state, move)
        except MoveError as error:
            self._fail(f"played {quoted(word)}, which is illegal: {error.message}", where)
        self._moves.append(move)
        return move

    def _catch_up(self, engine: Engine, state: State) -> None:
        """Note the moves that have led to this state, or tell the engine of a new game."""
        latest = self._latest[1] if self._latest and self._latest[0] is engine else None
        if latest is None or state.turn < latest.turn or state.mover != self._side:
            side = self._settings({"EngineTurn": PLAYERS[state.mover].lower()})
            self._ask(["ucinewgame", *side, "isready"], "readyok", limits.ENGINE_PATIENCE)
            latest, self._side = None, state.mover
        way = _way_between(engine, latest, state) if latest and state.remembered > 1 else None
        if way is None:
            self._base, self._moves = state, []
        else:
            self._moves += way

    def _best_move(self, engine: Engine) -> str:
        assert self._base
        is_start = identity(engine, self._base) == identity(engine, engine.start)
        position = "startpos" if is_start else f"fen {write_fen(engine, self._base)}"
        if self._moves:
            position += f" moves {write_moves(engine, self._base, self._moves)}"
        lines = [f"position {position}", f"go movetime {round(1000 * self._seconds)}"]
        answer = self._ask(lines, "bestmove", self._seconds + limits.ENGINE_PATIENCE)
        return "".join(answer[-1].split()[1:2])

    def _settings(self, options: Mapping[str, str]) -> list[str]:
        offered = (name for name in options if name in self._offered)
        return [f"setoption name {name} value {options[name]}" for name in offered]

    def _ask(self, lines: Sequence[str], awaited: str, seconds: float) -> list[str]:
        try:
            return self._process.ask(lines, lambda line: line.split()[:1] == [awaited], seconds)
        except ChildError as error:
            said = clipped(self._process.last_complaint, 200)
            hints = filter(None, (self._where, said and f"its last message was: {said}"))
            hint = "; ".join(hints) or "it must speak the UCI of Aualé"
            self._fail(f"{error}, without answering {quoted(lines[-1])} with '{awaited}'", hint)

    def _fail(self, what: str, hint: str) -> NoReturn:
        self._process.close()
        raise EngineError("bot-failed", f"the engine {quoted(self.name)} {what}", hint) from None


def _words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise InputError("bad-value", f"cannot read the command: {error}".lower(), _FORM) from None
    if not words:
        raise InputError("bad-value", "the engine's command is missing", _FORM)
    return words


def _way_between(engine: Engine, start: State, goal: State) -> list[Move] | None:
    """Return the other player's moves that lead from one state to another, if soon found."""
    reached, wanted = [(start, list[Move]())], identity(engine, goal)
    for state, way in reached:
        if identity(engine, state) == wanted:
            return way
        if state.mover != goal.mover and not state.outcome:
            for move in islice(engine.moves(state), _MOVES_TRIED - len(reached)):
                reached.append((engine.play(state, move), [*way, move]))
    return None
