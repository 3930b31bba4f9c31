"""The command `diagram`, which draws a position as SVG."""

from typing import Annotated

import typer

from calakit.board.state import State
from calakit.cli import terminal
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    OutputOrStdout,
    check_output,
    laid_out_at,
    write_output,
)
from calakit.cli.position_choice import (
    MoveOption,
    OneGameOption,
    SourceArgument,
    chosen_source,
    last_played,
)
from calakit.engine.engine import Engine
from calakit.records.model.verdict import Replayed
from calakit.support.english import PLAYERS
from calakit.views.text.narration import is_in_the_round
from calakit.views.text.results import player_names


def diagram(
    file: SourceArgument = None,
    move: MoveOption = None,
    game: OneGameOption = None,
    position: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Draw this, and no record.")
    ] = None,
    output: OutputOrStdout = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> int:
    """Draw a position as SVG."""
    if output and output.suffix.lower() in (".png", ".jpg", ".jpeg", ".pdf"):
        terminal.refuse("a diagram is SVG", f"write to {output.with_suffix('.svg')}")
    if output:
        check_output(output, force, file)
    source = chosen_source(file, game, move, position, ruleset, encoding)
    if isinstance(source, Engine):
        text = _of_a_position(source, laid_out_at(source, position))
    else:
        text = _after_a_move(source, move)

    if output:
        return write_output(output, text, force)
    print(text, end="")
    return 0


def _of_a_position(engine: Engine, state: State) -> str:
    from calakit.views.picture import svg

    is_over = engine.begin(state).outcome
    return svg.diagram(engine, state._replace(outcome=is_over), {}, PLAYERS)


def _after_a_move(game: Replayed, number: int | None) -> str:
    from calakit.views.picture import move_frames, svg

    engine, names = game.engine, player_names(game.transcript.tags)
    if not (played := last_played(game, number)):
        return svg.diagram(engine, game.trail[0], {}, names)
    index, ply = played
    events = engine.events(game.trail[index], ply.move)
    events = events if all(map(is_in_the_round, events)) else []  # or the board is a new one
    marks = {
        "origin": move_frames.origin(events),
        "touched": move_frames.changed_by_rules(engine, events),
    }
    return svg.diagram(engine, game.trail[index + 1], marks, names)
