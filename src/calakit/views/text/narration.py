"""The engine's events in sentences."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile

from calakit.board.state import DRAW, WINS, Contents, Stack, State
from calakit.engine.engine import Engine
from calakit.engine.events import (
    Chose,
    Declined,
    Dropped,
    Ended,
    Event,
    Fired,
    Lifted,
    RoundBegan,
    RoundEnded,
    Spilled,
)
from calakit.support.messages import language, message, t, tn
from calakit.support.phrases import counted, label, listing, noun, side
from calakit.views.text.results import is_won_on_the_tie_break
from calakit.words.facts import NextStep
from calakit.words.phrasing import game_noun
from calakit.words.places import HAND
from calakit.words.setting import RELAY_MARK
from calakit.words.turn_parts import Arrange

_MOST_SENTENCES = 12
_SENTENCES_KEPT = 8192  # the games of an archive repeat the same few thousand
_BETWEEN_ROUNDS = frozenset({RoundEnded, Chose})
_GOES_UP = message("{player}'s count of {name} goes up by {n}")
_GOES_DOWN = message("{player}'s count of {name} goes down by {n}")
_GETS_A_MARK = message("{bearer} gets the mark {name}")
_LOSES_A_MARK = message("{bearer} loses the mark {name}")


def pieces_in_words(engine: Engine, heaps: Iterable[Contents]) -> str:
    """Return the sum of some heaps in words, such as "2 apples and 1 grape"."""
    counts = [sum(kind) for kind in zip(*heaps, strict=True)]
    kinds = zip(counts, engine.ruleset.pieces, strict=False)
    return listing(counted(count, kind) for count, kind in kinds if count) or t("nothing")


def stack_in_words(engine: Engine, stack: Stack) -> str:
    """Return a stack in words, such as "from the bottom, red, green and red"."""
    names = listing(noun(engine.setting.kinds[kind]) for kind in stack)
    return t("from the bottom, {kinds}", kinds=names) if stack else t("nothing")


def narrate(engine: Engine, before: State, events: list[Event]) -> list[str]:
    """Return what one move did: the sowing, and then each rule that fired."""
    if _BETWEEN_ROUNDS.isdisjoint(map(type, events)):
        return _narrate_sowing(engine, before, events)
    in_the_round = list(takewhile(is_in_the_round, events))
    sentences = _narrate_sowing(engine, before, in_the_round) if in_the_round else []
    for event in events[len(in_the_round) :]:
        if isinstance(event, Chose | RoundEnded | RoundBegan):
            sentences.append(_between_rounds(engine, event))
        elif isinstance(event, Fired):
            sentences.append(describe(engine, event))
    return sentences


def is_in_the_round(event: Event) -> bool:
    return type(event) not in _BETWEEN_ROUNDS


def _narrate_sowing(engine: Engine, before: State, events: list[Event]) -> list[str]:
    if not events:
        return [t("{player} passes.", player=side(1 - before.mover))]
    lifted, last_cell, laps, is_a_new_lap = None, None, 0, True
    times_told: dict[str, int] = {}
    spilled = []
    for event in events:
        if type(event) is Dropped:
            last_cell, laps, is_a_new_lap = event.cell, laps + is_a_new_lap, False
        elif type(event) is Spilled:
            last_cell, laps, is_a_new_lap = engine.geometry.hand, laps + is_a_new_lap, False
            spilled.append(event.kind)
        elif type(event) is Lifted:
            lifted = lifted or event
        elif type(event) is Fired or type(event) is Declined:
            is_a_new_lap |= type(event) is Fired and event.rule.next_step is NextStep.RELAY
            if text := _in_short(engine, event, language()):
                times_told[text] = times_told.get(text, 0) + 1
    told = [
        text if n == 1 else t("{sentence}, {n} times.", sentence=text[:-1], n=n)
        for text, n in times_told.items()
    ]
    if len(told) > _MOST_SENTENCES:
        skipped = t("... and {n} more.", n=len(told) - _MOST_SENTENCES + 1)
        told[_MOST_SENTENCES - 3 : -2] = [skipped]
    if spilled:
        heap = tuple(map(spilled.count, range(len(engine.symbols))))
        pieces, n = pieces_in_words(engine, [heap]), len(spilled)
        lost = tn(
            "{pieces} spills off the board.", "{pieces} spill off the board.", n, pieces=pieces
        )
        told.insert(0, lost)
    if lifted and engine.setting.placed_in and not engine.geometry.is_pit(lifted.cell):
        return [_placing(engine, before.mover, lifted, events), *told]
    player = side(before.mover)
    if isinstance(events[0], Fired) and _arranges(events[0]):
        return told
    if lifted:
        return [_sowing(engine, before.mover, lifted, last_cell, laps, language()), *told]
    if isinstance(events[0], Fired):
        name = label(events[0].rule.name)
        return [t("{player} uses the action {name}.", player=player, name=name), *told]
    if isinstance(events[0], Ended):
        ends = message("{player} ends the {game}: this position has come {n} times before.")
        return [t(ends, player=player, game=game_noun(engine.setting), n=events[0].repeats), *told]
    return [t("{player} swaps: the two sides change places.", player=player), *told]


@lru_cache(_SENTENCES_KEPT)
def _in_short(engine: Engine, event: Fired | Declined, _language: str) -> str | None:
    """Return the sentence for a rule that fired, or None if it is not worth one.

    Plain relays all get the same sentence, so that they can be counted and told once.
    """
    if _is_bookkeeping(event):
        return None
    if isinstance(event, Fired) and _relays(event) and event.rule.stage == "landing":
        stays_at_home = set(event.taken) <= set(engine.geometry.rings[event.player])
        if stays_at_home and not _changes_told(engine, event):
            return _by_rule(
                event, [t("{player} lifts again and sows on", player=side(event.player))]
            )
    if isinstance(event, Fired) and event.rule.stage == "skip":
        picked_up = event.given.get(engine.geometry.hand)
        if picked_up and not _changes_told(engine, event):
            pieces = pieces_in_words(engine, [picked_up])
            said = t(
                "{player} picks up {pieces} on the way", player=side(event.player), pieces=pieces
            )
            return _by_rule(event, [said])
    return describe(engine, event)


def _by_rule(event: Fired | Declined, clauses: list[str]) -> str:
    """Return a sentence of what came of a rule, headed by the rule's name."""
    story = "; ".join(clauses)
    return t("{rule}: {story}.", rule=label(event.rule.name), story=story)


