"""The parts of a program that differ between rulesets: constants, tables and the rules.

Only numbers pass from a ruleset into its program, never a name or any other text.
"""

from random import Random

from calakit.board.geometry import NORTH, SOUTH
from calakit.engine.engine import Engine
from calakit.engine.repetition import REPEATS_TO_END, EarlyEnding
from calakit.engine.sowing import FIRST_LANDMARK
from calakit.engine.work import most_for_a_move
from calakit.program.layout import Layout
from calakit.support import limits
from calakit.words.choosing import Optional
from calakit.words.facts import OF_A_MOVE, OF_THE_MOVE, STAGES, Course, Fact, Stage
from calakit.words.places import OWN_STORE, PLACES
from calakit.words.scoring import Scoring
from calakit.words.word import Condition, Rule
from calakit.words.writer import Expression, Writer, bits

_AT_A_CELL = "s: Array, player: int, here: int, path: int"


def features(engine: Engine, counts_rules: bool) -> dict[str, bool]:
    ruleset, setting = engine.ruleset, engine.setting
    relays = Course.RELAY in setting.courses
    most_steps = len(engine.sources[SOUTH]) * most_for_a_move(engine.outline, engine.costs)
    metered = setting.moves_can_fail or bool(engine.listing) or most_steps > limits.POSITION_STEPS
    one_by_one = engine.mixed or bool(ruleset.drop or ruleset.skip)
    return {
        "MIXED": engine.mixed,
        "ORDER_IS_CHOSEN": ruleset.sow.order == "chosen",
        "ORDERS_VARY": engine.orders_vary,
        "ORDERS_DECIDE": bool(engine.listing),
        "WAYS_DIFFER": setting.asks or bool(engine.listing),
        "ENTRIES": setting.has_entries,
        "PIE_RULE": ruleset.setup.swap,
        "ORIGIN_FIRST": ruleset.sow.origin == "first",
        "ORIGIN_SKIPPED": ruleset.sow.origin == "skipped",
        "MOVES_RULES": bool(ruleset.moves),
        "LIFT_RULES": bool(ruleset.lift),
        "SKIP_RULES": bool(ruleset.skip),
        "DROP_RULES": bool(ruleset.drop),
        "ASKS": setting.asks,
        "RECALLS": bool(setting.recalled),
        "KNOWS_LIFTED": Fact.LIFTED_FROM in setting.reads,
        "ONE_BY_ONE": one_by_one,
        "TALLIES": one_by_one or metered or bool(setting.reads & OF_THE_MOVE - {Fact.CAPTURED}),
        "RELAYS": relays,
        "MOVES_CAN_FAIL": setting.moves_can_fail,
        "RESTRICTED": setting.moves_can_fail or bool(ruleset.moves),
        "CIRCLES_ARE_ENDLESS": engine.sower.circles_are_endless,
        "CLAIMS": Fact.CLAIMED in setting.writes,
        "CLAIMS_AT_HOME": Fact.KEPT in setting.writes,
        "TERRITORY": Fact.TURNED in setting.writes,
        "CLOSES": Fact.CLOSED in setting.writes,
        "PASSES": Course.PASS in setting.courses,
        "RULES_WAIT": any(rule.waits_for_a_move for rule in engine.outline.rules),
        "HAS_BONUSES": bool(engine.scoring.bonuses),
        "REMEMBERS": engine.endings.remembers,
        "COUNTS_TURNS": engine.counts_turns,
        "METERED": metered,
        "COUNTS_RULES": counts_rules,
        "TELLS": False,
    }


def definitions(
    engine: Engine, layout: Layout, more: dict[str, int], tells: bool
) -> dict[str, str]:
    """The text of every generated name, and of some `more` constants."""
    out = Writer(engine.setting)
    _tables(out, engine, layout)
    _scoring(out, engine.scoring)
    _Rules(out, layout, tells).write(engine.endings.early)
    constants = _constants(out, engine, layout) | more
    return {name: f"{name} = {value}" for name, value in constants.items()} | out.definitions()


