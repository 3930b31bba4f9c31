"""Cutting a stream of text into games, with only two in memory at a time."""

import re
from collections.abc import Iterator
from functools import partial
from typing import TextIO

from calakit.records.formats.bao_detection import is_in_bao
from calakit.records.formats.game_boundaries import split_at_widest_gap, with_their_own_tags
from calakit.records.formats.game_text import GameText
from calakit.records.formats.lexer import plain_moves
from calakit.records.formats.titles import move_title
from calakit.records.model.notation import CLOSING_PATTERN
from calakit.records.model.tags import malformed, probably_meant, read_tag
from calakit.records.model.tokens import Comment, Flaw
from calakit.support import limits
from calakit.support.decoding import not_text
from calakit.support.diagnostics import InputError, Location
from calakit.support.messages import t

_SPECIAL = re.compile(r"[{;\[\x1a]")
_CLOSING = re.compile(rf"(?<![^\s,)])(?:{CLOSING_PATTERN})(?![^\s,])")
FIRST_NUMBER = re.compile(r"[\s,]*1(?:[.)…]|:\s*[A-Ha-h]?[1-8])")
_FIRST_PAIR = re.compile(r"\s*1[.:)]\s*[A-Ha-h]?[1-8]")
_NEXT_PAIR = re.compile(r";[\s;]*+(?:$|[0-9]+[.:)]\s*[A-Ha-h]?[1-8])")
_LOOSE_DASH = re.compile(r"-(?!(?<=[0-9]-)[0-9/]+\s*$)")  # any but that of a plain, last `1-0`
_SEPARATORS = ", \t\n"
_TAG_LINES_KEPT = 2_000
_PARTS_BACK = 50


