"""The shape and the colour in which each kind of piece is drawn."""

import re
from collections import Counter
from typing import Any

from calakit.engine.engine import Engine
from calakit.support.messages import t
from calakit.support.phrases import noun, nouns, side
from calakit.views.text.results import worth_in_short

_FRUIT = ("banana", "grape", "apple", "orange", "cherry")
_SHAPES = ("disc", "square", "triangle", "diamond", "hexagon", "star")
_COLOURS = ("#2f7fd1", "#d1495b", "#1b9e77", "#e08e0b", "#8e5bd1", "#0e9aa7", "#b8547f")
_OF_THE_PLAYERS = ("#2f7fd1", "#dd5a17")
_PALE = {"yellow": "#ffd93b", "white": "#f8f5ee"}
_NAMED = _PALE | {"red": "#d6332f", "green": "#1b9e57", "blue": "#2f7fd1", "black": "#17130f"}


def piece_looks(engine: Engine) -> list[dict[str, Any]]:
    """Return how each kind of piece is drawn.

    Fruit is drawn as fruit. A game's only kind, or its plain seed or stone, is a seed. Any other is
    a shape with its letter, in the colour of its name or else of its owner. Each player has the
    same shapes.
    """
    drawn, shapes_used = [], Counter[int | None]()
    plain = next((name for name in engine.ruleset.pieces if name in ("seed", "stone")), None)
    for kind, (name, piece) in enumerate(engine.ruleset.pieces.items()):
        owner = engine.setting.names.owners[kind]
        fruit = next((each for each in _FRUIT if name.lower() in (each, each + "s")), None)
        shape, colour = fruit or "seed", None
        if engine.mixed and (owner is not None or not (fruit or name == plain)):
            nth = shapes_used[owner]
            shapes_used[owner] += 1
            usual = _COLOURS[nth % len(_COLOURS)] if owner is None else _OF_THE_PLAYERS[owner]
            if owner is None and any(each is not None for each in engine.setting.names.owners):
                usual = _COLOURS[2 + nth % (len(_COLOURS) - 2)]  # no player's colour
            named = (_NAMED[word] for word in re.findall("[a-z]+", name.lower()) if word in _NAMED)
            shape, colour = _SHAPES[nth % len(_SHAPES)], next(named, usual)
        drawn.append(
            {
                "name": noun(name),
                "plural": nouns(name),
                "forms": [getattr(noun(name, n), "further_forms", {}) for n in (1, 2)],
                "symbol": piece.symbol,
                "owner": "" if owner is None else t("{player}'s", player=side(owner)),
                "worth": worth_in_short(engine, kind) if any(engine.scoring.counted) else "",
                "shape": shape,
                "stacked": "slab" if colour else shape,
                "colour": colour,
                "isPale": colour in _PALE.values(),
            }
        )
    return drawn
