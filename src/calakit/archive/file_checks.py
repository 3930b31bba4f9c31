"""Checking whole files: a ruleset with its examples, or every game of a record."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from calakit.archive.game_files import (
    Part,
    display_name,
    holds_a_ruleset,
    holds_settings,
    opened,
    read_part,
)
from calakit.records.bulk_validator import judge_all
from calakit.records.model.byes import bye_in
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed, Verdict
from calakit.records.rulebook import Rulebook
from calakit.rules.loader import load_stream
from calakit.support.diagnostics import Diagnostic, InputError, LocatedError
from calakit.support.inputs import STANDARD_INPUT

# Takes what a command wants from a valid game, or None. It may run in another process.
Extractor = Callable[[Replayed], Any]


class Checked(NamedTuple):
    """The diagnostics of one game or file, and what a command has extracted from it."""

    game: int | None  # None for a ruleset, or for the file as a whole
    diagnostics: list[Diagnostic]
    extracted: Any = None
    is_a_bye: bool = False  # it is worked out only if something is to be extracted


def check_parts(
    parts: list[Part], rulebook: Rulebook, extract: Extractor | None
) -> Iterator[Iterator[Checked]]:
    """Yield an iterator of the findings in each part.

    Read one iterator to its end before asking for the next.
    """
    contents = (chain(_contents(part, rulebook, extract is None), [None]) for part in parts)
    found = judge_all(chain.from_iterable(contents), rulebook)
    for _ in parts:
        yield _up_to_the_next_part(found, extract)


def _up_to_the_next_part(
    found: Iterator[Verdict | Checked | None], extract: Extractor | None
) -> Iterator[Checked]:
    for item in found:
        if item is None:
            return
        yield item if isinstance(item, Checked) else _checked(item, extract)


def _checked(verdict: Verdict, extract: Extractor | None) -> Checked:
    transcript, diagnostics = verdict.transcript, verdict.diagnostics
    if not (extract and (game := verdict.valid)):
        return Checked(transcript.number, diagnostics)
    try:
        extracted = extract(game)
    except LocatedError as error:
        return Checked(transcript.number, [*diagnostics, *error.diagnostics])
    except InputError as error:
        return Checked(transcript.number, [*diagnostics, error.at(transcript.origin.start())])
    return Checked(transcript.number, diagnostics, extracted, bye_in(transcript) is not None)


def _contents(part: Part, rulebook: Rulebook, rulesets_too: bool) -> Iterator[Transcript | Checked]:
    """Yield a part's games, and the findings about a ruleset or about the file as a whole."""
    file, inputs = part.file, rulebook.inputs
    try:
        with opened(file) as stream:
            if rulesets_too and holds_settings(file, stream, inputs.encoding):
                from calakit.archive.tournament.settings import read_settings

                read_settings(stream, file, inputs.encoding)
                yield Checked(None, [])
            elif rulesets_too and holds_a_ruleset(file, stream, inputs.encoding):
                from calakit.records.examples import check_examples

                path = None if file == STANDARD_INPUT else Path(file)
                loaded = load_stream(stream, display_name(file), path, inputs)
                yield Checked(None, [*loaded.warnings, *check_examples(loaded)])
            else:
                yield from read_part(stream, part, rulebook, may_be_empty=not rulesets_too)
    except LocatedError as error:
        yield Checked(None, list(error.diagnostics))
