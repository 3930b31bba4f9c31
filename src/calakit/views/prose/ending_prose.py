"""How a game ends and who wins it, in plain English."""

from collections.abc import Iterator

from calakit.rules.models import Points
from calakit.support.english import counted, listing
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.match_prose import match_in_words
from calakit.views.prose.prose import FIRST_THAT_FITS, Prose, is_fallback
from calakit.words.facts import Fact, NextStep
from calakit.words.phrasing import Phrasing
from calakit.words.scoring import Scoring


class EndingProse(Prose):
    """The sections of the rules on the end of the game, the scoring and the match."""

    def ending(self) -> Iterator[Block]:
        yield Block("heading", f"The end of the {self._game}")
        whom = (
            ' Try each rule first for the player who just moved and then for the other: "you" is '
            "the player being checked."
        )
        introduction = "Check these after every move, and use the first that fits."
        if any(rule.next_step is NextStep.CONTINUE for rule in self._outline.stages["end"]):
            introduction = f"Check these after every move. {FIRST_THAT_FITS}"
        if not self._geometry.solitaire:
            introduction += whom
        yield from self.rules_of("end", introduction)
        if not self._stuck_is_covered():
            lead = "Otherwise, if" if is_fallback(self._outline.stages["end"]) else "If"
            after_a_pass = ", even after a pass" if NextStep.PASS in self._next_steps else ""
            yield paragraph(
                f"{lead} the player whose turn it is cannot move{after_a_pass}, "
                f"the {self._game} is over: count the scores as they stand."
            )

    def _stuck_is_covered(self) -> bool:
        """Return whether an end rule already says what happens when a player cannot move."""
        rules = self._rules
        enough: list[dict[str, object]] = [{"stuck": True}]
        if (
            not (rules.moves or rules.enter or self._engine.setting.moves_can_fail)
            and rules.sow.source == "own-pits"
        ):
            enough.append({"own-pits": 0})
        if NextStep.PASS in self._next_steps:
            enough = [{"stuck": "both"}]
        return any(
            {word.key: word.spelling() for word in rule.conditions} in enough and not rule.after
            for rule in self._outline.stages["end"]
            if rule.next_step is not NextStep.CONTINUE
        )

    def scoring(self) -> Iterator[Block]:
        rules, scoring = self._rules, self._engine.scoring
        decides = not self._stuck_is_covered() or NextStep.SCORE in self._next_steps
        points = list(self._points(rules.score, scoring))
        if not points and not decides:
            return
        yield Block("heading", "Scoring")
        if not points and not scoring.tie_break:
            yield paragraph("Nothing scores, so a game that ends by counting is a draw.")
            return
        yield from points
        if not decides:
            if Fact.POINTS not in self._outline.setting.reads:
                yield paragraph("The score is only for the record: it decides nothing.")
        elif rules.score.tie_break and scoring.tie_break:
            tie = "your score is 0" if self._geometry.solitaire else "the scores are equal"
            first = f"{self._winner(scoring)}. If {tie}, a tie-break decides, with these points"
            yield paragraph(f"{first} alone." if points else "These points decide.")
            yield from self._points(rules.score.tie_break, scoring.tie_break)
            yield paragraph(self._winner_of_the_tie_break(scoring.tie_break))
        else:
            yield paragraph(self._winner_or_draw(scoring))

    def _points(self, written: Points, scoring: Scoring) -> Iterator[Block]:
        """Yield what scores, which may be nothing."""
        exists = {"store": self._geometry.stores_score, "pile": self._engine.has_piles}
        if banks := [bank for bank in exists if exists[bank] and bank in written.count]:
            ignored = [bank for bank in exists if exists[bank] and bank not in banks]
            yield paragraph(
                f"Count the {self._pieces} in your {listing(banks)}.",
                *(f"Your {bank} does not count." for bank in ignored),
            )
            for kind, *values in zip(scoring.kinds, *scoring.values, strict=True):
                south, north = (counted(value, "point") for value in values)
                worth = south if south == north else f"{south} to South, and {north} to North"
                yield Block("bullet", f"Each {kind} is worth {worth}.")
        for (_, name), bonus in scoring.bonuses.items():
            if banks or bonus.reads:
                yield Block("bullet", bonus.says(Phrasing(self._outline.setting, "end")), name)

    def _winner(self, scoring: Scoring) -> str:
        if not self._geometry.solitaire:
            return f"The {'highest' if scoring.sign > 0 else 'lowest'} score wins"
        won, lost = ("above", "below") if scoring.sign > 0 else ("below", "above")
        return f"You win with a score {won} 0, and lose with one {lost} it"

    def _winner_or_draw(self, scoring: Scoring) -> str:
        draw = ". 0 is a draw." if self._geometry.solitaire else ", and equal scores are a draw."
        return self._winner(scoring) + draw

    def _winner_of_the_tie_break(self, scoring: Scoring) -> str:
        if self._geometry.solitaire:
            return self._winner_or_draw(scoring)
        best = "More" if scoring.sign > 0 else "Fewer"
        return f"{best} points win the tie-break. If you are still level, it is a draw."

    def match(self) -> Iterator[Block]:
        if self._rules.match and self._engine.rounds:
            refill = self._engine.rounds.refill
            yield Block("heading", "The match")
            numbers = refill.each, refill.fewest_to_go_on
            yield from map(paragraph, match_in_words(self._rules.match, self._piece, *numbers))
