"""What a page's scripts need to draw a ruleset's board, and to put its rules into words."""

from collections.abc import Iterator
from typing import Any

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.position import CLAIMED, CLOSED, KEPT, TURNED
from calakit.engine.engine import Engine
from calakit.support.english import printable
from calakit.support.messages import t
from calakit.support.phrases import label
from calakit.views.picture.board_layout import layout, upright
from calakit.views.picture.scene import sign
from calakit.views.picture.svg import empty_board
from calakit.views.prose.match_prose import match_endings
from calakit.views.text.reasons import what_is_offered, why_it_ended, why_not
from calakit.web.notation_data import spelling_data
from calakit.words.facts import PIT_FLAGS, Fact, NextStep
from calakit.words.phrasing import Phrasing, game_noun
from calakit.words.rule_text import rule_in_words
from calakit.words.word import Rule

_BITS = {Fact.CLAIMED: CLAIMED, Fact.KEPT: KEPT, Fact.TURNED: TURNED, Fact.CLOSED: CLOSED}
_ENDINGS = (NextStep.SCORE, NextStep.WIN, NextStep.LOSE, NextStep.DRAW)


def ruleset_data(engine: Engine) -> dict[str, Any]:
    """Return the part of a page's `data` that board.js and words.js read."""
    players = engine.geometry.players
    return {
        "board": layout(engine),
        "sources": [list(_sources(engine, player)) for player in players],
        "pitNames": [_pit_names(engine, player) for player in players],
        "spelling": spelling_data(engine),
        "placesEntries": bool(engine.setting.placed_in),
        "rules": [None, *(_rule(engine, rule) for rule in engine.outline.numbered)],
        "flagRow": engine.outline.shape.flag_row,
        "counterRow": engine.outline.shape.counter_row,
        "counters": list(map(label, engine.setting.counters)),
        "turnedFlag": TURNED if engine.geometry.has_territory else 0,
        "signs": list(_signs(engine)),
        "marks": list(_players_marks(engine)),
        "match": _match(engine),
        "hasTerritory": engine.geometry.has_territory,
        "isShared": engine.geometry.is_shared,
        "lowestWins": engine.scoring.sign < 0,
    }


def table_data(engine: Engine) -> dict[str, Any]:
    """Return what table.js needs: `ruleset_data`, the board's drawings and the score's rows."""
    data = ruleset_data(engine)
    turned = upright(data["board"])
    return data | {
        "turnedBoard": turned,
        "drawings": [empty_board(plan) for plan in (data["board"], turned)],
        "scoringCells": engine.scoring.counted,
        "scoreRows": score_rows(engine),
    }


def score_rows(engine: Engine) -> list[dict[str, Any]]:
    """Return each kind and then each bonus, with what one of it is worth to South and to North."""
    scoring, phrasing = engine.scoring, Phrasing(engine.setting, "end")
    kinds = [
        {"kind": kind, "worth": worth if any(scoring.counted) else (0, 0)}
        for kind, worth in enumerate(zip(*scoring.values, strict=True))
    ]
    return kinds + [
        {"label": printable(bonus.says(phrasing)), "worth": (bonus.value, bonus.value)}
        for bonus in scoring.bonuses.values()
    ]


def _match(engine: Engine) -> dict[str, Any] | None:
    match, rounds = engine.ruleset.match, engine.rounds
    if not match or not rounds:
        return None
    purpose, phrasing = rounds.refill.purpose, Phrasing(engine.setting, "end")
    return {
        "prompt": purpose and t("Tap a green pit {purpose}.", purpose=t(purpose)),
        "tallies": match.is_tallied,
        "ends": printable(" ".join(match_endings(match, phrasing, rounds.refill.fewest_to_go_on))),
    }


def _sources(engine: Engine, player: int) -> Iterator[dict[str, Any]]:
    # The page is seen from South's side, so North's right is its left, but for on a shared row.
    faces_the_page = player == SOUTH or engine.geometry.is_shared
    for source in engine.sources[player]:
        way = {"<": -1, ">": 1}.get(source.name[-1], 0) * (1 if faces_the_page else -1)
        entered = source.size if source.is_entry else 0
        action = {"action": source.action} if source.action else {}
        yield {"name": source.name, "cell": source.cell, "way": way, "entered": entered} | action


def _pit_names(engine: Engine, player: int) -> dict[int, str]:
    return {pit: name for name, pit in engine.geometry.pits_by_name(player).items()}


def _rule(engine: Engine, rule: Rule) -> dict[str, Any]:
    """Return a rule's sentences. The page fills their fields {player} and {mover}."""
    fields = {"player": "{player}", "cell": "{cell}", "game": game_noun(engine.setting)}
    tales = [t(effect.tells, **fields) for effect in rule.effects if effect.tells]
    if rule.next_step is NextStep.PASS:
        tales = [t("{mover} must pass", mover="{mover}")]
    if not rule.name:
        tales = [t("{player} cannot move, so the {game} is over", **fields)]
    words = {"name": label(rule.name)}
    if rule.forbids:
        words["forbids"] = t("That is not allowed: {reason}", reason=why_not(engine, rule))
    if rule.asks:
        words["offers"] = what_is_offered(engine, rule)
    if rule.stage == "landing":
        words["text"] = rule_in_words(rule, engine.setting)
    return {key: printable(text) for key, text in words.items()} | {
        "tells": [printable(tale) for tale in tales if "{cell}" not in tale],
        "ends": _endings(engine, rule) if rule.next_step in _ENDINGS or not rule.name else None,
    }


def _endings(engine: Engine, rule: Rule) -> list[list[str]]:
    """Return why a rule ends play, by whom it fires for, and then by who is "you": nobody first."""
    return [
        [printable(why_it_ended(engine, rule, player, you)) for you in (None, SOUTH, NORTH)]
        for player in engine.geometry.players
    ]


def _signs(engine: Engine) -> Iterator[dict[str, Any]]:
    """Yield each sign that a pit can have, with the flag that says whether it does."""
    setting, shape = engine.setting, engine.outline.shape
    flags = [(fact, "") for fact in (Fact.CLAIMED, *PIT_FLAGS) if fact in setting.writes]
    for fact, name in flags + [(Fact.MARKED, name) for name in sorted(setting.marks_of_pits)]:
        yield {
            "flag": shape.mark_bits([name]) if fact is Fact.MARKED else _BITS[fact],
            "hiddenBy": KEPT if fact is Fact.CLAIMED else 0,  # a kept pit is claimed too
            "shown": [sign(engine, pit, fact, name) for pit in range(engine.geometry.pit_count)],
        }


def _players_marks(engine: Engine) -> Iterator[dict[str, Any]]:
    """Yield each mark that a player can have. It is a flag of the player's pile."""
    for name in sorted(engine.setting.marks_of_players):
        flag = engine.outline.shape.mark_bits([name])
        yield {"cells": engine.geometry.piles, "flag": flag, "name": label(name)}
