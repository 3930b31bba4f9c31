"""Reading records from JSON, one game at a time."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TextIO

from pydantic import ValidationError

from calakit.engine.moves import Move, MoveError
from calakit.records.formats.json_format import JsonGame, JsonLine
from calakit.records.model.notation import Captures
from calakit.records.model.tags import check_tag, spelt
from calakit.records.model.tokens import (
    Close,
    ClosingResult,
    Comment,
    Flaw,
    Open,
    Ply,
    Token,
    nested_too_deep,
)
from calakit.records.model.transcript import Origin, Transcript
from calakit.support import limits
from calakit.support.diagnostics import InputError, Location, RecordError
from calakit.support.english import clipped, quoted

_CHUNK = 1 << 16
_SCHEMA_HINT = "'calakit rules schema --of record' prints the format"


class _JsonText(Origin):
    """The text of one game. Places in it are found by the keys that they stand under."""

    is_a_record = True

    def __init__(self, start: Location, text: str) -> None:
        super().__init__(start.file)
        self._start, self._text, self.size = start, text, len(text)
        self.tokens: list[Token] = []
        self._values: dict[str, list[tuple[int, int]]] = {}  # where each starts and ends
        self._moves_before: list[int] = []

    def start(self) -> Location:
        return self.at(0)

    def at(self, offset: int, width: int = 1) -> Location:
        text, start = self._text, self._start
        line_start = text.rfind("\n", 0, offset) + 1
        indent = " " * (0 if line_start else start.column - 1)
        line = indent + text[line_start : offset + 200].partition("\n")[0]
        column = len(indent) + offset - line_start + 1
        return Location(self.file, start.line + text.count("\n", 0, offset), column, width, line)

    def of_key(self, key: str, occurrence: int = 0) -> Location:
        """Return the place of a key's value, or the start of the game if there is no such key."""
        pattern = rf'(?<!\\)"{re.escape(key)}"\s*:\s*("(?:[^"\\]|\\.)*+"|.)'
        flags = re.IGNORECASE if key[:1].isupper() else 0
        if key not in self._values:
            self._values[key] = [each.span(1) for each in re.finditer(pattern, self._text, flags)]
        if not -len(self._values[key]) <= occurrence < len(self._values[key]):
            return self.start()
        start, end = self._values[key][occurrence]
        return self.at(start, end - start)

    def of_tag(self, name: str) -> Location:
        return self.of_key(name)

    def of_token(self, index: int) -> Location:
        if isinstance(self.tokens[index], ClosingResult):
            return self.of_key("result", -1)
        is_move = (isinstance(token, Ply | Flaw) for token in self.tokens)
        self._moves_before = self._moves_before or list(accumulate(is_move, initial=0))
        return self.of_key("move", self._moves_before[index])


class _Cursor:
    """A window on the stream that holds at most one game and a chunk."""

    def __init__(self, stream: TextIO, file: str) -> None:
        self._stream, self._text = stream, ""
        self.place = Location(file)

    def _read_more(self) -> bool:
        chunk = self._stream.read(max(_CHUNK, len(self._text)))
        self._text += chunk
        return bool(chunk)

    def advance(self, length: int) -> str:
        passed, self._text = self._text[:length], self._text[length:]
        last = passed.rpartition("\n")[2]
        line = self.place.line + passed.count("\n")
        column = len(last) + (1 if "\n" in passed else self.place.column)
        self.place = self.place._replace(line=line, column=column)
        return passed

    def peek(self) -> str:
        """Return the next character that is not white space, or "" at the end."""
        while True:
            self.advance(len(self._text) - len(self._text.lstrip()))
            if self._text or not self._read_more():
                return self._text[:1]

    def value(self) -> tuple[Any, _JsonText]:
        """Read one JSON value, and return it with its text. Raises RecordError."""
        self.peek()
        decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_short_number)
        start, most = self.place, limits.JSON_GAME_CHARACTERS
        while True:
            try:
                value, end = decoder.raw_decode(self._text)
            except json.JSONDecodeError as error:
                may_be_cut = error.pos > len(self._text) - 16 or "Unterminated" in error.msg
                if may_be_cut and len(self._text) > most:
                    break
                if not (may_be_cut and self._read_more()):
                    at = _JsonText(start, self._text).at(error.pos)
                    raise _bad_json(at, f"this is not valid JSON: {error.msg}") from None
            except RecursionError:
                raise RecordError(nested_too_deep().at(start)) from None
            except InputError as error:
                raise RecordError(error.at(start)) from None
            else:
                if end > most:
                    break
                return value, _JsonText(start, self.advance(end))
        raise RecordError(start.report("limit", f"a JSON game has at most {most:,} characters"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise InputError("bad-json", f"this game has the key {quoted(key)} twice in one object")
        fields[key] = value
    return fields


def _short_number(digits: str) -> int:
    if len(digits) > limits.DIGITS:
        raise InputError("limit", f"a number has at most {limits.DIGITS} digits")
    return int(digits)


def _bad_json(at: Location, message: str) -> RecordError:
    return RecordError(at.report("bad-json", message))


def read_json(stream: TextIO, file: str) -> Iterator[Transcript]:
    """Yield the games of a list, or one bare game. Raises RecordError if the JSON is broken."""
    cursor = _Cursor(stream, file)
    if cursor.peek() != "[":
        yield _transcribe(*cursor.value())
    else:
        cursor.advance(1)
        more = cursor.peek() != "]"
        while more:
            yield _transcribe(*cursor.value())
            if cursor.peek() not in (",", "]"):
                raise _bad_json(cursor.place, "expected , or ] after a game")
            if more := cursor.peek() == ",":
                cursor.advance(1)
        cursor.advance(1)
    if cursor.peek():
        raise _bad_json(cursor.place, "more text follows the end of the JSON")


def _transcribe(data: Any, text: _JsonText) -> Transcript:
    tags: dict[str, str] = {}
    try:
        game = JsonGame.model_validate(data)
        for name, value in game.tags.items():
            check_tag(name, value)
            tags[spelt(name)] = value
        if len({name.lower() for name in game.tags}) < len(game.tags):
            raise InputError("bad-tag", "two tags have the same name but for its letter case")
        text.tokens += _tokens(game, ClosingResult(game.result) if game.result else None)
    except ValidationError as failure:
        problem = failure.errors()[0]
        path = clipped(".".join(map(str, problem["loc"]))) or "the game"
        error = InputError("bad-json", f"{path}: {problem['msg'].lower()}", _SCHEMA_HINT)
        error = nested_too_deep() if problem["type"] == "recursion_loop" else error
        text.problems.append(error.at(text.start()))
    except InputError as error:
        text.problems.append(error.at(text.start()))
    return Transcript(tags, text.tokens, origin=text)


def _tokens(line: JsonLine, ending: Token | None) -> Iterator[Token]:
    yield from map(_comment, line.comments)
    for item in line.moves:
        statement = None if item.captured is None else Captures(item.captured)
        try:
            yield Ply(Move.parse(item.move), statement, item.remark)
        except MoveError as error:
            yield Flaw(error)
        yield from map(_comment, item.comments)
        for side_line in item.side_lines:
            yield Open()
            yield from _tokens(side_line, Close())
    if ending:
        yield ending
    yield from map(_comment, line.closing_comments)


def _comment(text: str) -> Comment:
    if re.search("[\0\ud800-\udfff]", text):
        raise InputError("bad-json", "a comment holds a character that is not text")
    return Comment(re.sub("\r\n?", "\n", text).strip())
