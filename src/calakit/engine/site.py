"""What the words of a rule are compiled against."""

from collections.abc import Callable
from typing import NamedTuple

from calakit.engine.packing import Board, Packing
from calakit.rules.geometry import Geometry, Spot
from calakit.rules.models import Ruleset
from calakit.rules.rule_models import Stage

Test = Callable[[Board], object]
Effect = Callable[[Board], Board]


class Site(NamedTuple):
    """One stage's rules at one spot. All that this fixes is worked out once, not on each move."""

    ruleset: Ruleset
    geometry: Geometry
    packing: Packing
    stage: Stage
    spot: Spot
    stuck: Test | None = None  # in `end`, when the player tested is to move
    stock: int = 0  # a mask of cells that must be empty for `stuck` to hold

    def cells(self, place: str) -> tuple[int, ...]:
        return self.geometry.cells(place, self.spot)
