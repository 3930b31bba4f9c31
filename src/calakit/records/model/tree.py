"""A game's tokens as nested lines, for the formats and views that want that shape."""

from dataclasses import dataclass, field

from calakit.records.model.tokens import SET_ASIDE, Close, ClosingResult, Comment, Number, Open, Ply
from calakit.records.model.verdict import Replayed


@dataclass
class Line:
    """The main line or a side line: its moves and its comments."""

    comments: list[str] = field(default_factory=list)  # before the first move
    moves: list["PlayedMove"] = field(default_factory=list)
    closing_comments: list[str] = field(default_factory=list)  # after its bracket or its result


@dataclass(slots=True)
class PlayedMove:
    """One move of a line, with the comments and side lines that follow it."""

    index: int  # in the transcript's tokens
    ply: Ply
    comments: list[str] = field(default_factory=list)
    side_lines: list[Line] = field(default_factory=list)


def build_tree(game: Replayed) -> Line:
    """Return the main line of a game with its side lines, as far as it was played."""
    lines = [Line()]
    comments = lines[0].comments
    for index, token in enumerate(game.transcript.tokens[: game.reached]):
        if type(token) is Ply:
            lines[-1].moves.append(PlayedMove(index, token, comments := [], []))
        elif type(token) is Number:
            continue
        elif isinstance(token, Comment) and token is not SET_ASIDE:
            comments.append(token.text)
        elif isinstance(token, Open):
            lines[-1].moves[-1].side_lines.append(line := Line())
            lines.append(line)
            comments = line.comments
        elif isinstance(token, Close | ClosingResult):
            comments = (lines.pop() if isinstance(token, Close) else lines[0]).closing_comments
    return lines[0]
