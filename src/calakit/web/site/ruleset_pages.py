"""What a site has of each ruleset: its program, its rules in words, and its opening explorers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from calakit.archive.statistics import Fork, Rules
from calakit.engine.engine import Engine
from calakit.engine.moves import PASS
from calakit.engine.position_text import read_laid_out
from calakit.records.model.notation import BCR
from calakit.records.model.verdict import Replayed
from calakit.rules.ruleset import Ruleset, title
from calakit.search.merged_kinds import Merging
from calakit.support import limits
from calakit.support.english import printable
from calakit.views.picture.svg import empty_board, picture
from calakit.web.analysis_page import analysis_data
from calakit.web.page_bots import referee_with_bots
from calakit.web.play_page import LEVELS
from calakit.web.referee import start_fields
from calakit.web.site import addresses
from calakit.web.site.game_pages import GamePage, Listed
from calakit.web.site.list_pages import games_script
from calakit.web.site.site_templates import File, page, render
from calakit.web.templates import rules_in_groups


class SiteRules:
    """A ruleset that some of the site's games use."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.engine = Engine(ruleset)
        self._merging = Merging(self.engine)
        self._pieces = self._merging.pieces(self.engine.set_up)
        self._labels = Counter[tuple[str, ...]]()

    def add(self, game: GamePage) -> None:
        """Make room for all the pieces of a game's start, and note what it calls the pits."""
        if game.start:
            self._pieces = tuple(map(max, self._pieces, self._merging.pieces(game.start)))
        if game.labels:
            self._labels[game.labels] += 1

    def _labelled(self) -> Engine:
        """Return an engine that names a pit as most games do, and as a suggested move does."""
        if not self._labels:
            return self.engine
        both = zip(self._labels.most_common(1)[0][0], self.engine.geometry.labels, strict=True)
        labels = tuple(f"{name} ({number})" for name, number in both)
        return Engine(self.engine.ruleset, labels=labels)

    def files(self, site: str, rules: Rules) -> Iterator[File]:
        """Yield the ruleset's script and its page of rules. Raises InputError without wasmtime."""
        engine, name = self.engine, addresses.rules_page(rules)
        data = analysis_data(self._labelled()) | referee_with_bots(engine, self._pieces, LEVELS)
        data["markup"] = render("drawings.html", board=empty_board(data["board"]))
        yield File(f"{name}.js", render("ruleset.js.jinja", data=data))
        yield page(
            name,
            "rules.html",
            site=site,
            title=title(engine.ruleset),
            rules=rules_in_groups(engine),
            set_up=picture(engine, engine.set_up, {}),
        )


class TypedOpening(NamedTuple):
    """A game's first moves as its record has them, in a notation other than .bcr."""

    notation: str
    moves: str  # with a tab between them


def typed_opening(game: Replayed, length: int) -> TypedOpening | None:
    """Return a game's opening as it was typed, if the text of all its `length` moves is known."""
    notation = game.transcript.notation
    if notation is BCR:
        return None
    texts = [ply.text for ply in game.plies() if ply.text and ply.move != PASS]
    moves = "\t".join(printable(text.rstrip("!?")) for text in texts[: limits.SITE_OPENING])
    return TypedOpening(notation.name, moves) if len(texts) == length else None


def _openings(name: str, games: list[Listed], typed: Mapping[str, TypedOpening]) -> File:
    """Return an explorer's games, with their moves as typed if all are in one notation."""
    notations = {typed[g.page].notation if g.page in typed else None for g in games if g.opening}
    if len(notations) > 1 or None in notations:
        typed = {}
    return games_script(name, games, lambda g: [g.opening, *typed.get(g.page, ())[1:]])


def explorers(
    site: str,
    games: Sequence[Listed],
    rulesets: dict[Rules, SiteRules],
    typed: Mapping[str, TypedOpening],
) -> Iterator[File]:
    """Yield an explorer for each ruleset, and for each other start that several games share."""
    games_from = defaultdict[Fork, list[Listed]](list)
    for game in [game for game in games if not game.is_a_forfeit] or games:
        games_from[game.sample.fork].append(game)
    first, *others = sorted(games_from, key=lambda fork: -len(games_from[fork]))
    others = [fork for fork in others if not fork.start or len(games_from[fork]) > 1]
    links = [(fork, games_from[fork][0].game, len(games_from[fork])) for fork in others]
    for fork in [*others, first]:
        engine, name = rulesets[fork.rules].engine, addresses.openings_page(fork.rules, fork.start)
        start = fork.start and start_fields(engine, read_laid_out(engine, fork.start))
        data = {"start": start, "depth": limits.SITE_OPENING}
        values = {"site": site, "fork": fork, "title": games_from[fork][0].game, "data": data}
        values["players"] = engine.geometry.players
        yield _openings(name, games_from[fork], typed)
        yield page(name, "openings.html", others=[], **values)
    yield page("openings", "openings.html", others=links, **values)
