"""One move, from lifting the pieces to the last landing."""

from itertools import cycle

from calakit import limits
from calakit.engine.actions import Action
from calakit.engine.events import Dropped, Lifted, Log
from calakit.engine.moves import IllegalMoveError
from calakit.engine.packing import Board
from calakit.engine.paths import Lap, Paths, Route, Stop
from calakit.engine.sources import Source
from calakit.wording import counted


class EndlessMoveError(IllegalMoveError):
    """The move's relays would go on for ever."""


def _endless(evidence: str) -> EndlessMoveError:
    message = f"this move never ends: {evidence}"
    return EndlessMoveError("endless-move", message, "an endless move is illegal")


class Sower:
    def __init__(self, paths: Paths) -> None:
        self._paths, self._packing = paths, paths.packing
        self._in_hand = paths.packing.totals_mask((paths.geometry.hand,))
        rules = [*paths.ruleset.drop.values(), *paths.ruleset.landing.values()]
        facts = [each for rule in rules for each in (rule.when, rule.when.after) if each]
        # A rule that counts laps or pieces could still stop a move that has come full circle.
        self._circles_are_endless = not any(f.lap or f.sown or f.captured for f in facts)

    def sow(
        self, board: Board, source: Source, order: str, log: Log = None
    ) -> tuple[Board, int, Action | None]:
        """The board after the move, the cell where it landed, and the rule that fired there."""
        lap = source.first_lap(board, order)
        if log is not None:
            log.append(Lifted(source.cell, self._packing.contents(lap.pieces)))
        relays = None
        while True:
            if log is not None or (lap.watch and board & lap.watch):
                board, stop = self._drop_one_by_one(board, lap, log)
            else:
                board += lap.whole
                stop = lap.last

            for action in stop.landing:
                if action.applies(board):
                    break
            else:
                return board, stop.cell, None
            before, board = board, action.act(board)
            if log is not None:
                log.append(action.event(before, board))
            if action.then != "relay" or not board & self._in_hand:
                return board, stop.cell, action

            relays = relays or _Relays(self._paths, self._circles_are_endless)
            board, lap = relays.next_lap(board, action)

    def _drop_one_by_one(self, board: Board, lap: Lap, log: Log) -> tuple[Board, Stop]:
        piece, mixed = self._packing.piece, self._packing.mixed
        board += lap.lift
        for kind, stop in zip(lap.kinds, cycle(lap.path)):
            board += stop.drops[kind]
            if mixed:
                board = piece.write(board, kind)
            if log is not None:
                log.append(Dropped(stop.cell, kind))
            if board & stop.watch:
                for action in stop.passing:
                    if action.applies(board):
                        before, board = board, action.act(board)
                        if log is not None:
                            log.append(action.event(before, board))
                        break
                if not board & self._in_hand:  # the rule may have taken the hand as well
                    break
        return board, stop


class _Relays:
    """The later laps of one move, watched for a move without end in constant memory."""

    def __init__(self, paths: Paths, circles_are_endless: bool) -> None:
        self._paths, self._circles_are_endless = paths, circles_are_endless
        self._laps, self._drops = 1, 0
        self._landmark: tuple[Board, Route] | None = None
        self._landmark_lap = 1

    def next_lap(self, board: Board, action: Action) -> tuple[Board, Lap]:
        packing, route = self._paths.packing, self._paths.after_relay(action)
        heap = packing.heap_at(board, self._paths.geometry.hand)
        lap = route.laps.get(heap) or route.in_fixed_order(heap)
        self._laps += 1
        self._drops += len(lap.kinds)
        if self._laps > limits.LAPS:
            raise _endless(f"it is still going after {limits.LAPS:,} laps")
        if self._drops > limits.DROPS:
            raise _endless(f"its relays have dropped {limits.DROPS:,} pieces")
        if self._circles_are_endless:
            self._look_for_circle((board & packing.standing, route))
        return (packing.piece.write(board, 0) if packing.mixed else board), lap

    def _look_for_circle(self, now: tuple[Board, Route]) -> None:
        """Brent's method: compare with one earlier lap, moved on at every power of two."""
        if now == self._landmark:
            laps = self._laps - self._landmark_lap
            raise _endless(f"it comes back to the same state every {counted(laps, 'lap')}")
        if self._laps >= 2 * self._landmark_lap:
            self._landmark, self._landmark_lap = now, self._laps
