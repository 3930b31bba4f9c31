"""A merged tree to a `Ruleset`, with pydantic's complaints put in a designer's words."""

import re
from types import UnionType
from typing import Any, Union, get_args, get_origin

from pydantic import ValidationError

from calakit.rules.inheritance import MergedTree
from calakit.rules.rule_models import AtACell, Condition, Facts, RuleModel
from calakit.rules.ruleset import Ruleset
from calakit.rules.slips import condition_meant, map_meant, place_meant
from calakit.rules.yaml_writer import inline_yaml
from calakit.support.diagnostics import Diagnostic, RulesetError
from calakit.support.english import clipped, listing, nearest, plural, quoted, suggestion
from calakit.words.facts import STAGES
from calakit.words.places import PLACES
from calakit.words.values import BadValueError, KeyPath, Model, described

MOST_REPORTED = 20
_SHAPES = {
    "string_type": "text",
    "tuple_type": "a list",
    "dict_type": "a map of keys",
    "model_type": "a map of keys",
}


def build_ruleset(tree: MergedTree) -> Ruleset:
    try:
        return Ruleset.model_validate(tree.root.plain())
    except ValidationError as error:
        problems: list[Any] = error.errors()[:MOST_REPORTED]
    # A misspelt key is also a missing one, and a later format has keys unknown to this one.
    misspelt_in = {p["loc"][:-1] for p in problems if p["type"] == "extra_forbidden"}
    problems = [p for p in problems if p["type"] != "missing" or p["loc"][:-1] not in misspelt_in]
    problems = [p for p in problems if p["loc"] == ("format",)] or problems
    diagnostics = (_explain(problem, tree) for problem in problems)
    raise RulesetError(*sorted(diagnostics, key=lambda d: (d.file, d.line, d.column)))


def _explain(problem: Any, tree: MergedTree) -> Diagnostic:
    path: KeyPath = problem["loc"]
    in_key = path[-1] == "[key]"
    path = path[:-1] if in_key else path
    node, _ = tree.find(path)
    key = quoted(next(str(part) for part in reversed(path) if isinstance(part, str)))
    kind, value, context = problem["type"], problem["input"], problem.get("ctx", {})

    if isinstance(error := context.get("error"), BadValueError):
        if (
            path[-1] in PLACES
            and path[-2:-1] in (("when",), ("after",))
            and isinstance(value, dict)
        ):
            counts = clipped(inline_yaml({path[-1]: value}).replace("'", ""))
            return node.at.report(error.code, error.message, f"count a kind with holds: {counts}")
        if error.code == "unknown-key" and error.below:
            path += error.below
            hint = place_meant(tree, path, path[-1]) or error.hint
            is_a_key = not {"compare", "counter", "add", "set"}.isdisjoint(path[2:])
            node = tree.find(path)[0]
            return (node.key_at if is_a_key else node.at).report(error.code, error.message, hint)
        return error.at(node.key_at if in_key else tree.find(path + error.below)[0].at)
    if kind == "extra_forbidden":
        return node.key_at.report("unknown-key", *_unknown_key(path, value, tree))
    if kind == "missing":
        name = clipped(".".join(map(str, path)))
        return tree.blame(path).report("missing-key", f"'{name}' is required", f"add the key {key}")
    if kind == "literal_error":
        message, fix = _unknown_word(path, key, value, context["expected"])
        fix = place_meant(tree, path, value) or fix
        if in_key:
            return node.key_at.report("unknown-key", f"{key} is not a place", fix)
        return node.at.report("bad-value", message, fix)
    if kind == "less_than_equal":
        return node.at.report("limit", f"{key} is at most {context['le']}")
    if kind == "greater_than_equal":
        return node.at.report("bad-value", f"{key} is at least {context['ge']}")
    hint = None
    if kind == "tuple_type" and path[-1] in ("any", "all") and isinstance(value, dict):
        parts = ", ".join(inline_yaml({name: item}) for name, item in value.items())
        hint = f"write a list: [{clipped(parts)}]".replace("'", "")
    elif kind == "tuple_type" and isinstance(value, str):
        hint = f"write [{clipped(value)}]"
    elif kind == "dict_type" and isinstance(value, list) and value and path[-1] == "of":
        hint = f"say how many of each: {{{clipped(', '.join(f'{each}: 1' for each in value))}}}"
    elif kind == "string_type" and isinstance(value, list) and path[-2:-1] == ("only",):
        hint = "name these kinds under 'groups', and write the group here"
    elif kind == "string_type":
        hint = "put it in quotes"
    elif isinstance(value, str) and ":" in value:
        hint = "put a space after each colon"
    elif kind in ("model_type", "dict_type"):
        hint = map_meant(path, value)
    shape = _SHAPES.get(kind, "something else")
    found = "null" if value is None else described(value)
    return node.at.report("bad-value", f"{key} takes {shape}, not {found}", hint)


