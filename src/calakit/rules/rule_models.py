"""The shape of a named rule in each section, as pydantic models made from the words."""

from collections.abc import Iterable
from keyword import iskeyword
from typing import Any, Literal

from pydantic import Field, create_model

from calakit.words.facts import BETWEEN_MOVES, Stage
from calakit.words.values import Model, Name, Text
from calakit.words.word import ACTIONS, CONDITIONS, SEQUELS, Rule, Word

_THEN: dict[Stage, str] = {
    "moves": "`forbid` the move, or `avoid` it: forbid it unless no other would be left.",
    "landing": "What follows. `relay` sows on with what was taken.",
    "end": "How the game is decided for the player tested; `pass` plays on.",
}


def _fields(words: Iterable[tuple[str, type[Word]]]) -> dict[str, Any]:
    return {
        key.replace("-", "_") + "_" * iskeyword(key): (
            word.accepts | None if word.default is None else word.accepts,
            Field(word.default, description=word.keys()[key]),
        )
        for key, word in words
    }


def _model(name: str, base: type[Model], fields: dict[str, Any]) -> Any:
    return create_model(name, __base__=base, __module__=__name__, **fields)


def _can_look_ahead(word: type[Word]) -> bool:
    return not (isinstance(word.reads, frozenset) and word.reads & BETWEEN_MOVES)


_AFTER = "What would hold after this rule's `take`; in `moves`, after the whole move."
Facts = _model("Facts", Model, _fields(w for w in CONDITIONS.items() if _can_look_ahead(w[1])))
Condition = _model(
    "Condition",
    Facts,
    _fields(CONDITIONS.items()) | {"after": (Facts | None, Field(None, description=_AFTER))},
)


class RuleModel(Model):
    about: Text = Field("", description="A note for readers. It does not change play.")
    before: Name | None = Field(None, description="Put this rule ahead of the one named.")
    when: Condition = Field(  # type: ignore[valid-type]
        Condition.model_construct(), description="Every key must hold. Without any: always."
    )

    def as_words(self, stage: Stage, name: str) -> Rule:
        written = self.written()
        when = written["when"].written() if "when" in written else {}
        after = when.pop("after").written() if "after" in when else {}
        actions = {key: value for key, value in written.items() if key in ACTIONS}
        return Rule(stage, name, when, after, actions, getattr(self, "then", None), self.about)


def _rule_model(name: str, stage: Stage) -> Any:
    actions = [(key, word) for key, word in ACTIONS.items() if stage in word.stages]
    fields = _fields(each for each in actions if len(each[1].stages) > 1)
    if stage in _THEN:
        sequels = [word for word in SEQUELS.values() if stage in word.stages]
        default: Any = next((word.name for word in sequels if word.is_default), ...)
        names: Any = Literal[*(word.name for word in sequels)]
        fields["then"] = names, Field(default, description=_THEN[stage])
    return _model(name, RuleModel, fields | _fields(actions))


MoveRule = _rule_model("MoveRule", "moves")
DropRule = _rule_model("DropRule", "drop")
LandingRule = _rule_model("LandingRule", "landing")
EndRule = _rule_model("EndRule", "end")
