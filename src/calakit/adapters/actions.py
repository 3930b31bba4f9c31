"""The numbered actions of a ruleset. A move is a short sequence of them.

One action for each whole move would need millions of numbers, where pieces can be put in order.
"""

from calakit.api.argument_checks import as_count
from calakit.api.game import Game
from calakit.engine.moves import NO, SWAP, YES
from calakit.rules.ruleset import Ruleset
from calakit.studies.simulation import usual_move_cap
from calakit.support import limits


class Actions:
    """Their names are the parts of a move as it is written, so both players have the same."""

    def __init__(self, ruleset: Ruleset, max_moves: int | None) -> None:
        self.game = Game(ruleset)
        self.engine = engine = self.game._engine
        cap = usual_move_cap(ruleset) if max_moves is None else max_moves
        self.max_moves = as_count("max_moves", cap, 1, limits.GAME_MOVES // 2)

        geometry, asks = engine.geometry, engine.setting.asks
        pits = [name for player in geometry.players for name in geometry.pits_by_name(player)]
        names = [source.name for sources in engine.sources for source in sources]
        names += engine.symbols * engine.orders_vary
        names += [f"~{answer}" for answer in (YES, NO, *pits)] * asks
        names += [f"@{pit}" for pit in pits] * bool(engine.rounds)
        names += [str(SWAP)] * ruleset.setup.swap
        self.names = list(dict.fromkeys(names))
        self.numbers = {name: number for number, name in enumerate(self.names)}

        self.most_pieces = engine.set_up.pieces + engine.setting.most_borrowed
        self.longest_move = 1 + self.most_pieces * engine.orders_vary + limits.CHOICES * asks
        cells = range(geometry.hand)
        self.cells_as_seen = list(cells), list(map(geometry.other_side, cells))  # by each player
