"""Counting the move sequences of a given length."""

from collections.abc import Callable, Iterator
from random import Random

from calakit.board.geometry import SOUTH
from calakit.board.history import Past
from calakit.board.position import Board
from calakit.board.state import State
from calakit.engine.coded_move import CHOOSE_PIT, SWAP_SIDES, CodedMove
from calakit.engine.engine import Engine
from calakit.engine.listener import SILENT
from calakit.engine.work_limits import TooMuchWorkError
from calakit.search.playouts import past_for
from calakit.support.diagnostics import InputError
from calakit.support.structs import PROGRESS, STOP_ASKED, Struct

_WORTH_COMPILING = 20_000  # sources to look at
_TOO_MANY, _TOO_MUCH_WORK, _STOPPED = -1, -2, -3  # these stand in place of a count
_PROBES = 100
_REPORT_EVERY = 4096


def perft(
    engine: Engine,
    start: State,
    depth: int,
    most_positions: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> int:
    """Return how many sequences of exactly `depth` moves there are.

    The last moves are counted without being played. Raises InputError past `most_positions`.
    """
    if not depth:
        return 1
    hopeless = most_positions * 5 // 4  # the estimate is rough
    expected = _estimate_positions(engine, start, depth, hopeless)

    def report(visited: int) -> None:
        progress(visited, max(expected, visited))

    if expected >= hopeless > 1:
        count = None
    elif engine.orders_vary or expected * len(engine.sources[SOUTH]) < _WORTH_COMPILING:
        count = count_move_by_move(engine, start, depth, most_positions, report)
    else:
        count = count_compiled(engine, start, depth, most_positions, report)
    if count is None:
        message = f"depth {depth} needs more than {most_positions:,} positions"
        raise InputError("limit", message, "lower the depth, or raise --max-positions")
    return count


def count_move_by_move(
    engine: Engine, start: State, depth: int, most_positions: int, report: Callable[[int], None]
) -> int | None:
    """Count in Python, whose numbers have no limit. Returns None past `most_positions`."""
    total = 0
    for visited, (state, remaining) in enumerate(_positions(engine, start, depth), 1):
        if visited > most_positions:
            return None
        if not visited % _REPORT_EVERY:
            report(visited)
        if remaining == 1:
            total += engine.count_moves(state)
    return total


def _positions(engine: Engine, state: State, remaining: int) -> Iterator[tuple[State, int]]:
    yield state, remaining
    for move in engine.moves(state) if remaining > 1 else ():
        yield from _positions(engine, engine.play(state, move), remaining - 1)


def _estimate_positions(engine: Engine, start: State, depth: int, enough: int) -> int:
    """Return Knuth's estimate of a tree's size: multiply the choices met along random lines."""
    random, total, probes = Random(0), 0, _PROBES if depth > 2 else 1
    for _ in range(probes):
        state, width = start, 1
        for _ in range(depth - 1):
            if state.outcome or total > enough * probes:
                break
            width *= engine.count_moves(state)
            total += width
            state = engine.play(state, engine.sample_move(state, random))
    return total // probes


def count_compiled(
    engine: Engine, start: State, depth: int, most_positions: int, report: Callable[[int], None]
) -> int | None:
    """Count in WebAssembly. Returns None past `most_positions`.

    The game must have no choice of order, since orders can be too many for 64 bits.
    """
    from calakit.compiler.machines import fastest_machine
    from calakit.compiler.program import Program

    board, earlier = engine.snapshots.board(start), Past.listed(start.history)
    walk = _Walk(engine, start, depth, most_positions)
    program = Program({"count": (_count, [0, 0], walk, board, earlier, depth)})
    count = fastest_machine(program).run("count", walk, board, earlier, depth, progress=report)
    if count == _TOO_MUCH_WORK:
        raise TooMuchWorkError
    return None if count == _TOO_MANY else count


# The rest of this file is compiled.


def _count(signals: list[int], walk: "_Walk", board: Board, earlier: list[int], depth: int) -> int:
    if walk.interpreter.endings.remembers:
        walk.past.recall(board, earlier)
    return walk.count(signals, board, depth)


class _Walk(Struct):
    """A walk through the tree of moves. It is also the interpreter's memory of positions."""

    def __init__(self, engine: Engine, start: State, depth: int, most_positions: int) -> None:
        self.interpreter = engine.interpreter_for(start.pieces)
        self.setting = engine.setting
        # A move that ends a round also begins the next, which adds positions of its own.
        self.past = past_for(engine, 2 * depth, start.remembered)
        self.first_round = start.standing.round
        self.most_positions = most_positions

    def remember(self, board: Board) -> int:
        """Add a position. The number of its round stands in the hand, which is empty by now."""
        hand = board.geometry.hand
        board.cells[hand] += board.round - self.first_round
        repeats = self.past.remember(board)
        board.cells[hand] -= board.round - self.first_round
        return repeats

    def forget(self) -> None:
        """Forget nothing when a round begins, since the walk will come back to the one before."""

    def count(self, signals: list[int], board: Board, depth: int) -> int:
        """Return the number of sequences from a board, or else a negative number that says why."""
        signals[PROGRESS] += 1
        if signals[PROGRESS] > self.most_positions:
            return _TOO_MANY
        if signals[STOP_ASKED]:
            return _STOPPED
        if board.result:
            return 0
        interpreter = self.interpreter
        options = [0] * (max(interpreter.sources.count, board.geometry.pit_count) + 1)
        mildest, is_choosing = 0, False
        if interpreter.rounds and board.is_choosing:
            count, is_choosing = interpreter.rounds.choices(board, options), True
        else:
            count = interpreter.legality.open_sources(board, options)
            mildest, options[count] = options[count], SWAP_SIDES
            count += board.may_swap
        if board.is_overworked:
            return _TOO_MUCH_WORK
        if depth == 1 and not self.setting.asks:
            return count

        move, total = interpreter.new_move(), 0
        board.allow_work()
        for index in range(count):
            move.source = CHOOSE_PIT if is_choosing else options[index]
            move.pit, move.answers.given = options[index], 0
            asks = self.setting.asks and move.source >= 0
            has_more = not asks or interpreter.legality.first_answers(board, move, mildest)
            while has_more:
                found = self._count_after(signals, board, move, depth) if depth > 1 else 1
                if found < 0:
                    return found
                total += found
                has_more = asks and interpreter.legality.next_answers(board, move, mildest)
        return _TOO_MUCH_WORK if board.is_overworked else total

    def _count_after(self, signals: list[int], board: Board, move: CodedMove, depth: int) -> int:
        after, end = board.copy(), self.past.end
        after.allow_work()
        if self.interpreter.rounds and move.source == CHOOSE_PIT:
            self.interpreter.rounds.choose(after, move.pit, self, SILENT)
        else:
            self.interpreter.make(after, move, self, SILENT)
        count = _TOO_MUCH_WORK if after.is_overworked else self.count(signals, after, depth - 1)
        if self.interpreter.endings.remembers:
            self.past.take_back(end)
        return count
