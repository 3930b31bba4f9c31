"""The analysis board: records, side lines, the best moves, and puzzles."""

from typing import Any

from calakit.engine.engine import Engine
from calakit.engine.position_text import write_position
from calakit.rules.catalogue import REWORDED, bundled_name
from calakit.rules.index import entries
from calakit.rules.ruleset import title
from calakit.search.alphabeta import DEEPEST, TURN_DEPTH
from calakit.search.bounds import Bounds
from calakit.search.evaluation import Evaluator
from calakit.search.merged_kinds import Merging
from calakit.support.resources import PUZZLES
from calakit.web.notation_data import notation_data
from calakit.web.play_page import LEVELS, earlier_games, game_data, level_in_words, usual_start
from calakit.web.referee import start_fields
from calakit.web.ruleset_data import table_data
from calakit.web.templates import AppLinks, render

# The Event tag that `calakit puzzles` writes.
_PUZZLE = r"^(?:South|North) to move and (?<aim>win|draw)(?: the round)?$"


def analysis_data(engine: Engine) -> dict[str, Any]:
    """Return what analysis.js needs besides the compiled module. It is quick to make."""
    bounds = Bounds(engine, Merging(engine).pieces(engine.set_up))
    evaluator = Evaluator(engine, bounds, plays_to_win=True, can_learn=False)
    return table_data(engine) | {
        "notation": notation_data(engine),
        "setUp": start_fields(engine, engine.set_up),
        "example": write_position(engine, engine.set_up),
        "levels": {bot.name: level_in_words(bot) for bot in LEVELS},
        "search": {"inPercent": not evaluator.counts_points, "turn": TURN_DEPTH, "most": DEEPEST},
    }


def analysis_page(engine: Engine, tag: str, app: AppLinks | None = None) -> str:
    """Return the page. `tag` names the ruleset in a saved record."""
    earlier = [form for form, _ in earlier_games(engine, usual_start(engine))] if app else []
    own = [name for entry in entries() if entry.name == tag for name in entry.names]
    data = _form_data(engine, tag) | {
        "earlierBoards": [_form_data(form, tag) for form in earlier],
        "names": [name.lower() for name in (tag, *own) if name == tag or bundled_name(name) == tag],
        "puzzles": "".join(p.read_text("utf-8") for p in PUZZLES.glob("*.bcr") if p.stem == tag),
        "puzzlePattern": _PUZZLE,
    }
    data |= {} if app else game_data(engine)
    return render("analysis.html", title=title(engine.ruleset), data=data, app=app)


def _form_data(engine: Engine, tag: str) -> dict[str, Any]:
    """Return the data that differs between the forms which a ruleset has had."""
    digest = engine.ruleset.digest
    tags = {"Ruleset": tag, "RulesDigest": digest}
    if engine.ruleset.setup.random:
        tags["Position"] = write_position(engine, engine.set_up)
    return analysis_data(engine) | {"tags": tags, "digests": [digest, *REWORDED.get(digest, ())]}
