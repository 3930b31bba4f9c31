"""Seeded random games, with a count of how often each rule fires.

A move is drawn in steps: any open pit or the store alike, then any size of entry alike, then any
order alike, and then any legal answers alike. `RandomGame` and `Tally` are compiled.
"""

import hashlib
from array import array
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.history import Past
from calakit.board.position import Board
from calakit.board.state import UNFINISHED, State
from calakit.engine.coded_move import CHOOSE_PIT, END_EARLY, SWAP_SIDES
from calakit.engine.engine import Engine
from calakit.engine.hot_calls import HotCall
from calakit.engine.interpreter import Interpreter
from calakit.engine.legality import FAILS
from calakit.engine.listener import Listener
from calakit.engine.moves import Move
from calakit.engine.snapshots import RESULTS
from calakit.engine.work import check_work
from calakit.search.dice import Dice
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.structs import STOP_ASKED, Struct
from calakit.words.facts import Course

if TYPE_CHECKING:
    from calakit.compiler.machines import Machine

_DRAWS = 30  # where orders are tried, so many are drawn before a legal one is searched for


class Ending(NamedTuple):
    """How a game or a match came out."""

    result: str
    moves: int
    lead: int  # South's points less North's
    rounds: int


_ENDING_SIZE = len(Ending._fields)


class Playouts:
    """The random games of one ruleset. The seed and a game's number decide all of its moves."""

    def __init__(self, engine: Engine, seed: int, most_moves: int) -> None:
        """Raises InputError if the positions of so many moves cannot be remembered."""
        if most_moves > most_remembered(engine):
            message = f"{most_moves:,} positions of so large a board are too many to remember"
            raise InputError("limit", message, "lower --max-moves")
        self._engine, self._game = engine, RandomGame(engine, most_moves)
        self._seed = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])

    @cached_property
    def machine(self) -> "Machine":
        from calakit.compiler.machines import fastest_machine
        from calakit.compiler.program import Program

        entry = _play_games, [0, 0], self._game, array("q"), 0, 0, 0
        return fastest_machine(Program({"play_games": entry}))

    def play(self, numbers: range) -> tuple[Counter[Ending], Counter[str]]:
        """Return how the games with these numbers end, and how often each rule fires in them.

        Raises a PositionError if a position takes too much work.
        """
        game, rows = self._game, array("q", [0]) * (len(numbers) * _ENDING_SIZE)
        game.tally.clear()
        self.machine.run("play_games", game, rows, self._seed, numbers.start, len(numbers))
        check_work(game.board)
        columns = (rows[column::_ENDING_SIZE] for column in range(_ENDING_SIZE))
        counted = Counter(zip(*columns, strict=True)).items()
        endings = {Ending(_result(row[0]), *row[1:]): games for row, games in counted}
        return Counter(endings), game.tally.by_name()


class Playout(Playouts):
    """The same games, a move at a time, so that they can be saved or a bot can take a side.

    Its methods raise a PositionError if a position takes too much work.
    """

    def __init__(self, engine: Engine, seed: int, most_moves: int) -> None:
        super().__init__(engine, seed, most_moves)
        self._draw, self._play = HotCall(RandomGame.draw), HotCall(RandomGame.play)

    def begin(self, number: int) -> State:
        """Begin the game with this number, and return its board as it was laid out."""
        game = self._game
        game.tally.clear()
        game.lay_out(self._seed, number)
        laid_out = self._engine.snapshots.state(game.board)
        game.begin()
        check_work(game.board)
        return laid_out

    @property
    def goes_on(self) -> bool:
        return self._game.goes_on

    def draw(self) -> Move:
        """Return a random move. Call it before a bot's move too, to count the `moves` rules."""
        game = self._game
        self._draw.run(game)
        check_work(game.board)
        return self._engine.codec.written(game.move, game.board.mover)

    def play(self, instead: Move | None = None) -> None:
        """Play the move that was drawn, or else a legal one that is written in full."""
        game, codec = self._game, self._engine.codec
        if instead is not None:
            if game.board.is_choosing:
                coded = codec.choice(instead, game.board.mover)
            else:
                coded = codec.coded(instead, instead._source).copy()
            room = len(game.move.order)
            coded.order = (coded.order + [0] * room)[:room]
            game.move.set_to(coded)
        self._play.run(game)
        check_work(game.board)

    def finish(self) -> tuple[Ending, Counter[str]]:
        """Return how the game has come out, and how often each rule has fired in it."""
        game, board = self._game, self._game.board
        game.finish()
        ending = Ending(_result(board.result), game.moves, game.lead, board.round)
        return ending, game.tally.by_name()


