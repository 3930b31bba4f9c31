"""Replaying as much of a faulty game as can be shown.

An error in a side line ends only that line.
"""

from dataclasses import replace
from typing import NamedTuple

from calakit.engine.moves import PASS
from calakit.records.model.tokens import SET_ASIDE, Close, Open, Ply, Token
from calakit.records.model.verdict import Replayed, Verdict
from calakit.records.validator import judge
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, first_error


class PartialReplay(NamedTuple):
    """The part of a game that can be shown, and its faults."""

    game: Replayed | None  # each token that is at fault stands in it as a ply that changes nothing
    faults: dict[int, Diagnostic]  # by the index of that token
    others: list[Diagnostic]
    is_whole: bool  # the main line was played to its end


def salvaged(verdict: Verdict) -> PartialReplay:
    """Replay a game without its faulty side lines, and put back what was played of each."""
    written, faults = verdict.transcript, dict[int, Diagnostic]()
    mendings: list[tuple[range, Replayed]] = []
    while (game := verdict.replayed) and game.reached < len(written.tokens):
        error = first_error(verdict.diagnostics)
        assert error
        faults[game.reached] = error
        side_line = _enclosing_side_line(game.transcript.tokens, game.reached)
        if not side_line or len(mendings) == limits.PAGE_BAD_SIDE_LINES:
            break
        mendings.append((side_line, game))
        tokens = [SET_ASIDE if i in side_line else t for i, t in enumerate(game.transcript.tokens)]
        verdict = judge(replace(written, tokens=tokens), game.engine)
    others = [each for each in verdict.diagnostics if each not in faults.values()]
    if not game or not faults:
        return PartialReplay(game, faults, others, is_whole=bool(game))

    tokens, trail = game.transcript.tokens.copy(), game.trail.copy()
    is_whole = game.reached == len(tokens)
    if not is_whole:
        trail.append(trail[-1])
    for side_line, failed in reversed(mendings):  # put back what was played of each
        played = slice(side_line.start, failed.reached + 1)
        tokens[played], trail[played] = failed.transcript.tokens[played], failed.trail[played]
        trail[played.stop], tokens[side_line[-1]] = failed.trail[-1], Close()
    for index in faults:
        tokens[index] = token if isinstance(token := written.tokens[index], Ply) else Ply(PASS)
    game = replace(game, transcript=replace(written, tokens=tokens), trail=trail)
    return PartialReplay(game, faults, others, is_whole)


def _enclosing_side_line(tokens: list[Token], inside: int) -> range | None:
    """Return the indexes of the innermost closed side line round a token, with its brackets."""
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if isinstance(token, Open):
            opened.append(index)
        elif isinstance(token, Close) and opened and (start := opened.pop()) < inside < index:
            return range(start, index + 1)
    return None
