"""Games from any notation to .bcr, and from .bcr to OGN."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from calakit.board.state import UNFINISHED
from calakit.records.formats import ogn
from calakit.records.formats.writing import canonical_tags, lay_out
from calakit.records.model.notation import BCR, RESULTS, Captures
from calakit.records.model.tokens import Mark, Ply
from calakit.records.model.verdict import Replayed
from calakit.rules.catalogue import ruleset_tag
from calakit.rules.loading import load_ruleset
from calakit.support.diagnostics import Diagnostic, InputError, RecordError
from calakit.support.wording import quoted

_COLOURS = {"White": "South", "Black": "North"}


def as_bcr(game: Replayed, folder: Path) -> Replayed:
    """A valid game as .bcr says it, naming its ruleset for a file in `folder`."""
    transcript = game.transcript
    tags, tokens = dict(transcript.tags), transcript.tokens.copy()
    if transcript.notation is not BCR:
        tags = _translated_tags(game)
        for index, token in enumerate(tokens):
            if isinstance(token, Ply):
                captured = game.trail[index + 1].captured
                tokens[index] = Ply(
                    token.move, Captures(captured) if captured else None, token.remark
                )
            elif isinstance(token, Mark):
                tokens[index] = Mark(game.result)
    try:
        reference = {"Ruleset": ruleset_tag(game.engine.ruleset, folder)}
    except InputError as error:
        raise RecordError(error.at(transcript.origin.start())) from None
    tags = tags | reference if "Ruleset" in tags else reference | tags
    converted = replace(transcript, tags=tags, tokens=tokens, notation=BCR, folder=folder)
    return replace(game, transcript=converted)


def _translated_tags(game: Replayed) -> dict[str, str]:
    notation, old = game.transcript.notation, game.transcript.tags
    tags = {}
    for name, value in old.items():
        if name in _COLOURS and _COLOURS[name] not in old:
            name = _COLOURS[name]
        elif name == notation.position_tag != "Position":
            name, value = "Position", notation.read_position(value)
        elif name == "Position" and notation.position_tag in old.keys() - {name}:
            continue  # the replay went by the other tag
        tags[name] = value
    written = game.transcript.written_result()
    if written is not None:
        tags["Result"] = game.result
    if written is not None and written not in RESULTS:
        count = written.replace("-", ":")
        tags.setdefault("Score" if count == game.engine.score_text(game.final) else "Seeds", count)
    if game.result != UNFINISHED and not game.final.outcome:
        tags.setdefault("Termination", "unrecorded")
    return tags


@cache
def _oware_digest() -> str:
    return load_ruleset(ogn.OGN.default_ruleset).digest


def write_ogn(game: Replayed) -> tuple[str, list[Diagnostic]]:
    """A valid game as OGN, and what OGN could not hold. Raises RecordError if it is not Oware."""
    origin, engine = game.transcript.origin, game.engine
    if engine.ruleset.digest != _oware_digest():
        message = f"OGN holds only Oware, and this game is {quoted(engine.ruleset.name)}"
        raise RecordError(
            origin.of_tag("Ruleset").report("cannot-convert", message, "use bcr or json")
        )

    losses = []
    result = "{}-{}".format(*engine.score(game.final)) if game.final.outcome else UNFINISHED
    if game.transcript.notation is ogn.OGN:
        result = game.transcript.written_result() or result
    elif result == UNFINISHED != game.result:
        message = (
            f"an OGN result is a count of seeds, so it cannot hold {game.result} before the end"
        )
        hint = "the game is written as unfinished"
        losses.append(origin.of_tag("Result").report("lossy-conversion", message, hint))

    def spell(index: int, ply: Ply) -> str:
        if game.transcript.notation is ogn.OGN:
            return ply.text  # its last gain goes with its own result, leftovers or none
        before, after = game.trail[index : index + 2]
        player = before.mover
        gain = engine.score(after)[player] - engine.score(before)[player]
        assert ply.move.pit is not None
        return ogn.LETTERS[player][ply.move.pit - 1] + (f"+{gain}" if gain else "") + ply.remark

    tags = dict(_ogn_tags(game)) | {"Result": result}
    return lay_out(game, tags, spell, "" if result == UNFINISHED else result), losses


def _ogn_tags(game: Replayed) -> Iterable[tuple[str, str]]:
    yield "Variant", ogn.VARIANT
    for name, value in canonical_tags(game).items():
        if name == "Position":
            rows, _, piles, _ = value.split()
            side = "SN"[game.trail[0].mover]
            yield "FEN", "-".join([*rows.replace("/", ",").split(","), *piles.split("/"), side])
        elif name in ("Variant", "FEN") and game.transcript.notation is not ogn.OGN:
            if not ogn.is_variant(value):
                yield f"Old{name}", value  # mere text in .bcr, but OGN would act on it
        elif name != "Ruleset":
            yield name, value