def _is_bookkeeping(event: Fired | Declined) -> bool:
    """Return whether a rule only moved the unnamed mark or made an exception.

    Such rules can fire at every step of a sowing, so they are not told.
    """
    if isinstance(event, Declined) or event.rule.is_optional:
        return False
    rule = event.rule
    names_a_mark = any(mark.name for mark in event.marked | event.unmarked)
    changes = event.taken or event.claimed or event.taken_over or event.counted
    if changes or names_a_mark or any(effect.tells for effect in rule.effects):
        return False
    is_routine = rule.stage in ("skip", "drop") or rule.next_step in (
        NextStep.CONTINUE,
        NextStep.SOW,
    )
    return is_routine and rule.empties <= {HAND}


def _arranges(event: Fired) -> bool:
    return isinstance(event.rule.then, Arrange)


def _relays(event: Fired) -> bool:
    """Return whether a rule only relays. One that also captures is told as a capture."""
    return event.rule.next_step is NextStep.RELAY and not event.rule.value("resow")


def _changes_told(engine: Engine, event: Fired) -> list[str]:
    """Return a clause for each change to the pits' owners, the named marks and the counters."""
    told = []
    if event.taken_over:
        pits, player = _named(engine, sorted(event.taken_over), "pit"), side(event.player)
        if {engine.geometry.owners[pit] for pit in event.taken_over} == {event.player}:
            told.append(t("{player} takes back {pits}", player=player, pits=pits))
        else:
            told.append(t("{player} takes over {pits}", player=player, pits=pits))
    told += _marks_told(engine, event)
    for name, owner, by in event.counted:
        change = _GOES_UP if by > 0 else _GOES_DOWN
        told.append(t(change, player=side(owner), name=label(name), n=abs(by)))
    return told


def _marks_told(engine: Engine, event: Fired) -> list[str]:
    def bearer(cell: int) -> str:
        geometry = engine.geometry
        return geometry.name(cell) if geometry.is_pit(cell) else side(geometry.owners[cell])

    told, untold = [], ("", RELAY_MARK) if engine.setting.sows_on else ("",)
    for change, marks in (_GETS_A_MARK, event.marked), (_LOSES_A_MARK, event.unmarked):
        told += [
            t(change, bearer=bearer(cell), name=label(name))
            for cell, name in sorted(marks)
            if name not in untold
        ]
    return told if len(told) <= 3 else [t("{n} marks change", n=len(told))]


