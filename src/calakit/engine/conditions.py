"""One function for each word of `when`.

Each returns a test of the board or, where the site alone settles the answer, True or False.
"""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, partial
from typing import Any

from calakit.engine.packing import LANE, Board, Tally
from calakit.engine.site import Site, Test
from calakit.rules.counts import UNBOUNDED, Count
from calakit.rules.rule_models import PLACES, Facts
from calakit.support import limits

Compiler = Callable[[Any, Site], Test | bool]
CONDITIONS: dict[str, Compiler] = {}

_NONE, _SOME, _MAJORITY = Count(((0, 0),)), Count(((1, UNBOUNDED),)), Count(majority=True)


def condition(key: str) -> Callable[[Compiler], Compiler]:
    def register(compiler: Compiler) -> Compiler:
        CONDITIONS[key] = compiler
        return compiler

    return register


def compile_facts(facts: Facts, site: Site, known: Collection[str] = ()) -> Test | None:
    """A test of all keys but `after` and those `known` to hold; None if it can never pass here."""
    tested = (item for item in facts.written().items() if item[0] not in ("after", *known))
    return all_of(CONDITIONS[key](value, site) for key, value in tested)


def all_of(parts: Iterable[Test | bool]) -> Test | None:
    combined: Test = always
    for part in parts:
        if part is False:
            return None
        if part is not True and part is not always:
            combined = part if combined is always else _both(combined, part)
    return combined


def always(board: Board) -> bool:
    return True


def _both(first: Test, second: Test) -> Test:
    return lambda board: first(board) and second(board)


def _holds(place: str, count: Count, site: Site) -> Test | bool:
    packing, cells = site.packing, site.cells(place)
    if place == "claimed":
        return _is_in(count, lambda board: _pieces_in_claimed_pits(board, site))
    if not cells:
        return count.allows(0)
    mask = packing.totals_mask(cells)
    # `Packing.total`, written out: these run several times in every move.
    if count == _NONE:
        return lambda board: not board & mask
    if count == _SOME:
        return lambda board: board & mask
    if count == _MAJORITY:
        return lambda board: (board & mask) % LANE > board & LANE
    if count.majority:
        return _is_in(count, lambda board: (board & mask) % LANE)
    allowed = _as_table(count)
    return lambda board: allowed[(board & mask) % LANE]


CONDITIONS.update({place: partial(_holds, place) for place in PLACES})


def _pieces_in_claimed_pits(board: Board, site: Site) -> int:
    return sum(site.packing.heap_at(board, pit) & LANE for pit in site.packing.claimed(board))


@lru_cache(maxsize=256)
def _as_table(count: Count) -> bytes:
    table = bytearray(limits.PIECES + 1)
    for low, high in count.spans:
        table[low : high + 1] = b"\1" * len(table[low : high + 1])
    if count.even:
        table[2::2] = b"\1" * len(table[2::2])
    return bytes(table)


def _is_in(count: Count, measure: Callable[[Board], int]) -> Test:
    def test(board: Board) -> bool:
        number = measure(board)
        return count.allows(number) or (count.majority and number > board & LANE)

    return test


@condition("in")
def _here_is_in(place: str, site: Site) -> Test | bool:
    if site.spot.here is None or site.spot.here not in site.cells(place):
        return False
    claim = site.packing.claim_bits([site.spot.here])
    return (lambda board: board & claim) if place == "claimed" else True


@condition("from")
def _move_began_in(place: str, site: Site) -> Test | bool:
    packing, cells = site.packing, site.cells(place)
    if site.stage == "moves":
        return _here_is_in(place, site)
    if place == "claimed":
        return lambda board: packing.origin.read(board) in packing.claimed(board)
    return lambda board: packing.origin.read(board) in cells


@condition("number")
def _pit_has_number(count: Count, site: Site) -> Test | bool:
    number = 0 if site.spot.here is None else site.geometry.number(site.spot.here)
    if number and count.majority:
        return _is_in(count, lambda board: number)
    return number > 0 and count.allows(number)


@condition("piece")
def _piece_is(kind: str, site: Site) -> Test:
    wanted, piece = list(site.ruleset.pieces).index(kind), site.packing.piece
    return lambda board: piece.read(board) == wanted


def _tally_is(name: str, count: Count, site: Site) -> Test:
    tally: Tally = getattr(site.packing, name)
    return _is_in(count, tally.read)


CONDITIONS.update(
    {name: partial(_tally_is, name) for name in ("lap", "sown", "captured", "repeats")}
)


@condition("unclaimed")
def _no_pit_is_claimed(places: tuple[str, ...], site: Site) -> Test:
    claims = site.packing.claim_bits(cell for place in places for cell in site.cells(place))
    return lambda board: not board & claims


@condition("stuck")
def _player_is_stuck(_: bool, site: Site) -> Test | bool:
    return site.stuck or False
