"""One named rule in plain English, from what each of its words says."""

from calakit.words.facts import OF_THE_MOVE, Fact
from calakit.words.setting import Setting
from calakit.words.voice import Voice
from calakit.words.word import Rule

_OF_THE_MOVE_ITSELF = OF_THE_MOVE | {Fact.HERE, Fact.TURN, Fact.LIFTED_FROM}


def rule_in_words(rule: Rule, setting: Setting, is_fallback: bool = False) -> str:
    """Return the rule as sentences. A fallback is tried only if no earlier rule was used."""
    voice = Voice(setting, rule.stage)
    clauses = [word.says(voice) for word in rule.conditions]
    voice.looks_ahead = True
    for word in rule.after:
        later = " after the move" if rule.stage == "moves" else " afterwards"
        clauses.append(word.says(voice) + later * _OF_THE_MOVE_ITSELF.isdisjoint(word.reads))
    voice.looks_ahead = False
    effects = " ".join(filter(None, (effect.says(voice) for effect in rule.effects)))
    effects = effects or "Nothing is taken."
    if rule.is_optional:
        effects = f"You may do this if you like: {_in_lower_case(effects)} If not, skip this rule."
    if not clauses:
        return f"Otherwise, {_in_lower_case(effects)}" if is_fallback else effects
    *others, last = clauses
    conditions = ", ".join([*others, f"and {last}"]) if others else last
    return f"If {conditions}, then {_in_lower_case(effects)}"


def _in_lower_case(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
