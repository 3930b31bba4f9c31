"""Reading a ruleset's files, and every step from them to a checked `Ruleset`."""

import io
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from calakit.rules.board_checks import check_board
from calakit.rules.catalogue import (
    YAML_SUFFIXES,
    bundled_file,
    earlier_path,
    earlier_paths,
    find_ruleset,
    is_bundled,
    name_of,
    own_name,
    unknown_name,
)
from calakit.rules.inheritance import MergedTree
from calakit.rules.match_checks import check_match
from calakit.rules.order_checks import check_order
from calakit.rules.rule_checks import check_rules
from calakit.rules.ruleset import Ruleset
from calakit.rules.validation import MOST_REPORTED, build_ruleset
from calakit.rules.yaml_tree import Node, fail, parse_tree
from calakit.support import limits
from calakit.support.decoding import CheckedText, decode
from calakit.support.diagnostics import (
    Diagnostic,
    InputError,
    Location,
    RulesetError,
    first_error,
    wrong_type,
)
from calakit.support.english import quoted
from calakit.support.inputs import NO_INPUTS, Inputs
from calakit.support.messages import ENGLISH, speaking


@dataclass(frozen=True)
class Loaded:
    ruleset: Ruleset
    tree: MergedTree
    warnings: tuple[Diagnostic, ...]


def load_ruleset(name_or_path: str | os.PathLike[str], *, encoding: str | None = None) -> Ruleset:
    """Return a bundled ruleset by any name that people have for it, or another by its path.

    `encoding` is that of files which are not UTF-8 and have no byte-order mark. Raises RulesetError
    if the name is unknown or the rules are faulty, and OSError if the file cannot be opened.

    >>> calakit.load_ruleset("kalah").name
    'kalah'
    >>> calakit.load_ruleset("Toguz Kumalak").name
    'toguz-kumalak'
    """
    if not isinstance(name_or_path, str | os.PathLike):
        raise wrong_type("the rules", "a ruleset's name or the path of a YAML file", name_or_path)
    return load(name_or_path, Inputs.given(name_or_path, encoding=encoding)).ruleset


def load(name_or_path: str | os.PathLike[str], inputs: Inputs) -> Loaded:
    if not isinstance(name_or_path, str):
        return load_file(Path(name_or_path), inputs)
    try:
        path = _path_named(name_or_path, inputs)
    except InputError as error:
        raise RulesetError(error.at(Location(name_or_path))) from None
    return load_file(path, inputs)


def _path_named(text: str, inputs: Inputs) -> Path:
    """Return the file that a user means. Their own goes before all but a ruleset's own name."""
    is_a_path = text.lower().endswith(YAML_SUFFIXES) or os.sep in text
    if not own_name(text) and (is_a_path or os.path.isfile(text)):  # noqa: PTH113 (never raises)
        return Path(text)
    if bundled := bundled_file(text, Path(), inputs):
        return bundled
    raise unknown_name(text, Path(), inputs)


def load_file(path: Path, inputs: Inputs) -> Loaded:
    with path.open("rb") as stream:
        return load_stream(stream, str(path), path, inputs)


def load_stream(
    stream: BinaryIO, file: str, path: Path | None = None, inputs: Inputs = NO_INPUTS
) -> Loaded:
    layers = _layers(_read(stream, file, 0, inputs), path, inputs)
    try:
        return _merged(layers, path)
    except RulesetError:
        # A stored variant must still open once the game that it extends has been corrected.
        variant = next((layer for layer in layers if not _is_bundled(layer)), None)
        if not variant:
            raise
        for name, loaded in _on_earlier_rules(layers, path, inputs):
            message = "this fits only the rules that its parent had before, so it gets those"
            hint = f"to keep them, write 'extends: {name}'; 'rules diff' shows what has changed"
            warning = variant.entries["extends"].at.report("earlier-rules", message, hint)
            return replace(loaded, warnings=(*loaded.warnings, warning))
        raise


