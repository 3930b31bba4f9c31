"""The command `annotate`, which marks a game's mistakes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.cli import terminal
from calakit.cli.game_choice import GameOption, chosen_games
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    OutputOption,
    RecordArgument,
    is_same_file,
    rulebook_for,
)
from calakit.records.model.verdict import Verdict
from calakit.support import limits
from calakit.support.english import PLAYERS, counted, printable

if TYPE_CHECKING:
    from calakit.studies.annotator import AnnotatedGame


def annotate(
    file: RecordArgument,
    game: GameOption = None,
    effort: Annotated[
        int,
        typer.Option(min=1, max=limits.EFFORT, metavar="N", help="For each move, as in search:N."),
    ] = 10_000,
    output: OutputOption = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> None:
    """Point out a game's mistakes, and add the better moves as side lines."""
    from calakit.archive.formatter import refusal_to_hide
    from calakit.cli.export import write_games
    from calakit.records.formats.converter import as_bcr
    from calakit.studies.annotator import annotated

    is_in_place = output and is_same_file(output, file)
    if game and is_in_place:
        terminal.refuse(
            f"with --game, the other games of {file} would be lost", "give -o another name"
        )
    verdicts = chosen_games(file, rulebook_for([file], ruleset, encoding), game)
    meter, summaries = terminal.Meter(), list[str]()

    def reviewed() -> Iterator[Verdict]:
        will_be_refused = False  # nothing is written once a game has an error
        for verdict in verdicts:
            will_be_refused |= not verdict.valid
            will_be_refused |= bool(is_in_place and refusal_to_hide(verdict.diagnostics))
            if verdict.valid and not will_be_refused:
                title = f"Game {verdict.transcript.number}"
                plain = as_bcr(verdict.valid, output.parent if output else Path())
                done = annotated(plain, effort, partial(meter.update, title))
                summaries.append(f"{title}: {_summary(done)}")
                verdict.replayed = done.game
            yield verdict

    write_games(file, encoding, reviewed(), "bcr", output, force, meter)
    if output:
        terminal.show([*summaries, printable(f"Wrote {output}")])


def _summary(done: "AnnotatedGame") -> str:
    players = [
        f"{PLAYERS[player]} made {counted(done.remarks[player, '?'], 'mistake')} and "
        f"{counted(done.remarks[player, '??'], 'blunder')}."
        for player in done.game.engine.geometry.players
    ]
    proven = f"The value is proven after {done.proven} of {counted(done.moves, 'move')}."
    return " ".join([*players, proven])