class Scanner:
    """Reads a text line by line, and sorts it into each game's tags, comments and moves."""

    def __init__(
        self, stream: TextIO, file: str, first_line: int = 1, ruleset: str | None = None
    ) -> None:
        """`ruleset` is the name that the user gave for games that name none."""
        self._file, self._first_line, self._ruleset = file, first_line, ruleset
        self._read_line = partial(stream.readline, limits.GAME_CHARACTERS + 1)
        self._game = GameText(file)
        self._finished: list[GameText] = []
        self._number, self._line = 0, ""
        self._comment: list[str] = []  # the lines so far of a comment that is still open
        self._comment_at = (0, 0, "")
        # Each tag line met so far, with its name, that name in lower case, and its value.
        self._tag_lines: dict[str, tuple[str, str, str]] = {}
        self._skipping = False

    def games(self) -> Iterator[GameText]:
        """Yield the text of each game."""
        return with_their_own_tags(self.games_by_grammar())

    def games_by_grammar(self) -> Iterator[GameText]:
        """Yield games whose first tags may yet prove to be those of the game before."""
        size = 0
        most, known_tag, finished = limits.GAME_CHARACTERS, self._tag_lines.get, self._finished
        for number, line in enumerate(iter(self._read_line, ""), self._first_line):
            self._number, self._line = number, line
            size += len(line)
            if not self._game.tags and _FIRST_PAIR.match(line):
                self._end_list_of_pairs()
            if size > most or self._skipping or "\0" in line:
                size = self._handle_excess(size)
            elif self._comment:
                self._scan(self._read_comment(0))
            elif line[0] == "[" and (tag := known_tag(line)):
                name, key, value = tag
                if self._game.has_moves or key in self._game.tag_places:
                    self._make_room_for_tag(key)
                self._game.tags[name] = value
                self._game.tag_places[key] = number, 0, len(line) - 1, line
            elif line.isspace() or (line[0] == "," and not line.strip(_SEPARATORS)):
                if self._game.has_moves:
                    self._game.blank_line = number
                elif self._game.tags:
                    self._game.blanks_among_tags.append(number)
            elif line[0] == "%":  # PGN's escape
                self._add_line_comment(0)
            elif "[" in line or "{" in line or ";" in line or "\x1a" in line:
                self._scan(0)
            elif self._game.closed_on or "-" in line or "*" in line or not line.isascii():
                self._add_text(0, len(line))
            else:
                self._game.add_moves(number, 0, line, line)
            if finished:
                finished[0].size = size
                yield from finished
                finished.clear()
                size = len(line)
        if self._comment:
            self._unclosed_comment()
        if not self._is_empty(self._game):
            self._game.size, self._game.is_last = size, True
            yield self._game

    def _end_list_of_pairs(self) -> None:
        """Begin a new game after one of Bao's bare lists of moves, which close with no result."""
        game = self._game
        if self._comment or self._skipping or not is_in_bao(game, self._ruleset):
            return
        recent = "".join(part[2] for part in game.parts[-_PARTS_BACK:] if isinstance(part[2], str))
        if recent.count("(") <= recent.count(")"):  # a side line may begin with move 1 too
            self._finished.append(game)
            self._game = GameText(self._file)

    @staticmethod
    def _is_empty(game: GameText) -> bool:
        if game.tags or game.has_moves or game.problems:
            return False
        return not any(isinstance(part[2], Flaw) for part in game.parts)

    def _scan(self, position: int) -> None:
        """Read the rest of the current line, which may mix tags, comments and moves."""
        line = self._line
        while special := _SPECIAL.search(line, position):
            start = special.start()
            if special[0] == "[":
                position = self._scan_tag(position, start)
                continue
            self._add_text(position, start)
            position = start + 1
            if special[0] == ";" and not self._ends_a_pair(start):
                self._add_line_comment(start)
                return
            if special[0] == "{":
                self._comment_at = self._number, start, line
                position = self._read_comment(position)
        self._add_text(position, len(line))

    def _ends_a_pair(self, at: int) -> bool:
        """Return whether a `;` is Bao's. One that opens a line of other text begins a comment."""
        return is_in_bao(self._game, self._ruleset) and (
            at > 0 or bool(_NEXT_PAIR.match(self._line))
        )

    def _add_line_comment(self, start: int) -> None:
        part = self._number, start, Comment(self._line[start + 1 :].strip()), self._line
        self._game.parts.append(part)
        self._game.line_comments.append(part)

    def _scan_tag(self, position: int, start: int) -> int:
        """Read the text up to a `[` and the tag there. Returns where to go on."""
        line = self._line
        if tag := read_tag(line, start):
            if start:
                self._add_text(position, start)
            self._add_tag(tag, start)
            if meant := probably_meant(tag[0], tag[1]):
                message = t("the tag {name} is kept as text, and nothing checks it", name=tag[0])
                at = self._game.of_tag(tag[0])
                self._game.problems.append(
                    at.report("doubtful-tag", message, t("did you mean {name}?", name=meant))
                )
            elif not start and tag[2] == len(line) - 1 < 200 and line[-1] == "\n":
                if len(self._tag_lines) < _TAG_LINES_KEPT:
                    self._tag_lines[line] = tag[0], tag[0].lower(), tag[1]
                return len(line)
            return tag[2]
        if plain_moves(line[position:start]).strip():
            self._add_text(position, len(line))  # a title, or else an unreadable move
        else:
            self._make_room_for_tag(None)
            at = Location(self._file, self._number, start + 1, len(line[start:].rstrip()), line)
            self._add_error(at, malformed(line[start:]))
        return len(line)

    def _add_tag(self, tag: tuple[str, str, int], start: int) -> None:
        name, value, end = tag
        key = name.lower()
        game = self._game
        if game.has_moves or key in game.tag_places:
            self._make_room_for_tag(key)
            game = self._game
        game.tags[name] = value
        game.tag_places[key] = self._number, start, end, self._line

    def _make_room_for_tag(self, key: str | None) -> None:
        """Begin a new game if the current one has moves, or has this tag already.

        `key` is the tag's name in lower case, if it can be read.
        """
        old, repeats = self._game, key in self._game.tag_places
        if not old.has_moves and not repeats:
            return
        self._game = GameText(self._file)
        if old.has_moves:
            move_title(old, self._game, self._number, repeats)
        elif key and old.blanks_among_tags:
            split_at_widest_gap(old, self._game, key, self._number)
        if self._is_empty(old):
            self._game.parts[:0] = old.parts
        else:
            self._finished.append(old)

    def _add_text(self, start: int, end: int) -> None:
        """Add a stretch of the line as moves. A `1.` after a closing result begins a new game."""
        text = self._line[start:end]
        if not text.strip(_SEPARATORS):  # such as a comma between two tags
            return
        if text.isascii() and "*" not in text and not ("-" in text and _LOOSE_DASH.search(text)):
            # Searching a whole line for a result is slow, so start near the first sign of one.
            search_from = max(0, text.find("-") - limits.DIGITS) if "-" in text else len(text)
        else:
            text, search_from = plain_moves(text), 0
        position, length = 0, len(text.rstrip())
        while position < length:
            if self._game.closed_on and FIRST_NUMBER.match(text, position):
                self._finished.append(self._game)
                self._game = GameText(self._file)
            closing = _CLOSING.search(text, max(position, search_from))
            cut = closing.end() if closing else len(text)
            self._game.add_moves(self._number, start + position, text[position:cut], self._line)
            if closing and not self._game.closed_on:
                self._game.closed_on = self._number
            position = cut

    def _read_comment(self, position: int) -> int:
        """Take in a comment as far as this line holds it. Returns where to go on."""
        end = self._line.find("}", position)
        if end < 0:
            self._comment.append(self._line[position:])
            return len(self._line)
        text = "".join([*self._comment, self._line[position:end]])
        self._comment = []
        number, start, line = self._comment_at
        self._game.parts.append((number, start, Comment(text.strip()), line))
        if "{" in text:
            at = self._game.of_part(self._game.parts[-1])
            message = t(
                "this comment runs past another {{, to the }} on line {line}", line=self._number
            )
            hint = t("comments do not nest: is a }} missing?")
            self._game.problems.append(at.report("doubtful-comment", message, hint))
        return end + 1

    def _unclosed_comment(self) -> None:
        number, start, line = self._comment_at
        error = InputError(
            "unclosed-comment", t("this comment is never closed"), t("end it with }}")
        )
        self._game.parts.append((number, start, Flaw(error), line))

    def _add_error(self, at: Location, error: InputError) -> None:
        if not self._game.problems or self._game.problems[-1].severity != "error":
            self._game.problems.append(error.at(at))

    def _handle_excess(self, size: int) -> int:
        """Refuse a game that is too long or not text, and skip to the next.

        Return the size of the current game so far.
        """
        line, limit = self._line, limits.GAME_CHARACTERS
        if self._skipping and len(line) <= limit and "\0" not in line and read_tag(line, 0):
            self._skipping = False
            if self._game.has_moves:
                self._finished.append(self._game)
                self._game = GameText(self._file)
            self._scan(0)
            return size
        if not self._skipping:
            self._refuse_game(too_long=size > limit)
        self._game.has_moves |= not line.startswith("[")
        while not line.endswith("\n") and (line := self._read_line()):
            pass
        return 0

    def _refuse_game(self, too_long: bool) -> None:
        line = self._line
        if line.startswith("[") and not self._comment:
            self._make_room_for_tag(None)
        self._skipping = True
        if not too_long:
            at = Location(self._file, self._number, line.index("\0") + 1, 1, line)
            self._add_error(at, not_text())
        elif self._comment:
            number, start, line = self._comment_at
            self._add_error(Location(self._file, number, start + 1, 1, line), _too_long())
        else:
            self._add_error(Location(self._file, self._number, 1, 1, line[:200]), _too_long())
        self._game.parts[:] = [(self._number, 0, "", line)]  # a long game is not worth reading
        self._game.tags.clear()
        self._game.tag_places.clear()
        self._comment = []


def _too_long() -> InputError:
    message = t("a game has at most {n:,} characters", n=limits.GAME_CHARACTERS)
    return InputError("limit", message, t("look for a missing }}, or part the games with tags"))
