"""Random games in the interpreter, for rules that have no program."""

from collections import Counter
from random import Random

from calakit.board.state import State
from calakit.engine.events import Event, Fired, Stuck
from calakit.engine.engine import Engine
from calakit.engine.moves import END, SWAP, Move


class ListedPlayout:
    """As `Playout`, but a `moves` rule fires when it turns away a move that was drawn."""

    def __init__(self, engine: Engine, laid_out: State, random: Random) -> None:
        self._engine, self._random = engine, random
        self._fired: Counter[str] = Counter()
        events: list[Event] = []
        self.state = engine.begin(laid_out, events)
        self._count(events)

    def random_move(self) -> Move:
        engine = self._engine
        assert engine.listing
        if engine.should_end(self.state):
            return END
        if engine.draws_the_swap(self.state, self._random):
            return SWAP
        move, refusing = engine.listing.draw(self.state, self._random)
        self._fired.update(rule.path for rule in refusing)
        return move

    def play(self, move: Move) -> None:
        events: list[Event] = []
        self.state = self._engine.play(self.state, move, events)
        self._count(events)

    def _count(self, events: list[Event]) -> None:
        self._fired.update(event.rule.path for event in events if isinstance(event, Fired))
        for event in events:
            if isinstance(event, Stuck):  # no move is drawn there, though rules may be the cause
                refused = self._engine.legality.survey(event.state).refused
                self._fired.update({rule.path for rule in refused.values()})

    def firings(self) -> Counter[str]:
        scoring, earned = self._engine.scoring, Counter[str]()
        for player in self._engine.geometry.players:
            times = scoring.times_earned(self.state, player)
            earned.update(dict(zip(scoring.paths, times, strict=True)))
        return self._fired + earned
