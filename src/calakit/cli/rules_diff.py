"""The command `rules diff`: how two rulesets differ, and which stored games that alters."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calakit.cli import terminal
from calakit.cli.options import (
    DefaultRuleset,
    EncodingOption,
    ForceOption,
    FormatOption,
    JobsOption,
    OutputFormat,
    OutputOption,
    SeedOption,
    check_output,
    ruleset_named,
    tell_how_to_open,
)
from calakit.engine.engine import Engine
from calakit.rules.loader import earlier_forms
from calakit.rules.ruleset import Ruleset
from calakit.support.english import counted, listing, printable, quoted
from calakit.support.files import write_text
from calakit.support.inputs import Inputs

if TYPE_CHECKING:
    from calakit.cli.archive_scan import Archive, Extract
    from calakit.views.reports.comparison import Comparison


def diff(
    first: Annotated[
        str,
        typer.Argument(
            metavar="A", help="A ruleset. R@earlier is R as it was before a correction."
        ),
    ],
    second: Annotated[str, typer.Argument(metavar="B", help="The ruleset to compare it with.")],
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH...", help="Records, to see which games would be altered."),
    ] = None,
    output: OutputOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="Random games to search.")
    ] = 300,
    seed: SeedOption = 1,
    output_format: FormatOption = OutputFormat.text,
    ruleset: DefaultRuleset = None,
    encoding: EncodingOption = None,
    jobs: JobsOption = None,
    force: ForceOption = False,
) -> int:
    """List how two rulesets differ, with a game that shows it and the stored games it alters."""
    from calakit.studies.differences import differences
    from calakit.studies.divergence import WitnessFinder, WitnessSearch, common_start
    from calakit.views.reports.comparison import Comparison

    a, b = _form_named(first, encoding, second), _form_named(second, encoding, first)
    archive = None
    if paths:
        from calakit.cli.archive_scan import Archive

        archive = Archive(paths, ruleset, jobs, encoding)
    if output:
        records = (file for file in archive.files if isinstance(file, str)) if archive else ()
        check_output(output, force, a._path, b._path, *records)
    engines = Engine(a), Engine(b)

    def search(position: str | None = None) -> WitnessSearch:
        with terminal.Meter() as meter:
            finder = WitnessFinder(*engines, position)
            return finder.search(games, seed, lambda done: meter.update("Searching", done, games))

    found, names = differences(a, b), (first, second) if a.name == b.name else (a.name, b.name)
    comparison = Comparison(engines, names, found, search() if found else WitnessSearch())
    if comparison.set_ups_hide_more and (position := common_start(*engines)):
        comparison.from_common_start = search(position)
    is_interrupted = any(each.interrupted for each in comparison.searches)
    archive = None if is_interrupted else archive
    if output_format is OutputFormat.json:
        altered = {"archive": _altered_as_json(archive, comparison)} if archive else {}
        terminal.show_json(comparison.to_json() | altered)
    else:
        terminal.show(comparison.lines(terminal.look()))
        if archive:
            _show_altered(archive, comparison)
    if output:
        _save_witness(comparison, output, force)
    return terminal.INTERRUPTED if is_interrupted else archive.status if archive else 0


def _form_named(reference: str, encoding: str | None, other: str) -> Ruleset:
    """Return a ruleset or, after `@earlier` or `@DIGEST`, the rules that it stood for before."""
    match = re.fullmatch(r"(.+)@(earlier|[0-9a-f]{4,16})", reference, re.IGNORECASE)
    if not match or os.path.lexists(reference):
        return ruleset_named(reference, encoding, other)
    today, wanted = ruleset_named(match[1], encoding, other), match[2].lower()
    path = today._path
    earlier = list(earlier_forms(path, Inputs.given(path, encoding=encoding))) if path else []
    if not earlier and not today.digest.startswith(wanted):
        terminal.refuse(f"the rules of {quoted(today.name)} have had no earlier form")
    by_digest = [form for form in (today, *earlier) if form.digest.startswith(wanted)]
    forms = earlier if wanted == "earlier" else by_digest
    if len(forms) != 1:
        choices = listing((_spelt(match[1], form) for form in earlier), "or")
        terminal.refuse(f"{quoted(reference)} does not name one form of it", f"write {choices}")
    return forms[0]


def _spelt(reference: str, form: Ruleset) -> str:
    """Return how an earlier form is named, with the ruleset that keeps it if there is one."""
    return f"{reference}@{form.digest}" + (f" (as {form.extends})" if form.extends else "")


def _compared_games(archive: "Archive", comparison: "Comparison") -> Iterator["Extract"]:
    """Yield each game of either ruleset, with an `Alteration` or else False."""
    from calakit.studies.altered_games import AlterationFinder, RulebookOfAChange

    rulebook, engines = archive.rulebook, comparison.engines
    archive.rulebook = RulebookOfAChange(rulebook.default, rulebook.inputs, engines)
    found = archive.extract(AlterationFinder(engines), for_output=None)
    return (each for each in found if not each.is_a_bye)


def _altered_as_json(archive: "Archive", comparison: "Comparison") -> dict[str, object]:
    compared, altered = 0, []
    for file, number, found, _ in _compared_games(archive, comparison):
        compared += 1
        if found:
            altered.append({"file": file, "game": number, **found._asdict()})
    counts = {"games": archive.games, "skipped": archive.skipped, "compared": compared}
    return {**counts, "altered": altered}


def _show_altered(archive: "Archive", comparison: "Comparison") -> None:
    from calakit.views.reports.comparison import alteration_line

    print("\n" + terminal.look().paint("Stored games", "bold"))
    compared = altered = 0
    for file, number, found, _ in _compared_games(archive, comparison):
        compared += 1
        if found:
            altered += 1
            line = alteration_line(file, number, found, comparison.names)
            terminal.show_content(f"  {line}\n", archive.meter)
    others = archive.games - archive.skipped - compared
    passed = f" Passed over {counted(others, 'game')} of other rules." if others else ""
    found_in_words = f"The change alters {altered:,} of {counted(compared, 'game')}."
    print(found_in_words + passed + archive.skipped_in_words())


def _save_witness(comparison: "Comparison", output: Path, force: bool) -> None:
    from calakit.records.formats.writer import write_game
    from calakit.records.live_record import LiveGame
    from calakit.records.recorder import record_game

    tags, records = {"Event": "Generated by calakit rules diff"}, []
    for search in comparison.searches:
        if witness := search.witness:
            engine = comparison.engines[witness.legal_in]
            game = record_game(engine, witness.moves, output.parent, tags, search.position)
            LiveGame(game).comment("\n".join(map(printable, comparison.explanation(witness))))
            records.append(write_game(game))
    if not records:
        terminal.note(printable(f"There is no game to save, so {output} was not written."))
        return
    write_text(output, "\n".join(records), overwrite=force)
    terminal.note(printable(f"Wrote {output}"))
    witnesses = filter(None, (search.witness for search in comparison.searches))
    tell_how_to_open(output, (comparison.engines[w.legal_in].ruleset._path for w in witnesses))
