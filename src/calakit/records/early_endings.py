"""Checking a record which says that a player ended the game by repetition."""

from dataclasses import replace

from calakit.board.state import State
from calakit.engine.moves import END, MoveError
from calakit.engine.repetition import REPEATS_TO_END
from calakit.records.model.tokens import Ply
from calakit.records.model.verdict import Replayed
from calakit.support.diagnostics import RecordError
from calakit.support.messages import t


def play_implied_ending(game: Replayed) -> bool:
    """Play the `end` that the Termination tag stands for, if the moves do not have it.

    Returns whether it did. Raises RecordError if the game could not have been ended so.
    """
    engine, final, plies = game.engine, game.final, game.transcript.plies()
    if plies and plies[-1].move == END:
        return False
    if final.outcome:
        if final.repeats or engine.rounds:  # the rule itself may have ended it, or one round of it
            return False
        raise _refusal(game, t("the rules ended it in another way"))
    if not engine.endings.early:
        if _times_before(game, final) < REPEATS_TO_END:
            raise _refusal(
                game, t("its last position has not come {n} times before", n=REPEATS_TO_END)
            )
        return False  # these rules do not say how to score it, so the players' result stands
    try:
        game.final = engine.play(final, END)
    except MoveError as error:
        raise _refusal(game, error.message) from None
    return True


def add_implied_ending(game: Replayed, closing: int | None) -> None:
    """Put the implied `end` among the tokens, before the closing result, so that views show it."""
    tokens = game.transcript.tokens
    at = len(tokens) if closing is None else closing
    game.transcript = replace(game.transcript, tokens=[*tokens[:at], Ply(END), *tokens[at:]])
    game.trail[at + 1 :] = [game.final] * (len(tokens) - at + 1)


def _times_before(game: Replayed, final: State) -> int:
    return sum(game.trail[index].position == final.position for index, _ in game.main_plies())


def _refusal(game: Replayed, cause: str) -> RecordError:
    message = t("this game cannot have ended by repetition: {cause}", cause=cause)
    hint = t('add any moves that are missing; if the players agreed to stop, write "agreement"')
    at = game.transcript.origin.of_tag("Termination")
    return RecordError(at.report("wrong-termination", message, hint))
