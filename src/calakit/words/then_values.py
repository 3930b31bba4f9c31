"""The values of `then`, but for `relay`, which is in sowing.py."""

from collections.abc import Iterator

from calakit.board.answers import Answers
from calakit.board.geometry import Spot
from calakit.board.position import CLAIMED, Board
from calakit.words.facts import Course, Fact
from calakit.words.phrasing import Voice
from calakit.words.setting import ROWS, Complaint, Setting
from calakit.words.take import check_opponent
from calakit.words.word import Sequel


class Forbid(Sequel):
    name = "forbid"
    stages = ("moves", "landing")
    course = Course.FORBID

    def says(self, voice: Voice) -> str:
        rule = self.rule
        if rule.stage == "landing":
            return "The move is not allowed: put everything back, and choose another."
        is_about_one_move = rule.after or any(word.is_at_a_cell for word in rule.conditions)
        return "That move is not allowed." if is_about_one_move else "You may not move."


class Avoid(Sequel):
    name = "avoid"
    stages = ("moves",)
    course = Course.AVOID
    sentence = "You may make that move only when you have no other left."


class Stop(Sequel):
    name = "stop"
    default_in = "landing"
    stages = ("lift", "landing")
    course = Course.STOP

    def says(self, voice: Voice) -> str:
        if self.rule.stage == "lift":
            return "Sow nothing: your turn is over."
        return (
            "Your turn is over."
            if self.rule.actions
            else "Your turn is over, and nothing is taken."
        )


class Continue(Sequel):
    name = "continue"
    stages = ("lift", "drop", "landing", "end")
    course = Course.CONTINUE

    def says(self, voice: Voice) -> str:
        if len(self.rule.effects) > 1:
            return "Then go on to the next rule."
        return "Remember that this rule has been used, and go on to the next."


class MoveAgain(Sequel):
    name = "move-again"
    stages = ("lift", "landing")
    course = Course.MOVE_AGAIN
    tells = "{player} moves again"

    def says(self, voice: Voice) -> str:
        return "Sow nothing, and move again." if self.rule.stage == "lift" else "You move again."


class Claim(Sequel):
    name = "claim"
    stages = ("landing",)
    course = Course.STOP
    sentence = "You claim that pit for the rest of the game, and your turn is over."
    reads = frozenset({Fact.HERE})
    writes = frozenset({Fact.CLAIMED})

    def check(self, setting: Setting) -> Iterator[Complaint]:
        pits = setting.geometry.pits
        if any(
            spot.here not in pits[1 - spot.player] for spot in self.rule.possible_spots(setting)
        ):
            why = "could claim a cell that is not one of the opponent's pits"
            hint = "add 'in: opponent-pits' to its 'when', or write 'claim: [here]' for any pit"
            yield Complaint("incompatible", why, hint, (self.path,), (ROWS,))

    def apply(self, board: Board, spot: Spot, answers: Answers | None) -> None:
        board.set(spot.here, CLAIMED)


class Score(Sequel):
    name = "score"
    default_in = "end"
    stages = ("end",)
    course = Course.SCORE
    tells = "the {game} is over"

    def says(self, voice: Voice) -> str:
        return f"The {voice.game} is over, and you count the scores."


class Win(Sequel):
    name = "win"
    stages = ("landing", "end")
    course = Course.WIN
    tells = "{player} wins"

    def says(self, voice: Voice) -> str:
        return f"You win{' the round' * voice.setting.has_rounds}."


class Lose(Sequel):
    name = "lose"
    stages = ("landing", "end")
    course = Course.LOSE
    tells = "{player} loses"

    def says(self, voice: Voice) -> str:
        return f"You lose{' the round' * voice.setting.has_rounds}."


class Draw(Sequel):
    name = "draw"
    stages = ("end",)
    course = Course.DRAW
    sentence = "It is a draw."
    tells = "it is a draw"


class Skip(Sequel):
    name = "skip"
    default_in = "skip"
    stages = ("skip",)
    course = Course.SKIP
    sentence = "Pass over it."
    tells = "{cell} is passed over"


class Sow(Sequel):
    name = "sow"
    stages = ("skip",)
    course = Course.SOW
    sentence = "Sow it as usual."


class Pass(Sequel):
    name = "pass"
    stages = ("end",)
    course = Course.PASS
    tells = "the player to move passes"

    def says(self, voice: Voice) -> str:
        is_you = any(word.only_for_the_mover for word in self.rule.conditions)
        return (
            f"{'You pass' if is_you else 'The player whose turn it is passes'}, and play goes on."
        )

    def check(self, setting: Setting) -> Iterator[Complaint]:
        return check_opponent(self, setting)
