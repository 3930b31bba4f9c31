"""`[Termination "repetition"]`: the tag that stands for a last move of `end`."""

from collections.abc import Mapping

REPETITION = "repetition"


def ends_by_repetition(tags: Mapping[str, str]) -> bool:
    """Return whether a game's tags say that a player ended it because it only circled."""
    return "Termination" in tags and tags["Termination"].strip().lower() == REPETITION
