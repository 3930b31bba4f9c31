"""`calakit-hook JOB [OPTION...] FILE...`: what the pre-commit hooks run.

pre-commit passes the files that changed, after the options and with nothing between the two.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from calakit import cli
from calakit.archive.discovery import RECORDS, RULESETS, examine
from calakit.cli.terminal import report
from calakit.rules.catalogue import YAML_SUFFIXES
from calakit.support.diagnostics import Location
from calakit.support.inputs import Inputs, outside

_TAKING_A_VALUE = ("--ruleset", "--format", "--jobs", "--encoding")
_NAMES_A_FILE = re.compile(rb"\.\0?y\0?(?:a\0?)?m\0?l", re.IGNORECASE)  # in UTF-16 too


def main() -> None:
    job, *arguments = sys.argv[1:] or ["records"]
    options, changed = _options_and_files(arguments)
    # git named these files, not the user, so a link among them is held to the archive's edge.
    inputs = Inputs.given()
    links_out = [
        name for name in changed if Path(name).is_symlink() and not inputs.admits(Path(name))
    ]
    if links_out:
        sys.exit(report(outside("this link").at(Location(name)) for name in links_out))
    files = changed if job == "fmt" else _affected(job, changed, options, inputs)
    if files:
        sys.argv[1:] = ["fmt" if job == "fmt" else "validate", *options, "--", *files]
        cli.main()


def _options_and_files(arguments: list[str]) -> tuple[list[str], list[str]]:
    options: list[str] = []
    files: list[str] = []
    for argument in arguments:
        is_a_value = bool(options) and options[-1] in _TAKING_A_VALUE
        is_an_option = argument.startswith("-") and not os.path.lexists(argument)
        (options if is_a_value or is_an_option else files).append(argument)
    return [option for option in options if option != "--"], files


def _affected(job: str, changed: list[str], options: list[str], inputs: Inputs) -> list[str]:
    """Return the changed files of the hook's kind, and those that may use changed rules."""

    def is_wanted(path: Path) -> bool:
        return isinstance(examine(path, RECORDS if job == "records" else RULESETS, inputs), str)

    deleted = _git("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D")
    users = []
    if any(name.lower().endswith(YAML_SUFFIXES) for name in changed + deleted):
        has_default = any(option.startswith("--ruleset") for option in options)
        covered = set(changed)
        candidates = (name for name in _git("ls-files") if name not in covered)
        wanted = (name for name in candidates if Path(name).is_file() and is_wanted(Path(name)))
        users = [name for name in wanted if has_default or _names_a_ruleset_file(name)]
    return [name for name in changed if is_wanted(Path(name))] + users


def _names_a_ruleset_file(name: str) -> bool:
    with Path(name).open("rb") as lines:
        return any(map(_NAMES_A_FILE.search, lines))


def _git(*arguments: str) -> list[str]:
    listed = subprocess.run(["git", *arguments, "-z"], capture_output=True).stdout
    return [os.fsdecode(name) for name in listed.split(b"\0") if name]
