"""What follows every move: the `end` rules, passes, and the memory of earlier positions."""

from functools import cache

from calakit.board.geometry import NORTH, SOUTH
from calakit.board.history import History, LastMove, remember
from calakit.board.state import DRAW, WINS, Outcome, State
from calakit.board.turn import Turn
from calakit.engine.events import Ended, Log, Stuck
from calakit.engine.firing import fire, matches
from calakit.engine.legality import Legality
from calakit.engine.repetition import REPEATS_TO_END, early_endings
from calakit.rules.outline import Outline
from calakit.words import places
from calakit.words.facts import OF_THE_MOVE, Course, Fact
from calakit.words.turns import Repeats
from calakit.words.word import Rule

# Stands after a game's own rules: a stuck player ends the game, scored as it stands.
LAST_RESORT = Rule("end", "", when={"stuck": True}, after={}, actions={}, then="score")


def _depend_on_the_past(rules: list[Rule]) -> bool:
    """Whether a board that these rules have left in play could fare otherwise a second time."""
    has_passed = False  # a pass leaves the later rules untried
    for rule in rules:
        if rule.course is Course.CONTINUE or (rule.course is Course.PASS and rule.actions):
            return True
        can_match = Fact.IS_STUCK not in rule.reads  # nobody is stuck where play goes on
        if can_match and (has_passed or rule.course is Course.PASS or _asks_about_the_past(rule)):
            return True
        has_passed |= rule.course is Course.PASS
    return False


def _asks_about_the_past(rule: Rule) -> bool:
    repeats = (word.value for word in rule.conditions if isinstance(word, Repeats))
    asks_about_a_move = rule.reads & {Fact.LAST_MOVER, Fact.TURN, *OF_THE_MOVE}
    return bool(asks_about_a_move) or any(count.allows(0) for count in repeats)


class Endings:
    def __init__(self, outline: Outline, legality: Legality) -> None:
        self._geometry, self._legality = outline.geometry, legality
        self._setting, self._scoring = outline.setting, outline.setting.scoring
        self.early = early_endings(outline.stages["end"])
        self._rules = [*outline.stages["end"], LAST_RESORT]
        self._rules_at_the_start = [rule for rule in self._rules if not rule.waits_for_a_move]
        self.remembers = Fact.REPEATS in outline.setting.reads
        self.depend_on_the_past = _depend_on_the_past(outline.stages["end"])
        # While no rule empties a pile, no position can come again once one has grown.
        piles_only_grow = not any(rule.empties & places.PILES for rule in outline.rules)
        self._one_way_cells = outline.geometry.piles if piles_only_grow else ()

    def settle(
        self, state: State, turn: Turn, moved: int, log: Log, *, begins: bool = False
    ) -> State:
        """The state once the `end` rules have been tried."""
        state = self.remembered(state._replace(is_settled=True))
        state = self._tried(state, turn, moved, log, begins)
        if state.history and state.repeats >= REPEATS_TO_END:
            over = turn.turn + state.passed
            last = LastMove(moved, over, turn.lap, turn.sown, turn.captured, turn.has_fired)
            return state._replace(history=state.history._replace(last_move=last))
        return state

    def _tried(self, state: State, turn: Turn, moved: int, log: Log, begins: bool) -> State:
        turn.repeats = state.repeats
        turn.last_mover = moved
        self._let_it_ask_who_is_stuck(turn, state, log)

        for rule in self._rules_at_the_start if begins else self._rules:
            for player in self._players_tested(moved):
                spot = self._geometry.away_from_the_board(player)
                if matches(rule, turn, spot):
                    fire(rule, turn, spot, log)
                    state = turn.written_to(state)
                    if rule.course is Course.PASS:
                        return self._pass(state, turn, log)
                    if rule.course is not Course.CONTINUE:
                        return self.ended(state, rule, player)
                    self._let_it_ask_who_is_stuck(turn, state, log)
        return state

    def _players_tested(self, moved: int) -> tuple[int, ...]:
        return (SOUTH,) if self._geometry.solitaire else (moved, 1 - moved)

    def ended_early(self, state: State, log: Log = None) -> State | None:
        """Return the state once a rule on repetition has fired early, or None if none can."""
        if state.outcome or not state.history or not (last := state.history.last_move):
            return None
        turn = self._setting.turn_in(state)
        turn.last_mover, turn.turn, turn.lap, turn.sown, turn.captured, turn.has_fired = last
        turn.repeats = state.repeats
        self._let_it_ask_who_is_stuck(turn, state, None)
        for rule, without_waiting in self.early:
            for player in self._players_tested(last.mover):
                spot = self._geometry.away_from_the_board(player)
                if matches(without_waiting, turn, spot):
                    if log is not None:
                        log.append(Ended(state.mover, state.repeats))
                    fire(rule, turn, spot, log)
                    state = turn.written_to(state)._replace(captured=0, landed=None, passed=False)
                    return self.ended(state, rule, player)
        return None

    def _let_it_ask_who_is_stuck(self, turn: Turn, state: State, log: Log) -> None:
        mover_is_stuck = cache(lambda: self._is_stuck(state, log))
        turn.is_stuck = lambda player: player == state.mover and mover_is_stuck()
        turn.both_stuck = lambda: self._legality.is_stuck(state._replace(turn=state.turn + 1))

    def _is_stuck(self, state: State, log: Log) -> bool:
        is_stuck = self._legality.is_stuck(state)
        if is_stuck and log is not None:
            log.append(Stuck(state))
        return is_stuck

    def _pass(self, state: State, turn: Turn, log: Log) -> State:
        swap_open = state.swap_open and state.mover != NORTH
        state = self.remembered(
            state._replace(turn=state.turn + 1, swap_open=swap_open, passed=True)
        )
        if not self._is_stuck(state, log):
            return state
        fire(LAST_RESORT, turn, self._geometry.away_from_the_board(state.mover), log)
        return self.ended(state, LAST_RESORT, state.mover)

    def ended(self, state: State, rule: Rule, player: int) -> State:
        """The game is over by this rule, which fired for this player."""
        if rule.course is Course.SCORE:
            outcome = Outcome(self._scoring.result(state), rule.name or None, by_score=True)
        elif rule.course is Course.DRAW:
            outcome = Outcome(DRAW, rule.name, by_score=False)
        else:
            winner = player if rule.course is Course.WIN else 1 - player
            outcome = Outcome(WINS[winner], rule.name, by_score=False)
        return state._replace(outcome=outcome)

    def remembered(self, state: State) -> State:
        return state._replace(history=self.history_with(state)) if self.remembers else state

    def history_with(self, state: State) -> History:
        milestone = [of_kind[cell] for of_kind in state.counts for cell in self._one_way_cells]
        return remember(state.history, state.position, tuple(milestone))
