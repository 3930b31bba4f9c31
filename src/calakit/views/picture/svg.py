"""A board as SVG. In a page, web/assets/board.js fills an empty one just as this module does."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from markupsafe import Markup

from calakit.board.state import Contents, Stack, State
from calakit.engine.engine import Engine
from calakit.support.english import PLAYERS, clipped, printable
from calakit.support.messages import t
from calakit.support.phrases import counted, side
from calakit.views.picture.board_layout import layout
from calakit.views.picture.scene import PictureSign, scene
from calakit.views.text.narration import pieces_in_words, stack_in_words
from calakit.views.text.results import has_points

FOLDER = Path(__file__).parent
_CAPTION, _LETTER = 40, 14  # the height of a line, and about the width of a letter in it
_SMALL_LETTER = 11
Highlights = Mapping[str, Collection[int]]  # the cells that have each style


def _add(parent: Element, name: str, style: str = "", text: object = "", **more: object) -> Element:
    attributes = {key.replace("_", "-"): printable(str(value)) for key, value in more.items()}
    element = SubElement(parent, name, {"class": style} | attributes if style else attributes)
    element.text = printable(str(text))
    if name == "text":
        element.set("dy", ".35em")  # as `dominant-baseline`, which few programs know
    return element


def _squeeze(text: Element, width: float) -> None:
    text.attrib |= {"textLength": str(width), "lengthAdjust": "spacingAndGlyphs"}


def _hollow(group: Element, cell: dict[str, Any], is_turned: bool) -> None:
    w, h = cell["w"], cell["h"]
    if bulge := cell.get("bulge"):
        w, h = (h, w) if is_turned else (w, h)
        half_moon = f"M{-bulge * w / 2} {-h / 2}a{w} {h / 2} 0 0 {int(bulge > 0)} 0 {h}z"
        _add(
            group,
            "path",
            "hollow",
            d=half_moon,
            **({"transform": "rotate(90)"} if is_turned else {}),
        )
    else:
        corner = 14 if cell["role"] == "pile" or cell.get("square") else min(w, h) / 2
        style = f"hollow {cell.get('region', '')}".strip()
        _add(group, "rect", style, x=-w / 2, y=-h / 2, width=w, height=h, rx=corner)


def _label(group: Element, cell: dict[str, Any], is_turned: bool) -> None:
    w, h = cell["w"], cell["h"]
    if cell["role"] == "pile" and is_turned:
        _squeeze(
            _add(group, "text", "tray-name", cell["tray"], y=22 - h / 2),
            min(w - 10, 9 * len(cell["tray"])),
        )
    elif cell["role"] == "pile":
        name = _add(group, "text", "tray-name", cell["tray"], x=44 - w / 2)
        if len(cell["tray"]) > 4:  # however large a phone would have it
            _squeeze(name, 64)
    else:
        label = _add(group, "text", "number", cell["number"], y=cell["labelY"] - cell["y"])
        if "labelX" in cell:
            label.set("x", str(cell["labelX"] - cell["x"]))
        if len(str(cell["number"])) > 3:  # however large a phone would have it
            _squeeze(label, min(w, h) - 8)
            if is_turned:
                label.set("transform", f"rotate(90 {label.get('x')} 0)")


def _empty(plan: dict[str, Any]) -> Element:
    board = Element("svg", {"class": "board", "viewBox": f"0 0 {plan['width']} {plan['height']}"})
    _add(board, "rect", "frame", **plan["frame"])
    if plan["parting"]:
        _add(board, "path", "parting", d="M" + "L".join(f"{x} {y}" for x, y in plan["parting"]))
    is_turned = plan.get("isTurned", False)
    for number, cell in plan["cells"].items():
        x, y, role = (cell[key] for key in ("x", "y", "role"))
        group = _add(board, "g", f"cell {role}", data_cell=number, transform=f"translate({x} {y})")
        _hollow(group, cell, is_turned)
        _label(group, cell, is_turned)
        _add(group, "g", "contents")
    for style, text, y in plan["regions"]:
        _add(board, "circle", f"swatch {style}", cx=22, cy=y, r=11)
        line = _add(board, "text", "key", text, x=42, y=y)
        if len(text) * _SMALL_LETTER > plan["width"] - 50:
            _squeeze(line, plan["width"] - 50)
    return board


def _fill(group: Element, plan: dict[str, Any], role: str, counts: Contents) -> None:
    """Draw a cell's pieces, and their numbers where they cannot be counted at a glance."""
    kinds, placements, total = plan["kinds"], plan["spots"], sum(counts)
    held = [kind for kind, count in enumerate(counts) if count]
    if not held:
        return
    if role == "pit" and (len(kinds) == 1 or total <= len(placements["each"])):
        shown = [kind for kind in held for _ in range(counts[kind])][: len(placements["each"])]
        places, is_counted = placements["each"][len(shown) - 1], len(kinds) > 1
    else:
        shown, places = held, placements[role][len(held) - 1]
        is_counted = bool(places[0].number)
    for kind, place in zip(shown, places, strict=False):
        _piece(group, kinds[kind], place.piece)
    for kind, place in zip(shown, places, strict=False):
        if place.number:
            _add(group, "text", "count", counts[kind], transform=place.number)
    if not is_counted:
        _add(group, "text", "count total", total, x=22, y=27)


