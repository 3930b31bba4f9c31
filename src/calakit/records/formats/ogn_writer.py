"""Writing Oware as OGN, with a warning for whatever OGN cannot hold or Aualé cannot load."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from calakit.board.state import UNFINISHED
from calakit.records.formats.converter import as_bcr, bcr_tags
from calakit.records.formats.ogn import OGN, VARIANT, letter_of, seed_counts
from calakit.records.formats.writer import canonical_tags, lay_out
from calakit.records.model.byes import BYE, bye_in
from calakit.records.model.forfeits import signs_of
from calakit.records.model.notation import Step
from calakit.records.model.outcomes import FORFEIT, kind_of
from calakit.records.model.tags import game_named
from calakit.records.model.tokens import Close, Comment, Open, Ply
from calakit.records.model.verdict import Replayed
from calakit.rules.loader import load_ruleset
from calakit.support.diagnostics import Diagnostic, InputError, Location, RecordError
from calakit.support.english import quoted

_FORFEIT = {"Termination": FORFEIT}


@cache
def _oware_digest() -> str:
    return load_ruleset(OGN.default_ruleset).digest


def write_ogn(game: Replayed) -> tuple[str, list[Diagnostic]]:
    """Return a valid game as OGN, with its warnings. Raises RecordError if it is not Oware."""
    origin, engine = game.transcript.origin, game.engine
    if engine.ruleset.digest != _oware_digest():
        message = f"OGN holds only Oware, and this game is {quoted(engine.ruleset.name)}"
        raise RecordError(
            origin.of_tag("Ruleset").report("cannot-convert", message, "use bcr or json")
        )
    if game.transcript.notation is OGN:
        result = game.transcript.written_result() or _seed_count(game)
        tags = {"Variant": VARIANT} | dict(_tags(game)) | {"Result": result}
        text = lay_out(game, tags, (ply.text for _, ply in _plies(game)), result.strip(UNFINISHED))
        return text, list(_what_auale_cannot_load(game, tags))

    game = as_bcr(game, Path())
    result, losses = _seed_count(game), []
    tags = dict(_tags(game))
    if bye := bye_in(game.transcript):
        # It can have no result of 1/2-1/2 or 0-1, which would say what kind it is and whose.
        result = "-/+" if bye.kind == BYE and bye.side else UNFINISHED
        if bye.kind != BYE:
            reason = tags.get("Termination", "")
            if reason.lower() not in ("", BYE, bye.kind):
                message = f"in OGN this reason has to give way to {quoted(bye.kind)}"
                losses.append(_loss(origin.of_tag("Termination"), message, "put it in a comment"))
            tags["Termination"] = bye.kind
    elif signs := signs_of(_FORFEIT if kind_of(game) == FORFEIT else tags, game.result):
        result = signs
    elif result == UNFINISHED != game.result:
        message = (
            f"an OGN result is a count of seeds, so it cannot hold {game.result} before the end"
        )
        losses.append(_loss(origin.of_tag("Result"), message, "the game is written as unfinished"))
    tags = {"Variant": VARIANT} | tags | {"Result": result}
    if tags.get("Seeds", "").replace(":", "-") == result:
        del tags["Seeds"]
    plies = (_spelt(game, index, ply, result) for index, ply in _plies(game))
    text = lay_out(game, tags, plies, result.strip(UNFINISHED))
    return text, [*losses, *_what_auale_cannot_load(game, tags)]


def write_letters(game: Replayed) -> str:
    """Return a valid game of Oware as a .bcr record, but with OGN's letters for its moves."""
    written = game.transcript.tags
    tags = {
        name: text for name, text in bcr_tags(game).items() if name != "Result" or name in written
    }
    game = replace(game, transcript=replace(game.transcript, tags=tags)).as_written()
    plies = (_spelt(game, index, ply, game.result) for index, ply in _plies(game))
    return lay_out(game, canonical_tags(game), plies, game.result)


def _plies(game: Replayed) -> Iterator[tuple[int, Ply]]:
    return ((i, token) for i, token in enumerate(game.transcript.tokens) if isinstance(token, Ply))


def _last_step(game: Replayed) -> Step | None:
    return next(((game.trail[i], ply.move) for i, ply in reversed(list(game.main_plies()))), None)


def _seed_count(game: Replayed) -> str:
    """Return the result in seeds that a game's tags give if it fits, and else the final score."""
    for name in ("Seeds", "Score"):
        count = game.transcript.tags.get(name, "").replace(":", "-")
        try:
            if OGN.is_result(count) and game.result == OGN.check_result(
                count, game.engine, _last_step(game), game.final
            ):
                return count
        except InputError:
            continue
    return "{}-{}".format(*game.engine.score(game.final)) if game.final.outcome else UNFINISHED


def _spelt(game: Replayed, index: int, ply: Ply, result: str) -> str:
    """Return a ply as OGN writes it, such as `f+2`."""
    before, after = game.trail[index : index + 2]
    counts = seed_counts(game.engine, (before, ply.move), after)
    # A last move gains the leftovers only if the result counts them.
    count = next((each for each in counts if "{}-{}".format(*each) == result), counts[0])
    gain = count[before.mover] - game.engine.score(before)[before.mover]
    gained = f"+{gain}" if gain and ply.move.pit else ""
    return letter_of(before, ply.move) + gained + ply.remark


def _tags(game: Replayed) -> Iterator[tuple[str, str]]:
    is_ogn = game.transcript.notation is OGN
    for name, value in canonical_tags(game).items():
        if name == "Position" == game.transcript.start_tag:
            rows, _, piles, _ = value.split()
            side = "SN"[game.trail[0].mover]
            yield "FEN", "-".join([*rows.replace("/", ",").split(","), *piles.split("/"), side])
        elif name in ("Variant", "FEN") and not is_ogn:
            if game_named(value) != OGN.default_ruleset:
                yield f"Old{name}", value  # mere text in .bcr, but OGN would act on it
        elif name != "Ruleset":
            yield name, value


def _loss(at: Location, message: str, hint: str) -> Diagnostic:
    return at.report("lossy-conversion", message, hint)


def second_game_warning(game: Replayed) -> Diagnostic:
    message, hint = "Aualé reads one game a file", "give each game a file of its own, with --game"
    return _loss(game.transcript.origin.start(), message, hint)


def _what_auale_cannot_load(game: Replayed, tags: dict[str, str]) -> Iterator[Diagnostic]:
    origin = game.transcript.origin
    for name in tags:
        if not re.fullmatch(r"\w+", name):
            message = f"Aualé cannot load the tag {name}: its tags have only letters, digits and _"
            yield _loss(origin.of_tag(name), message, "rename the tag")
    depth, has_moved, told = 0, False, set()
    for index, token in enumerate(game.transcript.tokens):
        depth += isinstance(token, Open) - isinstance(token, Close)
        has_moved |= isinstance(token, Ply)
        comment = token.text if isinstance(token, Comment) else None
        if comment is not None and not has_moved:
            fault = "a comment before the first move", "put it after a move, or in a tag"
        elif comment and ("{" in comment or "}" in comment):
            fault = "a comment that holds a brace", "remove the brace"
        elif depth > 1 or (depth and comment and ")" in comment):
            fault = "a ) inside a side line", "move the inner side line or the bracket out of it"
        else:
            continue
        if fault not in told:
            told.add(fault)
            yield _loss(origin.of_token(index), f"Aualé cannot load {fault[0]}", fault[1])
