"""Finds the rules that each game is played by, and loads each ruleset once."""

from functools import lru_cache
from pathlib import Path

from calakit.engine.core import Engine
from calakit.records.formats.ogn import OGN
from calakit.records.model.transcript import Transcript
from calakit.rules.catalogue import find_ruleset
from calakit.rules.loading import load_file
from calakit.rules.models import Ruleset
from calakit.support.diagnostics import Diagnostic, InputError, RecordError, RulesetError
from calakit.support.wording import quoted

_Loaded = Engine | tuple[Diagnostic, ...]  # or why there is no engine


class Rulebook:
    def __init__(self, default: Ruleset | None = None) -> None:
        """`default` serves the games that name no ruleset."""
        self._default = Engine(default) if default else None
        self.default_name = default.name if default else None
        self._load = lru_cache(maxsize=64)(_load)
        self._find = lru_cache(maxsize=256)(self._find_and_load)
        self._explained: tuple[str, set[Path]] = ("", set())

    def engine_for(self, transcript: Transcript) -> Engine:
        """Raises RecordError if the ruleset is unknown or faulty."""
        reference = transcript.tags.get("Ruleset")
        if reference is None:
            names_variant = transcript.notation is OGN and "Variant" in transcript.tags
            if self._default and not names_variant:
                return self._default
            reference = transcript.notation.default_ruleset
        try:
            path, engine = self._find(reference, transcript.folder)
        except InputError as error:
            raise RecordError(error.at(transcript.origin.of_tag("Ruleset"))) from None
        if isinstance(engine, Engine):
            return engine
        at = transcript.origin.of_tag("Ruleset")
        summary = at.report("bad-ruleset", f"the ruleset {quoted(reference)} has errors")
        raise RecordError(*self._once_a_file(at.file, path, engine), summary)

    def _find_and_load(self, reference: str, folder: Path) -> tuple[Path, _Loaded]:
        path = find_ruleset(reference, folder)
        return path, self._load(path)

    def _once_a_file(
        self, file: str, ruleset: Path, errors: tuple[Diagnostic, ...]
    ) -> tuple[Diagnostic, ...]:
        if self._explained[0] != file:
            self._explained = file, set()
        if ruleset in self._explained[1]:
            return ()
        self._explained[1].add(ruleset)
        return errors


def _load(path: Path) -> _Loaded:
    try:
        return Engine(load_file(path).ruleset)
    except RulesetError as error:
        return error.diagnostics
    except OSError as error:
        raise InputError("unknown-ruleset", f"cannot open this ruleset: {error.strerror}") from None