def most_remembered(engine: Engine) -> int:
    """Return the most moves that a game may have, if its positions are to fit in memory."""
    if not engine.endings.remembers:
        return limits.GAME_CHARACTERS
    board, positions = engine.snapshots.board(engine.set_up), _positions_a_move(engine)
    empty = Past.numbers_for(board, 0)
    return (limits.REMEMBERED_NUMBERS - empty) // (Past.numbers_for(board, positions) - empty) - 1


def past_for(engine: Engine, moves: int, earlier: int = 0) -> Past:
    """Return a memory with room for so many moves, after so many earlier positions."""
    positions = earlier + (moves + 1) * _positions_a_move(engine)
    return Past(engine.snapshots.board(engine.set_up), positions * engine.endings.remembers)


def _positions_a_move(engine: Engine) -> int:
    return 2 if Course.PASS in engine.outline.courses else 1


def _result(code: int) -> str:
    return RESULTS.get(code, UNFINISHED)


def _play_games(
    signals: list[int], game: "RandomGame", rows: list[int], seed: int, first: int, games: int
) -> None:
    """Write the numbers of each game's `Ending` in `rows`. It stops at a limit on work."""
    for number in range(games):
        game.lay_out(seed, first + number)
        game.begin()
        while game.goes_on and not signals[STOP_ASKED]:
            game.draw_and_play()
        if signals[STOP_ASKED] or game.board.is_overworked:
            return
        game.finish()
        row = number * _ENDING_SIZE
        rows[row], rows[row + 1] = game.board.result, game.moves
        rows[row + 2], rows[row + 3] = game.lead, game.board.round


class Tally(Struct, Listener):
    """Counts how often each rule fires, and how often each bonus is earned."""

    def __init__(self, engine: Engine, interpreter: Interpreter) -> None:
        self._interpreter, self._outline = interpreter, engine.outline
        self._moves_rules = tuple(rule.number for rule in engine.outline.stages["moves"])
        self.firings = [0] * (len(engine.outline.numbered) + 1)  # by the rules' numbers
        self.removals = [0] * len(self._moves_rules)  # the firings of those are kept apart
        self.earnings = [0] * len(engine.scoring.bonuses)

    def clear(self) -> None:
        for counts in (self.firings, self.removals, self.earnings):
            counts[:] = [0] * len(counts)

    def by_name(self) -> Counter[str]:
        firings = dict(enumerate(self.firings))
        firings.update(zip(self._moves_rules, self.removals, strict=True))
        counts = [*firings.values()][1:-1] + self.earnings  # the last rule has no name
        return Counter(dict(zip(self._outline.names, counts, strict=True)))

    def fired(self, board: Board, rule: int, player: int, cell: int) -> None:
        self.firings[rule] += 1

    def stuck(self, board: Board) -> None:
        if self._moves_rules:  # no move will be drawn here, though these may be the cause
            self.count_removals(board, self._interpreter.legality.mildest(board))

    def round_ended(self, board: Board, was_played: bool) -> None:
        self.count_bonuses(board)

    def count_bonuses(self, board: Board) -> None:
        scoring = self._outline.setting.scoring
        for place, bonus in enumerate(scoring.bonuses.values()):
            for player in board.geometry.players:
                self.earnings[place] += scoring.times(bonus, board, player)

    def count_removals(self, board: Board, mildest: int) -> None:
        """Count each `moves` rule that leaves one of the mover's sources no move."""
        legality, sources = self._interpreter.legality, self._interpreter.sources
        rules = 0
        board.allow_work()
        for source in range(sources.count):
            if sources.is_stocked(board, source):
                rules |= self.removing(legality.mildest_from(board, source), mildest)
        self.count_once(rules)

    def removing(self, objections: int, mildest: int) -> int:
        """Return a bit for the `moves` rule, if any, that removes a move with these objections."""
        if objections == FAILS:
            return 0
        rule = self._interpreter.legality.removing_rule(objections, mildest)
        return sum((rule == each) << place for place, each in enumerate(self._moves_rules))

    def count_once(self, rules: int) -> None:
        """Count the `moves` rules that have these bits."""
        for place in range(len(self.removals)):
            self.removals[place] += rules >> place & 1


