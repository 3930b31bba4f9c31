"""What the players' pieces are worth, and who wins on points."""

from operator import mul

from calakit.engine.packing import LANE, Board, Packing
from calakit.engine.state import DRAW, WINS
from calakit.rules.geometry import NORTH, SOUTH, Geometry
from calakit.rules.models import Ruleset
from calakit.rules.setup import Contents


class Scoring:
    def __init__(self, ruleset: Ruleset, geometry: Geometry, packing: Packing) -> None:
        self._packing = packing
        self.values = [piece.value for piece in ruleset.pieces.values()]
        self.sign = 1 if ruleset.score.winner == "highest" else -1
        banks = {"store": geometry.stores, "pile": geometry.piles}
        self.counted = [
            tuple(banks[name][player] for name in banks if name in ruleset.score.count)
            for player in (SOUTH, NORTH)
        ]
        self._masks = [packing.heaps_mask(cells) for cells in self.counted]
        self._sets = {
            name: ([bonus.of.get(kind, 0) for kind in ruleset.pieces], bonus.value)
            for name, bonus in ruleset.score.sets.items()
        }

    def winnings(self, board: Board, player: int) -> Contents:
        """The pieces that count for a player."""
        return self._packing.contents(self._packing.pooled(board & self._masks[player]))

    def complete_sets(self, winnings: Contents) -> dict[str, int]:
        return {
            name: min(has // need for has, need in zip(winnings, needs, strict=True) if need)
            for name, (needs, _) in self._sets.items()
        }

    def points(self, board: Board, player: int) -> int:
        if not self._packing.mixed and not self._sets:
            return (board & self._masks[player]) % LANE * self.values[0]
        winnings = self.winnings(board, player)
        sets = self.complete_sets(winnings).items()
        bonus = sum(number * self._sets[name][1] for name, number in sets)
        return int(sum(map(mul, winnings, self.values))) + bonus

    def score(self, board: Board) -> tuple[int, int]:
        return self.points(board, SOUTH), self.points(board, NORTH)

    def lead(self, board: Board, player: int) -> int:
        """By how much a player is winning on points, whether the highest or the lowest wins."""
        return self.sign * (self.points(board, player) - self.points(board, 1 - player))

    def result(self, board: Board) -> str:
        lead = self.lead(board, SOUTH)
        return WINS[lead < 0] if lead else DRAW
