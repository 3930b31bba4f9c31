"""How much work a position may take, so that no ruleset can make a command hang.

Work is counted in steps, so that where a limit falls does not depend on the machine.
"""

from collections.abc import Iterable
from typing import NamedTuple

from calakit.board.position import Board
from calakit.engine.moves import PositionError
from calakit.rules.outline import Outline
from calakit.support import limits
from calakit.support.messages import t
from calakit.words.facts import Fact
from calakit.words.word import Rule

_NUMBERS_A_STEP = 8


class Costs(NamedTuple):
    """In steps, with all the rules that each one makes the engine try."""

    drop: int
    lap: int
    link: int

    def of(self, board: Board) -> int:
        """Return the steps of the move that is being sown, so far."""
        return board.sown * self.drop + board.lap * self.lap + board.links * self.link


def costs_in(outline: Outline) -> Costs:
    setting = outline.setting

    def cost(rule: Rule) -> int:
        numbers = sum(word.size(setting) for word in rule.words)
        copied = outline.geometry.hand * len(setting.kinds) * bool(rule.after)
        return 1 + (numbers + copied) // _NUMBERS_A_STEP

    def total(rules: Iterable[Rule]) -> int:
        return 1 + sum(map(cost, rules))

    link = max((cost(rule) for rule in outline.rules if Fact.LINKS in rule.writes), default=0)
    lift, skip, drop, landing = (outline.stages[s] for s in ("lift", "skip", "drop", "landing"))
    return Costs(total(skip + drop), total(lift + landing), max(link, total(skip) * bool(skip)))


class TooMuchWorkError(PositionError):
    """The moves of a position take too long to try."""

    def __init__(self, *_: object) -> None:
        message = t(
            "the moves of this position take over {n:,} steps to try", n=limits.POSITION_STEPS
        )
        hint = t("use fewer pieces, rules or choices, or stop long relays with a rule about 'lap'")
        super().__init__("limit", message, hint)


class TooManyToListError(PositionError):
    """A position has too many orders that must each be tried."""

    def __init__(self, *_: object) -> None:
        message = t(
            "this position has over {n:,} moves that must each be tried", n=limits.LISTED_MOVES
        )
        hint = t("use fewer pieces, a fixed order, or fewer rules that read kinds")
        super().__init__("limit", message, hint)


def check_work(board: Board) -> None:
    """Raise a PositionError if a limit on work was passed on this board."""
    if board.is_overworked:
        raise TooManyToListError if board.orders_tried >= limits.LISTED_MOVES else TooMuchWorkError
