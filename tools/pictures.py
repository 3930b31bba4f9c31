"""The manual's drawings. The engine plays each move that they show; this adds the arrows."""

from collections.abc import Iterator
from itertools import pairwise

from calakit import Move, load_ruleset
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.events import Dropped, Event, Fired, Lifted
from calakit.engine.position_text import read_start
from calakit.support.english import PLAYERS
from calakit.views.picture.board_layout import layout
from calakit.views.picture.move_frames import board_after, changed_by_rules
from calakit.views.picture.svg import diagram

_ARROWHEAD = (
    '<marker id="tip" viewBox="0 0 10 10" refX="6" refY="5" markerWidth="3.6" markerHeight="3.6"'
    ' orient="auto"><path d="M0 0L10 5L0 10z" fill="#1fd65f"/></marker>'
)


class Pictures:
    def __init__(self, ruleset: str) -> None:
        self.engine = Engine(load_ruleset(ruleset))
        self._cells = layout(self.engine)["cells"]

    def draw(self, state: State, overlay: str = "", **highlights: list[int]) -> str:
        picture = diagram(self.engine, state, highlights, PLAYERS)
        return picture.removesuffix("</svg>\n") + f"{overlay}</svg>\n"

    def arrows(self, *route: int) -> str:
        paths = [_ARROWHEAD]
        for start, end in pairwise(self._cells[cell] for cell in route):
            step = complex(end["x"] - start["x"], end["y"] - start["y"])
            clear = 30 * step / abs(step)  # of the pieces in the middle of a cell
            a, b = complex(start["x"], start["y"]) + clear, complex(end["x"], end["y"]) - clear
            paths.append(
                f'<path d="M{a.real:.0f} {a.imag:.0f}L{b.real:.0f} {b.imag:.0f}" stroke="#1fd65f"'
                ' stroke-width="6" marker-end="url(#tip)"/>'
            )
        return "".join(paths)

    def of_a_move(self, position: str, move: str) -> Iterator[str]:
        """The board before each lap, with its route; then after the last; and after any capture."""
        before = read_start(self.engine, position)
        events = self.engine.events(before, Move.parse(move))
        lifts = [index for index, event in enumerate(events) if self._lifted(event) is not None]
        last_drop = max(i for i, event in enumerate(events) if isinstance(event, Dropped))
        for begin, end in pairwise([*lifts, last_drop + 1]):
            drops = [event.cell for event in events[begin:end] if isinstance(event, Dropped)]
            origin, board = (
                self._lifted(events[begin]),
                board_after(self.engine, before, events[:begin]),
            )
            yield self.draw(board, self.arrows(origin, *drops), origin=[origin])
        after = self.engine.play(before, Move.parse(move))
        if touched := changed_by_rules(self.engine, events):
            sown = board_after(self.engine, before, events[: last_drop + 1])
            yield self.draw(sown, touched=[cell for cell in touched if any(sown.cells[cell])])
        yield self.draw(after, touched=[cell for cell in touched if any(after.cells[cell])])

    def _lifted(self, event: Event) -> int | None:
        if isinstance(event, Fired) and self.engine.geometry.hand in event.given:
            return event.cell
        return event.cell if isinstance(event, Lifted) else None


def pictures() -> Iterator[tuple[str, str]]:
    fruit, seeds = Pictures("banan-cala"), Pictures("ayoayo")
    geometry = fruit.engine.geometry
    (south, north), stores = geometry.pits, geometry.stores
    ring = fruit.arrows(stores[0], *south, stores[1], *north, stores[0])
    yield "set-up", fruit.draw(fruit.engine.start, ring)
    full = "6B6G6A6O"
    moves = {
        "enter": (fruit, f"0,0,0,0,0,0/0,0,0,0,0,0 {full}/{full} 0/0 S", "+AGB"),
        "sow": (fruit, "A,BGO,0,A,0,0/G,0,O,0,0,0 5B5G4A5O/6B5G6A5O 0/0 S", "2:GOB"),
        "capture": (fruit, "GA,0,0,0,0,0/G,0,0,BAO,0,0 6B5G5A6O/5B5G5A5O 0/0 S", "1:GA"),
        "relay": (seeds, "2,0,1,0,0,1/1,4,0,2,0,1 0/0 0/0 S", "1"),
    }
    for name, (game, position, move) in moves.items():
        for number, picture in enumerate(game.of_a_move(position, move), 1):
            yield f"{name}-{number}", picture
