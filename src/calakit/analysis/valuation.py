"""What can be said for certain about a position's value without playing on."""

from calakit.analysis.traits import (
    always_advances,
    banks_in_play,
    decided_by_score,
    ends_on_repetition,
)
from calakit.engine.core import Engine
from calakit.engine.packing import Board
from calakit.engine.state import BOARD, HISTORY, OUTCOME, TURN, WINS, State
from calakit.rules.geometry import NORTH, SOUTH

WIN = 10**18  # above any lead that the limits on pieces, values and sets allow


class Valuation:
    def __init__(self, engine: Engine, root: State) -> None:
        ruleset, geometry, packing = engine.ruleset, engine.geometry, engine.packing
        self._packing, self._scoring = packing, engine.scoring
        self.advances = always_advances(ruleset, geometry)
        self._sure_to_end = self.advances or ends_on_repetition(ruleset)
        self._by_score = decided_by_score(ruleset)

        emptied, watched = banks_in_play(ruleset, geometry)
        safe = [set(cells) - emptied for cells in engine.scoring.counted]
        self._banks = [packing.heaps_mask(cells) for cells in safe]
        self._loose = packing.heaps_mask(set(range(geometry.hand)) - safe[SOUTH] - safe[NORTH])
        self._values = [engine.scoring.sign * value for value in engine.scoring.values]
        self._stakes = [abs(value) for value in self._values]
        pieces = engine.pieces_in_play(root)
        sets = ruleset.score.sets.values()
        self._bonuses = sum(abs(each.value) * (pieces // sum(each.of.values())) for each in sets)
        everything = root[BOARD] & packing.heaps_mask(range(geometry.hand))
        self.greatest_lead = self._worth(everything, self._stakes) + self._bonuses

        # Where what is banked cannot affect what follows, positions that differ only in that
        # share a table entry.
        banks_matter = sets or watched & safe[SOUTH] or root[HISTORY]
        self._relative = self._by_score and self._sure_to_end and not banks_matter
        ignored = self._banks[SOUTH] | self._banks[NORTH] if self._relative else 0
        self._key_mask = packing.standing & ~ignored

    def _worth(self, cells: Board, values: list[int]) -> int:
        heap = self._packing.pooled(cells)
        if len(values) == 1:
            return heap * values[0]
        return sum(n * value for n, value in zip(self._packing.contents(heap), values, strict=True))

    def _banked_lead(self, board: Board, player: int) -> int:
        own, other = board & self._banks[player], board & self._banks[1 - player]
        return self._worth(own, self._values) - self._worth(other, self._values)

    def bounds(self, state: State, player: int) -> tuple[int, int, int]:
        """What `key` leaves out of the value, and the least and the most that the value can be."""
        board, outcome = state[BOARD], state[OUTCOME]
        if outcome:
            value = WIN if outcome.result == WINS[player] else -WIN
            value = self._scoring.lead(board, player) if outcome.by_score else value
            return 0, value, value
        if not self._by_score:
            return 0, -WIN, WIN
        if board & self._packing.swap_open:  # what is banked may yet change sides
            return 0, -self.greatest_lead, self.greatest_lead
        lead = self._banked_lead(board, player)
        at_stake = self._worth(board & self._loose, self._stakes) + self._bonuses
        if not self._sure_to_end:  # play without end is no lead for either player
            return 0, min(0, lead - at_stake), max(0, lead + at_stake)
        return lead if self._relative else 0, lead - at_stake, lead + at_stake

    def key(self, state: State) -> tuple[int, bool]:
        """A table key, and whether every way of coming to that key has the same value.

        Under a repetition rule that is so only just after a capture, when nothing can recur yet.
        """
        history = state[HISTORY]
        has_past = history is not None and bool(history.older or len(history.recent) > 1)
        mask = self._packing.standing if state[BOARD] & self._packing.swap_open else self._key_mask
        return (state[BOARD] & mask) << 2 | has_past << 1 | state[TURN] & 1, not has_past

    def promise(self, after: State, player: int) -> tuple[bool, int]:
        """A guess at a move's merit, used only to order the search."""
        if after[OUTCOME]:
            value = self.bounds(after, player)[1]
            return value > 0, value
        return after[TURN] & 1 == player, self._banked_lead(after[BOARD], player)
