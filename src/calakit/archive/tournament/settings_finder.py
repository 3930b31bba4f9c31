"""Which tournament.yaml files hold for a folder's games, and what they come to together."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from calakit.archive.discovery import is_named_as_settings, is_settings
from calakit.archive.game_files import opened
from calakit.archive.tournament.settings import Elo, Settings, read_settings
from calakit.records.model.players import name_key
from calakit.support.decoding import preview
from calakit.support.diagnostics import Location, RulesetError
from calakit.support.inputs import Inputs, outside


class SettingsFinder:
    """Gives the settings for each folder of an archive.

    They are those of its tournament.yaml, laid over those of the folders above it, as far as the
    archive's edge, or the top of a git repository that holds it. So an event's table
    is the same from inside its folder. `overrides` go before them all.
    """

    def __init__(self, inputs: Inputs, overrides: Mapping[str, Any]) -> None:
        self._inputs = inputs._replace(folders=inputs.folders.union(map(_top_of, inputs.folders)))
        self._overrides = overrides
        self._beside_named = {file.parent for file in inputs.files}
        self._unread: dict[Path, None] = {}  # those above the archive
        self._written: dict[Path, dict[str, Any]] = {}
        self._settings: dict[str, Settings] = {}
        self.files: list[str] = []  # those that were read

    def of(self, folder: str) -> Settings:
        """Return a folder's settings. Raises LocatedError if a file of them is faulty."""
        if folder not in self._settings:
            written = self._inherited(Path(os.path.realpath(folder)))
            chosen = _laid_over(written, self._overrides)
            chosen["elo"] = Elo(**chosen["elo"])
            self._settings[folder] = _with_proper_names(Settings(**chosen))
        return self._settings[folder]

    def of_all(self, paths: list[str]) -> Settings:
        """Return the settings of the nearest folder that holds all these files and folders."""
        folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in paths]  # noqa: PTH112
        return self.of(os.path.commonpath(list(map(os.path.realpath, folders))))

    def notes(self) -> list[str]:
        """Return a sentence for each file of settings above the archive, which is not read."""
        return [
            f"{file} is outside the archive, and is not read. "
            "If it is for these games, work in its folder."
            for file in self._unread
        ]

    def _inherited(self, folder: Path) -> dict[str, Any]:
        if folder not in self._written:
            above = self._inherited(folder.parent) if folder.name else {}
            if self._inputs.admits(folder) or folder in self._beside_named:
                self._written[folder] = _laid_over(above, self._read(folder))
            else:
                self._written[folder] = {}
                self._unread |= dict.fromkeys(_settings_files(folder))
        return self._written[folder]

    def _read(self, folder: Path) -> dict[str, Any]:
        for path in _settings_files(folder):
            file = str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
            if path.is_symlink() and not self._inputs.admits(path):
                raise RulesetError(outside("this link").at(Location(file)))
            with opened(file) as stream:
                text = preview(stream, self._inputs.encoding)
                if is_settings(file, text):  # a ruleset may have this name too
                    self.files.append(file)
                    return read_settings(stream, file, self._inputs.encoding)
        return {}


def _top_of(folder: Path) -> Path:
    """Return the top of the git repository that holds a folder, or else the folder itself."""
    tops = (each for each in (folder, *folder.parents) if os.path.lexists(each / ".git"))
    return next(tops, folder)


def _settings_files(folder: Path) -> list[Path]:
    """Return the files of settings in a folder. One that cannot be listed has none."""
    try:
        with os.scandir(folder) as entries:
            return sorted(Path(e) for e in entries if is_named_as_settings(e.name) and e.is_file())
    except OSError:
        return []


def _laid_over(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    """Return `below` with the keys of `above` in place of its own. Those of maps add up."""
    names = {key: below.get(key, {}) | above.get(key, {}) for key in ("aliases", "ratings", "elo")}
    return {**below, **above, **names}


def _with_proper_names(settings: Settings) -> Settings:
    """Return settings in which no alias leads to another, and no rating stands under one."""
    aliases = dict(settings.aliases)
    for key in aliases:
        passed = {key}
        while (further := name_key(aliases[key])) in aliases and further not in passed:
            passed.add(further)
            aliases[key] = aliases[further]
    moved = {name_key(aliases[key]): n for key, n in settings.ratings.items() if key in aliases}
    own = {key: rating for key, rating in settings.ratings.items() if key not in aliases}
    return replace(settings, aliases=aliases, ratings=moved | own)
