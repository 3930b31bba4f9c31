"""Oware Game Notation, as Aualé writes it: `1. D e 2. B f+2`, and a result such as `26-22`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from calakit.board.state import DRAW, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.events import Event, Fired
from calakit.engine.moves import END, Move, cannot_read
from calakit.records import bulk_replayer
from calakit.records.model.forfeits import BOTH_LOSE, FORFEITS, is_called_a_forfeit
from calakit.records.model.notation import NUMBER, REMARK, RESULTS, Notation, Step, wrong_side
from calakit.records.model.tokens import Ply
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.phrases import side
from calakit.support.typography import PLAIN_FORMS

VARIANT = "Oware Abapa"
LETTERS = ("ABCDEF", "abcdef")


def seed_counts(engine: Engine, last: Step | None, final: State) -> list[tuple[int, int]]:
    """Return the scores that OGN may state after the move `last`.

    The first is the game's score. If a player has over half of the seeds, the second is the score
    without the leftovers on the board.
    """
    score = engine.score(final)
    if last is None or not final.outcome:
        return [score]
    events: list[Event] = []
    engine.play(*last, events)
    ending = events[-1]
    given = ending.given if isinstance(ending, Fired) and ending.rule.stage == "end" else {}
    leftovers = [sum(given.get(pile, ())) for pile in engine.geometry.piles]
    bare = score[0] - leftovers[0], score[1] - leftovers[1]
    return [score, bare] if 2 * max(bare) > final.pieces else [score]


def letter_of(before: State, move: Move) -> str:
    """Return the letter of the pit that a move sows. Any other move is as in .bcr."""
    return LETTERS[before.mover][move.pit - 1] if move.pit else str(move)


@dataclass(slots=True)
class Gain:
    """What an OGN move states: whose pit it is, and perhaps how many seeds it gains."""

    move: Move
    player: int
    seeds: int | None

    def check(self, engine: Engine, before: State, after: State | None) -> None:
        player = before.mover
        if player != self.player and not before.outcome:
            raise wrong_side(player, t("South plays A to F and North a to f"))
        if after is None or self.seeds is None:
            return
        had = engine.score(before)[player]
        gains = [count[player] - had for count in seed_counts(engine, (before, self.move), after)]
        if self.seeds not in gains:
            hint = t("write +{n}", n=gains[0]) if gains[0] else t("remove the gain")
            message = t(
                "{player} gains {n} with this move, not {written}",
                player=side(player),
                n=gains[0],
                written=self.seeds,
            )
            raise InputError("wrong-capture", message, hint)

    def instructions(self) -> list[int]:
        gain = [] if self.seeds is None else [bulk_replayer.GAINS_POINTS, self.seeds]
        return [bulk_replayer.PLAYED_BY, self.player, *gain]


class Ogn(Notation):
    name = "OGN"
    default_ruleset = "oware"
    warns_if_unfinished = False
    start_tags = ("FEN", "Position")
    numbers_from_first_mover = True
    suffix = re.compile(rf"(?:\+{NUMBER})?[!?]*")
    ply_pattern = re.compile(rf"(?P<pit>[A-Fa-f])(?:\+(?P<gain>{NUMBER}))?{REMARK}")

    def read_ply(self, text: str) -> Ply | None:
        match = self.ply_pattern.fullmatch(text)
        if not match:
            return Ply(END, text=text) if text == str(END) else None
        player = int(match["pit"].islower())
        move = Move(str(LETTERS[player].index(match["pit"]) + 1))
        gain = Gain(move, player, int(match["gain"]) if match["gain"] else None)
        return Ply(move, gain, match["remark"], text)

    def unreadable(self, text: str) -> InputError:
        hint = t("OGN moves are A to F for South and a to f for North, like D or e+2")
        return cannot_read(text, hint)

    def line_text(self, engine: Engine, state: State, *moves: Move) -> str:
        if self.default_ruleset not in engine.ruleset._lineage:  # an opening is tried in any game
            return super().line_text(engine, state, *moves)
        states = accumulate(moves, engine.play, initial=state)
        return " ".join(map(letter_of, states, moves))

    def read_position(self, text: str) -> str:
        *cells, mover = "".join(text.translate(PLAIN_FORMS).split()).split("-")
        if len(cells) != 14:
            message = t("a FEN is twelve pits, two scores and the side to move")
            raise InputError(
                "bad-position",
                message,
                t("like {example}", example="4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
            )
        return f"{','.join(cells[:6])}/{','.join(cells[6:12])} 0/0 {'/'.join(cells[12:])} {mover}"

    def hint_after_the_end(self, final: State) -> str | None:
        is_decided = final.outcome and final.outcome.rule == "majority"
        return (
            t("if the players went on past 25, add --ruleset oware-play-on") if is_decided else None
        )

    def is_result(self, text: str) -> bool:
        return text in RESULTS or bool(re.fullmatch(f"{NUMBER}-{NUMBER}", text))

    def is_forfeit(self, text: str, tags: Mapping[str, str]) -> bool:
        """Return whether a result is a forfeit. Without a tag to say so, 0-0 counts seeds."""
        return text in FORFEITS or (text == BOTH_LOSE and is_called_a_forfeit(tags))

    def check_result(self, text: str, engine: Engine, last: Step | None, final: State) -> str:
        if text in RESULTS and text != BOTH_LOSE:
            return super().check_result(text, engine, last, final)
        south, north = map(int, text.split("-"))
        counts = seed_counts(engine, last, final)
        if (south, north) not in counts and not _could_be_agreed(south, north, engine, final):
            actual = "{}-{}".format(*counts[0])
            message = t("the game ends {result}, not {text}", result=actual, text=text)
            if not final.outcome:
                message = t(
                    "the game stops unfinished at {result}, not {text}", result=actual, text=text
                )
            raise InputError("wrong-result", message, t("write {text}", text=actual))
        return DRAW if south == north else WINS[north > south]


def _could_be_agreed(south: int, north: int, engine: Engine, final: State) -> bool:
    """Return whether the players of an unfinished game could have agreed on this score.

    They may share out the board, but cannot give back what is captured.
    """
    seeds, (south_has, north_has) = final.pieces, engine.score(final)
    decided = south + north == seeds or (south + north < seeds < 2 * max(south, north))
    return not final.outcome and decided and south >= south_has and north >= north_has


OGN = Ogn()
