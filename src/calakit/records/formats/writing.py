"""The canonical text of a game."""

from collections.abc import Callable, Iterator

from calakit.engine.positions import read_fields, write_fields
from calakit.records.model.notation import Captures
from calakit.records.model.tags import write_tag
from calakit.records.model.tokens import SET_ASIDE, Close, Comment, Mark, Open, Ply, number_text
from calakit.records.model.verdict import Replayed
from calakit.rules.catalogue import bundled_name
from calakit.support import limits
from calakit.support.diagnostics import RecordError

_WIDTH = 79
Speller = Callable[[int, Ply], str]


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
    return lay_out(game, canonical_tags(game), lambda _, ply: ply_text(ply), game.result)


def lay_out(game: Replayed, tags: dict[str, str], spell: Speller, mark: str) -> str:
    head = "".join(write_tag(name, value) + "\n" for name, value in tags.items())
    words = list(_words(game, spell, mark))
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


def _words(game: Replayed, spell: Speller, mark: str) -> Iterator[str]:
    """What is never split across lines: a comment, or a number with its pair of turns."""
    word, brackets = "", ""
    turn: int | None = None  # of the last ply, unless something has come between
    closed = False
    for index, token in enumerate(game.transcript.tokens):
        if isinstance(token, Close):
            word, turn = word + ")", None
            continue
        if isinstance(token, Open):
            brackets, turn = "(", None
            continue
        if isinstance(token, Ply):
            new, now = spell(index, token), game.turn_of(index)
            last, turn = turn, now
            if last == now or (last == now - 1 and now % 2):
                word += f",{new}" if last == now else f" {new}"
                continue
            new = f"{number_text(now)} {new}"
        elif isinstance(token, Comment) and token is not SET_ASIDE:
            new, turn = _comment(token.text), None
        elif isinstance(token, Mark):
            new, closed = mark, True
        else:
            continue
        if word:
            yield word
        word, brackets = brackets + new, ""
    yield from filter(None, [word, "" if closed else mark])


def _comment(text: str) -> str:
    if "}" in text or ("{" in text and "\n" not in text):
        return "".join(f"; {line}\n" for line in text.split("\n"))
    return f"{{{text}}}"


def _wrapped(words: list[str]) -> str:
    pieces, column = [], 0
    for word in words:
        if column:
            fits = column + 1 + len(word.partition("\n")[0]) <= _WIDTH
            pieces.append(" " if fits else "\n")
            column = column + 1 if fits else 0
        pieces.append(word)
        column = len(word.rpartition("\n")[2]) + (0 if "\n" in word else column)
    return "".join(pieces) + "\n" * bool(column)
