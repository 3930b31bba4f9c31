"""Playing the tokens of a game in order, side lines too, and checking what each one states."""

from dataclasses import replace

from calakit.board.state import State
from calakit.engine.moves import Move, MoveError
from calakit.records.model.notation import Step
from calakit.records.model.tokens import (
    Close,
    ClosingResult,
    Comment,
    Flaw,
    Number,
    Open,
    Ply,
    Token,
    nested_too_deep,
)
from calakit.records.model.verdict import Replayed
from calakit.records.move_numbers import NumberCheck
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, InputError, RecordError
from calakit.support.messages import t

_TURNS_TO_HIDE_A_SLIP = 4  # in a shorter game, the earlier moves are seen at a glance


class Replayer:
    """Replays one game, and adds its warnings to `warnings`."""

    def __init__(self, game: Replayed, warnings: list[Diagnostic], renumbering: bool) -> None:
        self._game, self._warnings = game, warnings
        if game.transcript.notation.depends_on_position:  # `run` puts in the moves that are meant
            game.transcript = replace(game.transcript, tokens=game.transcript.tokens.copy())
        self._tokens = game.transcript.tokens
        self._open: list[int] = []  # the indexes of the side lines that are open
        self._replaced: list[Step] = []  # the move that each of those replaces
        self._before_bracket: dict[int, Step] = {}  # the same, by the index of a closed one's end
        self._numbers = NumberCheck(game, warnings, renumbering)
        self.closing: int | None = None  # the index of the closing result

    def run(self) -> None:
        """Fill the game's trail. Raises RecordError at the first fault."""
        game, tokens = self._game, self._tokens
        engine, trail = game.engine, game.trail
        play, state = engine.play, trail[0]
        following = [*tokens, None]  # indexed by the length of the trail
        notation = game.transcript.notation
        resolves = notation.depends_on_position
        try:
            for token in tokens:
                if type(token) is Ply:
                    if resolves:
                        token = tokens[len(trail) - 1] = notation.resolved(engine, state, token)
                    state = play(state, token.move)
                    if token.statement is not None:
                        token.statement.check(engine, trail[-1], state)
                elif type(token) is Number:
                    if token.turn != state.turn or type(following[len(trail)]) is not Ply:
                        self._numbers.check(token, state, in_side_line=bool(self._open))
                elif type(token) is not Comment:
                    state = self._punctuate(token, state)
                trail.append(state)
            if self._open:
                raise self._fault(
                    self._open[-1], _side_line(t("this side line is never closed"), t("add a )"))
                )
        except InputError as error:
            cause = self._with_bracket_hint(self._deeper_cause(error, trail[-1]))
            raise self._fault(game.reached, cause) from None
        finally:
            game.final = trail[self._open[0] if self._open else -1]

    def last_step(self) -> Step | None:
        """Return the last move so far in the current line, with the state before it, or None."""
        for index in reversed(range(self._game.reached)):
            token = self._tokens[index]
            if isinstance(token, Ply):
                return self._game.trail[index], token.move
            if isinstance(token, Open | Close):
                return self._before_bracket.get(index)
        return None

    def _fault(self, index: int, error: InputError) -> RecordError:
        return RecordError(error.at(self._game.transcript.origin.of_token(index)))

    def _deeper_cause(self, error: InputError, state: State) -> InputError:
        """Return a more helpful error for an illegal move, if the notation knows of one."""
        token = self._tokens[self._game.reached]
        if isinstance(error, MoveError) and isinstance(token, Ply) and token.statement:
            try:
                token.statement.check(self._game.engine, state, None)
            except InputError as cause:
                return cause
        if not isinstance(error, MoveError):
            return error
        notation = self._game.transcript.notation
        if hint := notation.hint_after_the_end(state):
            return InputError(error.code, error.message, hint)
        told: InputError = error
        if isinstance(token, Ply):
            told = notation.reworded(error, self._game.engine, state, token)
        if told.code == "empty-pit" and not told.hint and state.turn >= _TURNS_TO_HIDE_A_SLIP:
            hint = t(
                "if this move is right, an earlier one is wrong: 'calakit replay' shows each board"
            )
            return InputError(told.code, told.message, hint)
        return told

    def _with_bracket_hint(self, error: InputError) -> InputError:
        """Return the error with a hint about a forgotten `)`, if a side line is never closed.

        The moves after such a slip are read as part of the side line, and soon seem wrong.
        """
        rest = self._tokens[self._game.reached :]
        still_open = len(self._open) + sum(
            isinstance(each, Open) - isinstance(each, Close) for each in rest
        )
        if not self._open or still_open <= 0 or error.code in ("limit", "side-line"):
            return error
        at = self._game.transcript.origin.of_token(self._open[-1])
        hint = t(
            "a ) is missing, so this is read as part of the side line that opens at "
            "line {line}, column {column}",
            line=at.line,
            column=at.column,
        )
        return InputError(error.code, error.message, hint)

    def _punctuate(self, token: Token, state: State) -> State:
        """Handle a bracket, a closing result or a flaw, and return the state to go on from."""
        index = self._game.reached
        if isinstance(token, ClosingResult):
            self._close_game(index)
            return state
        if isinstance(token, Flaw):
            raise token.error.with_traceback(None)
        last = self.last_step()
        if isinstance(token, Open):
            if last is None:
                raise _side_line(
                    t("this side line follows no move"), t("put it after the move that it replaces")
                )
            if len(self._open) == limits.SIDE_LINE_DEPTH:
                raise nested_too_deep()
            self._warn_if_doubtful(index, *last, state)
            self._open.append(index)
            self._replaced.append(last)
            return last[0]
        if not self._open:
            raise _side_line(t("this ) closes no side line"), t("remove it"))
        if last is None:
            empty = _side_line(t("this side line holds no move"), t("a remark goes in {{braces}}"))
            raise self._fault(self._open[-1], empty)
        self._before_bracket[index] = self._replaced.pop()
        return self._game.trail[self._open.pop()]

    def _close_game(self, index: int) -> None:
        if self._open:
            unclosed = _side_line(
                t("this side line is still open at the closing result"),
                t("add a ) before the result"),
            )
            raise self._fault(self._open[-1], unclosed)
        self.closing = index
        for later in range(index + 1, len(self._tokens)):
            token = self._tokens[later]
            if isinstance(token, Flaw):
                raise self._fault(later, token.error)
            if not isinstance(token, Comment):
                message = t("this follows the closing result of the game")
                hint = t("a new game begins with a tag, or with '1.'")
                if isinstance(token, ClosingResult):
                    hint = t("a game closes with one result, which takes the place of the *")
                raise self._fault(later, InputError("game-over", message, hint))

    def _warn_if_doubtful(self, index: int, before: State, replaced: Move, after: State) -> None:
        inside = self._tokens[index + 1 : index + 4]
        bare = inside and not isinstance(inside[0], Number)
        match inside if bare else inside[1:]:
            case [Ply() as only, Close(), *_]:
                new_pair = after.turn > before.turn and after.turn % 2 == 0
                if only.move == replaced and not self._game.transcript.notation.depends_on_position:
                    message = t("this side line only repeats the move before it")
                elif bare and new_pair and only.text == str(after.turn // 2 + 1):
                    message = t("this is read as a side line, but it looks like a move number")
                else:
                    return
                hint = t("a move number is written like 2. and a capture like 3x2")
                at = self._game.transcript.origin.of_token(index)
                self._warnings.append(at.report("doubtful-side-line", message, hint))


def _side_line(message: str, hint: str) -> InputError:
    return InputError("side-line", message, hint)
