"""Where each cell of a board lies: in rows, or round a ring."""

from math import ceil, cos, pi, sin
from typing import Any

from calakit.board.geometry import NORTH, SOUTH, Geometry
from calakit.engine.engine import Engine
from calakit.support.english import PLAYERS
from calakit.support.messages import t
from calakit.support.phrases import noun
from calakit.views.picture import piece_placement
from calakit.views.picture.piece_looks import piece_looks
from calakit.views.text.legend import is_a_ring, regions_in_words, way_of_player
from calakit.views.text.results import do_points_matter

_PIT, _TRAY, _MARGIN, _KEY_LINE = 100, 56, 14, 32
_NARROWEST = 560  # a small board is centred in this, so that its trays have room
_LONGEST_ROW, _FOLDED_LINE = 12, 9  # cells: what fits a phone at all, and what fits it well
_SMALLEST_RING, _RING_PITCH = 130, 108  # its radius, and the distance between two pits
_RING_FOR_TRAYS = 13  # pits: so many leave room inside for a tray of each player's
_REGION_COLOURS = 4  # as board.css has
_UPRIGHT_SHAPE = 0.63  # the width of the room for a board on an upright phone, over its height
_MOST_STRETCH = 1.35  # by which the pits of a turned board are widened, to fill that room

Cells = dict[int, dict[str, Any]]
Frame = dict[str, float]


def _parting(geometry: Geometry, cells: Cells) -> list[tuple[float, float]]:
    """Return the corners of the line between the two sides. One or two rows have none."""
    if geometry.rows < 3:
        return []
    corners = []
    for pit, facing in sorted(geometry.opposite.items(), key=lambda pair: cells[pair[0]]["x"]):
        if geometry.owners[pit] == SOUTH:
            x, y = cells[pit]["x"], (cells[pit]["y"] + cells[facing]["y"]) / 2
            corners += [(x - _PIT / 2, y), (x + _PIT / 2, y)]
    return corners


def is_folded(geometry: Geometry) -> bool:
    """Return whether the board is one row, and so long that it is drawn in several lines."""
    is_long = geometry.columns + geometry.has_stores > _LONGEST_ROW
    return geometry.rows == 1 and is_long and not is_a_ring(geometry)


def _lines(geometry: Geometry) -> tuple[int, int]:
    """Return how many lines of pits are drawn, and their length."""
    if not is_folded(geometry):
        return geometry.rows, geometry.columns
    lines = ceil(geometry.columns / _FOLDED_LINE)
    return lines, ceil(geometry.columns / lines)


def _cell(geometry: Geometry, cell: int, role: str, *box: float) -> dict[str, Any]:
    """Return a cell, given the x and y of its centre, its width and its height."""
    is_shared = (
        geometry.is_shared if role == "pit" else role == "store" and geometry.stores_are_shared
    )
    side = {} if is_shared else {"side": geometry.owners[cell]}
    return {"role": role, "name": geometry.name(cell), **dict(zip("xywh", box, strict=True))} | side


def _in_a_ring(geometry: Geometry, top: int) -> tuple[Cells, Frame]:
    """Lay the cells round a circle from its foot, where they go the same way as in a row."""
    ring = [*geometry.pits[SOUTH], *geometry.stores[: geometry.has_stores]]
    radius = max(_SMALLEST_RING, ceil(_RING_PITCH / 2 / sin(pi / max(2, len(ring)))))
    size = 2 * (radius + _MARGIN) + _PIT
    left = max(0, _NARROWEST - size) // 2
    step = 2 * pi / len(ring) * (-1 if geometry.numbered_clockwise else 1)

    def point(index: int, reach: float) -> tuple[int, int]:
        angle = (index - 0.5) * step
        x, y = reach * sin(angle), reach * cos(angle)
        return round(left + size / 2 + x), round(top + size / 2 + y)

    cells = {}
    for index, cell in enumerate(ring):
        role = "pit" if geometry.is_pit(cell) else "store"
        cells[cell] = _cell(geometry, cell, role, *point(index, radius), _PIT - 8, _PIT - 8)
        x, y = point(index, radius - _PIT / 2 - 18)
        label = geometry.labels[cell] if role == "pit" else geometry.store_label(SOUTH)
        cells[cell] |= {"number": label, "labelX": x, "labelY": y}
    return cells, {"x": left, "y": top, "width": size, "height": size, "rx": size / 2}


