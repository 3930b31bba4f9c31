"""Where a move can begin: a pit in one direction, an action, or an entry of one size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calakit.board.geometry import NOWHERE, SOUTH, Cursor
from calakit.board.position import Board
from calakit.engine.coded_move import CodedMove, Refusal
from calakit.rules.models import Sections
from calakit.rules.outline import Outline
from calakit.support.messages import t
from calakit.support.phrases import listing
from calakit.words.setting import RELAY_MARK


@dataclass(frozen=True, eq=False)
class Source:
    name: str  # as a move writes it; `@3` is a pit that is chosen between two rounds
    cell: int
    forward: bool = True
    size: int = 1  # the fewest pieces that the cell must hold; of an entry, how many it takes
    is_entry: bool = False
    action: int = 0  # the number of its rule, if it is an action; its cell is then the hand


class Sources:
    """Each player's sources, which a move names by their places in the list."""

    def __init__(self, ruleset: Sections, outline: Outline) -> None:
        setting, self.actions = outline.setting, outline.stages["actions"]
        players = setting.geometry.players
        self.by_player = tuple(tuple(_sources_of(each, ruleset, outline)) for each in players)
        self.count = len(self.by_player[SOUTH])
        self._source = setting.source
        # The list can have pits that a player plays only at times.
        self._is_wider = setting.source != "pits" and (
            setting.geometry.has_territory or setting.sows_on
        )
        self.relay_mark = setting.mark_bits(RELAY_MARK) if setting.sows_on else 0
        self._is_mixed = len(setting.kinds) > 1
        self.order_is_chosen = self._is_mixed and ruleset.sow.order_is_chosen
        self._names, self._lifts, self._order = setting.names, setting.lifts, setting.order
        self.ranks = ranks = setting.ranks
        self.is_ranked = len(set(ranks)) > 1
        kinds = range(len(ranks))
        self._tiers = [tuple(k for k in kinds if ranks[k] == rank) for rank in sorted(set(ranks))]
        self._by_rank = sum(self._tiers, ())

    def of(self, board: Board, source: int) -> Source:
        """Return one of the mover's sources."""
        return self.by_player[board.mover][source]

    def cursor(self, board: Board, source: int) -> Cursor:
        found = self.of(board, source)
        return Cursor(board.mover, found.cell, found.forward)

    def is_theirs(self, board: Board, source: int) -> bool:
        """Return whether the mover may play from the source's cell now."""
        if not (self.relay_mark or self._is_wider):  # said first, it compiles to nothing
            return True
        cell = self.of(board, source).cell
        if self.relay_mark and self.relay_pit(board) != NOWHERE:
            return board.has(cell, self.relay_mark)
        if not (self._is_wider and board.geometry.is_pit(cell)):
            return True
        return (board.holder(cell) == board.mover) == (self._source == "own-pits")

    def relay_pit(self, board: Board) -> int:
        """Return the pit from which the mover must sow on, or NOWHERE."""
        pits = range(board.geometry.pit_count)
        return next((p for p in pits if board.has(p, self.relay_mark) and board.total(p)), NOWHERE)

    def end_relay(self, board: Board) -> None:
        """Free the player to move from having to sow on."""
        for pit in range(board.geometry.pit_count if self.relay_mark else 0):
            board.clear(pit, self.relay_mark)

    def is_stocked(self, board: Board, source: int) -> bool:
        """Return whether a source is the mover's, and has the pieces for a move."""
        return self._has_enough(board, source) and self.is_theirs(board, source)

    def _has_enough(self, board: Board, source: int) -> bool:
        """Return whether a source has its pieces, or an action's conditions hold."""
        found = self.of(board, source)
        for rule in self.actions:
            if found.action == rule.number:
                return rule.matches(board, self.cursor(board, source), None)
        return self.pieces(board, source) >= found.size

    def pieces(self, board: Board, source: int) -> int:
        """Return how many pieces a source can give to a move."""
        if self._lifts is None:
            return board.total(self.of(board, source).cell)
        return sum(self.available(board, source, kind) for kind in range(board.shape.kinds))

    def available(self, board: Board, source: int, kind: int) -> int:
        """Return how many of those are of one kind."""
        found = self.of(board, source)
        return board.held(kind, found.cell) if found.is_entry or self.lifts(board, kind) else 0

    def lifts(self, board: Board, kind: int) -> bool:
        """Return whether the mover lifts this kind from the pit that they play."""
        return self._lifts is None or kind in self._names.of(self._lifts, board.mover)

    def first_to_fall(self, board: Board, cell: int) -> int:
        """Return the kind that leaves the hand, or a store, where no order is written."""
        if board.is_stack(cell):
            return board.kind_at(cell, board.total(cell) - 1)
        if self.is_ranked:
            return next((kind for kind in self._by_rank if board.held(kind, cell)), 0)
        return board.first_kind(cell)

    def order_length(self, board: Board, source: int) -> int:
        """Return how many pieces a move from a stocked source must put in order; 0 if none."""
        found = self.of(board, source)
        if found.is_entry:
            return found.size
        if not self.order_is_chosen:
            return 0
        is_a_choice = any(
            sum(self.available(board, source, kind) > 0 for kind in tier) > 1
            for tier in self._tiers
        )
        return self.pieces(board, source) if is_a_choice else 0

    def refusal(self, board: Board, move: CodedMove) -> Refusal:
        """Return why the source cannot give the pieces that a move would sow, if it cannot."""
        found = self.of(board, move.source)
        if not self.is_theirs(board, move.source):
            return Refusal.NOT_THEIRS
        if not self._has_enough(board, move.source):
            return Refusal.TOO_FEW_PIECES
        if move.length and not found.is_entry and move.length != self.pieces(board, move.source):
            return Refusal.WRONG_ORDER
        if not self._is_mixed:
            return Refusal.NONE
        is_chosen = self.order_length(board, move.source) > 0
        if is_chosen and not move.length:
            return Refusal.ORDER_NEEDED
        used = [0] * board.shape.kinds
        for index in range(move.length):
            kind = move.order[index]
            used[kind] += 1
            if used[kind] > self.available(board, move.source, kind):
                return Refusal.TOO_FEW_PIECES if found.is_entry else Refusal.WRONG_ORDER
        if move.length and not self._is_in_order(board, move):
            return Refusal.WRONG_ORDER
        return Refusal.NONE

    def _is_in_order(self, board: Board, move: CodedMove) -> bool:
        """Return whether the pieces of a written order, which the source has, may fall so."""
        order, last, found = move.order, move.length - 1, self.of(board, move.source)
        if self.is_ranked:
            return all(self.ranks[order[i]] <= self.ranks[order[i + 1]] for i in range(last))
        if found.is_entry or self.order_is_chosen:
            return True
        if board.shape.stacks is None:
            return all(order[i] <= order[i + 1] for i in range(last))
        lifted, hand = board.copy(), board.geometry.hand
        self.lift(lifted, found.cell)
        return all(order[i] == lifted.kind_at(hand, last - i) for i in range(move.length))

    def lift(self, board: Board, pit: int) -> None:
        """Take a pit's pieces into the hand. A stack is sown from the top of that."""
        hand = board.geometry.hand
        if board.shape.stacks is not None:
            height = board.total(pit)
            for step in range(height):
                level = height - 1 - step if self._order == "bottom-first" else step
                if self.lifts(board, found := board.kind_at(pit, level)):
                    board.add(found, 1, hand)
        for kind in range(board.shape.kinds):
            if self.lifts(board, kind):
                number = board.held(kind, pit)
                board.add(kind, -number, pit)
                if board.shape.stacks is None:
                    board.add(kind, number, hand)