def _constants(out: Writer, engine: Engine, layout: Layout) -> dict[str, int]:
    geometry, sources, moves = (
        engine.geometry,
        engine.sources[SOUTH],
        engine.outline.stages["moves"],
    )
    return {
        "STORES": geometry.stores[SOUTH],
        "PILES": geometry.piles[SOUTH],
        "HAND": geometry.hand,
        "NOWHERE": out.nowhere,
        "TRANSIT": out.nowhere + 1,
        "CELLS": out.cells,
        "KINDS": len(engine.symbols),
        "PLAYERS": len(geometry.players),
        "RING": len(geometry.rings[SOUTH]),
        **layout.slots,
        "POSITION_SIZE": layout.position_size,
        "SIZE": layout.size,
        "SOURCES": len(sources),
        "PIT_SOURCES": sum(not source.is_entry for source in sources),
        "SWAP": len(sources),
        "MOVES_RULE_COUNT": len(moves),
        "LOOKS_AHEAD": sum(1 << bit for bit, rule in enumerate(moves) if rule.after),
        "LAST_RESORT": len(layout.rules),
        **{course.name: course.value for course in Course},
        "SIGN": engine.scoring.sign,
        "BONUSES": len(engine.scoring.bonuses),
        "REPEATS_TO_END": REPEATS_TO_END,
        "MOST_LAPS": limits.LAPS,
        "MOST_DROPS": limits.DROPS,
        "MOST_STEPS": limits.POSITION_STEPS,
        "MOST_CHOICES": limits.CHOICES,
        "RETRY_COST": limits.RETRY_STEPS,
        "FIRST_LANDMARK": FIRST_LANDMARK,
        "DROP_COST": engine.costs.drop,
        "LAP_COST": engine.costs.lap,
        "LINK_COST": engine.costs.link,
    }


def _tables(out: Writer, engine: Engine, layout: Layout) -> None:
    geometry, cells = engine.geometry, range(engine.geometry.hand)
    sources = [source for side in engine.sources for source in side]
    out.table("source-size", (source.size for source in engine.sources[SOUTH]))
    out.table("source-cell", (source.cell for source in sources))
    out.table("source-path", (out.path(source.spot) for source in sources))
    out.table("first-pit", (geometry.pits[player][0] for player in geometry.players))
    out.table_by_spot("following", geometry.following)
    out.table_by_spot("preceding", geometry.preceding)
    out.table("owner", geometry.owners)
    out.table("number", (*geometry.numbers, 0))  # NOWHERE has none either
    out.table("other-side", map(geometry.other_side, cells))
    out.table("course", (Course.STOP.value, *(rule.course.value for rule in layout.rules)))
    out.table("hash-factor", Random(0).sample(range(1 << 16), layout.position_size))


def _scoring(out: Writer, scoring: Scoring) -> None:
    scored = {*scoring.counted[SOUTH], *scoring.counted[NORTH]}
    out.table("counted", (cell in scored for cell in range(out.geometry.hand)))
    out.table("value", (value for values in scoring.values for value in values))
    out.table("bonus-value", (bonus.value for bonus in scoring.bonuses.values()))
    with out.function("times_earned", "s: Array, bonus: int, player: int"):
        for number, bonus in enumerate(scoring.bonuses.values()):
            with out.block(f"if bonus == {number}"):
                for line in bonus.code(scoring.kinds):
                    out.line(line)
        out.line("return 0")


