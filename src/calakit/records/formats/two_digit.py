"""Moves as PlayOK and score sheets write them: `76`, `76(10)`, `76+`, `36X`."""

import re
from dataclasses import dataclass

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move, cannot_read
from calakit.records import bulk_replayer
from calakit.records.model.notation import NUMBER, REMARK, TIMES, Notation, remove_or_a_slip
from calakit.records.model.tokens import Ply
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.phrases import side
from calakit.support.typography import PLAIN_FORMS

RULESETS = ("toguz-kumalak", "bestemshe", "oware", "oware-play-on", "oware-playstrategy")
_ROW = r"[0-9]+S?(?:,[0-9]+S?)*+"
# Then come empty stores, no tuzdyks, the first player and a count of moves, if they are given.
_EVEN_START = re.compile(
    rf"(?P<rows>{_ROW}/{_ROW})(?:[ ,/]+(?:0|-1?|w|S))*+(?: +1)?", re.IGNORECASE
)


@dataclass(slots=True)
class Landing:
    """What a two-digit move states: the pit of its last seed, a claim, a capture and a total."""

    pit: int
    claims_pit: bool
    total: int | None
    captures: bool = False  # a move without the mark may capture too

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        if after is None:
            return
        landed = after.landed
        assert landed is not None
        if (pit := engine.geometry.numbers[landed]) != self.pit:
            message = t(
                "the last seed falls in a pit numbered {n}, not {written}", n=pit, written=self.pit
            )
            raise InputError("wrong-landing", message, t("the second digit should be {n}", n=pit))
        if (after.claimed != before.claimed) != self.claims_pit:
            if self.claims_pit:
                raise InputError(
                    "wrong-claim-mark", t("this move makes no tuzdyk"), t("remove the X")
                )
            raise InputError("wrong-claim-mark", t("this move makes a tuzdyk"), t("add an X"))
        if self.captures and (
            not after.captured or any(after.contents(landed)) or landed in before.claimed
        ):
            message = t("the last seed of this move captures nothing")
            raise InputError("wrong-capture", message, remove_or_a_slip("+"))
        if self.total is not None:
            player = before.mover
            total = engine.score(after)[player]
            if total != self.total:
                message = t(
                    "{player}'s total is {n} after this move, not {written}",
                    player=side(player),
                    n=total,
                    written=self.total,
                )
                raise InputError("wrong-capture", message, t("write ({n})", n=total))

    def instructions(self) -> list[int]:
        total = [] if self.total is None else [bulk_replayer.BRINGS_POINTS_TO, self.total]
        capture = [bulk_replayer.CAPTURES_WHERE_IT_LANDS, 1] if self.captures else []
        return [
            bulk_replayer.LANDS_IN_NUMBER,
            self.pit,
            bulk_replayer.CLAIMS_PITS,
            self.claims_pit,
            *total,
            *capture,
        ]


class TwoDigit(Notation):
    name = "two-digit notation"
    default_ruleset = RULESETS[0]
    warns_if_unfinished = False
    start_tags = ("Position", "FEN")
    atom = r"(?:[^()$]|\([0-9]+\))+"
    suffix = re.compile(rf"\+?{TIMES}?(?:\({NUMBER}\))?[!?]*")
    ply_pattern = re.compile(
        rf"(?P<pit>[0-9])(?P<landing>[0-9])(?P<plus>\+)?(?P<mark>{TIMES})?"
        rf"(?:\((?P<total>{NUMBER})\))?(?P<late_mark>{TIMES})?{REMARK}"
    )

    def read_ply(self, text: str) -> Ply | None:
        match = self.ply_pattern.fullmatch(text)
        if not match:
            return None
        total = int(match["total"]) if match["total"] else None
        statement = Landing(
            int(match["landing"]),
            bool(match["mark"] or match["late_mark"]),
            total,
            bool(match["plus"]),
        )
        return Ply(Move(match["pit"]), statement, match["remark"], text)

    def read_position(self, text: str) -> str:
        """Return a FEN as .bcr writes a position.

        Raises InputError unless all pits are equal, since programs order them in different ways.
        """
        match = _EVEN_START.fullmatch(text.translate(PLAIN_FORMS).strip())
        rows = [re.findall("[0-9]+", row) for row in match["rows"].split("/")] if match else []
        if not rows or len({*rows[0], *rows[1]}) > 1:
            message = t("a FEN for these moves is read only if it is the usual start")
            hint = t(
                'write any other as [Position "0,0,0,0,0,0,0,0,2/1,0,0,0,0,0,0,0,1 0/0 80/78 S"]'
            )
            raise InputError("bad-position", message, hint)
        return f"{','.join(rows[0])}/{','.join(rows[1])} 0/0 0/0 S"

    def unreadable(self, text: str) -> InputError:
        hint = t("this game's moves have two digits, like 76, 76(10) or 36X")
        return cannot_read(text, hint)


TWO_DIGIT = TwoDigit()
