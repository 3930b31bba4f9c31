"""What happened during a move, step by step. They are made only when someone asks for them."""

from dataclasses import dataclass

from calakit.rules.rule_models import Stage
from calakit.rules.setup import Contents


@dataclass(frozen=True, slots=True)
class Lifted:
    """The move's first pieces went from a pit or a store into the hand."""

    cell: int
    pieces: Contents


@dataclass(frozen=True, slots=True)
class Dropped:
    cell: int
    kind: int


@dataclass(frozen=True, slots=True)
class Fired:
    """A rule matched, and did what it says."""

    stage: Stage
    rule: str | None  # None: the player to move was stuck, and no rule spoke
    player: int  # the mover; in `end`, the player tested
    cell: int | None
    then: str
    taken: dict[int, Contents]
    given: dict[int, Contents]


@dataclass(frozen=True, slots=True)
class Swapped:
    """The two sides changed places under the pie rule."""


Event = Lifted | Dropped | Fired | Swapped
Log = list[Event] | None
