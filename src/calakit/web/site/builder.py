"""A whole site: each game's page as it comes, and then the pages that need all the games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from calakit.archive.statistics import Rules, Sample, Sampler, Statistics
from calakit.archive.tournament.entries import Entry, entry_of
from calakit.records.model.outcomes import FORFEIT, PLAYED
from calakit.records.model.verdict import Replayed
from calakit.support.diagnostics import Location
from calakit.web.modules import source
from calakit.web.site import addresses
from calakit.web.site.game_pages import GamePage, GamePages, Listed
from calakit.web.site.list_pages import game_lists
from calakit.web.site.player_pages import player_pages
from calakit.web.site.ruleset_pages import SiteRules, TypedOpening, explorers, typed_opening
from calakit.web.site.site_templates import File, render
from calakit.web.site.standings_pages import Season

_STYLES = ["board.css", "screen.css", "site.css"]
_STYLES_OF_A_GAME = ["viewer.css", "table.css", "analysis.css"]
_SCRIPTS = ["search.js", "game.js", "explorer.js"]


class Part(NamedTuple):
    """What a site takes from one record. A bye or an absence has no page."""

    entry: Entry
    sample: Sample
    page: GamePage | None = None
    opening: TypedOpening | None = None


@dataclass(frozen=True)
class Parts:
    """A function that gives a record's `Part`. It is a class so that processes can share it."""

    site: str  # its title

    def __call__(self, game: Replayed) -> Part:
        entry = entry_of(game)
        if entry.kind not in (PLAYED, FORFEIT):
            return Part(entry, Sampler().sample(game))
        page = GamePages(self.site)(game)
        return Part(entry, page.listed.sample, page, typed_opening(game, entry.moves))


class Site:
    """A site that is being built."""

    def __init__(self, title: str, season: Season) -> None:
        self._title, self._season = title, season
        self.counts = Statistics()
        self._samples: dict[Location, Sample] = {}  # of every record, byes too
        self._games: dict[Location, Listed] = {}
        self._rulesets: dict[Rules, SiteRules] = {}
        self._typed: dict[str, TypedOpening] = {}  # by the game's page
        self._uses = Counter[str]()

    def game_files(self, parts: Iterable[tuple[str, Part]]) -> Iterator[File]:
        """Count each record, which comes with the name of its file, and yield each game's page."""
        for file, part in parts:
            players = self._season.proper_names(file, part.sample.players)
            sample, address = part.sample._replace(players=players), None
            at = Location(file, part.entry.line, part.entry.column)
            self._samples[at] = sample
            self.counts.add(sample)
            if part.page:
                self._games[at] = self._listed(part.page, sample)
                address = self._games[at].page
                if part.opening:
                    self._typed[address] = part.opening
                yield File(f"{address}.html", part.page.text)
            self._season.add(at, part.entry, address)

    def _listed(self, game: GamePage, sample: Sample) -> Listed:
        """Give a game an address of its own, and add it to those of its ruleset."""
        address, rules = game.listed.page, sample.fork.rules
        self._uses[address] += 1  # the same game may be there twice
        address = addresses.numbered(address, self._uses[address])
        if rules not in self._rulesets:
            self._rulesets[rules] = SiteRules(game.ruleset)
        self._rulesets[rules].add(game)
        return game.listed._replace(page=address, sample=sample)

    def other_files(self) -> Iterator[File]:
        """Yield all the files but the games' pages, with index.html last. Raises InputError."""
        yield File("site.css", "\n\n".join(map(render, _STYLES)) + "\n")
        yield File("game.css", "\n\n".join(map(render, _STYLES_OF_A_GAME)) + "\n")
        yield File("search_box.js", source("site/assets/search_box.js"))
        for name in _SCRIPTS:
            yield File(name, render("packed.js.jinja", main=f"site/assets/{name}"))
        for rules, each in self._rulesets.items():
            yield from each.files(self._title, rules)
        yield from self._season.pages(self._title, self.counts)
        # A copy may have comments of its own, so it stays in the list of all games.
        games = sorted(self._games.items(), key=lambda each: each[1].place_in_lists)
        originals = [game for at, game in games if at not in self._season.copies]
        yield from explorers(self._title, originals, self._rulesets, self._typed)
        yield from player_pages(self._title, originals, self._without_copies(), self._season)
        yield from game_lists(self._title, [game for _, game in games], self.counts)

    def _without_copies(self) -> Statistics:
        counts = Statistics()
        for at, sample in self._samples.items():
            if at not in self._season.copies:
                counts.add(sample)
        return counts
