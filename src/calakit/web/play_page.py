"""The page on which a ruleset is played."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.position_text import read_laid_out, write_position
from calakit.rules.catalogue import REWORDED
from calakit.rules.loader import earlier_forms
from calakit.rules.ruleset import title
from calakit.search.bots import BOTS, Bot
from calakit.search.merged_kinds import Merging
from calakit.support.diagnostics import InputError
from calakit.support.english import printable
from calakit.support.inputs import Inputs
from calakit.support.messages import t
from calakit.support.phrases import about
from calakit.views.picture.svg import picture
from calakit.web.page_bots import referee_with_bots
from calakit.web.referee import start_fields
from calakit.web.ruleset_data import table_data
from calakit.web.templates import AppLinks, render, rules_in_groups

LEVELS = [BOTS[name] for name in ("beginner", "easy", "medium", "strong")]


class Start(NamedTuple):
    """The position from which the page's games begin."""

    laid_out: State
    is_dealt: bool  # anew for each game


def usual_start(engine: Engine) -> Start:
    """Return the ruleset's own start."""
    return Start(engine.set_up, bool(engine.ruleset.setup.random))


def game_data(
    engine: Engine, start: Start | None = None, bots: Iterable[Bot] = ()
) -> dict[str, Any]:
    """Return the compiled rules, the start and the bots. It is slow to make, and has no words."""
    start, dealer = start or usual_start(engine), engine.dealer
    pieces = Merging(engine).pieces(engine.set_up, start.laid_out)
    by_name = {bot.name: bot for bot in (*LEVELS, *bots)}
    return referee_with_bots(engine, pieces, by_name.values()) | {
        "start": start_fields(engine, _undealt(engine, start)),
        "deal": {"draws": dealer.draws * start.is_dealt, "outcomes": dealer.outcomes},
    }


def play_page(
    engine: Engine,
    start: Start,
    players: Sequence[Bot | None],
    tag: str,
    app: AppLinks | None = None,
) -> str:
    """Return the page. The bots must search, and `tag` names the ruleset in a saved record.

    It also holds the ruleset's earlier forms, for kept games and links from an earlier release.
    """
    bots = list(filter(None, players))

    def data_of(form: Engine, start: Start) -> dict[str, Any]:
        digest = form.ruleset.digest
        data = table_data(form) | {
            "tags": _tags(form, start, tag),
            "digests": [digest, *REWORDED.get(digest, ())],  # under which a kept game can go on
        }
        return data if app else data | game_data(form, start, bots)

    forms = [(engine, start), *earlier_games(engine, start)]
    data = data_of(engine, start) | {
        "earlier": [data_of(*form) for form in forms[1:]],
        "name": printable(engine.ruleset.name),
        "summary": printable(about(engine.ruleset.about.summary)),
        "players": [bot.name if bot else "" for bot in players],
        "levels": {bot.name: level_in_words(bot) for bot in (*LEVELS, *bots)},
    }
    rules = [
        (form.ruleset.digest, rules_in_groups(form), picture(form, form.set_up, {}))
        for form, _ in ([] if app else forms)
    ]
    return render("play.html", title=about(title(engine.ruleset)), rules=rules, data=data, app=app)


def level_in_words(bot: Bot) -> str:
    names = {
        "beginner": t("beginner"),
        "easy": t("easy"),
        "medium": t("medium"),
        "strong": t("strong"),
    }
    return names.get(bot.name, bot.name)


def earlier_games(engine: Engine, start: Start) -> Iterator[tuple[Engine, Start]]:
    """Yield the rules that played differently in earlier releases, each with the matching start."""
    path, digest, turn = engine.ruleset._path, engine.ruleset.digest, start.laid_out.turn
    is_usual = start.is_dealt or start.laid_out == engine.set_up._replace(turn=turn, began=turn)
    for rules in earlier_forms(path, Inputs.given(path)) if path else ():
        if rules.digest in (digest, *REWORDED.get(digest, ())):
            continue
        earlier = Engine(rules)
        if is_usual:
            laid_out = earlier.set_up._replace(turn=turn, began=turn)
            yield earlier, Start(laid_out, bool(rules.setup.random))
            continue
        with suppress(InputError):  # then no page had that position under those rules
            text = write_position(engine, start.laid_out)
            yield earlier, Start(read_laid_out(earlier, text), False)


def _undealt(engine: Engine, start: Start) -> State:
    """Return the start as it is before the first draw of any deal."""
    if not start.is_dealt:
        return start.laid_out
    undealt = engine.dealt_to(())
    return start.laid_out._replace(counts=undealt.counts, stacks=undealt.stacks)


def _tags(engine: Engine, start: Start, tag: str) -> dict[str, str]:
    tags = {"Ruleset": tag, "RulesDigest": engine.ruleset.digest}
    if start.is_dealt or start.laid_out != engine.set_up:
        tags["Position"] = write_position(engine, start.laid_out)
    return tags
