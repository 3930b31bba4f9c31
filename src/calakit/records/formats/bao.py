"""Bao as its players write it: a row, a hole, a side and marks, as in `A7L*`, `a5>` or `g2<*`.

Holes count from the mover's left. In a capture of namua the side names the kichwa where the seeds
enter, which is the opposite of the way that they are sown. So only the position can tell which
move is meant.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, islice, pairwise, starmap

from calakit.board.state import UNFINISHED, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.moves import NO, YES, Move, MoveError, cannot_read
from calakit.records import bulk_replayer
from calakit.records.model.notation import (
    BCR,
    REMARK,
    Notation,
    or_a_slip,
    remove_or_a_slip,
    wrong_side,
)
from calakit.records.model.tokens import Ply
from calakit.support import messages, phrases
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.phrases import listing, quoted

KISWAHILI, KUJIFUNZA = "bao-la-kiswahili", "bao-la-kujifunza"
RULESETS = (KISWAHILI, KUJIFUNZA, "bawo")
_HOLES = 8
_MOST_LISTED = 100  # a turn of arranging can have millions of moves
_COLUMNS = "abcdefgh"
_TURNED = {"<": ">", ">": "<", "": ""}
_NEAR_KICHWA = {1: "<", 2: "<", 7: ">", 8: ">"}
_TYPED_ARROWS = str.maketrans("←→‹›∗", "<><>*")


def is_bao(engine: Engine) -> bool:
    """Return whether Bao's notations can spell the moves of a game."""
    geometry, lineage = engine.geometry, engine.ruleset._lineage
    has_the_board = (geometry.rows, geometry.columns) == (4, _HOLES) and not engine.mixed
    is_related = not lineage or not lineage.isdisjoint(RULESETS)
    return has_the_board and geometry.direction_is_chosen and is_related


@lru_cache(maxsize=16)
def _with_labels(engine: Engine, labels: tuple[str, ...]) -> Engine:
    return Engine(engine.ruleset, labels=labels)


def _is_a_sowing(move: Move) -> bool:
    """Return whether Bao has a spelling for a move. Any other, such as a layout, is as in .bcr."""
    return move._source[0].isdigit() and move.answers in ((), (YES,), (NO,))


def _stage(engine: Engine, state: State, pit: int) -> int:
    """Return how the mover would open a turn from the pit of this number."""
    geometry, seeds = engine.geometry, state.counts[0]
    if not (geometry.stores_are_reserves and seeds[geometry.stores[state.mover]]):
        return bulk_replayer.NO_RESERVE
    facing = geometry.opposite.get(geometry.pits[state.mover][pit - 1])
    is_capture = facing is not None and seeds[facing]
    return bulk_replayer.RESERVE_CAPTURES if is_capture else bulk_replayer.RESERVE_ONLY


@dataclass(frozen=True, slots=True)
class Hole:
    """All that a written move says."""

    hole: int
    is_inner: bool | None = None  # None if the row is left out
    side: str = ""  # < or >, if it is written
    safari: bool = False
    stars: int = 0  # one for a takasa, and two for takasia
    wins: bool = False
    player: int | None = None  # where the spelling is sure to say whose hole it is

    @property
    def pit(self) -> int:
        """The number that .bcr gives this hole. Without a row, it is the inner one."""
        return self.hole if self.is_inner is False else 2 * _HOLES + 1 - self.hole

    def move(self, stage: int) -> Move:
        """Return the move that this stands for at a stage. It may lack its direction."""
        way = self.side
        if stage == bulk_replayer.RESERVE_CAPTURES:
            way = _TURNED[way or _NEAR_KICHWA.get(self.hole, "")]
        return Move(f"{self.pit}{way}", "", (YES,) if self.safari else ())

    def moves_by_stage(self) -> list[Move | None]:
        """Return its move at each stage, or None where the legal moves must say which row it is."""
        in_doubt = bulk_replayer.NO_RESERVE if self.is_inner is None else None
        return [None if stage == in_doubt else self.move(stage) for stage in bulk_replayer.STAGES]

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        if self.player not in (None, before.mover) and not before.outcome:
            raise wrong_side(before.mover, t("South plays in rows 1 and 2, North in 3 and 4"))
        if after is None:
            return
        if self.stars and after.captured:
            message = t("this move captures, so it is no takasa")
            raise InputError("wrong-capture", message, remove_or_a_slip("*" * self.stars))
        if self.stars > 1 and not _holds_a_pit(engine, before, after):
            message = t("this takasa puts no hole under takasia")
            raise InputError(
                "wrong-claim-mark", message, t("write one *, or look for an earlier slip")
            )
        if self.wins and after.result != WINS[before.mover]:
            message = t("this move does not win: the game ends {result}", result=after.result)
            if after.result == UNFINISHED:
                message = t("this move does not win: the game goes on")
            raise InputError("wrong-result", message, remove_or_a_slip("#"))

    def instructions(self) -> list[int]:
        checks = [] if self.player is None else [bulk_replayer.PLAYED_BY, self.player]
        checks += [bulk_replayer.CAPTURES, 0] if self.stars else []
        checks += [bulk_replayer.WINS_GAME, 1] if self.wins else []
        return [*checks, bulk_replayer.MARKS_THEIR_PIT, 1] if self.stars > 1 else checks


