"""Validating one game: replaying its moves, and checking all that its tags state."""

import re
from dataclasses import replace
from functools import lru_cache

from calakit.board.state import UNFINISHED, State
from calakit.engine.engine import Engine
from calakit.engine.position_text import describes, read_laid_out, side_to_move, write_fields
from calakit.records.bulk_replayer import BulkResult, noted_move
from calakit.records.early_endings import add_implied_ending, play_implied_ending
from calakit.records.model.byes import bye_in
from calakit.records.model.forfeits import FORFEITS, with_forfeit
from calakit.records.model.notation import NUMBER, Step, or_a_slip, plain_result
from calakit.records.model.tags import ends_by_repetition
from calakit.records.model.tokens import (
    SET_ASIDE,
    Close,
    ClosingResult,
    Comment,
    Flaw,
    Open,
    Ply,
    Token,
)
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed, Verdict
from calakit.records.replayer import Replayer
from calakit.records.rulebook import Rulebook
from calakit.records.tag_warnings import DOUBTFUL_TAGS, NAMING_TAGS, tag_warnings
from calakit.support.diagnostics import Diagnostic, InputError, Location, RecordError, first_error
from calakit.support.messages import t
from calakit.support.phrases import quoted
from calakit.support.typography import PLAIN_FORMS

_SCORE = re.compile(rf"\s*([-+]?{NUMBER})\s*:\s*([-+]?{NUMBER})\s*")
_ANY_RESULT = ClosingResult("")


def judge(
    transcript: Transcript, rules: Rulebook | Engine, *, renumbering: bool = False
) -> Verdict:
    """Replay a game under the ruleset it names or, given an engine, under that one.

    When `renumbering`, a move number may be wrong so long as it leaves no doubt about the game.
    """
    verdict = _judge(transcript, rules, renumbering)
    if isinstance(rules, Rulebook) and (
        earlier := judge_by_earlier_rules(verdict, rules, renumbering)
    ):
        assert earlier.valid
        rules_then = earlier.valid.engine.ruleset
        hint = t(
            "this game fits the rules that {name} had in an earlier release: "
            "'calakit fmt --stamp' records that, as [RulesDigest \"{digest}\"]",
            name=quoted(rules_then.name),
            digest=rules_then.digest,
        )
        verdict.diagnostics[-1] = replace(verdict.diagnostics[-1], hint=hint)
    return verdict


def may_fit_earlier_rules(today: Verdict, rules: Rulebook) -> bool:
    """Return whether a game without a digest fails under rules that have had another form."""
    if not today.diagnostics or today.fits or "RulesDigest" in today.transcript.tags:
        return False
    return bool(rules.earlier_engines(today.transcript))


def judge_by_earlier_rules(today: Verdict, rules: Rulebook, renumbering: bool) -> Verdict | None:
    """Return the verdict of earlier rules, for a game without a digest that fits only those."""
    if not may_fit_earlier_rules(today, rules):
        return None
    transcript = today.transcript
    verdicts = (_judge(transcript, each, renumbering) for each in rules.earlier_engines(transcript))
    return next((verdict for verdict in verdicts if verdict.fits), None)


def _judge(transcript: Transcript, rules: Rulebook | Engine, renumbering: bool) -> Verdict:
    verdict = Verdict(transcript, transcript.origin.problems.copy())
    if verdict.diagnostics and (error := first_error(verdict.diagnostics)):
        del verdict.diagnostics[verdict.diagnostics.index(error) + 1 :]
        return verdict
    try:
        engine = rules.engine_for(transcript) if isinstance(rules, Rulebook) else rules
        verdict.diagnostics += _check_digest(transcript, engine)
        start = _start(transcript, engine, verdict.diagnostics)
        game = verdict.replayed = Replayed(transcript, engine, [start], start)
        replayer = Replayer(game, verdict.diagnostics, renumbering)
        replayer.run()
        last_step = replayer.last_step()
        is_implied = ends_by_repetition(transcript.tags) and play_implied_ending(game)
        _check_ending(game, replayer.closing, last_step, verdict.diagnostics)
        if is_implied:
            add_implied_ending(game, replayer.closing)
    except RecordError as failure:
        verdict.diagnostics += failure.diagnostics
    return verdict


