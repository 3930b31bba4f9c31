"""Checks that the words of each named rule work together, and with the board."""

from collections.abc import Iterator

from calakit.rules.board_checks import ADD_STORES, ROWS, STORES, unknown_kinds
from calakit.rules.finding import Finding
from calakit.rules.geometry import NEAR_HERE, Geometry
from calakit.rules.models import Ruleset, all_rules, has_landing
from calakit.rules.reach import check_reach, possible_spots
from calakit.rules.rule_models import AnyRule, LandingRule, Stage, TakingRule, is_relay
from calakit.rules.usage import facts_of, places_named
from calakit.rules.values import KeyPath
from calakit.support.codes import WARNINGS
from calakit.support.wording import quoted

_ONLY_ONCE_SOWN = ("piece", "lap", "sown", "captured")


def check_rules(ruleset: Ruleset) -> Iterator[Finding]:
    geometry = Geometry(ruleset.board, ruleset.sow)
    findings = list(_order_stays_countable(ruleset))
    for stage, name, rule in all_rules(ruleset):
        findings += _RuleCheck(ruleset, geometry, stage, name, rule).run()
    yield from findings
    if _only_warnings(findings):
        yield from check_reach(ruleset, geometry)


def _only_warnings(findings: list[Finding]) -> bool:
    """Later checks take for granted what the earlier ones refuse."""
    return all(finding.code in WARNINGS for finding in findings)


class _RuleCheck:
    def __init__(
        self, ruleset: Ruleset, geometry: Geometry, stage: Stage, name: str, rule: AnyRule
    ) -> None:
        self.ruleset, self.geometry = ruleset, geometry
        self.stage, self.name, self.rule = stage, name, rule

    def run(self) -> list[Finding]:
        findings = [*self._places_exist(), *self._conditions_suit_stage(), *self._kinds_exist()]
        if isinstance(self.rule, TakingRule):
            findings += self._taking(self.rule)
        if isinstance(self.rule, LandingRule) and _only_warnings(findings):
            findings += [*self._relay(self.rule), *self._claim(self.rule)]
        return findings

    def _finding(self, code: str, why: str, hint: str, key: KeyPath, *others: KeyPath) -> Finding:
        message = f"{self.stage} rule {quoted(self.name)} {why}"
        return Finding(code, message, hint, [(self.stage, self.name, *key), *others])

    def _places_exist(self) -> Iterator[Finding]:
        for key, place in places_named(self.rule):
            if lack := self._lacks(place):
                why, hint, cause = lack
                why = f"can never use '{place}': {why}"
                yield self._finding("never-applies", why, hint, key, *cause)

    def _lacks(self, place: str) -> tuple[str, str, list[KeyPath]] | None:
        geometry = self.geometry
        if self.stage == "end" and place in NEAR_HERE:
            return "endings are tested for a player, not at a cell", "use a landing rule", []
        if "store" in place and not geometry.has_stores:
            return "this board has no stores", ADD_STORES, [STORES]
        if ("inner" in place or place == "behind") and geometry.board.rows != 4:
            return "only a board of four rows has it", "set board.rows to 4", [ROWS]
        if ("opponent" in place or place in ("opposite", "twin")) and geometry.solitaire:
            return "a solitaire has no other side", "set board.rows to 2", [ROWS]
        if place == "claimed" and not has_landing(self.ruleset, "claim"):
            return "no rule claims a pit", "add a rule with 'then: claim'", [("landing",)]
        return None

    def _conditions_suit_stage(self) -> Iterator[Finding]:
        for path, facts in facts_of(self.rule):
            for key in facts.written():
                if key in ("stuck", "repeats") and self.stage != "end":
                    why, hint = "it is known only between moves", "put the rule under 'end'"
                elif key in ("in", "from", "number", "piece") and self.stage == "end":
                    why, hint = "endings are tested for a player", "use a landing rule"
                elif key in _ONLY_ONCE_SOWN and self.stage == "moves" and facts is self.rule.when:
                    why, hint = "nothing is sown yet", "put it under 'after'"
                else:
                    continue
                yield self._finding(
                    "incompatible", f"cannot ask '{key}': {why}", hint, (*path, key)
                )

    def _kinds_exist(self) -> Iterator[Finding]:
        for path, facts in facts_of(self.rule):
            key = (self.stage, self.name, *path, "piece")
            for finding in unknown_kinds(self.ruleset, [facts.piece] if facts.piece else [], ()):
                yield finding._replace(causes=[key, *finding.causes[1:]])
        if isinstance(to := getattr(self.rule, "to", None), dict):
            yield from unknown_kinds(self.ruleset, to, (self.stage, self.name, "to"))

    def _taking(self, rule: TakingRule) -> Iterator[Finding]:
        written, then = rule.written(), getattr(rule, "then", None)
        for key in ("to", "into", "chain"):
            if key in written and not rule.take:
                why = f"takes nothing, so '{key}' has no effect"
                yield self._finding("no-effect", why, "add 'take', such as [here]", (key,))
            elif key in written and key != "chain" and then == "relay":
                why = f"cannot have '{key}': a relay takes its pieces into the hand"
                cause = (self.stage, self.name, "then")
                yield self._finding("incompatible", why, f"remove '{key}'", (key,), cause)
        if rule.into == "store" and not self.geometry.has_stores:
            why = "puts pieces into a store, and this board has none"
            yield self._finding("never-applies", why, ADD_STORES, ("into",), STORES)
        receivers = rule.to.values() if isinstance(rule.to, dict) else [rule.to]
        for key, needs_opponent in ("to", "opponent" in receivers), ("then", then == "pass"):
            if needs_opponent and self.geometry.solitaire:
                why = "needs an opponent, and one row is a solitaire"
                yield self._finding("incompatible", why, f"remove '{key}'", (key,), ROWS)

    def _relay(self, rule: LandingRule) -> Iterator[Finding]:
        then = (self.stage, self.name, "then")
        if rule.then != "relay":
            for key in ("restart", "direction"):
                if getattr(rule, key):
                    why = f"cannot have '{key}': only a relay sows on"
                    yield self._finding("incompatible", why, "add 'then: relay'", (key,), then)
            return
        if not rule.take:
            why = "relays, but takes nothing to sow on with"
            yield self._finding("incompatible", why, "add 'take: [here]'", ("take",), then)
            return
        place = rule.restart or rule.take[0]
        path: KeyPath = ("restart",) if rule.restart else ("take", 0)
        for spot in possible_spots(self.ruleset, self.geometry, "landing", rule):
            cells, ring = self.geometry.cells(place, spot), self.geometry.ring(spot.player)
            if place == "claimed" or (len(cells) > 1 and not rule.restart):
                why = f"cannot sow on from '{place}': that is no one cell"
            elif cells and not set(cells) & set(ring):
                why = f"cannot sow on from '{place}': the mover does not sow there"
            else:
                continue
            hint = "name 'here' first in 'take', or 'restart' in a place that the mover sows"
            yield self._finding("incompatible", why, hint, path, ROWS, then)
            return

    def _claim(self, rule: LandingRule) -> Iterator[Finding]:
        if rule.then != "claim":
            return
        spots = possible_spots(self.ruleset, self.geometry, "landing", rule)
        if any(spot.here not in self.geometry.pits[1 - spot.player] for spot in spots):
            why = "could claim a cell that is not one of the opponent's pits"
            hint = "add 'in: opponent-pits' to its 'when', on a board of two rows"
            yield self._finding("incompatible", why, hint, ("then",), ROWS)


