"""What the words share that set a flag on pits or ask about one, and those about claims."""

from collections.abc import Iterable, Sequence, Set

from calakit.board.answers import Answers
from calakit.board.geometry import Cursor
from calakit.board.position import CLAIMED, KEPT, Board
from calakit.support.english import listing
from calakit.words.cell_conditions import AtCells
from calakit.words.facts import Fact
from calakit.words.phrasing import Phrasing
from calakit.words.place_names import place_named
from calakit.words.places import ALL_PITS, OPPONENT_INNER, OWN_INNER, Place
from calakit.words.word import Condition, Effect, OfPits


def any_pit_has(flags: int, names: Sequence[str], board: Board, cursor: Cursor) -> bool:
    """Return whether some pit in the places of these names has any of these flags."""
    return any(
        board.has(pit, flags) for name in names for pit in place_named(name).pits(board, cursor)
    )


def state_in_words(name: str, phrasing: Phrasing, state: str, *, of_some: bool) -> str:
    """Return a clause that says that one of a place's pits is in a state, or that none is."""
    place = place_named(name)
    if place in (OWN_INNER, OPPONENT_INNER):
        pit = f"{'a' if of_some else 'no'} pit of {place.said(phrasing)}"
        return f"{pit} {phrasing.verb('is', 'be')} {state}"
    if of_some:
        return f"{place.one_said(phrasing)} {phrasing.verb('is', 'be')} {state}"
    if place.one_of:
        none = "no pit" if place is ALL_PITS else f"none of {place.said(phrasing)}"
        return f"{none} {phrasing.verb('is', 'be')} {state}"
    return f"{place.said(phrasing)} {phrasing.verb('is not', 'not be')} {state}"


class Unclaimed(OfPits, Condition):
    key = "unclaimed"
    about = "No pit in these places is claimed."
    reads = frozenset({Fact.CLAIMED})
    is_about_cells = True

    def says(self, phrasing: Phrasing) -> str:
        return " and ".join(
            state_in_words(n, phrasing, "claimed", of_some=False) for n in self.value
        )

    def holds(self, board: Board, cursor: Cursor) -> bool:
        return not any_pit_has(CLAIMED, self.value, board, cursor)

    def follows_from(self, other: Condition) -> bool:
        return set(self.value) <= set(other.value)


class Flagging(OfPits, Effect):
    reads: Set[Place | Fact] = frozenset()

    @property
    def _where(self) -> AtCells | None:
        where = self.rule.actions.get("where")
        return where if isinstance(where, AtCells) and not self.rule.value("take") else None

    def _pits_in_words(self, names: Iterable[str], phrasing: Phrasing) -> str:
        earlier = self.rule.effects[: self.rule.effects.index(self)]
        if any(p.name != "here" for word in earlier for _, p in word.places_named()):
            phrasing.here = None  # "that pit" would now mean another
        pits = listing(place_named(name).said(phrasing) for name in names)
        return (
            f"{pits}, but only each {self._where.pit_that_fits(phrasing)}" if self._where else pits
        )

    def _flag_pits(self, flags: int, names: Sequence[str], board: Board, cursor: Cursor) -> None:
        """Call `_flag` for the pits in these places. Which they are is settled beforehand."""
        before = board.copy() if self._where else board
        for name in names:
            for pit in place_named(name).pits(before, cursor):
                if self._where is None or self._where.fits(before, cursor.at(pit)):
                    self._flag(flags, board, cursor.at(pit))

    def _flag(self, flags: int, board: Board, cursor: Cursor) -> None:
        board.set(cursor.here, flags)


class ClaimPits(Flagging):
    key = "claim"
    about = "Claim the pits in these places that nobody has, on either side."
    stages = ("drop", "landing")
    reads = writes = frozenset({Fact.CLAIMED, Fact.KEPT})

    def says(self, phrasing: Phrasing) -> str:
        return f"Claim {self._pits_in_words(self.value, phrasing)} as yours."

    def apply(self, board: Board, cursor: Cursor, answers: Answers | None) -> None:
        self._flag_pits(CLAIMED, self.value, board, cursor)

    def _flag(self, flags: int, board: Board, cursor: Cursor) -> None:
        if not board.has(cursor.here, CLAIMED):
            is_at_home = board.geometry.owners[cursor.here] == cursor.player
            board.set(cursor.here, flags | KEPT if is_at_home else flags)
