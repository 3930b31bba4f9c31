"""docs/rulesets.md read literally: lists of pieces, no tables, every move listed.

It shares only the models and the geometry with the real engine, whose packing, caches and
shortcuts it is there to check.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import permutations

from calakit.rules.geometry import Geometry, Spot
from calakit.rules.rule_models import PLACES
from calakit.rules.setup import starting_sides

MOST_LAPS = 60


class UndecidedError(Exception):
    """A move is too long for this engine to tell whether it ends."""


@dataclass
class Table:
    cells: list[list[str]]
    claimed: set[int] = field(default_factory=set)
    tallies: dict[str, int] = field(default_factory=lambda: {"lap": 0, "sown": 0, "captured": 0})
    origin: int | None = None
    piece: str | None = None

    def picture(self):
        return tuple("".join(sorted(cell)) for cell in self.cells), frozenset(self.claimed)


class PlainGame:
    def __init__(self, rules):
        self.rules, self.geometry = rules, Geometry(rules.board, rules.sow)
        self.kinds = {piece.symbol: kind for kind, piece in rules.pieces.items()}
        cells = [[] for _ in range(self.geometry.hand + 1)]
        for player, side in enumerate(starting_sides(rules)):
            places = (
                *self.geometry.pits[player],
                self.geometry.stores[player],
                self.geometry.piles[player],
            )
            for cell, contents in zip(places, (*side.pits, side.store, side.pile), strict=True):
                cells[cell] = [
                    s for s, n in zip(self.kinds, contents, strict=True) for _ in range(n)
                ]
        self.table, self.player, self.result = Table(cells), 0, None
        self.total, self.seen, self.may_swap = sum(map(len, cells)), [], rules.setup.swap
        self.endings(0 if self.geometry.solitaire else 1)

    def cells(self, table, place, spot):
        return sorted(table.claimed) if place == "claimed" else self.geometry.cells(place, spot)

    def holds(self, facts, table, spot):
        def within(count, number):
            return count.allows(number) or (count.majority and 2 * number > self.total)

        def fact(key, value):
            if key in PLACES:
                return within(value, sum(len(table.cells[c]) for c in self.cells(table, key, spot)))
            if key in table.tallies:
                return within(value, table.tallies[key])
            if key in ("in", "from"):
                return (spot.here if key == "in" else table.origin) in self.cells(
                    table, value, spot
                )
            if key == "number":
                return self.geometry.is_pit(spot.here) and within(
                    value, self.geometry.number(spot.here)
                )
            if key == "piece":
                return self.kinds[table.piece] == value
            if key == "unclaimed":
                return not any(table.claimed & {*self.cells(table, p, spot)} for p in value)
            if key == "stuck":
                return spot.player == self.player and not self.sowings()
            return key == "after" or within(value, self.seen.count(self.seen[-1]) - 1)

        return all(fact(*item) for item in facts.written().items())

    def take(self, rule, table, spot, stage):
        geometry, player, relay = self.geometry, spot.player, getattr(rule, "then", "") == "relay"
        taken = {cell for place in rule.take for cell in self.cells(table, place, spot)}
        for cell, pieces in [(cell, table.cells[cell][:]) for cell in taken]:
            whole = (
                "board" in rule.take and stage != "end" and cell in geometry.cells("board", spot)
            )
            source = spot.here if whole else cell
            owner = (
                player
                if source == geometry.hand
                else geometry.owner(source) ^ (source in table.claimed)
            )
            for piece in pieces:
                to = (
                    rule.to.get(self.kinds[piece], "self") if isinstance(rule.to, dict) else rule.to
                )
                receiver = {"self": player, "opponent": 1 - player, "owner": owner}[to]
                bank = (geometry.stores if rule.into == "store" else geometry.piles)[receiver]
                table.cells[cell].remove(piece)
                table.cells[geometry.hand if relay else bank].append(piece)
            theirs = not geometry.solitaire and cell in {*geometry.ring(1 - player)} - {
                *geometry.ring(player)
            }
            table.tallies["captured"] += len(pieces) * (theirs if relay else stage != "end")

    def fire(self, rule, table, spot, stage):
        """The table after the rule, or None if it does not match."""
        if not self.holds(rule.when, table, spot):
            return None
        table = deepcopy(table)
        self.take(rule, table, spot, stage)
        for cell in self.geometry.onward(spot)[-2::-1] if getattr(rule, "chain", None) else ():
            if not self.holds(rule.when, table, spot._replace(here=cell)):
                break
            self.take(rule, table, spot._replace(here=cell), stage)
        if getattr(rule, "then", "") == "claim":
            table.claimed.add(spot.here)
        return table if not rule.when.after or self.holds(rule.when.after, table, spot) else None

    def first_match(self, stage, table, spot):
        for rule in getattr(self.rules, stage).values():
            if fired := self.fire(rule, table, spot, stage):
                return rule, fired
        return None, table

    def path(self, origin, restart, length):
        cells = list(self.geometry.onward(origin))
        if restart is not None:
            cells = cells[cells.index(restart) :] + cells[: cells.index(restart)]
        elif self.rules.sow.origin == "first" and length > 1:
            cells = cells[-1:] + cells[:-1]
        if self.rules.sow.origin == "skipped" and len(cells) > 1 and origin.here != restart:
            cells = [cell for cell in cells if cell != origin.here]
        return cells * length

    def sow(self, start, order):
        hand, table = self.geometry.hand, Table(deepcopy(self.table.cells), set(self.table.claimed))
        table.origin, spot = start.here, start
        for piece in order:
            table.cells[start.here].remove(piece)
        table.cells[hand] = list(order)
        entering = not self.geometry.is_pit(start.here)
        path = self.geometry.pits[start.player] if entering else self.path(start, None, len(order))
        for _ in range(MOST_LAPS):
            table.tallies["lap"] += 1
            for cell in path:
                table.piece, spot = table.cells[hand].pop(0), spot._replace(here=cell)
                table.cells[cell].append(table.piece)
                table.tallies["sown"] += 1
                _, table = self.first_match("drop", table, spot)
                if not table.cells[hand]:
                    break
            rule, table = self.first_match("landing", table, spot)
            if not rule or rule.then != "relay" or not table.cells[hand]:
                return table, rule and rule.then
            table.cells[hand].sort(key=list(self.kinds).index)
            spot, restart = self.geometry.relay(rule, spot)
            path = self.path(spot, restart, len(table.cells[hand]))
        raise UndecidedError

    def candidates(self):
        geometry, sow, player = self.geometry, self.rules.sow, self.player
        for pit in geometry.pits[player]:
            pieces = "".join(sorted(self.table.cells[pit], key=list(self.kinds).index))
            chosen = sow.order == "chosen" and len(set(pieces)) > 1
            if chosen and len(pieces) > 5:
                raise UndecidedError
            right = geometry.rightward_is_forward(pit)
            ways = {"<": not right, ">": right} if sow.direction == "chosen" else {"": True}
            for order in {"".join(p) for p in permutations(pieces)} if chosen else {pieces} - {""}:
                for mark, forward in ways.items():
                    text = f"{geometry.number(pit)}{mark}" + f":{order}" * chosen
                    yield text, (Spot(player, pit, forward), order)
        store = geometry.stores[player]
        for size in range(1, self.rules.enter.max + 1) if self.rules.enter else ():
            for order in {"".join(p) for p in permutations(self.table.cells[store], size)}:
                yield f"+{order}", (Spot(player, store), order)

    def sowings(self):
        moves = {text: (spot, *self.sow(spot, order)) for text, (spot, order) in self.candidates()}
        for rule in self.rules.moves.values():
            kept = {}
            for text, (spot, table, then) in moves.items():
                now = Table(self.table.cells, self.table.claimed, origin=spot.here)
                later = not rule.when.after or self.holds(rule.when.after, table, spot)
                if not (self.holds(rule.when, now, spot) and later):
                    kept[text] = spot, table, then
            moves = kept if kept or rule.then == "forbid" else moves
        return moves

    def moves(self):
        swap = ["swap"] * (self.may_swap and self.player == 1)
        return [] if self.result else sorted([*self.sowings(), *swap])

    def play(self, text):
        mover, geometry, then = self.player, self.geometry, None
        if text == "swap":
            pairs = [*zip(*geometry.pits, strict=True), geometry.stores, geometry.piles]
            twin = dict(pairs) | {b: a for a, b in pairs}
            cells = [self.table.cells[twin.get(c, c)] for c in range(geometry.hand + 1)]
            self.table = Table(cells, {twin[pit] for pit in self.table.claimed})
        else:
            _, self.table, then = self.sowings()[text]
        self.may_swap &= mover == 0
        if then in ("win", "lose"):
            self.result = ("1-0", "0-1")[mover ^ (then == "lose")]
            return
        self.player = mover if then == "move-again" or geometry.solitaire else 1 - mover
        self.endings(mover)

    def remember(self):
        self.seen.append((self.table.picture(), self.player, self.may_swap))

    def endings(self, mover):
        self.remember()
        players = [0] if self.geometry.solitaire else [mover, 1 - mover]
        for rule, player in (
            (rule, player) for rule in self.rules.end.values() for player in players
        ):
            if fired := self.fire(rule, self.table, Spot(player), "end"):
                self.table = fired
                if rule.then == "pass":
                    self.may_swap &= self.player == 0
                    self.player = 1 - self.player
                    self.remember()
                    break
                named = ("1-0", "0-1")[player ^ (rule.then == "lose")]
                self.result = self.by_score() if rule.then == "score" else named
                return
        if not self.sowings():
            self.result = self.by_score()

    def score(self):
        points = []
        for player in (0, 1):
            banks = {"store": self.geometry.stores[player], "pile": self.geometry.piles[player]}
            won = [
                self.kinds[s]
                for bank in {*self.rules.score.count}
                for s in self.table.cells[banks[bank]]
            ]
            total = sum(self.rules.pieces[kind].value for kind in won)
            for bonus in self.rules.score.sets.values():
                total += bonus.value * min(
                    won.count(kind) // n for kind, n in bonus.of.items() if n
                )
            points.append(total)
        return tuple(points)

    def by_score(self):
        south, north = self.score()
        if south == north:
            return "1/2-1/2"
        return "1-0" if (south > north) == (self.rules.score.winner == "highest") else "0-1"
