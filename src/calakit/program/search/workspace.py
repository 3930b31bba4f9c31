"""A ruleset's program for searching, on a machine that keeps its table between calls."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.program.compiling import Addition, Program
from calakit.program.machines import Argument, Machine, Zeros, fastest_machine
from calakit.program.routines import search as slots
from calakit.program.routines.games import STACKED
from calakit.program.routines.moves import CHOICES
from calakit.program.routines.sowing import ORDER
from calakit.program.routines.table import FEWEST_SLOTS, KEY, LONGEST_PROBE, TABLE_HEAD
from calakit.program.search import traits
from calakit.program.search.keys import write_key
from calakit.program.search.valuation import Valuation
from calakit.program.wasm.memory import NUMBER_BYTES
from calakit.support import limits
from calakit.words.writer import Writer

UNLIMITED = 1 << 62
_MOVES_ROOM = 8_000_000  # numbers, for the moves of all the positions in one line


class Purpose(NamedTuple):
    entries: tuple[str, ...]
    is_exact: bool  # its values are the game's own, so what is banked merely adds to them
    table_bytes: int


class Workspace:
    def __init__(
        self,
        engine: Engine,
        pieces: Contents,
        purpose: Purpose,
        machine: Callable[[Program], Machine] = fastest_machine,
    ) -> None:
        """For the positions of one round that have at most so many pieces of each kind."""
        self.valuation = Valuation(engine, pieces)
        addition = search_addition(engine, pieces, self.valuation, purpose.is_exact)
        self.program = Program(engine, [*purpose.entries, "clear_table"], addition=addition)
        self.move_size = addition.constants["MOVE_SIZE"]
        self.machine, self.search = machine(self.program), [0] * slots.SEARCH_SIZE
        self._moves = self.machine.keep(_MOVES_ROOM)
        self._keep_table(addition.constants["KEY_WORDS"], purpose.table_bytes)
        self.forget()

    def _keep_table(self, key_words: int, most_bytes: int) -> None:
        """As large a table as is wanted, or as the system has room for."""
        fitting = max(FEWEST_SLOTS, most_bytes // ((KEY + key_words) * NUMBER_BYTES))
        self._slots = 1 << fitting.bit_length() - 1
        while True:
            try:
                self._table = self.machine.keep(table_size(self._slots, key_words))
                return
            except MemoryError:
                if self._slots == FEWEST_SLOTS:
                    raise
                self._slots //= 2

    def forget(self) -> None:
        self.machine.call("clear_table", self._table, self._slots)

    def allow(self, *, positions: int = UNLIMITED, steps: int = UNLIMITED) -> None:
        """Start counting anew, for the calls that follow."""
        self.search[slots.POSITIONS], self.search[slots.MOST_POSITIONS] = 0, positions
        self.search[slots.SPENT], self.search[slots.MOST_SPENT] = 0, steps
        self.search[slots.WATCHED] = slots.POSITIONS if steps == UNLIMITED else slots.SPENT
        self._budget = min(positions, steps)

    def spend(self, steps: int) -> bool:
        """Count work that is done outside the program. False once the budget is spent."""
        self.search[slots.SPENT] += steps
        return self.search[slots.SPENT] <= self.search[slots.MOST_SPENT]

    def run(
        self,
        name: str,
        state: State,
        *arguments: Argument,
        progress: Callable[[float], None] = lambda share: None,
    ) -> int:
        """Call one of the routines that begin a search."""
        program = self.program
        past = Zeros(program.past_size(state.remembered + limits.SEARCH_DEPTH), cleared=STACKED + 1)
        arrays = self.search, self._table, past, self._moves
        self.last_state = program.layout.encode(state)
        position = self.last_state, program.layout.earlier(state)
        return self.machine.run(
            name,
            *arrays,
            *position,
            *arguments,
            progress=lambda done: progress(done / self._budget),
        )


def table_size(slot_count: int, key_words: int) -> int:
    """In numbers, as routines/table.py lays it out."""
    return TABLE_HEAD + (slot_count + LONGEST_PROBE + 1) * (KEY + key_words)


def search_addition(
    engine: Engine, pieces: Contents, valuation: Valuation, is_exact: bool
) -> Addition:
    out, setting, scoring = Writer(engine.setting), engine.setting, engine.scoring
    relative = is_exact and valuation.sure_to_end and bool(valuation.inert)
    valuation.write(out)
    out.table("kinds-by-worth", _kinds_by_worth(engine))
    choices_size = ORDER + (sum(pieces) + setting.most_borrowed) * engine.orders_vary
    move_size = CHOICES + choices_size + (1 + limits.CHOICES) * setting.asks
    # Fitted over the catalogue, so that a step takes about as long in any game.
    numbers = engine.geometry.hand * (len(scoring.kinds) + engine.mixed)
    move_cost = 10 + numbers // 4 + numbers * 2 // 3 * engine.endings.remembers
    constants = {
        "KEY_WORDS": write_key(out, engine, valuation, pieces, relative=relative),
        "GREATEST_LEAD": valuation.greatest_lead,
        "SURE_WIN": valuation.sure_win,
        "CHOICES_SIZE": choices_size,
        "MOVE_SIZE": move_size,
        "MOVES_ROOM": _MOVES_ROOM,
        "MOST_LISTED": min(limits.LISTED_MOVES, _MOVES_ROOM // move_size // 8),
        "MOVE_COST": move_cost,
        "LISTING_COST": move_cost + len(engine.sources[0]) * len(engine.ruleset.moves),
    }
    features = {
        "ADVANCES": valuation.advances,
        "SURE_TO_END": valuation.sure_to_end,
        "BY_SCORE": valuation.by_score,
        "RELATIVE": relative,
        "STORES_ARE_IN_PLAY": valuation.stores_are_in_play,
        "PAST_MATTERS": engine.endings.remembers,
        "CAPTURES_END_THE_PAST": traits.captures_end_the_past(engine.outline),
    }
    return Addition(constants, out.definitions(), features)


def _kinds_by_worth(engine: Engine) -> Iterable[int]:
    """For each player in turn, from the worst."""
    for values in engine.scoring.values:
        worths = [engine.scoring.sign * value for value in values]
        yield from sorted(range(len(worths)), key=worths.__getitem__)
