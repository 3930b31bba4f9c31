"""Which files a path stands for, and whether a file is a ruleset or a record."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from calakit.records.formats.lexer import lexer_for, plain_moves
from calakit.records.formats.ogn import OGN
from calakit.records.formats.suites import is_suite
from calakit.records.formats.two_digit import TWO_DIGIT
from calakit.records.model.notation import BCR
from calakit.records.model.tags import read_tag
from calakit.records.model.tokens import Flaw, Number, Ply
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support import limits
from calakit.support.decoding import decode
from calakit.support.diagnostics import Diagnostic, InputError, Location, cannot_open
from calakit.support.wording import listing

STANDARD_INPUT = "-"
RECORD_SUFFIXES = (".bcr", ".ogn", ".pgn", ".suite")
_MAYBE_RECORDS = (".txt", ".json")  # their content decides
_JSON_GAME = re.compile(r'[\s\[]*\{\s*"(?:format|tags|moves|comments|result)"\s*:')
_JSON_PART = re.compile(r'"moves"\s*:\s*\[|"tags"\s*:\s*\{')
_SNIFFED = 8192  # characters


def has_ruleset_keys(text: str) -> bool:
    """Whether YAML has a name and `format`, `extends` or `board` at its top, even if broken."""
    lines = [line for line in text.split("\n") if line.strip() and line.strip()[0] not in "#%"]
    lines = [line for line in lines if not line.startswith("---")]
    if not lines:
        return False
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    lead = r"[{,]\s*" if lines[0].lstrip().startswith("{") else f"^{indent}"
    keys = re.findall(
        rf"""{lead}["']?(name|format|extends|board)["']?[ \t\xa0]*:""", text, re.MULTILINE
    )
    return "name" in keys and len(set(keys)) > 1


def _is_record(text: str) -> bool:
    """Whether a file begins with a game's tags, or with what can only be moves."""
    if _JSON_GAME.match(text):
        return bool(_JSON_PART.search(text))
    uncommented = re.sub(r"\{[^{}]*\}|^[;%].*", " ", plain_moves(text), flags=re.MULTILINE)
    lines = [line.strip() for line in uncommented.split("\n") if line.strip()]
    if is_suite("", text) or any(read_tag(line, 0) for line in lines[:3]):  # a title may come first
        return True
    for notation in (BCR, TWO_DIGIT, OGN):
        kinds = [type(each) for each in lexer_for(notation).read(" ".join(lines[:20]))]
        is_numbered = (Number, Ply) in pairwise(kinds[:12])
        enters = notation is BCR and bool(re.match(r"\+[A-Za-z]", "".join(lines[:1])))
        if (is_numbered or enters) and kinds.count(Ply) > max(1, 2 * kinds.count(Flaw)):
            return True
    return False


def _content_passes(path: Path, test: Callable[[str], bool], length: int) -> bool:
    try:
        with path.open("rb") as stream:
            return test(decode(stream).read(length))
    except InputError:
        return False
    except OSError:
        return True  # so that the failure is reported


def is_ruleset(path: Path) -> bool:
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    return is_yaml and _content_passes(path, has_ruleset_keys, limits.RULESET_BYTES)


def holds_records(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix in _MAYBE_RECORDS:
        return _content_passes(path, _is_record, _SNIFFED)
    return suffix in RECORD_SUFFIXES


def is_checked(path: Path) -> bool:
    return holds_records(path) or is_ruleset(path)


def is_bcr(path: Path) -> bool:
    return path.suffix.lower() == ".bcr"


def find_files(
    paths: Iterable[str], is_sought: Callable[[Path], bool]
) -> Iterator[str | Diagnostic]:
    """Every file named, and those in the folders named, each once; or why a folder is closed."""
    seen = set()
    for path in paths:
        is_folder = path != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112 (never raises)
        for found in _walk(path, is_sought) if is_folder else [path]:
            key = os.path.abspath(found) if isinstance(found, str) else found  # noqa: PTH100
            if key not in seen:
                seen.add(key)
                yield found


def nothing_found(paths: list[str], sought: str) -> Diagnostic:
    message = f"there is nothing to check in {listing(paths)}"
    hint = f"a folder is searched for {sought}; a file of any name is read if it is named"
    return Location(paths[0]).report("nothing-to-check", message, hint)


def _walk(top: str, is_sought: Callable[[Path], bool]) -> Iterator[str | Diagnostic]:
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names)):
            # "._x" is macOS's note about x; a pipe or a device would never finish being read.
            if path.name.startswith("._") or (path.exists() and not path.is_file()):
                continue
            if is_sought(path):
                yield str(path)
    yield from (cannot_open(str(failure.filename), failure) for failure in failures)