class _Rules(NamedTuple):
    """What a random game needs to know of its ruleset. The compiler takes all of it as fixed."""

    most_moves: int
    pieces_to_deal: int
    pits: int  # how many of the sources are pits; the entries follow them
    asks: bool
    has_pie_rule: bool
    has_moves_rules: bool
    tries_moves: bool  # whether to sow a move to learn if it is legal, and not to survey them all


class RandomGame(Struct):
    """A game or a match in which every move is drawn by lot."""

    def __init__(self, engine: Engine, most_moves: int) -> None:
        self.interpreter = interpreter = engine.interpreter_for(engine.set_up.pieces)
        self.legality, self.sources = interpreter.legality, interpreter.sources
        self.scoring = engine.scoring
        self.rules = _Rules(
            most_moves,
            engine.pieces_to_deal,
            sum(not source.is_entry for source in engine.sources[SOUTH]),
            engine.setting.asks,
            engine.ruleset.setup.swap,
            bool(engine.outline.stages["moves"]),
            engine.setting.moves_can_fail or engine.tries_orders,
        )
        self.undealt = engine.snapshots.board(engine.dealt_to([]))
        self.board, self.move = self.undealt.copy(), interpreter.new_move()
        self.past = past_for(engine, most_moves)
        self.dice, self.tally = Dice(), Tally(engine, interpreter)
        # These are as they were before the sowing that was tried last.
        self.before, self.firings_before = self.board.copy(), self.tally.firings.copy()
        self.moves = 0  # played so far; ending a game by repetition is not one

    def lay_out(self, seed: int, number: int) -> None:
        """Lay out the game with this number, and deal its pieces if the rules say so."""
        board = self.board
        board.set_to(self.undealt)
        self.dice.seed(seed, number)
        self.moves = 0
        for _ in range(self.rules.pieces_to_deal):
            board.add(0, 1, self.dice.roll(board.geometry.pit_count))
        board.pieces += self.rules.pieces_to_deal

    def begin(self) -> None:
        self.interpreter.begin(self.board, self.past, self.tally)

    @property
    def goes_on(self) -> bool:
        board = self.board
        return not board.result and self.moves < self.rules.most_moves and not board.is_overworked

    @property
    def lead(self) -> int:
        return self.scoring.points(self.board, SOUTH) - self.scoring.points(self.board, NORTH)

    def finish(self) -> None:
        """Count the bonuses, unless the end of a round has done so."""
        board = self.board
        if not (self.interpreter.rounds and (board.result or board.is_choosing)):
            self.tally.count_bonuses(board)

    def draw_and_play(self) -> None:
        """Do what `draw` and `play` do, but sow the move only once."""
        if not self._draw():
            self.play()
            return
        interpreter, board = self.interpreter, self.board
        self.moves += 1
        interpreter.end_the_turn(board, self.past, self.tally)
        if interpreter.rounds:
            interpreter.rounds.go_on(board, self.past, self.tally)

    def draw(self) -> None:
        """Set `self.move` to a random legal move, and leave the board as it is."""
        if self._draw():
            self._take_back()

    def play(self) -> None:
        """Play `self.move`, which is legal."""
        interpreter, board, move = self.interpreter, self.board, self.move
        self.moves += move.source != END_EARLY
        if interpreter.rounds and move.source == CHOOSE_PIT:
            interpreter.rounds.choose(board, move.pit, self.past, self.tally)
        elif not board.is_overworked:
            board.allow_work()
            interpreter.make(board, move, self.past, self.tally)

    def _draw(self) -> bool:
        """Set `self.move` to a random legal move. Returns True if it has been sown as well."""
        interpreter, board, move = self.interpreter, self.board, self.move
        move.length = move.answers.given = 0
        if interpreter.rounds and board.is_choosing:
            pits = [0] * (board.geometry.pit_count + 1)
            move.source = CHOOSE_PIT
            move.pit = pits[self.dice.roll(interpreter.rounds.choices(board, pits))]
        elif not self.rules.tries_moves or (self.rules.has_pie_rule and board.may_swap):
            self._draw_from_all()
        elif not interpreter.endings.should_end(board):
            if not self.legality.tries_orders:
                return self._draw_by_trying_sources()
            if not self._draw_by_trying_orders():
                self._draw_from_all()
        if interpreter.endings.should_end(board):
            move.source = END_EARLY
        return False

    def _draw_from_all(self) -> None:
        """Find all the open sources, and draw one. A swap is as likely as any of them."""
        board, move, sources = self.board, self.move, [0] * (self.sources.count + 1)
        count = self.legality.open_sources(board, sources)
        mildest = sources[count]
        if self.rules.has_moves_rules and count < self._count_stocked():
            self.tally.count_removals(board, mildest)
        if self.rules.has_pie_rule and board.may_swap and not self.dice.roll(count + 1):
            move.source = SWAP_SIDES
        elif not board.is_overworked:
            move.source = sources[self._draw_place(sources, count, False)]
            self._draw_legal_way(mildest)

    def _count_stocked(self) -> int:
        return sum(self.sources.is_stocked(self.board, each) for each in range(self.sources.count))

    def _list_stocked(self, sources: list[int]) -> int:
        """Put the mover's stocked sources in `sources`, and return how many they are."""
        count = 0
        for source in range(self.sources.count):
            sources[count] = source
            count += self.sources.is_stocked(self.board, source)
        return count

    def _draw_place(self, sources: list[int], count: int, wants_an_entry: bool) -> int:
        """Return a random place among the first `count` sources. All entries count as one."""
        pits = count
        while self.rules.pits < self.sources.count and pits and self._is_entry(sources[pits - 1]):
            pits -= 1
        if pits == count:
            return self.dice.roll(count)
        entry = pits + self.dice.roll(count - pits)
        place = pits if wants_an_entry else self.dice.roll(pits + 1)
        return entry if place == pits else place

    def _is_entry(self, source: int) -> bool:
        return source >= self.rules.pits

    def _draw_by_trying_sources(self) -> bool:
        """Try the sources in a random order, and take the first of the mildest.

        That is the first to which there is no objection, so there is seldom a second to try.
        Returns True if the move has been sown.
        """
        board, move = self.board, self.move
        sources, tried = [0] * self.sources.count, [0] * self.sources.count
        stocked = count = self._list_stocked(sources)
        mildest, chosen, is_sown, wants_an_entry = FAILS, 0, False, False
        board.allow_work()
        while count and mildest and not board.is_overworked:
            place = self._draw_place(sources, count, wants_an_entry)
            move.source = sources[place]
            is_sown = self._sow_if_legal()
            objections = 0 if is_sown else self.legality.mildest_from(board, move.source)
            if objections < mildest:
                mildest, chosen = objections, move.source
            wants_an_entry = self._is_entry(move.source)  # the store has its turn only once
            tried[stocked - count] = objections
            count -= 1
            for later in range(place, count if mildest else 0):
                sources[later] = sources[later + 1]
        if self.rules.has_moves_rules:
            rules = 0
            for each in range(stocked - count):
                rules |= self.tally.removing(tried[each], mildest)
            self.tally.count_once(rules)
        if not (is_sown or board.is_overworked):
            move.source = chosen
            self._draw_legal_way(mildest)
        return is_sown

    def _sow_if_legal(self) -> bool:
        """Sow from the move's source, and take it back if it is objected to or leaves a choice."""
        board, move, firings = self.board, self.move, self.tally.firings
        suspects = self.legality.suspects(board, move.source)
        self._draw_order()
        move.answers.given = 0
        self.before.set_to(board)
        for rule in range(len(firings)):
            self.firings_before[rule] = firings[rule]
        refusal = self.interpreter.sower.sow(board, move, self.tally)
        has_a_choice = self.rules.asks and move.answers.needed > 0
        if refusal or has_a_choice or self.legality.confirmed(suspects, board, move.source):
            self._take_back()
            return False
        return True

    def _take_back(self) -> None:
        """Undo the sowing that was tried last. Its work stays done."""
        self.before.work = self.board.work
        self.board.set_to(self.before)
        for rule in range(len(self.firings_before)):
            self.tally.firings[rule] = self.firings_before[rule]

    def _draw_by_trying_orders(self) -> bool:
        """Draw whole moves until there is no objection to one. Returns False if none is found."""
        board, move, sources = self.board, self.move, [0] * self.sources.count
        count, rules = self._list_stocked(sources), 0
        board.allow_work()
        for _draw in range(_DRAWS):
            move.source = sources[self._draw_place(sources, count, False)]
            self._draw_order()
            if self._draw_answers(0):
                self.tally.count_once(rules)
                return True
            move.answers.given = 0
            rules |= self.tally.removing(self.legality.objections(board, move), 0)
        return False

    def _draw_legal_way(self, mildest: int) -> None:
        """Give the move, whose source is open, its order and its answers."""
        board, move = self.board, self.move
        if not self.legality.tries_orders:
            self._draw_order()
            if self.rules.asks:
                board.allow_work()
                self._draw_answers(mildest)
            return
        board.allow_work()
        for _draw in range(_DRAWS):
            self._draw_order()
            if self._draw_answers(mildest):
                return
        self.legality.orders.first(board, move)
        while not self._draw_answers(mildest) and self.legality.next_order(board, move):
            continue

    def _draw_order(self) -> None:
        """Put the move's pieces in order as they would come out of a bag."""
        board, move = self.board, self.move
        if board.shape.kinds == 1:
            return
        bag = [0] * board.shape.kinds
        self.legality.orders.fill(bag, board, move.source)
        move.length = self.sources.order_length(board, move.source)
        pieces = board.total(self.sources.of(board, move.source).cell)
        for index in range(move.length):
            piece, kind = self.dice.roll(pieces - index), 0
            while piece >= bag[kind]:
                piece -= bag[kind]
                kind += 1
            bag[kind] -= 1
            move.order[index] = kind

    def _draw_answers(self, mildest: int) -> bool:
        """Give the move any of its legal answers. Returns False if it has none.

        The nth way of answering replaces the one drawn so far with a chance of one in n.
        """
        board, move = self.board, self.move
        has_more = self.legality.first_answers(board, move, mildest)
        if not (self.rules.asks and has_more):
            return has_more
        drawn, ways = move.answers.copy(), 1
        while self.legality.next_answers(board, move, mildest):
            ways += 1
            if not self.dice.roll(ways):
                drawn.set_to(move.answers)
        move.answers.set_to(drawn)
        return True
