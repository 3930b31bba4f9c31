"""Judging an archive in bulk.

The compiled program replays a whole batch of games in one call. A game that it has any doubt
about goes to `judge`, which finds the fault and says why, so the verdicts are the same either way.
"""

from collections.abc import Iterable, Iterator
from time import perf_counter
from weakref import WeakKeyDictionary

from calakit.board.state import State
from calakit.engine.interpreter import Engine
from calakit.program import machines
from calakit.program.routines import scripts as op
from calakit.program.scripts import Script, ScriptRunner, packed
from calakit.records.judging import judge, judge_ending, laid_out
from calakit.records.model.tokens import Comment, Mark, Number, Ply, Token
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.support.diagnostics import CalakitError, LocatedError

# Loading WebAssembly takes a tenth of a second. It waits until a ruleset's games have taken this.
WORTH_COMPILING = 0.02
_BATCH_CHARACTERS = 100_000
_CHARACTERS_A_GAME = 100  # what one costs beyond its text
_TOKENS_KEPT = 12_000


class _Screen(dict[Token, bytes]):
    """One ruleset's runner, and the instructions for each token met so far."""

    seconds = 0.0  # spent on its games without a runner
    runner: ScriptRunner | None = None

    def __missing__(self, token: Token) -> bytes:
        if isinstance(token, Comment):
            return b""
        if len(self) >= _TOKENS_KEPT:
            self.clear()
        instructions = self[token] = packed(self._instructions(token))
        return instructions

    def _instructions(self, token: Token) -> list[int]:
        if isinstance(token, Ply) and self.runner:
            claimed = token.claim.instructions() if token.claim else []
            return self.runner.instructions(token.move) + claimed
        if isinstance(token, Number):
            return [op.IS_TURN, token.turn]
        return [op.MARK if isinstance(token, Mark) else op.DOUBT]


_screens: WeakKeyDictionary[Engine, _Screen] = WeakKeyDictionary()
_Waiting = tuple[Transcript, Engine, _Screen]


def _screen_of(engine: Engine | None) -> _Screen:
    if engine is None:
        return _Screen()
    if engine not in _screens:
        _screens[engine] = _Screen()
    return _screens[engine]


def judge_all(transcripts: Iterable[Transcript], rulebook: Rulebook) -> Iterator[Verdict]:
    """What `judge` says of each game of a file. A valid game may come without its trail."""
    batch: list[_Waiting] = []
    size = 0
    named: str | None = None
    try:
        for transcript in transcripts:
            if named is None or named != transcript.tags.get("Ruleset"):  # seldom, in one file
                named = transcript.tags.get("Ruleset")
                engine = rulebook.find(transcript)
                screen = _screen_of(engine)
            if engine and screen.runner:
                batch.append((transcript, engine, screen))
                size += transcript.origin.size + _CHARACTERS_A_GAME
            if batch and (size >= _BATCH_CHARACTERS or not screen.runner):
                yield from _judge_batch(batch)
                batch, size = [], 0
            if not screen.runner:
                yield _judge_alone(transcript, rulebook, engine, screen)
    except LocatedError:  # in the file, after the games that are still waiting
        yield from _judge_batch(batch)
        raise
    yield from _judge_batch(batch)


def _judge_alone(
    transcript: Transcript, rulebook: Rulebook, engine: Engine | None, screen: _Screen
) -> Verdict:
    began = perf_counter()
    verdict = judge(transcript, rulebook)
    if engine is not None:
        screen.seconds += perf_counter() - began
        if screen.seconds >= WORTH_COMPILING and machines.has_wasmtime():
            screen.runner = ScriptRunner(engine, machines.WasmMachine)
    return verdict


def _judge_batch(batch: list[_Waiting]) -> Iterator[Verdict]:
    scripts: dict[ScriptRunner | None, list[Script]] = {}
    for transcript, engine, screen in batch:
        scripts.setdefault(screen.runner, []).append(_script(transcript, engine, screen))
    finals: dict[ScriptRunner | None, Iterator[State | None]] = {
        runner: iter(runner.finals(games)) for runner, games in scripts.items() if runner
    }
    for transcript, engine, screen in batch:
        final = next(finals[screen.runner])
        yield judge_ending(transcript, engine, final) if final else judge(transcript, engine)


def _script(transcript: Transcript, engine: Engine, screen: _Screen) -> Script:
    try:
        start = laid_out(transcript, engine)
    except CalakitError:
        return Script(packed([op.DOUBT]), 0)
    tokens = transcript.tokens
    return Script(b"".join(map(screen.__getitem__, tokens)), len(tokens), start)
