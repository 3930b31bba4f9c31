"""A ruleset's program for a browser, where it is the referee, the bot and the keeper of a match."""

from typing import Any

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.refilling import FromWinnings
from calakit.program.compiling import Addition, Program
from calakit.program.layout import Layout
from calakit.program.routines import answers, matches, refills, search, sowing, telling, turns
from calakit.program.search.merging import Merging
from calakit.program.search.valuation import Valuation
from calakit.program.search.workspace import search_addition, table_size
from calakit.program.wasm.runtime import has_wasmtime
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.words.writer import Writer

_ENTRIES = (
    *("begin_game", "survey", "may_swap", "is_theirs", "order_length", "refusal", "sow"),
    *("is_whole", "play_on", "points", "think", "clear_table"),
    *("may_end", "should_end", "end_by_repetition", "play_end"),
)
_OF_A_MATCH = "pits_to_choose", "is_lot", "choose_pit"
_STARTERS = {
    "alternate": matches.ALTERNATE,
    "winner": matches.WINNER,
    "loser": matches.LOSER,
    "last-mover": matches.LAST_TO_MOVE,
    "next-mover": matches.NEXT_TO_MOVE,
    "fewer-pits": matches.FEWER_PITS,
}
_TABLE_SLOTS = 1 << 19  # some 20 MB, which a phone can spare


def require_wasmtime() -> None:
    if not has_wasmtime():
        message = "a page that knows the rules needs wasmtime, which cannot be loaded here"
        hint = "install it; or play in the terminal, and use replay --html"
        raise InputError("incompatible", message, hint)


class BrowserProgram:
    def __init__(self, engine: Engine, pieces: Contents) -> None:
        """For games with at most so many pieces of each merged kind."""
        one_round = engine.one_round
        addition = search_addition(one_round, pieces, Valuation(one_round, pieces), is_exact=False)
        out = Writer(engine.setting)
        out.table("stand-in", Merging(engine).stand_ins)
        self._constants = addition.constants | _match_constants(engine, out)
        features = {
            "TELLS": True,
            "ONE_BY_ONE": True,
            "TALLIES": True,
            "IS_A_MATCH": bool(engine.rounds),
            "FROM_WINNINGS": isinstance(engine.rounds and engine.rounds.refill, FromWinnings),
        }
        definitions = addition.definitions | out.definitions()
        addition = Addition(self._constants, definitions, addition.features | features)
        entries = _ENTRIES + _OF_A_MATCH * bool(engine.rounds)
        entries += ("first_legal_answers",) * engine.setting.asks
        self.program = Program(one_round, entries, addition=addition)

    def compiled(self) -> tuple[bytes, dict[str, Any]]:
        """The module, and the numbers that it takes to call it. Raises InputError."""
        require_wasmtime()
        import wasmtime

        from calakit.program.wasm.module import translate

        program, constants = self.program, self._constants
        layout = program.layout
        text, free = translate(program.text, program.entries, layout.size)
        most_moves = limits.PAGE_MOVES
        while program.past_size(most_moves) > limits.REMEMBERED_NUMBERS:
            most_moves //= 2
        sizes = {
            "state": layout.size,
            "past": program.past_size(most_moves + limits.SEARCH_DEPTH),
            "choices": constants["CHOICES_SIZE"] + limits.PITS_PER_ROW * 2,  # or an entry's
            "moves": constants["MOVES_ROOM"],
            "table": table_size(_TABLE_SLOTS, constants["KEY_WORDS"]),
        }
        return bytes(wasmtime.wat2wasm(text)), {
            "free": free,
            "sizes": sizes,
            "mostMoves": most_moves,
            "slots": layout.slots,
            "kindRows": layout.kind_rows,
            "codes": _codes() | {"TABLE_SLOTS": _TABLE_SLOTS, "MOST_CHOICES": limits.CHOICES},
        }


def start_arrays(engine: Engine, laid_out: State) -> dict[str, list[int]]:
    """Those that `begin_game` takes."""
    starter = laid_out.standing.starter
    standing = [*laid_out.standing.wins, refills.NOBODY if starter is None else starter]
    return {"state": Layout(engine.one_round).encode(laid_out), "standing": standing}


def _codes() -> dict[str, int]:
    modules = answers, matches, search, sowing, telling, turns
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if name.isupper() and type(value) is int
    }


def _match_constants(engine: Engine, out: Writer) -> dict[str, int]:
    match, geometry = engine.ruleset.match, engine.geometry
    if not (match and engine.rounds):
        return {}
    refill = engine.rounds.refill
    out.table("set-up", Layout(engine).encode(engine.set_up))
    out.table("fill-order", (pit for side in geometry.pits for pit in refill.in_order(side)))
    return {
        "PER_SIDE": geometry.per_side,
        "FULL_PIT": refill.each,
        "ENOUGH_FOR_A_PIT": match.remainder or refill.each,
        "LOT_AT": match.lot or -1,
        "FEWEST_TO_GO_ON": refill.fewest_to_go_on,
        "LAST_ROUND": match.rounds or 0,
        "WINS_NEEDED": match.wins or 0,
        "STARTS_NEXT": _STARTERS[match.starter],
        "FILLS_IN_TURN": int(match.order == "in-turn"),
        "PITS_ARE_CHOSEN": int(match.order == "chosen"),
        "UNFILLED_STAY_OPEN": int(match.unfilled == "open"),
    }
