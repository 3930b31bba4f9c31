"""Making the record of a game that has been played."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from calakit.engine.core import Engine
from calakit.engine.moves import PASS, Move
from calakit.engine.positions import read_start, write_position
from calakit.engine.state import OUTCOME, result_of
from calakit.records.judging import score_text
from calakit.records.notation import Captures
from calakit.records.rulebook import ruleset_tag
from calakit.records.tags import check_tag, spelt
from calakit.records.tokens import Comment, Ply, Token
from calakit.records.transcript import Transcript
from calakit.records.verdict import Replayed


def record_game(
    engine: Engine,
    moves: Iterable[Move | Comment],
    folder: Path,
    tags: Mapping[str, str] = {},
    position: str | None = None,
) -> Replayed:
    """Play the moves, noting captures and passes, for a file in `folder`. Raises InputError."""
    state = engine.start if position is None else read_start(engine, position)
    trail = [state]
    tokens: list[Token] = []
    for move in moves:
        if isinstance(move, Comment):
            tokens.append(move)
            trail.append(state)
            continue
        unwritten_pass = engine.has_just_passed(state) and move != PASS
        for each in [PASS] * unwritten_pass + [move]:
            state = engine.play(state, each)
            captured = engine.captured(state)
            tokens.append(Ply(each, Captures(captured) if captured else None))
            trail.append(state)

    written = {"Ruleset": ruleset_tag(engine.ruleset, folder), "RulesDigest": engine.ruleset.digest}
    for name, value in tags.items():
        check_tag(name, value)
        written[next((n for n in written if n.lower() == name.lower()), spelt(name))] = value
    if position is not None:
        written["Position"] = position
    written.setdefault("Result", result_of(state))
    if state[OUTCOME]:
        written.setdefault("Score", score_text(engine, state))
        written.setdefault("Final", write_position(engine, state))
    return Replayed(Transcript(written, tokens, folder=folder), engine, trail, state, written["Result"])
