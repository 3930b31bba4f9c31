"""The slower parts of a sowing: dropping piece by piece, and relays."""

from itertools import cycle

from calakit.engine.actions import Action
from calakit.engine.events import Dropped, Log
from calakit.engine.moves import IllegalMoveError
from calakit.engine.packing import Board
from calakit.engine.paths import Lap, Paths, Route, Stop
from calakit.rules.usage import facts_of
from calakit.support import limits
from calakit.support.wording import counted


class EndlessMoveError(IllegalMoveError):
    """The move's relays would go on for ever."""


def _endless(evidence: str) -> EndlessMoveError:
    message = f"this move never ends: {evidence}"
    return EndlessMoveError("endless-move", message, "an endless move is illegal")


class Sower:
    def __init__(self, paths: Paths) -> None:
        self._paths, self._packing = paths, paths.packing
        self.in_hand = paths.packing.totals_mask((paths.geometry.hand,))
        rules = [*paths.ruleset.drop.values(), *paths.ruleset.landing.values()]
        facts = [each for rule in rules for _, each in facts_of(rule)]
        # A rule that counts laps or pieces could still stop a move that has come full circle.
        self._circles_are_endless = not any(f.lap or f.sown or f.captured for f in facts)

    def relays(self) -> "Relays":
        return Relays(self._paths, self._circles_are_endless)

    def drop_one_by_one(self, board: Board, lap: Lap, log: Log) -> tuple[Board, Stop]:
        piece, notes_kind = self._packing.piece, self._packing.piece.mask
        board += lap.lift
        for kind, stop in zip(lap.kinds, cycle(lap.path)):
            board += stop.drops[kind]
            if notes_kind:
                board = piece.write(board, kind)
            if log is not None:
                log.append(Dropped(stop.cell, kind))
            if board & stop.watch:
                for action in stop.passing:
                    if board & action.mask == action.bits and action.applies(board):
                        board = action.fire(board, log)
                        break
                if not board & self.in_hand:  # the rule may have taken the hand as well
                    break
        return board, stop


class Relays:
    """The later laps of one move, watched for a move without end in constant memory."""

    def __init__(self, paths: Paths, circles_are_endless: bool) -> None:
        self._paths, self._circles_are_endless = paths, circles_are_endless
        self._laps, self._drops = 1, 0
        self._landmark: tuple[Board, Route] | None = None
        self._landmark_lap = 1

    def next_lap(self, board: Board, action: Action) -> tuple[Board, Lap]:
        packing, route = self._paths.packing, self._paths.after_relay(action)
        lap = route.in_fixed_order(packing.heap_at(board, self._paths.geometry.hand))
        self._laps += 1
        self._drops += len(lap.kinds)
        if self._laps > limits.LAPS:
            raise _endless(f"it is still going after {limits.LAPS:,} laps")
        if self._drops > limits.DROPS:
            raise _endless(f"its relays have dropped {limits.DROPS:,} pieces")
        if self._circles_are_endless:
            self._look_for_circle((board & packing.standing, route))
        return (packing.piece.write(board, 0) if packing.piece.mask else board), lap

    def _look_for_circle(self, now: tuple[Board, Route]) -> None:
        """Brent's method: compare with one earlier lap, moved on at every power of two."""
        if now == self._landmark:
            laps = self._laps - self._landmark_lap
            raise _endless(f"it comes back to the same state every {counted(laps, 'lap')}")
        if self._laps >= 2 * self._landmark_lap:
            self._landmark, self._landmark_lap = now, self._laps
