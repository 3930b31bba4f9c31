"""Arguments and options that several commands share."""

import os
import re
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.archive.discovery import STANDARD_INPUT
from calakit.archive.reading import display_name, opened, read_file
from calakit.board.state import State
from calakit.cli.terminal import refuse, report
from calakit.engine.interpreter import Engine
from calakit.engine.positions import read_laid_out
from calakit.records.judging import judge
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.rules.loading import Loaded, load, load_stream
from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import InputError, LocatedError, Location, RulesetError
from calakit.support.files import check_writable, write_text
from calakit.support.wording import counted, printable, quoted

if TYPE_CHECKING:
    from calakit.analysis.bots import Bot

BOT_NAMES = "random, beginner, easy, greedy, medium, search, search:N, strong or FILE.py"


class Format(StrEnum):
    text = "text"
    json = "json"


RulesetArgument = Annotated[
    str, typer.Argument(metavar="R", help="A bundled ruleset's name, or the path of a YAML file.")
]
RecordArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A record; - is standard input.")
]
PathsArgument = Annotated[
    list[str], typer.Argument(metavar="PATH...", help="Files and folders; - is standard input.")
]
GameOption = Annotated[
    str | None, typer.Option("--game", metavar="N", help="Only these games, such as 3 or 1-10,25.")
]
DefaultRuleset = Annotated[
    str | None, typer.Option("--ruleset", metavar="R", help="The rules for games that name none.")
]
FormatOption = Annotated[Format, typer.Option("--format", help="The form of the output.")]
PositionOption = Annotated[
    str | None, typer.Option("--position", metavar="TEXT", help="Start from this position.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="OUT", readable=False, help="Write to this file."),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Overwrite the output file if it exists.")
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", min=1, max=256, metavar="N", help="Processes to use (default: all cores)."
    ),
]
SeedOption = Annotated[int, typer.Option("--seed", metavar="N", help="Seeds the random choices.")]


def ruleset_named(reference: str) -> Ruleset:
    return load_named(reference).ruleset


def load_named(reference: str) -> Loaded:
    """Load the ruleset that the command line names, and print its warnings."""
    try:
        if reference == STANDARD_INPUT:
            with opened(reference) as stream:
                loaded = load_stream(stream, display_name(reference))
        else:
            loaded = load(reference)
    except RulesetError as error:
        first = error.diagnostics[0]
        if first.code == "unknown-ruleset" and not first._excerpt:  # not in an `extends`
            refuse(first.message, first.hint)
        raise
    report(loaded.warnings)
    return loaded


def optional_ruleset(reference: str | None) -> Ruleset | None:
    return None if reference is None else ruleset_named(reference)


def laid_out_at(engine: Engine, position: str | None) -> State:
    """The board that --position gives, or else the set-up, before any rule has been tried."""
    try:
        return engine.set_up if position is None else read_laid_out(engine, position)
    except InputError as error:
        at = Location("--position", width=len(position or ""), text=position or "")
        raise LocatedError(error.at(at)) from None


def bot_option(option: str, text: str, *other_names: str) -> "Bot":
    from calakit.analysis.bots import bot_named

    if text.lower().endswith(".py"):
        from calakit.api.own_bot import own_bot

        return own_bot(text)
    try:
        return bot_named(text, "FILE.py", *other_names)
    except InputError as error:
        refuse(f"{option}: {error.message}", error.hint)


def is_same_file(output: Path, source: Path | str) -> bool:
    return os.path.realpath(output) == os.path.realpath(source)


def check_output(path: Path, force: bool, *sources: Path | str | None) -> None:
    """Before the work is done. Not even --force lets an output replace what it is made from."""
    if os.path.lexists(path) and any(each and is_same_file(path, each) for each in sources):
        refuse(
            f"{path} is what this is made from, and would be lost", "give the output another name"
        )
    check_writable(path, overwrite=force)


def write_output(path: Path, text: str, force: bool) -> int:
    write_text(path, text, overwrite=force)
    print(printable(f"Wrote {path}"))
    return 0


class _GameChoice:
    """The value of --game: numbers and ranges, such as 1-10,25."""

    def __init__(self, text: str) -> None:
        self._ranges = []
        for part in text.replace(" ", "").split(","):
            match = re.fullmatch(r"([1-9][0-9]{0,11})(?:-([1-9][0-9]{0,11}))?", part)
            if not match or int(match[2] or match[1]) < int(match[1]):
                refuse(
                    f"--game cannot be {quoted(text)}", "games count from 1: write 3, or 1-10,25"
                )
            self._ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
        self.last = max(each[-1] for each in self._ranges)
        self.highest_start = max(each[0] for each in self._ranges)

    def __contains__(self, number: int) -> bool:
        return any(number in each for each in self._ranges)


def chosen_games(file: str, rulebook: Rulebook, wanted: str | None) -> Iterator[Verdict]:
    """The games that --game names, judged one at a time."""
    return _judged(file, rulebook, None if wanted is None else _GameChoice(wanted))


def _judged(file: str, rulebook: Rulebook, choice: _GameChoice | None) -> Iterator[Verdict]:
    number = 0
    for transcript in read_file(file, rulebook):
        number = transcript.number
        if choice is None or number in choice:
            yield judge(transcript, rulebook)
        if choice and number == choice.last:
            return
    if choice and number < choice.highest_start:
        games = counted(number, "game")
        refuse(f"there is no game {choice.highest_start}: {display_name(file)} has {games}")
