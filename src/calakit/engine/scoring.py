"""What the players' pieces are worth, and who wins on points."""

from calakit.board.geometry import NORTH, SOUTH, Geometry
from calakit.board.state import DRAW, WINS, Contents, State
from calakit.rules.models import Sections


class Scoring:
    def __init__(self, ruleset: Sections, geometry: Geometry) -> None:
        self.values = [piece.value for piece in ruleset.pieces.values()]
        self.sign = 1 if ruleset.score.winner == "highest" else -1
        banks = {"store": geometry.stores, "pile": geometry.piles}
        self.counted = [
            tuple(banks[name][player] for name in banks if name in ruleset.score.count)
            for player in (SOUTH, NORTH)
        ]
        self.sets = {
            name: ([bonus.of.get(kind, 0) for kind in ruleset.pieces], bonus.value)
            for name, bonus in ruleset.score.sets.items()
        }

    def winnings(self, state: State, player: int) -> Contents:
        """The pieces that count for a player."""
        return state.pooled(self.counted[player])

    def complete_sets(self, winnings: Contents) -> dict[str, int]:
        return {
            name: min(has // need for has, need in zip(winnings, needs, strict=True) if need)
            for name, (needs, _) in self.sets.items()
        }

    def points(self, state: State, player: int) -> int:
        points = 0
        for of_kind, value in zip(state.counts, self.values, strict=True):
            for cell in self.counted[player]:
                points += of_kind[cell] * value
        if self.sets:
            for name, number in self.complete_sets(self.winnings(state, player)).items():
                points += number * self.sets[name][1]
        return points

    def lead(self, state: State, player: int) -> int:
        """By how much a player is winning on points, whether the highest or the lowest wins."""
        return self.sign * (self.points(state, player) - self.points(state, 1 - player))

    def result(self, state: State) -> str:
        lead = self.lead(state, SOUTH)
        return WINS[SOUTH if lead > 0 else NORTH] if lead else DRAW
