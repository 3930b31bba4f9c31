"""A move that stops short of a choice, or writes one that is not on offer."""

from typing import NamedTuple

from calakit.board.answers import NO, YES, Answers, UnansweredError
from calakit.board.geometry import Spot
from calakit.board.turn import Turn
from calakit.engine.moves import AmbiguousMoveError, IllegalMoveError, Move, MoveError
from calakit.support.wording import PLAYERS, clipped, counted, listing, quoted
from calakit.words.word import Rule

_MOST_SHOWN = 40


class Question(NamedTuple):
    """What a rule asks the mover, and the board at that moment."""

    rule: Rule
    spot: Spot
    turn: Turn
    asked: int  # how many came before it in the move
    options: tuple[str, ...]
    wanted: int
    purpose: str

    @property
    def is_an_offer(self) -> bool:
        return YES in self.options

    def __str__(self) -> str:
        player, rule = PLAYERS[self.spot.player], quoted(self.rule.name)
        if self.is_an_offer:
            return f"{player} may accept or decline the rule {rule}"
        return f"by the rule {rule}, {player} picks {counted(self.wanted, 'pit')} {self.purpose}"


class OpenQuestionError(Exception):
    def __init__(self, rule: Rule, spot: Spot, turn: Turn, cause: UnansweredError) -> None:
        details = cause.asked, cause.options, cause.wanted, cause.purpose
        self.question = Question(rule, spot, turn, *details)


def unanswered(move: Move, question: Question) -> MoveError:
    so_far = clipped(str(Move(move._source, move.order, move.answers[: question.asked])))
    if question.is_an_offer:
        hint = f"write {so_far}~{YES} to accept it, or {so_far}~{NO} to decline"
    else:
        example = Answers().pick(question.options, question.wanted)
        options = listing(question.options[:_MOST_SHOWN], "or")
        options += ", and others" * (len(question.options) > _MOST_SHOWN)
        hint = f"the options are {options}: write it like {clipped('~'.join([so_far, *example]))}"
    if question.asked == len(move.answers):
        return AmbiguousMoveError("choice-needed", f"this move is not complete: {question}", hint)
    message = f"~{move.answers[question.asked]} is not on offer here: {question}"
    return IllegalMoveError("no-offer", message, hint)


def refuse_spare_answers(move: Move, answers: Answers) -> None:
    if len(move.answers) > answers.asked:
        given = answers.needed
        met = counted(len(given), "choice") if given else "no choice"
        message = f"this move has {met} to make, but writes {len(move.answers)}"
        hint = f"write {clipped(str(Move(move._source, move.order, given)))}"
        raise IllegalMoveError("no-offer", message, hint)
