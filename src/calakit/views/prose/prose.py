"""What every part of the rules in English needs: the game's nouns, and its named rules."""

from collections.abc import Iterator, Sequence

from calakit.engine.engine import Engine
from calakit.support.wording import plural
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.rule_prose import rule_in_words
from calakit.words.facts import Course, Stage
from calakit.words.voice import game_noun, piece_noun
from calakit.words.word import Rule

FIRST_THAT_FITS = "Use the first rule that fits, and only that one."


def is_fallback(earlier: Sequence[Rule]) -> bool:
    """Return whether what follows these rules happens only if none of them was used."""
    return bool(earlier) and not any(
        rule.course is Course.CONTINUE or rule.stage == "moves" for rule in earlier
    )


class Prose:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._rules, self._geometry = engine, engine.ruleset, engine.geometry
        self._outline, self._courses = engine.outline, engine.setting.courses
        self._piece = piece_noun(engine.setting)
        self._pieces = plural(self._piece)
        self._game = game_noun(engine.setting)

    def rules_of(self, stage: Stage, introduction: str, heading: str = "") -> Iterator[Block]:
        rules = self._outline.stages[stage]
        if any(rule.course is Course.CONTINUE for rule in rules):
            introduction = introduction.replace(
                "only that one", "stop there unless it says to go on"
            )
        if rules:
            yield from [Block("heading", heading)] * bool(heading) + [paragraph(introduction)]
        for index, rule in enumerate(rules):
            about = rule.about.strip().removesuffix(".")
            note = f" ({about[0].upper()}{about[1:]}.)" if about else ""
            text = rule_in_words(rule, self._outline.setting, is_fallback(rules[:index]))
            yield Block("step", text + note, rule.name, rule.path)
