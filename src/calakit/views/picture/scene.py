"""All that a drawn board shows of a state."""

from typing import Any, NamedTuple

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.pit_signs import signs_in
from calakit.support.english import PLAYERS
from calakit.views.text.legend import marks_of_player
from calakit.views.text.results import standing_in_words
from calakit.words.facts import Fact


class Sign(NamedTuple):
    style: str  # the classes of its outline
    tag: str  # a letter or two, so that nothing is told by colour alone
    means: str


def sign(engine: Engine, pit: int, fact: Fact, name: str) -> Sign:
    if fact is Fact.CLOSED:
        return Sign("closed", "×", "closed")
    if fact is Fact.MARKED:
        if name and engine.ruleset.marks[name].square:
            return Sign("square", "", name)
        return Sign("marked", f"*{name[:1]}", name or "marked")
    owner = PLAYERS[engine.geometry.owners[pit] ^ (fact is not Fact.KEPT)]
    verb = "owned" if fact is Fact.TURNED else "claimed"
    return Sign(f"{verb} {owner.lower()}", owner[0], f"{verb} by {owner}")


def scene(engine: Engine, state: State) -> dict[str, Any]:
    return {
        "cells": state.cells,
        "signs": {
            cell: [sign(engine, cell, *each) for each in signs]
            for cell, signs in signs_in(state).items()
            if engine.geometry.is_pit(cell)
        },
        "marks": [marks_of_player(engine, state, each) for each in engine.geometry.players],
        "round": standing_in_words(engine, state),
        "score": engine.score(state),
        "mover": None if state.outcome else state.mover,
    }
