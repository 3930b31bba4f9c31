"""A position's key in a search's table: all that can affect the play, packed into a few numbers."""

from collections.abc import Iterator

from calakit.board.state import Contents
from calakit.engine.engine import Engine
from calakit.program.search import traits
from calakit.program.search.valuation import Valuation
from calakit.words.facts import FLAGS, Fact
from calakit.words.writer import Expression, Writer

_WORD_BITS = 63
_DEBT_OFFSET = 1 << 30  # keeps a count above zero, whatever is owed
Field = tuple[Expression, int]  # a number that is not negative, and the most that it can be


def write_key(
    out: Writer, engine: Engine, valuation: Valuation, pieces: Contents, *, relative: bool
) -> int:
    """Returns its number of words. A `relative` key leaves out the lead that is banked."""
    fields = [("1", 1), ("s[TURN] % 2", 1), *_counts(engine, valuation, pieces), *_others(engine)]
    if valuation.inert and not relative:
        fields.append(("(banked_lead(s) + GREATEST_LEAD)", 2 * valuation.greatest_lead))
    word = used = 0
    with out.function("write_key", "s: Array, key: Array"):
        out.line("turns = s[TURN] - s[BEGAN]")
        out.line("word = 0")
        for number, most in fields:
            if used + most.bit_length() > _WORD_BITS:
                out.line(f"key[{word}] = word")
                out.line("word = 0")
                word, used = word + 1, 0
            out.line(f"word |= {number} << {used}")
            used += most.bit_length()
        out.line(f"key[{word}] = word")
        out.line("return 0")
    return word + 1


def _counts(engine: Engine, valuation: Valuation, pieces: Contents) -> Iterator[Field]:
    geometry = engine.geometry
    absent = () if geometry.has_stores else geometry.stores
    for kind, most in enumerate(pieces):
        for cell in range(geometry.hand + 1):
            count = f"s[CELLS * {kind + 1} + {cell}]" if engine.mixed else f"s[{cell}]"
            if cell in absent:
                continue
            if Fact.DEBTS in engine.setting.writes:
                count, most = f"({count} + {_DEBT_OFFSET})", 2 * _DEBT_OFFSET - 1
            if (kind, cell) not in valuation.inert:
                yield from [(count, most)] * bool(most)
            elif engine.ruleset.setup.swap:  # a bank matters while it may yet change sides
                yield f"{count} * s[SWAP_OPEN]", most


def _others(engine: Engine) -> Iterator[Field]:
    setting, geometry = engine.setting, engine.geometry
    if engine.ruleset.setup.swap:
        yield "s[SWAP_OPEN]", 1
    for fact in (Fact.CLAIMED, *FLAGS):
        if fact in setting.writes:
            is_marks = fact is Fact.MARKED
            most = (1 << len(setting.marks)) - 1 if is_marks else 1
            cells = range(geometry.hand + 1 if is_marks else geometry.pit_count)
            yield from ((f"s[{fact.name} + {cell}]", most) for cell in cells)
    if Fact.BEGAN in setting.reads:
        late = 2 * traits.last_special_turn(engine.outline)
        yield f"(turns if turns < {late} else {late} + (turns - {late}) % 4)", late + 3
    if Fact.ROUND in setting.reads:
        yield "s[ROUND]", 1 << 31
