"""A board in text, as South sees it. Each pit's number stands on its owner's side of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.support.diagnostics import display_width
from calakit.support.english import printable
from calakit.support.messages import t
from calakit.support.phrases import noun, side
from calakit.views.text.legend import (
    SQUARE,
    counters_of_player,
    marks_of_player,
    regions_in_words,
    signs_in_use,
    signs_of_pits,
    way_of_player,
)
from calakit.views.text.results import has_points
from calakit.views.text.terminal_style import Look, colour_of

# A junction is looked up by whether a line leaves it up, down, left and right.
_JUNCTIONS = {
    (0, 1, 0, 1): "┌",
    (0, 1, 1, 1): "┬",
    (0, 1, 1, 0): "┐",
    (1, 1, 0, 1): "├",
    (1, 1, 1, 1): "┼",
    (1, 1, 1, 0): "┤",
    (1, 0, 0, 1): "└",
    (1, 0, 1, 1): "┴",
    (1, 0, 1, 0): "┘",
    (1, 1, 0, 0): "│",
}
_ASCII = str.maketrans(dict.fromkeys("┌┬┐├┼┤└┴┘", "+") | {"│": "|", "─": "-", "═": "=", "·": "."})
_STYLES = re.compile("\x1b[^m]*m")

Item = tuple[str, str]  # text, and its style


@dataclass
class _Column:
    cells: list[int]  # from the top; a store is one cell as tall as the board
    is_store: bool = False


class BoardView:
    """A drawer of one game's boards, fitted to a terminal."""

    def __init__(
        self, engine: Engine, look: Look, names: Sequence[str] = (), *, points: bool = False
    ) -> None:
        self._engine, self._look, self._names = engine, look, names or (side(SOUTH), side(NORTH))
        self._shows_points = points and has_points(engine)
        geometry = engine.geometry
        self._rows = geometry.rows
        self._colours = _colours(engine)
        columns = [_Column([0] * self._rows) for _ in range(geometry.columns)]
        for pit in range(geometry.pit_count):
            row, column = geometry.drawn_at(pit)
            columns[column].cells[row] = pit
        stores_are_drawn = geometry.has_stores and not geometry.stores_are_reserves
        for player in geometry.sides if stores_are_drawn else ():
            place = len(columns) if geometry.store_is_drawn_right(player) else 0
            columns.insert(place, _Column([geometry.stores[player]], is_store=True))
        self._columns = columns

    def draw(self, state: State) -> str:
        """Return the board as text. One that is too wide is cut into strips."""
        signs = signs_of_pits(self._engine, state)
        cells = {
            cell: self._items(state, cell, [sign.text for sign in signs.get(cell, ())])
            for column in self._columns
            for cell in column.cells
        }
        longest = max(len(text) for items in cells.values() for text, _ in items)
        room = (self._look.width - 1) // len(self._columns) - 1
        width = max(longest, 3, min(room, 8 if self._engine.mixed else 5))
        per_strip = max(1, (self._look.width - 1) // (width + 1))
        wrapped = {cell: self._wrap(items, width) for cell, items in cells.items()}
        lines = [] if self._engine.geometry.solitaire else [self._caption(state, NORTH)]
        for start in range(0, len(self._columns), per_strip):
            if start:
                lines.append(t("(continued)"))
            lines += self._strip(self._columns[start : start + per_strip], wrapped, width)
        return "\n".join([*lines, self._caption(state, SOUTH)])

    def _items(self, state: State, cell: int, signs: Sequence[str] = ()) -> list[Item]:
        """Return the pieces and signs that a cell shows."""
        counts = state.contents(cell)
        items = [(str(counts[0]), "bold")] if counts[0] else []
        if self._engine.mixed:
            kinds = zip(counts, self._engine.symbols, self._colours, strict=True)
            items = [(f"{n if n != 1 else ''}{symbol}", colour) for n, symbol, colour in kinds if n]
        if cell < len(state.stacks):
            items = [(self._engine.symbols[k], self._colours[k]) for k in state.stacks[cell]]
        if SQUARE in signs:
            items = [("[", "bold"), *(items or [("0", "bold")]), ("]", "bold")]
        if others := "".join(sign for sign in signs if sign != SQUARE):
            items.append((others, "reverse"))
        return items or [(self._glyphs("·"), "dim")]

    def _painted(self, items: list[Item]) -> str:
        return "".join(self._look.paint(*item) for item in items)

    def _wrap(self, items: list[Item], width: int) -> list[str]:
        """Return a cell's items as centred lines of the given width."""
        lines: list[list[Item]] = [[]]
        for item in items:
            if sum(display_width(text) for text, _ in (*lines[-1], item)) > width and lines[-1]:
                lines.append([])
            lines[-1].append(item)
        spare = [width - sum(display_width(text) for text, _ in line) for line in lines]
        return [
            " " * (gap - gap // 2) + self._painted(line) + " " * (gap // 2)
            for line, gap in zip(lines, spare, strict=True)
        ]

    def _caption(self, state: State, player: int) -> str:
        engine, parts = self._engine, [printable(self._names[player])]
        way = list(filter(None, [way_of_player(engine, player)]))
        parts += way
        for name, cells, is_shown in (
            ("stock", engine.geometry.stocks, engine.geometry.stocks),
            ("reserve", engine.geometry.stores, engine.geometry.stores_are_reserves),
            ("pile", engine.geometry.piles, engine.has_piles),
        ):
            if is_shown:
                cell = cells[player]
                held = self._painted(self._items(state, cell)) if any(state.contents(cell)) else 0
                parts.append(f"{noun(name)}: {held}")
        parts += [t("points: {n}", n=engine.score(state)[player])] if self._shows_points else []
        parts += (counters := counters_of_player(engine, state, player))
        parts += [f"({name})" for name in marks_of_player(engine, state, player)]
        if engine.ruleset.match and engine.ruleset.match.is_tallied:
            parts.append(t("rounds won: {n}", n=state.standing.wins[player]))
        if not state.outcome and state.mover == player:
            task = t("to choose") if state.is_choosing else t("to move")
            parts.append(self._look.paint(task, "bold"))
        if engine.rounds and player == NORTH:
            parts.append(t("(round {n})", n=state.standing.round))
        line, below = "   ".join(parts), way + counters
        if below and display_width(_STYLES.sub("", line)) > self._look.width:
            return "   ".join(p for p in parts if p not in below) + "\n  " + "   ".join(below)
        return line

    def _strip(
        self, columns: list[_Column], wrapped: dict[int, list[str]], width: int
    ) -> list[str]:
        """Return the lines that draw some columns side by side, with their borders."""
        pits = [column.cells for column in columns if not column.is_store]
        heights = [
            max((len(wrapped[c[row]]) for c in pits), default=1) for row in range(self._rows)
        ]
        stores = [wrapped[column.cells[0]] for column in columns if column.is_store]
        inside = sum(heights) + self._rows - 1
        heights[-1] += max([0, *(len(store) - inside for store in stores)])
        inside = sum(heights) + self._rows - 1

        drawn = []  # each column from border to border
        for column in columns:
            if column.is_store:
                label = self._engine.geometry.store_label(
                    self._engine.geometry.owners[column.cells[0]]
                )
                body = _padded(wrapped[column.cells[0]], inside, width)
                drawn.append([self._border(label, width), *body, self._border(label, width)])
            else:
                drawn.append(self._pit_column(column.cells, wrapped, heights, width))
        borders = {sum(heights[:row]) + row for row in range(self._rows + 1)}
        lines = []
        for y in range(inside + 2):
            ruled = [y in (0, inside + 1) or (y in borders and not c.is_store) for c in columns]
            joints = zip([False, *ruled], [*ruled, False], strict=True)
            marks = [_JUNCTIONS[y > 0, y <= inside, left, right] for left, right in joints]
            parts = zip(marks, [*(column[y] for column in drawn), ""], strict=True)
            lines.append("".join(self._dim(mark) + text for mark, text in parts))
        return lines

    def _pit_column(
        self, pits: list[int], wrapped: dict[int, list[str]], heights: list[int], width: int
    ) -> list[str]:
        geometry = self._engine.geometry
        labels = [""] * (self._rows + 1)
        for row, pit in enumerate(pits):
            labels[row + (geometry.owners[pit] == SOUTH)] = geometry.labels[pit]
        lines = [self._border(labels[0], width)]
        for row, pit in enumerate(pits):
            lines += _padded(wrapped[pit], heights[row], width)
            owners = {geometry.owners[each] for each in pits[row : row + 2]}
            parts_the_sides = self._rows > 2 and len(owners) == 2
            lines.append(self._border(labels[row + 1], width, "═" if parts_the_sides else "─"))
        return lines

    def _border(self, label: str, width: int, line: str = "─") -> str:
        """Return a horizontal border with a label in its middle."""
        gap = width - len(label)
        return self._dim(line * (gap - gap // 2)) + label + self._dim(line * (gap // 2))

    def _dim(self, text: str) -> str:
        return self._look.paint(self._glyphs(text), "dim")

    def _glyphs(self, text: str) -> str:
        return text if self._look.unicode else text.translate(_ASCII)


def _colours(engine: Engine) -> list[str]:
    kinds = engine.setting.kinds
    return list(map(colour_of, kinds, range(len(kinds)), engine.setting.names.owners))


def _padded(lines: list[str], height: int, width: int) -> list[str]:
    gap = height - len(lines)
    return [" " * width] * (gap // 2) + lines + [" " * width] * (gap - gap // 2)


def _wrapped(line: str, width: int) -> str:
    """Break a list at its commas to fit a width. Its colours take no room."""
    lines: list[str] = []
    for part in re.split("(?<=,) ", line):
        if lines and display_width(_STYLES.sub("", f"{lines[-1]} {part}")) <= width:
            lines[-1] += f" {part}"
        else:
            lines.append("  " * bool(lines) + part)
    return "\n".join(lines)


def legend(engine: Engine, look: Look) -> str | None:
    """Return what the board's letters, signs and regions are, or None if there are none."""
    setting, by_owner = engine.setting, dict[int | None, list[str]]()
    kinds = zip(setting.kinds, setting.symbols, _colours(engine), setting.names.owners, strict=True)
    for kind, symbol, colour, owner in kinds if engine.mixed else ():
        by_owner.setdefault(owner, []).append(f"{look.paint(symbol, colour)} {noun(kind)}")
    parts = by_owner.pop(None, [])
    signs = [f"{sign.text} {sign.means}" for sign in signs_in_use(engine)]
    lines = [", ".join(parts + signs)] if len(signs) < 2 else [", ".join(parts), *signs]
    for player in filter(by_owner.__contains__, (SOUTH, NORTH)):
        owned = ", ".join(by_owner[player])
        lines.append(t("{player}'s: {kinds}", player=side(player), kinds=owned))
    lines += [t("Each pit is a stack, written from the bottom up.")] * bool(setting.stack_height)
    lines += [region.text for region in regions_in_words(engine.geometry)]
    return "\n".join(_wrapped(line, look.width) for line in lines if line) or None
