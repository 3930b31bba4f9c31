"""The command `simulate`, which plays bots against each other."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.cli import terminal
from calakit.cli.options import (
    BOT_NAMES,
    EncodingOption,
    ForceOption,
    JobsOption,
    OutputOption,
    SeedOption,
    bot_option,
    learn,
    load_named,
    refuse_to_replace,
    tell_how_to_open,
)
from calakit.engine.engine import Engine
from calakit.rules.catalogue import ruleset_tag
from calakit.rules.ruleset import Ruleset
from calakit.support import limits
from calakit.support.diagnostics import InputError, LocatedError
from calakit.support.english import counted
from calakit.support.files import atomic_writer

if TYPE_CHECKING:
    from calakit.studies.simulation import Report


class BalanceFormat(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


def simulate(
    rulesets: Annotated[
        list[str], typer.Argument(metavar="R...", help="Rulesets to compare, by name or path.")
    ],
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=V1,V2", help="Compare values of a key. Repeat it for a grid."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=10**7, metavar="N", help="Default: 1000; 100 or 10 with a slow bot."
        ),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="B", help=f"The bot for both sides (default: random): {BOT_NAMES}."),
    ] = None,
    south: Annotated[str | None, typer.Option(metavar="B", help="Another bot for South.")] = None,
    north: Annotated[str | None, typer.Option(metavar="B", help="Another bot for North.")] = None,
    random_moves: Annotated[
        int,
        typer.Option(
            min=0, max=limits.GAME_MOVES, metavar="N", help="Begin each game with N random moves."
        ),
    ] = 0,
    seed: SeedOption = 1,
    max_moves: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=limits.GAME_MOVES // 2,
            metavar="N",
            help="The move cap (default: 5,000; 25,000 in a match).",
        ),
    ] = None,
    jobs: JobsOption = None,
    output: OutputOption = None,
    output_format: Annotated[
        BalanceFormat, typer.Option("--format", help="The form of the output.")
    ] = BalanceFormat.text,
    encoding: EncodingOption = None,
    force: ForceOption = False,
) -> int:
    """Play bots against each other, and report on balance."""
    from calakit.studies import simulation
    from calakit.support.parallel import available_cores

    if vary and output:
        hint = "write the variant as a file that extends the ruleset, and simulate that"
        terminal.refuse("--vary cannot save games: a record must name a ruleset's file", hint)
    variants = list(_variants(rulesets, vary or [], encoding))
    is_alone = all(ruleset.board.is_for_one for ruleset, _ in variants)
    _refuse_idle_bots(bot, south, north, is_alone=is_alone)
    both = bot_option("--bot", "random" if bot is None else bot)
    bots = (
        both if south is None else bot_option("--south", south),
        both if north is None else bot_option("--north", north),
    )
    games = games or min(each.usual_games for each in bots)
    folder = output.parent if output else None
    plans = [
        simulation.Simulation(
            ruleset,
            (bots[0], bots[0]) if ruleset.board.is_for_one else bots,
            games,
            seed,
            max_moves or simulation.usual_move_cap(ruleset),
            folder,
            varied,
            random_moves,
        )
        for ruleset, varied in variants
    ]
    for plan in plans if folder else ():
        ruleset_tag(plan.ruleset, plan.save_in or Path())  # fail now if no record could name it
    if output:
        refuse_to_replace(output, *(plan.ruleset._path for plan in plans))
    for plan in plans:  # before the workers begin, or each would learn the same
        learn(Engine(plan.ruleset), *(each.prepare for each in plan.bots))
    reports, gap = [simulation.Report(plan) for plan in plans], ""
    stop: BaseException | None = None
    with ExitStack() as stack:
        saved = output and stack.enter_context(atomic_writer(output, overwrite=force))
        meter = stack.enter_context(terminal.Meter())
        try:
            for report in reports:
                batches = simulation.simulate(report.plan, jobs or available_cores())
                for batch in stack.enter_context(closing(batches)):
                    report.add(batch)
                    if saved:
                        saved.write(gap + "\n".join(batch.records))
                        gap = "\n"
                    meter.update(report.plan.ruleset.name, report.games, games)
        except (KeyboardInterrupt, InputError, LocatedError) as error:  # a bot may fail
            if not any(report.games for report in reports):
                raise
            stop = error
    _show_reports(reports, output_format)
    if output:
        tell_how_to_open(output, (plan.ruleset._path for plan in plans))
    if stop:
        cause = "Interrupted" if isinstance(stop, KeyboardInterrupt) else "Stopped by an error"
        done = counted(sum(report.games for report in reports), "game")
        terminal.note(f"{cause}: this covers the {done} played so far.")
        raise stop
    return 0


def _refuse_idle_bots(
    bot: str | None, south: str | None, north: str | None, *, is_alone: bool
) -> None:
    """Stop if a bot that is named would never get to play."""
    if is_alone and north is not None:
        terminal.refuse("--north has nobody to play: a solitaire has no North", "use --bot")
    named = [south] if is_alone else [south, north]
    if bot is not None and None not in named and bot not in named:
        why = "--south names the only player" if is_alone else "--south and --north name both sides"
        terminal.refuse(f"--bot has nobody to play: {why}", "leave out --bot")


def _variants(
    references: list[str], vary: list[str], encoding: str | None
) -> Iterator[tuple[Ruleset, dict[str, str]]]:
    """Yield each ruleset with each combination of the values that --vary gives."""
    from calakit.rules.variations import read_axes, variants

    axes = read_axes(vary)
    for loaded in (load_named(each, encoding) for each in references):
        if not axes:
            yield loaded.ruleset, {}
            continue
        reported = set(loaded.warnings)
        for ruleset, varied, warnings in variants(loaded, axes):
            terminal.report(warning for warning in warnings if warning not in reported)
            reported.update(warnings)
            yield ruleset, varied


def _show_reports(reports: "list[Report]", output_format: BalanceFormat) -> None:
    from calakit.views.reports.balance import balance_json, balance_lines
    from calakit.views.reports.variations_report import balance_csv, variation_lines

    played = [report for report in reports if report.games]
    if output_format is BalanceFormat.json:
        terminal.show_json([balance_json(report) for report in reports])
    elif output_format is BalanceFormat.csv:
        terminal.show_content(balance_csv(played))
    else:
        lines = variation_lines if played[0].plan.varied else balance_lines
        terminal.show(lines(played, terminal.look()))