def earlier_forms(path: Path, inputs: Inputs) -> Iterator[Ruleset]:
    """Yield the other rules that this file has stood for, in earlier releases of calakit.

    Those are the earlier forms of a bundled game, or of the bundled game that a variant extends.
    """
    with suppress(RulesetError, OSError):
        layers = _layers(_read_file(path, 0, inputs), path, inputs)
        yield from (loaded.ruleset for _, loaded in _on_earlier_rules(layers, path, inputs))


def _on_earlier_rules(
    layers: list[Node], path: Path | None, inputs: Inputs
) -> Iterator[tuple[str, Loaded]]:
    """Yield the ruleset on each earlier form of its bundled base, with how `extends` names that."""
    own = [layer for layer in layers if not _is_bundled(layer)]
    for bundled in layers[: len(layers) - len(own)][-1:]:
        for earlier in earlier_paths(name_of(Path(bundled.at.file))):
            base = _layers(_read_file(earlier, len(own), inputs), earlier, inputs)
            with suppress(RulesetError):  # the variant may have been written since
                loaded = _merged([*base, *own], path)
                loaded.ruleset._is_earlier = True
                yield earlier.stem.replace(".", "@"), loaded


def _is_bundled(layer: Node) -> bool:
    return is_bundled(Path(layer.at.file).absolute())


def _merged(layers: list[Node], path: Path | None) -> Loaded:
    loaded = checked(MergedTree(layers))
    loaded.ruleset._path = path and path.absolute()
    files = (Path(layer.at.file).absolute() for layer in layers)
    loaded.ruleset._lineage = frozenset(name_of(file) for file in files if is_bundled(file))
    return loaded


@speaking(ENGLISH)  # a designer's diagnostics have no translation, and must not be half in one
def checked(tree: MergedTree) -> Loaded:
    try:
        ruleset = build_ruleset(tree)
    except RulesetError as error:
        raise RulesetError(*tree.warnings, *error.diagnostics) from None
    diagnostics = list(tree.warnings)
    for check in (check_board, check_order, check_match, check_rules):
        for code, message, hint, causes in list(check(ruleset))[:MOST_REPORTED]:
            diagnostics.append(tree.blame(*causes).report(code, message, hint))
        if first_error(diagnostics):
            raise RulesetError(*diagnostics)
    return Loaded(ruleset, tree, tuple(diagnostics))


def _read_file(path: Path, layer: int, inputs: Inputs) -> Node:
    with path.open("rb") as stream:
        return _read(stream, str(path), layer, inputs)


def _read(stream: BinaryIO, file: str, layer: int, inputs: Inputs) -> Node:
    data, bundled = stream.read(limits.RULESET_BYTES + 1), is_bundled(Path(file))
    if len(data) > limits.RULESET_BYTES:
        fail(Location(file), "limit", f"a ruleset has at most {limits.RULESET_BYTES // 1024} KiB")
    text = decode(io.BytesIO(data), None if bundled else inputs.encoding)
    return parse_tree(CheckedText(text, file, RulesetError).read(), file, layer, bundled=bundled)


def _layers(root: Node, path: Path | None, inputs: Inputs) -> list[Node]:
    """Return a file and those it extends, the base first."""
    layers, seen = [root], {path.resolve()} if path else set()
    while (extends := layers[-1].entries.get("extends")) is not None:
        if not isinstance(extends.value, str):
            fail(extends.at, "bad-value", "'extends' takes one name or path")
        if len(layers) > limits.EXTENDS_DEPTH:
            message = f"'extends' goes at most {limits.EXTENDS_DEPTH} rulesets deep"
            fail(root.entries["extends"].at, "limit", message)
        try:
            inputs = inputs.for_file(path) if path and not is_bundled(path) else inputs
            folder = path.parent if path else Path()
            path = earlier_path(extends.value) or find_ruleset(extends.value, folder, inputs)
            if path.resolve() in seen:
                message = f"{quoted(extends.value)} leads back to this ruleset"
                fail(extends.at, "extends-cycle", message, "one of them must stand on its own")
            seen.add(path.resolve())
            layers.append(_read_file(path, layers[-1].layer + 1, inputs))
        except InputError as error:
            raise RulesetError(error.at(extends.at)) from None
        except OSError as error:
            fail(extends.at, "unknown-ruleset", f"cannot open this ruleset: {error.strerror}")
    return layers[::-1]
