"""What can be said for certain about a position's value without playing on, as code."""

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.state import Contents
from calakit.engine.engine import Engine
from calakit.program.search import traits
from calakit.words.facts import Fact
from calakit.words.writer import Writer


class Valuation:
    def __init__(self, engine: Engine, pieces: Contents) -> None:
        """For the positions that have at most so many pieces of each kind."""
        outline, scoring = engine.outline, engine.scoring
        self.advances = traits.always_advances(outline)
        self.sure_to_end = self.advances or traits.ends_on_repetition(outline)
        self.by_score = traits.decided_by_score(outline)

        emptied = traits.banks_emptied(outline)
        safe = [sorted(set(cells) - emptied) for cells in scoring.counted]
        # For each kind in each safe bank: what one piece there adds to South's lead.
        self._banked = {
            (kind, cell): scoring.sign * value * (1 if player == SOUTH else -1)
            for player in (SOUTH, NORTH)
            for kind, value in enumerate(scoring.values[player])
            for cell in safe[player]
        }
        geometry = engine.geometry
        self.stores_are_in_play = geometry.has_stores and geometry.stores[SOUTH] not in safe[SOUTH]
        bonuses = scoring.bonuses.values()
        borrowed = 2 * outline.setting.most_borrowed  # and owed, by both
        stakes = [(n + borrowed) * scoring.greatest_value(kind) for kind, n in enumerate(pieces)]
        stakes += [abs(bonus.value) * bonus.most_times(sum(pieces)) for bonus in bonuses]
        self.greatest_lead = sum(stakes)
        self.sure_win = self.greatest_lead + 1  # the value of a win that a rule names outright

        watched = traits.banks_watched(outline).intersection(safe[SOUTH])
        # Once pieces can leave the game, the board no longer tells how many make a majority.
        banks_matter = bonuses or watched or Fact.PIECES in outline.setting.writes
        only_add_up = self.by_score and not (banks_matter or engine.endings.remembers)
        # The kinds and cells that affect nothing but the lead.
        self.inert = set(self._banked) if only_add_up else set()

    def write(self, out: Writer) -> None:
        for name, worth in ("banked_lead", int), ("banked_points", abs):
            terms = [
                f"held(s, {kind}, {cell}) * {worth(value)}"
                for (kind, cell), value in self._banked.items()
            ]
            with out.function(name, "s: Array"):
                out.line("total = 0")
                for term in terms:
                    out.line(f"total += {term}")
                out.line("return total")
