"""The board as a ruleset lays it out."""

from calakit.board.geometry import Geometry
from calakit.board.state import Flags, Mark, State, by_kind
from calakit.rules.ruleset import Ruleset
from calakit.rules.setup import starting_sides


def set_up_of(ruleset: Ruleset, geometry: Geometry) -> State:
    cells = [(0,) * len(ruleset.pieces)] * (geometry.hand + 1)
    for player, side in enumerate(starting_sides(ruleset)):
        for pit, contents in zip(geometry.pits[player], side.pits, strict=True):
            cells[pit] = contents
        cells[geometry.stores[player]], cells[geometry.piles[player]] = side.store, side.pile
    marked = frozenset(
        Mark(geometry.pits[player][number - 1], name)
        for name, mark in ruleset.marks.items()
        for number in mark.pits
        for player in geometry.players
    )
    return State(by_kind(cells), swap_open=ruleset.setup.swap, flags=Flags(marked=marked))
