"""How a game ends and who wins it, in plain words."""

from collections.abc import Iterator

from calakit.rules.models import Points
from calakit.support.messages import t
from calakit.support.phrases import counted, listing, noun, sentence
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.match_prose import match_in_words
from calakit.views.prose.prose import Prose, is_fallback
from calakit.views.text.results import can_end_on_points, is_stuck_covered
from calakit.words.facts import Fact, NextStep
from calakit.words.scoring import Scoring


class EndingProse(Prose):
    """The sections of the rules on the end of the game, the scoring and the match."""

    def ending(self) -> Iterator[Block]:
        yield Block("heading", t("The end of the {game}", game=self._game))
        introduction = [t("Check these after every move, and use the first that fits.")]
        if self._goes_on("end"):
            introduction = [t("Check these after every move."), self._first_that_fits("end")]
        if not self._geometry.solitaire:
            introduction.append(
                t(
                    "Try each rule first for the player who just moved and then for the other: "
                    '"you" is the player being checked.'
                )
            )
        yield from self.rules_of("end", *introduction)
        if is_stuck_covered(self._engine):
            return
        stuck = t("the player whose turn it is cannot move")
        if NextStep.PASS in self._next_steps:
            stuck = t("the player whose turn it is cannot move, even after a pass")
        over = t("the {game} is over: count the scores as they stand", game=self._game)
        if is_fallback(self._outline.stages["end"]):
            yield paragraph(t("Otherwise, if {stuck}, {over}.", stuck=stuck, over=over))
        else:
            yield paragraph(t("If {stuck}, {over}.", stuck=stuck, over=over))

    def scoring(self) -> Iterator[Block]:
        rules, scoring = self._rules, self._engine.scoring
        decides = can_end_on_points(self._engine)
        points = list(self._points(rules.score, scoring))
        if not points and not decides:
            return
        yield Block("heading", t("Scoring"))
        if not points and not scoring.tie_break:
            yield paragraph(t("Nothing scores, so a game that ends by counting is a draw."))
            return
        yield from points
        if not decides:
            if Fact.POINTS not in self._outline.setting.reads:
                yield paragraph(t("The score is only for the record: it decides nothing."))
        elif rules.score.tie_break and scoring.tie_break:
            tie = t("If the scores are equal, a tie-break decides, with these points alone.")
            if self._geometry.solitaire:
                tie = t("If your score is 0, a tie-break decides, with these points alone.")
            first = sentence(self._winner(scoring))
            yield paragraph(first, tie) if points else paragraph(t("These points decide."))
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
                t(
                    "Count the {pieces} in your {banks}.",
                    pieces=self._pieces,
                    banks=listing(map(noun, banks)),
                ),
                *(t("Your {bank} does not count.", bank=noun(bank)) for bank in ignored),
            )
            for kind, *values in zip(scoring.kinds, *scoring.values, strict=True):
                worth, north = (counted(value, "point") for value in values)
                if worth != north:
                    worth = t("{south} to South, and {north} to North", south=worth, north=north)
                yield Block(
                    "bullet", t("Each {kind} is worth {points}.", kind=noun(kind), points=worth)
                )
        for (_, name), bonus in scoring.bonuses.items():
            if banks or bonus.reads:
                yield Block("bullet", bonus.says(self._phrasing), self._name(name))

    def _winner(self, scoring: Scoring) -> str:
        if not self._geometry.solitaire:
            return t("The highest score wins") if scoring.sign > 0 else t("The lowest score wins")
        if scoring.sign > 0:
            return t("You win with a score above 0, and lose with one below it")
        return t("You win with a score below 0, and lose with one above it")

    def _winner_or_draw(self, scoring: Scoring) -> str:
        if self._geometry.solitaire:
            return t("{winner}. 0 is a draw.", winner=self._winner(scoring))
        return t("{winner}, and equal scores are a draw.", winner=self._winner(scoring))

    def _winner_of_the_tie_break(self, scoring: Scoring) -> str:
        if self._geometry.solitaire:
            return self._winner_or_draw(scoring)
        if scoring.sign > 0:
            return t("More points win the tie-break. If you are still level, it is a draw.")
        return t("Fewer points win the tie-break. If you are still level, it is a draw.")

    def match(self) -> Iterator[Block]:
        if self._rules.match and self._engine.rounds:
            refill = self._engine.rounds.refill
            yield Block("heading", t("The match"))
            numbers = refill.each, refill.fewest_to_go_on
            yield from map(paragraph, match_in_words(self._rules.match, self._phrasing, *numbers))