class _Rules:
    """Writes a function for each section. It returns the number of the rule that fires, or 0."""

    def __init__(self, out: Writer, layout: Layout, tells: bool) -> None:
        self._out, self._rules = out, layout.rules
        self._counts_rules, self._tells = layout.counts_rules, tells

    def write(self, early: list[EarlyEnding]) -> None:
        self._moves_rules("moves_rules", after=False)
        self._moves_rules("moves_rules_after", after=True)
        for stage in STAGES[1:-1]:
            self._rules_at_a_cell(stage)
        self._end_rules("end_rules", self._of_stage("end"))
        numbered = [(self._rules.index(each.rule) + 1, each.without_waiting) for each in early]
        self._end_rules("early_end_rules", numbered)
        self._shortcuts_to_legality()

    def _of_stage(self, stage: Stage) -> list[tuple[int, Rule]]:
        self._out.stage = stage
        return [each for each in enumerate(self._rules, 1) if each[1].stage == stage]

    def _moves_rules(self, name: str, after: bool) -> None:
        """These return a bit for each rule that matches."""
        out = self._out
        with out.function(name, _AT_A_CELL):
            out.line("matched = 0")
            for number, rule in self._of_stage("moves"):
                self._heading(number, rule)
                with out.block(f"if {self._all_of(rule.after if after else rule.conditions)}"):
                    out.line(f"matched |= {1 << number - 1}")
            out.line("return matched")

    def _shortcuts_to_legality(self) -> None:
        """Most of the time, a source that has the pieces is legal without being tried."""
        out, rules = self._out, [rule for _, rule in self._of_stage("moves")]
        with out.function("pieces_to_move", "s: Array, player: int"):
            starts = [PLACES[out.setting.source], *[OWN_STORE] * out.setting.has_entries]
            out.line(f"return {' + '.join(place.count_code(out) for place in starts)}")
        with out.function("any_move_is_in_doubt", "s: Array, player: int"):
            tests = [self._all_of([w for w in r.conditions if not w.is_at_a_cell]) for r in rules]
            for test in [] if out.setting.moves_can_fail else dict.fromkeys(tests):
                with out.block(f"if {test}"):
                    out.line("return 1")
            out.line(f"return {int(out.setting.moves_can_fail)}")

    def _rules_at_a_cell(self, stage: Stage) -> None:
        with self._out.function(f"{stage}_rules", _AT_A_CELL):
            for number, rule in self._of_stage(stage):
                self._heading(number, rule)
                self._rule(number, rule)
            self._out.line("return 0")

    def _end_rules(self, name: str, rules: list[tuple[int, Rule]]) -> None:
        out = self._out
        players = "(SOUTH,)" if out.geometry.solitaire else "(moved, 1 - moved)"
        with out.function(name, "s: Array, moved: int"):
            for number, rule in rules:
                self._heading(number, self._rules[number - 1])
                if any(word.only_for_the_mover for word in rule.conditions):
                    out.line("player = s[TURN] % 2")
                    self._rule(number, rule)
                    continue
                with out.block(f"for player in {players}"):
                    self._rule(number, rule)
            out.line("return 0")

    def _heading(self, number: int, rule: Rule) -> None:
        section = [each for each in self._rules if each.stage == rule.stage]
        place = f"number {section.index(rule) + 1} under '{rule.stage}'"
        self._out.line(f"# Rule {number}: {place if rule.name else 'the last resort'}")

    def _all_of(self, conditions: list[Condition]) -> Expression:
        return " and ".join(word.code(self._out) for word in conditions) or "True"

    def _rule(self, number: int, rule: Rule) -> None:
        out = self._out
        optional = rule.actions.get(Optional.key)
        accepts = optional.accepts_code(out) if isinstance(optional, Optional) else ""
        if_accepted = f" and {accepts}" * rule.is_optional
        holds = "s[HAS_MOVED] and " * rule.waits_for_a_move + self._all_of(rule.conditions)
        with out.block(f"if {holds}{if_accepted * (not rule.after)}"):
            if not rule.after:
                self._effects(rule)
                self._fired(number, rule)
                return
            out.line("trial = s.copy()")
            with out.using(state="trial"):
                self._effects(rule)
                holds_after = self._all_of(rule.after)
            with out.block(f"if {holds_after}"):
                if rule.is_optional:  # asking changes the state, so the trial cannot become it
                    with out.block(f"if {accepts}"):
                        self._effects(rule)
                        self._fired(number, rule)
                else:
                    out.line("s[:] = trial")
                    self._fired(number, rule)
            if Fact.LINKS in rule.writes:
                with out.block("else"):
                    out.line("s[LINKS] = trial[LINKS]")

    def _effects(self, rule: Rule) -> None:
        for effect in rule.effects:
            effect.code(self._out)
        if rule.stage in OF_A_MOVE and (bit := bits(self._out.setting.recalled, [rule.name])):
            self._out.line(f"{self._out.fact(Fact.HAS_FIRED)} |= {bit}")

    def _fired(self, number: int, rule: Rule) -> None:
        if self._tells:
            self._out.line(f"report(s, TOLD_RULE, {number}, player)")
        if rule.stage == "end":
            self._out.line("s[TESTED] = player")
        if rule.course is not Course.CONTINUE:
            self._out.line(f"return {number}")
            return
        if self._counts_rules:
            self._out.line(f"s[FIRED + {number}] += 1")
        if rule.stage == "end":
            self._out.line("s[IS_STUCK] = UNKNOWN")
