"""A game that is being played, kept as a record that is valid after every step."""

from calakit.board.state import UNFINISHED, WINS
from calakit.engine.moves import PASS, MoveError
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tags import CHECKED, spelt
from calakit.records.model.tokens import ClosingResult, Comment, Ply
from calakit.records.model.verdict import Replayed
from calakit.records.recorder import add_move, closing_tags, set_tag
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.messages import t


class LiveGame:
    """A record to which moves, comments and tags are added as the game goes on."""

    def __init__(self, game: Replayed) -> None:
        self.game = game
        self._tags, self._tokens = game.transcript.tags, game.transcript.tokens
        for index, token in enumerate(self._tokens):
            if isinstance(token, ClosingResult):  # the writer puts a new one after the last token
                del self._tokens[index], game.trail[index]
        self._tags["Result"] = game.result

    @property
    def is_over(self) -> bool:
        return self.game.result != UNFINISHED

    def play(self, ply: Ply, notation: Notation = BCR) -> None:
        """Add a move. Raises InputError if it cannot be played, and then changes nothing."""
        game = self.game
        if self.is_over and not game.final.outcome:
            raise InputError(
                "game-over",
                t("the game is over: {result}", result=game.result),
                t("'undo' reopens it"),
            )
        if len(self._tokens) >= limits.GAME_MOVES - 1:
            raise InputError("limit", t("a game has at most {n:,} moves", n=limits.GAME_MOVES))
        engine, state = game.engine, game.final
        try:
            ply = notation.resolved(engine, state, ply)
            if ply.statement:
                ply.statement.check(engine, state, engine.play(state, ply.move))
            add_move(game, ply.move, ply.remark)
        except MoveError as error:
            raise notation.reworded(error, engine, state, ply) from None
        self._update_result()

    def comment(self, text: str) -> None:
        self._tokens.append(Comment(text.strip()))
        self.game.trail.append(self.game.final)

    def tag(self, name: str, value: str) -> None:
        """Set a tag. Raises InputError for a malformed one, or one that the game keeps up."""
        if spelt(name) in CHECKED:
            raise InputError(
                "bad-tag", t("the tag {name} is kept up by the game itself", name=spelt(name))
            )
        set_tag(self._tags, name, value)

    def resign(self, player: int) -> None:
        """Let a player give up. Raises InputError if the game is over."""
        if self.is_over:
            raise InputError(
                "game-over", t("the game is already over: {result}", result=self.game.result)
            )
        self.game.result = self._tags["Result"] = WINS[1 - player]
        self._tags["Termination"] = "resignation"

    def undo(self, players: set[int]) -> list[Ply] | None:
        """Take back a resignation, or else the last move of these players and all after it.

        Returns the moves taken back, or None if there is nothing to take back.
        """
        game = self.game
        if self.is_over and not game.final.outcome:
            self._update_result()
            return []
        plies = [(index, ply) for index, ply in game.main_plies() if ply.move != PASS]
        chosen = [index for index, _ in plies if not game.engine.is_lot(game.trail[index])]
        theirs = [index for index in chosen if game.trail[index].mover in players]
        if not theirs:
            return None
        del self._tokens[theirs[-1] :], game.trail[theirs[-1] + 1 :]
        game.final = game.trail[-1]
        self._update_result()
        return [ply for index, ply in plies if index >= theirs[-1]]

    def _update_result(self) -> None:
        for name in ("Termination", "Score", "Final"):
            self._tags.pop(name, None)
        self._tags.update(closing_tags(self.game))
        self.game.result = self.game.final.result
