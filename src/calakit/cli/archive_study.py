"""Slow work on each game of an archive, for `annotate` and `puzzles`: shared out, and resumable."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import typer

from calakit.archive.formatter import refusal_to_hide, refuse_unless_writable
from calakit.archive.journal import Journal, fingerprint
from calakit.archive.stored_games import StoredGame
from calakit.cli import terminal
from calakit.cli.game_choice import chosen_games
from calakit.records.model.verdict import Replayed
from calakit.records.rulebook import Rulebook
from calakit.support.diagnostics import Diagnostic, InputError, RecordError
from calakit.support.english import counted
from calakit.support.parallel import available_cores, ordered_map

Result = TypeVar("Result")


class ArchiveStudy:
    """The games that a command studies, and its exit status so far."""

    def __init__(self, paths: list[str], *settings: object) -> None:
        """Begin, or take up the run that had the same paths and settings."""
        self._journal = Journal(fingerprint(*map(os.path.realpath, paths), *settings))
        self.meter = terminal.Meter()
        self.games: list[StoredGame] = []
        self.status = 0

    def report(self, *diagnostics: Diagnostic) -> None:
        if diagnostics:
            self.meter.clear()
            self.status = max(self.status, terminal.report(diagnostics))

    def read(
        self,
        file: str,
        rulebook: Rulebook,
        folder: Path,
        chosen: list[str] | None = None,
        *,
        is_rewritten: bool = False,
    ) -> None:
        """Add a file's valid games, for an output in `folder`, and report what is wrong."""
        try:
            for verdict in chosen_games(file, rulebook, chosen):
                if is_rewritten:  # a person's own spelling of the moves would be replaced
                    refuse_unless_writable(verdict.transcript)
                refusal = refusal_to_hide(verdict.diagnostics) if is_rewritten else None
                self.report(*verdict.diagnostics, *filter(None, [refusal]))
                if verdict.valid:
                    self.games.append(StoredGame.of(verdict.valid, folder))
                self.meter.update(f"Read {counted(len(self.games), 'game')}")
        except RecordError as error:
            self.report(*error.diagnostics)

    def results(
        self, study: Callable[[Replayed], Result], jobs: int | None, doing: str
    ) -> list[Result]:
        """Return what `study` makes of each game, which JSON must be able to hold.

        Ctrl-C exits, and says how to go on.
        """
        keys, done = list(map(_key, self.games)), self._journal.results
        left = {key: game for key, game in zip(keys, self.games, strict=True) if key not in done}
        total = len(set(keys))
        if len(left) < total:
            self.meter.clear()
            terminal.note(f"Going on from an earlier run: {_part(total - len(left), total)} done.")
        # A process keeps the compiled search of one ruleset at a time.
        order = sorted(left, key=lambda key: left[key].engine.ruleset.digest)
        jobs = max(1, min(jobs or available_cores(), len(order)))
        studied = ordered_map(partial(_studied, study), map(left.__getitem__, order), jobs)
        try:
            with closing(studied):
                for key in order:
                    finished = total - len(left)
                    self.meter.update(
                        f"{doing} game {finished + 1:,} of {total:,}", finished, total
                    )
                    self._journal.add(key, next(studied))
                    del left[key]
        except KeyboardInterrupt:
            self.meter.clear()
            can_go_on = self._journal.is_kept and len(left) < total
            how = " The same command goes on from there." if can_go_on else ""
            terminal.note(f"Interrupted with {_part(total - len(left), total)} done.{how}")
            raise typer.Exit(terminal.INTERRUPTED) from None
        return [done[key] for key in keys]

    def rulesets(self) -> Iterator[Path | None]:
        return iter({game.engine.ruleset._path for game in self.games})

    def finish(self) -> None:
        """Forget the run, once its output is written."""
        self._journal.remove()


def _key(game: StoredGame) -> str:
    return fingerprint(game.text, game.engine.ruleset.digest, game.start.file, game.number)


def _part(done: int, total: int) -> str:
    return f"{done:,} of {counted(total, 'game')}"


def _studied(study: Callable[[Replayed], Any], game: StoredGame) -> Any:
    try:
        return study(game.replayed())
    except InputError as error:
        raise RecordError(error.at(game.start)) from None
