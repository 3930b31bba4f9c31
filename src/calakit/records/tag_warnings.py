"""Warnings for a tag that names a game or a start which may not be the one that was meant."""

from collections.abc import Iterator

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.position_text import read_laid_out
from calakit.records.formats.ogn import OGN
from calakit.records.formats.two_digit import TWO_DIGIT
from calakit.records.model.tags import game_named, game_surely_named
from calakit.records.model.transcript import Transcript
from calakit.rules.names import games_called
from calakit.support.diagnostics import Diagnostic, InputError
from calakit.support.messages import t
from calakit.support.phrases import counted, listing, quoted

NAMING_TAGS = ("Variant", "Game", "GameType")
DOUBTFUL_TAGS = frozenset({*NAMING_TAGS, "FEN", "Position"})  # without one, there is no doubt
_NAMING_NO_GAME = ("", "?", "-", "standard", "normal")


def tag_warnings(
    transcript: Transcript, engine: Engine, start: State | None
) -> Iterator[Diagnostic]:
    """Yield a warning for each tag that names another game or start than the one used.

    `start` is the board that the replay begins from, if that is not the set-up.
    """
    tags, origin = transcript.tags, transcript.origin
    given, used = transcript.given_ruleset, engine.ruleset.name
    if transcript.variant and given not in (None, used):
        message = t(
            "this tag overrules the ruleset {given}, so the game is judged as {name}",
            given=quoted(given or ""),
            name=quoted(used),
        )
        hint = t("to use the rules that you gave, remove this tag or name them in a Ruleset tag")
        yield origin.of_tag("Variant").report("doubtful-tag", message, hint)
    if start and origin.is_a_record and (excess := _excess(engine, start)):
        hint = t("look for a slip; a game with more pieces needs a ruleset whose set-up has them")
        at = origin.of_tag(transcript.start_tag or "Position")
        yield at.report("doubtful-position", excess, hint)
    for name in NAMING_TAGS:
        if name in tags and (why := _names_another_game(transcript, engine, name)):
            hint = t("name the rules in a Ruleset tag, and correct or rename this one")
            if len(games := games_called(tags[name][:100])) > 1:
                hint = t(
                    "{hint}; it could be {names}",
                    hint=hint,
                    names=listing((quoted(game.name) for game in games), "or"),
                )
            yield origin.of_tag(name).report("doubtful-tag", why, hint)
    for name in ("Position", "FEN"):
        if name in tags and name != transcript.start_tag:
            actual = start or engine.set_up
            if not any(
                _is_the_same(board, actual) for board in _readings(name, tags[name], engine)
            ):
                message = t(
                    "the tag {name} is kept as text: this game is replayed from the usual start",
                    name=name,
                )
                if start:
                    message = t(
                        "the tag {name} is kept as text: "
                        "this game is replayed from the {other} tag",
                        name=name,
                        other=transcript.start_tag,
                    )
                hint = t('give one start, like [Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 N"]')
                yield origin.of_tag(name).report("doubtful-tag", message, hint)


def _excess(engine: Engine, start: State) -> str | None:
    """Describe a kind of piece of which a start has more than the set-up, as no rule makes any.

    Fewer is no fault, since a puzzle leaves out what has been captured.
    """
    totals = (map(sum, board.counts) for board in (start, engine.set_up))
    for kind, found, most in zip(engine.ruleset.pieces, *totals, strict=True):
        if found > most:
            return t(
                "this position has {pieces}, but {name} has only {most:,}",
                pieces=counted(found, kind),
                name=quoted(engine.ruleset.name),
                most=most,
            )
    return None


def _names_another_game(transcript: Transcript, engine: Engine, name: str) -> str | None:
    """Return a message if this tag names another game than the one played, and else None."""
    written, rules = transcript.tags[name], engine.ruleset
    named, played = game_surely_named(written), quoted(rules.name)
    if named is None:
        is_the_only_name = name == "Variant" and "Ruleset" not in transcript.tags
        is_known = written.strip().lower() in (*_NAMING_NO_GAME, rules.name.lower())
        if is_the_only_name and not is_known and game_named(written) not in rules._lineage:
            return t(
                "the Variant {written} chooses no ruleset, so this game is judged as {played}",
                written=quoted(written),
                played=played,
            )
        return None
    if named in rules._lineage or not rules._lineage:
        return None  # a ruleset that stands on its own may well be a form of that game
    return t(
        "the tag {name} names {named}, but this game is judged as {played}",
        name=name,
        named=quoted(named),
        played=played,
    )


def _readings(name: str, text: str, engine: Engine) -> Iterator[State]:
    for read in (OGN.read_position, TWO_DIGIT.read_position) if name == "FEN" else (str,):
        try:
            yield read_laid_out(engine, read(text))
        except InputError:
            continue


def _is_the_same(first: State, second: State) -> bool:
    return (
        first.counts == second.counts
        and first.claimed == second.claimed
        and first.mover == second.mover
    )
