"""Which files a path stands for, and whether a file is a ruleset or a record."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from calakit.records.formats.bao import SPELLINGS
from calakit.records.formats.bao_detection import has_signs
from calakit.records.formats.lexer import lexer_for, plain_moves
from calakit.records.formats.ogn import OGN
from calakit.records.formats.reader import is_trial
from calakit.records.formats.suites import is_suite
from calakit.records.formats.two_digit import TWO_DIGIT
from calakit.records.model.notation import BCR
from calakit.records.model.tags import read_tag
from calakit.records.model.tokens import Flaw, Number, Ply
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support import limits
from calakit.support.decoding import decode
from calakit.support.diagnostics import Diagnostic, Location, cannot_open
from calakit.support.english import listing, natural_key
from calakit.support.inputs import STANDARD_INPUT, Inputs, outside

RECORD_SUFFIXES = (".bcr", ".ogn", ".pgn", ".suite", ".trl")
_SETTINGS_NAMES = ("tournament.yaml", "tournament.yml", "tournament.yaml.txt")  # Notepad adds .txt
_SETTINGS_KEY = r"(?:event|system|points|tie.breaks|points-for|games-per-match|ratings|elo)"
_MAYBE_RECORDS = (".txt", ".json")  # their content decides
_JSON_GAME = re.compile(r'[\s\[]*\{\s*"(?:format|tags|moves|\w*comments|result)"\s*:')
_JSON_PART = re.compile(r'"moves"\s*:\s*\[|"tags"\s*:\s*\{')
_CHARACTERS_EXAMINED = 8192  # characters
_NUMBERED = re.compile(r"\s*1[.):]")
_TAGS_OF_A_GAME = ("Ruleset", "Position", "Result", "Event", "South", "White", "Variant")


def has_ruleset_keys(text: str) -> bool:
    """Return whether a text has the keys of a ruleset, even if its YAML is broken.

    Those are `name`, and one of `format`, `extends` and `board`.
    """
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


def is_named_as_settings(file: str) -> bool:
    """Return whether a file is called tournament.yaml, in any letter case."""
    return os.path.basename(file).lower() in _SETTINGS_NAMES  # noqa: PTH119 (a Path is slow)


def is_settings(file: str, text: str) -> bool:
    """Return whether a YAML file holds the settings of a tournament, and is no ruleset."""

    def has(key: str) -> bool:
        return bool(re.search(rf"""(?m)^\{{?["']?{key}["']?\s*:""", text))

    if has("(?:extends|board)"):
        return False
    return has(_SETTINGS_KEY) or (is_named_as_settings(file) and not has_ruleset_keys(text))


def _is_record(text: str) -> bool:
    """Return whether a text begins with a game's tags, or with what can only be moves."""
    if _JSON_GAME.match(text):
        return bool(_JSON_PART.search(text))
    uncommented = re.sub(r"\{[^{}]*\}|^[;%].*", " ", plain_moves(text), flags=re.MULTILINE)
    lines = [line.strip() for line in uncommented.split("\n") if line.strip()]
    if is_suite("", text) or is_trial(text):
        return True
    if any(read_tag(line, 0) for line in lines[:3]):  # a title may come first
        return True
    opening = " ".join(lines[:20])
    is_bao = has_signs(opening)
    words = opening.replace(";", " ") if is_bao else opening
    for notation in (BCR, TWO_DIGIT, OGN, *(SPELLINGS.values() if is_bao else ())):
        kinds = [type(each) for each in lexer_for(notation).read(words)]
        is_numbered = (Number, Ply) in pairwise(kinds[:12])
        enters = notation is BCR and bool(re.match(r"\+[A-Za-z]", "".join(lines[:1])))
        is_bare = notation.depends_on_position and Flaw not in kinds[:-1]
        if (is_numbered or enters or is_bare) and kinds.count(Ply) > max(1, 2 * kinds.count(Flaw)):
            return True
    return False


def _line_of_a_game(text: str) -> int | None:
    """Return the number of the first line that looks like a game's tag, or like its first moves."""
    for number, line in enumerate(text.split("\n"), 1):
        tag = read_tag(line.lstrip(), 0)
        if (tag and tag[0] in _TAGS_OF_A_GAME) or (_NUMBERED.match(line) and _is_record(line)):
            return number
    return None


class FileKinds(NamedTuple):
    """The kinds of file that the search of a folder takes."""

    description: str
    suffixes: tuple[str, ...] = ()  # these are taken by their names alone
    other_records: bool = False
    rulesets: bool = False

    def may_take(self, path: Path) -> bool:
        """Return whether a file of this name could be one that is sought."""
        suffix = path.suffix.lower()
        return (
            suffix in self.suffixes
            or (self.other_records and suffix in _MAYBE_RECORDS)
            or (self.rulesets and suffix in YAML_SUFFIXES)
        )


BCR_FILES = FileKinds(".bcr files", (".bcr",))
RECORDS = FileKinds("records", RECORD_SUFFIXES, other_records=True)
RULESETS = FileKinds("rulesets", rulesets=True)
RECORDS_AND_RULESETS = FileKinds(
    "records and rulesets", RECORD_SUFFIXES, other_records=True, rulesets=True
)


def find_files(paths: Iterable[str], sought: FileKinds, inputs: Inputs) -> list[str | Diagnostic]:
    """Return every file named, and those in the folders named; or why one is not read.

    A file counts once, however many names it has.
    """
    paths = list(paths)
    folders = [path for path in paths if path != STANDARD_INPUT and os.path.isdir(path)]  # noqa: PTH112
    searched = Inputs(frozenset(Path(os.path.realpath(folder)) for folder in folders))
    found: dict[object, str | Diagnostic] = {}
    for path in paths:
        for file in _walk(path, sought, inputs, searched) if path in folders else [path]:
            first = found.setdefault(key := file_identity(file), file)
            # A record's paths start from the folder that it really lies in.
            if first != file and os.path.islink(str(first)) and not os.path.islink(str(file)):  # noqa: PTH114
                found[key] = file
    return list(found.values())


def file_identity(file: str | Diagnostic) -> object:
    """Return a key that is the same for all the names of one file."""
    if isinstance(file, str) and file != STANDARD_INPUT:
        with suppress(OSError, ValueError):
            if (status := os.stat(file)).st_ino:  # noqa: PTH116 (some file systems give only 0)
                return status.st_dev, status.st_ino
        return os.path.abspath(file)  # noqa: PTH100
    return file


def has_files(found: list[str | Diagnostic]) -> bool:
    """Return whether a search found anything but files that it skips."""
    return any(isinstance(each, str) or each.severity == "error" for each in found)


def nothing_found(paths: list[str], sought: FileKinds) -> Diagnostic:
    """Return the error for a search that found no file to read."""
    message = f"there is nothing to check in {listing(paths)}"
    hint = (
        f"a folder is searched for {sought.description}; a file of any name is read if it is named"
    )
    return Location(paths[0]).report("nothing-to-check", message, hint)


def _walk(
    top: str, sought: FileKinds, inputs: Inputs, searched: Inputs
) -> Iterator[str | Diagnostic]:
    """Yield the files that are sought under a folder, and a diagnostic for each that is unread."""
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=natural_key)
        for name in sorted(sorted(names), key=natural_key):
            if found := examine(Path(folder, name), sought, inputs):
                yield found
        for path in (Path(folder, name) for name in folders):
            if path.is_symlink() and not searched.admits(path):
                message = "this is a link to a folder, which is not searched"
                yield _skipped(path, message, "name it too, if its games are yours")
    yield from (cannot_open(str(failure.filename), failure) for failure in failures)


def examine(path: Path, sought: FileKinds, inputs: Inputs) -> str | Diagnostic | None:
    """Return the name of a file that a search has met, if it is to be read.

    Return a diagnostic if the user should know why it is not read, and otherwise None.
    """
    if path.name.startswith("._") or not sought.may_take(path):  # "._x" is macOS's note about x
        return None
    is_taken_by_name = path.suffix.lower() in sought.suffixes
    if path.is_symlink() and not inputs.admits(path):
        error = outside("this link")
        if is_taken_by_name:
            return error.at(Location(str(path)))
        return _skipped(path, error.message, error.hint)
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 (a pipe would never end)
        return None
    return str(path) if is_taken_by_name else _examine_content(path, inputs.encoding)


def _examine_content(path: Path, encoding: str | None) -> str | Diagnostic | None:
    try:
        with path.open("rb") as stream:
            text = decode(stream, encoding).read(limits.RULESET_BYTES)
    except OSError:
        return str(path)  # so that the failure is reported
    if path.suffix.lower() in YAML_SUFFIXES:
        return str(path) if has_ruleset_keys(text) or is_named_as_settings(path.name) else None
    if _is_record(text[:_CHARACTERS_EXAMINED]):
        return str(path)
    if line := _line_of_a_game(text):
        message = "this file is skipped: a game seems to start here, but too much text is above it"
        hint = "put that text in {braces}, or name the file to have it read"
        return _skipped(path, message, hint, line)
    return None


def _skipped(path: Path, message: str, hint: str | None, line: int = 1) -> Diagnostic:
    return Location(str(path), line).report("skipped-file", message, hint)
