"""A move part of the way through, and which cells a picture of it should point out."""

from collections.abc import Sequence

from calakit.board.state import Contents, State, by_kind
from calakit.engine.engine import Engine
from calakit.engine.events import Dropped, Event, Fired, Lifted


def board_after(engine: Engine, state: State, events: Sequence[Event]) -> State:
    """Return the board after some of a move's events, for drawing only."""
    cells, hand = [list(cell) for cell in state.cells], engine.geometry.hand
    counters = list(state.counters)

    def change(cell: int, pieces: Contents, sign: int) -> None:
        cells[cell] = [was + sign * now for was, now in zip(cells[cell], pieces, strict=True)]

    for event in events:
        if isinstance(event, Lifted):
            change(event.cell, event.pieces, -1)
            change(hand, event.pieces, 1)
        elif isinstance(event, Dropped):
            cells[hand][event.kind] -= 1
            cells[event.cell][event.kind] += 1
        elif isinstance(event, Fired):
            for sign, heaps in (-1, event.taken), (1, event.given):
                for cell, pieces in heaps.items():
                    change(cell, pieces, sign)
            marked = (state.flags.marked | event.marked) - event.unmarked
            kept = {pit for pit in event.claimed if engine.geometry.owners[pit] == event.player}
            turned = state.flags.turned ^ event.taken_over
            flags = state.flags._replace(marked=marked, kept=state.flags.kept | kept, turned=turned)
            for name, player, by in event.counted:
                counters[2 * engine.setting.counters.index(name) + player] += by
            state = state._replace(claimed=state.claimed | event.claimed, flags=flags)
    return state._replace(counts=by_kind(map(tuple, cells)), counters=tuple(counters))


def origin(events: Sequence[Event]) -> list[int]:
    """Return the cell from which the move began, in a list that is empty if there is none."""
    return [event.cell for event in events if isinstance(event, Lifted)]


def changed_by_rules(engine: Engine, events: Sequence[Event]) -> set[int]:
    """Return the cells that rules took from, gave to or took over. A relay does not count."""
    rules = (event for event in events if isinstance(event, Fired))
    captures = (rule for rule in rules if engine.geometry.hand not in rule.given)
    return {cell for rule in captures for cell in (*rule.taken, *rule.given, *rule.taken_over)}