def _holds_a_pit(engine: Engine, before: State, after: State) -> bool:
    """Return whether a move has put a mark on an opposing pit, as only takasia does."""
    theirs = engine.geometry.pits[1 - before.mover]
    return any(mark.cell in theirs for mark in after.flags.marked - before.flags.marked)


class Bao(Notation):
    """The spelling in arrows, and what the other spellings share with it."""

    name = messages.message("Bao's arrows")
    keyword = "arrows"  # its name in a Notation tag, and after `convert --to`
    default_ruleset = KISWAHILI
    warns_if_unfinished = False
    numbers_from_first_mover = True
    depends_on_position = True
    number_ends = r"[.…]+|[):]"
    suffix = re.compile(r"[<>←→‹›]?[*+#]*[!?]*")
    _sides, _safari, _win, _examples = "<>", "+", "#", ("A7<*", "a5>", "A8>+")
    ply_pattern = re.compile(
        rf"(?P<row>[AB])?(?P<hole>[1-8])(?P<side>[<>])?(?P<marks>[*+#]*){REMARK}"
    )

    def read_ply(self, text: str) -> Ply | None:
        match = self.ply_pattern.fullmatch(text.translate(_TYPED_ARROWS).upper())
        if not match:
            other = BCR.read_ply(text)
            return other if other and text[0] != "+" and not _is_a_sowing(other.move) else None
        marks = match["marks"]
        stars, wins = marks.count("*"), marks.count("#")
        safaris = len(marks) - stars - wins
        if stars > 2 or wins > 1 or safaris > 1:
            return None
        side = "<>"[self._sides.index(match["side"])] if match["side"] else ""
        hole = self._placed(Hole(1, None, side, bool(safaris), stars, bool(wins)), match)
        return Ply(hole.move(bulk_replayer.NO_RESERVE), hole, match["remark"], text)

    def _placed(self, hole: Hole, match: re.Match[str]) -> Hole:
        is_inner = match["row"] == "A" if match["row"] else None
        return replace(hole, hole=int(match["hole"]), is_inner=is_inner)

    def unreadable(self, text: str) -> InputError:
        hint = t(
            "this game is in {notation}, with moves like {moves}; other text goes in {{braces}}",
            notation=t(self.name),
            moves=listing(self._examples, "or"),
        )
        return cannot_read(text, hint)

    def without_claims(self, ply: Ply) -> Ply:
        if not isinstance(ply.statement, Hole):
            return super().without_claims(ply)
        hole = replace(ply.statement, stars=0, wins=False)
        return Ply(ply.move, hole, "", ply.text.translate(dict.fromkeys(map(ord, "*∗#!?"))))

    def resolved(self, engine: Engine, state: State, ply: Ply) -> Ply:
        if not isinstance(hole := ply.statement, Hole) or state.outcome:
            return ply
        if not is_bao(engine):
            message = t(
                "this move is in {notation}, but {name} is not Bao",
                notation=t(self.name),
                name=quoted(engine.ruleset.name),
            )
            hint = t("name Bao in a Ruleset tag; in other games a move is written like 3, 3< or 3>")
            raise InputError("unreadable-move", message, hint)
        hole.check(engine, state, None)
        stage = _stage(engine, state, hole.pit)
        if stage == bulk_replayer.NO_RESERVE and hole.is_inner is None:
            self._refuse_if_outer(engine, state, hole)
        move = hole.move(stage)
        if not hole.safari and engine.setting.asks and engine.question(state, move):
            move = Move(move._source, "", (NO,))
        return replace(ply, move=move)

    def _refuse_if_outer(self, engine: Engine, state: State, hole: Hole) -> None:
        """Raise InputError if a move without a row could be one from the outer row."""
        if outer := self.sowings(engine, state, replace(hole, is_inner=False)):
            inner = self.sowings(engine, state, hole)
            hint = t("write {text}", text=listing([*inner, *outer], "or"))
            raise InputError("choice-needed", t("in mtaji, this move needs its row"), hint)

    def sowings(self, engine: Engine, state: State, like: Hole | None = None) -> list[str]:
        """Spell the legal sowings: all, or those from the hole and to the side of a move."""
        source = like.move(_stage(engine, state, like.pit))._source if like else ""
        return sorted(
            self.line_text(engine, state, move)
            for move in filter(_is_a_sowing, islice(engine.moves(state), _MOST_LISTED))
            if not like or (move.pit == like.pit and move._source.startswith(source))
        )

    def reworded(self, error: MoveError, engine: Engine, state: State, ply: Ply) -> InputError:
        if not isinstance(hole := ply.statement, Hole) or state.outcome or error.code == "limit":
            return error
        alike = listing(self.sowings(engine, state, hole), "or")
        if alike and error.code == "direction-needed":
            return InputError(
                error.code, t("this move needs a side"), t("write {text}", text=alike)
            )
        if alike and error.code == "no-offer":
            message = t("this move has no safari to choose")
            return InputError(error.code, message, or_a_slip(alike))
        message = error.message
        try:
            self.labelled(engine).play(state, ply.move)
        except MoveError as in_its_terms:
            message = in_its_terms.message
        if error.code == "direction-needed":
            message = t(
                "{hole} cannot be played to either side",
                hole=self._hole_name(state.mover, hole.pit),
            )
        legal = listing(self.sowings(engine, state), "or")
        hint = (
            t("{player} can play {moves}", player=phrases.side(state.mover), moves=legal)
            if legal
            else error.hint
        )
        if state == engine.start and engine.ruleset.name == KISWAHILI:
            hint = t(
                "{hint}; a game of {name} needs a Ruleset tag, or --ruleset",
                hint=hint,
                name=KUJIFUNZA,
            )
        return InputError(error.code, message, hint)

    def labelled(self, engine: Engine) -> Engine:
        if not is_bao(engine):
            return engine
        geometry = engine.geometry
        pits = zip(geometry.owners, geometry.numbers[: geometry.pit_count], strict=False)
        return _with_labels(engine, tuple(starmap(self._hole_name, pits)))

    def _hole_name(self, player: int, pit: int) -> str:
        name = f"A{2 * _HOLES + 1 - pit}" if pit > _HOLES else f"B{pit}"
        return name.lower() if player else name

    def line_text(self, engine: Engine, state: State, *moves: Move) -> str:
        steps = zip(moves, pairwise(accumulate(moves, engine.play, initial=state)), strict=True)
        return " ".join(self.spell(engine, before, move, after) for move, (before, after) in steps)

    def spell(self, engine: Engine, before: State, move: Move, after: State) -> str:
        """Return a legal move with its row, its side and all its marks."""
        if not _is_a_sowing(move):
            return str(move)
        move = engine.in_full(before, move)
        assert move.pit
        side = move._source[-1]
        if _stage(engine, before, move.pit) == bulk_replayer.RESERVE_CAPTURES:
            side = _TURNED[side]
        marks = self._safari if move.answers == (YES,) else ""
        if not after.captured:
            marks += "**" if _holds_a_pit(engine, before, after) else "*"
        marks += self._win if after.result == WINS[before.mover] else ""
        return self._hole_name(before.mover, move.pit) + self._sides["<>".index(side)] + marks


