"""Checking a move number that differs from the turn, and saying what is probably wrong."""

from calakit.board.state import State
from calakit.engine.moves import PASS
from calakit.records.model.notation import BCR
from calakit.records.model.tokens import Comment, Flaw, Number, Ply, number_text
from calakit.records.model.verdict import Replayed
from calakit.support.diagnostics import Diagnostic, InputError
from calakit.support.messages import t
from calakit.support.phrases import side


def number_fits(behind: int, has_passed: bool, passes: int) -> bool:
    """Return whether a number may be so many turns behind, after so many passes in all.

    Someone who leaves passes out may not count their turns either. This can be compiled.
    """
    return (behind == 1 and has_passed) or (behind % 2 == 0 and 0 <= behind <= 2 * passes)


class NumberCheck:
    """Checks the move numbers of one game. When `renumbering`, it lets harmless slips pass."""

    def __init__(self, game: Replayed, warnings: list[Diagnostic], renumbering: bool) -> None:
        self._game, self._tokens = game, game.transcript.tokens
        self._warnings, self._renumbering = warnings, renumbering
        self._passes = self._passes_counted_to = 0
        self._has_warned = False

    def check(self, number: Number, state: State, in_side_line: bool) -> None:
        """Raise InputError unless the number that the replay has reached can stand."""
        later = (self._tokens[index] for index in range(self._game.reached + 1, len(self._tokens)))
        move = next((token for token in later if not isinstance(token, Comment)), None)
        if not isinstance(move, Ply | Flaw):
            hint = t("add the move or remove the number; a move takes no full stop")
            raise InputError("move-number", t("no move follows this number"), hint)
        if state.outcome or self._is_explained(number, state):
            return

        first_turn = self._game.trail[0].turn
        turn = state.turn - (isinstance(move, Ply) and move.move == PASS and state.passed)
        if number.turn <= first_turn < turn and not in_side_line:
            hint = t(
                "a second game seems to start here: close the first with its result or *, and "
                "give this one its tags. If it is the same game, write {number}",
                number=number_text(turn),
            )
        elif number.turn % 2 == turn % 2:
            if self._renumbering:
                return
            mend = t("'calakit fmt --renumber' mends it")
            mend = mend if self._game.transcript.notation is BCR else t("correct the numbers")
            hint = t(
                "is a pair of moves missing or extra? If the moves are right, {mend}", mend=mend
            )
        elif state is self._game.trail[0] and not in_side_line:
            hint = t(
                "{player}'s first move seems to be missing, or else a Position tag",
                player=side(turn % 2),
            )
        elif self._renumbering and self._may_change_the_mover(number, turn):
            return
        else:
            hint = t(
                "is a move missing or extra? If the moves are right, correct or remove the number"
            )
        message = t(
            "this is numbered {written} but {player} is to play move {due}",
            written=number_text(number.turn),
            player=side(state.mover),
            due=number_text(state.turn),
        )
        raise InputError("move-number", message, hint)

    def _is_explained(self, number: Number, state: State) -> bool:
        """Return whether a number is right, given passes and the notation's way of counting."""
        game, behind = self._game, state.turn - number.turn
        if number_fits(behind, state.passed, 0):
            return True
        if behind == 1 and game.transcript.notation.numbers_from_first_mover:
            return game.trail[0].turn == 1
        for index in range(self._passes_counted_to, len(game.trail)):
            is_new = index == 0 or isinstance(self._tokens[index - 1], Ply)
            self._passes += is_new and game.trail[index].passed
        self._passes_counted_to = len(game.trail)
        return number_fits(behind, state.passed, self._passes)

    def _may_change_the_mover(self, number: Number, turn: int) -> bool:
        """Return whether renumbering may give a move to the other player, and warn once if so.

        It may only where every move has a number of its own, which then counts moves and not pairs.
        """
        if self._has_warned:
            return True
        numbers = [token for token in self._tokens if isinstance(token, Number)]
        plies = sum(isinstance(token, Ply) for token in self._tokens)
        if len(numbers) != plies or any(each.turn % 2 for each in numbers):
            return False
        message = t(
            "this number is {player}'s, but the move is {mover}'s",
            player=side(number.turn % 2),
            mover=side(turn % 2),
        )
        hint = t("the numbers are taken to count single moves; if one is missing, add it")
        at = self._game.transcript.origin.of_token(self._game.reached)
        self._warnings.append(at.report("changed-mover", message, hint))
        self._has_warned = True
        return True
