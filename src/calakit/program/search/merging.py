"""Kinds that no rule and no score tells apart are searched as one, and so are their orders."""

from dataclasses import replace
from random import Random

from calakit.board.state import Contents, State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.orders import fixed_order
from calakit.program.search import traits


class Merging:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        kinds, values = engine.setting.kinds, engine.scoring.values
        distinct = traits.kinds_that_matter(engine.outline)
        # Only neighbours merge, since pieces fall in the order of the kinds unless one is chosen.
        self.stand_ins = [0]
        for kind in range(1, len(kinds)):
            is_alike = distinct.isdisjoint(kinds[kind - 1 : kind + 1])
            is_alike &= all(each[kind] == each[kind - 1] for each in values)
            self.stand_ins.append(self.stand_ins[-1] if is_alike else kind)
        merged_symbols = "".join(engine.symbols[kind] for kind in self.stand_ins)
        self._spelling = str.maketrans(engine.symbols, merged_symbols)

    def state(self, state: State) -> State:
        counts = [[0] * len(of_kind) for of_kind in state.counts]
        for stand_in, of_kind in zip(self.stand_ins, state.counts, strict=True):
            counts[stand_in] = list(map(sum, zip(counts[stand_in], of_kind, strict=True)))
        return state._replace(counts=tuple(map(tuple, counts)))

    def pieces(self, *states: State) -> Contents:
        """The most of each kind that any of these has, once merged."""
        totals = (map(sum, self.state(state).counts) for state in states)
        return tuple(map(max, zip(*totals, strict=True)))

    def likeness(self, move: Move) -> Move:
        """The same for the moves of a position that differ only in merged kinds."""
        return replace(move, order=move.order.translate(self._spelling))

    def real_move(self, state: State, merged: Move, random: Random) -> Move:
        """One of the state's moves, for a move of the merged state."""
        sources = self._engine.sources[state.mover]
        choice = next((s.choice(state) for s in sources if s.name == merged._source), None)
        if not choice:
            return merged
        bag = list(fixed_order(choice[0], self._engine.symbols))
        random.shuffle(bag)
        if not merged.order:  # the pit holds only kinds that are alike
            return replace(merged, order="".join(bag))
        alike: dict[str, list[str]] = {}
        for symbol in bag:
            alike.setdefault(symbol.translate(self._spelling), []).append(symbol)
        return replace(merged, order="".join(alike[symbol].pop() for symbol in merged.order))
