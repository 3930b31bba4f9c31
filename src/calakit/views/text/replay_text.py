"""A game in the terminal, move by move."""

import textwrap
from collections.abc import Iterable, Iterator

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.records.formats.writer import shown_text
from calakit.records.model.eval_comments import Evaluation
from calakit.records.model.tags import CHECKED
from calakit.records.model.tokens import number_text
from calakit.records.model.tree import Line, PlayedMove, build_tree
from calakit.records.model.verdict import Replayed
from calakit.rules.ruleset import title
from calakit.support.english import printable
from calakit.support.messages import t
from calakit.support.phrases import side
from calakit.views.text.board import BoardView, legend
from calakit.views.text.evaluation_text import evaluation_in_words
from calakit.views.text.narration import narrate
from calakit.views.text.results import (
    has_points,
    player_names,
    result_in_words,
    score_by_kind,
    tag_in_words,
)
from calakit.views.text.terminal_style import Look


def replay_lines(game: Replayed, look: Look, *, complete: bool) -> Iterator[str]:
    """Yield the text that shows a game, with a board after every move.

    `complete` is false for a game that stops at an error. It then gets no result.
    """
    tags, engine = game.transcript.tags, game.transcript.notation.labelled(game.engine)
    board = BoardView(engine, look, player_names(tags))
    heading = t("Game {n}: {title}", n=game.transcript.number, title=title(engine.ruleset))
    yield look.paint(printable(heading), "bold")
    for name, value in tags.items():
        if name not in CHECKED and value.strip("?- "):
            yield printable(f"{tag_in_words(name)}: {value}")
    if letters := legend(engine, look):
        yield letters
    tree = build_tree(game)
    yield from _comments(tree.comments, look)
    yield "\n" + board.draw(game.trail[0])
    for node in tree.moves:
        yield "\n" + look.paint(_numbered(game, node), "bold")
        yield from move_story(engine, game.trail[node.index], node.ply.move, look)
        for comment in node.comments:
            if evaluation := Evaluation.read(comment):
                yield from paragraphs([evaluation_in_words(engine, evaluation)], look)
            else:
                yield from _comments([comment], look)
        for line in node.side_lines:
            yield from paragraphs([t("Instead: {moves}", moves=_side_line(game, line))], look)
        yield board.draw(game.trail[node.index + 1])
    yield from _comments(tree.closing_comments, look)
    if complete:
        yield "\n" + ending(game, look)


def move_story(engine: Engine, before: State, move: Move, look: Look) -> Iterator[str]:
    return paragraphs(narrate(engine, before, engine.events(before, move)), look)


def ending(game: Replayed, look: Look) -> str:
    """Return the table of scores, if the game has points, and the result."""
    engine, table = game.engine, ""
    if has_points(engine):
        header = ["", t("value"), *map(side, engine.geometry.players)]
        table = look.table(header, score_by_kind(engine, game.final), right=1) + "\n\n"
    result = t("Result: {result}. {story}", result=game.result, story=result_in_words(game))
    lines = textwrap.wrap(
        printable(result), look.width, subsequent_indent="  ", break_on_hyphens=False
    )
    return table + "\n".join(look.paint(line, "bold") for line in lines)


def paragraphs(texts: Iterable[str], look: Look) -> Iterator[str]:
    """Yield each text indented, and wrapped to the terminal's width."""
    for text in map(printable, texts):
        if len(text) + 2 <= look.width:
            yield "  " + text
        else:
            yield textwrap.fill(text, look.width, initial_indent="  ", subsequent_indent="    ")


def _comments(comments: list[str], look: Look) -> Iterator[str]:
    lines = (line for comment in comments for line in f"{{{comment}}}".split("\n"))
    return (look.paint(text, "italic") for text in paragraphs(lines, look))


def _numbered(game: Replayed, node: PlayedMove) -> str:
    number = number_text(game.turn_of(node.index))
    return f"{number} {shown_text(game.transcript.notation, node.ply)}"


def _side_line(game: Replayed, line: Line) -> str:
    words = [f"{{{comment}}}" for comment in line.comments]
    for node in line.moves:
        words += [_numbered(game, node), *(f"{{{comment}}}" for comment in node.comments)]
        words += [f"({_side_line(game, inner)})" for inner in node.side_lines]
    return " ".join(words + [f"{{{comment}}}" for comment in line.closing_comments])
