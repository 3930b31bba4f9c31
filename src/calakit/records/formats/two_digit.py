"""Toguz Kumalak as PlayOK and tournament score sheets write it: `76`, `76(10)`, `36X`."""

import re
from dataclasses import dataclass

from calakit.board.state import State
from calakit.engine.interpreter import Engine
from calakit.engine.moves import Move, cannot_read
from calakit.program.routines import scripts as op
from calakit.records.model.notation import NUMBER, REMARK, Notation
from calakit.records.model.tokens import Ply
from calakit.support.diagnostics import InputError
from calakit.support.wording import PLAYERS

RULESETS = ("toguz-kumalak", "bestemshe")
_TUZDYK = "[xX×хХ]"  # the last two are Cyrillic, as a Kazakh keyboard types them


@dataclass(slots=True)
class Landing:
    pit: int
    claims_pit: bool
    total: int | None

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        if after is None:
            return
        landed = after.landed
        assert landed is not None
        if (pit := engine.geometry.numbers[landed]) != self.pit:
            message = f"the last seed falls in a pit numbered {pit}, not {self.pit}"
            raise InputError("wrong-landing", message, f"the second digit should be {pit}")
        if (after.claimed != before.claimed) != self.claims_pit:
            if self.claims_pit:
                raise InputError("wrong-claim-mark", "this move makes no tuzdyk", "remove the X")
            raise InputError("wrong-claim-mark", "this move makes a tuzdyk", "add an X")
        if self.total is not None:
            player = before.mover
            total = engine.scoring.points(after, player)
            if total != self.total:
                message = f"{PLAYERS[player]}'s total is {total} after this move, not {self.total}"
                raise InputError("wrong-capture", message, f"write ({total})")

    def instructions(self) -> list[int]:
        total = [] if self.total is None else [op.BRINGS_POINTS_TO, self.total]
        return [op.LANDS_IN_NUMBER, self.pit, op.CLAIMS_PITS, self.claims_pit, *total]


class TwoDigit(Notation):
    name = "two-digit notation"
    default_ruleset = RULESETS[0]
    warns_if_unfinished = False
    atom = r"(?:[^()]|\([0-9]+\))+"
    suffix = re.compile(rf"{_TUZDYK}?(?:\({NUMBER}\))?[!?]*")
    _ply = re.compile(
        rf"(?P<pit>[0-9])(?P<landing>[0-9])(?P<mark>{_TUZDYK})?"
        rf"(?:\((?P<total>{NUMBER})\))?(?P<late_mark>{_TUZDYK})?{REMARK}"
    )

    def read_ply(self, text: str) -> Ply | None:
        match = self._ply.fullmatch(text)
        if not match:
            return None
        total = int(match["total"]) if match["total"] else None
        claim = Landing(int(match["landing"]), bool(match["mark"] or match["late_mark"]), total)
        return Ply(Move(match["pit"]), claim, match["remark"], text)

    def unreadable(self, text: str) -> InputError:
        hint = "this game's moves have two digits, like 76, 76(10) or 36X"
        return cannot_read(text, hint)


TWO_DIGIT = TwoDigit()