def _order_stays_countable(ruleset: Ruleset) -> Iterator[Finding]:
    """Moves are counted by formula, so whether one is legal must not depend on its order."""
    chosen = ruleset.sow.order == "chosen"
    if len(ruleset.pieces) == 1 or not (chosen or ruleset.enter):
        return
    choice: KeyPath = ("sow", "order") if chosen else ("enter",)
    by_kind: list[KeyPath] = []
    for stage, name, rule in all_rules(ruleset):
        if stage != "end":
            by_kind += [(stage, name, *path, "piece") for path, f in facts_of(rule) if f.piece]
            if isinstance(getattr(rule, "to", None), dict):
                by_kind.append((stage, name, "to"))
    for stage, name, rule in all_rules(ruleset):
        relays = is_relay(rule)
        key: KeyPath = (stage, name, "then") if relays else (stage, name, "when", "after")
        if relays and chosen:
            why = "the mover would choose an order for every lap, which a record cannot write"
            message = f"landing rule {quoted(name)} cannot relay with a chosen order: {why}"
            yield Finding("incompatible", message, "set sow.order to fixed", [key, choice])
        elif by_kind and (relays or (stage == "moves" and rule.when.after)):
            culprit = ".".join(map(str, by_kind[0]))
            message = (
                f"{stage} rule {quoted(name)} cannot be used with '{culprit}': the order of the "
                "pieces could then decide whether a move is legal, and moves could not be counted"
            )
            hint = "remove one of the two, or the choice of order"
            yield Finding("incompatible", message, hint, [key, *by_kind, choice])
