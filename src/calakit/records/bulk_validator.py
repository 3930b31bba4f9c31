"""Validating many games at a time.

The compiled program replays a whole batch of games in one call. A game that it has any doubt
about goes to `judge`, which finds the fault and says why, so the verdicts are the same either way.
"""

from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from calakit.engine.engine import Engine
from calakit.records import bulk_replayer as op
from calakit.records.bulk_replayer import Script, ScriptRunner, packed, script_runner
from calakit.records.model.tokens import ClosingResult, Comment, Number, Ply, Token
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge, judge_ending, laid_out, may_fit_earlier_rules
from calakit.support.diagnostics import CalakitError

# Loading WebAssembly takes a tenth of a second. It waits until a ruleset's games have taken this.
WORTH_COMPILING = 0.04
_BATCH_CHARACTERS = 100_000
_CHARACTERS_A_GAME = 100  # what one costs beyond its text
_TOKENS_KEPT = 12_000


class _Screen(dict[Token, bytes]):
    """The instructions for each token met so far under one ruleset, and its bulk replayer."""

    seconds = 0.0  # spent on its games without a runner
    runner: ScriptRunner | None = None
    _has_asked = False

    def runner_for(self, engine: Engine) -> ScriptRunner | None:
        """Return the bulk replayer, once the games have taken long enough to be worth it."""
        if not self._has_asked and self.seconds >= WORTH_COMPILING:
            self.runner, self._has_asked = script_runner(engine), True
        return self.runner

    def __missing__(self, token: Token) -> bytes:
        if isinstance(token, Comment):
            return b""
        if len(self) >= _TOKENS_KEPT:
            self.clear()
        instructions = self[token] = packed(self._instructions(token))
        return instructions

    def _instructions(self, token: Token) -> list[int]:
        if isinstance(token, Ply) and self.runner:
            checks = token.statement.instructions() if token.statement else []
            return self.runner.instructions(token.move) + checks
        if isinstance(token, Number):
            return [op.IS_TURN, token.turn]
        return [op.CLOSING if isinstance(token, ClosingResult) else op.DOUBT]


_screens: WeakKeyDictionary[Engine, _Screen] = WeakKeyDictionary()
Other = TypeVar("Other")


class _Waiting(NamedTuple):
    """A game that waits for its batch to be replayed."""

    transcript: Transcript
    engine: Engine
    runner: ScriptRunner
    script: Script


def _screen_of(engine: Engine | None) -> _Screen:
    if engine is None:
        return _Screen()
    if engine not in _screens:
        _screens[engine] = _Screen()
    return _screens[engine]


def judge_all(items: Iterable[Transcript | Other], rulebook: Rulebook) -> Iterator[Verdict | Other]:
    """Yield the verdict that `judge` would give each game.

    A valid game may have notes in place of its trail. An item that is no transcript is passed
    through in its place, so that one batch can span many small files.
    """
    batch: list[_Waiting | Other] = []
    size, named = 0, None  # within a file, the same tags mean the same rules
    for item in items:
        if not isinstance(item, Transcript):
            batch.append(item)
            size += _CHARACTERS_A_GAME
        else:
            naming = item.tags.get("Ruleset"), item.tags.get("RulesDigest")
            if item.number == 1 or naming[0] is None or naming != named:
                named, engine = naming, rulebook.find(item)
                screen = _screen_of(engine)
            runner = engine and screen.runner_for(engine)
            if not engine or not runner:
                yield from _judge_batch(batch, rulebook)
                batch, size, began = [], 0, perf_counter()
                verdict = judge(item, rulebook)
                screen.seconds += perf_counter() - began
                yield verdict
                continue
            batch.append(_Waiting(item, engine, runner, _script(item, engine, screen)))
            size += item.origin.size + _CHARACTERS_A_GAME
        if size >= _BATCH_CHARACTERS:
            yield from _judge_batch(batch, rulebook)
            batch, size = [], 0
    yield from _judge_batch(batch, rulebook)


def _judge_batch(batch: list[_Waiting | Other], rulebook: Rulebook) -> Iterator[Verdict | Other]:
    scripts: dict[ScriptRunner, list[Script]] = {}
    for item in batch:
        if isinstance(item, _Waiting):
            scripts.setdefault(item.runner, []).append(item.script)
    followed = {runner: iter(runner.follow(games)) for runner, games in scripts.items()}
    for item in batch:
        if not isinstance(item, _Waiting):
            yield item
            continue
        game = next(followed[item.runner])
        verdict = judge_ending(item.transcript, item.engine, game) if game else None
        # A notation may need the last move to judge a result, so a fault gets a full replay too.
        if verdict is None or not verdict.valid or may_fit_earlier_rules(verdict, rulebook):
            verdict = judge(item.transcript, rulebook)
        yield verdict


def _script(transcript: Transcript, engine: Engine, screen: _Screen) -> Script:
    try:
        start = laid_out(transcript, engine)
    except CalakitError:
        return Script(packed([op.DOUBT]), 0)
    tokens = transcript.tokens
    return Script(b"".join(map(screen.__getitem__, tokens)), len(tokens), start)
