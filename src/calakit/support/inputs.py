"""The paths that the user gave a command, which limit what else it may read.

A record or a ruleset may come from a stranger. A path that it names, and a link that the search of
a folder meets, are followed only if `Inputs.admits` them.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from calakit.support.decoding import checked_encoding
from calakit.support.diagnostics import InputError

STANDARD_INPUT = "-"


class Inputs(NamedTuple):
    """The folders and files that a command may read, with every link resolved."""

    folders: frozenset[Path] = frozenset()  # those named, and the working folder
    files: frozenset[Path] = frozenset()
    encoding: str | None = None  # of the files that have no byte-order mark

    @staticmethod
    def given(*paths: str | os.PathLike[str] | None, encoding: str | None = None) -> "Inputs":
        """Take the paths that the user named. Raises InputError for an unknown encoding."""
        named = [os.curdir, *(path for path in paths if path and path != STANDARD_INPUT)]
        real = set(_real_paths(named))
        folders = frozenset(path for path in real if os.path.isdir(path))  # noqa: PTH112
        checked = None if encoding is None else checked_encoding(encoding)
        return Inputs(folders, frozenset(real - folders), checked)

    def admits(self, path: Path) -> bool:
        """Return whether a path leads to a file that was named, or into one of the folders.

        Hidden files and folders are outside, since that is where tools keep their passwords.
        """
        for real in _real_paths([path]):
            if real in self.files:
                return True
            for folder in (real, *real.parents):
                if folder in self.folders:
                    return True
                if folder.name.startswith("."):
                    break
        return False

    def for_file(self, file: str | Path) -> "Inputs":
        """Return what this file may refer to. One that the user named may use its own folder."""
        if self.files.isdisjoint(_real_paths([file])):
            return self
        return self._replace(folders=self.folders.union(_real_paths([Path(file).parent])))


NO_INPUTS = Inputs()  # admits nothing


def outside(what: str) -> InputError:
    """Return the error for a path that is not admitted. It tells nothing of what lies there."""
    return InputError(
        "outside-archive",
        f"{what} leads outside the archive, and is not read",
        "the archive is the working folder and the paths that you name, less their hidden "
        "folders; if the file is yours, work in a folder that holds it, or give it as a path or "
        "with --ruleset",
    )


def _real_paths(paths: Iterable[str | os.PathLike[str]]) -> Iterable[Path]:
    for path in paths:
        # A path may hold a zero, and the working folder may have been deleted.
        with suppress(OSError, ValueError):
            real = Path(os.path.realpath(path))
            # At a circle of links `realpath` gives up, and leaves the links after it as they are.
            if real == Path(os.path.realpath(real)):
                yield real
