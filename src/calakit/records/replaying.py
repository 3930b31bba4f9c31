"""Plays the tokens of a game in order, side lines too, and checks what each one claims."""

from calakit import limits
from calakit.diagnostics import Diagnostic, InputError, RecordError
from calakit.engine.moves import MoveError
from calakit.engine.state import OUTCOME, TURN, State, mover
from calakit.records.notation import Step
from calakit.records.tokens import Close, Comment, Flaw, Mark, Number, Open, Ply, Token, number_text
from calakit.records.verdict import Replayed
from calakit.wording import PLAYERS


class Replayer:
    def __init__(self, game: Replayed, warnings: list[Diagnostic]) -> None:
        self._game, self._warnings = game, warnings
        self._tokens = game.transcript.tokens
        self._branches: list[tuple[int, State | None, Ply | None, State]] = []
        self._passes = self._passes_counted_to = 0
        self.last: Step | None = None  # of the main line
        self.mark: int | None = None  # the index of the closing mark

    def run(self) -> None:
        """Fill the game's trail. Raises RecordError at the first fault."""
        game = self._game
        engine, trail = game.engine, game.trail
        play, remember = engine.play, trail.append
        state = trail[0]
        before: State | None = None
        ply: Ply | None = None
        numbered = False
        try:
            for token in self._tokens:
                if type(token) is Ply:
                    before, ply, numbered = state, token, False
                    state = play(before, token.move, None, False)  # defaults slow the call
                    if token.claim is not None:
                        token.claim.check(engine, before, state)
                elif type(token) is Number and not numbered:
                    numbered = True
                    if token.turn != state[TURN]:
                        self._check_odd_number(token, state)
                elif type(token) is not Comment:
                    if numbered and type(token) is not Flaw:
                        raise self._dangling_number()
                    before, ply, state = self._punctuate(token, before, ply, state)
                remember(state)
            if numbered:
                raise self._dangling_number()
            if self._branches:
                raise self._fault(self._branches[-1][0], _side_line("is never closed", "add a )"))
        except InputError as error:
            state = trail[-1]
            raise self._fault(game.reached, self._deeper_cause(error, state)) from None
        finally:
            game.final = self._branches[0][3] if self._branches else state
        self.last = (before, ply.move) if before and ply else None

    def _fault(self, index: int, error: InputError) -> RecordError:
        return RecordError(error.at(self._game.transcript.origin.of_token(index)))

    def _deeper_cause(self, error: InputError, state: State) -> InputError:
        token = self._tokens[self._game.reached]
        if isinstance(error, MoveError) and isinstance(token, Ply) and token.claim:
            try:
                token.claim.check(self._game.engine, state, None)
            except InputError as cause:
                return cause
        return error

    def _dangling_number(self) -> RecordError:
        index = self._game.reached - 1
        while not isinstance(self._tokens[index], Number):
            index -= 1
        hint = "add the move or remove the number; a move takes no full stop"
        return self._fault(index, InputError("move-number", "no move follows this number", hint))

    def _check_odd_number(self, number: Number, state: State) -> None:
        """A number other than the turn's own is wrong, unless passes explain it."""
        game, behind = self._game, state[TURN] - number.turn
        if state[OUTCOME] or (behind == 1 and game.engine.has_just_passed(state)):
            return
        # Someone who leaves passes out may not count their turns either.
        for index in range(self._passes_counted_to, len(game.trail)):
            is_new = index == 0 or isinstance(self._tokens[index - 1], Ply)
            self._passes += is_new and game.engine.has_just_passed(game.trail[index])
        self._passes_counted_to = len(game.trail)
        if behind % 2 == 0 and 0 < behind <= 2 * self._passes:
            return
        message = (
            f"this is numbered {number_text(number.turn)} but {PLAYERS[mover(state)]} is to play "
            f"move {number_text(state[TURN])}"
        )
        hint = (
            "is a move missing or extra? If the moves are right, 'calakit fmt --renumber' mends it"
        )
        raise InputError("move-number", message, hint)

    def _punctuate(
        self, token: Token, before: State | None, ply: Ply | None, state: State
    ) -> tuple[State | None, Ply | None, State]:
        """Handle a bracket, a mark or a flaw. Returns the last move, and the state after it."""
        index = self._game.reached
        if isinstance(token, Flaw):
            raise token.error.with_traceback(None)
        if isinstance(token, Mark):
            self._close_game(index)
            return before, ply, state
        if isinstance(token, Open):
            if before is None or ply is None:
                raise _side_line("follows no move", "put it after the move that it replaces")
            if len(self._branches) == limits.SIDE_LINE_DEPTH:
                raise InputError("limit", f"side lines nest at most {limits.SIDE_LINE_DEPTH} deep")
            self._warn_if_doubtful(index, before, ply, state)
            self._branches.append((index, before, ply, state))
            return None, None, before
        if not self._branches:
            raise InputError("side-line", "this ) closes no side line", "remove it")
        if ply is None:
            empty = _side_line("holds no move", "a remark goes in {braces}")
            raise self._fault(self._branches[-1][0], empty)
        return self._branches.pop()[1:]

    def _close_game(self, index: int) -> None:
        if self._branches:
            unclosed = _side_line("is still open at the closing mark", "add a ) before the mark")
            raise self._fault(self._branches[-1][0], unclosed)
        self.mark = index
        for later in range(index + 1, len(self._tokens)):
            token = self._tokens[later]
            if isinstance(token, Flaw):
                raise self._fault(later, token.error)
            if not isinstance(token, Comment):
                message = "this follows the closing mark of the game"
                hint = "a new game begins with a tag, or with '1.'"
                raise self._fault(later, InputError("game-over", message, hint))

    def _warn_if_doubtful(self, index: int, before: State, replaced: Ply, after: State) -> None:
        inside = self._tokens[index + 1 : index + 4]
        bare = inside and not isinstance(inside[0], Number)
        match inside if bare else inside[1:]:
            case [Ply() as only, Close(), *_]:
                new_pair = after[TURN] > before[TURN] and after[TURN] % 2 == 0
                if only.move == replaced.move:
                    message = "this side line only repeats the move before it"
                elif bare and new_pair and only.text == str(after[TURN] // 2 + 1):
                    message = "this is read as a side line, but it looks like a move number"
                else:
                    return
                hint = "a move number is written like 2. and a capture like 3x2"
                at = self._game.transcript.origin.of_token(index)
                self._warnings.append(at.report("doubtful-side-line", message, hint))


def _side_line(fault: str, hint: str) -> InputError:
    return InputError("side-line", f"this side line {fault}", hint)
