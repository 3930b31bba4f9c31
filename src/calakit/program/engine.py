"""The engine that commands use: it runs the ruleset's program, one move at a time."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from calakit.board.history import History, LastMove
from calakit.board.state import Standing, State
from calakit.engine.events import Log
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.repetition import REPEATS_TO_END
from calakit.engine.sources import Source
from calakit.engine.work import TooMuchWorkError
from calakit.program.compiling import MOVE_BY_MOVE, Program
from calakit.rules.outline import Outline
from calakit.rules.ruleset import Ruleset


class CompiledEngine(Engine):
    """Gives the interpreter's answers sooner. It hands over whatever needs events or a message."""

    def __init__(self, ruleset: Ruleset, *, one_round: bool = False) -> None:
        super().__init__(ruleset, one_round=one_round)
        of_answers = ["first_legal_answers", "next_legal_answers"] * self.setting.asks
        self.program = program = Program(self, (*MOVE_BY_MOVE, "is_unopposed", *of_answers))
        self._encode, self._decode = program.layout.encode, program.layout.decode
        slots = program.layout.slots
        self._result, self._repeats = slots["RESULT"], slots["REPEATS"]
        self._overworked = slots["OVERWORKED"]

    @cached_property
    def _run(self) -> dict[str, Any]:
        return self.program.names

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.ruleset,)

    def begin_round(self, laid_out: State, log: Log) -> State:
        if log is not None:
            return super().begin_round(laid_out, log)
        return self._settle(self._encode(laid_out), 1 - laid_out.mover, None, laid_out.standing)

    def _play_in_round(self, state: State, move: Move, log: Log) -> State:
        if log is None and state.outcome is None and (choices := self.program.choices(move)):
            s, run, mover = self._encode(state), self._run, state.turn % 2
            if move.answers:
                self.program.write_answers(s, move)
            if run["is_legal"](s, choices) and run["make_move"](s, choices, mover):
                return self._settle(s, mover, state.history, state.standing)
            self._check_work(s)
        return super()._play_in_round(state, move, log)

    def _settle(
        self, s: list[int], moved: int, history: History | None, standing: Standing
    ) -> State:
        if self.endings.remembers and not s[self._result]:
            history = self.endings.history_with(self._decode(s, history))
            s[self._repeats] = history.repeats
        if not s[self._result]:
            self._run["settle"](s, moved)
        self._check_work(s)
        state = self._decode(s, history, standing)
        if state.passed:
            state = self.endings.remembered(state)
        if state.history and state.history.repeats >= REPEATS_TO_END:
            return state._replace(history=state.history._replace(last_move=self._last_move(s)))
        return state

    def _last_move(self, s: list[int]) -> LastMove:
        def read(name: str) -> int:
            return s[self.program.layout.slots[name]]

        recalled = enumerate(self.setting.recalled)
        fired = frozenset(name for bit, name in recalled if read("HAS_FIRED") >> bit & 1)
        over = read("TURN") - 1 + read("TURN_GOES_ON")
        lap, sown, captured = map(read, ("LAP", "SOWN", "CAPTURED"))
        return LastMove(read("LAST_MOVER"), over, lap, sown, captured, fired)

    def _open_in_round(self, state: State) -> list[Source]:
        s, sources = self._encode(state), self.sources[state.turn % 2]
        numbers = [0] * len(sources)
        count = self._run["survey"](s, numbers, False)
        self._check_work(s)
        return [sources[number] for number in numbers[:count]]

    def answers(self, state: State, source: Source) -> Iterator[tuple[str, ...]]:
        s, number = self._encode(state), self.sources[state.mover].index(source)
        has_more = self._run["first_legal_answers"](s, number)
        while has_more:
            yield self.program.read_answers(s)
            has_more = self._run["next_legal_answers"](s, number)
        self._check_work(s)

    def is_unopposed(self, state: State, source: Source) -> bool:
        s = self._encode(state)
        unopposed: bool = self._run["is_unopposed"](s, self.sources[state.mover].index(source))
        self._check_work(s)
        return unopposed

    def _check_work(self, s: list[int]) -> None:
        if s[self._overworked]:
            raise TooMuchWorkError


def fastest_engine(ruleset: Ruleset) -> Engine:
    """Only the interpreter can play a game whose moves must be listed."""
    return Engine(ruleset) if Outline(ruleset).must_list_moves() else CompiledEngine(ruleset)


_received: dict[str, CompiledEngine] = {}


def _unpickled(ruleset: Ruleset) -> CompiledEngine:
    """A worker that is sent one position after another compiles their rules once."""
    engine = _received.get(ruleset.digest)
    if engine is None or engine.ruleset != ruleset:
        if len(_received) >= 16:
            _received.clear()
        engine = _received[ruleset.digest] = CompiledEngine(ruleset)
    return engine
