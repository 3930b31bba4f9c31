"""The engine: one ruleset's tables, and the function that plays a move."""

from collections.abc import Iterator
from random import Random
from typing import NoReturn

from calakit.engine.endings import Endings
from calakit.engine.events import Lifted, Log, Swapped
from calakit.engine.legality import Legality, describe_sources
from calakit.engine.moves import PASS, SWAP, AmbiguousMoveError, IllegalMoveError, Move
from calakit.engine.packing import Board, Packing
from calakit.engine.paths import Paths
from calakit.engine.scoring import Scoring
from calakit.engine.sources import Source
from calakit.engine.sowing import EndlessMoveError, Sower
from calakit.engine.state import BOARD, OUTCOME, TURN, State, mover
from calakit.rules.geometry import NORTH, SOUTH, Geometry
from calakit.rules.models import Ruleset
from calakit.rules.setup import Contents, starting_sides
from calakit.rules.usage import conditions_used, uses_piles
from calakit.support.wording import PLAYERS, counted, quoted


class Engine:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.geometry = geometry = Geometry(ruleset.board, ruleset.sow)
        symbols = "".join(piece.symbol for piece in ruleset.pieces.values())
        self.packing = packing = Packing(geometry, symbols, conditions_used(ruleset))
        self.has_piles = uses_piles(ruleset)
        self.scoring = Scoring(ruleset, geometry, packing)
        paths = Paths(ruleset, geometry, packing)
        self._sower = Sower(paths)
        self.legality = Legality(paths, self._try_out)
        self._endings = Endings(paths, self.legality, self.scoring)
        self._south_lives, self._north_lives = map(self._endings.signs_of_life, (SOUTH, NORTH))
        self._calm_below = self._endings.calm_below()
        self._sources = [{each.name: each for each in side} for side in self.legality.sources]
        self._next_turn = 2 if geometry.solitaire else 1
        self.set_up = self._set_up()
        self.start = self.begin(self.set_up, SOUTH)

    def _set_up(self) -> Board:
        cells: dict[int, Contents] = {}
        for player, side in enumerate(starting_sides(self.ruleset)):
            cells.update(zip(self.geometry.pits[player], side.pits, strict=True))
            cells[self.geometry.stores[player]] = side.store
            cells[self.geometry.piles[player]] = side.pile
        return self.packing.pack(cells) | self.packing.swap_open * self.ruleset.setup.swap

    def begin(self, board: Board, player: int, log: Log = None) -> State:
        """A game's first state. It may be an ending: the other player counts as having moved."""
        moved = SOUTH if self.geometry.solitaire else 1 - player
        return self._endings.settle(board, moved, player, self._endings.no_history, None, log)

    def play(self, state: State, move: Move, log: Log = None, trial: bool = False) -> State:
        """The state after a move; `log` receives its events. Raises a MoveError.

        A `trial` stops once the pieces have come to rest: that is how `moves` rules look ahead.
        This is one function because a call costs a tenth of a whole move.
        """
        board, turn, history, outcome, _ = state
        try:
            source = self._sources[turn & 1][move._source]
        except KeyError:
            source = None
        if source is None or outcome is not None:
            return self._play_without_sowing(state, move, log)

        # Lift the pieces.
        board &= source.carried
        try:
            lap = None if move.order else source.laps[(board & source.mask) >> source.shift]
        except KeyError:
            lap = None
        if lap is None:
            lap = source.first_lap(board, move.order)
        if log is not None:
            log.append(Lifted(source.cell, self.packing.contents(lap.pieces)))

        relays = None
        while True:
            # Drop them: all at once, unless someone is watching or a rule may fire in passing.
            if log is None and not (lap.watch and board & lap.watch):
                board += lap.whole
                stop = lap.last
            else:
                board, stop = self._sower.drop_one_by_one(board, lap, log)

            # Where the last one lands, the first rule that matches fires.
            for action in stop.landing:
                if board & action.mask == action.bits and action.applies(board):
                    board = action.act(board) if log is None else action.fire(board, log)
                    then = action.then
                    break
            else:
                then = "stop"
                break
            if then != "relay" or not board & self._sower.in_hand:
                break
            relays = relays or self._sower.relays()
            board, lap = relays.next_lap(board, action)

        if trial:
            return board, turn, history, None, stop.cell
        if source.restrictions:
            self.legality.check(state[BOARD] & source.carried, source, board)

        # Hand over the turn, and see whether the game is over.
        if then == "stop":
            turn += self._next_turn
        elif then != "move-again":
            turn += self._next_turn
            if then in ("win", "lose"):
                return board, turn, history, self._endings.outcome(action, board), stop.cell
        if board & self._south_lives and board & self._north_lives and board < self._calm_below:
            return board, turn, history, None, stop.cell
        return self._endings.settle(board, mover(state), turn, history, stop.cell, log)

    def _try_out(self, board: Board, source: Source) -> Board | None:
        """The board after any move from a source; None if such a move is endless."""
        state = board, source.spot.player, None, None, None
        try:
            return self.play(state, source.any_move(board), trial=True)[BOARD]
        except EndlessMoveError:
            return None

    def _play_without_sowing(self, state: State, move: Move, log: Log) -> State:
        board, turn, history, outcome, _ = state
        # The rules have made the pass already; writing it only confirms that.
        if move == PASS and self.has_just_passed(state):
            return board & self.packing.standing, turn, history, outcome, None
        if outcome is not None:
            cause = f"by the rule {quoted(outcome.rule)}" if outcome.rule else "with no move left"
            message = f"the game is over: it ended {outcome.result} {cause}"
            raise IllegalMoveError("game-over", message, "no move can follow the end")
        if move != SWAP or not self.may_swap(state):
            self._refuse(state, move)
        if log is not None:
            log.append(Swapped())
        return self._endings.settle(
            self._sides_exchanged(board), NORTH, turn + 1, history, None, log
        )

    def _sides_exchanged(self, board: Board) -> Board:
        geometry, packing = self.geometry, self.packing
        pairs = [*zip(*geometry.pits, strict=True), geometry.stores, geometry.piles]
        twin = dict(pairs) | {north: south for south, north in pairs}
        cells = {twin[cell]: packing.contents_at(board, cell) for cell in twin}
        return packing.pack(cells, (twin[pit] for pit in packing.claimed(board)))

    def _refuse(self, state: State, move: Move) -> NoReturn:
        name, enter = PLAYERS[mover(state)], self.ruleset.enter
        if move == PASS:
            message = f"{name} cannot pass: a pass is only for a player whom the rules make pass"
        elif move == SWAP and self.ruleset.setup.swap:
            message = "only North may swap, on their first turn of a game from the start"
        elif move == SWAP:
            message = "this game has no pie rule"
        elif move.pit is None and enter:
            message = f"an entry is at most {counted(enter.max, 'piece')}, not {len(move.order)}"
        elif move.pit is None:
            message = "this game has no entering"
        elif not 1 <= move.pit <= self.geometry.per_side:
            message = f"{name} has no pit {move.pit}: the pits are 1 to {self.geometry.per_side}"
        elif self.ruleset.sow.direction == "chosen":
            message = f"{name}'s pit {move.pit} can be sown either way"
            hint = f"write {move.pit}< for the mover's left, or {move.pit}> for the right"
            raise AmbiguousMoveError("direction-needed", message, hint)
        else:
            message = "this game has no choice of direction"
        options = describe_sources(self.open_sources(state))
        raise IllegalMoveError("no-such-move", message, f"{name} can play {options}")

    def has_just_passed(self, state: State) -> bool:
        return bool(self.packing.passed.read(state[BOARD]))

    def may_swap(self, state: State) -> bool:
        is_open = state[BOARD] & self.packing.swap_open and not state[OUTCOME]
        return state[TURN] == NORTH and bool(is_open)

    def open_sources(self, state: State, refused: dict[Source, str] | None = None) -> list[Source]:
        if state[OUTCOME]:
            return []
        board = state[BOARD] & self.packing.standing
        return self.legality.open_sources(board, mover(state), refused)

    def moves(self, state: State) -> Iterator[Move]:
        for source in self.open_sources(state):
            yield from source.moves(state[BOARD])
        if self.may_swap(state):
            yield SWAP

    def count_moves(self, state: State) -> int:
        sown = sum([source.count(state[BOARD]) for source in self.open_sources(state)])
        return sown + self.may_swap(state)

    def sample_move(self, state: State, random: Random) -> Move:
        """A random source, then a random order. The game must not be over."""
        if self.may_swap(state) and random.randrange(len(self.open_sources(state)) + 1) == 0:
            return SWAP
        board = state[BOARD] & self.packing.standing
        return self.legality.random_source(board, mover(state), random).sample(board, random)

    def score(self, state: State) -> tuple[int, int]:
        return self.scoring.score(state[BOARD])

    def score_text(self, state: State) -> str:
        return "{}:{}".format(*self.score(state))

    def pieces_in_play(self, state: State) -> int:
        return self.packing.total(state[BOARD], tuple(range(self.geometry.hand)))

    def captured(self, state: State) -> int:
        """How many pieces the move that led here captured."""
        return self.packing.captured.read(state[BOARD])