def _in_rows(geometry: Geometry, top: int) -> tuple[Cells, Frame]:
    rows, sides = geometry.rows, geometry.sides
    lines, columns = _lines(geometry)
    # For each store, whether it is drawn at the right.
    ends = [geometry.store_is_drawn_right(p) for p in sides] if geometry.has_stores else []
    stores_at_left = 1 if False in ends else 0
    board_width = (columns + len(ends)) * _PIT + 2 * _MARGIN
    band = min(44, max(30, board_width // 28))  # for the numbers, which a phone shows large
    left = max(0, _NARROWEST - board_width) // 2
    row_height, parting = _PIT + band, 12 if rows == 4 else 0
    board_height = lines * row_height + parting + _MARGIN + (band if rows == 3 else 0)
    cells = {}
    for pit in range(geometry.pit_count):
        row, column = geometry.drawn_at(pit)
        row, column = row + column // columns, column % columns
        south = geometry.owners[pit] == SOUTH
        x = left + _MARGIN + (column + stores_at_left) * _PIT
        y = top + _MARGIN // 2 + row * row_height + (parting if south and rows != 3 else band)
        cells[pit] = _cell(geometry, pit, "pit", x + _PIT / 2, y + _PIT / 2, _PIT - 8, _PIT - 8)
        label_y = y + _PIT + band / 2 - 2 if south else y - band / 2 + 2
        cells[pit] |= {"number": geometry.labels[pit], "labelY": label_y}
    for player, at_right in zip(sides, ends, strict=False):
        offset = _MARGIN + _PIT / 2
        x_centre = left + (board_width - offset if at_right else offset)
        height = board_height - 2 * _MARGIN - band
        is_labelled_below = player == SOUTH or geometry.stores_are_shared
        shift = -band / 2 if is_labelled_below else band / 2
        y_centre = top + board_height / 2 + shift
        store = geometry.stores[player]
        cells[store] = _cell(geometry, store, "store", x_centre, y_centre, _PIT - 8, height)
        label_y = y_centre + (height + band) / 2 * (1 if is_labelled_below else -1)
        label = noun("reserve") if geometry.stores_are_reserves else geometry.store_label(player)
        cells[store] |= {"number": label, "labelY": label_y}
        if geometry.stores_are_shared:
            cells[store] |= {"bulge": 1 if at_right else -1}
    return cells, {"x": left, "y": top, "width": board_width, "height": board_height, "rx": 36}


def _colour_regions(engine: Engine, cells: Cells, top: float) -> list[tuple[str, str, float]]:
    """Give each pit its smallest region's style. Return the key's lines: style, text and y."""
    regions, styles = regions_in_words(engine.geometry), []
    for index, region in enumerate(regions):
        is_by_player = region.player is not None and len(engine.geometry.regions) == 1
        colour = PLAYERS[index].lower() if is_by_player else region.number % _REGION_COLOURS
        styles.append(f"region-{colour}")
    for region, style in sorted(zip(regions, styles, strict=True), key=lambda r: -len(r[0].pits)):
        for pit in region.pits:
            cells[pit]["region"] = style
    return [
        (style, region.text, top + (index + 0.5) * _KEY_LINE)
        for index, (region, style) in enumerate(zip(regions, styles, strict=True))
    ]


def layout(engine: Engine) -> dict[str, Any]:
    """Return the size of the board, and the place of every cell, label and piece on it."""
    geometry, players = engine.geometry, engine.geometry.players
    banks = {"stock": geometry.stocks, "pile": geometry.piles if engine.has_piles else ()}
    trays = [name for name in banks if banks[name]]  # from the board outwards
    are_inside = is_a_ring(geometry) and len(trays) == 1 and geometry.columns >= _RING_FOR_TRAYS
    beside = 0 if are_inside else len(trays) * (_TRAY + 6)
    arrange = _in_a_ring if is_a_ring(geometry) else _in_rows
    cells, frame = arrange(geometry, 0 if geometry.solitaire else beside)
    width, foot = max(frame["width"], _NARROWEST), frame["y"] + frame["height"]

    squares = {n for mark in engine.ruleset.marks.values() if mark.square for n in mark.pits}
    for pit in range(geometry.pit_count):
        cells[pit] |= {"square": True} if geometry.numbers[pit] in squares else {}
    room = frame["width"] - 3.3 * _PIT if are_inside else width - 8
    tray_size = min(room, 130 + 90 * len(engine.symbols)), _TRAY - 4
    above, below = (foot / 2, foot / 2) if are_inside else (frame["y"], foot)
    for nth, name in enumerate(trays, 1):
        away = nth * (_TRAY + 6) - _TRAY / 2
        for player in players:
            cell, y = banks[name][player], above - away if player == NORTH else below + away
            cells[cell] = _cell(geometry, cell, "pile", width / 2, y, *tray_size) | {
                "tray": noun(name)
            }
    regions = _colour_regions(engine, cells, foot + beside)

    sizes = {cell["role"]: (cell["w"], cell["h"]) for cell in cells.values()}
    spots = {
        role: piece_placement.by_kind(role, *sizes[role], len(engine.symbols)) for role in sizes
    }
    spots["each"] = piece_placement.one_by_one(_PIT - 8, mixed=engine.mixed)
    if engine.setting.stack_height:
        spots["stack"] = piece_placement.stacked(_PIT - 8)
    return {
        "width": width,
        "height": foot + beside + len(regions) * _KEY_LINE,
        "frame": frame,
        "isRing": is_a_ring(geometry),
        "regions": regions,
        "parting": _parting(geometry, cells),
        "cells": cells,
        "hand": geometry.hand,
        "kinds": piece_looks(engine),
        "spots": spots,
        "players": len(players),
        "ways": [way_of_player(engine, player, in_a_picture=True) for player in players],
        "hasPoints": do_points_matter(engine),
    }


def upright(plan: dict[str, Any]) -> dict[str, Any]:
    """Return the parts of a `layout` that are different on an upright phone."""
    return _narrowed(plan) if plan["isRing"] else _turned(plan)


def _narrowed(plan: dict[str, Any]) -> dict[str, Any]:
    """Return a ring with no room beside it."""
    left, width = plan["frame"]["x"], plan["frame"]["width"]
    cells: Cells = {}
    for number, cell in plan["cells"].items():
        moved = {key: cell[key] - left for key in ("x", "labelX") if key in cell}
        cells[number] = cell | moved | {"w": min(cell["w"], width - 8)}
    spots = {
        cell["role"]: piece_placement.by_kind("pile", cell["w"], cell["h"], len(plan["kinds"]))
        for cell in cells.values()
        if cell["role"] == "pile"
    }
    return {key: plan[key] for key in ("height", "regions", "parting")} | {
        "width": width,
        "frame": plan["frame"] | {"x": 0},
        "cells": cells,
        "spots": plan["spots"] | spots,
    }


def _turned(plan: dict[str, Any]) -> dict[str, Any]:
    """Return a board of rows turned, with South's side at the left."""
    length, across = plan["width"], plan["height"] - len(plan["regions"]) * _KEY_LINE
    stretch: float = max(1, min(_MOST_STRETCH, _UPRIGHT_SHAPE * length / across))

    def x_of(y: float) -> int:
        return round(float(across - y) * stretch)

    cells: Cells = {}
    for number, cell in plan["cells"].items():
        box = {
            "x": x_of(cell["y"]),
            "y": cell["x"],
            "w": round(cell["h"] * stretch) - 6 * (cell["role"] == "pit"),  # room for two digits
            "h": cell["w"],
        }
        label = {"labelX": x_of(cell["labelY"]), "labelY": cell["x"]} if "labelY" in cell else {}
        cells[number] = cell | box | label
    banks = {cell["role"]: (cell["w"], cell["h"]) for cell in cells.values()}
    spots = {
        role: piece_placement.by_kind(f"turned {role}", *banks[role], len(plan["kinds"]))
        for role in ("store", "pile")
        if role in banks
    }
    frame = plan["frame"]
    ways = {t("sows to the right"): t("sows downwards"), t("sows to the left"): t("sows upwards")}
    return {
        "isTurned": True,
        "ways": [ways.get(way, way) for way in plan["ways"]],
        "width": x_of(0),
        "height": length + len(plan["regions"]) * _KEY_LINE,
        "frame": {
            "x": x_of(frame["y"] + frame["height"]),
            "y": frame["x"],
            "width": round(frame["height"] * stretch),
            "height": frame["width"],
            "rx": frame["rx"],
        },
        "regions": [(style, text, y - across + length) for style, text, y in plan["regions"]],
        "parting": [(x_of(y), x) for x, y in plan["parting"]],
        "cells": cells,
        "spots": plan["spots"] | spots,
    }
