"""Records as JSON: the shape, its schema, and writing it."""

import json
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from calakit.records.formats.writer import canonical_tags
from calakit.records.model.notation import Captures
from calakit.records.model.tokens import Ply
from calakit.records.model.tree import Line, PlayedMove, build_tree
from calakit.records.model.verdict import Replayed
from calakit.rules.schema import DIALECT
from calakit.support import limits
from calakit.support.diagnostics import RecordError
from calakit.support.memo import Memo

Remark = Annotated[str, Field(pattern=r"^[!?]{0,4}$")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class JsonMove(_Strict):
    move: str = Field(description="The move as .bcr writes it, such as 3, 3:BGA or +GA.")
    captured: int | None = Field(None, ge=0, description="The pieces it is said to capture.")
    remark: Remark = Field("", description="A remark such as ! or ?!.")
    comments: list[str] = Field([], description="The comments after the move.")
    side_lines: list["JsonLine"] = Field([], description="Alternatives to this move.")


class JsonLine(_Strict):
    comments: list[str] = Field([], description="The comments before the first move.")
    moves: list[JsonMove] = Field(description="The moves, in order.")
    closing_comments: list[str] = Field([], description="The comments after the line has closed.")


class JsonGame(JsonLine):
    format: Literal[1] = Field(1, description="The version of this format.")
    tags: dict[str, str] = Field({}, description="The tags, in order, as in .bcr.")
    result: Literal["1-0", "0-1", "1/2-1/2", "0-0", "*"] | None = Field(
        None, description="The closing result; 0-0 if both players lose by forfeit."
    )


def record_schema() -> dict[str, Any]:
    """Return the JSON Schema of a file of records."""
    schema = TypeAdapter(list[JsonGame]).json_schema()
    return {"$schema": DIALECT, "title": "calakit game records, format 1", **schema}


def write_json_game(game: Replayed) -> str:
    """Return a game as one item of a JSON list, with a line for each move of the main line.

    Raises RecordError if that would be too long to read back.
    """
    tree = build_tree(game.as_written())
    line = _line(replace(tree, moves=[]))
    fields = {"format": 1, "tags": canonical_tags(game), **line, "result": game.result}
    written = {key: _dumps(value) for key, value in fields.items()}
    if tree.moves:
        moves = [
            _dumps(_move(node)) if node.comments or node.side_lines else _bare_moves[node.ply]
            for node in tree.moves
        ]
        written["moves"] = "[\n      " + ",\n      ".join(moves) + "\n    ]"
    text = "  {\n" + ",\n".join(f'    "{key}": {value}' for key, value in written.items()) + "\n  }"
    if len(text) > limits.JSON_GAME_CHARACTERS:
        message = f"as JSON, this game would have over {limits.JSON_GAME_CHARACTERS:,} characters"
        raise RecordError(game.transcript.origin.start().report("limit", message))
    return text


_dumps = json.JSONEncoder(ensure_ascii=False).encode
_bare_moves = Memo[Ply, str](lambda ply: _dumps(_move(PlayedMove(0, ply))))


def _line(line: Line) -> dict[str, Any]:
    moves = [_move(node) for node in line.moves]
    fields = {"comments": line.comments, "moves": moves, "closing_comments": line.closing_comments}
    return {key: value for key, value in fields.items() if value or key == "moves"}


def _move(node: PlayedMove) -> dict[str, Any]:
    ply = node.ply
    fields = {
        "move": str(ply.move),
        "captured": ply.statement.pieces if isinstance(ply.statement, Captures) else None,
        "remark": ply.remark,
        "comments": node.comments,
        "side_lines": [_line(line) for line in node.side_lines],
    }
    return {key: value for key, value in fields.items() if value or value == 0}
