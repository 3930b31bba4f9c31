"""A ruleset's sections as the words see them: the board as tables, and the rules as words."""

from collections.abc import Iterator
from functools import cached_property

from calakit.board.geometry import NORTH, SOUTH, Geometry
from calakit.board.position import CLAIMED, CLOSED, KEPT, TURNED, Shape
from calakit.board.state import PLAIN_MARK
from calakit.rules.models import MarkKind, Match, Points, Score, Sections
from calakit.rules.setup import starting_sides
from calakit.words import places
from calakit.words.facts import OF_A_MOVE, STAGES, Fact, NextStep, Stage
from calakit.words.scoring import Scoring
from calakit.words.setting import RELAY_MARK, Setting
from calakit.words.turn_parts import SowOn
from calakit.words.word import Rule, Word

_RELAY_MARK = MarkKind.model_construct(about="the mover must play it next")


def named_rules(ruleset: Sections) -> list[Rule]:
    """Return the rules of all the sections, in order."""
    return [
        model.as_words(stage, name)
        for stage in STAGES
        for name, model in getattr(ruleset, stage).items()
    ]


def _scoring(ruleset: Sections, geometry: Geometry, score: Points) -> Scoring:
    banks = {"store": geometry.stores, "pile": geometry.piles}
    if geometry.has_stores and not geometry.stores_score:
        del banks["store"]
    tie_break = score.tie_break if isinstance(score, Score) else None
    return Scoring(
        ruleset.kind_names,
        tuple(ruleset.counters),
        values=tuple(
            tuple(piece.worth(player) for piece in ruleset.pieces.values())
            for player in (SOUTH, NORTH)
        ),
        counted=tuple(
            tuple(banks[name][player] for name in banks if name in score.count)
            for player in (SOUTH, NORTH)
        ),
        bonuses=score.bonuses(),
        sign=1 if score.winner == "highest" else -1,
        pit_count=geometry.pit_count,
        tie_break=_scoring(ruleset, geometry, tie_break) if tie_break else None,
    )


def _changed_by(match: Match | None) -> set[Fact]:
    if match and match.refill == "territory":
        return {Fact.TURNED}
    closes = match and match.refill == "own-pits" and match.unfilled == "closed"
    return {Fact.CLOSED} if closes else set()


def _marks_put(rules: list[Rule], *, on_players: bool) -> frozenset[str]:
    values = filter(None, (rule.value("mark") for rule in rules))
    return frozenset(
        name
        for value in values
        for name, bearers in (value if isinstance(value, dict) else {PLAIN_MARK: value}).items()
        if any((bearer in ("self", "opponent")) == on_players for bearer in bearers)
    )


