"""The statements that do the same as `Taking.apply`."""

from contextlib import nullcontext

from calakit.words.facts import Fact
from calakit.words.places import PICKED
from calakit.words.taking import Taking
from calakit.words.writer import Expression, Writer


def write_taking(out: Writer, taking: Taking, *, waits: bool) -> None:
    """If the pieces could otherwise be taken a second time, each `waits` in transit."""
    banks = "STORES" if taking.into == "store" else "PILES"
    if taking.is_partial:
        _choose(out, taking)
    if taking.target_place is PICKED:
        is_idle = f"1 - {takes_something_code(out, taking)}"
        out.line(f"target = {PICKED.ask_code(out, is_idle=is_idle)}")
    elif taking.target_place:
        out.line(f"target = {taking.target_place.first_cell_code(out)}")
    for place in taking.in_order:
        with place.each_cell(out) as cell:
            tests = [f"taken[{cell}]"] * taking.is_partial
            tests += ["target != NOWHERE"] * bool(taking.target_place)
            with out.block(f"if {' and '.join(tests)}") if tests else nullcontext():
                _count(out, taking, cell)
                owning_cell = out.here if taking.goes_with_here(place) else cell
                _move(out, taking, cell, owning_cell, "TRANSIT" if waits else banks)
                if taking.is_partial:
                    out.line(f"taken[{cell}] = 0")  # it may be in another place too
    if taking.to == "both":
        out.line(f"share_hand({out.state}, {banks})")
    elif taking.target_place:
        out.line(f"move_all({out.state}, TRANSIT, target)")
    for side in ("SOUTH", "NORTH") if waits else ():
        out.line(f"move_all({out.state}, TRANSIT + {side}, {banks} + {side})")


def takes_something_code(out: Writer, taking: Taking) -> Expression:
    """The same as `Taking.takes_something`, as 0 or 1."""
    name = out.new_name("takes_something")
    with out.function(name, "s: Array, player: int, here: int, path: int"):
        for place in taking.in_order:
            with place.each_cell(out) as cell:
                tests = [f"{_yield(out, taking, cell, out.pieces_in(cell))} > 0"]
                tests += [taking.where.fits_code(out, cell)] if taking.where else []
                with out.block(f"if {' and '.join(tests)}"):
                    out.line("return 1")
        out.line("return 0")
    return f"{name}({out.state}, player, {out.here}, path)"


def _staying(out: Writer, taking: Taking, cell: Expression) -> list[Expression]:
    receivers = enumerate(map(taking.receiver, out.setting.kinds))
    return [f"held({out.state}, {kind}, {cell})" for kind, to in receivers if to == "stay"]


def _yield(out: Writer, taking: Taking, cell: Expression, pieces: Expression) -> Expression:
    """So many pieces of a cell, less those that stay."""
    staying = _staying(out, taking, cell)
    return f"({' - '.join([pieces, *staying])})" if staying else pieces


def _choose(out: Writer, taking: Taking) -> None:
    """How much is taken from each cell is settled before any is."""
    out.line("taken = [0] * CELLS")
    if out.stage == "end":
        out.line("path = player * CELLS")
    for place in taking.in_order:
        with place.each_cell(out) as cell:
            held, most = out.pieces_in(cell), taking.count
            with out.block(f"if {taking.where.fits_code(out, cell) if taking.where else True}"):
                out.line(f"taken[{cell}] = {f'{most} if {most} < {held} else ' * bool(most)}{held}")
                if taking.pick and _staying(out, taking, cell):
                    with out.block(f"if {held} and not {_yield(out, taking, cell, held)}"):
                        out.line(f"taken[{cell}] = FRUITLESS")
    if taking.pick:
        out.line(f"pick({out.state}, player, taken, {taking.pick})")


def _count(out: Writer, taking: Taking, cell: Expression) -> None:
    if len(_staying(out, taking, cell)) == len(out.setting.kinds):
        return
    taken = _yield(out, taking, cell, f"taken[{cell}]" if taking.count else out.pieces_in(cell))
    if taking.relays:
        theirs = out.by_spot("theirs", lambda spot: taking.is_capture(out.geometry, spot), cell)
        out.line(f"{out.fact(Fact.CAPTURED)} += {taken} * {theirs}")
    elif taking.stage != "end" and not taking.target_place:
        out.line(f"{out.fact(Fact.CAPTURED)} += {taken}")


def _move(out: Writer, taking: Taking, cell: Expression, owning: Expression, banks: str) -> None:
    owner = f"owner({out.state}, player, {owning})"
    players = {"self": "player", "opponent": "1 - player", "owner": owner}
    targets = {to: f"{banks} + {players[to]}" for to in players} | {"both": "HAND"}
    if taking.relays or taking.target_place:
        targets["self"] = "HAND" if taking.relays else "TRANSIT"
    receivers = [taking.receiver(kind) for kind in out.setting.kinds]
    if len(set(receivers)) == 1 and receivers[0] in targets and not taking.count:
        out.line(f"move_all({out.state}, {cell}, {targets[receivers[0]]})")
        return
    for kind, to in enumerate(receivers):
        number = f"taken[{cell}]" if taking.count else f"held({out.state}, {kind}, {cell})"
        if to == "nobody":
            out.line(f"discard({out.state}, {kind}, {number}, {cell})")
        elif to != "stay":
            out.line(f"move_some({out.state}, {kind}, {number}, {cell}, {targets[to]})")
