"""Finding the rules that each game is played by."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from calakit.engine.engine import Engine
from calakit.records.model.tags import game_surely_named
from calakit.records.model.transcript import Transcript
from calakit.rules.catalogue import (
    bundled_name,
    bundled_path,
    find_ruleset,
    is_bundled,
    name_in_doubt,
    own_name,
)
from calakit.rules.index import name_key
from calakit.rules.loader import earlier_forms, load_file
from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import Diagnostic, InputError, RecordError, RulesetError
from calakit.support.inputs import NO_INPUTS, Inputs
from calakit.support.messages import t
from calakit.support.phrases import quoted

_Loaded = Engine | tuple[Diagnostic, ...]  # or why there is no engine
_RULESETS_KEPT = 256


class _RulesFile(NamedTuple):
    path: Path
    inputs: Inputs  # what it may extend


class Rulebook:
    """Gives the engine for each game's ruleset, and loads each ruleset only once."""

    def __init__(self, default: Ruleset | None = None, inputs: Inputs = NO_INPUTS) -> None:
        """`default` serves the games that name no ruleset."""
        self.default = default
        self.default_name = default.name if default else None
        self.inputs = inputs
        self._loaded: dict[_RulesFile, _Loaded] = {}
        self._explained: tuple[str, set[Path]] = ("", set())
        self._inputs_of = lru_cache(maxsize=16)(inputs.for_file)
        self._path = lru_cache(maxsize=4096)(find_ruleset)
        self._earlier = lru_cache(maxsize=_RULESETS_KEPT)(_load_earlier)
        self._chance = Random(0)

    def __reduce__(self) -> tuple[object, ...]:
        return Rulebook, (self.default, self.inputs)

    @property
    def key(self) -> Hashable:
        """What two rulebooks share if they give each game the same rules."""
        return self.default.digest if self.default else None, self.inputs

    @cached_property
    def _default(self) -> Engine | None:
        return Engine(self.default) if self.default else None

    def find(self, transcript: Transcript) -> Engine | None:
        """Return the engine for a game, or None if its ruleset is unknown or faulty."""
        try:
            engine = self._look_up(transcript)[1]
        except InputError:
            return None
        return engine if isinstance(engine, Engine) else None

    def engine_for(self, transcript: Transcript) -> Engine:
        """Return the engine for a game. Raises RecordError if its ruleset is unknown or faulty."""
        try:
            file, engine = self._look_up(transcript)
        except InputError as error:
            raise RecordError(error.at(transcript.origin.of_tag("Ruleset"))) from None
        if isinstance(engine, Engine):
            return engine
        assert file
        at = transcript.origin.of_tag("Ruleset")
        message = t(
            "the ruleset {name} has errors", name=quoted(transcript.tags.get("Ruleset", ""))
        )
        raise RecordError(
            *self._once_a_file(at.file, file.path, engine), at.report("bad-ruleset", message)
        )

    def earlier_engines(self, transcript: Transcript) -> tuple[Engine, ...]:
        """Return engines for the rules that a game's ruleset stood for in earlier releases."""
        try:
            file = self._todays_rules(transcript)[0]
        except InputError:
            return ()
        return self._earlier(file) if file else ()

    def _look_up(self, transcript: Transcript) -> tuple[_RulesFile | None, _Loaded]:
        """Return a game's ruleset file and engine.

        The game's digest selects among all the rules that were released under that name.
        """
        file, engine = self._todays_rules(transcript)
        digest = digest_of(transcript)
        if file and digest and not (isinstance(engine, Engine) and engine.ruleset.digest == digest):
            engine = next((e for e in self._earlier(file) if e.ruleset.digest == digest), engine)
        return file, engine

    def _todays_rules(self, transcript: Transcript) -> tuple[_RulesFile | None, _Loaded]:
        reference = transcript.tags.get("Ruleset")
        if reference is None:
            notation, variant = transcript.notation, transcript.variant
            if self._default and (variant is None or _is_a_form_of(self._default.ruleset, variant)):
                path = self._default.ruleset._path
                return _RulesFile(path, self.inputs) if path else None, self._default
            reference = notation.ruleset_for(variant) if variant else notation.default_ruleset
            if reference == variant and not game_surely_named(transcript.tags["Variant"]):
                reference = transcript.tags["Variant"]  # a file beside it may have that name too
        inputs = NO_INPUTS
        if not own_name(reference):
            self._refuse_the_name_of_the_default(reference)
            inputs = self._inputs_of(transcript.origin.file)
        file = _RulesFile(self._path(reference, transcript.folder, inputs), inputs)
        if (engine := self._loaded.get(file)) is None:
            if len(self._loaded) >= _RULESETS_KEPT:
                # Dropping the oldest would reload every one when games go round a few more.
                del self._loaded[self._chance.choice(list(self._loaded))]
            engine = _load_bundled(file.path) if is_bundled(file.path) else _load(file)
            self._loaded[file] = engine
        return file, engine

    def _refuse_the_name_of_the_default(self, reference: str) -> None:
        """Raise InputError if a bundled game's other name is also that of the user's own rules."""
        rules = self.default
        if rules is None or (rules._path and is_bundled(rules._path)):
            return
        if bundled_name(reference) and name_key(rules.name) == name_key(reference):
            raise name_in_doubt(reference, "the ruleset that you gave", "the path of its file")

    def _once_a_file(
        self, file: str, ruleset: Path, errors: tuple[Diagnostic, ...]
    ) -> tuple[Diagnostic, ...]:
        """Return a ruleset's errors the first time that a file of games uses it, and then none."""
        if self._explained[0] != file:
            self._explained = file, set()
        if ruleset in self._explained[1]:
            return ()
        self._explained[1].add(ruleset)
        return errors


def digest_of(transcript: Transcript) -> str:
    """Return the digest that a game was recorded with, which is empty if it has none."""
    return transcript.tags.get("RulesDigest", "").strip().lower()


def _is_a_form_of(ruleset: Ruleset, game: str) -> bool:
    """Return whether a ruleset extends this bundled game, or has no parent and the same board."""
    if ruleset._lineage:
        return game in ruleset._lineage
    bundled = _load_bundled(bundled_path(game))
    return isinstance(bundled, Engine) and bundled.ruleset.board == ruleset.board


def _load(file: _RulesFile) -> _Loaded:
    try:
        return Engine(load_file(*file).ruleset)
    except RulesetError as error:
        return error.diagnostics
    except OSError as error:
        raise InputError(
            "unknown-ruleset", t("cannot open this ruleset: {reason}", reason=error.strerror)
        ) from None


@lru_cache(maxsize=32)  # these never change, so rulebooks can share them
def _load_bundled(path: Path) -> _Loaded:
    return _load(_RulesFile(path, NO_INPUTS))


def _load_earlier(file: _RulesFile) -> tuple[Engine, ...]:
    return tuple(map(Engine, earlier_forms(*file)))
