"""The bundled rulesets, and how a name or a path finds its file."""

import os
import re
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from calakit.rules.index import entries, folded
from calakit.rules.ruleset import Ruleset
from calakit.support.diagnostics import InputError
from calakit.support.english import listing, quoted
from calakit.support.inputs import Inputs, outside
from calakit.support.resources import RULESETS
from calakit.support.typography import PLAIN_FORMS

YAML_SUFFIXES = (".yaml", ".yml")
FOLDERS = (RULESETS, *(RULESETS / name for name in ("two-rows", "matches", "more-rows", "modern")))
# The rules that a bundled name stood for in earlier releases, each in NAME.DIGEST.yaml.
EARLIER_FORMS = Path(__file__).with_name("earlier")
# By a ruleset's digest, those of its earlier forms that differ only in words, and play the same.
REWORDED: dict[str, tuple[str, ...]] = {
    "8dbf2a121ec77e8c": ("b62e8f67ef77832c",),  # abalalae
    "4af014f6988ca01b": ("40253d17becb12c3",),  # selus-massawa
}


def bundled_rulesets() -> tuple[str, ...]:
    """Return the names of the rulesets that come with calakit, the Kid-Cala games first.

    >>> "oware" in calakit.bundled_rulesets()
    True
    """
    return tuple(entry.name for entry in entries())


@lru_cache(maxsize=256)
def bundled_name(reference: str) -> str | None:
    """Return the bundled ruleset of this name, if any.

    It reads no index, so start-up stays quick.
    """
    name = reference.strip().lower().translate(PLAIN_FORMS)
    if not re.fullmatch(r"[a-z0-9-]{1,80}", name):
        return None
    if bundled_path(name).is_file():
        return name
    return next((entry.name for entry in entries() if name in entry.aliases), None)


@lru_cache(maxsize=256)
def bundled_path(name: str) -> Path:
    paths = (folder / f"{name}.yaml" for folder in FOLDERS)
    return next((path for path in paths if path.is_file()), RULESETS / f"{name}.yaml")


@lru_cache(maxsize=256)
def is_bundled(path: Path) -> bool:
    return path.parent in FOLDERS or path.parent == EARLIER_FORMS


def name_of(bundled: Path) -> str:
    """Return the name that a bundled file has, or had, in the catalogue."""
    return bundled.name.partition(".")[0]


def earlier_paths(name: str) -> list[Path]:
    """Return the files of the rules that a bundled name stood for in earlier releases."""
    return sorted(EARLIER_FORMS.glob(f"{name}.*.yaml"))


def similar_names(reference: str) -> list[str]:
    """Return the names that may be meant, likeliest first. Titles and beginnings count too."""
    wanted = folded(reference).strip()
    known = {folded(text): e.name for e in entries()[::-1] for text in (*e.aliases, e.title)}
    known |= {folded(name): name for name in bundled_rulesets()}
    close = [known[match] for match in get_close_matches(wanted[:80], known, cutoff=0.7)]
    longer = [name for name in bundled_rulesets() if wanted and folded(name).startswith(wanted)]
    return list(dict.fromkeys(close[:1] + longer + close))[:3]


def unknown_name(reference: str, folder: Path, inputs: Inputs) -> InputError:
    hint = "'calakit rules list' shows the names; the path of a file ends in .yaml"
    if similar := [quoted(name) for name in similar_names(reference)]:
        hint = f"did you mean {similar[0]}?" + f" Or {listing(similar[1:], 'or')}?" * (
            len(similar) > 1
        )
    meant = folder / f"{reference}.yaml"
    if inputs.admits(meant) and os.path.isfile(meant):  # noqa: PTH113 (never raises on odd names)
        hint = f"to use the file of that name, write {quoted(reference + '.yaml')}"
    return InputError("unknown-ruleset", f"no ruleset is called {quoted(reference)}", hint)


def find_ruleset(reference: str, folder: Path, inputs: Inputs) -> Path:
    """Return the path that a record or a ruleset in `folder` names. Raises InputError.

    That file may come from anyone, so it can name only a regular YAML file within the archive.
    """
    if name := bundled_name(reference):
        return bundled_path(name)
    written = reference.strip().replace("\\", "/")
    path = folder / written
    if not written.lower().endswith(YAML_SUFFIXES):
        raise unknown_name(reference, folder, inputs)
    if not inputs.admits(path):
        raise outside(quoted(reference))
    if not os.path.exists(path):  # noqa: PTH110
        hint = "the path is relative to the file that names it"
        raise InputError("unknown-ruleset", f"there is no file {quoted(reference)}", hint)
    if not path.is_file() or path.resolve().suffix.lower() not in YAML_SUFFIXES:
        raise InputError("unknown-ruleset", f"{quoted(reference)} is not a regular YAML file")
    return path


def is_out_of_reach(path: Path, folder: Path) -> bool:
    """Return whether a file in `folder` could not name this ruleset by the archive's edge.

    It can if the ruleset lies in that folder, or if the working folder holds them both.
    """
    here, there = Inputs.given(), Inputs(frozenset([folder.resolve()]))
    is_in_reach = there.admits(path) or (here.admits(folder) and here.admits(path))
    return not is_in_reach and not is_bundled(path)


def reference_to(path: Path, folder: Path) -> str:
    """Return how a file in `folder` names the ruleset at `path`."""
    if is_bundled(path):
        return name_of(path)
    try:
        return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def ruleset_tag(ruleset: Ruleset, folder: Path) -> str:
    """Return what a record in `folder` writes to name this ruleset. Raises InputError."""
    if ruleset._path is not None:
        reference = reference_to(ruleset._path, folder)
        if re.search("[\r\n\ud800-\udfff]", reference):
            message = f"a record cannot name {quoted(reference)}: its path is not one line of UTF-8"
            raise InputError("unknown-ruleset", message, "rename the file or its folder")
        if bundled_name(reference) or reference.lower().endswith(YAML_SUFFIXES):
            return reference
    message = f"a record cannot name the ruleset {quoted(ruleset.name)}: it is not in a YAML file"
    raise InputError("unknown-ruleset", message, "save it in a file whose name ends in .yaml")