def _unknown_word(path: KeyPath, key: str, value: object, expected: str) -> tuple[str, str]:
    if path == ("format",):
        return f"this calakit reads ruleset format 1, not {value}", "upgrade calakit"
    if path[-1] == "stuck":
        return (
            "'stuck' can only be true or both",
            "put an earlier rule first, for when the player is stuck",
        )
    words = [word for word in re.findall(r"[\w-]+", expected) if word != "or"]
    hint = suggestion(value, words) if isinstance(value, str) else f"use {listing(words, 'or')}"
    return f"{key} cannot be {'null' if value is None else described(value)}", hint


def _unknown_key(path: KeyPath, value: object, tree: MergedTree) -> tuple[str, str]:
    key, model = str(path[-1]), _model_at(path[:-1])
    outer = next((part for part in reversed(path[:-1]) if isinstance(part, str)), "")
    if model is AtACell and key in _keys(Condition):
        return f"'{key}' cannot stand inside '{outer}'", "only conditions about cells can"
    if model is Facts and key in _keys(Condition):
        hint = "move it out, or delete it"
        if key == "after":
            hint = f"put '{outer}' inside 'after'" if outer != key else hint
        elif outer == "any":
            hint = "write a second rule for it"
        return f"'{key}' cannot stand inside '{outer}'", hint
    if outer == "count-pits" and key in _keys(AtACell):
        return f"'{key}' is a condition", "put it under 'where', beside 'is'"
    if issubclass(model, RuleModel):
        stages = [f"'{stage}'" for stage in STAGES if key in _keys(_model_at((stage, "")))]
        if stages:
            message = f"a rule under '{path[0]}' cannot have '{key}'"
            return message, f"only rules under {listing(stages)} have it"
        if key in _keys(Condition):
            return f"'{key}' is a condition", "put it under 'when'"
    if issubclass(model, Facts | AtACell) and (fix := condition_meant(tree, key, value)):
        is_logic = key in ("or", "and")
        return f"there is no '{key}'" if is_logic else f"unknown key {quoted(key)}", fix
    if issubclass(model, Facts | RuleModel) and (fix := _guess_meant(key, value, _kinds(tree))):
        return f"unknown key {quoted(key)}", fix
    if not nearest(key, _keys(model), cutoff=0.8):
        fields = Ruleset.model_fields
        for section, field in sorted(fields.items(), key=lambda each: each[0] != "board"):
            inner = _inner_model(field.annotation)
            if len(path) == 1 and inner and key in _keys(inner):
                return f"'{key}' cannot stand at the top", f"indent it under '{section}'"
    return f"unknown key {quoted(key)}", suggestion(key, _keys(model))


def _kinds(tree: MergedTree) -> list[str]:
    pieces = tree.root.entries.get("pieces")
    return list(pieces.entries) if pieces else ["seed"]


def _guess_meant(key: str, value: object, kinds: list[str]) -> str | None:
    """Return the fix for a guess at a word about kinds, points or turns."""
    count = clipped(value, 20) if isinstance(value, str) else "3+"
    words = re.split(r"[-_ ]", key.lower())
    if kind := next((k for k in kinds if {k.lower(), plural(k).lower()} & {*words}), None):
        place = next((word for word in ("pile", "store", "pits") if word in words), None)
        place = f"own-{place}" if place else "own-pile"
        return f"count a kind in a place, under 'when': holds: {{{place}: {{{kind}: {count}}}}}"
    if re.search("scor|point", key.lower()):
        whose = "opponent" if re.search("opp|other|their|enemy", key.lower()) else "own"
        return f"the points are read under 'when', as in {whose}-score: {count}"
    if re.fullmatch(r"(first|own|my).(turn|move)|turns|moves?(.number)?|turn.number", key.lower()):
        return "the number of the turn is read under 'when', as in turn: 1"
    if key.lower() in ("may", "may-decline", "decline", "can-decline", "compulsory", "forced"):
        return "write optional: true, beside 'when'"
    if key.lower() in ("subtract", "spend", "pay"):
        return "add a negative number to a counter, as in add: {chips: -1}"
    return None


def _keys(model: type[Model]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_at(path: KeyPath) -> type[Model]:
    model: type[Model] = Ruleset
    parts = iter(path)
    for key in parts:
        annotation = next(f.annotation for f in model.model_fields.values() if f.alias == key)
        if isinstance(annotation, UnionType) or get_origin(annotation) is Union:
            annotation = get_args(annotation)[0]  # the other is None
        if get_origin(annotation) in (dict, tuple):
            next(parts)  # a rule's name, or a list index
        model = _inner_model(annotation) or model
    return model


def _inner_model(annotation: Any) -> type[Model] | None:
    for candidate in (annotation, *get_args(annotation)):
        if isinstance(candidate, type) and issubclass(candidate, Model):
            return candidate
    return None
