"""The files of one game in the app: its compiled rules, its picture, and its screens."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property, partial
from threading import Lock
from typing import NamedTuple

from calakit.engine.engine import Engine
from calakit.rules.index import Entry
from calakit.rules.loader import load_ruleset
from calakit.rules.ruleset import Ruleset, title
from calakit.search.bots import BOTS
from calakit.studies.illustrations import Illustration, illustrations
from calakit.support.messages import ENGLISH, languages, speaking
from calakit.support.phrases import about
from calakit.views.picture.svg import picture
from calakit.web.analysis_page import analysis_page
from calakit.web.app.file_cache import cached
from calakit.web.app.thumbnail import thumbnail
from calakit.web.leaflet import panels
from calakit.web.play_page import earlier_games, game_data, play_page, usual_start
from calakit.web.score_page import score_page
from calakit.web.templates import AppLinks, render, rules_in_groups

SCREENS = ("play", "rules", "score", "analysis")
Makers = dict[str, Callable[[], bytes]]  # what makes each file, by its address
_MOST_BESIDE_ANOTHER = 8  # pits in a row, in a picture that shares its line


class Listing(NamedTuple):
    """A game that the app offers."""

    entry: Entry
    rules: Ruleset | None  # a designer's; a bundled game is loaded by its name
    tag: str  # what a saved record calls the rules


class Game:
    """A game whose files are made when they are wanted. A bundled one is loaded only then."""

    def __init__(self, listing: Listing, links: AppLinks) -> None:
        self.entry, self._own_rules, self._tag = listing
        self._links = links._replace(root="../../", game=self.entry.name)
        self._own_files: dict[str, bytes] = {}  # a designer's rules are not left in the cache
        self._lock = Lock()  # an engine plays one move at a time
        self._compiling = Lock()  # a second asker waits for the first one's result

    def files(self) -> Makers:
        """Return the maker of each of its files. A maker may raise CalakitError."""
        name = self.entry.name
        files: Makers = {
            f"games/{name}.js": self.compiled,
            f"games/{name}.earlier.json": partial(
                self._file, f"{name}.earlier.json", self._earlier
            ),
            f"games/{name}.svg": partial(self._file, f"{name}.svg", self._thumbnail),
        }
        for code in languages():
            for screen in SCREENS:
                slot, make = f"{name}.{code}.{screen}.html", getattr(self, f"_{screen}")
                files[f"{code}/{name}/{screen}.html"] = partial(self._file, slot, make, code)
        return files

    def compiled(self) -> bytes:
        """Return the script with the compiled rules, which is what a player would wait for."""
        with self._compiling:
            return self._file(f"{self.entry.name}.js", self._script)

    def _file(self, slot: str, make: Callable[[], str], code: str | None = None) -> bytes:
        # Each file of no language has an engine of its own, so it need not wait for a page.
        with self._lock if code else nullcontext(), speaking(code or ENGLISH):
            if self._own_rules is None:
                return cached(slot, repr(self._links) if code else "", lambda: make().encode())
            if slot not in self._own_files:
                self._own_files[slot] = make().encode(errors="backslashreplace")
            return self._own_files[slot]

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self._rules_of_play())

    def _rules_of_play(self) -> Ruleset:
        return self._own_rules or load_ruleset(self.entry.name)

    @cached_property
    def _illustrations(self) -> dict[str, Illustration]:
        return illustrations(self._engine)

    def _script(self) -> str:
        data = json.dumps(game_data(Engine(self._rules_of_play())), separators=(",", ":"))
        return f"globalThis.gameData = {data};\n"

    def _earlier(self) -> str:
        """Return the compiled rules of the game's earlier forms, by their digests."""
        engine = Engine(self._rules_of_play())
        forms = earlier_games(engine, usual_start(engine))
        compiled = {form.ruleset.digest: game_data(form, start) for form, start in forms}
        return json.dumps(compiled, separators=(",", ":"))

    def _thumbnail(self) -> str:
        return thumbnail(Engine(self._rules_of_play()))

    def _play(self) -> str:
        engine = self._engine
        players = [None, None if engine.geometry.solitaire else BOTS["beginner"]]
        return play_page(engine, usual_start(engine), players, self._tag, self._links)

    def _score(self) -> str:
        return score_page(self._engine, self._links)

    def _analysis(self) -> str:
        return analysis_page(self._engine, self._tag, self._links)

    def _rules(self) -> str:
        engine, found = self._engine, self._illustrations
        return render(
            "app/rules.html",
            app=self._links,
            title=about(title(engine.ruleset)),
            rules=rules_in_groups(engine),
            set_up=picture(engine, engine.set_up, {}),
            is_long=engine.geometry.columns > _MOST_BESIDE_ANOTHER,
            panels={rule: list(panels(engine, rule, each)) for rule, each in found.items()},
        )
