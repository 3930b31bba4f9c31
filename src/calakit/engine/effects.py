"""What a rule does to the board: one function for each word.

Each is given the effect so far and returns it extended, or unchanged if the rule does not use
that word. They apply in the order in which they stand here.
"""

from collections.abc import Callable

from calakit.engine.conditions import compile_facts
from calakit.engine.packing import LANE, Board, Heap
from calakit.engine.site import Effect, Site, Test
from calakit.rules.models import has_landing
from calakit.rules.rule_models import TakingRule, is_relay

Compiler = Callable[[TakingRule, Site, Effect], Effect]
Delivery = Callable[[Board, Heap], int]  # what to add to a board to hand a heap over
EFFECTS: list[Compiler] = []


def effect(compiler: Compiler) -> Compiler:
    EFFECTS.append(compiler)
    return compiler


def compile_effect(rule: TakingRule, site: Site) -> Effect:
    combined: Effect = nothing
    for compiler in EFFECTS:
        combined = compiler(rule, site, combined)
    return combined


def nothing(board: Board) -> Board:
    return board


@effect
def _take(rule: TakingRule, site: Site, _: Effect) -> Effect:
    moves = [
        (*site.packing.fields[cell], _transfer(rule, cell, place, site))
        for cell, place in _cells_taken(rule, site).items()
    ]

    def take(before: Board) -> Board:
        board = before
        for mask, shift, transfer in moves:
            if held := before & mask:
                board += transfer(before, held >> shift)
        return board

    return take if moves else nothing


def _transfer(rule: TakingRule, cell: int, place: str, site: Site) -> Delivery:
    """What to add to a board to move a heap out of a cell, and to count it if it is captured."""
    packing = site.packing
    deliver = _delivery(rule, rule.to, _owning_cell(cell, place, site), site)
    out = 1 << packing.shifts[cell]
    tally = packing.captured.of(_counts_as_captured(rule, cell, site))
    if place == "claimed":
        claim = packing.claim_bits([cell])
        transfer = _transfer(rule, cell, "here", site)
        return lambda board, heap: transfer(board, heap) if board & claim else 0
    if isinstance(rule.to, dict) or (rule.to == "owner" and has_landing(site.ruleset, "claim")):
        return lambda board, heap: deliver(board, heap) - heap * out + (heap & LANE) * tally
    # Every piece goes the same way, whatever the board.
    moved = deliver(0, 1) - out
    if packing.mixed:
        return lambda board, heap: heap * moved + (heap & LANE) * tally
    moved_and_counted = moved + tally
    return lambda board, heap: heap * moved_and_counted


def _cells_taken(rule: TakingRule, site: Site) -> dict[int, str]:
    """Each cell once, with the place that takes it: `board` above all, `claimed` below all."""
    places = sorted(rule.take, key=lambda place: (place == "board") - (place == "claimed"))
    return {cell: place for place in places for cell in site.cells(place)}


def _owning_cell(cell: int, place: str, site: Site) -> int:
    """During a move, `board` goes whole to the owner of `here`."""
    return site.spot.here if place == "board" and site.spot.here is not None else cell


def _counts_as_captured(rule: TakingRule, cell: int, site: Site) -> bool:
    geometry, player = site.geometry, site.spot.player
    if not is_relay(rule):
        return site.stage != "end"
    if geometry.solitaire or cell in geometry.ring(player):
        return False
    return cell in geometry.ring(1 - player)


def _delivery(rule: TakingRule, to: str | dict[str, str], cell: int, site: Site) -> Delivery:
    geometry, packing, player = site.geometry, site.packing, site.spot.player
    if isinstance(to, dict):
        receivers = [to.get(kind, "self") for kind in site.ruleset.pieces]
        by_kind = [_delivery(rule, receiver, cell, site) for receiver in receivers]
        return lambda board, heap: sum(
            deliver(board, count * unit)
            for deliver, count, unit in zip(
                by_kind, packing.contents(heap), packing.units, strict=True
            )
        )
    banks = geometry.stores if rule.into == "store" else geometry.piles
    owner = player if cell == geometry.hand else geometry.owner(cell)
    receiver = {"self": player, "opponent": 1 - player, "owner": owner}[to]
    shift = packing.shifts[geometry.hand if is_relay(rule) else banks[receiver]]
    if to == "owner" and has_landing(site.ruleset, "claim"):
        claim, claimer_shift = packing.claim_bits([cell]), packing.shifts[banks[1 - owner]]
        return lambda board, heap: heap << (claimer_shift if board & claim else shift)
    return lambda board, heap: heap << shift


@effect
def _chain(rule: TakingRule, site: Site, take_here: Effect) -> Effect:
    if not getattr(rule, "chain", None):
        return take_here
    earlier_cells = site.geometry.onward(site.spot)[-2::-1]
    links: list[tuple[Test | None, Effect]] = []  # compiled as far back as a chain has reached

    def take_run(board: Board) -> Board:
        board = take_here(board)
        for index, cell in enumerate(earlier_cells):
            if index == len(links):
                links.append(_link(rule, site, cell))
            holds, take = links[index]
            if holds is None or not holds(board):
                break
            board = take(board)
        return board

    return take_run


def _link(rule: TakingRule, site: Site, cell: int) -> tuple[Test | None, Effect]:
    there = site._replace(spot=site.spot._replace(here=cell))
    return compile_facts(rule.when, there), _take(rule, there, nothing)


@effect
def _claim(rule: TakingRule, site: Site, so_far: Effect) -> Effect:
    if getattr(rule, "then", None) != "claim":
        return so_far
    claim = site.packing.claim_bits(site.cells("here"))
    return lambda board: so_far(board) | claim
