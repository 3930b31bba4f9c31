"""The ruleset language. Each word has one home, which holds all that is known about it."""

# Defining a word adds it to the language, so its file only has to be imported here.
from calakit.words import (
    chains,
    choosing,
    conditions,
    flags,
    foresight,
    kinds_and_points,
    marks,
    nesting,
    recalling,
    sequels,
    sowing,
    spreading,
    take,
    taking_options,
    turns,
)

__all__ = [
    "chains",
    "choosing",
    "conditions",
    "flags",
    "foresight",
    "kinds_and_points",
    "marks",
    "nesting",
    "recalling",
    "sequels",
    "sowing",
    "spreading",
    "take",
    "taking_options",
    "turns",
]
