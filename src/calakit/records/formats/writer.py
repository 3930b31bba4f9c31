"""Writing a game as canonical .bcr text."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from operator import add

from calakit.engine.position_text import read_fields, write_fields
from calakit.records.model.forfeits import FORFEITS
from calakit.records.model.notation import Captures, Notation
from calakit.records.model.tags import write_tag
from calakit.records.model.tokens import (
    SET_ASIDE,
    Close,
    ClosingResult,
    Comment,
    Number,
    Open,
    Ply,
    number_text,
)
from calakit.records.model.verdict import Replayed
from calakit.rules.catalogue import bundled_name
from calakit.support import limits
from calakit.support.diagnostics import RecordError
from calakit.support.memo import Memo

_WIDTH = 79
GAP = "\0"  # a space at which a line may be broken; no record holds this character
LINE = re.compile(rf"(.{{0,{_WIDTH}}}|[^{GAP}\n]+)[{GAP}\n]")  # as much as fits, or one word
BRACE = re.compile(r"\}|^(?!.*\n).*\{")  # a comment that matches cannot stand in braces
_COMMENTS_AND_FIRST_NUMBER = re.compile(rf"\A((?:{GAP}[{{;][^{GAP}]*)+){GAP}(1\.+) ")


def ply_text(ply: Ply) -> str:
    statement = f"x{ply.statement.pieces}" if isinstance(ply.statement, Captures) else ""
    return f"{ply.move}{statement}{ply.remark}"


_ply_texts = Memo(ply_text)


def shown_text(notation: Notation, ply: Ply) -> str:
    """Return a ply as its writer knows it: as typed if in Bao's notations, else as .bcr."""
    return ply.text if notation.depends_on_position and ply.text else ply_text(ply)


def shown_moves(game: Replayed) -> list[str]:
    """Return `shown_text` for each ply of a game, side lines included."""
    notation, tokens = game.transcript.notation, game.transcript.tokens
    return [shown_text(notation, token) for token in tokens if type(token) is Ply]


def token_text(game: Replayed, index: int) -> str:
    """Return a move with its number, or a comment, as it could stand on a line of its own."""
    token = game.transcript.tokens[index]
    if isinstance(token, Ply):
        return f"{number_text(game.turn_of(index))} {ply_text(token)}"
    assert isinstance(token, Comment)
    return comment_text(token.text)


def canonical_tags(game: Replayed) -> dict[str, str]:
    """Return the tags of a valid .bcr game in order, with the checked ones in one spelling."""
    tags, engine = dict(game.transcript.tags), game.engine
    spellings: dict[str, Callable[[str], str]] = {
        "Ruleset": lambda text: bundled_name(text) or text.strip(),
        "RulesDigest": lambda text: text.strip().lower(),
        "Position": lambda text: write_fields(engine, *read_fields(engine, text)),
        "Final": lambda text: write_fields(engine, *read_fields(engine, text)),
        "Result": lambda text: text if text in FORFEITS else game.result,
        "Score": lambda _: engine.score_text(game.final),
    }
    return {name: spellings.get(name, str)(value) for name, value in tags.items()}


def write_game(game: Replayed) -> str:
    """Return a valid .bcr game as text. Raises RecordError if it is too long to read back."""
    game = game.as_written()
    plies = [_ply_texts[token] for token in game.transcript.tokens if type(token) is Ply]
    return lay_out(game, canonical_tags(game), plies, game.result)


def lay_out(
    game: Replayed,
    tags: dict[str, str],
    plies: Iterable[str],
    closing: str,
    *,
    semicolons_end_pairs: bool = False,
) -> str:
    """Return a game's tags and its numbered moves, wrapped into lines.

    `plies` has the text of each ply, side lines included. Raises RecordError if the game is too
    long to read back.
    """
    head = "".join(map(_tag_line, tags, tags.values()))
    comment = _comment_on_its_own_line if semicolons_end_pairs else comment_text
    words = "".join(_words(game, iter(plies), closing, comment))
    if not tags:  # a comment ahead of "1." would belong to the game before
        words = _COMMENTS_AND_FIRST_NUMBER.sub(rf"{GAP}\2\1{GAP}", words)
    text = f"{head}\n{_wrapped(words)}" if head else _wrapped(words)
    if len(text) > limits.GAME_CHARACTERS:
        message = f"written out, this game would have over {limits.GAME_CHARACTERS:,} characters"
        raise RecordError(game.transcript.origin.start().report("limit", message))
    return text


@lru_cache(maxsize=1024)
def _tag_line(name: str, value: str) -> str:
    return write_tag(name, value) + "\n"


def _words(
    game: Replayed, plies: Iterator[str], closing: str, comment: Callable[[str], str]
) -> Iterator[str]:
    """Yield the moves, comments and brackets, with `GAP` wherever a line may be broken."""
    tokens = [t for t in game.transcript.tokens if type(t) is not Number and t is not SET_ASIDE]
    turns, gap = iter(game.turns()), GAP
    for kind, group in groupby(tokens, type):
        run = list(group)
        if kind is Ply:
            yield gap + _numbered(list(islice(turns, len(run))), plies)
        elif kind is Comment:
            yield gap + GAP.join(comment(each.text) for each in run if isinstance(each, Comment))
        elif kind is Close:
            yield ")" * len(run)
        elif kind is ClosingResult:
            yield GAP + closing if closing else ""
            closing = ""
        gap = GAP + "(" if kind is Open else GAP
    yield GAP + closing if closing else ""


def _numbered(turns: list[int], plies: Iterator[str]) -> str:
    """Return the text of the next plies, which are played in these turns, with move numbers."""
    leads = map(text_before.__getitem__, zip([None, *turns], turns, strict=False))
    return "".join(map(add, leads, plies)).removeprefix(GAP)


@Memo
def text_before(turns: tuple[int | None, int]) -> str:
    """Return the text that goes before a ply, given the turn of the last ply and its own."""
    last_turn, turn = turns
    if turn == last_turn:
        return ","
    return " " if turn - 1 == last_turn and turn % 2 else f"{GAP}{number_text(turn)} "


def comment_text(text: str) -> str:
    if BRACE.search(text):
        return "".join(f"; {line}\n" for line in text.split("\n"))
    return f"{{{text}}}"


def _comment_on_its_own_line(text: str) -> str:
    if (written := comment_text(text)).startswith("{"):
        return written
    return "\n" + "".join(f"% {line}\n" for line in text.split("\n"))


def _wrapped(words: str) -> str:
    words = words.replace(f"\n{GAP}", "\n").removeprefix(GAP).removesuffix("\n")
    lines = LINE.findall(words + "\n") if words else []
    return "\n".join([*lines, ""]).replace(GAP, " ")
