"""An evaluation in words, which say whether it is about a game, a round or a solitaire."""

from calakit.engine.engine import Engine
from calakit.records.model.eval_comments import Evaluation
from calakit.support.messages import message, t
from calakit.support.phrases import side

# Each is said of a game, and then of a round.
_WINS = (
    message("Proven: with best play {player} wins."),
    message("Proven: with best play {player} wins the round."),
)
_WINS_BY = (
    message("Proven: with best play {player} wins by {n:.15g}."),
    message("Proven: with best play {player} wins the round by {n:.15g}."),
)
_DRAWN = (
    message("Proven: with best play it is a draw."),
    message("Proven: with best play the round is a draw."),
)
_LEVEL = message("Estimated: the game is level."), message("Estimated: the round is level.")
_LIKELIER = (
    message("Estimated: {player} has the better chances, by about {n:.15g}%."),
    message("Estimated: {player} has the better chances in the round, by about {n:.15g}%."),
)
_AHEAD = (
    message("Estimated: {player} should finish about {n:.15g} ahead."),
    message("Estimated: {player} should finish the round about {n:.15g} ahead."),
)


def evaluation_in_words(engine: Engine, evaluation: Evaluation) -> str:
    """Return one sentence. In a match an evaluation is the round's, even if it does not say so."""
    if engine.geometry.solitaire:
        return _of_a_solitaire(engine, evaluation)
    if not evaluation.value:
        sentences = _DRAWN if evaluation.proven else _LEVEL
    elif evaluation.proven:
        sentences = _WINS if evaluation.in_percent else _WINS_BY
    else:
        sentences = _LIKELIER if evaluation.in_percent else _AHEAD
    leader = side(evaluation.value < 0)
    return t(sentences[bool(engine.rounds)], player=leader, n=abs(evaluation.value))


def _of_a_solitaire(engine: Engine, evaluation: Evaluation) -> str:
    value = evaluation.value
    result = t("won") if value > 0 else t("lost") if value else t("drawn")
    if evaluation.proven and evaluation.in_percent:
        said = message("Proven: with best play the solitaire is {result}.")
    elif evaluation.proven:
        said = message(
            "Proven: with best play the solitaire is {result}, with a score of {score:z.15g}."
        )
    elif not evaluation.in_percent:
        said = message("Estimated: the final score should be about {score:z.15g}.")
    elif not value:
        said = message("Estimated: the solitaire is as likely to be won as lost.")
    else:
        said = message(
            "Estimated: the solitaire is more likely to be {result}, by about {n:.15g}%."
        )
    return t(said, result=result, score=value * engine.scoring.sign, n=abs(value))
