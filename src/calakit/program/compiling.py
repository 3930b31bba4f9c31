"""A ruleset to its program, and moves to and from the choices that the program reads."""

import linecache
import weakref
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple

from calakit.engine.moves import NO, YES
from calakit.board.geometry import SOUTH
from calakit.engine.engine import Engine
from calakit.engine.moves import SWAP, Move
from calakit.program import generating
from calakit.program.layout import Layout
from calakit.program.linking import link
from calakit.program.routines import answers
from calakit.program.routines.games import ENTRY_HEAD, STACKED
from calakit.program.routines.sowing import LENGTH, ORDER, SOURCE
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.words.facts import Course

_serial = count(1)
MOVE_BY_MOVE = ("is_legal", "make_move", "settle", "survey")


class Addition(NamedTuple):
    """What is generated for a search or a browser, beyond what every program has."""

    constants: dict[str, int]
    definitions: dict[str, str]
    features: dict[str, bool]


class Program:
    def __init__(
        self,
        engine: Engine,
        entries: Iterable[str],
        *,
        counts_rules: bool = False,
        addition: Addition | None = None,
    ) -> None:
        """A program with the routines named in `entries`."""
        if engine.listing and not addition:  # only those try the orders
            message = "these rules have no program: their moves must be tried one by one"
            hint = "the interpreter plays every game in which an order can decide what is legal"
            raise InputError("incompatible", message, hint)
        self.entries = tuple(entries)
        self.layout = Layout(engine, counts_rules)
        constants, definitions, features = addition or ({}, {}, {})
        features = generating.features(engine, counts_rules) | features
        generated = generating.definitions(engine, self.layout, constants, features["TELLS"])
        self.text = link(self.entries, generated | definitions, features)

        self._names = [source.name for source in engine.sources[SOUTH]]
        self._names += [SWAP._source] * engine.ruleset.setup.swap
        self._sources = {name: number for number, name in enumerate(self._names)}
        self._symbols, self._entry_sizes = engine.symbols, [s.size for s in engine.sources[SOUTH]]
        self._kinds = {symbol: kind for kind, symbol in enumerate(engine.symbols)}
        self._asks, self._answers = engine.setting.asks, _answer_codes(engine)
        self._answer_names = {code: name for name, code in self._answers.items()}
        passes = Course.PASS in engine.setting.courses
        self._positions_a_move = engine.endings.remembers * (1 + passes)

    @cached_property
    def names(self) -> dict[str, Any]:
        """Its functions and constants, for Python to run."""
        return _loaded(self.text)

    def choices(self, move: Move) -> list[int] | None:
        """None for a move that has no meaning in this game."""
        if move.answers and not self._can_answer(move):
            return None
        try:
            if move.order:
                kinds = map(self._kinds.__getitem__, move.order)
                return [self._sources[move._source], len(move.order), *kinds]
            return [self._sources[move._source], 0]
        except KeyError:
            return None

    def _can_answer(self, move: Move) -> bool:
        is_known = self._answers.keys() >= set(move.answers)
        return self._asks and is_known and len(move.answers) <= limits.CHOICES

    def answers(self, move: Move) -> list[int]:
        """How many a move has, and then each; nothing in a game that asks no questions."""
        codes = map(self._answers.__getitem__, move.answers)
        return [len(move.answers), *codes] if self._asks else []

    def write_answers(self, s: list[int], move: Move) -> None:
        if self._asks:
            given, numbers = self.layout.slots["GIVEN"], self.answers(move)
            s[given : given + len(numbers)] = numbers

    def read_answers(self, s: list[int]) -> tuple[str, ...]:
        if not self._asks:
            return ()
        first = self.layout.slots["ANSWERS"]
        codes = s[first : first + s[self.layout.slots["GIVEN"]]]
        return tuple([self._answer_names[code] for code in codes])

    def move(self, s: list[int], choices: list[int]) -> Move:
        if choices[SOURCE] == self._sources.get(SWAP._source):
            return SWAP
        name, kinds = self._names[choices[SOURCE]], choices[ORDER : ORDER + choices[LENGTH]]
        if name.startswith("+") and not kinds:  # of the only kind
            kinds = [0] * self._entry_sizes[choices[SOURCE]]
        return Move(name, "".join([self._symbols[kind] for kind in kinds]), self.read_answers(s))

    def past_size(self, moves: int) -> int:
        """The numbers that `past` must hold for a game of so many moves."""
        positions = (moves + 1) * self._positions_a_move
        return STACKED + 1 + positions * (ENTRY_HEAD + self.layout.position_size)


def _answer_codes(engine: Engine) -> dict[str, int]:
    return {YES: answers.YES, NO: answers.NO} | engine.geometry.pits_by_name(SOUTH)


@lru_cache(maxsize=16)  # variants that differ only in their set-up have one program
def _loaded(text: str) -> dict[str, Any]:
    file = f"<calakit program {next(_serial)}>"
    names: dict[str, Any] = {}
    exec(compile(text, file, "exec"), names)
    # So that a traceback or a debugger shows the lines, for as long as the program is in use.
    linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
    weakref.finalize(names["is_stuck"], linecache.cache.pop, file, None)
    return names
