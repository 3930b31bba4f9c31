"""`play`: setting up a game, or taking one up again."""

from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from calakit.archive.checking import read_file
from calakit.archive.discovery import STANDARD_INPUT
from calakit.cli import terminal
from calakit.cli.options import (
    ForceOption,
    OutputOption,
    PositionOption,
    laid_out_at,
    ruleset_named,
)
from calakit.program.engine import CompiledEngine
from calakit.records.formats.converting import as_bcr
from calakit.records.formats.writing import write_game
from calakit.records.judging import judge
from calakit.records.model.verdict import Replayed
from calakit.records.recording import record_game
from calakit.records.rulebook import Rulebook
from calakit.rules.ruleset import Ruleset
from calakit.support.files import check_writable
from calakit.support.wording import PLAYERS, quoted


class Player(StrEnum):
    human = "human"
    random = "random"
    greedy = "greedy"
    search = "search"


def play(
    ruleset: Annotated[
        str | None,
        typer.Argument(metavar="R", help="A ruleset's name or path; optional with --resume."),
    ] = None,
    south: Annotated[Player, typer.Option(help="Who plays South.")] = Player.human,
    north: Annotated[Player, typer.Option(help="Who plays North.")] = Player.human,
    output: OutputOption = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with the last game in the output file.")
    ] = False,
    position: PositionOption = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Seeds the bots.")] = None,
    force: ForceOption = False,
) -> int:
    """Play in the terminal, or take down a game from a real board."""
    from calakit.cli.table import Table

    if ruleset == STANDARD_INPUT:
        terminal.refuse("play reads its moves from standard input, so the rules must be in a file")
    if resume and (output is None or position is not None or force):
        terminal.refuse("--resume needs -o FILE, and takes neither --position nor --force")
    rules = None if ruleset is None else ruleset_named(ruleset)
    players = str(south), str(north)
    if resume and output:
        earlier, game = _resumed(output, rules)
    elif rules:
        earlier, game = "", _begun(rules, players, position, output, force)
    else:
        terminal.refuse("name the game to play", "try 'calakit play banan-cala --north greedy'")
    return Table(game, players, Random(seed), output, earlier, overwrite=force or resume).run()


def _begun(
    rules: Ruleset, players: tuple[str, str], position: str | None, output: Path | None, force: bool
) -> Replayed:
    from datetime import date

    try:
        if output:
            check_writable(output, overwrite=force)
    except FileExistsError:
        terminal.refuse(
            f"{output} exists", "--resume carries on with it, and --force overwrites it"
        )
    engine = CompiledEngine(rules)
    laid_out_at(engine, position)
    tags = {"Date": date.today().strftime("%Y.%m.%d")}
    sides = zip(PLAYERS, players[: len(engine.geometry.players)], strict=False)
    tags |= {side: f"{player} bot" for side, player in sides if player != Player.human}
    return record_game(engine, [], output.parent if output else Path(), tags, position)


def _resumed(path: Path, rules: Ruleset | None) -> tuple[str, Replayed]:
    """The text of the earlier games in a file, and its last game."""
    from calakit.archive.formatting import refuse_unless_bcr

    check_writable(path, overwrite=True)
    rulebook = Rulebook(rules)
    earlier: list[str] = []
    last: Replayed | None = None
    for transcript in read_file(str(path), rulebook):
        refuse_unless_bcr(transcript)
        verdict = judge(transcript, rulebook)
        if terminal.report(verdict.diagnostics):
            raise typer.Exit(terminal.INVALID)
        earlier += [write_game(last) + "\n"] if last else []
        last = verdict.valid
    assert last is not None
    if rules and rules.digest != last.engine.ruleset.digest:
        recorded = quoted(last.engine.ruleset.name)
        terminal.refuse(f"{path} is a game of {recorded}", "name that ruleset, or none")
    if "Ruleset" not in last.transcript.tags:
        last = as_bcr(last, path.parent)
    last.transcript.tags.setdefault("RulesDigest", last.engine.ruleset.digest)
    return "".join(earlier), last
