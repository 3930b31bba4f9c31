"""Arguments and options that several commands share."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.archive.game_files import display_name, opened
from calakit.board.state import State
from calakit.cli.terminal import Meter, note, refuse, report
from calakit.engine.engine import Engine
from calakit.engine.position_text import read_laid_out
from calakit.records.rulebook import Rulebook
from calakit.rules.catalogue import is_out_of_reach
from calakit.rules.loader import Loaded, load, load_stream
from calakit.rules.ruleset import Ruleset
from calakit.support import limits
from calakit.support.decoding import checked_encoding
from calakit.support.diagnostics import InputError, LocatedError, Location, RulesetError
from calakit.support.english import listing, printable, quoted
from calakit.support.files import check_writable, write_text
from calakit.support.inputs import STANDARD_INPUT, Inputs
from calakit.support.messages import ENGLISH, languages, speaking

if TYPE_CHECKING:
    from calakit.search.bots import Bot

BOT_NAMES = (
    "random, beginner, easy, greedy, medium, search, search:N, time:SECONDS, strong, FILE.py"
    " or uci:COMMAND"
)


class OutputFormat(StrEnum):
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
DefaultRuleset = Annotated[
    str | None, typer.Option("--ruleset", metavar="R", help="The rules for games that name none.")
]
FormatOption = Annotated[OutputFormat, typer.Option("--format", help="The form of the output.")]
PositionOption = Annotated[
    str | None, typer.Option("--position", metavar="TEXT", help="Start from this position.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="OUT", readable=False, help="Write to this file."),
]
OutputOrStdout = Annotated[  # for a command that prints what it does not write to a file
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="OUT",
        readable=False,
        callback=lambda path: None if path == Path("-") else path,
        help="Write to this file.",
    ),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Overwrite the output file if it exists.")
]
PeriodOption = Annotated[
    str | None,
    typer.Option(metavar="WHEN", help="Games of a time, such as 2025 or 2025-01..2025-06-15."),
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", min=1, max=256, metavar="N", help="Processes to use (default: all cores)."
    ),
]
SeedOption = Annotated[int, typer.Option("--seed", metavar="N", help="Seeds the random choices.")]


def check_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= limits.SECONDS:
        refuse(f"--seconds must be over 0, and at most {limits.SECONDS:,}")
    return seconds


def _checked_encoding(name: str | None) -> str | None:
    try:
        return None if name is None else checked_encoding(name)
    except InputError as error:
        refuse(f"--encoding: {error.message}", error.hint)


EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        callback=_checked_encoding,
        help="Of files that are not UTF-8, such as cp1252.",
    ),
]


def _speak(context: typer.Context, code: str) -> str:
    """Put the rest of the command into a language."""
    if code != ENGLISH:
        if code not in languages():
            refuse(f"--language: there is no {quoted(code)}", f"use {listing(languages(), 'or')}")
        context.with_resource(speaking(code))
    return code


LanguageOption = Annotated[
    str,
    typer.Option(
        "--language", metavar="CODE", callback=_speak, help="The language, such as de for German."
    ),
]


def ruleset_named(reference: str, encoding: str | None, *also_named: str) -> Ruleset:
    """Load a ruleset, which may extend any other file that the command line names."""
    return _load(reference, Inputs.given(reference, *also_named, encoding=encoding)).ruleset


def load_named(reference: str, encoding: str | None) -> Loaded:
    """Load the ruleset that the command line names, and print its warnings."""
    return _load(reference, Inputs.given(reference, encoding=encoding))


def _load(reference: str, inputs: Inputs) -> Loaded:
    try:
        if reference == STANDARD_INPUT:
            with opened(reference) as stream:
                loaded = load_stream(stream, display_name(reference), None, inputs)
        else:
            loaded = load(reference, inputs)
    except RulesetError as error:
        first = error.diagnostics[0]
        if first.code == "unknown-ruleset" and not first._excerpt:  # not in an `extends`
            refuse(first.message, first.hint)
        raise
    report(loaded.warnings)
    return loaded


def optional_ruleset(reference: str | None, inputs: Inputs) -> Ruleset | None:
    return None if reference is None else _load(reference, inputs).ruleset


def rulebook_for(paths: list[str], ruleset: str | None, encoding: str | None) -> Rulebook:
    """Return what finds the rules of the games in these paths, given --ruleset and --encoding."""
    inputs = Inputs.given(*paths, ruleset, encoding=encoding)
    return Rulebook(optional_ruleset(ruleset, inputs), inputs)


def laid_out_at(engine: Engine, position: str | None) -> State:
    """Return the board that --position gives, or else the set-up, before any rule is tried."""
    try:
        with speaking(ENGLISH):  # as the rest of the diagnostic is
            return engine.set_up if position is None else read_laid_out(engine, position)
    except InputError as error:
        at = Location("--position", width=len(position or ""), text=position or "")
        raise LocatedError(error.at(at)) from None


def bot_option(option: str, text: str, *other_names: str) -> "Bot":
    """Return the bot that an option names. Exits with a hint if there is none."""
    from calakit.search.bots import bot_named

    is_an_engine = text.lower().startswith("uci:")
    if text.lower().endswith(".py") and not is_an_engine:
        from calakit.api.custom_bot import load_bot

        return load_bot(text)
    try:
        if is_an_engine:
            from calakit.adapters.uci_client import engine_bot

            return engine_bot(text.partition(":")[2])
        return bot_named(text, "FILE.py", "uci:COMMAND", *other_names)
    except InputError as error:
        if error.code == "bot-failed":
            raise
        refuse(f"{option}: {error.message}", error.hint)


def learn(engine: Engine, *learners: Callable[[Engine, Callable[[float], None]], object]) -> None:
    """Let these learn a ruleset now, if they have to, under a progress bar."""
    with Meter() as meter:
        text = f"Learning {engine.ruleset.name}, this once"
        for learner in learners:
            learner(engine, lambda share: meter.update(text, round(1000 * share), 1000))


def is_same_file(output: Path, source: Path | str) -> bool:
    """Return whether writing the output would replace the source, under any of its names."""
    with suppress(OSError, ValueError, AttributeError):  # either may be missing
        read = sys.stdin.fileno() if source == STANDARD_INPUT else source
        return os.path.samestat(output.stat(), os.stat(read))  # noqa: PTH116
    return False


def check_output(path: Path, force: bool, *sources: Path | str | None) -> None:
    """Refuse an output that cannot be written or would lose a source, before the work is done."""
    refuse_to_replace(path, *sources)
    check_writable(path, overwrite=force)


def refuse_to_replace(path: Path, *sources: Path | str | None) -> None:
    """Exit if the output is one of the files that it is made from, even with --force."""
    if os.path.lexists(path) and any(each and is_same_file(path, each) for each in sources):
        refuse(
            f"{path} is what this is made from, and would be lost", "give the output another name"
        )


def tell_how_to_open(output: Path | None, rulesets: Iterable[Path | None]) -> None:
    """Warn if records, in this file or on standard output, name rules beyond the archive's edge."""
    folder = output.parent if output else Path()
    for path in sorted({path for path in rulesets if path and is_out_of_reach(path, folder)}):
        name = shlex.quote(str(path.parent.resolve() / path.name))
        what = f"the folder of {output}" if output else "this folder"
        how = f"work in a folder that holds both, or give {name} with --ruleset"
        note(printable(f"The games' rules lie outside {what}. To open the games, {how}."))


def write_output(path: Path, text: str, force: bool) -> int:
    write_text(path, text, overwrite=force)
    print(printable(f"Wrote {path}"))
    return 0