def _placing(engine: Engine, mover: int, lifted: Lifted, events: list[Event]) -> str:
    """Return the sentence for an entry into pits that the mover picked."""
    drops = [event.cell for event in events if type(event) is Dropped][: sum(lifted.pieces)]
    pits = listing(map(engine.geometry.name, dict.fromkeys(drops)))
    pieces = pieces_in_words(engine, [lifted.pieces])
    return t("{player} enters {pieces} into {pits}.", player=side(mover), pieces=pieces, pits=pits)


@lru_cache(_SENTENCES_KEPT)
def _sowing(
    engine: Engine, mover: int, lifted: Lifted, last_cell: int | None, laps: int, _language: str
) -> str:
    """Return the sentence that says what was sown, from where, and where it ended."""
    geometry, source = engine.geometry, _source(engine, mover, lifted.cell)
    if last_cell is None:
        return t("{player} plays {source}, and sows nothing.", player=side(mover), source=source)
    start = message("{player} sows {pieces} from {source}")
    if not any(lifted.pieces):  # a rule chose what to sow
        start = message("{player} plays {source}")
    elif not geometry.is_pit(lifted.cell):
        start = message("{player} enters {pieces} from {source}")
    pieces = pieces_in_words(engine, [lifted.pieces])
    sowing = t(start, player=side(mover), pieces=pieces, source=source)
    if laps > 1:
        sowing = t("{sowing} and relays for {n:,} laps in all", sowing=sowing, n=laps)
    if last_cell == geometry.hand:  # the last piece spilled
        return f"{sowing}."
    return t("{sowing}, ending in {cell}.", sowing=sowing, cell=geometry.name(last_cell))


def _source(engine: Engine, mover: int, cell: int) -> str:
    """Return where a move begins. What is the mover's own needs no owner's name."""
    geometry = engine.geometry
    if not geometry.is_pit(cell):
        return t("the {place}", place=noun("stock" if geometry.stocks else geometry.store_noun))
    if geometry.owners[cell] != mover:
        return geometry.name(cell)
    return t("pit {number}", number=geometry.labels[cell])


def describe(engine: Engine, event: Fired | Declined) -> str:
    """Return a sentence that names a rule and says what came of it."""
    if isinstance(event, Declined):
        return _by_rule(event, [t("{player} declines", player=side(event.player))])
    if not event.rule.name:
        game, player = game_noun(engine.setting), side(event.player)
        return t("{player} cannot move, so the {game} is over.", player=player, game=game)
    return _by_rule(event, _what_came_of(engine, event))


def _what_came_of(engine: Engine, event: Fired) -> list[str]:
    """Return a clause for each thing that a rule did."""
    player = side(event.player)
    if _arranges(event) and not event.taken:
        return [t("{player} moves nothing", player=player)]
    origin = _named(engine, list(event.taken), "place")
    if _relays(event):
        lifts = message("{player} lifts {pieces} from {origin}, and sows on")
        pieces = pieces_in_words(engine, event.taken.values())
        return [
            t(lifts, player=player, pieces=pieces, origin=origin),
            *_changes_told(engine, event),
        ]
    clauses = list(_pieces_moved(engine, event, origin))
    plainly_marked = {mark.cell for mark in event.marked if not mark.name}
    for change, pits in (
        (message("{player} claims {pits}"), event.claimed),
        (message("{player} marks {pits}"), plainly_marked),
    ):
        if pits:
            clauses.append(t(change, player=player, pits=_named(engine, sorted(pits), "pit")))
    clauses += _changes_told(engine, event)
    cell = "" if event.cell is None else engine.geometry.name(event.cell)
    tales = (effect.tells for effect in event.rule.effects if effect.tells)
    clauses += [t(tale, player=player, cell=cell, game=game_noun(engine.setting)) for tale in tales]
    only_stops = (
        event.rule.next_step is NextStep.STOP and not event.rule.empties and event.cell is not None
    )
    return clauses or [t("the move ends there") if only_stops else t("nothing is taken")]


