"""Where each cell of a board lies, and how each kind of piece is drawn."""

from math import ceil
from typing import Any

from calakit.board.geometry import NORTH, SOUTH, Geometry
from calakit.engine.engine import Engine
from calakit.support.english import plural
from calakit.views.picture import piece_placement
from calakit.views.text.legend import way_of_player
from calakit.views.text.results import has_points, worth_in_short

_PIT, _TRAY, _MARGIN = 100, 56, 14
_NARROWEST = 560  # a small board is centred in this, so that its trays have room
_LONGEST_ROW, _FOLDED_LINE = 12, 9  # cells: what fits a phone at all, and what fits it well
_FRUIT = ("banana", "grape", "apple", "orange", "cherry")
_SHAPES = ("disc", "square", "triangle", "diamond", "hexagon", "star")
_COLOURS = ("#2f7fd1", "#d1495b", "#1b9e77", "#e08e0b", "#8e5bd1", "#0e9aa7", "#b8547f")


def _kinds(engine: Engine) -> list[dict[str, Any]]:
    """Return how each kind of piece is drawn.

    Fruit is drawn as fruit, a game's only kind as a seed, and any other as a shape with its letter.
    """
    drawn, others = [], 0
    for kind, (name, piece) in enumerate(engine.ruleset.pieces.items()):
        fruit = next((each for each in _FRUIT if name.lower() in (each, each + "s")), None)
        plain = not fruit and engine.mixed
        drawn.append(
            {
                "name": name,
                "plural": plural(name),
                "symbol": piece.symbol,
                "worth": worth_in_short(engine, kind) if any(engine.scoring.counted) else "",
                "shape": fruit or (_SHAPES[others % len(_SHAPES)] if plain else "seed"),
                "colour": _COLOURS[others % len(_COLOURS)] if plain else None,
            }
        )
        others += plain
    return drawn


def _parting(geometry: Geometry, cells: dict[int, dict[str, Any]]) -> str | None:
    """Return the line between the two sides as an SVG path, or None for one or two rows."""
    if geometry.rows < 3:
        return None
    corners = []
    for pit, facing in sorted(geometry.opposite.items(), key=lambda pair: cells[pair[0]]["x"]):
        if geometry.owners[pit] == SOUTH:
            x, y = cells[pit]["x"], (cells[pit]["y"] + cells[facing]["y"]) / 2
            corners += [f"{x - _PIT / 2} {y}", f"{x + _PIT / 2} {y}"]
    return "M" + "L".join(corners)


def is_folded(geometry: Geometry) -> bool:
    """Return whether the board is one row, and so long that it is drawn in several lines."""
    return geometry.rows == 1 and geometry.columns + geometry.has_stores > _LONGEST_ROW


def _lines(geometry: Geometry) -> tuple[int, int]:
    """Return how many lines of pits are drawn, and their length."""
    if not is_folded(geometry):
        return geometry.rows, geometry.columns
    lines = ceil(geometry.columns / _FOLDED_LINE)
    return lines, ceil(geometry.columns / lines)


def layout(engine: Engine) -> dict[str, Any]:
    """Return the size of the board, and the place of every cell, label and piece on it."""
    geometry = engine.geometry
    rows, players, sides = geometry.rows, geometry.players, geometry.sides
    lines, columns = _lines(geometry)
    # For each store, whether it is drawn at the right.
    ends = [geometry.store_is_drawn_right(p) for p in sides] if geometry.has_stores else []
    stores_at_left = 1 if False in ends else 0
    board_width = (columns + len(ends)) * _PIT + 2 * _MARGIN
    band = min(44, max(30, board_width // 28))  # for the numbers, which a phone shows large
    width = max(board_width, _NARROWEST)
    left = (width - board_width) // 2
    tray = _TRAY + 6 if engine.has_piles else 0
    top = 0 if geometry.solitaire else tray
    row_height, parting = _PIT + band, 12 if rows == 4 else 0
    board_height = lines * row_height + parting + _MARGIN + (band if rows == 3 else 0)
    squares = {n for mark in engine.ruleset.marks.values() if mark.square for n in mark.pits}

    cells: dict[int, dict[str, Any]] = {}

    def place(cell: int, role: str, x: float, y: float, w: float, h: float) -> None:
        cells[cell] = {"role": role, "name": geometry.name(cell), "x": x, "y": y, "w": w, "h": h}

    for pit in range(geometry.pit_count):
        row, column = geometry.drawn_at(pit)
        row, column = row + column // columns, column % columns
        south = geometry.owners[pit] == SOUTH
        x = left + _MARGIN + (column + stores_at_left) * _PIT
        y = top + _MARGIN // 2 + row * row_height + (parting if south and rows != 3 else band)
        place(pit, "pit", x + _PIT / 2, y + _PIT / 2, _PIT - 8, _PIT - 8)
        label_y = y + _PIT + band / 2 - 2 if south else y - band / 2 + 2
        cells[pit] |= {"number": geometry.numbers[pit], "labelY": label_y}
        cells[pit] |= {"square": True} if geometry.numbers[pit] in squares else {}
    for player, at_right in zip(sides, ends, strict=False):
        offset = _MARGIN + _PIT / 2
        x_centre = left + (board_width - offset if at_right else offset)
        height = board_height - 2 * _MARGIN - band
        is_labelled_below = player == SOUTH or geometry.stores_are_shared
        shift = -band / 2 if is_labelled_below else band / 2
        y_centre = top + board_height / 2 + shift
        place(geometry.stores[player], "store", x_centre, y_centre, _PIT - 8, height)
        label_y = y_centre + (height + band) / 2 * (1 if is_labelled_below else -1)
        label = "reserve" if geometry.stores_are_reserves else geometry.store_label(player)
        cells[geometry.stores[player]] |= {"number": label, "labelY": label_y}
        if geometry.stores_are_shared:
            cells[geometry.stores[player]] |= {"bulge": 1 if at_right else -1}

    tray_y = {NORTH: _TRAY / 2, SOUTH: top + board_height + tray - _TRAY / 2}
    tray_width = min(width - 8, 130 + 90 * len(engine.symbols))
    for player in players if engine.has_piles else ():
        place(geometry.piles[player], "pile", width / 2, tray_y[player], tray_width, _TRAY - 4)
    sizes = {cell["role"]: (cell["w"], cell["h"]) for cell in cells.values()}
    by_kind = {
        role: piece_placement.by_kind(role, *sizes[role], len(engine.symbols)) for role in sizes
    }
    return {
        "width": width,
        "height": top + board_height + tray,
        "frame": {"x": left, "y": top, "width": board_width, "height": board_height},
        "parting": _parting(geometry, cells),
        "cells": cells,
        "hand": geometry.hand,
        "kinds": _kinds(engine),
        "spots": by_kind | {"each": piece_placement.one_by_one(_PIT - 8, mixed=engine.mixed)},
        "players": len(players),
        "ways": [way_of_player(engine, player) for player in players],
        "hasPoints": has_points(engine),
    }
