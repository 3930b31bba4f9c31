"""The three ways of running a ruleset, behind one face, so that tests can compare them."""

from calakit.engine.engine import Engine
from calakit.engine.moves import MoveError
from calakit.program.compiling import Program
from calakit.program.engine import CompiledEngine
from calakit.program.machines import WasmMachine


class ByEngine:
    """A game under way in the interpreter, or in the generated Python."""

    def __init__(self, engine):
        self.engine = engine

    def begin(self, laid_out):
        self._state = self.engine.begin(laid_out)

    def play(self, move):
        """Whether the move was legal."""
        try:
            self._state = self.engine.play(self._state, move)
        except MoveError:
            return False
        return True

    def state(self):
        return self._state._replace(history=None)

    def open_sources(self):
        return [source.name for source in self.engine.open_sources(self._state)]


class StrictlyCompiled(CompiledEngine):
    """Left alone, it would hide a wrong refusal by asking the interpreter."""

    def _source_of(self, state, move):
        raise MoveError("no-such-move", "the program refused this move")

    def _swap(self, state, log):
        raise MoveError("no-such-move", "the program refused this move")


class InWebAssembly:
    def __init__(self, engine, most_moves):
        self._engine = engine
        self._program = Program(engine, ["begin", "is_legal", "advance", "survey"])
        self._call = WasmMachine(self._program).call
        self._past = [0] * self._program.past_size(most_moves)

    def begin(self, laid_out):
        self._s = self._program.layout.encode(laid_out)
        self._call("begin", self._s, self._past)

    def play(self, move):
        s, choices = self._s.copy(), self._program.choices(move)
        if choices:
            self._program.write_answers(s, move)
        if (
            choices
            and self._call("is_legal", s, choices)
            and self._call("advance", s, choices, self._past)
        ):
            self._s = s
            return True
        return False

    def state(self):
        return self._program.layout.decode(self._s, None)

    def open_sources(self):
        state = self.state()
        sources = self._engine.sources[state.mover]
        numbers = [0] * len(sources)
        count = 0 if state.outcome else self._call("survey", self._s.copy(), numbers, 0)
        return [sources[number].name for number in numbers[:count]]


def all_three(rules, most_moves=100):
    """A program plays one round, so all three stop at its end."""
    interpreter = Engine(rules, one_round=True)
    if interpreter.listing:  # such rules have no program
        return {"interpreter": ByEngine(interpreter)}
    return {
        "interpreter": ByEngine(interpreter),
        "python": ByEngine(StrictlyCompiled(rules, one_round=True)),
        "webassembly": InWebAssembly(interpreter, most_moves),
    }
