"""The names that an archive's tournament.yaml files give: players' other spellings, and events."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from calakit.records.model.players import name_key
from calakit.records.model.verdict import Replayed
from calakit.support.inputs import Inputs

if TYPE_CHECKING:
    from calakit.archive.tournament.settings import Settings


def settings_by_folder(files: Iterable[str], inputs: Inputs) -> dict[str, "Settings"]:
    """Read the settings for these files' games. Raises LocatedError if some are faulty."""
    from calakit.archive.tournament.settings_finder import SettingsFinder

    finder = SettingsFinder(inputs, {})
    return {folder: finder.of(folder) for folder in dict.fromkeys(map(os.path.dirname, files))}


@dataclass(frozen=True)
class Aliases:
    """The aliases that hold in each folder, by their `name_key`. Worker processes get a copy."""

    by_folder: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @staticmethod
    def of(settings: Mapping[str, "Settings"]) -> "Aliases":
        return Aliases({folder: each.aliases for folder, each in settings.items() if each.aliases})

    def replaced(self, file: str, names: Iterable[str]) -> list[str]:
        """Return the names in one of a file's games, with each alias replaced."""
        aliases = self.by_folder.get(os.path.dirname(file), {})  # noqa: PTH120
        return [aliases.get(name_key(name), name) for name in names]


class WithEvents:
    """Calls a function on a game, which gets its folder's event as a tag if it has none."""

    def __init__(
        self, function: Callable[[Replayed], Any], settings: Mapping[str, "Settings"]
    ) -> None:
        self._function = function
        self._events = {folder: each.event for folder, each in settings.items() if each.event}

    def __call__(self, game: Replayed) -> Any:
        transcript = game.transcript
        event = self._events.get(os.path.dirname(transcript.origin.file))  # noqa: PTH120
        if event and not transcript.tags.get("Event", "").strip("?- "):
            tags = transcript.tags | {"Event": event}
            game = replace(game, transcript=replace(transcript, tags=tags))
        return self._function(game)
