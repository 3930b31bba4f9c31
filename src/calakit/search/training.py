"""Teaching the network by self-play, with temporal differences: TD(1) at first, and then TD(0.7).

All is in whole numbers and counted in steps, so the weights are the same on every machine.
"""

from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle
from random import Random

from calakit.board.history import Past
from calakit.board.position import Board
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.work_limits import TooMuchWorkError
from calakit.search.bounds import side_of
from calakit.search.dice import Dice
from calakit.search.evaluation import UNBOUNDED, Evaluator
from calakit.search.merged_kinds import Merging
from calakit.search.network import ONE, ROW_LENGTH, Network, output_of, write_slopes
from calakit.search.workspace import MachineMaker, SearchSpace, SearchState, Workspace
from calakit.support.structs import STOP_ASKED, Struct, buffer

LESSONS = 200  # the training is cut into so many, each at a lower rate of learning
_LONGEST_GAME = 380  # it must leave two moves of limits.SEARCH_DEPTH, for which the past has room
_RANDOM_OPENING, _RANDOM_EVERY = 4, 10
_TRACE = 70  # the percentage of a position's target that comes from the rest of its game
_TRACE_BOARDS = 50_000  # after so many, a guess counts half as much as it will in the end
_MOST_MOVES_FOR_TWO = 64  # among more, a move is chosen without a look at the replies
_SPARE_BITS = 14  # a weight is learned so much more finely than it is used
_FIRST_RATE = 1600  # the share of an error that the table learns at once, in those finer bits
_NOISE = (ONE << _SPARE_BITS) // 16  # in the first weights
_FIRST_TREND = 400  # in 256ths: how much of a change goes to the trend, at first
_TREND_BOARDS = 20_000  # after so many it is half as much, since the trend then does more harm
_LONGEST_OFFSET = 12
_FEWEST_GAMES = 40  # a game that takes more than its share of the steps is cut short
_STEPS_TO_LEARN_A_ROW = 12
_MATCHES, _MOVES_A_MATCH = 6, 400  # that are played at random, to see how later rounds begin


