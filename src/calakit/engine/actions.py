"""A `drop`, `landing` or `end` rule, compiled for one site."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass

from calakit.engine.conditions import all_of, compile_facts
from calakit.engine.effects import compile_effect
from calakit.engine.events import Fired, Log
from calakit.engine.packing import Board
from calakit.engine.sieves import sieve_for
from calakit.engine.site import Effect, Site, Test
from calakit.rules.rule_models import TakingRule


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    name: str | None
    rule: TakingRule
    site: Site
    applies: Test
    act: Effect
    then: str
    mask: int  # the rule matches if `board & mask == bits` and `applies(board)`
    bits: int

    def fire(self, board: Board, log: Log) -> Board:
        after = self.act(board)
        if log is not None:
            log.append(self._event(board, after))
        return after

    def _event(self, before: Board, after: Board) -> Fired:
        packing, spot = self.site.packing, self.site.spot
        taken, given = {}, {}
        changed = (before ^ after) & packing.standing
        for cell, shift in enumerate(packing.shifts if changed else ()):
            if changed >> shift & packing.heap_mask:
                old, new = packing.contents_at(before, cell), packing.contents_at(after, cell)
                gains = [now - was for was, now in zip(old, new, strict=True)]
                if min(gains) < 0:
                    taken[cell] = tuple(max(0, -gain) for gain in gains)
                if max(gains) > 0:
                    given[cell] = tuple(max(0, gain) for gain in gains)
        return Fired(self.site.stage, self.name, spot.player, spot.here, self.then, taken, given)


def compile_action(name: str | None, rule: TakingRule, site: Site) -> Action | None:
    """None if the rule can never fire at this site."""
    mask, bits, settled = sieve_for(rule.when, site)
    applies = compile_facts(rule.when, site, settled)
    if applies is None:
        return None
    act = compile_effect(rule, site)
    if rule.when.after:
        holds_after = compile_facts(rule.when.after, site)
        applies = holds_after and all_of([applies, lambda board: holds_after(act(board))])
    then = sys.intern(getattr(rule, "then", "stop"))  # compared on every move
    return applies and Action(name, rule, site, applies, act, then, mask, bits)


def compile_actions(rules: Mapping[str, TakingRule], site: Site) -> tuple[Action, ...]:
    actions = (compile_action(name, rule, site) for name, rule in rules.items())
    return tuple(action for action in actions if action)
