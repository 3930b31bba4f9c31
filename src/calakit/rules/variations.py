"""`--vary KEY=V1,V2`: a ruleset again and again, with each combination of some keys' values."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import Any, NamedTuple

from calakit.rules.inheritance import MergedTree
from calakit.rules.loader import Loaded, checked
from calakit.rules.ruleset import Ruleset
from calakit.rules.yaml_tree import Node, fail, parse_tree
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, Location, RulesetError
from calakit.support.english import quoted, suggestion
from calakit.words.facts import STAGES

_OPTION = "--vary"
_FORM = "write a key and its values, such as setup.pit=3,4,5"
_ABOVE_EVERY_FILE = -1


class Axis(NamedTuple):
    at: Location  # of the key, on the line that was typed
    path: tuple[str, ...]
    values: list[Node]

    @property
    def key(self) -> str:
        return ".".join(self.path)


class Variant(NamedTuple):
    ruleset: Ruleset
    values: dict[str, str]  # by key
    warnings: tuple[Diagnostic, ...] = ()


def read_axes(arguments: Sequence[str]) -> list[Axis]:
    """Read the values of `--vary`. Raises RulesetError."""
    axes: list[Axis] = []
    for axis in map(_read_axis, arguments):
        for other in axes:
            if all(ours == theirs for ours, theirs in zip(axis.path, other.path, strict=False)):
                message = f"{quoted(other.key)} is varied already"
                fail(axis.at, "duplicate-key", message, "give all its values in one --vary")
        axes.append(axis)
        if (size := prod(len(each.values) for each in axes)) > limits.VARIANTS:
            message = f"these values make {size:,} variants, and the limit is {limits.VARIANTS}"
            fail(axis.at, "limit", message, "vary fewer keys, or try fewer values")
    return axes


def _read_axis(argument: str) -> Axis:
    key, _, listed = argument.partition("=")
    at = Location(_OPTION, width=len(key), text=argument)
    path = tuple(part.strip() for part in key.split("."))
    if not all(path) or not listed.strip(", ") or "\n" in argument:
        fail(at, "bad-value", f"cannot read {quoted(argument)} as KEY=V1,V2", _FORM)
    if len(path) > limits.YAML_DEPTH:
        fail(at, "limit", f"a key goes at most {limits.YAML_DEPTH} deep")

    head = "v: ["  # the values are a YAML list, and so can be lists or maps themselves

    def as_typed(where: Location) -> Location:
        column = min(where.column - len(head) + len(key) + 1, len(argument) + 1)
        return Location(_OPTION, 1, max(1, column), where.width, argument)

    def moved(node: Node) -> Node:
        value = node.value
        if isinstance(value, dict):
            value = {name: moved(each) for name, each in value.items()}
        elif isinstance(value, list):
            value = [moved(each) for each in value]
        return Node(value, as_typed(node.at), as_typed(node.key_at), _ABOVE_EVERY_FILE)

    try:
        nodes = moved(parse_tree(f"{head}{listed}]", _OPTION).entries["v"]).value
    except RulesetError as error:
        fault = error.diagnostics[0]
        fail(as_typed(Location(_OPTION, 1, fault.column)), fault.code, fault.message, _FORM)
    assert isinstance(nodes, list)
    return Axis(at, path, nodes)


def _spelt(node: Node) -> str:
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{key}: {_spelt(each)}" for key, each in node.value.items()) + "}"
    if isinstance(node.value, list):
        return f"[{', '.join(map(_spelt, node.value))}]"
    return "null" if node.value is None else str(node.value)


def variants(base: Loaded, axes: list[Axis]) -> Iterator[Variant]:
    """Make a ruleset for each combination. The last key changes fastest. Raises RulesetError."""
    for axis in axes:
        _check_key(base, axis)
    for values in product(*(axis.values for axis in axes)):
        root, patches = base.tree.root, []
        for axis, value in zip(axes, values, strict=True):
            root = _emptied(root, axis.path)
            if value.value is not None or base.tree.find(axis.path)[1]:
                patches.append(_patch(axis, value, root.entries["name"]))
        loaded = checked(MergedTree([root, *patches]))
        chosen = {axis.key: _spelt(value) for axis, value in zip(axes, values, strict=True)}
        name = " ".join([base.ruleset.name, *map("=".join, chosen.items())])
        yield Variant(loaded.ruleset.model_copy(update={"name": name}), chosen, loaded.warnings)


def _check_key(base: Loaded, axis: Axis) -> None:
    """Refuse what the loader would take for something else: a misspelt name makes a new rule."""
    ruleset, path = base.ruleset, axis.path
    if path[0] in Ruleset.model_fields and path[0] not in Ruleset.play_keys():
        message = f"{quoted(path[0])} does not change how the game is played"
        fail(axis.at, "bad-value", message, _FORM)
    named: dict[tuple[str, ...], Any] = {
        (section,): getattr(ruleset, section) for section in ("pieces", *STAGES)
    }
    named |= {("score", key): group for key, group in ruleset.score if isinstance(group, dict)}
    for section, names in named.items():
        depth = len(section)
        if path[:depth] == section and len(path) > depth + 1 and path[depth] not in names:
            message = f"{ruleset.name} has no {quoted(path[depth])} under '{'.'.join(section)}'"
            hint = suggestion(path[depth], names) if names else "add it to a ruleset first"
            fail(_part(axis, depth), "unknown-key", message, hint)
    for depth in range(1, len(path)):
        node, exists = base.tree.find(path[:depth])
        if exists and isinstance(node.value, list):
            message, key = f"{quoted(path[depth - 1])} is a list", ".".join(path[:depth])
            fail(_part(axis, depth), "bad-value", message, f"vary it whole: {key}=[...],[...]")


def _part(axis: Axis, depth: int) -> Location:
    parts = axis.at.text[: axis.at.width].split(".")
    return axis.at._replace(column=len(".".join([*parts[:depth], ""])) + 1, width=len(parts[depth]))


def _emptied(node: Node, path: tuple[str, ...]) -> Node:
    """Return a tree with any map at `path` emptied, so that a value replaces it whole."""
    if not path:
        return replace(node, value={}) if node.entries else node
    if path[0] not in node.entries:
        return node
    return replace(node, value=node.entries | {path[0]: _emptied(node.entries[path[0]], path[1:])})


def _patch(axis: Axis, node: Node, name: Node) -> Node:
    """Return a layer that sets one key, as a file that extends the ruleset would."""
    for depth in reversed(range(len(axis.path))):
        at = _part(axis, depth)
        node = Node({axis.path[depth]: replace(node, key_at=at)}, at, at, _ABOVE_EVERY_FILE)
    return replace(node, value=node.entries | {"name": name})
