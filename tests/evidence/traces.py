"""Following the random games of two other engines. `../shared/catalogue` describes them."""

import csv
import gzip
import json
import re

from helpers import SHARED

from calakit import Move
from calakit.board.geometry import Cursor
from calakit.board.state import State
from calakit.engine.moves import MoveError

CATALOGUE = SHARED.parent / "catalogue"


class DisagreementError(AssertionError):
    pass


def same(what, ours, theirs):
    if ours != theirs:
        raise DisagreementError(f"{what}: calakit has {ours}, and the trace {theirs}")


def games_with_evidence(*rows_of_pits):
    """The rows of games.tsv whose traces are evidence."""
    with (CATALOGUE / "games.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    rows = [row for row in rows if row["traces"] == "good" and row["sheet"] in PEERS]
    return [row for row in rows if row["rows"] in rows_of_pits]


def traces_of(row):
    with gzip.open(CATALOGUE / row["sheet"] / f"{row['slug']}.jsonl.gz", "rt") as lines:
        return [json.loads(line) for line in lines]


class Follower:
    def __init__(self, engine, trace):
        self.engine, self.geometry, self.trace = engine, engine.geometry, trace
        self.state = engine.start

    def follow(self):
        self.begin(self.trace["start"])
        for number, step in enumerate(self.trace["steps"], 1):
            before = self.state
            try:
                self.step(step, is_last=number == len(self.trace["steps"]))
            except (DisagreementError, MoveError) as error:
                self.state = before
                raise DisagreementError(f"step {number}, {step['move']}: {error}") from None

    def begin(self, start):
        if self.engine.ruleset.setup.random:
            self.state = self.engine.begin(State(((*self.pits(start), 0, 0, 0, 0, 0),)))
        self.compare(start)

    def compare(self, after):
        same("the pits", list(self.state.counts[0][: self.geometry.pit_count]), self.pits(after))
        same("the winnings", self.winnings(), after["won"])
        mover = None if self.state.outcome else "SN"[self.state.mover ^ self.state.passed]
        same("the mover", mover, after["to_move"])

    def winnings(self):
        banks = zip(self.geometry.stores, self.geometry.piles, strict=True)
        return [sum(sum(self.state.contents(cell)) for cell in pair) for pair in banks]

    def play(self, move):
        self.state = self.engine.play(self.state, move)

    def move_from(self, source):
        return next(self.engine.all_orders(self.state, source).moves())

    def following(self, source):
        return self.geometry.following(Cursor(self.state.mover, source.cell, source.forward))

    def choose_among(self, pits):
        choices = [
            s for s in self.engine.open_sources(self.state) if s.cell in pits or s.name == "@0"
        ]
        same("a pit to choose", bool(choices), True)
        self.play(self.move_from(choices[0]))


class OfMancalaGames(Follower):
    def pits(self, state):
        return state["south"] + state["north"]

    def cells(self, names):
        return {self.geometry.pits[name[0] == "N"][int(name[1:]) - 1] for name in names}

    def step(self, step, is_last):
        if step["move"] == "--":
            same("a pass", self.state.passed, True)
        else:
            self.compare_moves(step)
        self.play(Move.parse(step["move"]))
        after = step["after"]
        self.choose_as_in(after)
        cut = self.trace.get("cut") if is_last else None
        if after["to_move"] and not (cut and self.state.outcome):
            self.compare(after)
            self.compare_flags(after)
        elif self.state.outcome:
            same(
                "the result", self.state.result, self.trace.get("peer_result", self.trace["result"])
            )
            if not cut:
                self.compare_ending(after)
        else:
            same("why play stops", "winner-certain", cut)
            if "round_end" not in step:
                self.compare(after | {"to_move": "SN"[self.state.mover ^ self.state.passed]})

    def compare_moves(self, step):
        """A trace writes a direction only where there can be a choice."""
        ours = {str(move) for move in self.engine.moves(self.state)}
        ours = {m if m in step["legal"] or m[:-1] not in step["legal"] else m[:-1] for m in ours}
        doubtful = set(step.get("over_cap", ()))
        ours = {move for move in ours if doubtful.isdisjoint({move, move.rstrip("<>")})}
        same("the legal moves", sorted(ours), sorted(set(step["legal"]) - doubtful))

    def choose_as_in(self, after):
        while self.state.is_choosing:
            owned = self.cells(after.get("owned", {}).get("SN"[self.state.mover], ()))
            wanted = owned or {pit for pit, seeds in enumerate(self.pits(after)) if seeds}
            self.choose_among(wanted)

    def compare_flags(self, after):
        state, south = self.state, set(self.geometry.pits[0])
        same("the round", state.standing.round, after.get("round", 1))
        if "owned" in after:
            same("South's pits", south ^ state.flags.turned, self.cells(after["owned"]["S"]))
        if "closed" in after:
            names = [
                f"{side}{n}" for side, ns in zip("SN", after["closed"], strict=True) for n in ns
            ]
            shut = (
                state.flags.closed
                if self.engine.rounds
                else {cell for cell, _ in state.flags.marked}
            )
            same("the closed pits", shut, self.cells(names))

    def compare_ending(self, after):
        """The peer leaves their seeds in the claimed pits, where calakit collects them."""
        pits, claims = self.pits(after), after.get("claimed", {"S": (), "N": ()})
        claimed = [sum(pits[cell] for cell in self.cells(claims[side])) for side in "SN"]
        if self.state.outcome.by_score:
            totals = [won + more for won, more in zip(after["won"], claimed, strict=True)]
            same("the score", list(self.engine.score(self.state)), totals)


class OfLudii(Follower):
    _AGREED_END = ("offer-end", "accept-end", "refuse-end")

    def pits(self, state):
        drawn = map(self.geometry.drawn_at, range(self.geometry.pit_count))
        return [state["rows"][-1 - row][column] for row, column in drawn]

    def square(self, pit):
        row, column = self.geometry.drawn_at(pit)
        letters = "a" * (column // 26) + chr(ord("a") + column % 26)
        return f"{letters}{self.geometry.rows - row}"

    def moves(self):
        """Each legal move, under every name that Ludii may have for it."""
        named = {}
        for source in self.engine.open_sources(self.state):
            here, onward = (
                self.square(source.cell),
                self.square(self.following(source)),
            )
            named[here] = named[f"{here}>{onward}"] = source
        return named

    def source_of(self, written, moves):
        """An opening that empties or moves a whole pit is named by that pit too."""
        return moves.get(written) or moves.get(re.sub(r"^[x+]|[-*#].*", "", written))

    def step(self, step, is_last):
        move, after = step["move"], step["after"]
        if step.get("stage") == "betweenrounds":
            pass  # Ludii fills the pits one by one, and the next sowing shows the outcome
        elif move == "pass":
            if self.state.passed:
                self.play(Move.parse("--"))
        elif move not in self._AGREED_END:
            if self.state.passed and step["player"] == "SN"[self.state.mover]:
                self.play(Move.parse("--"))  # Ludii writes no pass for an extra move
            self.choose_as_in(self.last_seen)
            self.compare(self.last_seen | {"to_move": step["player"]})
            self.sow(step)
        self.last_seen = after
        if is_last and move != "accept-end":
            same("the result", self.state.result, self.trace["result"])

    def begin(self, start):
        self.last_seen = start

    def compare(self, after):
        if "nobody" in (rule.value("to") for rule in self.engine.outline.rules):
            after = after | {"won": self.winnings()}  # Ludii shows as won what has left the game
        super().compare(after)

    def choose_as_in(self, after):
        while self.state.is_choosing:
            wanted = {pit for pit, seeds in enumerate(self.pits(after)) if seeds}
            if "owners" in after:
                owners = enumerate(self.pits({"rows": after["owners"]}))
                wanted = {pit for pit, owner in owners if owner == "SN"[self.state.mover]}
            self.choose_among(wanted)

    def sow(self, step):
        moves = self.moves()
        legal = [move for move in step["legal"] if move not in self._AGREED_END]
        theirs = {getattr(self.source_of(move, moves), "name", move) for move in legal}
        theirs -= self.endless(theirs)
        same("the legal moves", sorted({s.name for s in moves.values()}), sorted(theirs))
        self.play(self.move_from(self.source_of(step["move"], moves)))

    def endless(self, names):
        """Ludii allows such a move, and no trace plays one."""
        found = set()
        for source in self.engine.sources[self.state.mover]:
            if self.square(source.cell) in names:
                try:
                    self.engine.play(self.state, self.move_from(source))
                except MoveError as error:
                    found |= {self.square(source.cell)} if error.code == "endless-move" else set()
        return found


PEERS = {"mancalagames": OfMancalaGames, "ludii": OfLudii}
