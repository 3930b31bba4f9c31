"""For each rule, a short move in which it applies: from the ruleset's examples or random games."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.events import Dropped, Event, Fired
from calakit.engine.moves import PASS, Move, MoveError
from calakit.engine.refusals import why_forbidden
from calakit.records.examples import run_example
from calakit.records.model.tokens import Ply
from calakit.words.facts import NextStep
from calakit.words.word import Rule

_FEWEST_MOVES, _MOST_MOVES, _LONGEST_GAME = 300, 3000, 400
_MOST_EVENTS, _MOST_SURVEYS = 30_000, 150  # a survey is the interpreter trying every move
_PATIENCE = 200_000  # events that show nothing new, times the rules, each of which slows them
_MOVES_FOR_ENDINGS = 2000  # these are quick, since only the last of each game is looked at
_PLAIN_SOWING = 4  # pieces: enough to show the way round


class Illustration(NamedTuple):
    before: State
    move: Move
    events: list[Event]  # as far as the rule's own; none if the rule forbids the move


def illustrations(engine: Engine) -> dict[str, Illustration]:
    """Return an illustration for each rule's path, and for a plain "sow" and "enter".

    A rule that no example and no random game meets has none.
    """
    engine, rules = engine.one_round, engine.outline.rules
    forbidding = {why_forbidden(rule): rule.path for rule in rules if rule.forbids}
    best: dict[str, tuple[int, Illustration]] = {}
    events_seen = last_find = 0
    patience = _PATIENCE // max(1, len(rules))
    for count, (state, move) in enumerate(islice(_moves_to_try(engine, best), _MOST_MOVES)):
        has_all = all(rule.path in best for rule in rules)
        is_in_vain = events_seen >= min(_MOST_EVENTS, last_find + patience)
        if is_in_vain or (has_all and count >= _FEWEST_MOVES):
            break
        tried = Illustration(state, move, [])
        try:
            engine.play(state, move, tried.events)
        except MoveError as error:
            if error.message in forbidding:
                best.setdefault(forbidding[error.message], (0, tried._replace(events=[])))
            continue
        events_seen += len(tried.events)
        for about, clutter, illustration in _shown_by(tried):
            last_find = last_find if about in best else events_seen
            if about not in best or clutter < best[about][0]:
                best[about] = clutter, illustration
    return {about: illustration for about, (_, illustration) in best.items()}


def _moves_to_try(engine: Engine, shown: Container[str]) -> Iterator[tuple[State, Move]]:
    """Yield positions with a move. Some moves are illegal, to show the rules that forbid.

    `shown` fills meanwhile with the paths of the rules that have an illustration.
    """

    def are_shown(rules: Iterable[Rule]) -> bool:
        return all(rule.path in shown for rule in rules)

    for example in engine.ruleset.examples:
        if game := run_example(example, engine).replayed:
            for state, token in zip(game.trail, game.transcript.tokens, strict=False):
                if isinstance(token, Ply) and token.move != PASS and not state.is_choosing:
                    yield state, token.move
    random, surveys, met = Random(0), 0, set[Rule]()
    for state, move, after in islice(_random_moves(engine, random), _MOVES_FOR_ENDINGS):
        if are_shown(r for r in engine.outline.stages["end"] if r.next_step != NextStep.CONTINUE):
            break
        if after.outcome or after.passed:
            yield state, move
    for state, move, _ in _random_moves(engine, random):
        yield state, move
        if surveys >= _MOST_SURVEYS or are_shown(r for r in engine.outline.rules if r.forbids):
            continue
        stocked = engine.stocked_sources(state)
        if not engine.tries_orders and stocked == engine.open_sources(state):  # nothing is refused
            continue
        surveys += 1
        yield state, engine.all_orders(state, random.choice(stocked)).sample(random)
        for source in () if engine.tries_orders else stocked:
            if (rule := engine.removing_rule(state, source)) and rule not in met:
                met.add(rule)
                yield state, next(engine.all_orders(state, source).moves())


def _random_moves(engine: Engine, random: Random) -> Iterator[tuple[State, Move, State]]:
    for _ in range(_MOST_MOVES):
        state = engine.begin(engine.dealt(random))
        for _ in range(_LONGEST_GAME):
            if state.outcome:
                break
            move = engine.sample_move(state, random)
            yield state, move, (state := engine.play(state, move))


def _shown_by(whole: Illustration) -> Iterator[tuple[str, int, Illustration]]:
    """Yield each thing that a move shows, with a measure of the clutter around it."""
    events = whole.events
    for index, event in enumerate(events):
        if isinstance(event, Fired) and event.rule.name:
            does_nothing = bool(event.rule.empties) and not event.taken
            clutter = abs(index - _PLAIN_SOWING) + (1000 if does_nothing else 0)
            yield event.rule.path, clutter, whole._replace(events=events[: index + 1])
    drops = sum(isinstance(event, Dropped) for event in events)
    if drops:
        clutter = abs(drops - _PLAIN_SOWING) + 10 * (len(events) - 1 - drops)
        yield "sow" if whole.move.pit else "enter", clutter, whole
