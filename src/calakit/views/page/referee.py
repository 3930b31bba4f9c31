"""A ruleset for a browser: its program, which is the referee, and the words for what that tells."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from calakit.board.geometry import SOUTH
from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.refusals import why_forbidden
from calakit.program.browser import BrowserProgram, start_arrays
from calakit.program.layout import Layout
from calakit.support.wording import printable
from calakit.views.picture.layout import layout
from calakit.views.picture.scene import sign
from calakit.views.prose.rule_prose import rule_in_words
from calakit.words.facts import PIT_FLAGS, Course, Fact
from calakit.words.voice import game_noun
from calakit.words.word import Rule


def referee_data(engine: Engine, pieces: Contents, start: State) -> dict[str, Any]:
    """What referee.js and words.js read, for games of at most so many pieces. Raises InputError."""
    browser = BrowserProgram(engine, pieces)
    module, numbers = browser.compiled()
    rounds, state_layout = engine.rounds, browser.program.layout
    tallies = bool(engine.ruleset.match and engine.ruleset.match.wins)
    of_the_board = {"hand": engine.geometry.hand, "swap": len(engine.sources[SOUTH])}
    return {
        "module": b64encode(gzip.compress(module, mtime=0)).decode(),
        "program": numbers | start_arrays(engine, start) | of_the_board,
        "board": layout(engine),
        "sources": [list(_sources(engine, player)) for player in engine.geometry.players],
        "pitNames": [_pit_names(engine, player) for player in engine.geometry.players],
        "rules": [None, *(_rule(engine, rule) for rule in state_layout.rules)],
        "signs": list(_signs(engine, state_layout)),
        "marks": list(_players_marks(engine, state_layout)),
        "match": rounds and {"purpose": rounds.refill.purpose, "tallies": tallies},
        "hasTerritory": engine.geometry.has_territory,
        "lowestWins": engine.scoring.sign < 0,
    }


def _sources(engine: Engine, player: int) -> Iterator[dict[str, Any]]:
    for source in engine.sources[player]:
        # The page is seen from South's side, so North's right hand is at its left.
        way = {"<": -1, ">": 1}.get(source.name[-1], 0) * (1 if player == SOUTH else -1)
        entered = source.size * source.is_entry
        yield {"name": source.name, "cell": source.cell, "way": way, "entered": entered}


def _pit_names(engine: Engine, player: int) -> dict[int, str]:
    return {pit: name for name, pit in engine.geometry.pits_by_name(player).items()}


def _rule(engine: Engine, rule: Rule) -> dict[str, Any]:
    noun = game_noun(engine.setting)
    tales = [effect.tells.replace("{game}", noun) for effect in rule.effects if effect.tells]
    words = {"name": rule.name, "tells": "; ".join(tales), "text": ""}
    if not rule.name:
        words["tells"] = f"{{player}} cannot move, so the {noun} is over"
    if rule.forbids:
        words["forbids"] = why_forbidden(rule)
    if rule.asks or rule.forbids:
        words["text"] = (rule.asks and rule.about) or rule_in_words(rule, engine.setting)
    shown: dict[str, Any] = {key: printable(text) for key, text in words.items()}
    return shown | {"byScore": rule.course is Course.SCORE}


def _signs(engine: Engine, state: Layout) -> Iterator[dict[str, Any]]:
    """Each that a pit can have, with the bit of the state that says whether it does."""
    setting, slots = engine.setting, state.slots
    flags = [(fact, "") for fact in (Fact.CLAIMED, *PIT_FLAGS) if fact in setting.writes]
    for fact, name in flags + [(Fact.MARKED, name) for name in sorted(setting.marks_of_pits)]:
        hidden_by = slots["KEPT"] if fact is Fact.CLAIMED else 0  # a kept pit is claimed too
        yield {
            "row": slots[fact.name],
            "bit": setting.marks.index(name) if fact is Fact.MARKED else 0,
            "hiddenBy": hidden_by,
            "shown": [sign(engine, pit, fact, name) for pit in range(engine.geometry.pit_count)],
        }


def _players_marks(engine: Engine, state: Layout) -> Iterator[dict[str, Any]]:
    slots = [state.slots["MARKED"] + pile for pile in engine.geometry.piles]
    for name in sorted(engine.setting.marks_of_players):
        yield {"slots": slots, "bit": engine.setting.marks.index(name), "name": name}
