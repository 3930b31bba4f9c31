"""Writing the review of a game into its record, in place of any earlier one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict

from calakit.board.state import State
from calakit.records.formats.own_notation import write_in
from calakit.records.model.eval_comments import Evaluation
from calakit.records.model.notation import Captures
from calakit.records.model.players import players_in
from calakit.records.model.tokens import Close, Comment, Open, Ply, Token
from calakit.records.model.verdict import Replayed
from calakit.records.validator import judge
from calakit.studies.earlier_annotation import ANNOTATOR, TITLES, annotator_of, without_annotation
from calakit.studies.review import BLUNDER, MISTAKE, Fault, Played, Review, is_judged, reviewer_for
from calakit.support import limits
from calakit.support.diagnostics import RecordError
from calakit.support.english import PLAYERS

USUAL_EFFORT = 1500
_EFFORT_A_SECOND = 100_000  # in the efforts of a game's moves together; proofs take their share


class Performance(TypedDict):
    """How one side played a game."""

    name: str
    choices: int  # the moves that were not forced
    credit: float  # the sum of their accuracies, each from 0 to 1
    mistakes: int
    blunders: int


class AnnotatedGame(TypedDict):
    record: str
    file: str
    number: int
    sides: list[Performance]
    proven: int  # the number of moves after which the value is proven
    moves: int


def is_worth_training(effort: int | None, seconds: float | None) -> bool:
    """Return whether to wait for a ruleset to be learned. Whoever asks for a glance does not."""
    return seconds >= 0.5 if seconds else (effort or USUAL_EFFORT) >= USUAL_EFFORT // 2


def annotated(game: Replayed, effort: int | None, seconds: float | None) -> AnnotatedGame:
    """Return a game with evaluations, remarks and better moves added.

    The game must be valid, and in a notation that `write_in` can keep. `seconds` is
    turned into an effort for each move, so that it gives the same record on any machine.
    """
    game = _rewritten(game, without_annotation(game), game.transcript.tags)
    judged = {
        index: Played(game.trail[index], ply.move)
        for index, ply in game.main_plies()
        if is_judged(game.trail[index], ply.move)
    }
    if seconds:
        effort = max(1, min(limits.EFFORT, round(seconds * _EFFORT_A_SECOND / max(1, len(judged)))))
    reviewer = reviewer_for(game.engine, game.trail[0], trains=is_worth_training(effort, seconds))
    notation = game.transcript.notation
    backwards = reviewer.backwards(list(judged.values()), effort or USUAL_EFFORT, notation)
    reviews = dict(zip(reversed(judged), backwards, strict=True))

    tags, names = game.transcript.tags, players_in(game.transcript.tags)
    if reviews and annotator_of(game) is None:
        tags = tags | {"Annotator": ANNOTATOR}
    return {
        "record": write_in(notation, _rewritten(game, list(_with_annotation(game, reviews)), tags)),
        "file": game.transcript.origin.file,
        "number": game.transcript.number,
        "sides": [
            _performance(
                names[side], [r for i, r in reviews.items() if game.trail[i].mover == side]
            )
            for side in game.engine.geometry.players
        ],
        "proven": sum(review.standing.proven for review in reviews.values()),
        "moves": len(reviews),
    }


def _performance(name: str, reviews: list[Review]) -> Performance:
    accuracies = [review.accuracy for review in reviews if review.accuracy is not None]
    remarks = Counter(review.fault.remark for review in reviews if review.fault)
    return {
        "name": name,
        "choices": len(accuracies),
        "credit": sum(accuracies),
        "mistakes": remarks[MISTAKE],
        "blunders": remarks[BLUNDER],
    }


def _rewritten(game: Replayed, tokens: list[Token], tags: dict[str, str]) -> Replayed:
    verdict = judge(replace(game.transcript, tags=tags, tokens=tokens), game.engine)
    if not verdict.valid:
        raise RecordError(*verdict.diagnostics)
    return verdict.valid


def _with_annotation(game: Replayed, reviews: dict[int, Review]) -> Iterator[Token]:
    """Yield the game's tokens with the reviews added after the players' comments on each move.

    A remark that a player put on a move is kept.
    """
    is_shared = annotator_of(game) not in (None, ANNOTATOR) or any(
        isinstance(token, Comment) and Evaluation.read(token.text)
        for _, token in game.transcript.main_line()
    )
    waiting: list[Token] = []
    for index, token in enumerate(game.transcript.tokens):
        if not isinstance(token, Comment):
            yield from waiting
            waiting = []
        if isinstance(token, Ply) and (review := reviews.get(index)):
            standing = review.standing._replace(
                of_round=bool(game.engine.rounds), is_signed=is_shared
            )
            waiting = [Comment(standing.comment())]
            if review.fault:
                waiting += _side_line(game, game.trail[index], token, review.fault)
                token = replace(token, remark=token.remark or review.fault.remark)
        yield token
    yield from waiting


def _side_line(game: Replayed, before: State, ply: Ply, fault: Fault) -> list[Token]:
    engine = game.engine
    played = game.transcript.notation.line_text(engine, before, ply.move)
    captured = engine.play(before, fault.better).captured
    player, in_match = PLAYERS[before.mover], bool(engine.rounds)
    agreed = "Agreed. " if ply.remark == fault.remark else ""  # the remark is then a player's
    comment = (
        f"{agreed}{TITLES[fault.remark]} ({'proven' if fault.has.proven else 'estimated'}). "
        f"With this move {player} {_prospect(fault.could_have, in_match)}; "
        f"with {played}, {player} {_prospect(fault.has, in_match)}. {fault.loss}"
    ).rstrip()
    better = Ply(fault.better, Captures(captured) if captured else None)
    return [Open(), better, Comment(comment), Close()]


def _prospect(standing: Evaluation, in_match: bool) -> str:
    """Return what an evaluation promises the player, such as "wins by 4"."""
    noun = " the round" if in_match else ""
    if not standing.proven:
        return f"stands at about {standing.amount}{' in the round' if in_match else ''}"
    if not standing.value:
        return f"draws{noun}"
    by = "" if standing.in_percent else f" by {abs(standing.value):.0f}"
    return f"{'wins' if standing.value > 0 else 'loses'}{noun}{by}"
