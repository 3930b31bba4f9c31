"""What a site has of each ruleset: its program, its rules in words, and its opening explorers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from calakit.archive.statistics import Fork, Rules
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.positions import read_laid_out
from calakit.program.browser import start_arrays
from calakit.program.search.merging import Merging
from calakit.rules.ruleset import Ruleset, title
from calakit.support import limits
from calakit.views.page.referee import referee_data
from calakit.views.page.rendering import rules_in_groups
from calakit.views.picture.drawing import empty_board, picture
from calakit.views.site import addresses
from calakit.views.site.games import Listed
from calakit.views.site.lists import games_script
from calakit.views.site.rendering import File, page, render


class SiteRules:
    def __init__(self, ruleset: Ruleset) -> None:
        self.engine = Engine(ruleset)
        self._merging = Merging(self.engine)
        self._pieces = self._merging.pieces(self.engine.set_up)

    def make_room_for(self, start: State) -> None:
        self._pieces = tuple(map(max, self._pieces, self._merging.pieces(start)))

    def files(self, site: str, rules: Rules) -> Iterator[File]:
        """Raises InputError."""
        engine, name = self.engine, addresses.rules_page(rules)
        data = referee_data(engine, self._pieces, engine.set_up)
        data["markup"] = render("drawings.html", board=empty_board(data["board"]))
        data["mostSteps"] = limits.SITE_STEPS
        yield File(f"{name}.js", render("ruleset.js", data=data))
        yield page(
            name,
            "rules.html",
            site=site,
            title=title(engine.ruleset),
            rules=rules_in_groups(engine),
            set_up=picture(engine, engine.set_up, {}),
        )


def explorers(
    site: str, games: Sequence[Listed], rulesets: dict[Rules, SiteRules]
) -> Iterator[File]:
    """One for each ruleset and start, but for a start that no second game shares."""
    books = defaultdict[Fork, list[Listed]](list)
    for game in games:
        books[game.sample.fork].append(game)
    first, *others = sorted(books, key=lambda fork: -len(books[fork]))
    others = [fork for fork in others if not fork.start or len(books[fork]) > 1]
    links = [(fork, books[fork][0].game, len(books[fork])) for fork in others]
    for fork in [*others, first]:
        engine, name = rulesets[fork.rules].engine, addresses.openings_page(fork.rules, fork.start)
        start = fork.start and start_arrays(engine, read_laid_out(engine, fork.start))
        data = {"start": start, "depth": limits.SITE_OPENING}
        values = {"site": site, "fork": fork, "title": books[fork][0].game, "data": data}
        values["players"] = engine.geometry.players
        yield games_script(name, books[fork], lambda game: game.opening)
        yield page(name, "openings.html", others=[], **values)
    yield page("openings", "openings.html", others=links, **values)
