"""The command `convert`, which writes a file's games in another format."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer

from calakit.cli import terminal
from calakit.cli.game_choice import GameOption, chosen_games
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    OutputOrStdout,
    RecordArgument,
    is_same_file,
    rulebook_for,
)
from calakit.records.model.verdict import Verdict
from calakit.support.english import counted


class RecordFormat(StrEnum):
    bcr = "bcr"
    json = "json"
    ogn = "ogn"
    letters = "letters"
    arrows = "arrows"


def convert(
    file: RecordArgument,
    to: Annotated[RecordFormat, typer.Option(help="The format to write.")],
    game: GameOption = None,
    output: OutputOrStdout = None,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> None:
    """Write a file's games in another format. If one has an error, nothing is written."""
    from calakit.cli.export import write_games

    rulebook, meter = rulebook_for([file], ruleset, encoding), terminal.Meter()

    chosen = chosen_games(file, rulebook, game)
    if output and game and is_same_file(output, file):
        terminal.refuse(f"{output} would lose its other games", "give the output another name")

    def verdicts() -> Iterator[Verdict]:
        for count, verdict in enumerate(chosen, 1):
            yield verdict
            meter.update(f"Converted {counted(count, 'game')}")

    write_games(file, encoding, verdicts(), to, output, force, meter)
