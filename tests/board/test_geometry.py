"""The board's tables against tables written out from drawings of the boards."""

import pytest

from calakit.board.geometry import NORTH, SOUTH, Cursor, Geometry
from calakit.words.places import PLACES


def label(geometry, cell):
    """S1 is South's pit 1, and S their store."""
    return "SN"[geometry.owners[cell]] + str(geometry.numbers[cell] or "")


CW, CCW = "clockwise", "counter-clockwise"


def labels(geometry, cells):
    return " ".join(label(geometry, cell) for cell in cells)


def cell_called(geometry, name):
    return next(cell for cell in range(geometry.piles[0]) if label(geometry, cell) == name)


# Rows, pits, the stores' side, the stores sown, clockwise; and the rings of South and North.
RINGS = [
    ((2, 3, "none", "none", CCW), "S1 S2 S3 N1 N2 N3", "N1 N2 N3 S1 S2 S3"),
    ((2, 3, "right", "own", CCW), "S1 S2 S3 S N1 N2 N3", "N1 N2 N3 N S1 S2 S3"),
    ((2, 3, "right", "opponent", CCW), "S1 S2 S3 N1 N2 N3 N", "N1 N2 N3 S1 S2 S3 S"),
    ((2, 3, "right", "both", CCW), "S1 S2 S3 S N1 N2 N3 N", "N1 N2 N3 N S1 S2 S3 S"),
    # Clockwise, a row ends at its owner's left, where the other player's right-hand store is.
    ((2, 3, "right", "both", CW), "S1 S2 S3 N N1 N2 N3 S", "N1 N2 N3 S S1 S2 S3 N"),
    ((2, 3, "left", "own", CW), "S1 S2 S3 S N1 N2 N3", "N1 N2 N3 N S1 S2 S3"),
    ((2, 3, "left", "own", CCW), "S1 S2 S3 N1 N2 N3 S", "N1 N2 N3 S1 S2 S3 N"),
    ((4, 2, "none", "none", CCW), "S1 S2 S3 S4", "N1 N2 N3 N4"),
    ((4, 2, "right", "own", CCW), "S1 S2 S S3 S4", "N1 N2 N N3 N4"),
    ((4, 2, "left", "own", CCW), "S1 S2 S3 S4 S", "N1 N2 N3 N4 N"),
    ((1, 3, "right", "own", CCW), "S1 S2 S3 S"),
    ((3, 2, "none", "none", CCW), "S1 S2 S3 N1 N2 N3", "N1 N2 N3 S1 S2 S3"),
    ((2, 2, "shared", "both", CCW), "S1 S2 S N1 N2 N", "N1 N2 N S1 S2 S"),
    ((2, 2, "none", "none", CCW, False, ("1", "o2", "2")), "S1 N2 S2", "N1 S2 N2"),
]


@pytest.mark.parametrize("row", RINGS, ids=lambda row: str(row[0]))
def test_rings(row):
    geometry = Geometry(*row[0])
    assert tuple(labels(geometry, ring) for ring in geometry.rings) == row[1:]


DRAWINGS = [
    ((2, 3, "none", "none", CCW), ["N3 N2 N1", "S1 S2 S3"]),
    ((2, 3, "none", "none", CW), ["N1 N2 N3", "S3 S2 S1"]),
    ((4, 3, "none", "none", CCW), ["N3 N2 N1", "N4 N5 N6", "S6 S5 S4", "S1 S2 S3"]),
    ((4, 3, "none", "none", CW), ["N1 N2 N3", "N6 N5 N4", "S4 S5 S6", "S3 S2 S1"]),
    ((1, 3, "none", "none", CCW), ["S1 S2 S3"]),
    ((3, 4, "none", "none", CCW), ["N4 N3 N2 N1", "N5 N6 S6 S5", "S1 S2 S3 S4"]),
    ((3, 4, "none", "none", CW), ["N1 N2 N3 N4", "S5 S6 N6 N5", "S4 S3 S2 S1"]),
]


@pytest.mark.parametrize(("shape", "drawing"), DRAWINGS, ids=str)
def test_where_each_pit_is_drawn(shape, drawing):
    geometry = Geometry(*shape)
    expected = {n: (y, x) for y, row in enumerate(drawing) for x, n in enumerate(row.split())}
    assert {label(geometry, p): geometry.drawn_at(p) for p in range(geometry.pit_count)} == expected


TWO, FOUR = (2, 3, "right", "own", CCW), (4, 3, "none", "none", CCW)
# The board, who sows which way, `here`; and next, beyond, opposite, behind and twin.
NEIGHBOURS = [
    (TWO, SOUTH, True, "S1", "S2 S3 N3 - N1"),
    (TWO, SOUTH, True, "S3", "S N1 N1 - N3"),
    (TWO, SOUTH, True, "S", "N1 N2 - - -"),
    (TWO, SOUTH, True, "N3", "S1 S2 S1 - S3"),
    (TWO, NORTH, True, "S3", "N1 N2 N1 - N3"),
    (TWO, NORTH, True, "N2", "N3 N S2 - S2"),
    (TWO, SOUTH, False, "N1", "S S3 S3 - S1"),
    (TWO, SOUTH, False, "S1", "N3 N2 N3 - N1"),
    (FOUR, SOUTH, True, "S1", "S2 S3 - - N1"),
    (FOUR, SOUTH, True, "S4", "S5 S6 N6 N1 N4"),
    (FOUR, SOUTH, True, "S6", "S1 S2 N4 N3 N6"),
    (FOUR, NORTH, False, "N5", "N4 N3 S5 S2 S5"),
    (FOUR, NORTH, True, "N4", "N5 N6 S6 S1 S4"),
    ((1, 3, "right", "own", CCW), SOUTH, True, "S3", "S S1 - - -"),
]


@pytest.mark.parametrize(("shape", "player", "forward", "here", "expected"), NEIGHBOURS)
def test_neighbours(shape, player, forward, here, expected):
    geometry = Geometry(*shape)
    cursor = Cursor(player, cell_called(geometry, here), forward)
    found = (
        PLACES[p].reach(geometry, cursor) for p in ("next", "beyond", "opposite", "behind", "twin")
    )
    assert " ".join(labels(geometry, cells) or "-" for cells in found) == expected


def test_the_areas_of_a_player():
    geometry = Geometry(4, 2, "left", "none", CCW)
    expected = {
        "own-pits": "N1 N2 N3 N4",
        "own-inner": "N3 N4",
        "own-store": "N",
        "opponent-pits": "S1 S2 S3 S4",
        "opponent-inner": "S3 S4",
        "opponent-store": "S",
        "stores": "S N",
    }
    cursor = geometry.away_from_the_board(NORTH)
    assert {p: labels(geometry, PLACES[p].reach(geometry, cursor)) for p in expected} == expected
