"""A game's rules, read and carried out step by step.

This is the specification. It is written to be read, and never tuned: speed comes from program/.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from calakit.board.answers import NO, YES, Answers
from calakit.board.geometry import NORTH, SOUTH
from calakit.board.state import WINS, Mark, State, by_kind
from calakit.board.turn import Turn
from calakit.engine.endings import Endings
from calakit.engine.events import Log, Swapped
from calakit.engine.legality import Legality
from calakit.engine.listing import Branch, Listing
from calakit.engine.moves import END, PASS, SWAP, IllegalMoveError, Move
from calakit.engine.questions import OpenQuestionError, Question, refuse_spare_answers, unanswered
from calakit.engine.refusals import game_over, why_no_ending, why_no_source
from calakit.engine.rounds import Rounds
from calakit.engine.setting_up import set_up_of
from calakit.engine.sources import Source, describe_sources, sources_of
from calakit.engine.sowing import Sower, Sown, why_forbidden
from calakit.engine.work import Meter, costs_in
from calakit.rules.outline import Outline
from calakit.rules.ruleset import Ruleset
from calakit.support.wording import PLAYERS, clipped
from calakit.words.conditions import Way
from calakit.words.facts import Course, Fact
from calakit.words.word import Rule


class Engine:
    def __init__(self, ruleset: Ruleset, *, one_round: bool = False) -> None:
        self.ruleset = ruleset
        self.outline = outline = Outline(ruleset)
        self.setting, self.geometry = outline.setting, outline.geometry
        self.symbols = "".join(piece.symbol for piece in ruleset.pieces.values())
        self.mixed = len(self.symbols) > 1
        self.orders_vary = self.mixed and (ruleset.sow.order == "chosen" or bool(ruleset.enter))
        self.has_piles = outline.has_piles()
        # Whether a position must say how many turns have been had.
        self.counts_turns = Fact.BEGAN in self.setting.reads or self.setting.has_rounds

        self.sources = [sources_of(each, ruleset, self.setting) for each in self.geometry.players]
        self.costs = costs_in(outline)
        self.scoring = self.setting.scoring
        self.sower = Sower(outline, ruleset.sow)
        parts = outline, self.sources, self.sower, self.costs
        self.listing = Listing(*parts) if outline.must_list_moves() else None
        self.legality = self.listing or Legality(*parts)
        self.endings = Endings(outline, self.legality)
        self.rounds = None
        if ruleset.match and not one_round:
            self.rounds = Rounds(ruleset, outline, self.set_up, self.begin_round)

    def __reduce__(self) -> tuple[object, ...]:
        return Engine, (self.ruleset,)

    @cached_property
    def one_round(self) -> "Engine":
        """An engine for which the game is over when the round is."""
        return type(self)(self.ruleset, one_round=True) if self.rounds else self

    @cached_property
    def set_up(self) -> State:
        """The board as it is laid out, before any rule has been tried."""
        return set_up_of(self.ruleset, self.geometry)

    @cached_property
    def lasting_marks(self) -> frozenset[Mark]:
        """Every position has these, so none writes them."""
        names = self.outline.lasting_marks()
        return frozenset(mark for mark in self.set_up.flags.marked if mark.name in names)

    def dealt(self, random: Random) -> State:
        """The set-up, with the pits' pieces dealt at random where the rules say so."""
        return self.dealt_to(random.choices(range(self.geometry.pit_count), k=self.pieces_to_deal))

    @cached_property
    def pieces_to_deal(self) -> int:
        dealing, pits = self.ruleset.setup.random, self.geometry.pit_count
        return sum(self.set_up.counts[0][:pits]) - pits * dealing.least if dealing else 0

    def dealt_to(self, pits_drawn: Sequence[int]) -> State:
        """The set-up, with a piece dealt to each of these."""
        if not (dealing := self.ruleset.setup.random):
            return self.set_up
        counts, pits = list(self.set_up.counts[0]), self.geometry.pit_count
        dealt = Counter(pits_drawn)
        counts[:pits] = (dealing.least + dealt[pit] for pit in range(pits))
        return State((tuple(counts),), flags=self.set_up.flags)

    @cached_property
    def start(self) -> State:
        return self.begin(self.set_up)

    def begin(self, laid_out: State, log: Log = None) -> State:
        """A game's first state. It may be an ending: the other player counts as having moved."""
        if laid_out.is_settled:
            return self.endings.remembered(laid_out)
        return self.rounds.begin(laid_out, log) if self.rounds else self.begin_round(laid_out, log)

    def begin_round(self, laid_out: State, log: Log) -> State:
        return self._settle_without_sowing(laid_out, moved=1 - laid_out.mover, log=log, begins=True)

    def play(self, state: State, move: Move, log: Log = None) -> State:
        """The state after a move; `log` receives its events. Raises a MoveError."""
        if not self.rounds:
            return self._play_in_round(state, move, log)
        if state.is_choosing:
            return self.rounds.choose(state, move, log)
        return self.rounds.go_on(self._play_in_round(state, move, log), state.mover, log)

    def _play_in_round(self, state: State, move: Move, log: Log) -> State:
        if move == PASS and state.passed:  # the rules have made it; writing it only confirms that
            return state._replace(captured=0, landed=None, passed=False)
        if state.outcome:
            raise game_over(self.ruleset, self.outline.stages["end"], state.outcome)
        if move == SWAP and state.may_swap:
            return self._swap(state, log)
        if move == END:
            return self._end(state, log)

        mover, source = state.mover, self._source_of(state, move)
        try:
            turn, landed, last_rule = self._sow(state, source, move, log)
        except OpenQuestionError as error:
            self._refuse_if_closed(state, source)
            raise unanswered(move, error.question) from None
        self._refuse_if_forbidden(state, source, turn)

        course = last_rule.course if last_rule else Course.STOP
        state = turn.written_to(state)._replace(
            turn=self._next_turn(state.turn, course),
            swap_open=state.swap_open and mover == SOUTH,
            landed=landed,
            passed=False,
        )
        if last_rule and course in (Course.WIN, Course.LOSE):
            state = self.endings.ended(state, last_rule, mover)
        else:
            state = self.endings.settle(state, turn, mover, log)
        if not self._were_answered_after_winning(move.answers[turn.answers.asked :], state, mover):
            refuse_spare_answers(move, turn.answers)
        return state

    def _were_answered_after_winning(self, spare: Sequence[str], after: State, mover: int) -> bool:
        """A player who has won outright may have sown on, and met an optional rule."""
        if not spare or not after.outcome or after.outcome.by_score or after.result != WINS[mover]:
            return False
        return set(spare) <= {YES, NO} and any(rule.is_optional for rule in self.outline.rules)

    def may_end(self, state: State) -> bool:
        """Whether the player to move may play END, because the position keeps coming again."""
        return self.endings.ended_early(state) is not None

    def should_end(self, state: State) -> bool:
        """Whether a bot plays END: it may, and it would not lose the round by it."""
        ended = self.endings.ended_early(state)
        return ended is not None and ended.result != WINS[1 - state.mover]

    def _end(self, state: State, log: Log) -> State:
        if ended := self.endings.ended_early(state, log):
            return ended
        reason = why_no_ending(bool(self.endings.early), state.repeats)
        options = describe_sources(self.open_sources(state))
        raise IllegalMoveError("no-such-move", reason, f"{PLAYERS[state.mover]} can play {options}")

    def _sow(self, state: State, source: Source, move: Move, log: Log) -> Sown:
        order = source.pieces_sown(state, move.order)
        answers = Answers(move.answers, are_all_written=True)
        try:
            return self.sower.sow(state, source, order, answers, Meter(self.costs), log)
        except OpenQuestionError as error:
            if error.question.asked <= len(move.answers):
                raise
        # Answers are told apart by their places, so the idle question before it comes first.
        answers = Answers(move.answers, are_all_written=True, skips_idle=False)
        return self.sower.sow(state, source, order, answers, Meter(self.costs), None)

    def question(self, state: State, move: Move) -> Question | None:
        """The first that a move does not answer. Raises a MoveError if it cannot get so far."""
        try:
            self._sow(state, self._source_of(state, move), move, None)
        except OpenQuestionError as error:
            return error.question
        return None

    def _next_turn(self, turn: int, course: Course) -> int:
        if course is Course.MOVE_AGAIN:
            return turn
        return turn + (2 if self.geometry.solitaire else 1)

    def _swap(self, state: State, log: Log) -> State:
        other_side, cells = self.geometry.other_side, state.cells
        swapped = State(
            by_kind(cells[other_side(cell)] for cell in range(len(cells))),
            frozenset(map(other_side, state.claimed)),
            turn=state.turn + 1,
            history=state.history,
            flags=state.flags.moved(other_side),
        )
        if log is not None:
            log.append(Swapped())
        return self._settle_without_sowing(swapped, moved=NORTH, log=log, begins=False)

    def _settle_without_sowing(self, state: State, moved: int, log: Log, begins: bool) -> State:
        turn = self.setting.turn_in(state)
        turn.turn -= 1  # the one that is over
        return self.endings.settle(state, turn, moved, log, begins=begins)

    def in_full(self, state: State, move: Move) -> Move:
        """Return a legal move with its direction and its answers as `moves` spells them.

        A record may leave out the only open direction, write picks that are made together in any
        order, and answer a question that is not asked.
        """
        if move in (PASS, SWAP, END) or state.is_choosing:
            return move
        source = self._source_of(state, move)
        answers = move.answers and self._sow(state, source, move, None).turn.answers.needed
        return Move(source.name, move.order, answers)

    def _source_of(self, state: State, move: Move) -> Source:
        for source in self.sources[state.mover]:
            if source.name == move._source:
                return source
        if self._rules_name_a_way:  # so a direction need not be written where only one is open
            ways = [s for s in self.sources[state.mover] if s.name[:-1] == move._source]
            open_ways = [way for way in self.open_sources(state) if way in ways]
            if ways and len(open_ways) < 2:  # with none open, playing one will show why
                return (open_ways or ways[::-1])[0]
        sources = self.sources[state.mover]
        reason = why_no_source(self.ruleset, self.geometry, state.mover, sources, move)
        options = describe_sources(self.open_sources(state))
        raise IllegalMoveError("no-such-move", reason, f"{PLAYERS[state.mover]} can play {options}")

    @property
    def _rules_name_a_way(self) -> bool:
        words = (word for rule in self.outline.stages["moves"] for word in rule.conditions)
        return self.geometry.direction_is_chosen and any(isinstance(word, Way) for word in words)

    def _refuse_if_closed(self, state: State, source: Source) -> None:
        """There is no use in asking for more of a move whose source has no legal one."""
        if self.listing or source in self._open_in_round(state):
            return
        legal, refused = self.legality.survey(state)
        hint = f"play {describe_sources(legal)}"
        if rule := refused.get(source):
            raise _forbidden(rule, hint)
        message = "whatever is chosen in it, this move is endless or is forbidden as it lands"
        raise IllegalMoveError("forbidden-move", message, hint)

    def _refuse_if_forbidden(self, state: State, source: Source, after: Turn) -> None:
        if self.ruleset.moves and (rule := self.legality.refusal(state, source, after)):
            sources = self._open_in_round(state)
            if source not in sources:
                raise _forbidden(rule, f"play {describe_sources(sources)}")
            example = clipped(str(next(self.moves(state))))
            raise _forbidden(rule, f"play another move, such as {example}")

    def open_sources(self, state: State) -> Sequence[Source]:
        """Those that have a legal move."""
        if state.outcome:
            return []
        if self.rounds and state.is_choosing:
            return self.rounds.choices(state)
        return self._open_in_round(state)

    def _open_in_round(self, state: State) -> list[Source]:
        if self.listing:
            branches = self.listing.legal(state, one_from_each_source=True)
            return list(dict.fromkeys(branch.source for branch in branches))
        return self.legality.survey(state).open

    def moves(self, state: State) -> Iterator[Move]:
        if self.listing and not (state.outcome or state.is_choosing):
            for branch in self.listing.legal(state):
                yield from branch.moves()
        elif self._asks(state):
            for source in self.open_sources(state):
                for answers in self.answers(state, source):
                    yield from (replace(move, answers=answers) for move in source.moves(state))
        else:
            for source in self.open_sources(state):
                yield from source.moves(state)
        if state.may_swap:
            yield SWAP

    def branches(self, state: State, source: Source) -> Iterator[Branch]:
        """The legal moves from a source that is open, without listing their orders."""
        if self.listing and not state.is_choosing:
            return (branch for branch in self.listing.legal(state) if branch.source is source)
        ways = self.answers(state, source) if self._asks(state) else [()]
        return (Branch.of_all_orders(state, source, answers) for answers in ways)

    def count_moves(self, state: State) -> int:
        if self.listing and not (state.outcome or state.is_choosing):
            return self.listing.count_moves(state) + state.may_swap
        counts = [
            source.count(state) * self._ways(state, source) for source in self.open_sources(state)
        ]
        return sum(counts) + state.may_swap

    def _asks(self, state: State) -> bool:
        return self.setting.asks and not state.is_choosing

    def _ways(self, state: State, source: Source) -> int:
        return sum(1 for _ in self.answers(state, source)) if self._asks(state) else 1

    def answers(self, state: State, source: Source) -> Iterator[tuple[str, ...]]:
        """Each legal way of answering, in the moves from a source that is open."""
        return self.legality.answers(state, source)

    def sample_move(self, state: State, random: Random) -> Move:
        """A random source, then a random order and random answers. The game must not be over."""
        if self.draws_the_swap(state, random):
            return SWAP
        if state.is_choosing:
            return random.choice(self.open_sources(state)).any_move(state)
        if self.listing:
            return self.listing.draw(state, random)[0]
        source = self._random_source(state, random)
        move = source.sample(state, random)
        if self.setting.asks:
            return replace(move, answers=random.choice(list(self.answers(state, source))))
        return move

    def draws_the_swap(self, state: State, random: Random) -> bool:
        """It is as likely as any one source."""
        return state.may_swap and random.randrange(len(self.open_sources(state)) + 1) == 0

    def _random_source(self, state: State, random: Random) -> Source:
        if self.setting.moves_can_fail and not self.setting.has_entries:
            # Trying a relay is as much work as playing it, so try as few as will do.
            stocked = [source for source in self.sources[state.mover] if source.is_stocked(state)]
            while stocked:
                source = stocked.pop(random.randrange(len(stocked)))
                if self.is_unopposed(state, source):
                    return source
        return Source.drawn_from(self.open_sources(state), random)

    def is_unopposed(self, state: State, source: Source) -> bool:
        """It has a move that ends, and that no rule matches. If any has, only such are legal."""
        return self.legality.objections(state, source) == []

    def score(self, state: State) -> tuple[int, int]:
        return self.scoring.points(state, SOUTH), self.scoring.points(state, NORTH)

    def score_text(self, state: State) -> str:
        return "{}:{}".format(*self.score(state))


def _forbidden(rule: Rule, hint: str) -> IllegalMoveError:
    return IllegalMoveError("forbidden-move", why_forbidden(rule), hint)
