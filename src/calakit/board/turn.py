"""The board while a move is being made. This is what the words of a rule read and change."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace

from calakit.board.answers import Answers
from calakit.board.geometry import Geometry, Spot
from calakit.board.state import Contents, Counts, Flags, Mark, State, by_kind


@dataclass(slots=True)
class Turn:
    geometry: Geometry
    kinds: tuple[str, ...]
    cells: list[Contents]
    claimed: frozenset[int]
    pieces: int  # that are still in the game
    turn: int = 0  # these three as in the state before the move
    began: int = 0
    round: int = 1
    points: Callable[["Turn", int], int] = lambda turn, player: 0

    # The state's flags.
    kept: frozenset[int] = frozenset()
    turned: frozenset[int] = frozenset()
    closed: frozenset[int] = frozenset()
    marked: frozenset[Mark] = frozenset()

    # What the move has done so far.
    origin: int | None = None  # the cell that it began in
    piece: int | None = None  # the kind dropped last
    lap: int = 0
    sown: int = 0
    captured: int = 0
    links: int = 0  # steps along chains, and cells skipped
    has_fired: frozenset[str] = frozenset()  # the rules' names
    answers: Answers = field(default_factory=Answers)

    # Where the lap in hand came from, and where it is to go.
    lifted_from: int = 0
    forward: bool = True
    restart: int | None = None  # the cell that gets its first piece, where a rule says which

    # What is known only once the move is over.
    last_mover: int = 0
    repeats: int = 0
    is_stuck: Callable[[int], bool] = lambda player: False
    both_stuck: Callable[[], bool] = lambda: False

    @property
    def flags(self) -> Flags:
        return Flags(self.kept, self.turned, self.closed, self.marked)

    def written_to(self, state: State) -> State:
        return state._replace(
            counts=self.counts, claimed=self.claimed, flags=self.flags, captured=self.captured
        )

    def copy(self) -> "Turn":
        return replace(self, cells=self.cells.copy())

    @property
    def hand(self) -> Contents:
        return self.cells[self.geometry.hand]

    @property
    def counts(self) -> Counts:
        return by_kind(self.cells)

    def pooled(self, cells: Collection[int]) -> Contents:
        return tuple([sum([self.cells[c][kind] for c in cells]) for kind in range(len(self.kinds))])

    def count(self, cells: Iterable[int]) -> int:
        return sum([sum(self.cells[cell]) for cell in cells])

    def holder(self, cell: int) -> int:
        """The player whose territory a cell is in."""
        return self.geometry.owners[cell] ^ (cell in self.turned)

    def owner(self, cell: int) -> int:
        """A pit's claimer, or else its holder."""
        if cell in self.claimed:
            return self.geometry.owners[cell] ^ (cell not in self.kept)
        return self.holder(cell)

    def along(self, spot: Spot, steps: int) -> Spot:
        """So many cells on round the ring, or back, passing over closed pits."""
        step = self.geometry.following if steps > 0 else self.geometry.preceding
        for _ in range(abs(steps)):
            spot = spot.at(step(spot))
            while spot.here in self.closed:
                spot = spot.at(step(spot))
        return spot

    def pick(
        self,
        player: int,
        cells: Collection[int],
        useful: Collection[int],
        wanted: int,
        purpose: str,
    ) -> list[int]:
        """The pits among these cells that a player picks. Only the `useful` ones are offered."""
        named = self.geometry.pits_by_name(player)
        options = [name for name, pit in named.items() if pit in cells]
        options.sort(key=lambda name: named[name] not in useful)
        picked = self.answers.pick(options, wanted, purpose, len(useful))
        return [named[name] for name in picked]

    def move(self, kind: int, number: int, source: int, target: int | None) -> None:
        """With no target, the pieces leave the game."""
        self._add(kind, -number, source)
        if target is None:
            self.pieces -= number
        else:
            self._add(kind, number, target)

    def _add(self, kind: int, number: int, cell: int) -> None:
        held = list(self.cells[cell])
        held[kind] += number
        self.cells[cell] = tuple(held)