def _pieces_moved(engine: Engine, event: Fired, origin: str) -> Iterator[str]:
    """Yield a clause for the pieces that a rule gave to cells, and one for any others."""
    gone = _discarded(event)
    made, lost = (
        pieces_in_words(engine, [tuple(max(0, sign * number) for number in gone)])
        for sign in (-1, 1)
    )
    stays = {cell: sum(heap) for cell, heap in event.taken.items()} == {
        cell: sum(heap) for cell, heap in event.given.items()
    }
    if stays and any(gone):
        changed, fields = sum(map(abs, gone)) // 2, {"lost": lost, "origin": origin, "made": made}
        yield tn(
            "{lost} in {origin} turns into {made}",
            "{lost} in {origin} turn into {made}",
            changed,
            **fields,
        )
        return
    if len(event.given) > 3:
        pieces = pieces_in_words(engine, event.given.values())
        gifts = [t("{n} pits get {pieces}", n=len(event.given), pieces=pieces)]
    else:
        gifts = [
            t(
                "{cell} gets {pieces}",
                cell=engine.geometry.name(cell),
                pieces=pieces_in_words(engine, [heap]),
            )
            for cell, heap in event.given.items()
        ]
    if gifts:
        yield t("{pieces} from {origin}", pieces=listing(gifts), origin=origin)
    if min(gone, default=0) < 0:
        yield t("{made} in place of {lost}", made=made, lost=lost)
    elif any(gone):
        pieces = pieces_in_words(engine, [gone])
        pieces = pieces if gifts else t("{pieces} from {origin}", pieces=pieces, origin=origin)
        n = sum(gone)
        yield tn("{pieces} goes out of the game", "{pieces} go out of the game", n, pieces=pieces)


def _named(engine: Engine, cells: list[int], what: str) -> str:
    return (
        listing(map(engine.geometry.name, cells)) if len(cells) <= 3 else counted(len(cells), what)
    )


def _discarded(event: Fired) -> Contents:
    """Return the pieces that a rule took and gave to no cell. A kind that it made is negative."""
    given = (tuple(-number for number in heap) for heap in event.given.values())
    return tuple(map(sum, zip(*event.taken.values(), *given, strict=True)))


def _between_rounds(engine: Engine, event: Chose | RoundEnded | RoundBegan) -> str:
    """Return what happened between two rounds of a match, in words."""
    if isinstance(event, Chose):
        player = side(event.player)
        pit = t("no more pits") if event.pit is None else engine.geometry.name(event.pit)
        if event.is_lot:
            return t("The lot gives {player} {pit}.", player=player, pit=pit)
        return t("{player} chooses {pit}.", player=player, pit=pit)
    if isinstance(event, RoundEnded):
        unplayed = t("It is over before anyone can move, and so is the match.")
        return _ended(engine, event.state) if event.was_played else unplayed
    state = event.state
    begins = t("{player} begins round {n}.", player=side(state.mover), n=state.standing.round)
    return " ".join([begins, *_pits(engine, state)])


def _ended(engine: Engine, state: State) -> str:
    verdict = t("Round {n} is drawn", n=state.standing.round)
    if state.result != DRAW:
        winner = side(WINS.index(state.result))
        verdict = t("Round {n} goes to {player}", n=state.standing.round, player=winner)
    if is_won_on_the_tie_break(engine, state):
        verdict = t("{verdict} on the tie-break", verdict=verdict)
    score = f", {engine.score_text(state)}" if state.outcome and state.outcome.by_score else ""
    tally = t("Rounds won: {wins}.", wins="{}:{}".format(*state.standing.wins))
    return f"{verdict}{score}." + (f" {tally}" if any(state.standing.wins) else "")


def _pits(engine: Engine, state: State) -> Iterator[str]:
    for player, row in enumerate(engine.geometry.pits):
        if turned := state.flags.turned.intersection(row):
            pits = _numbered(engine, player, turned)
            yield t("{player} owns {pits}.", player=side(1 - player), pits=pits)
        if closed := state.flags.closed.intersection(row):
            pits = _numbered(engine, player, closed)
            yield tn("{pits} is closed.", "{pits} are closed.", len(closed), pits=pits)


def _numbered(engine: Engine, player: int, pits: frozenset[int]) -> str:
    numbers = listing(engine.geometry.labels[pit] for pit in sorted(pits))
    named = tn("pit {numbers}", "pits {numbers}", len(pits), numbers=numbers)
    return t("{player}'s {things}", player=side(player), things=named)