class Trainer(Struct):
    """A player that learns from its own games. It teaches a network as it goes."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.inputs, self.dice = evaluator, evaluator.inputs, Dice(1)
        rows, size = self.inputs.row_count, self.inputs.row_count * ROW_LENGTH
        # A weight is a part of its own, plus its input's trend times its count's offset from the
        # usual count. So what is learned of one count carries over to those that are seldom met.
        self.weights, self.own, self.trends = buffer(size), buffer(size), buffer(size)
        self.trend_at, self.offsets = buffer(rows), buffer(rows)
        self.lessons = self.spent = 0  # the lessons that it has had, and their steps
        self.boards = 0  # that it has learned from
        self.chosen = 0  # the place of the best move in the latest list
        # For each move of the game in hand: its board's rows and where they end, South's lead,
        # what the search found for South, and whether the move was a random one instead.
        self.rows = buffer(_LONGEST_GAME * self.inputs.most_rows)
        self.ends = buffer(_LONGEST_GAME + 1)
        self.leads, self.values = buffer(_LONGEST_GAME), buffer(_LONGEST_GAME)
        self.is_random = buffer(_LONGEST_GAME)

    def lesson(
        self,
        signals: list[int],
        search: SearchState,
        network: Network,
        start: Board,
        past: Past,
        steps: int,
    ) -> None:
        """Play from `start` and learn. All the lessons together take so many steps."""
        if not self.lessons:
            self._begin(network)
        budget, remembered, due = search.budget, past.end, steps * (self.lessons + 1) // LESSONS
        while self.spent < due and not (start.result or signals[STOP_ASKED]):
            budget.allow(steps=steps // _FEWEST_GAMES)
            board = start.copy()
            search.space.merging.merge(board)
            length = self._play(search, network, board, past)
            search.take_back(past, remembered)
            self._learn(network, length, board)
            self.spent += (
                budget.steps + (self.ends[length] + self.inputs.row_count) * _STEPS_TO_LEARN_A_ROW
            )
        self.lessons += 1

    def _begin(self, network: Network) -> None:
        """Give each unit a random trend in each count, since equal units would stay equal."""
        for mover in range(2):
            for index in range(len(self.inputs.counts[0])):
                counted = self.inputs.counts[mover][index]
                trend = (counted.first_row + counted.most + 1) * ROW_LENGTH
                for number in range(counted.least, counted.most + 2):
                    row = counted.first_row + number
                    self.trend_at[row], self.offsets[row] = (
                        trend,
                        min(_LONGEST_OFFSET, number - counted.usual),
                    )
                    for unit in range(1, ROW_LENGTH if abs(self.offsets[row]) < 8 else 0):
                        self.own[row * ROW_LENGTH + unit] = self._noise()
                for unit in range(1, ROW_LENGTH):
                    self.trends[trend + unit] = self._noise() // 2
        self._publish_all(network)

    def _noise(self) -> int:
        return self.dice.roll(2 * _NOISE) - _NOISE

    def _publish(self, network: Network, row: int) -> None:
        """Give the network what is learned of a row."""
        greatest, half = self.inputs.greatest_weight, 1 << _SPARE_BITS - 1
        at, trend, offset = row * ROW_LENGTH, self.trend_at[row], self.offsets[row]
        for place in range(ROW_LENGTH):
            weight = self.own[at + place] + offset * self.trends[trend + place]
            self.weights[at + place] = max(-greatest, min(weight + half >> _SPARE_BITS, greatest))
        network.load_row(row, self.weights)

    def _publish_all(self, network: Network) -> None:
        for row in range(self.inputs.row_count):
            self._publish(network, row)

    def _play(self, search: SearchState, network: Network, board: Board, past: Past) -> int:
        """Play a game on the board, note each move, and return how many they were."""
        length, budget = 0, search.budget
        while not (board.result or budget.is_spent) and length < _LONGEST_GAME:
            search.moves.end = 0
            value = self._look_ahead(search, network, board, past, 2, UNBOUNDED)
            if budget.halted:
                break
            is_random = length < _RANDOM_OPENING or not self.dice.roll(_RANDOM_EVERY)
            self.ends[length + 1] = self.inputs.list_rows(board, self.rows, self.ends[length])
            self.leads[length] = self.evaluator.sure_part(board)
            self.values[length] = side_of(board.mover) * value
            self.is_random[length] = is_random
            search.play(board, past, self.dice.roll(search.moves.end) if is_random else self.chosen)
            length += 1
        return length

    def _look_ahead(
        self, search: SearchState, network: Network, board: Board, past: Past, depth: int, beta: int
    ) -> int:
        """Return a board's value for its mover, or one of at least `beta`, and set `chosen`.

        Its moves are left on the stack.
        """
        first, remembered = search.moves.end, past.end
        count, highest, best = search.list_moves(board, True, 0), -UNBOUNDED, first
        for place in range(first + count - 1, first - 1, -1):
            after = board.copy()
            search.play(after, past, place)
            if depth == 1 or count > _MOST_MOVES_FOR_TWO or after.result or search.budget.halted:
                search.budget.steps += self.evaluator.price
                value = side_of(board.mover) * self.evaluator.margin(after, network)
            else:
                moves_again = after.mover == board.mover
                enough = UNBOUNDED if moves_again else -highest
                value = self._look_ahead(search, network, after, past, depth - 1, enough)
                value = value if moves_again else -value
                search.moves.end = first + count
            search.take_back(past, remembered)
            if value > highest:
                highest, best = value, place
            if highest >= beta or search.budget.halted:
                break
        self.chosen = best
        return highest

    def _learn(self, network: Network, length: int, last: Board) -> None:
        """Go back through the game, and draw each board's guess towards what came after it."""
        rate = _FIRST_RATE * (LESSONS - self.lessons) * 16 // (LESSONS * self.inputs.usual_rows)
        # A game that will not end counts as it stands, and the guesses made in it count for
        # nothing. They would rest only on each other, and run away.
        evaluator, is_stalled = self.evaluator, length == _LONGEST_GAME and not last.result
        target = evaluator.sure_part(last) if is_stalled else evaluator.margin(last, network)
        # An untaught network's guesses would drown out the result, and a long game teach nothing.
        doubt = 100 * _TRACE_BOARDS // (_TRACE_BOARDS + self.boards)
        for move in range(length - 1, -1, -1):
            trace = 0 if self.is_random[move] else _TRACE  # what follows a random move says nothing
            trace += (100 - trace) * doubt // 100
            if not is_stalled:
                target = (trace * target + (100 - trace) * self.values[move]) // 100
            start, end = self.ends[move], self.ends[move + 1]
            wanted = side_of(self.rows[start]) * (target - self.leads[move]) * ONE
            for index in range(start, end):
                self._publish(network, self.rows[index])
            sums = network.sums(self.rows, start, end)
            change = (wanted // self.evaluator.scale - output_of(sums)) * rate // 16
            changes = [change] * ROW_LENGTH
            write_slopes(sums, change >> 1, changes)
            for index in range(start, end):
                self._change(self.rows[index], changes)
        self._publish_all(network)
        self.boards += length

    def _change(self, row: int, changes: list[int]) -> None:
        at, trend, offset = row * ROW_LENGTH, self.trend_at[row], self.offsets[row]
        share = _FIRST_TREND * _TREND_BOARDS * offset // (_TREND_BOARDS + self.boards)
        share //= offset * offset + 16
        for place in range(ROW_LENGTH):
            self.own[at + place] += changes[place]
            self.trends[trend + place] += changes[place] * share + 128 >> 8

    def write_weights(self, weights: list[int]) -> None:
        """Put what is learned in an array, as `Network.load` takes it."""
        for at in range(self.inputs.row_count * ROW_LENGTH):
            weights[at] = self.weights[at]


def train(
    engine: Engine,
    steps: int,
    progress: Callable[[float], None] = lambda share: None,
    machine: "MachineMaker | None" = None,
) -> "array[int]":
    """Return the weights that so many steps of self-play teach."""
    pieces = Merging(engine).pieces(engine.set_up)
    space = SearchSpace(engine, engine.interpreter_for(sum(pieces)), pieces, is_exact=False)
    evaluator = Evaluator(engine, space.bounds, plays_to_win=False, can_learn=True)
    trainer = Trainer(evaluator)
    network, weights = Network(trainer.inputs), array("q", [0]) * len(trainer.weights)
    entries = {"lesson": (_lesson, trainer, network, 0), "read": (_read, trainer, weights)}
    workspace = Workspace(engine, SearchState(space), 0, entries, machine)
    for done, start in zip(range(LESSONS), cycle(_starts(engine))):
        progress(done / LESSONS)
        workspace.run("lesson", start, trainer, network, steps)
    workspace.run("read", engine.one_round.start, trainer, weights)
    return weights


def _lesson(
    signals: list[int],
    search: SearchState,
    start: Board,
    past: Past,
    trainer: Trainer,
    network: Network,
    steps: int,
) -> None:
    trainer.lesson(signals, search, network, start, past, steps)


def _read(
    signals: list[int],
    search: SearchState,
    board: Board,
    past: Past,
    trainer: Trainer,
    weights: list[int],
) -> None:
    trainer.write_weights(weights)


def _starts(engine: Engine) -> Iterator[State]:
    """Yield positions from which rounds begin: dealt ones, and later rounds of random matches."""
    random, is_dealt = Random(0), bool(engine.ruleset.setup.random)
    for _ in range(LESSONS if is_dealt else _MATCHES):
        yield (state := engine.one_round.begin(engine.dealt(random)))
        with suppress(TooMuchWorkError):
            for _ in range(_MOVES_A_MATCH if engine.rounds and not is_dealt else 0):
                if state.outcome:
                    break
                before, state = state, engine.play(state, engine.sample_move(state, random))
                is_new = before.is_choosing or before.standing.round != state.standing.round
                if is_new and not (state.is_choosing or state.outcome):
                    yield state