def _sources_of(player: int, ruleset: Sections, outline: Outline) -> Iterator[Source]:
    geometry, setting = outline.geometry, outline.setting
    for pit in setting.source_pits(player):
        is_near = geometry.owners[pit] == player or geometry.is_shared
        rightward = geometry.rightward_is_forward(pit) == is_near
        ways = {"<": not rightward, ">": rightward}
        if not geometry.direction_is_chosen:
            ways = {"": geometry.sows_forward[player]}
        for mark, forward in ways.items():
            yield Source(geometry.pit_name(pit, player) + mark, pit, forward)
    for rule in outline.stages["actions"]:
        yield Source(f"@{rule.name}", geometry.hand, action=rule.number)
    for size in range(1, ruleset.enter.max + 1 if ruleset.enter else 0):
        yield Source(f"+{size}", geometry.entered_from[player], size=size, is_entry=True)


def describe_sources(sources: Sequence[Source]) -> str:
    """Return a list of moves such as "1, 2, 5 or an entry of 1 to 6"."""
    options = [source.name for source in sources if not source.is_entry]
    sizes = [source.size for source in sources if source.is_entry]
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        options.append(t("an entry of {first} to {last}", first=sizes[0], last=sizes[-1]))
    elif sizes:
        options.append(t("an entry of {sizes}", sizes=listing(map(str, sizes), "or")))
    return listing(options, "or")
