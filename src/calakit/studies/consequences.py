"""What a mistake lost, in the game's words: pieces, another move, a claim, or the game itself.

The better move and the mistake are both played on for a few turns, and compared.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import islice

from calakit.board.state import WINS, State
from calakit.engine.engine import Engine
from calakit.engine.events import Fired
from calakit.engine.moves import MOVE_PATTERN, Move
from calakit.records.formats.bao import SPELLINGS
from calakit.records.formats.ogn import OGN
from calakit.records.model.notation import BCR, Notation
from calakit.support.english import PLAYERS, counted, listing, plural
from calakit.words.facts import NextStep

Chooser = Callable[[State], Move]
_HORIZONS = (1, 2, 4, 6)  # in turns
_LONGEST_TURN = 12  # moves; in a solitaire, one turn can be the whole game
_EXPLAINED = 3  # what is told of a loss must be at least a third of it
_EVENS_OUT = ", though most of that evens out later"
_ANY_PIECE = "piece"


@dataclass(frozen=True)
class _Deeds:
    """What one player has done so far in a line."""

    banked: tuple[int, ...]  # of each kind, in the cells that score
    captured: int = 0
    claimed: frozenset[int] = frozenset()
    moves_again: bool = False  # after the line's first move
    wins: bool = False  # outright, and not on points


@dataclass
class _Line:
    """A line of play as far as it has got."""

    state: State
    deeds: list[_Deeds]
    moves: list[Move] = field(default_factory=list)


def what_was_lost(
    engine: Engine,
    before: State,
    better: Move,
    played: Move,
    best: Chooser,
    points: float | None,
    notation: Notation = BCR,
) -> str:
    """Return a sentence on what a move lost, or "" if nothing shows within a few turns.

    `engine` plays one round, and `best` gives the moves with which both lines go on. `points` is
    what the move costs in the end, where a score decides.
    """
    mover, other = before.mover, 1 - before.mover
    least = (points or 0) / _EXPLAINED
    spelt = partial(notation.line_text, engine, before)
    lines = (_turns(engine, before, move, best) for move in (better, played))
    for turns, (good, bad) in enumerate(islice(zip(*lines, strict=True), _HORIZONS[-1]), 1):
        if turns not in _HORIZONS or not _is_worse(engine, bad, good, mover, least):
            continue
        clauses = [
            ("misses the chance to", _gains(engine, good, bad, mover), good),
            (f"lets {PLAYERS[other]}", _gains(engine, bad, good, other), bad),
            (f"makes {PLAYERS[mover]} take", _pieces(engine, bad, good, mover, -1), bad),
            (f"spares {PLAYERS[other]}", _pieces(engine, good, bad, other, -1), good),
        ]
        if told := [f"{verb} {what}{_shown(line, spelt)}" for verb, what, line in clauses if what]:
            gap = engine.lead(good.state, mover) - engine.lead(bad.state, mover)
            later = _EVENS_OUT if points and gap > 2 * points else ""
            return f"Playing {spelt(played)} {', and '.join(told[:2])}{later}."
    return ""


def _turns(engine: Engine, before: State, first: Move, best: Chooser) -> Iterator[_Line]:
    """Yield a line after each of its turns, without end."""
    line = _Line(before, [_Deeds((0,) * len(engine.symbols))] * 2)
    while True:
        mover = line.state.mover
        for _ in range(_LONGEST_TURN):
            if line.state.outcome or line.state.mover != mover:
                break
            _play(engine, line, best(line.state) if line.moves else first)
        yield line


def _play(engine: Engine, line: _Line, move: Move) -> None:
    before, mover = line.state, line.state.mover
    line.state = after = engine.play(before, move)
    fired = [event for event in engine.events(before, move) if isinstance(event, Fired)]
    own, moves_again = (
        line.deeds[mover],
        any(e.rule.next_step is NextStep.MOVE_AGAIN for e in fired),
    )
    line.deeds[mover] = replace(
        own,
        captured=own.captured + after.captured,
        claimed=own.claimed.union(*(event.claimed for event in fired if event.player == mover)),
        moves_again=own.moves_again if line.moves else moves_again and not after.outcome,
    )
    line.moves.append(move)
    for player in engine.geometry.players:
        cells, deeds = engine.scoring.counted[player], line.deeds[player]
        kinds = zip(deeds.banked, before.counts, after.counts, strict=True)
        banked = tuple(had + sum(new[c] - old[c] for c in cells) for had, old, new in kinds)
        wins = bool(after.outcome and not after.outcome.by_score and after.result == WINS[player])
        line.deeds[player] = replace(deeds, banked=banked, wins=wins)


def _is_worse(engine: Engine, bad: _Line, good: _Line, player: int, least: float) -> bool:
    def standing(line: _Line) -> tuple[int, ...]:
        own, other = line.deeds[player], line.deeds[1 - player]
        captures = 0 if any(own.banked + other.banked) else own.captured - other.captured
        lead = engine.lead(line.state, player) * (gap < 0 or gap >= least)
        claims = len(own.claimed) - len(other.claimed)
        return own.wins - other.wins, claims, lead, captures * (gap == 0), own.moves_again

    gap = engine.lead(good.state, player) - engine.lead(bad.state, player)
    return standing(bad) < standing(good)


def _gains(engine: Engine, line: _Line, rival: _Line, player: int) -> str:
    """Return what a player does in one line and not in its rival, such as "capture 3 seeds"."""
    deeds, fewer, told = line.deeds[player], rival.deeds[player], []
    if deeds.wins and not fewer.wins:
        return "win the round" if engine.ruleset.match else "win"
    if pieces := _pieces(engine, line, rival, player, 1):
        are_captured = deeds.captured - fewer.captured >= sum(deeds.banked) - sum(fewer.banked)
        told.append(f"{'capture' if deeds.captured and are_captured else 'collect'} {pieces}")
    elif deeds.captured > fewer.captured and not any(deeds.banked):  # they stay in play
        noun = _ANY_PIECE if engine.mixed else engine.setting.kinds[0]
        told.append(f"capture {_surplus(deeds.captured, fewer.captured, noun)}")
    if len(deeds.claimed) > len(fewer.claimed):
        pits = sorted(deeds.claimed - fewer.claimed)
        told += [f"claim {engine.geometry.name(pit)}" for pit in pits]
    if deeds.moves_again and not fewer.moves_again:
        told.append("move again")
    return listing(told)


def _pieces(engine: Engine, line: _Line, rival: _Line, player: int, sign: int) -> str:
    """Return what a player banks in one line beyond its rival: what helps (1) or harms (-1)."""
    kinds = zip(
        engine.setting.kinds,
        engine.scoring.values[player],
        line.deeds[player].banked,
        rival.deeds[player].banked,
        strict=True,
    )
    return listing(
        _surplus(more, max(0, less), kind)
        for kind, value, more, less in kinds
        if more > max(0, less) and value * engine.scoring.sign * sign > 0
    )


def _surplus(more: int, less: int, noun: str) -> str:
    return counted(more - less, f"more {noun}" if less else noun)


def _shown(line: _Line, spelt: Callable[..., str]) -> str:
    return f", as in {spelt(*line.moves)}" if len(line.moves) > 1 else ""


@lru_cache(maxsize=8)
def sentence_pattern(engine: Engine) -> str:
    """Return a regular expression for what `what_was_lost` can say, which fits no other words."""
    others = (f"(?i:{each.ply_pattern.pattern})" for each in (OGN, *SPELLINGS.values()))
    move = re.sub(r"[(][?]P<[a-z]+>", "(?:", f"(?:{'|'.join([MOVE_PATTERN, *others])})")
    nouns = [*map(str, engine.setting.kinds), _ANY_PIECE]
    heap = rf"[0-9,]+ (?:more )?(?:{'|'.join(map(re.escape, [*nouns, *map(plural, nouns)]))})"
    claim = r"claim (?:(?:South|North)'s )?pit [0-9]+"
    deed = rf"(?:(?:capture |collect |take )?{heap}|{claim}|move again|win(?: the round)?)"
    deeds = rf"{deed}(?:(?:,| and) {deed})*(?:, as in(?: {move})+)?"
    clause = rf"(?:misses the chance to|(?:lets|makes|spares) (?:South|North)) {deeds}"
    return rf"Playing {move} {clause}(?:, and {clause})?(?:{_EVENS_OUT})?\."