def _pile_up(group: Element, plan: dict[str, Any], stack: Stack) -> None:
    """Draw a stack from the side. Of a very high one, draw the top and the number."""
    placements = plan["spots"]["stack"]
    shown = [plan["kinds"][kind] for kind in stack[-len(placements) :]]
    for kind, place in zip(shown, placements[len(shown) - 1], strict=False):
        _piece(group, kind | {"shape": kind["stacked"]}, place.piece)
    if len(stack) > len(shown):
        _add(group, "text", "count total", len(stack), x=22, y=27)


def _piece(parent: Element, kind: dict[str, Any], transform: str) -> None:
    piece = _add(parent, "g", transform=transform)
    shape = _add(piece, "use", href=f"#piece-{kind['shape']}")
    if kind["colour"]:
        shape.attrib |= {"class": "token", "fill": kind["colour"]}
        _add(piece, "text", "letter dark" if kind["isPale"] else "letter", kind["symbol"])


def _outline(group: Element, signs: Sequence[PictureSign]) -> None:
    for each in signs:
        corner = 8 if each.style == "square" else 42
        _add(group, "rect", f"sign {each.style}", x=-42, y=-42, width=84, height=84, rx=corner)


def empty_board(plan: dict[str, Any]) -> Markup:
    """Return the board of a `layout` with no pieces on it, for a script to fill."""
    return Markup(tostring(_empty(plan), "unicode"))


def _picture(
    engine: Engine, shown: dict[str, Any], highlights: Highlights, names: Sequence[str]
) -> Element:
    plan = layout(engine)
    board, words = _empty(plan), []
    for (cell, place), group in zip(plan["cells"].items(), board.findall("g"), strict=True):
        styles = [style for style, cells in highlights.items() if cell in cells]
        group.set("class", " ".join([group.attrib["class"], *styles]))
        signs = shown["signs"].get(cell, [])
        _outline(group[-1], signs)
        if cell < len(shown["stacks"]):
            _pile_up(group[-1], plan, shown["stacks"][cell])
            held = stack_in_words(engine, shown["stacks"][cell])
        else:
            _fill(group[-1], plan, place["role"], shown["cells"][cell])
            held = pieces_in_words(engine, [shown["cells"][cell]])
        if tag := "".join(each.tag for each in signs):
            _add(group[-1], "text", "count tag", tag, x=-26, y=-28)
        words.append(", ".join([f"{place['name']}: {held}", *(each.means for each in signs)]))

    has_second_lines = any(plan["ways"]) or any(shown["counters"])
    band = _CAPTION * (1 + has_second_lines)
    for player in engine.geometry.players:
        parts = [clipped(names[player], 24), *shown["marks"][player]]
        if has_points(engine):
            parts.append(counted(shown["score"][player], "point"))
        if shown["mover"] == player:
            parts.append(t("to move"))
        y = (-band if player else plan["height"]) + _CAPTION / 2
        style = f"caption {PLAYERS[player].lower()}"
        _add(board, "text", style, " · ".join(parts), x=8, y=y)
        if has_second_lines:
            text = " · ".join(filter(None, [plan["ways"][player], *shown["counters"][player]]))
            line = _add(board, "text", f"{style} counters", text, x=8, y=y + _CAPTION)
            if len(text) * _LETTER > plan["width"]:
                _squeeze(line, plan["width"] - 16)
            words.append(f"{side(player)}: {text}")
    top = 0 if engine.geometry.solitaire else band
    board.set("viewBox", f"0 {-top} {plan['width']} {plan['height'] + top + band}")
    board.attrib |= {"role": "img", "aria-label": printable("; ".join(words))}
    return board


def picture(
    engine: Engine, state: State, highlights: Highlights, *, is_mid_move: bool = False
) -> Markup:
    """Return a state as SVG, for a page that includes board.css and pieces.svg."""
    shown = scene(engine, state) | ({"mover": None} if is_mid_move else {})
    return Markup(tostring(_picture(engine, shown, highlights, (side(0), side(1))), "unicode"))


def diagram(engine: Engine, state: State, highlights: Highlights, names: Sequence[str]) -> str:
    """Return a state as an SVG file that stands alone, and that word processors can read."""
    board = _picture(engine, scene(engine, state), highlights, names)
    left, top, width, height = board.attrib["viewBox"].split()
    paper = {"x": left, "y": top, "width": width, "height": height, "fill": "#fff"}
    style = Element("style")
    style.text = _with_plain_colours((FOLDER / "board.css").read_text("utf-8"))
    [sprites] = fromstring((FOLDER / "pieces.svg").read_text("utf-8"))
    board[:0] = [style, sprites, Element("rect", paper)]
    for shape in board.iter("use"):
        shape.set("xlink:href", shape.attrib.pop("href"))
    board.attrib |= {"width": width, "height": height, "xmlns": "http://www.w3.org/2000/svg"}
    board.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    return tostring(board, "unicode") + "\n"


def _with_plain_colours(css: str) -> str:
    """Return the style sheet with each colour variable replaced by its value."""
    colours = dict(re.findall(r"(--[\w-]+): (#\w+);", css))
    rules = css.split("}", 1)[1]
    return re.sub(r"var\((--[\w-]+)\)", lambda name: colours[name[1]], rules)
