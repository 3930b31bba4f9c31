"""Which files a path stands for, and whether a file is a ruleset or a record."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support import limits
from calakit.support.decoding import decode
from calakit.support.diagnostics import Diagnostic, InputError, cannot_open

STANDARD_INPUT = "-"
RECORD_SUFFIXES = (".bcr", ".ogn", ".pgn")


def has_ruleset_keys(text: str) -> bool:
    """Whether YAML has a name and `format` or `extends` at its top, even if it is broken."""
    lines = [line for line in text.split("\n") if line.strip() and line.strip()[0] not in "#%"]
    lines = [line for line in lines if not line.startswith("---")]
    if not lines:
        return False
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    lead = r"[{,]\s*" if lines[0].lstrip().startswith("{") else f"^{indent}"
    keys = re.findall(rf"""{lead}["']?(name|format|extends)["']?[ \t\xa0]*:""", text, re.MULTILINE)
    return "name" in keys and len(set(keys)) > 1


def _is_ruleset(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return has_ruleset_keys(decode(stream).read(limits.RULESET_BYTES))
    except InputError:
        return False
    except OSError:
        return True  # so that the failure is reported


def find_files(
    paths: Iterable[str], suffixes: tuple[str, ...], *, rulesets: bool
) -> Iterator[str | Diagnostic]:
    """Every file named, and those in the folders named, each once; or why a folder is closed."""
    seen = set()
    for path in paths:
        is_folder = path != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112 (never raises)
        for found in _walk(path, suffixes, rulesets) if is_folder else [path]:
            key = os.path.abspath(found) if isinstance(found, str) else found  # noqa: PTH100
            if key not in seen:
                seen.add(key)
                yield found


def _walk(top: str, suffixes: tuple[str, ...], rulesets: bool) -> Iterator[str | Diagnostic]:
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names)):
            suffix = path.suffix.lower()
            # "._x" is macOS's note about x; a pipe or a device would never finish being read.
            if path.name.startswith("._") or (path.exists() and not path.is_file()):
                continue
            if suffix in suffixes or (rulesets and suffix in YAML_SUFFIXES and _is_ruleset(path)):
                yield str(path)
    yield from (cannot_open(str(failure.filename), failure) for failure in failures)
