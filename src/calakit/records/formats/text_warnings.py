"""Warnings for text that reads as one game, but was probably meant as something else."""

import re
from collections.abc import Iterator

from calakit.records.formats.game_text import GameText, Part
from calakit.records.formats.lexer import lexer_for, plain_moves
from calakit.records.model.notation import Notation
from calakit.records.model.tags import read_tag
from calakit.records.model.tokens import Comment, Flaw, Number, Ply, Token
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, Location
from calakit.support.messages import t

# Once `fmt` has rewritten a game, these can no longer be seen.
LOST_BY_REWRITING = ("blank-line", "doubtful-comment", "doubtful-title", "row-numbers")
_LONGEST_ROW = 12  # moves; a pair of turns may have several extra ones
_FIRST_ROW = re.compile(r"\s*1[\s,]")


def text_warnings(game: GameText, notation: Notation, tokens: list[Token]) -> Iterator[Diagnostic]:
    """Yield a warning for each place where a game's text may have been misread."""
    for part in game.line_comments:
        yield from _moves_in_comment(game, notation, part)
        yield from _tag_in_comment(game, part)
    first_moves = game.first_moves
    if (game.gap or _FIRST_ROW.match(first_moves)) and Number not in map(type, tokens):
        lines = _lines_of_moves(game, notation)
        yield from _two_games(game, lines)
        yield from _row_numbers(game, lines)


def _is_move(lexeme: object) -> bool:
    """Return whether a lexeme is a likely move. A large number, such as a year, is not."""
    return isinstance(lexeme, Ply) and (lexeme.move.pit or 0) <= 2 * limits.PITS_PER_ROW


def _moves_in_comment(game: GameText, notation: Notation, part: Part) -> Iterator[Diagnostic]:
    _, offset, comment, line = part
    assert isinstance(comment, Comment)
    lexemes = list(lexer_for(notation).read(plain_moves(comment.text).replace(";", " ")))
    moves, others = sum(map(_is_move, lexemes)), sum(isinstance(each, Flaw) for each in lexemes)
    if moves > 2 * others and not isinstance(lexemes[0], Flaw):
        sign = line[offset]
        message = t(
            "'{sign}' begins a comment, so the moves after it on this line are not played",
            sign=sign,
        )
        hint = t("part moves with spaces or commas; if this is a comment, put it in {{braces}}")
        yield game.of_part(part).report("doubtful-comment", message, hint)


def _tag_in_comment(game: GameText, part: Part) -> Iterator[Diagnostic]:
    """Warn of a `;` between two tags. At the start of a line, it sets a tag aside on purpose."""
    _, offset, comment, line = part
    assert isinstance(comment, Comment)
    if line[:offset].rstrip().endswith("]") and read_tag(comment.text, 0):
        message = t("';' begins a comment, so the tags after it on this line are not read")
        yield game.of_part(part).report("doubtful-comment", message, t("part tags with spaces"))


def _lines_of_moves(game: GameText, notation: Notation) -> dict[int, tuple[Part, list[str]]]:
    """Return the first part and the words of each line that has moves, by the line's number."""
    lines: dict[int, tuple[Part, list[str]]] = {}
    for part in game.parts:
        if isinstance(part[2], str):
            words = [
                getattr(e, "text", "")
                for e in lexer_for(notation).read(part[2])
                if isinstance(e, Ply | Flaw)
            ]
            if words:
                lines.setdefault(part[0], (part, []))[1].extend(words)
    return lines


def _two_games(game: GameText, lines: dict[int, tuple[Part, list[str]]]) -> Iterator[Diagnostic]:
    if lines and min(lines) < game.gap < max(lines):
        message = t("the moves before and after this blank line are read as one game")
        hint = t("to start a new game, give it a tag; otherwise remove the blank line")
        yield Location(game.file, game.gap).report("blank-line", message, hint)


def _row_numbers(game: GameText, lines: dict[int, tuple[Part, list[str]]]) -> Iterator[Diagnostic]:
    rows = list(lines.values())
    firsts = [str(part[2]).replace(",", " ").split()[0] for part, _ in rows]
    counts_up = firsts == [str(number) for number in range(1, len(rows) + 1)]
    is_a_table = len(rows) > 1 or (rows and len(rows[0][1]) == 3 and "\t" in str(rows[0][0][2]))
    # A few long lines are wrapped moves, which now and then begin with 1 and 2.
    is_a_table = is_a_table and (len(rows) > 4 or all(len(w) <= _LONGEST_ROW for _, w in rows))
    if counts_up and is_a_table and all(len(words) > 1 for _, words in rows[:-1] or rows):
        message = t("the first column counts 1, 2, ... like move numbers, but is read as moves")
        hint = t("give move numbers a full stop, like 1. and 2.; if these are moves, number them")
        yield game.of_part(rows[0][0])._replace(width=1).report("row-numbers", message, hint)
