"""A site's list of all its games, as pages and as the script that a search reads."""

from collections.abc import Callable, Iterator, Sequence

from calakit.archive.statistics import Statistics
from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.forfeits import BOTH_LOSE
from calakit.records.model.outcomes import FORFEIT, LOST, WON
from calakit.support.messages import t, tn
from calakit.support.phrases import listing
from calakit.web.site.game_pages import Listed
from calakit.web.site.site_templates import File, paged, render

GAMES_ON_A_PAGE = 100


def games_script(name: str, games: Sequence[Listed], more: Callable[[Listed], list[str]]) -> File:
    """Return the rows that rows.js shows. Unlike JSON, a script can be loaded from a folder."""

    def row(game: Listed) -> list[object]:
        sample = game.sample
        outcome = sample.result, int(game.is_a_forfeit), sample.length
        return [game.page, game.date, game.names, *outcome, game.game, game.event, *more(game)]

    rows = list(map(row, games))
    return File(f"{name}.js", render("games.js.jinja", rows=rows))


def game_lists(site: str, games: Sequence[Listed], counts: Statistics) -> Iterator[File]:
    """Yield the list of all the games, with index.html last."""
    yield games_script("games", games, lambda game: [game.other_tags])
    values = {"counts": counts, "summary": _summary(counts), "columns": columns_for(games)}
    yield from paged("index", "index.html", games, GAMES_ON_A_PAGE, site=site, **values)


def _summary(counts: Statistics) -> str:
    """Return a sentence that says how the games came out."""
    results, sides, others = counts.results, [], []
    if counts.solitaires < counts.games:
        south, north = (results[each] for each in WINS)
        sides.append(t("South won {south:,} and North {north:,}", south=south, north=north))
    if counts.solitaires:
        sides.append(
            tn(
                "{n:,} solitaire was won and {lost:,} lost",
                "{n:,} solitaires were won and {lost:,} lost",
                results[WON],
                lost=results[LOST],
            )
        )
    if results[DRAW] or not counts.solitaires:
        others.append(tn("{n:,} draw", "{n:,} draws", results[DRAW]))
    if results[FORFEIT]:
        others.append(tn("{n:,} forfeit", "{n:,} forfeits", results[FORFEIT]))
    if results[BOTH_LOSE]:
        others.append(tn("{n:,} double forfeit", "{n:,} double forfeits", results[BOTH_LOSE]))
    if results[UNFINISHED]:
        others.append(t("{n:,} unfinished", n=results[UNFINISHED]))
    wins = "; ".join(sides)
    return t("{wins}, with {others}.", wins=wins, others=listing(others)) if others else f"{wins}."


def columns_for(games: Sequence[Listed]) -> list[str]:
    """Return the optional columns that would tell the reader something about these games."""
    useful = {
        "Date": any(game.date for game in games),
        "Game": any(game.game != games[0].game for game in games),
        "Event": any(game.event for game in games),
    }
    return [name for name, is_useful in useful.items() if is_useful]
