"""What the players' pieces are worth, and who wins on points."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from calakit.board.geometry import SOUTH
from calakit.board.state import Contents, State, result_for
from calakit.words.bonuses import Bonus, Pieces, Winnings


@dataclass(frozen=True, eq=False)
class Scoring:
    kinds: tuple[str, ...]
    values: tuple[tuple[int, ...], ...]  # for each player, of each kind
    counted: tuple[tuple[int, ...], ...]  # for each player, the cells whose pieces score
    bonuses: Mapping[tuple[str, str], Bonus]  # by their key under `score`, and their name
    sign: int  # -1 if the lowest score wins

    @cached_property
    def _winnings(self) -> Winnings:
        return Winnings(self.kinds, self.counted)

    @property
    def paths(self) -> list[str]:
        return [f"score.{key}.{name}" for key, name in self.bonuses]

    def winnings(self, board: Pieces, player: int) -> Contents:
        """Return the pieces that count for a player."""
        return tuple(self._winnings.of(board, player, kind) for kind in self.kinds)

    def times(self, bonus: Bonus, board: Pieces, player: int) -> int:
        """Return how often a player has earned a bonus."""
        return bonus.times(self._winnings, board, player)

    def times_earned(self, board: Pieces, player: int) -> list[int]:
        """Return that for each bonus."""
        return [self.times(bonus, board, player) for bonus in self.bonuses.values()]

    def points(self, board: Pieces, player: int) -> int:
        points = 0
        for kind in range(len(self.kinds)):
            for cell in self.counted[player]:
                points += board.held(kind, cell) * self.values[player][kind]
        for bonus in self.bonuses.values():
            points += bonus.value * self.times(bonus, board, player)
        return points

    def greatest_value(self, kind: int) -> int:
        """Return the most by which one piece changes a score."""
        return max(abs(values[kind]) for values in self.values)

    def lead(self, board: Pieces, player: int) -> int:
        """Return by how much a player is winning on points, whether the highest or lowest wins."""
        return self.sign * (self.points(board, player) - self.points(board, 1 - player))

    def result(self, state: State) -> str:
        return result_for(self.lead(state, SOUTH))
