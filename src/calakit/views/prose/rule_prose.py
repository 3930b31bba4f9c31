"""One named rule in plain English, from the phrases that its model gives for each key."""

from collections.abc import Iterator

from calakit.rules.counts import UNBOUNDED, Count
from calakit.rules.models import Ruleset, has_landing
from calakit.rules.rule_models import PLACES, AnyRule, Facts, Stage, TakingRule, is_relay
from calakit.rules.values import Model, Says
from calakit.support.wording import listing, plural

_PLACES = {
    "next": "the next {cell} along",
    "beyond": "the {cell} two further along",
    "opposite": "the pit opposite",
    "behind": "the outer pit behind the one opposite",
    "twin": "the other side's pit with the same number",
    "own-pits": "your pits",
    "own-inner": "your inner row",
    "own-store": "your store",
    "own-pile": "your pile",
    "opponent-pits": "your opponent's pits",
    "opponent-inner": "your opponent's inner row",
    "opponent-store": "your opponent's store",
    "opponent-pile": "your opponent's pile",
    "hand": "your hand",
    "board": "all the pits",
    "stores": "the two stores",
    "claimed": "the claimed pits",
}
_ONE_OF = {"board": "a pit", "stores": "a store", "claimed": "a claimed pit"}
_SEVERAL = ("own-pits", "opponent-pits", "board", "stores", "claimed")
_ARRIVES = {
    "moves": "you would play from",
    "drop": "the {piece} falls in",
    "landing": "the last {piece} falls in",
    "end": "",
}
_THEN = {
    "forbid": "That move is not allowed.",
    "avoid": "That move is allowed only when the rules so far leave you no other.",
    "stop": "Your turn is over.",
    "move-again": "You move again.",
    "claim": "That pit is claimed by you for the rest of the game, and your turn is over.",
    "win": "You win.",
    "lose": "You lose.",
    "score": "The game is over: count the scores.",
    "pass": "The player whose turn it is passes, and play goes on.",
    "relay": "",
}


def piece_noun(ruleset: Ruleset) -> str:
    return next(iter(ruleset.pieces)) if len(ruleset.pieces) == 1 else "piece"


class RuleProse:
    def __init__(self, ruleset: Ruleset, stage: Stage, rule: AnyRule) -> None:
        self._ruleset, self._stage, self._rule = ruleset, stage, rule
        self._piece = piece_noun(ruleset)
        self._cell = "pit" if ruleset.sow.stores == "none" else "pit or store"
        self._here_is_named = False

    def __str__(self) -> str:
        self._here_is_named = False
        rule, when = self._rule, self._rule.when
        clauses = list(self._clauses(when))
        if when.after and (later := list(self._clauses(when.after))):
            event = "after the move" if self._stage == "moves" else "once the taking below is done"
            clauses.append(f"{event} {' and '.join(later)}")
        lead = f"When {', and '.join(clauses)}:" if clauses else "In every case:"
        taking = [self._taking(rule)] if isinstance(rule, TakingRule) and rule.take else []
        then = getattr(rule, "then", None)
        sequel = _THEN.get(then, f"Then: {then}.") if then else "Nothing is taken." * (not taking)
        effects = " ".join(filter(None, [*taking, *self._phrases(rule), sequel]))
        return f"{lead} {effects[0].lower()}{effects[1:]}"

    def _place(self, place: str) -> str:
        if place == "board" and self._stage == "drop":
            return "all the pits and your hand"
        if place != "here":
            return _PLACES[place].format(cell=self._cell)
        if inside := self._rule.when.in_:
            return "that store" if "store" in inside else "that pit"
        if self._here_is_named:
            return f"that {'pit' if self._stage == 'moves' else self._cell}"
        self._here_is_named = True
        if self._stage == "moves":
            return f"the {'pit or store' if self._ruleset.enter else 'pit'} you would play from"
        last = "last " * (self._stage == "landing")
        return f"the {self._cell} that the {last}{self._piece} fell in"

    def _clauses(self, facts: Facts) -> Iterator[str]:
        for key, value in facts.written().items():
            if key in PLACES:
                yield self._holding(key, value, just_dropped=facts is self._rule.when)
            else:
                yield from self._phrase(facts, key, value)

    def _holding(self, place: str, count: Count, just_dropped: bool) -> str:
        several, subject = place in _SEVERAL, self._place(place)
        if count == Count(((0, 0),)):
            return f"{subject} {'are' if several else 'is'} empty"
        if count == Count(((1, UNBOUNDED),)):
            return f"{subject} {'are not all' if several else 'is not'} empty"
        now = place == "here" and just_dropped and self._stage != "moves"
        verb = "together hold" if several else "now holds" if now else "holds"
        if count == Count(((1, 1),)):
            return f"{subject} {verb} just {'that one' if now else 'one'} {self._piece}"
        pieces = plural(self._piece)
        if count == Count(majority=True):
            return f"{subject} {verb} more than half of all the {pieces}"
        exactly = "exactly " * isinstance(count.to_yaml(), int)
        return f"{subject} {verb} {exactly}{count}{' of' * (count.even or count.majority)} {pieces}"

    def _phrases(self, model: Model) -> Iterator[str]:
        for key, value in model.written().items():
            yield from self._phrase(model, key, value)

    def _phrase(self, model: Model, key: str, value: object) -> Iterator[str]:
        field = next(field for field in type(model).model_fields.values() if field.alias == key)
        for says in field.metadata:
            if isinstance(says, Says):
                here = self._place("here") if "{here}" in says.template else ""
                yield says.template.format(here=here, **self._blanks(key, value))

    def _blanks(self, key: str, value: object) -> dict[str, str]:
        text = one_of = str(value)
        if isinstance(value, tuple):
            text = listing(map(self._place, value))
        elif value in PLACES and key != "piece":
            text = self._place(text)
            one_of = _ONE_OF.get(one_of, f"one of {text}" if value in _SEVERAL else text)
        return {
            "value": text,
            "one_of": one_of,
            "times": "at least once" if text == "1 or more" else f"{text} times",
            "arrives": _ARRIVES[self._stage].format(piece=self._piece),
            "pieces": plural(self._piece),
        }

    def _taking(self, rule: TakingRule) -> str:
        places = [self._place(place) for place in rule.take]
        if is_relay(rule):
            start = places[0] if len(places) > 1 else "there"
            onward = "" if getattr(rule, "restart", None) else f", going on from {start}"
            return f"Pick up everything in {listing(places)}, and sow it as a new lap{onward}."
        if isinstance(rule.to, str):
            return f"Take everything in {listing(places)}, and put it {self._bank(rule, rule.to)}."
        kinds = self._ruleset.pieces
        shares = (
            f"{plural(kind)} go {self._bank(rule, rule.to.get(kind, 'self'))}" for kind in kinds
        )
        return f"Take everything in {listing(places)}: {listing(shares)}."

    def _bank(self, rule: TakingRule, receiver: str) -> str:
        if receiver != "owner":
            return f"in {self._place(('own-' if receiver == 'self' else 'opponent-') + rule.into)}"
        whole = "board" in rule.take and self._stage != "end"
        owner = f"whose side {self._place('here')} is on" if whole else "whose side it came from"
        claims = " (a claimed pit counts as its claimer's)" * has_landing(self._ruleset, "claim")
        return f"in the {rule.into} of the player {owner}{claims}"
