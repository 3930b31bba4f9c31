"""Legality where the order of the pieces can decide whether a move is legal, or what it asks.

The orders must then be tried. Those that differ only in kinds which no rule tells apart are tried
as one, and counted by formula.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from calakit.board.state import Contents, State
from calakit.board.turn import Turn
from calakit.engine.legality import Legality, apply_rules
from calakit.engine.moves import Move, PositionError
from calakit.engine.orders import count_orders, each_order, random_order
from calakit.engine.sources import Source
from calakit.engine.sowing import Sower
from calakit.engine.work import Costs, Meter
from calakit.rules.outline import Outline
from calakit.support import limits
from calakit.words.facts import Course
from calakit.words.word import Rule

_ANY = "?"
_DRAWS = 30  # so many random moves are tried before the legal ones are listed


class TooManyToListError(PositionError):
    def __init__(self, *_: object) -> None:
        message = f"this position has over {limits.LISTED_MOVES:,} moves that must each be tried"
        hint = "use fewer pieces, a fixed order, or fewer rules that read kinds"
        super().__init__("limit", message, hint)


class Branch(NamedTuple):
    """Moves from one source that are legal or illegal together."""

    source: Source
    pattern: str  # their order, with a ? for each piece whose kind makes no difference
    spare: Contents  # the pieces that can stand for a ?
    answers: tuple[str, ...] = ()

    @staticmethod
    def of_all_orders(state: State, source: Source, answers: tuple[str, ...] = ()) -> "Branch":
        spare, length = source.choice(state) or ((0,) * len(source.symbols), 0)
        return Branch(source, _ANY * length, spare, answers)

    def number(self) -> int:
        return count_orders(self.spare, self.pattern.count(_ANY))

    def moves(self) -> Iterator[Move]:
        orders = each_order(self.spare, self.pattern.count(_ANY), self.source.symbols)
        return map(self._move, orders)

    def sample(self, random: Random) -> Move:
        wanted = self.pattern.count(_ANY)
        return self._move(random_order(self.spare, wanted, self.source.symbols, random))

    def first_parts(self) -> Iterator[tuple[str, "Branch"]]:
        """Each symbol or answer that can be written next, with what then remains to write."""
        first, rest = self.pattern[:1], self._replace(pattern=self.pattern[1:])
        if first == _ANY:
            for kind in filter(self.spare.__getitem__, range(len(self.spare))):
                spare = tuple(n - (each == kind) for each, n in enumerate(self.spare))
                yield self.source.symbols[kind], rest._replace(spare=spare)
        elif first:
            yield first, rest
        elif self.answers:
            yield f"~{self.answers[0]}", self._replace(answers=self.answers[1:])

    def _move(self, spare_order: str) -> Move:
        fillers = iter(spare_order)
        order = "".join([next(fillers) if each == _ANY else each for each in self.pattern])
        return Move(self.source.name, order, self.answers)


Tried = tuple[Branch, list[Rule]]  # with the `moves` rules that match its moves


class Listing(Legality):
    def __init__(
        self, outline: Outline, sources: list[list[Source]], sower: Sower, costs: Costs
    ) -> None:
        super().__init__(outline, sources, sower, costs)
        told_apart = outline.kinds_told_apart()
        self._told_apart = [kind in told_apart for kind in outline.setting.kinds]

    def legal(self, state: State, *, one_from_each_source: bool = False) -> Iterator[Branch]:
        """Lazily: once a move is unopposed, only such moves are legal."""
        doubtful: list[Tried] | None = []
        meter, sowings = Meter(self._costs), count(1)
        for source in self._stocked(state):
            for branch, objections in self._try_each(state, source, meter, sowings):
                if not objections:
                    doubtful = None
                    yield branch
                    if one_from_each_source:
                        break
                elif doubtful is not None:
                    doubtful.append((branch, objections))
        yield from apply_rules(self._rules, doubtful or ()).open

    def count_moves(self, state: State) -> int:
        sown = (s for s in self._stocked(state) if self._must_sow(self._suspects(state, s)))
        if sum(count_orders(*self._merged(state, s)[:2]) for s in sown) > limits.LISTED_MOVES:
            raise TooManyToListError
        return sum(branch.number() for branch in self.legal(state))

    def is_stuck(self, state: State) -> bool:
        unsuspected = (not self._suspects(state, source) for source in self._stocked(state))
        if not self._setting.moves_can_fail and any(unsuspected):
            return False
        return next(self.legal(state), None) is None

    def refusal(self, state: State, source: Source, after: Turn) -> Rule | None:
        objections = self._objections(self._suspects(state, source), source, after)
        if not objections or objections[0].course is Course.FORBID:
            return next(iter(objections), None)
        this, meter, sowings = Branch(source, "", ()), Meter(self._costs), count(1)
        doubtful = [(this, objections)]
        for rival in self._stocked(state):
            for tried in self._try_each(state, rival, meter, sowings):
                if not tried[1]:
                    return objections[0]
                doubtful.append(tried)
        return apply_rules(self._rules, doubtful).refused.get(this)

    def draw(self, state: State, random: Random) -> tuple[Move, set[Rule]]:
        """A random legal move, and the rules that turned away the moves drawn before it."""
        stocked, meter, refusing = self._stocked(state), Meter(self._costs), set[Rule]()
        for _ in range(_DRAWS):
            source = Source.drawn_from(stocked, random)
            order = source.sample(state, random).order
            ways = self._endings(state, source, order, meter)
            if endings := [way for way in ways if way[1].answers.are_offered]:
                answers, after = random.choice(endings)
                objections = self._objections(self._suspects(state, source), source, after)
                if not objections:
                    return Move(source.name, order, answers), refusing
                refusing.add(objections[0])
        branch = random.choice(list(self.legal(state, one_from_each_source=True)))
        forbidding = {rule for rule in refusing if rule.course is Course.FORBID}
        return branch.sample(random), forbidding

    def _stocked(self, state: State) -> list[Source]:
        return [source for source in self._sources[state.mover] if source.is_stocked(state)]

    def _try_each(
        self, state: State, source: Source, meter: Meter, sowings: Iterator[int]
    ) -> Iterator[Tried]:
        """Every branch whose moves come to an end."""
        suspects = self._suspects(state, source)
        if not self._must_sow(suspects):
            yield Branch.of_all_orders(state, source), suspects
            return
        pieces, length, spare = self._merged(state, source)
        for pattern in each_order(pieces, length, source.symbols + _ANY):
            if next(sowings) > limits.LISTED_MOVES:
                raise TooManyToListError
            order = next(Branch(source, pattern, spare).moves()).order
            offered: list[list[bool]] = []
            others: list[Tried] = []
            for answers, after in self._endings(state, source, order, meter):
                branch = Branch(source, pattern, spare, answers)
                objections = self._objections(suspects, source, after)
                if after.answers.are_offered:
                    offered.append(self._gravity(objections))
                    yield branch, objections
                else:
                    others.append((branch, objections))
            # A way that takes nothing is listed only where the rules prefer it to all the rest.
            mildest = min(offered, default=None)
            yield from (t for t in others if mildest is None or self._gravity(t[1]) < mildest)

    def _merged(self, state: State, source: Source) -> tuple[Contents, int, Contents]:
        """The pieces to order, with the spare ones as one last kind; how many; the spare ones."""
        pieces, length = source.choice(state) or ((0,) * len(source.symbols), 0)
        told = [n * matters for n, matters in zip(pieces, self._told_apart, strict=True)]
        spare = tuple(n - distinct for n, distinct in zip(pieces, told, strict=True))
        return (*told, sum(spare)), length, spare
