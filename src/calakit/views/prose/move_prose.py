"""A move in plain English: what may be played, and how it is sown."""

from collections.abc import Iterator, Sequence

from calakit.board.geometry import SOUTH
from calakit.support import limits
from calakit.support.english import plural
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.prose import FIRST_THAT_FITS, Prose
from calakit.words import places
from calakit.words.facts import Fact, NextStep


class MoveProse(Prose):
    """The sections of the rules on a player's turn and on sowing."""

    def turn(self) -> Iterator[Block]:
        yield Block("heading", "Your turn")
        source = self._rules.sow.source
        pit = "any pit of either row" if source == "pits" else places.PLACES[source].one_of
        pit = "any one pit" if self._geometry.is_shared else pit
        sow = f"Pick up all the {self._pieces} in {pit}, and sow them."
        if self._rules.enter is None:
            yield paragraph(sow)
        else:
            most, mixed = self._rules.enter.max, self._engine.mixed
            any_mix = ", in any mix and any order you like," if mixed else ""
            enter = (
                f"Take from 1 to {most} {self._pieces} out of your store"
                f"{any_mix} and put them down one to a pit: "
                "in your pit 1, then pit 2 and so on, skipping none."
            )
            if most == 1:
                piece = f"one {self._piece}{' of any kind' if mixed else ''}"
                enter = f"Take {piece} out of your store, and put it in your pit 1."
            enter += " This counts as a sowing for all the rules below."
            yield paragraph("Do one of these two things.")
            yield from (Block("bullet", sow, "Sow"), Block("bullet", enter, "Enter", "enter"))
        yield from self.rules_of("moves", "Some moves are not allowed. Apply these rules in order.")
        yield from self.rules_of(
            "lift", f"Check these before you pick the {self._pieces} up. {FIRST_THAT_FITS}"
        )

    def sowing(self) -> Iterator[Block]:
        yield Block("heading", "Sowing")
        yield paragraph(*self._path())._replace(about="sow")
        if terms := list(self._terms()):
            yield paragraph(*terms)
        yield from self.rules_of(
            "skip", f"Check these at each pit before you sow it. {FIRST_THAT_FITS}"
        )
        every = (
            f"Check these after every {self._piece} you drop, the last one too. {FIRST_THAT_FITS}"
        )
        yield from self.rules_of("drop", every, "As you sow")
        last = f"{FIRST_THAT_FITS} If none fits, your turn is over."
        yield from self.rules_of("landing", last, f"When the last {self._piece} has fallen")
        if not self._rules.landing:
            yield paragraph(f"When the last {self._piece} has fallen, your turn is over.")
        if NextStep.RELAY in self._next_steps:
            yield paragraph(
                "Each handful that you sow is a lap. At the end of each, check these rules again. "
                f"A move that would go on for ever (or for more than {limits.LAPS:,} laps) is not "
                "allowed."
            )

    def _route(self) -> Iterator[str]:
        """Yield which way the sowing goes, and through which pits."""
        sow, drop = self._rules.sow, f"Drop one {self._piece} in each pit in turn"
        has_two_ways = isinstance(sow.direction, dict)
        if sow.path:
            again = "" if sow.ends else ", and then round again"
            yield f"{drop}, going through {path_in_words(sow.path, self._your)}{again}."
            ways = "backwards through that list", "in that order"
        elif self._geometry.is_shared or (self._geometry.solitaire and sow.ends):
            ways = "towards the lower numbers", "towards the higher numbers"
            way = (
                "either way along the row, as you choose" if sow.direction == "chosen" else ways[1]
            )
            yield f"{drop} along the row." if has_two_ways else f"{drop}, going {way}."
        else:
            ring = {
                1: "the row",
                2: "the board, through both rows",
                3: "your own pits by their numbers, and then round your opponent's by theirs",
                4: "your own two rows",
            }[self._rules.board.rows]
            ways = _way_round("clockwise"), _way_round("counter-clockwise")
            way = "" if isinstance(sow.direction, dict) else f"{_way_round(sow.direction)} "
            yield f"{drop}, going {way}round {ring}."
        if has_two_ways:
            south, north = (ways[is_forward] for is_forward in self._geometry.sows_forward)
            each = f"South always sows {south}, and North {north}."
            yield f"You both sow {south}." if south == north else each

    def _ends(self) -> Iterator[str]:
        """Yield what happens at the ends of a path or of a shared row."""
        geometry, ring = self._geometry, self._geometry.rings[SOUTH]
        first, last = self._cell(ring[0]), self._cell(ring[-1])
        if geometry.has_ends:
            yield (
                f"The sowing never goes round: its ends are {first} and {last}. "
                f"A move that would carry a {self._piece} past an end is not allowed."
            )
        elif geometry.is_shared and not self._rules.sow.path:
            joint = f"{last} lies between pit {geometry.pit_count} and {first}"
            joint = joint if geometry.has_stores else f"{last} and {first} are neighbours"
            yield f"The row is a ring: {joint}."

    def _cell(self, cell: int) -> str:
        """Return the name of a cell on South's path, in words that suit either player."""
        if cell in self._geometry.stores and self._geometry.stores_are_shared and self._your:
            side = "right" if cell == self._geometry.stores[SOUTH] else "left"
            return f"the end cell at your {side}"
        name = self._geometry.name(cell)
        return name.replace("South's", "your").replace("North's", "your opponent's")

    def _path(self) -> Iterator[str]:
        sow, rows = self._rules.sow, self._rules.board.rows
        yield from self._route()
        yield from self._ends()
        yield self._origin()
        if self._geometry.is_shared and self._geometry.has_stores:
            yield "Drop one in the end cell too, when you come to it."
        elif self._geometry.stores_are_shared:
            yield "Drop one in each end cell as you pass it."
        elif self._geometry.stores_score:
            stores = {
                "none": "Pass over the stores.",
                "own": "Drop one in your own store as you pass it"
                + (", but pass over your opponent's." if rows == 2 else "."),
                "opponent": "Drop one in your opponent's store as you pass it, not in your own.",
                "both": "Drop one in each store as you pass it, whoever it belongs to.",
            }
            yield stores[sow.stores]
        if self._engine.mixed:
            fixed = f"Drop them by kind: first {', then '.join(map(plural, self._rules.pieces))}."
            yield "You choose the order in which they fall." if sow.order == "chosen" else fixed

    def _terms(self) -> Iterator[str]:
        """Yield what the rules mean by words that a newcomer could take another way."""
        four_rows = self._rules.board.rows == 4
        named = {place for rule in self._outline.rules for _, place in rule.places_named()}
        if named & {places.OPPOSITE, places.BEHIND}:
            yield "The pit opposite is the one straight across, on the other player's side."
            if four_rows:
                yield "Only inner pits have one: for an outer pit, count it as empty."
            elif self._rules.board.rows == 3:
                yield "Where the next pit across is your own, count it as empty."
        if any(rule.value("take-over") for rule in self._outline.rules):
            yield (
                "A pit that you take over is one of your pits, wherever it lies, until your "
                "opponent takes it back. Put a token beside each pit that has changed sides. "
                "A move from pit 1 of the far side is written o1."
            )
        if Fact.MARKED in self._outline.setting.writes:
            yield "A mark, such as a coin beside a pit, is only there to remind you."
        if Fact.CAPTURED in self._outline.setting.reads:
            lifted = ", or you pick them up from your opponent's rows" if four_rows else ""
            gone = " or out of the game" if Fact.PIECES in self._outline.setting.writes else ""
            banked = f"a rule puts them in a pile or a store{gone}{lifted}"
            yield f"The {self._pieces} count as captured when {banked}."

    def _origin(self) -> str:
        if self._rules.sow.ends and self._rules.sow.origin != "first":
            return "Start just after the pit you emptied."
        return {
            "sown": "Start just after the pit you emptied. If you come all the way round, drop "
            "one in that pit too.",
            "skipped": "Start just after the pit you emptied. If you come all the way round, skip "
            "that pit.",
            "first": f"The first {self._piece} goes back in the pit you emptied, unless it is the "
            "only one: that moves on by one.",
        }[self._rules.sow.origin]


def _way_round(direction: str) -> str:
    if direction == "chosen":
        return "clockwise or counter-clockwise (as you choose)"
    side = "left" if direction == "clockwise" else "right"
    return f"{direction} (to your {side} along the row nearest to you)"


def path_in_words(path: Sequence[str], your: str = "your ") -> str:
    """Return a path in words, such as "your pits 1 to 9, then your opponent's pits 9 to 1"."""
    runs: list[tuple[str, list[int]]] = []
    for pit in path:
        whose, number = "your opponent's " if pit.startswith("o") else your, int(pit.lstrip("o"))
        if runs and runs[-1][0] == whose and abs(number - runs[-1][1][-1]) == 1:
            runs[-1][1].append(number)
        else:
            runs.append((whose, [number]))
    return ", then ".join(
        f"{whose}pits {run[0]} to {run[-1]}" if len(run) > 1 else f"{whose}pit {run[0]}"
        for whose, run in runs
    )
