"""The events between two rounds of a match, in sentences."""

from collections.abc import Iterator

from calakit.board.state import DRAW, WINS, State
from calakit.engine.events import (
    Chose,
    RoundBegan,
    RoundEnded,
)
from calakit.engine.engine import Engine
from calakit.support.wording import PLAYERS, listing


def tell(engine: Engine, event: Chose | RoundEnded | RoundBegan) -> str:
    if isinstance(event, Chose):
        player = PLAYERS[event.player]
        pit = "no more pits" if event.pit is None else engine.geometry.name(event.pit)
        return f"The lot gives {player} {pit}." if event.is_lot else f"{player} chooses {pit}."
    if isinstance(event, RoundEnded):
        unplayed = "It is over before anyone can move, and so is the match."
        return _ended(engine, event.state) if event.was_played else unplayed
    state = event.state
    return " ".join(
        [f"{PLAYERS[state.mover]} begins round {state.standing.round}.", *_pits(engine, state)]
    )


def _ended(engine: Engine, state: State) -> str:
    verdict = "is drawn" if state.result == DRAW else f"goes to {PLAYERS[WINS.index(state.result)]}"
    score = f", {engine.score_text(state)}" * bool(state.outcome and state.outcome.by_score)
    tally = " Rounds won: {}:{}.".format(*state.standing.wins) * any(state.standing.wins)
    return f"Round {state.standing.round} {verdict}{score}.{tally}"


def _pits(engine: Engine, state: State) -> Iterator[str]:
    for player, side in enumerate(engine.geometry.pits):
        if turned := state.flags.turned.intersection(side):
            yield f"{PLAYERS[1 - player]} owns {PLAYERS[player]}'s {_numbered(engine, turned)}."
        if closed := state.flags.closed.intersection(side):
            verb = "is" if len(closed) == 1 else "are"
            yield f"{PLAYERS[player]}'s {_numbered(engine, closed)} {verb} closed."


def _numbered(engine: Engine, pits: frozenset[int]) -> str:
    numbers = listing(str(engine.geometry.numbers[pit]) for pit in sorted(pits))
    return f"{'pit' if len(pits) == 1 else 'pits'} {numbers}"
