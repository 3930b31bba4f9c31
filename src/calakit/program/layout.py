"""Where each part of a state lies in a program's array. routines/generated.pyi names them."""

from typing import Any, cast

from calakit.board.history import History
from calakit.board.state import DRAW, WINS, Counts, Flags, Mark, Outcome, Standing, State
from calakit.engine.endings import LAST_RESORT
from calakit.engine.engine import Engine
from calakit.program.routines.turns import DRAWN, NORTH_WINS, SOUTH_WINS
from calakit.support import limits
from calakit.words.facts import FLAGS, PIT_FLAGS, Course, Fact
from calakit.words.writer import Writer

RESULTS = {SOUTH_WINS: WINS[0], NORTH_WINS: WINS[1], DRAWN: DRAW}
# What a `State` holds comes first, in the order in which `encode` and `decode` list it.
_OF_STATE = [
    "SWAP_OPEN",
    "TURN",
    "BEGAN",
    "CAPTURED",
    "LANDED",
    "PASSED",
    "RESULT",
    "ENDED_BY",
    "PIECES",
    "ROUND",
    "IS_SETTLED",
]
_SCRATCH = ["OVERWORKED", "WORK", "TESTED", "REMOVED_BY", "TURN_GOES_ON", "HAS_MOVED", "IS_TOLD"]
_OF_ANSWERS = [
    "ASKED",
    "MISANSWERED",
    "MILDEST",
    "NEEDED",
    "UNOFFERED",
    "WANTS_UNOFFERED",
    "TO_TELL",
    "GIVEN",
]
_WITHOUT_A_SLOT = (
    Fact.HERE,
    Fact.ANSWERS,
    Fact.DEBTS,
    Fact.KINDS,
    Fact.POINTS,
    Fact.BOTH_STUCK,
    Fact.CLAIMED,
    *FLAGS,
)
_NO_PITS = frozenset[int]()
_NO_FLAGS, _FIRST_ROUND = Flags(), Standing()


def _run_of(name: str) -> list[str]:
    """A slot for each choice that a move may have. Only the first has a name."""
    return [name, *[""] * (limits.CHOICES - 1)]