class Outline:
    def __init__(self, ruleset: Sections, labels: tuple[str, ...] = ()) -> None:
        board, sow, between_rounds = ruleset.board, ruleset.sow, _changed_by(ruleset.match)
        self.rules = rules = named_rules(ruleset)
        written = {fact for rule in rules for fact in rule.writes} | between_rounds
        self.geometry = Geometry(
            board.rows,
            board.pits,
            board.stores,
            sow.stores,
            sow.direction,
            has_territory=Fact.TURNED in written,
            path=sow.path,
            regions=board.regions,
            is_shared=board.shared,
            ends=sow.ends,
            paths=sow.paths,
            has_stocks=board.stock,
            labels=labels,
        )
        self.stages: dict[Stage, list[Rule]] = {
            stage: [rule for rule in rules if rule.stage == stage] for stage in STAGES
        }
        marked_at_first = {name for name, mark in ruleset.marks.items() if mark.pits}
        at_the_start = {Fact.MARKED} if marked_at_first else set()
        placed_in = ruleset.enter.into if ruleset.enter else None
        written |= {Fact.PIECES} if self.geometry.spills else set()
        read = {fact for rule in rules for fact in rule.reads if isinstance(fact, Fact)}
        read |= {Fact.ANSWERS} if placed_in else set()
        sows_on = any(isinstance(rule.then, SowOn) for rule in rules)
        self.marks = ruleset.marks | ({RELAY_MARK: _RELAY_MARK} if sows_on else {})
        self.setting = Setting(
            self.geometry,
            kinds=tuple(ruleset.pieces),
            symbols="".join(piece.symbol for piece in ruleset.pieces.values()),
            has_entries=ruleset.enter is not None,
            placed_in=placed_in,
            has_rounds=ruleset.match is not None,
            source="pits" if board.shared else sow.source,
            origin=sow.origin,
            order=sow.order,
            lifts=sow.lifts,
            stack_height=sum(side.pieces for side in starting_sides(ruleset)) * sow.has_stacks,
            marks=(PLAIN_MARK, *self.marks),
            marks_of_pits=_marks_put(rules, on_players=False)
            | marked_at_first
            | (self.marks.keys() - ruleset.marks),
            sows_on=sows_on,
            marks_of_players=_marks_put(rules, on_players=True),
            rules_of_a_move=tuple(rule.name for rule in rules if rule.stage in OF_A_MOVE),
            recalled=tuple(sorted({name for rule in rules for name in rule.rules_named()})),
            scoring=_scoring(ruleset, self.geometry, ruleset.score),
            stages=frozenset(rule.stage for rule in rules),
            next_steps=frozenset(rule.next_step for rule in rules),
            reads=frozenset(read),
            writes=frozenset(written | at_the_start),
            moves_can_fail=bool(self.stages["skip"] or sow.ends is True or placed_in)
            or any(rule.asks for rule in rules)  # it may ask too much
            or any(rule.next_step is NextStep.RELAY for rule in rules)
            or any(rule.next_step is NextStep.FORBID for rule in self.stages["landing"]),
        )
        self._ruleset = ruleset

        # This stands after a game's own rules: a stuck player ends the game, scored as it stands.
        self.last_resort = Rule("end", "", when={"stuck": True}, after={}, actions={}, then="score")
        numbered = enumerate([*rules, self.last_resort], 1)
        self.numbered = [rule.placed(number, self.setting) for number, rule in numbered]
        # What follows each rule, by its number. The first is for when none has fired.
        self.next_steps = (NextStep.SOW, *(rule.next_step for rule in self.numbered))

    @cached_property
    def shape(self) -> Shape:
        """The sizes and flags that the game's boards have room for."""
        setting = self.setting
        flags = {
            Fact.CLAIMED: CLAIMED,
            Fact.KEPT: KEPT,
            Fact.TURNED: TURNED,
            Fact.CLOSED: CLOSED,
            Fact.MARKED: setting.mark_bits(None),
        }
        possible = sum(bits for fact, bits in flags.items() if fact in setting.writes)
        goes_both_ways = len(setting.directions) > 1
        return Shape(
            self.geometry,
            len(setting.kinds),
            possible,
            setting.marks,
            goes_both_ways,
            len(setting.counters),
            setting.stack_height,
            Fact.FALLEN in setting.reads,
        )

    def one_way_slots(self) -> tuple[int, ...]:
        """Return the slots of a board's cells that only grow, and so keep positions from
        recurring.
        """
        if any(rule.empties & places.PILES for rule in self.rules):
            return ()
        return tuple(row + pile for row in self.shape.kind_rows for pile in self.geometry.piles)

    @property
    def names(self) -> list[str]:
        """The name of every rule and then of every bonus, such as `landing.capture`."""
        return [rule.path for rule in self.rules] + self.setting.scoring.paths

    def must_list_moves(self) -> bool:
        """Return whether the order of the pieces can decide if a move is legal, or what it asks."""
        is_in_doubt = self.setting.moves_can_fail or any(r.after for r in self.stages["moves"])
        return bool(is_in_doubt and self.kinds_told_apart())

    def kinds_told_apart(self) -> set[str]:
        """Return the kinds whose places in a chosen order can change how a move goes."""
        kinds, relays = self.setting.kinds, NextStep.RELAY in self.setting.next_steps
        if len(kinds) == 1 or not (self._ruleset.sow.order_is_chosen or self._ruleset.enter):
            return set()
        steering = (each for word in self._words_that_steer() for each in word.with_inner_words())
        words = [word for word in steering if Fact.KINDS in word.reads]
        named = [self.setting.kinds_named_by(word.kinds_named()) for word in words]
        # A relay sows by kind, so each moves the others. So do stacks and a partly fixed order.
        is_entangled = relays or self.setting.order not in ("fixed", "chosen")
        if words and (is_entangled or not all(named)):
            return set(kinds)
        return set().union(*named)

    def _words_that_steer(self) -> Iterator[Word]:
        """Yield the words that a move meets after its first piece, while more can still follow."""
        moves, drop, landing = (self.stages[stage] for stage in ("moves", "drop", "landing"))
        yield from (word for rule in moves for word in rule.after)
        yield from (word for rule in (*self.stages["skip"], *drop) for word in rule.words)
        for rule in landing:
            leads_on = rule.next_step in (NextStep.RELAY, NextStep.CONTINUE)
            goes_on = leads_on or rule.after or rule.asks or any(each.after for each in moves)
            yield from rule.words if goes_on else rule.conditions

    def lasting_marks(self) -> set[str]:
        """Return the named marks that no rule sets or clears, and which so belong to the board."""
        lasting = set(self._ruleset.marks)
        for rule in self.rules:
            marks, unmarks = rule.value("mark"), rule.value("unmark")
            if unmarks and not isinstance(unmarks, dict):  # a bare list clears every mark
                return set()
            lasting.difference_update(unmarks, marks if isinstance(marks, dict) else ())
        return lasting

    def has_piles(self) -> bool:
        """Return whether the set-up or any rule has to do with the piles."""
        for rule in self.rules:
            named = {place for word in rule.all_words for _, place in word.places_named()}
            if (rule.fills | rule.empties | named) & places.PILES:
                return True
        return any(any(side.pile) for side in starting_sides(self._ruleset))
