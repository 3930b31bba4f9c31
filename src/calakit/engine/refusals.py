"""Why a move cannot be made, where no rule of the game forbids it."""

import re
from collections.abc import Sequence

from calakit.board.geometry import Geometry
from calakit.board.state import Outcome
from calakit.engine.moves import PASS, SWAP, AmbiguousMoveError, IllegalMoveError, Move
from calakit.engine.repetition import REPEATS_TO_END
from calakit.engine.sources import Source
from calakit.rules.ruleset import Ruleset
from calakit.support.wording import PLAYERS, counted, quoted
from calakit.words.turns import TurnNumber
from calakit.words.word import Rule


def why_no_source(
    ruleset: Ruleset, geometry: Geometry, player: int, sources: Sequence[Source], move: Move
) -> str:
    """Raises AmbiguousMoveError if it lacks only a direction."""
    name, enter = PLAYERS[player], ruleset.enter
    if move == PASS:
        return f"{name} cannot pass: a pass is only for a player whom the rules make pass"
    if move == SWAP and ruleset.setup.swap:
        return "only North may swap, on their first turn of a game from the start"
    if move == SWAP:
        return "this game has no pie rule"
    if move.pit is None and enter:
        return f"an entry is at most {counted(enter.max, 'piece')}, not {len(move.order)}"
    if move.pit is None:
        return "this game has no entering"
    if not 1 <= move.pit <= geometry.per_side:
        return f"{name} has no pit {move.pit}: the pits are 1 to {geometry.per_side}"
    if move._source.startswith("@"):
        return "no pit is to be chosen now"
    if move._source.rstrip("<>") not in {source.name.rstrip("<>") for source in sources}:
        side = "the other side" if move._source.startswith("o") else "their own side"
        return f"{name} cannot play from {side}"
    if geometry.direction_is_chosen:
        message = f"{name}'s pit {move.pit} can be sown either way"
        hint = f"write {move._source}< for the mover's left, or {move._source}> for the right"
        raise AmbiguousMoveError("direction-needed", message, hint)
    return "this game has no choice of direction"


def why_no_ending(has_a_rule: bool, repeats: int) -> str:
    """Say why the player to move may not end the game by repetition."""
    if not has_a_rule:
        return "these rules have no rule that ends a game on repetition"
    seen = f"has come {counted(repeats, 'time')} before" if repeats else "has not come before"
    if repeats < REPEATS_TO_END:
        return f"this position {seen}, and it takes {REPEATS_TO_END} times to end the game"
    return f"this position {seen}, but no rule on repetition applies to it"


def game_over(ruleset: Ruleset, end_rules: Sequence[Rule], outcome: Outcome) -> IllegalMoveError:
    """Return the error for a move after the end. If a cap on turns ended the game, it says so."""
    cause = f"by the rule {quoted(outcome.rule)}" if outcome.rule else "with no move left"
    message, hint = (
        f"the game is over: it ended {outcome.result} {cause}",
        "no move can follow the end",
    )
    if any(rule.name == outcome.rule and _caps_the_turns(rule) for rule in end_rules):
        name = str(outcome.rule)
        whose, lifted = "", f"'end: {{{name}: null}}'"
        if _is_not_traditional(ruleset, name):
            whose, lifted = " and is calakit's own", f"'extends: {ruleset.name}' and {lifted}"
        hint = f"that rule caps the number of turns{whose}; a variant with {lifted} plays on"
    return IllegalMoveError("game-over", message, hint)


def _caps_the_turns(rule: Rule) -> bool:
    return [type(word) for word in (*rule.conditions, *rule.after)] == [TurnNumber]


def _is_not_traditional(ruleset: Ruleset, rule_name: str) -> bool:
    """A ruleset's `decisions` say which of its rules calakit has added."""
    added = (text for text in ruleset.about.decisions if "calakit's own" in text)
    return any(rule_name in re.findall(r"[\w-]+", text) for text in added)
