"""The bundled rulesets, and how a name or a path finds its file."""

import os
import re
from functools import cache, lru_cache
from pathlib import Path

from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import InputError
from calakit.support.resources import RULESETS
from calakit.support.typography import PLAIN_FORMS
from calakit.support.wording import nearest, quoted

YAML_SUFFIXES = (".yaml", ".yml")


@cache
def bundled_rulesets() -> tuple[str, ...]:
    """The names of the rulesets that come with calakit."""
    return tuple(sorted(path.stem for path in RULESETS.glob("*.yaml")))


@lru_cache(maxsize=256)
def bundled_name(reference: str) -> str | None:
    name = reference.strip().lower().translate(PLAIN_FORMS)
    return name if name in bundled_rulesets() else None


def bundled_path(name: str) -> Path:
    return RULESETS / f"{name}.yaml"


def unknown_name(reference: str, folder: Path) -> InputError:
    hint = "'calakit rules list' shows the names; the path of a file ends in .yaml"
    if match := nearest(reference, bundled_rulesets()):
        hint = f"did you mean '{match}'?"
    if os.path.isfile(folder / f"{reference}.yaml"):  # noqa: PTH113 (never raises on odd names)
        hint = f"to use the file of that name, write {quoted(reference + '.yaml')}"
    return InputError("unknown-ruleset", f"no ruleset is called {quoted(reference)}", hint)


def find_ruleset(reference: str, folder: Path) -> Path:
    """The file that a record or another ruleset names.

    That file may come from anyone, so it opens only a regular YAML file: never a device, a pipe,
    or a link to some other file whose lines an error message would quote.
    """
    if name := bundled_name(reference):
        return bundled_path(name)
    written = reference.strip().replace("\\", "/")
    if not written.lower().endswith(YAML_SUFFIXES):
        raise unknown_name(reference, folder)
    path = folder / written
    if "\0" in written or not os.path.exists(path):  # noqa: PTH110
        hint = "the path is relative to the file that names it"
        raise InputError("unknown-ruleset", f"there is no file {quoted(reference)}", hint)
    if not path.is_file() or path.resolve().suffix.lower() not in YAML_SUFFIXES:
        raise InputError("unknown-ruleset", f"{quoted(reference)} is not a regular YAML file")
    return path


def reference_to(path: Path, folder: Path) -> str:
    """How a file in `folder` names the ruleset at `path`."""
    if path.parent == RULESETS:
        return path.stem
    try:
        return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def ruleset_tag(ruleset: Ruleset, folder: Path) -> str:
    """What a record in `folder` writes to name this ruleset. Raises InputError."""
    if ruleset._path is not None:
        reference = reference_to(ruleset._path, folder)
        if re.search("[\r\n\ud800-\udfff]", reference):
            message = f"a record cannot name {quoted(reference)}: its path is not one line of UTF-8"
            raise InputError("unknown-ruleset", message, "rename the file or its folder")
        if bundled_name(reference) or reference.lower().endswith(YAML_SUFFIXES):
            return reference
    message = f"a record cannot name the ruleset {quoted(ruleset.name)}: it is not in a YAML file"
    raise InputError("unknown-ruleset", message, "save it in a file whose name ends in .yaml")
