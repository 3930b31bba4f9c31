"""Selecting games by their players, tags, result, length, opening or position."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from calakit.archive.given_names import Aliases
from calakit.archive.main_lines import length_of, moves_of, start_of, states_of
from calakit.archive.openings import opening_in
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.position_text import describes, read_fields, write_position
from calakit.records.bulk_replayer import fingerprint
from calakit.records.formats.converter import bcr_tags
from calakit.records.model.dates import Period, period_of
from calakit.records.model.outcomes import outcome_names, players_of, winners_and_losers
from calakit.records.model.players import name_key, players_in
from calakit.records.model.verdict import Replayed
from calakit.support.diagnostics import InputError
from calakit.support.english import PLAYERS, quoted


class Misfit(NamedTuple):
    """The reason why a criterion cannot be applied to a game, such as a missing date."""

    about: Literal["position", "opening", "date"]
    reason: str


@dataclass(frozen=True)
class Selection:
    """The criteria that a game must all meet. Names and tags are as `name_key` gives them."""

    players: frozenset[str] = frozenset()  # all of these
    tags: Mapping[str, set[str]] = field(default_factory=dict)  # for each name, any of its values
    results: frozenset[str] = frozenset()  # any of these, as `outcome_names` gives them
    digests: frozenset[str] = frozenset()
    dates: Period | None = None
    lengths: range | None = None
    opening: str | None = None
    position: str | None = None
    winners: frozenset[str] = frozenset()  # any of these
    losers: frozenset[str] = frozenset()
    aliases: Aliases = field(default_factory=Aliases)

    def admits(self, game: Replayed) -> bool | Misfit:
        """Return whether a game meets the criteria, or a `Misfit` if that cannot be told."""
        engine, tags = game.engine, game.transcript.tags
        sought = None if self.position is None else _sought(engine, self.position)
        if isinstance(sought, Misfit):
            return sought
        if (opens := self._opens(game)) is not True:
            return opens
        if (
            (self.results and self.results.isdisjoint(outcome_names(game)))
            or (self.digests and engine.ruleset.digest not in self.digests)
            or (self.players and not self._has_the_players(game))
            or ((self.winners or self.losers) and not self._has_the_winner_and_loser(game))
            or (self.tags and not self._has_the_tags(game))
            or (self.lengths is not None and length_of(moves_of(game)) not in self.lengths)
            or (sought and not sought.is_reached_in(game))
        ):
            return False
        return self._is_in_time(tags.get("Date", ""))

    def _opens(self, game: Replayed) -> bool | Misfit:
        if self.opening is None:
            return True
        opening = opening_in(game.engine, start_of(game), self.opening)
        if isinstance(opening, str):
            rules = quoted(game.engine.ruleset.name)
            return Misfit("opening", f"the opening cannot be played in {rules}: {opening}")
        return moves_of(game)[: len(opening.moves)] == opening.moves

    def _keys(self, game: Replayed, names: Iterable[str]) -> set[str]:
        return set(map(name_key, self.aliases.replaced(game.transcript.origin.file, names)))

    def _has_the_players(self, game: Replayed) -> bool:
        return self._keys(game, self.players) <= self._keys(game, players_of(game))

    def _has_the_winner_and_loser(self, game: Replayed) -> bool:
        sought = zip((self.winners, self.losers), winners_and_losers(game), strict=True)
        return all(
            self._keys(game, keys) & self._keys(game, names) for keys, names in sought if keys
        )

    def _has_the_tags(self, game: Replayed) -> bool:
        tags = [*game.transcript.tags.items(), *plain_tags(game).items()]
        found = {(name_key(name), name_key(value)) for name, value in tags}
        return all(
            any((name, value) in found for value in values) for name, values in self.tags.items()
        )

    def _is_in_time(self, date: str) -> bool | Misfit:
        if self.dates is None:
            return True
        period = period_of(date) or Period()
        if self.dates.meets(period) and not self.dates.holds(period):
            return Misfit("date", "the Date tag is missing, or too vague or ambiguous to tell")
        return self.dates.holds(period)


@dataclass(frozen=True)
class _Selected:
    """Calls a function on each selected game, and returns None or a `Misfit` for others."""

    function: Callable[[Replayed], Any]
    selection: Selection

    def __call__(self, game: Replayed) -> Any:
        admitted = self.selection.admits(game)
        return self.function(game) if admitted is True else admitted or None


def within(dates: Period | None, function: Callable[[Replayed], Any]) -> Callable[[Replayed], Any]:
    """Return a function that passes over games outside a period, if one is given."""
    return _Selected(function, Selection(dates=dates)) if dates else function


def plain_tags(game: Replayed) -> dict[str, str]:
    """Return a game's tags as .bcr has them, with its rules, players and result filled in."""
    tags = bcr_tags(game)
    players = {
        side: tags.get(side, name) for side, name in zip(PLAYERS, players_in(tags), strict=True)
    }
    return tags | players | {"Ruleset": game.engine.ruleset.name, "Result": game.result}


class _SoughtPosition(NamedTuple):
    """A position that is searched for."""

    text: str
    board: State
    fingerprint: int

    def is_reached_in(self, game: Replayed) -> bool:
        engine, counts = game.engine, self.board.counts
        alike = (state for state in states_of(game, self.fingerprint) if state.counts == counts)
        return any(_is_described(engine, self.text, write_position(engine, s)) for s in alike)


_is_described = lru_cache(maxsize=64)(describes)


@lru_cache(maxsize=256)
def _sought(engine: Engine, text: str) -> _SoughtPosition | Misfit:
    try:
        board, _ = read_fields(engine, text)
    except InputError as error:
        rules = quoted(engine.ruleset.name)
        return Misfit("position", f"the position is not one of {rules}: {error}")
    return _SoughtPosition(text, board, fingerprint(board))