class Letters(Bao):
    """The spelling with L and R, in which > is a safari."""

    name = messages.message("Bao's letters")
    keyword = "letters"
    suffix = re.compile(r"[LRlr]?[*>+#]*[!?]*")
    _sides, _safari, _win, _examples = "LR", ">", "", ("A7L*", "a5R", "A8>")
    ply_pattern = re.compile(
        rf"(?P<row>[AB])?(?P<hole>[1-8])(?P<side>[LR])?(?P<marks>[*>+#]*){REMARK}"
    )


class AbstractPlay(Bao):
    """The spelling in which a hole is a square: a column from South's left, and a row from 1."""

    name = messages.message("Abstract Play's squares")
    keyword = "abstract-play"
    _win, _examples = "", ("g2<*", "d3>", "h2>+")
    ply_pattern = re.compile(
        rf"(?P<column>[A-H])(?P<rank>[1-4])(?P<side>[<>])?(?P<marks>[*+#]*){REMARK}"
    )

    def __init__(self, ruleset: str) -> None:
        self.default_ruleset = ruleset

    def _placed(self, hole: Hole, match: re.Match[str]) -> Hole:
        column, player = _COLUMNS.index(match["column"].lower()), int(match["rank"] > "2")
        return replace(
            hole,
            hole=_HOLES - column if player else column + 1,
            is_inner=match["rank"] in "23",
            stars=min(hole.stars, 1),  # that site gives takasia where the other sources do not
            player=player,
        )

    def _hole_name(self, player: int, pit: int) -> str:
        is_inner = pit > _HOLES
        column = 2 * _HOLES - pit if is_inner else pit - 1
        return (
            f"{_COLUMNS[~column]}{4 - is_inner}" if player else f"{_COLUMNS[column]}{1 + is_inner}"
        )


LETTERS, ARROWS = Letters(), Bao()
SQUARES, SQUARES_OF_KUJIFUNZA = AbstractPlay(KISWAHILI), AbstractPlay(KUJIFUNZA)
SPELLINGS = {each.keyword: each for each in (LETTERS, ARROWS, SQUARES)}
