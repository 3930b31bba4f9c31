"""The games of a season, kept in a temporary database so that memory does not grow with them."""

import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, starmap
from typing import NamedTuple

from calakit.archive.tournament.entries import UNCLEAR_DAY, Entry, day_of, round_and_part
from calakit.archive.tournament.settings import Settings
from calakit.archive.tournament.settings_finder import SettingsFinder
from calakit.board.state import UNFINISHED
from calakit.records.model.outcomes import FORFEIT, PLAYED
from calakit.records.model.players import name_key
from calakit.support.diagnostics import Diagnostic, Location
from calakit.support.english import counted, quoted

Warn = Callable[[Diagnostic], None]
NOBODY = -1
_NOT_ASKED_FOR = -1  # the number of each event but the one that the user chose
FIRST_NAMED_ROUND = 10_000  # above every number that a Round tag can have


class Game(NamedTuple):
    """A row of the ledger. Files, events and players are numbers; a bye's player is `south`."""

    number: int
    file: int
    line: int
    col: int
    event: int
    round: int  # 0 if it has none
    part: str  # the game or board within its round
    day: int | None
    south: int
    north: int
    kind: str
    result: str
    south_seeds: int
    north_seeds: int
    moves: int
    identity: str


@dataclass
class Person:
    """A player: the spellings of their name, and where each was first seen."""

    spellings: Counter[str] = field(default_factory=Counter)
    places: dict[str, Location] = field(default_factory=dict)
    given: str | None = None  # the spelling in the settings
    rating: float | None = None  # before the season, if the settings give one

    @property
    def name(self) -> str:
        return self.given or self.spellings.most_common(1)[0][0]


@dataclass
class Event:
    """An event, with the settings of the folder that holds its first game."""

    number: int
    name: str
    settings: Settings
    place: Location
    entrants: list[int] = field(default_factory=list)  # those that the settings list
    records: int = 0
    rules: str = ""  # the file of the ruleset that its last game was played by


