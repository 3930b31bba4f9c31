"""Counting how often each rule fires. All of it but `clear` and `by_name` can be compiled."""

from collections import Counter

from calakit.board.position import Board
from calakit.engine.engine import Engine
from calakit.engine.interpreter import Interpreter
from calakit.engine.legality import FAILS
from calakit.engine.listener import Listener
from calakit.support.structs import Struct


class RuleTally(Struct, Listener):
    """Counts how often each rule fires, and how often each bonus is earned."""

    def __init__(self, engine: Engine, interpreter: Interpreter) -> None:
        self._interpreter, self._outline = interpreter, engine.outline
        self._moves_rules = tuple(rule.number for rule in engine.outline.stages["moves"])
        self.firings = [0] * (len(engine.outline.numbered) + 1)  # by the rules' numbers
        self.removals = [0] * len(self._moves_rules)  # the firings of those are kept apart
        self.earnings = [0] * len(engine.scoring.bonuses)

    def clear(self) -> None:
        for counts in (self.firings, self.removals, self.earnings):
            counts[:] = [0] * len(counts)

    def by_name(self) -> Counter[str]:
        firings = dict(enumerate(self.firings))
        firings.update(zip(self._moves_rules, self.removals, strict=True))
        counts = [*firings.values()][1:-1] + self.earnings  # the last rule has no name
        return Counter(dict(zip(self._outline.names, counts, strict=True)))

    def fired(self, board: Board, rule: int, player: int, cell: int) -> None:
        self.firings[rule] += 1

    def stuck(self, board: Board) -> None:
        if self._moves_rules:  # no move will be drawn here, though these may be the cause
            self.count_removals(board, self._interpreter.legality.mildest(board))

    def round_ended(self, board: Board, was_played: bool) -> None:
        self.count_bonuses(board)

    def count_bonuses(self, board: Board) -> None:
        scoring = self._outline.setting.scoring
        for place, bonus in enumerate(scoring.bonuses.values()):
            for player in board.geometry.players:
                self.earnings[place] += scoring.times(bonus, board, player)

    def count_removals(self, board: Board, mildest: int) -> None:
        """Count each `moves` rule that leaves one of the mover's sources no move."""
        legality, sources = self._interpreter.legality, self._interpreter.sources
        rules = 0
        board.allow_work()
        for source in range(sources.count):
            if sources.is_stocked(board, source):
                rules |= self._removing(legality.mildest_from(board, source), mildest)
        self._count_once(rules)

    def count_turned_away(self, objections: list[int], moves: int, mildest: int) -> None:
        """Count each `moves` rule that removes one of so many moves with these objections."""
        if self._moves_rules:
            rules = 0
            for each in range(moves):
                rules |= self._removing(objections[each], mildest)
            self._count_once(rules)

    def _removing(self, objections: int, mildest: int) -> int:
        """Return a bit for the `moves` rule, if any, that removes a move with these objections."""
        if objections == FAILS:
            return 0
        rule = self._interpreter.legality.removing_rule(objections, mildest)
        return sum((rule == each) << place for place, each in enumerate(self._moves_rules))

    def _count_once(self, rules: int) -> None:
        """Count the `moves` rules that have these bits."""
        for place in range(len(self.removals)):
            self.removals[place] += rules >> place & 1
