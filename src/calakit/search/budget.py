"""How much a search may do. It is counted in positions and steps, which no machine affects."""

from calakit.board.position import Board
from calakit.engine.engine import Engine
from calakit.support.structs import PROGRESS, STOP_ASKED, Struct
from calakit.words.facts import Fact

UNLIMITED = 1 << 62
_WITH_STACKS = 3  # the same work takes so many times as long where pits keep their order

# The values of `Budget.halted`.
GOING, BY_THE_BUDGET, BY_A_LIMIT = range(3)


class SearchBudget(Struct):
    """The positions and steps that a search may spend, and those that it has spent."""

    def __init__(self) -> None:
        self.positions, self.most_positions = 0, UNLIMITED
        self.steps, self.most_steps = 0, UNLIMITED
        self.halted = GOING  # once it has halted, what a search returns means nothing

    def allow(self, positions: int = UNLIMITED, steps: int = UNLIMITED) -> None:
        """Start counting anew."""
        self.positions, self.most_positions = 0, positions
        self.steps, self.most_steps = 0, steps
        self.halted = GOING

    @property
    def is_spent(self) -> bool:
        return self.steps > self.most_steps

    def goes_on(self, signals: list[int]) -> bool:
        """Count a position, unless the search is to halt."""
        if self.positions >= self.most_positions or self.is_spent or signals[STOP_ASKED]:
            self.halted = BY_THE_BUDGET
            return False
        self.positions += 1
        signals[PROGRESS] = self.positions if self.most_steps == UNLIMITED else self.steps
        return True

    def share(self, progress: int) -> float:
        """Return how much of the budget is spent, from what `goes_on` has signalled."""
        return progress / max(1, min(self.most_positions, self.most_steps))


class Prices:
    """What things cost in steps. They are fitted so that a step takes about as long in any game."""

    def __init__(self, engine: Engine) -> None:
        sources, costs = engine.interpreter.sources.count, engine.interpreter.sower.costs
        numbers = engine.geometry.hand * (len(engine.symbols) + engine.mixed)
        self.move = 10 + numbers // 4 + numbers * 2 // 3 * engine.endings.remembers
        self.drop = costs.drop
        self.listing = self.move + sources * len(engine.ruleset.moves)
        self.table = 40
        # Elsewhere the pieces that a move lifts say well enough how much work it is.
        work_varies = (
            engine.setting.moves_can_fail
            or engine.tries_orders
            or any(Fact.LINKS in rule.writes for rule in engine.outline.stages["drop"])
        )
        self._work = work_varies * (_WITH_STACKS if engine.outline.shape.stacks else 1)

    def charge(self, budget: SearchBudget, board: Board, steps: int, work: int) -> None:
        """Spend these steps, and the `work` that the interpreter has just counted on a board."""
        budget.steps += steps + work * self._work
        if board.is_overworked:
            budget.halted = BY_A_LIMIT
