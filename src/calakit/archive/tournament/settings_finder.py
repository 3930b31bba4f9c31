"""Which tournament.yaml files hold for a folder's games, and what they come to together."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from calakit.archive.discovery import is_named_as_settings, is_settings
from calakit.archive.game_files import opened
from calakit.archive.tournament.settings import Settings, read_settings
from calakit.records.model.players import name_key
from calakit.support.decoding import preview
from calakit.support.diagnostics import Location, RulesetError
from calakit.support.inputs import Inputs, outside


class SettingsFinder:
    """Gives the settings for each folder of an archive.

    They are those of its tournament.yaml, laid over those of the folders above it, as far as the
    top of its git repository. So a table is the same from any working folder, and in any clone.
    `overrides` go before them all.
    """

    def __init__(self, inputs: Inputs, overrides: Mapping[str, Any]) -> None:
        self._inputs, self._overrides = inputs, overrides
        self._written: dict[Path, dict[str, Any]] = {}
        self._settings: dict[str, Settings] = {}
        self.files: list[str] = []  # those that were read

    def of(self, folder: str) -> Settings:
        """Return a folder's settings. Raises LocatedError if a file of them is faulty."""
        if folder not in self._settings:
            written = self._inherited(Path(os.path.realpath(folder)))
            settings = Settings(**_laid_over(written, self._overrides))
            self._settings[folder] = _with_proper_names(settings)
        return self._settings[folder]

    def of_all(self, paths: list[str]) -> Settings:
        """Return the settings of the nearest folder that holds all these files and folders."""
        folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in paths]  # noqa: PTH112
        return self.of(os.path.commonpath(list(map(os.path.realpath, folders))))

    def _inherited(self, folder: Path) -> dict[str, Any]:
        if folder not in self._written:
            is_the_top = not folder.name or os.path.lexists(folder / ".git")
            above = {} if is_the_top else self._inherited(folder.parent)
            self._written[folder] = _laid_over(above, self._read(folder))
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


def _settings_files(folder: Path) -> list[Path]:
    """Return the files of settings in a folder. One that cannot be listed has none."""
    try:
        with os.scandir(folder) as entries:
            return sorted(Path(e) for e in entries if is_named_as_settings(e.name) and e.is_file())
    except OSError:
        return []


def _laid_over(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    """Return `below` with the keys of `above` in place of its own. Aliases and ratings add up."""
    names = {key: below.get(key, {}) | above.get(key, {}) for key in ("aliases", "ratings")}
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