class Ledger:
    """Takes the entries of an archive, warns of those that cannot count, and sorts the rest."""

    def __init__(self, finder: SettingsFinder, warn: Warn, only_event: str | None = None) -> None:
        self._finder, self.warn, self._only_event = finder, warn, only_event
        self.people: list[Person] = []
        self.events: dict[str, Event] = {}  # by `name_key`
        self.other_events: dict[str, Event] = {}  # those that were not asked for
        self.left_out = Counter[str]()  # by the reason
        self.copies: list[Location] = []  # of the records that were removed as such
        self._files: list[str] = []
        self._numbers: dict[str, int] = {}  # of the people, by `name_key`
        self._named_rounds: dict[str, int] = {}
        self._lacks_days = self._has_days = self._has_told_of_days = False
        self._database = sqlite3.connect("")  # on disk, and deleted when it is closed
        self._database.execute(
            f"CREATE TABLE games (number INTEGER PRIMARY KEY, {', '.join(Game._fields[1:])})"
        )

    def close(self) -> None:
        self._database.close()

    def add_all(self, entries: Iterable[tuple[str, Entry]]) -> None:
        """Add entries, each with the name of its file. Raises LocatedError for faulty settings."""
        files = groupby(entries, lambda each: each[0])
        rows = (row for file, each in files for row in self._rows(file, each))
        marks = ", ?" * (len(Game._fields) - 1)
        self._database.executemany(f"INSERT INTO games VALUES (NULL{marks})", rows)

    def _rows(
        self, file: str, entries: Iterable[tuple[str, Entry]]
    ) -> Iterator[tuple[object, ...]]:
        settings, number = self._finder.of(os.path.dirname(file)), len(self._files)  # noqa: PTH120
        self._files.append(file)
        events: dict[str, Event] = {}
        nameless, first_nameless = 0, None
        counts_seeds = not {"seeds", "seed-difference"}.isdisjoint(settings.tie_breaks or ())
        for _, entry in entries:
            at = Location(file, entry.line, entry.column)
            if entry.event not in events:
                events[entry.event] = self.event(entry.event, settings, at)
            event = events[entry.event]
            event.records += 1
            if event.number == _NOT_ASKED_FOR:
                continue
            names = [name for name in entry.players if name]
            if len(names) < 2 and entry.kind in (PLAYED, FORFEIT):
                nameless, first_nameless = nameless + 1, first_nameless or at
                continue
            south = self.person(names[0], settings, at)
            north = self.person(names[1], settings, at) if names[1:] else NOBODY
            if south == north:
                message = f"{quoted(names[0])} is on both sides, so this game is not counted"
                self.leave_out("nameless", at.report("not-counted", message, "correct a name"))
                continue
            if entry.doubt:
                self.warn(at.report("doubtful-tag", *entry.doubt))
            if (
                counts_seeds
                and not entry.seeds
                and entry.kind == PLAYED
                and entry.result != UNFINISHED
            ):
                message = "this game has no moves and no count, so it adds no seeds to a tie-break"
                self.warn(at.report("not-counted", message, 'add a tag like [Seeds "25:23"]'))
            event.rules = entry.rules or event.rules
            round_, part = round_and_part(entry.round)
            if isinstance(round_, str):
                next_number = FIRST_NAMED_ROUND + len(self._named_rounds)
                round_ = self._named_rounds.setdefault(round_, next_number)
            yield (
                *(number, entry.line, entry.column, event.number, round_, part),
                *(self._day(entry.date, at), south, north, entry.kind, entry.result),
                *(*(entry.seeds or (0, 0)), entry.moves, entry.identity),
            )
        if first_nameless:
            self.left_out["nameless"] += nameless
            others = f", nor {counted(nameless - 1, 'more such game')} here" * (nameless > 1)
            message = f"this game does not name two players, so it is not counted{others}"
            hint = 'give it South and North tags; a bye has [Termination "bye"]'
            self.warn(first_nameless.report("not-counted", message, hint))

    def _day(self, tag: str, at: Location) -> int | None:
        day = day_of(tag)
        if day == UNCLEAR_DAY and not self._has_told_of_days:
            self._has_told_of_days = True
            message = (
                f"the date {quoted(tag)} is not clearly one day, "
                "so games with such dates are rated in the order of their rounds and files"
            )
            self.warn(at.report("doubtful-tag", message, "write the year first, like 2026-03-14"))
        self._has_days |= bool(day)
        self._lacks_days |= not (day and day % 100)
        return day or None

    def event(self, tag: str, settings: Settings, at: Location) -> Event:
        """Return the event that an Event tag names."""
        name = " ".join(tag.split()) if tag.strip("?- ") else settings.event or ""
        key = name_key(name)
        if self._only_event is not None and key != name_key(self._only_event):
            return self.other_events.setdefault(key, Event(_NOT_ASKED_FOR, name, settings, at))
        if key not in self.events:
            self.events[key] = event = Event(len(self.events), name, settings, at)
            if name_key(settings.event or name) == key:
                event.entrants = [self.person(each, settings) for each in settings.players]
        elif self.events[key].settings != settings:
            first = self.events[key].place.file
            message = f"this event is scored by the settings for {first}, which differ from these"
            hint = "keep an event's games under one tournament.yaml, or give it a name of its own"
            self.warn(at.report("doubtful-tag", message, hint))
        return self.events[key]

    def person(self, name: str, settings: Settings, at: Location | None = None) -> int:
        """Return a player's number. `at` is the record that names them, if one does."""
        key = name_key(name)
        if key in settings.aliases:
            name, at = settings.aliases[key], None
            key = name_key(name)
        if key not in self._numbers:
            self._numbers[key] = len(self.people)
            self.people.append(Person())
        person = self.people[number := self._numbers[key]]
        if person.rating is None:
            person.rating = settings.ratings.get(key)
        if at is None:
            person.given = person.given or name
        else:
            person.spellings[name] += 1
            person.places.setdefault(name, at)
        return number

    def leave_out(self, reason: str, warning: Diagnostic) -> None:
        self.left_out[reason] += 1
        self.warn(warning)

    def place(self, game: Game) -> Location:
        return Location(self._files[game.file], game.line, game.col)

    def where(self, game: Game) -> str:
        """Return a game's file and line, for a message about another."""
        return f"{self._files[game.file]}:{game.line}"

    def round_name(self, number: int) -> str:
        """Return a round's number, or the name that its Round tag has instead."""
        if number < FIRST_NAMED_ROUND:
            return str(number)
        return list(self._named_rounds)[number - FIRST_NAMED_ROUND]

    def _select(self, clauses: str) -> Iterator[Game]:
        return starmap(Game, self._database.execute(f"SELECT * FROM games {clauses}"))

    def events_with_games(self) -> set[int]:
        return {event for (event,) in self._database.execute("SELECT DISTINCT event FROM games")}

    def games(self) -> Iterator[Game]:
        """Yield the games in the order in which they were read."""
        return self._select("")

    def by_round(self) -> Iterator[Game]:
        """Yield the games event by event, and round by round."""
        return self._select("ORDER BY event, round, number")

    def alike(self) -> Iterator[Game]:
        """Yield the games whose players, moves and result another has too, each group together."""
        same = "identity, south, north"
        repeated = f"SELECT {same} FROM games GROUP BY {same} HAVING count(*) > 1"
        return self._select(f"WHERE ({same}) IN ({repeated}) ORDER BY {same}, number")

    def with_and_without_moves(self) -> Iterator[tuple[Game, Game]]:
        """Yield each bare result, with a game of that day that has it and moves.

        If both have a round, that tells whether they are one game.
        """
        same, dated = "south, north, day, event, result", f"kind = '{PLAYED}' AND day % 100"
        bare = f"SELECT * FROM games WHERE NOT moves AND {dated}"
        whole = f"SELECT * FROM games WHERE moves AND {dated} GROUP BY {same}, round > 0"
        if not self._database.execute(f"{bare} LIMIT 1").fetchone():
            return
        for row in self._database.execute(
            f"SELECT a.*, b.* FROM ({bare}) a JOIN ({whole}) b USING ({same}) "
            "WHERE NOT (a.round AND b.round) GROUP BY a.number"
        ):
            yield Game(*row[: len(row) // 2]), Game(*row[len(row) // 2 :])

    def remove_copies(self, games: list[Game]) -> None:
        self.copies += map(self.place, games)
        numbers = ([game.number] for game in games)
        self._database.executemany("DELETE FROM games WHERE number = ?", numbers)

    def by_date(self, whole_events: bool) -> Iterator[Game]:
        """Yield the games in the order of play; or event by event, in the order that they ended.

        A game without a day follows the game before it in its event, unless it names a later
        month. Events without any date come last.
        """
        day = "day"
        if whole_events:
            day = "max(day) OVER (PARTITION BY event)"
        elif self._has_days and self._lacks_days:
            before = "max(day) OVER (PARTITION BY event ORDER BY round, number)"
            first = "min(day) OVER (PARTITION BY event)"
            day = f"CASE WHEN day % 100 THEN day ELSE coalesce({before}, {first}) END"
        return self._select(f"ORDER BY coalesce({day}, 99999999), event, round, number")