class Layout:
    def __init__(self, engine: Engine, counts_rules: bool = False) -> None:
        out, kinds = Writer(engine.setting), len(engine.symbols)
        self.rules = [
            *engine.outline.rules,
            LAST_RESORT,
        ]  # each has the number of its place, from 1
        self.counts_rules = counts_rules
        self.cells, self.nowhere, self._pits = out.cells, out.nowhere, engine.geometry.pit_count
        self._mixed, self._padding = engine.mixed, [0] * (out.cells - out.nowhere)
        self.kind_rows = [out.cells * (kind + self._mixed) for kind in range(kinds)]
        self._marks = engine.setting.marks
        first = self.kind_rows[-1] + out.cells
        flags = [fact for fact in (Fact.CLAIMED, *FLAGS) if fact in engine.setting.writes]
        self._flag_rows = {fact: first + row * out.cells for row, fact in enumerate(flags)}
        first += len(flags) * out.cells

        facts = [fact.name for fact in Fact if fact not in _WITHOUT_A_SLOT]
        names = [*dict.fromkeys([*_OF_STATE, *_SCRATCH, *facts])]
        if engine.setting.asks:
            names += [*_OF_ANSWERS, *_run_of("ANSWERS"), *_run_of("NEXT_IN_LINE")]
        names.append("FIRED")
        self.slots = {
            fact.name: self._flag_rows.get(fact, 0) for fact in (Fact.CLAIMED, *FLAGS)
        } | {name: first + i for i, name in enumerate(names) if name}
        self.size = self.slots["FIRED"] + (len(self.rules) + 1) * counts_rules
        self.position_size = self.slots["TURN"]
        self._of_state = slice(first, self.slots["PIECES"])
        self._scratch = [0] * (self.size - first - len(_OF_STATE))
        self._outcomes = {
            (code, number): Outcome(result, rule.name or None, rule.course is Course.SCORE)
            for code, result in RESULTS.items()
            for number, rule in enumerate(self.rules, 1)
        }

    def encode(self, state: State) -> list[int]:
        """The array for a state, before any move from it has begun."""
        counts = state.counts
        s = [*(map(sum, zip(*counts, strict=True)) if self._mixed else counts[0]), *self._padding]
        pieces = sum(s)
        if self._mixed:
            for of_kind in counts:
                s += of_kind
                s += self._padding
        for fact, row in self._flag_rows.items():
            s += [0] * self.cells
            if fact is Fact.MARKED:
                for cell, name in state.flags.marked:
                    s[row + cell] |= 1 << self._marks.index(name)
                continue
            pits = (
                state.claimed if fact is Fact.CLAIMED else getattr(state.flags, fact.name.lower())
            )
            for pit in pits:
                s[row + pit] = 1
        s += (state.swap_open, state.turn, state.began, 0, self.nowhere, 0, 0, 0, pieces)
        s += (state.standing.round, state.is_settled)
        s += self._scratch
        if state.outcome:
            s[self.slots["RESULT"]], s[self.slots["ENDED_BY"]] = self._ending(state.outcome)
        return s

    def _ending(self, outcome: Outcome) -> tuple[int, int]:
        """The codes of its result and its rule. The last resort stands in for an unknown rule."""
        result = next(code for code, text in RESULTS.items() if text == outcome.result)
        known = (key for key, each in self._outcomes.items() if each == outcome)
        return next(known, (result, len(self.rules)))

    def earlier(self, state: State) -> list[int]:
        """The positions that a state remembers, as `recall` reads them."""
        numbers = [state.remembered]
        for position, times in state.history.seen.items() if state.history else ():
            counts, claimed, flags, swap_open, mover = cast(Any, position)
            s = self.encode(State(counts, claimed, swap_open, mover, flags=flags))
            numbers += s[: self.position_size + 1] * times
        return numbers

    def decode(
        self, s: list[int], history: History | None, standing: Standing = _FIRST_ROUND
    ) -> State:
        swap_open, turn, began, captured, landed, passed, result, ended_by = s[self._of_state]
        counts: Counts = (tuple(s[: self.nowhere]),)
        if self._mixed:
            counts = tuple([tuple(s[row : row + self.nowhere]) for row in self.kind_rows])
        claimed, flags = _NO_PITS, _NO_FLAGS
        if self._flag_rows:
            claimed, kept, turned, closed = (
                self._flagged(s, f) for f in (Fact.CLAIMED, *PIT_FLAGS)
            )
            flags = Flags(kept, turned, closed, self._marked(s))
        outcome = self._outcomes[result, ended_by] if result else None
        last = None if landed == self.nowhere else landed
        fields = (
            counts,
            claimed,
            swap_open == 1,
            turn,
            began,
            outcome,
            history,
            captured,
            last,
            passed == 1,
            flags,
            standing,
            True,
        )
        return tuple.__new__(State, fields)  # as `State(*fields)`, which takes twice as long

    def _flagged(self, s: list[int], fact: Fact) -> frozenset[int]:
        row = self._flag_rows.get(fact)
        if row is None or 1 not in (flags := s[row : row + self._pits]):
            return _NO_PITS
        return frozenset([pit for pit, is_set in enumerate(flags) if is_set])

    def _marked(self, s: list[int]) -> frozenset[Mark]:
        row = self._flag_rows.get(Fact.MARKED)
        if row is None:
            return frozenset()
        marked = [(cell, held) for cell, held in enumerate(s[row : row + self.cells]) if held]
        names = list(enumerate(self._marks))
        return frozenset(
            [Mark(c, name) for c, held in marked for n, name in names if held >> n & 1]
        )
