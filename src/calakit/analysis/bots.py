"""Players for any ruleset, by name. Each is a function of the position and a random source."""

import re
from dataclasses import dataclass

from calakit.analysis.sampling import greedy_bot, random_bot, search_bot
from calakit.analysis.strategy import FunctionStrategy, Strategy
from calakit.analysis.strong import Searching
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.wording import listing, nearest, quoted

STRONG_EFFORT = 150_000
_QUICK_EFFORT = 5000


@dataclass(frozen=True)
class Bot:
    name: str
    choose: Strategy
    usual_games: int = 100  # for a simulation that is not too long to wait for


def _searching(name: str, effort: int, lapses: float = 0) -> Bot:
    return Bot(name, Searching(effort, lapses), 100 if effort <= _QUICK_EFFORT else 10)


BOTS = {
    bot.name: bot
    for bot in (
        Bot("random", FunctionStrategy(random_bot), usual_games=1000),
        Bot("greedy", FunctionStrategy(greedy_bot), usual_games=1000),
        Bot("search", FunctionStrategy(search_bot)),
        _searching("beginner", 1, lapses=0.75),
        _searching("easy", 1, lapses=0.4),
        _searching("medium", 100, lapses=0.1),
        _searching("strong", STRONG_EFFORT),
    )
}


def bot_named(name: str, *other_names: str) -> Bot:
    """Raises InputError, whose hint offers the `other_names` too."""
    plain = name.strip().lower()
    if plain in BOTS:
        return BOTS[plain]
    if plain.startswith("search:"):
        written = re.fullmatch(r"search:([0-9]{1,9})", plain)
        if written and 1 <= int(written[1]) <= limits.EFFORT:
            return _searching(f"search:{int(written[1])}", int(written[1]))
        message = f"the effort in {quoted(name)} must be a whole number from 1 to {limits.EFFORT:,}"
        raise InputError("bad-value", message, f"'strong' is search:{STRONG_EFFORT}")
    names = [*BOTS, "search:N", *other_names]
    meant = nearest(plain, names)
    hint = f"did you mean '{meant}'?" if meant else f"choose {listing(names, 'or')}"
    raise InputError("bad-value", f"there is no bot called {quoted(name)}", hint)
