"""Telling a title above a game's tags from the last moves of the game before."""

import re
from collections.abc import Iterator
from itertools import groupby

from calakit.engine.moves import END
from calakit.records.formats import bao, squares
from calakit.records.formats.bao_detection import has_signs, is_in_bao
from calakit.records.formats.game_text import GameText, Part
from calakit.records.formats.lexer import Lexeme, hint_for_a_result, lexer_for
from calakit.records.formats.ogn import OGN
from calakit.records.formats.two_digit import TWO_DIGIT
from calakit.records.model.notation import BCR
from calakit.records.model.tokens import Comment, Flaw, Number, Ply
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.typography import INVISIBLE

_NOTATIONS = BCR, TWO_DIGIT, OGN, squares.TOGUZ_KUMALAK
_A_WORD = Flaw(InputError("unreadable-move", "this is a word of a title"))
_LIKE_A_MOVE = re.compile(r"(?<![\w+])\+[^\W\d_]|(?<!\w)[0-9]{1,3}(?::[^\W\d_]|[xX][0-9]|[<>])")


def move_title(old: GameText, new: GameText, tag_line: int, tag_repeats: bool) -> None:
    """If `old` ends with a title, make that the first comment of `new`."""
    parts = old.parts
    if old.closed_on == parts[-1][0] and old.tags:
        return
    last = len(parts) - 1
    while not isinstance(parts[last][2], str):
        last -= 1
    number, _, _, line = parts[last]
    first = last
    while first and parts[first - 1][0] == number:
        first -= 1
    if number == tag_line or (number == old.closed_on and old.tags):
        return
    earlier_moves = any(isinstance(part[2], str) for part in parts[:first])
    if line[: parts[first][1]].strip() or (number == old.closed_on and earlier_moves):
        return
    if old.tags and not earlier_moves and not tag_repeats:
        return  # stray text among one game's tags, or that game's only moves

    text = " ".join(part[2] for part in parts[first:] if isinstance(part[2], str))
    readings = list(_readings(text, is_in_bao(old, None)))
    still_open = bool(old.tags or earlier_moves) and not old.closed_on
    if any(_are_moves(lexemes, still_open, lexemes is readings[0]) for lexemes in readings):
        return

    follows_moves = still_open and (parts[first - 1][0] == number - 1 if earlier_moves else True)
    stands_apart = tag_line > number + 1  # from the tags that it would be the title of
    has_a_move = text.strip() == str(END) or any(Ply in map(type, each) for each in readings)
    is_a_slip = follows_moves and (stands_apart or has_a_move)
    if (
        is_a_slip
        or _LIKE_A_MOVE.search(text)
        or any(_mostly_moves(e, still_open) for e in readings)
    ):
        message = t("this line is taken as the next game's title, but it seems to hold a move")
        hint = t("if these are moves, mend the word that is not one; if not, put it in {{braces}}")
        hint = hint_for_a_result(text.strip()) or hint
        new.problems.append(old.of_part(parts[first]).report("doubtful-title", message, hint))
    new.parts += _as_comments(parts[first:])
    del parts[first:]
    old.is_bao, old.searched = False, 0  # the title may have been its only sign
    old.has_moves = earlier_moves
    old.gap = 0 if old.gap > (parts[-1][0] if parts else 0) else old.gap


def is_never_a_title(line: str) -> bool:
    """Return whether a whole line is read as moves, whatever comes before it."""
    readings = _readings(line, has_signs(line) and len(line.split()) > 2)
    is_plain = not re.search(r"[\[{;%\0]|^[,\s]*$", line)
    return is_plain and any(_are_moves(each, False, not n) for n, each in enumerate(readings))


def _readings(text: str, as_bao: bool) -> Iterator[list[Lexeme]]:
    """Read a line in each notation. "End" is a plain word, unless it follows a move or a number."""
    spellings = bao.SPELLINGS.values() if as_bao else ()
    for notation in (*_NOTATIONS, *spellings):
        lexemes: list[Lexeme] = []
        for lexeme in lexer_for(notation).read(text):
            is_end = isinstance(lexeme, Ply) and lexeme.move == END
            is_a_word = is_end and (not lexemes or isinstance(lexemes[-1], Flaw))
            lexemes.append(_A_WORD if is_a_word else lexeme)
        yield lexemes


def _are_moves(lexemes: list[Lexeme], still_open: bool, as_bcr: bool) -> bool:
    """Return whether a line is read as moves.

    `still_open` says that a game has begun above it and has no closing result.
    """
    numbered = [type(lexeme) for lexeme in lexemes[:2]] == [Number, Ply]
    if still_open and numbered:
        return True  # a slip in a game's last line must not make it vanish as a title
    # "A" is a move in OGN, but on its own it is more likely a heading.
    may_be_moves = as_bcr or still_open or numbered
    return may_be_moves and not any(isinstance(lexeme, Flaw) for lexeme in lexemes)


def _mostly_moves(lexemes: list[Lexeme], still_open: bool) -> bool:
    """Return whether a line has so many moves that it may not be a title.

    Where no game is open it needs more, since two numbers and a word are only a date.
    """
    kinds = [type(lexeme) for lexeme in lexemes]
    margin = kinds.count(Ply) - kinds.count(Flaw)
    return kinds[:1] in ([Ply], [Number]) and margin > (-1 if still_open else 1)


def _as_comments(parts: list[Part]) -> list[Part]:
    comments: list[Part] = []
    for is_text, group in groupby(parts, key=lambda part: isinstance(part[2], str)):
        run = list(group)
        if is_text:
            number, offset, _, line = run[0]
            typed = line[offset : run[-1][1] + len(str(run[-1][2]))]  # not as it is read for moves
            run = [(number, offset, Comment(re.sub(f"[{INVISIBLE}]", " ", typed).strip()), line)]
        comments += run
    return comments
