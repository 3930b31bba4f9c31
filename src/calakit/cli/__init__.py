"""The command line. A command imports what it needs when it runs, so that start-up stays quick."""

import gc
import io
import sys
from typing import Annotated

import typer

from calakit.cli import analysing, playing, records, replaying, rules
from calakit.cli.terminal import guarded


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"calakit {version('calakit')}")
        raise typer.Exit


def _calakit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Replay, check and study mancala games whose rules are written in YAML."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_calakit,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for command in (*replaying.COMMANDS, *records.COMMANDS, *playing.COMMANDS, *analysing.COMMANDS):
        app.command()(guarded(command))
    tools = typer.Typer(help="Tools for the author of a ruleset.", no_args_is_help=True)
    for name, tool in rules.COMMANDS.items():
        tools.command(name)(guarded(tool))
    app.add_typer(tools, name="rules")
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Play makes millions of small tuples and no cycles, so frequent collections find nothing.
    gc.freeze()
    gc.set_threshold(20_000)
    build_app()(prog_name="calakit")