def judge_bulk_result(transcript: Transcript, engine: Engine, replayed: BulkResult) -> Verdict:
    """Return the verdict on a game whose moves the bulk replayer has found to be right."""
    if transcript.origin.problems or ends_by_repetition(transcript.tags):
        return judge(transcript, engine)
    if transcript.notation.depends_on_position:
        played = iter(replayed.notes.moves)
        resolved = [
            _as_played(engine, token, next(played)) if type(token) is Ply else token
            for token in transcript.tokens
        ]
        transcript = replace(transcript, tokens=resolved)
    game = Replayed(transcript, engine, [], replayed.final, notes=replayed.notes)
    tokens = transcript.tokens
    verdict = Verdict(transcript, _check_digest(transcript, engine), game)
    if not DOUBTFUL_TAGS.isdisjoint(transcript.tags):
        verdict.diagnostics += tag_warnings(transcript, engine, laid_out(transcript, engine))
    last = len(tokens) - 1
    while last > 0 and type(tokens[last]) is Comment:
        last -= 1
    closing = last if tokens and type(tokens[last]) is ClosingResult else None
    try:
        _check_ending(game, closing, None, verdict.diagnostics)
    except RecordError as failure:
        verdict.diagnostics += failure.diagnostics
    return verdict


@lru_cache(maxsize=4096)
def _as_played(engine: Engine, ply: Ply, noted: int) -> Ply:
    move = noted_move(engine, noted)
    return replace(ply, move=move) if move else ply


def _check_ending(
    game: Replayed, closing: int | None, last_step: Step | None, warnings: list[Diagnostic]
) -> None:
    """Check the result and the Score and Final tags.

    Raises RecordError if one is wrong. `closing` is the index of the closing result.
    """
    warnings += _check_result(game, closing, last_step)
    tags, final = game.transcript.tags, game.final
    if "Score" in tags or "Final" in tags:
        board = State(
            final.counts,
            final.claimed,
            turn=final.turns_had if game.engine.counts_turns else 0,
            outcome=final.outcome,
            flags=final.flags,
            standing=final.standing,
            counters=final.counters,
            stacks=final.stacks,
        )
        actual = _closing_texts(game.engine, board, side_to_move(final))
        for (tag, check), text in zip(_CHECKED_TAGS, actual, strict=True):
            if tags.get(tag, text) != text:  # it may only be spelt another way
                try:
                    check(game.engine, tags[tag], text)
                except InputError as error:
                    if error.code == "wrong-score" and not final.outcome:
                        agreed = t("a count that the players agreed on goes in a Seeds tag")
                        error.hint = f"{error.hint}; {agreed}"
                    raise RecordError(error.at(game.transcript.origin.of_tag(tag))) from None


@lru_cache(maxsize=256)  # the games of an archive often end alike
def _closing_texts(engine: Engine, final: State, side: str) -> tuple[str, str]:
    return engine.score_text(final), write_fields(engine, final, side)


def without_statements(transcript: Transcript) -> Transcript:
    """Return only a game's start and its main line, to be played under other rules."""
    tokens: list[Token] = [
        each if isinstance(each, Flaw) else SET_ASIDE for each in transcript.tokens
    ]
    opened: list[int] = []
    for index, token in enumerate(transcript.tokens):
        if isinstance(token, Open):
            opened.append(index)
        elif isinstance(token, Close) and opened:
            opened.pop()
        elif not opened and isinstance(token, Ply):
            tokens[index] = transcript.notation.without_claims(token)
        elif not opened and isinstance(token, Close | ClosingResult):
            # These may still be out of place.
            tokens[index] = _ANY_RESULT if isinstance(token, ClosingResult) else token
    for index in opened[:1]:
        tokens[index] = Open()
    checked = ("Result", "Score", "Final", "RulesDigest", *NAMING_TAGS)
    tags = {name: value for name, value in transcript.tags.items() if name not in checked}
    return replace(transcript, tags=tags, tokens=tokens)


def _check_digest(transcript: Transcript, engine: Engine) -> list[Diagnostic]:
    written = transcript.tags.get("RulesDigest")
    if written is None or written.strip().lower() == (digest := engine.ruleset.digest):
        return []
    message = t(
        "the rules of {name} are not those this game was recorded with",
        name=quoted(engine.ruleset.name),
    )
    hint = t(
        "restore the rules or, if the change is meant, 'calakit fmt --stamp' writes {digest}",
        digest=digest,
    )
    return [transcript.origin.of_tag("RulesDigest").report("digest-mismatch", message, hint)]


def laid_out(transcript: Transcript, engine: Engine) -> State | None:
    """Return the board that a game's tags say it starts from, or None. Raises InputError."""
    if (tag := transcript.start_tag) is None:
        return None
    text = transcript.tags[tag]
    return read_laid_out(engine, transcript.notation.read_position(text) if tag == "FEN" else text)


