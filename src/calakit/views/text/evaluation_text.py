"""An evaluation in words, which say whether it is about a game, a round or a solitaire."""

from calakit.engine.engine import Engine
from calakit.records.model.eval_comments import Evaluation


def evaluation_in_words(engine: Engine, evaluation: Evaluation) -> str:
    """Return one sentence. In a match an evaluation is the round's, even if it does not say so."""
    if engine.geometry.solitaire:
        return _of_a_solitaire(engine, evaluation)
    leader, margin = "North" if evaluation.value < 0 else "South", abs(evaluation.value)
    the_round = " the round" if engine.rounds else ""
    if evaluation.proven:
        by = "" if evaluation.in_percent else f" by {margin:g}"
        result = f"{leader} wins{the_round}{by}" if margin else f"{the_round[1:] or 'it'} is a draw"
        return f"Proven: with best play {result}."
    if not margin:
        return f"Estimated:{the_round or ' the game'} is level."
    if evaluation.in_percent:
        where = " in the round" if engine.rounds else ""
        return f"Estimated: {leader} has the better chances{where}, by about {margin:g}%."
    return f"Estimated: {leader} should finish{the_round} about {margin:g} ahead."


def _of_a_solitaire(engine: Engine, evaluation: Evaluation) -> str:
    value = evaluation.value
    result = "won" if value > 0 else "lost" if value else "drawn"
    score = f"{value * engine.scoring.sign:zg}"
    if evaluation.proven:
        detail = "" if evaluation.in_percent else f", with a score of {score}"
        return f"Proven: with best play the solitaire is {result}{detail}."
    if not evaluation.in_percent:
        return f"Estimated: the final score should be about {score}."
    if not value:
        return "Estimated: the solitaire is as likely to be won as lost."
    return f"Estimated: the solitaire is more likely to be {result}, by about {abs(value):g}%."
