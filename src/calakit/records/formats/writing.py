"""The canonical text of a game."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from operator import add

from calakit.engine.positions import read_fields, write_fields
from calakit.records.model.notation import Captures
from calakit.records.model.tags import write_tag
from calakit.records.model.tokens import (
    SET_ASIDE,
    Close,
    Comment,
    Mark,
    Number,
    Open,
    Ply,
    number_text,
)
from calakit.records.model.verdict import Replayed
from calakit.rules.catalogue import bundled_name
from calakit.support import limits
from calakit.support.diagnostics import RecordError

_WIDTH = 79


@lru_cache(maxsize=16_384)  # one Ply serves every occurrence of a word
def ply_text(ply: Ply) -> str:
    claim = f"x{ply.claim.pieces}" if isinstance(ply.claim, Captures) else ""
    return f"{ply.move}{claim}{ply.remark}"


def token_text(game: Replayed, index: int) -> str:
    """A move with its number, or a comment, as it could stand on a line of its own."""
    token = game.transcript.tokens[index]
    if isinstance(token, Ply):
        return f"{number_text(game.turn_of(index))} {ply_text(token)}"
    assert isinstance(token, Comment)
    return _comment(token.text)


def canonical_tags(game: Replayed) -> dict[str, str]:
    """The tags of a valid .bcr game in their order, with the checked ones in one spelling."""
    tags, engine = dict(game.transcript.tags), game.engine
    spellings: dict[str, Callable[[str], str]] = {
        "Ruleset": lambda text: bundled_name(text) or text.strip(),
        "RulesDigest": lambda text: text.strip().lower(),
        "Position": lambda text: write_fields(engine, *read_fields(engine, text)),
        "Final": lambda text: write_fields(engine, *read_fields(engine, text)),
        "Result": lambda _: game.result,
        "Score": lambda _: engine.score_text(game.final),
    }
    return {name: spellings.get(name, str)(value) for name, value in tags.items()}


def write_game(game: Replayed) -> str:
    """A valid .bcr game as text. Raises RecordError if that would be too long to read back."""
    plies = [ply_text(token) for token in game.transcript.tokens if type(token) is Ply]
    return lay_out(game, canonical_tags(game), plies, game.result)


def lay_out(game: Replayed, tags: dict[str, str], plies: Iterable[str], mark: str) -> str:
    """`plies` spells each one, side lines included."""
    head = "".join(write_tag(name, value) + "\n" for name, value in tags.items())
    words = _words(game, iter(plies), mark)
    first_move = next((i for i, word in enumerate(words) if word[0] not in "{;"), 0)
    if not tags and first_move and words[first_move].startswith("1."):
        # Without tags, a comment ahead of "1." would belong to the game before.
        number, words[first_move] = words[first_move].split(" ", 1)
        words.insert(0, number)
    text = head + "\n" * bool(head) + _wrapped(words)
    if len(text) > limits.GAME_CHARACTERS:
        message = f"written out, this game would have over {limits.GAME_CHARACTERS:,} characters"
        raise RecordError(game.transcript.origin.start().report("limit", message))
    return text


def _words(game: Replayed, plies: Iterator[str], mark: str) -> list[str]:
    """What is never split across lines: a comment, or a number with its pair of turns."""
    tokens = [t for t in game.transcript.tokens if type(t) is not Number and t is not SET_ASIDE]
    words: list[str] = []
    turns, bracket, is_closed = iter(game.turns()), "", False
    for kind, group in groupby(tokens, type):
        run = list(group)
        if kind is Open:
            bracket = "("
        elif kind is Close:
            words[-1] += ")" * len(run)
        elif kind is Mark:
            words.append(mark)
            is_closed = True
        else:
            first, *others = (
                _numbered(list(islice(turns, len(run))), plies)
                if kind is Ply
                else [_comment(token.text) for token in run if isinstance(token, Comment)]
            )
            words += [bracket + first, *others]
            bracket = ""
    return list(filter(None, words if is_closed else [*words, mark]))


def _numbered(turns: list[int], plies: Iterator[str]) -> list[str]:
    """The words of the next plies, which are played in these turns with nothing between them."""
    leads = map(_lead, [None, *turns], turns)
    return "".join(map(add, leads, plies)).split("\n")[1:]


@lru_cache(maxsize=4096)
def _lead(last_turn: int | None, turn: int) -> str:
    """What goes before a ply. A line break begins a word."""
    if turn == last_turn:
        return ","
    return " " if turn - 1 == last_turn and turn % 2 else f"\n{number_text(turn)} "


def _comment(text: str) -> str:
    if "}" in text or ("{" in text and "\n" not in text):
        return "".join(f"; {line}\n" for line in text.split("\n"))
    return f"{{{text}}}"


def _wrapped(words: list[str]) -> str:
    lines, line = [], ""
    for word in words:
        head, *rest = word.split("\n")  # a comment may have several lines
        if line and len(line) + len(head) >= _WIDTH:
            lines.append(line)
            line = head
        else:
            line = f"{line} {head}" if line else head
        if rest:
            lines += [line, *rest[:-1]]
            line = rest[-1]
    return "\n".join([*lines, line]) + "\n" * bool(line)