def _start(transcript: Transcript, engine: Engine, warnings: list[Diagnostic]) -> State:
    try:
        board = laid_out(transcript, engine)
        if not DOUBTFUL_TAGS.isdisjoint(transcript.tags):
            warnings += tag_warnings(transcript, engine, board)
        return engine.begin(board) if board else engine.start
    except InputError as error:
        at = transcript.origin.of_tag(transcript.start_tag or "Ruleset")
        raise RecordError(error.at(at)) from None


def _check_result(
    game: Replayed, at_closing: int | None, last_step: Step | None
) -> list[Diagnostic]:
    """Set the game's result, and return any warning. Raises RecordError if it is wrong."""
    transcript, game.result = game.transcript, game.final.result
    notation, origin, tag = transcript.notation, transcript.origin, transcript.tags.get("Result")
    closing = None if at_closing is None else transcript.tokens[at_closing]
    written = closing.result if isinstance(closing, ClosingResult) else None

    def place() -> Location:
        return origin.of_token(at_closing or 0) if tag is None else origin.of_tag("Result")

    if tag is not None and tag != written:
        tag = plain_result(tag)
        if not notation.is_result(tag):
            hint = t("write 1-0, 0-1, 1/2-1/2, * or a forfeit such as +/-; a score goes in Score")
            if re.fullmatch("[0-5]-[0-5]", tag):
                hint = t(
                    "write one game's 1-0, 0-1 or 1/2-1/2: a match has a record for each game, "
                    "and 'standings --points' says what a win is worth"
                )
            raise RecordError(
                place().report("bad-tag", t("{text} is not a result", text=quoted(tag)), hint)
            )
        if written is not None and FORFEITS.get(written, written) != FORFEITS.get(tag, tag):
            message = t(
                "the game closes with {result}, but its Result tag says {tag}",
                result=written,
                tag=tag,
            )
            over = game.final.outcome
            hint = (
                t("the replay ends {result}", result=game.result)
                if over
                else t("make the two agree")
            )
            at = origin.of_token(at_closing or 0)
            raise RecordError(at.report("wrong-result", message, hint))
        written = written if written in FORFEITS else tag
    if not written or written == game.result:
        return []
    try:
        if notation.is_forfeit(written, transcript.tags):
            _forfeit(game, written)
            return []
        game.result = notation.check_result(written, game.engine, last_step, game.final)
    except InputError as error:
        raise RecordError(error.at(place())) from None
    explained = game.final.outcome or transcript.tags.get("Termination", "").strip()
    if explained or game.result == UNFINISHED or not notation.warns_if_unfinished:
        return []
    if bye_in(transcript):
        return []
    message = t(
        "the result is {result}, but the game is not over: moves may be missing", result=written
    )
    hint = t('if play stopped here, say why, as in [Termination "resignation"]')
    return [place().report("unfinished-result", message, hint)]


def _forfeit(game: Replayed, written: str) -> None:
    """Give a game the result of a forfeit. Raises InputError if the rules have ended it."""
    if game.final.outcome:
        message = t(
            "the rules end this game {result}, so it cannot be forfeited", result=game.result
        )
        raise InputError(
            "wrong-result", message, t("write {result}, or remove the moves", result=game.result)
        )
    game.result = FORFEITS.get(written, written)
    if written in FORFEITS:  # writers close the game with its plain result
        tags = with_forfeit(game.transcript.tags, game.result)
        game.transcript = replace(game.transcript, tags=tags)


def _check_score(engine: Engine, text: str, actual: str) -> None:
    match = _SCORE.fullmatch(text.translate(PLAIN_FORMS))
    if not match:
        hint = t("write South:North; the replay gives {score}", score=actual)
        raise InputError("bad-tag", t("{text} is not a score", text=quoted(text)), hint)
    if f"{int(match[1])}:{int(match[2])}" != actual:
        message = t("the score is {score}, not {text}", score=actual, text=text.strip())
        raise InputError("wrong-score", message, or_a_slip(actual))


def _check_final(engine: Engine, text: str, actual: str) -> None:
    is_plain_form = text.count(" ") == 3 and actual.startswith(f"{text} ")  # no named fields
    if not (is_plain_form or describes(engine, text, actual)):
        hint = t("the replay ends at {position}", position=actual)
        raise InputError("wrong-final", t("the moves do not lead to this position"), hint)


_CHECKED_TAGS = (("Score", _check_score), ("Final", _check_final))
