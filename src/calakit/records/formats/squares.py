"""PlayStrategy's moves: the square sown and the square of the last seed, such as `f1c2`.

Rank 1 is South's row from pit 1. Rank 2 is North's, which runs the other way.
"""

import re
from dataclasses import dataclass

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move, cannot_read
from calakit.records import bulk_replayer
from calakit.records.formats.two_digit import TwoDigit
from calakit.records.model.notation import REMARK, wrong_side
from calakit.records.model.tokens import Ply
from calakit.support.diagnostics import InputError
from calakit.support.messages import t

_FILES = "abcdefghi"


@dataclass(slots=True)
class Squares:
    """What a PlayStrategy move states: whose pit it is, and the square of its last seed."""

    player: int
    last: str

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        if before.mover != self.player and not before.outcome:
            raise wrong_side(before.mover, t("South plays from rank 1 and North from rank 2"))
        if after is None or after.landed is None or not engine.geometry.is_pit(after.landed):
            return
        row, column = engine.geometry.drawn_at(after.landed)
        if (square := f"{_FILES[column : column + 1]}{engine.geometry.rows - row}") != self.last:
            message = t(
                "the last seed falls in {square}, not {written}", square=square, written=self.last
            )
            raise InputError(
                "wrong-landing", message, t("the second square should be {square}", square=square)
            )

    def instructions(self) -> list[int]:
        last = bulk_replayer.square(_FILES.index(self.last[0]), int(self.last[1]))
        return [bulk_replayer.PLAYED_BY, self.player, bulk_replayer.LANDS_ON_SQUARE, last]


class PlayStrategy(TwoDigit):
    """PlayStrategy's notation for one game, with `pits` pits in a row."""

    name = "PlayStrategy's notation"
    atom = r"[^()$]+"
    suffix = re.compile(r"[!?]*")

    def __init__(self, ruleset: str, pits: int) -> None:
        self.default_ruleset, self._files = ruleset, _FILES[:pits]
        square = f"[{self._files}][12]"
        self.ply_pattern = re.compile(
            rf"(?P<first>{square})(?P<last>{square}){REMARK}", re.IGNORECASE
        )

    def ruleset_for(self, variant: str) -> str:
        return self.default_ruleset

    def read_ply(self, text: str) -> Ply | None:
        match = self.ply_pattern.fullmatch(text) if text.isascii() else None
        if not match:
            return None
        file, player = match["first"][0].lower(), int(match["first"][1]) - 1
        pit = (self._files[::-1] if player else self._files).index(file) + 1
        return Ply(Move(str(pit)), Squares(player, match["last"].lower()), match["remark"], text)

    def unreadable(self, text: str) -> InputError:
        hint = t(
            "this game's moves are two squares from a1 to {file}2, like c1b2", file=self._files[-1]
        )
        return cannot_read(text, hint)


OWARE = PlayStrategy("oware-playstrategy", 6)
TOGUZ_KUMALAK = PlayStrategy("toguz-kumalak", 9)
BESTEMSHE = PlayStrategy("bestemshe", 5)
BY_GAME = {"oware": OWARE, "toguz-kumalak": TOGUZ_KUMALAK, "bestemshe": BESTEMSHE}
BY_GAME[OWARE.default_ruleset] = OWARE
