"""A transcript and its rules to a verdict: the replay, and every claim in the tags."""

import re
from collections.abc import Callable
from dataclasses import replace

from calakit.engine.core import Engine
from calakit.engine.positions import read_fields, read_start, side_to_move, write_position
from calakit.engine.state import BOARD, OUTCOME, UNFINISHED, State, result_of
from calakit.records.model.notation import NUMBER, plain_result
from calakit.records.model.tokens import (
    SET_ASIDE,
    Close,
    Comment,
    Flaw,
    Mark,
    Number,
    Open,
    Ply,
    Token,
)
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed, Verdict
from calakit.records.replaying import Replayer
from calakit.records.rulebook import Rulebook
from calakit.support.diagnostics import Diagnostic, InputError, Location, RecordError, first_error
from calakit.support.typography import PLAIN_DASHES
from calakit.support.wording import quoted

_SCORE = re.compile(rf"\s*([-+]?{NUMBER})\s*:\s*([-+]?{NUMBER})\s*")
_ANY_RESULT = Mark("")


def judge(transcript: Transcript, rules: Rulebook | Engine) -> Verdict:
    """Replay a game under the ruleset it names or, given an engine, under that one."""
    verdict = Verdict(transcript, transcript.origin.problems.copy())
    if verdict.diagnostics and (error := first_error(verdict.diagnostics)):
        del verdict.diagnostics[verdict.diagnostics.index(error) + 1 :]
        return verdict
    try:
        engine = rules.engine_for(transcript) if isinstance(rules, Rulebook) else rules
        if "RulesDigest" in transcript.tags:
            verdict.diagnostics += _check_digest(transcript, engine)
        start = _start(transcript, engine)
        game = verdict.replayed = Replayed(transcript, engine, [start], start)
        replayer = Replayer(game, verdict.diagnostics)
        replayer.run()
        verdict.diagnostics += _check_result(game, replayer)
        for tag, check in _CLAIMS:
            if tag in transcript.tags:
                _check_tag(game, tag, check)
    except RecordError as failure:
        verdict.diagnostics += failure.diagnostics
    return verdict


def without_claims(transcript: Transcript) -> Transcript:
    """The main line and its start alone, to be played under other rules."""
    tokens: list[Token] = [t if isinstance(t, Flaw) else SET_ASIDE for t in transcript.tokens]
    opened: list[int] = []
    for index, token in enumerate(transcript.tokens):
        if isinstance(token, Open):
            opened.append(index)
        elif isinstance(token, Close) and opened:
            opened.pop()
        elif not opened and isinstance(token, Ply):
            tokens[index] = Ply(token.move)
        elif not opened and isinstance(token, Close | Mark):  # these may still be out of place
            tokens[index] = _ANY_RESULT if isinstance(token, Mark) else token
    for index in opened[:1]:
        tokens[index] = Open()
    claims = ("Result", "Score", "Final", "RulesDigest")
    tags = {name: value for name, value in transcript.tags.items() if name not in claims}
    return replace(transcript, tags=tags, tokens=tokens)


def without_numbers(transcript: Transcript) -> Transcript:
    """The game with its move numbers set aside, but for one that no move follows.

    Such a number may be a move with a stray full stop, so it stays to be reported.
    """
    tokens, move_follows = transcript.tokens.copy(), False
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        if isinstance(token, Number) and move_follows:
            tokens[index] = SET_ASIDE
        if not isinstance(token, Comment):
            move_follows = isinstance(token, Ply)
    return replace(transcript, tokens=tokens)


def _check_digest(transcript: Transcript, engine: Engine) -> list[Diagnostic]:
    digest = engine.ruleset.digest
    if transcript.tags["RulesDigest"].strip().lower() == digest:
        return []
    message = (
        f"the rules of {quoted(engine.ruleset.name)} are not those this game was recorded with"
    )
    hint = f"restore the rules or, if the change is meant, write {digest}"
    return [transcript.origin.of_tag("RulesDigest").report("digest-mismatch", message, hint)]


def _start(transcript: Transcript, engine: Engine) -> State:
    notation, tags = transcript.notation, transcript.tags
    tag = notation.position_tag if notation.position_tag in tags else "Position"
    if tag not in tags:
        return engine.start
    try:
        text = tags[tag] if tag == "Position" else notation.read_position(tags[tag])
        return read_start(engine, text)
    except InputError as error:
        raise RecordError(error.at(transcript.origin.of_tag(tag))) from None


def _check_result(game: Replayed, replayer: Replayer) -> list[Diagnostic]:
    transcript, game.result = game.transcript, result_of(game.final)
    notation, origin, tag = transcript.notation, transcript.origin, transcript.tags.get("Result")
    mark = None if replayer.mark is None else transcript.tokens[replayer.mark]
    written = mark.result if isinstance(mark, Mark) else None

    def place() -> Location:
        return origin.of_token(replayer.mark or 0) if tag is None else origin.of_tag("Result")

    if tag is not None and tag != written:
        tag = plain_result(tag)
        if not notation.is_result(tag):
            hint = "write 1-0, 0-1, 1/2-1/2 or *; a score goes in the Score tag"
            raise RecordError(place().report("bad-tag", f"{quoted(tag)} is not a result", hint))
        if written not in (None, tag):
            message = f"the game closes with {written}, but its Result tag says {tag}"
            over = game.final[OUTCOME]
            hint = f"the replay ends {game.result}" if over else "make the two agree"
            at = origin.of_token(replayer.mark or 0)
            raise RecordError(at.report("wrong-result", message, hint))
        written = tag
    if not written or written == game.result:
        return []
    try:
        game.result = notation.check_result(written, game.engine, replayer.last_step(), game.final)
    except InputError as error:
        raise RecordError(error.at(place())) from None
    explained = game.final[OUTCOME] or transcript.tags.get("Termination", "").strip()
    if explained or game.result == UNFINISHED or not notation.warns_if_unfinished:
        return []
    message = f"the result is {written}, but the game is not over: moves may be missing"
    hint = 'if play stopped here, say why, as in [Termination "resignation"]'
    return [place().report("unfinished-result", message, hint)]


def _check_tag(game: Replayed, tag: str, check: Callable[[Replayed, str], None]) -> None:
    try:
        check(game, game.transcript.tags[tag])
    except InputError as error:
        raise RecordError(error.at(game.transcript.origin.of_tag(tag))) from None


def _check_score(game: Replayed, text: str) -> None:
    actual = game.engine.score_text(game.final)
    if text == actual:
        return
    match = _SCORE.fullmatch(text.translate(PLAIN_DASHES))
    if not match:
        hint = f"write South:North; the replay gives {actual}"
        raise InputError("bad-tag", f"{quoted(text)} is not a score", hint)
    if f"{int(match[1])}:{int(match[2])}" != actual:
        message = f"the score is {actual}, not {text.strip()}"
        raise InputError("wrong-score", message, f"write {actual}, or look for an earlier slip")


def _check_final(game: Replayed, text: str) -> None:
    engine, final = game.engine, game.final
    if text == write_position(engine, final):
        return
    board, side = read_fields(engine, text)  # it may only be spelt another way
    shown = engine.packing.standing & ~engine.packing.swap_open
    if (board, side) != (final[BOARD] & shown, side_to_move(final)):
        hint = f"the replay ends at {write_position(engine, final)}"
        raise InputError("wrong-final", "the moves do not lead to this position", hint)


_CLAIMS = (("Score", _check_score), ("Final", _check_final))
