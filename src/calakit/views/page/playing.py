"""The page on which a ruleset is played."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from calakit.analysis.bots import BOTS, Bot
from calakit.analysis.estimating import Estimator
from calakit.analysis.strong import Searching
from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.positions import write_position
from calakit.program.search.merging import Merging
from calakit.rules.ruleset import title
from calakit.support.wording import printable
from calakit.views.page.referee import referee_data
from calakit.views.page.rendering import render, rules_in_groups
from calakit.views.picture.drawing import empty_board, picture

LEVELS = [BOTS[name] for name in ("beginner", "easy", "medium", "strong")]


class Start(NamedTuple):
    laid_out: State
    is_dealt: bool  # anew for each game


def play_page(engine: Engine, start: Start, players: Sequence[Bot | None], tag: str) -> str:
    """The bots must be ones that search. `tag` names the ruleset in a saved record."""
    pieces = Merging(engine).pieces(engine.set_up, start.laid_out)
    bots = {bot.name: bot for bot in (*LEVELS, *filter(None, players))}
    data: dict[str, Any] = referee_data(engine, pieces, start.laid_out) | {
        "deal": _deal(engine) if start.is_dealt else None,
        "tags": _tags(engine, start, tag),
        "name": printable(engine.ruleset.name),
        "bots": {name: _bot(engine, pieces, bot) for name, bot in bots.items()},
        "players": [bot.name if bot else "" for bot in players],
    }
    return render(
        "play.html",
        title=title(engine.ruleset),
        board=empty_board(data["board"]),
        set_up=picture(engine, engine.set_up, {}),
        rules=rules_in_groups(engine),
        data=data,
    )


def _deal(engine: Engine) -> dict[str, Any]:
    least = engine.dealt_to(()).counts[0][: engine.geometry.pit_count]
    return {"least": least, "pieces": engine.pieces_to_deal}


def _tags(engine: Engine, start: Start, tag: str) -> dict[str, str]:
    tags = {"Ruleset": tag, "RulesDigest": engine.ruleset.digest}
    if start.is_dealt or start.laid_out != engine.set_up:
        tags["Position"] = write_position(engine, start.laid_out)
    return tags


def _bot(engine: Engine, pieces: Contents, bot: Bot) -> dict[str, Any]:
    level = bot.choose
    assert isinstance(level, Searching)
    estimator = Estimator(engine, pieces, level.effort, plays_to_win=True)
    search = estimator.settings(level.effort)
    return {"search": search, "moods": estimator.moods, "lapses": level.lapses}
