"""What follows every move: the `end` rules, passes, and the memory of earlier positions."""

from functools import lru_cache
from itertools import chain

from calakit.engine.actions import Action, compile_action
from calakit.engine.events import Log
from calakit.engine.legality import Legality
from calakit.engine.packing import Board
from calakit.engine.paths import Paths
from calakit.engine.scoring import Scoring
from calakit.engine.site import Site
from calakit.engine.state import WINS, History, Outcome, State
from calakit.rules.geometry import NORTH, SOUTH, Spot
from calakit.rules.models import all_rules, has_passing
from calakit.rules.rule_models import Condition, EndRule, TakingRule

# Stands after a game's own rules: a stuck player ends the game, scored as it stands.
_LAST_RESORT = EndRule.model_construct(when=Condition.model_construct(stuck=True))
_outcome = lru_cache(maxsize=256)(Outcome)


class Endings:
    def __init__(self, paths: Paths, legality: Legality, scoring: Scoring) -> None:
        ruleset, geometry = paths.ruleset, paths.geometry
        self._paths, self._packing, self._scoring = paths, paths.packing, scoring
        self._stuck = [legality.stuck_test(player) for player in geometry.players]
        self._stock = [legality.stock(player) for player in geometry.players]
        self._actions = [
            [self._compile(moved, to_move) for to_move in geometry.players]
            for moved in geometry.players
        ]
        remembers = any(rule.when.repeats for rule in ruleset.end.values())
        self.no_history = History(0, (), {}) if remembers else None
        taken = {place for _, _, rule in all_rules(ruleset) for place in getattr(rule, "take", ())}
        piles_only_grow = not taken & {"own-pile", "opponent-pile"}
        self._piles = paths.packing.heaps_mask(geometry.piles if piles_only_grow else ())

    def signs_of_life(self, player: int) -> int:
        """A mask: while the board has any of it, `settle` has nothing to do about this player.

        Most endings need some cells to be empty, or else a capture: see `calm_below`. The mask is
        0 if one needs anything else.
        """
        signs = 0 if self.no_history else self._packing.standing
        for actions in chain.from_iterable(self._actions):
            for action in actions:
                if action.site.spot.player == player and not self._needs_capture(action.rule):
                    signs &= 0 if action.bits else action.mask
        return signs

    def calm_below(self) -> int:
        """No ending that needs a capture fires on a lower board, `captured` being the top tally."""
        captured = self._packing.captured
        any_does = any(map(self._needs_capture, self._paths.ruleset.end.values()))
        return 1 << captured.shift if any_does else captured.of(captured.mask)

    def _needs_capture(self, rule: TakingRule) -> bool:
        """A rule about the piles alone that did not match before can match only once they grow."""
        keys = rule.when.written().keys()
        passes = has_passing(self._paths.ruleset)
        return bool(keys and self._piles) and keys <= {"own-pile", "opponent-pile"} and not passes

    def _compile(self, moved: int, to_move: int) -> tuple[Action, ...]:
        paths = self._paths
        rules: list[tuple[str | None, EndRule]] = list(paths.ruleset.end.items())
        if not any(rule.when.written() == {"stuck": True} for _, rule in rules):
            rules.append((None, _LAST_RESORT))
        actions = []
        for name, rule in rules:
            for player in (SOUTH,) if paths.geometry.solitaire else (moved, 1 - moved):
                site = Site(paths.ruleset, paths.geometry, paths.packing, "end", Spot(player))
                if player == to_move:
                    site = site._replace(stuck=self._stuck[player], stock=self._stock[player])
                actions.append(compile_action(name, rule, site))
        return tuple(action for action in actions if action)

    def settle(
        self,
        board: Board,
        moved: int,
        turn: int,
        history: History | None,
        landed: int | None,
        log: Log,
    ) -> State:
        """The state once the first `end` rule that matches, if any, has fired."""
        if history is not None:
            board, history = self._remember(board, turn, history)
        for action in self._actions[moved][turn & 1]:
            if board & action.mask == action.bits and action.applies(board):
                break
        else:
            return board, turn, history, None, landed

        board = action.fire(board, log)
        if action.then == "pass":
            if turn & 1 == NORTH:
                board &= ~self._packing.swap_open
            board, turn = self._packing.passed.write(board, 1), turn + 1
            if history is not None:
                board, history = self._remember(board, turn, history)
            if not self._stuck[turn & 1](board):
                return board, turn, history, None, landed
            action = self._last_resort(action, turn & 1)
            action.fire(board, log)
        return board, turn, history, self.outcome(action, board), landed

    def _last_resort(self, passing: Action, player: int) -> Action:
        site = passing.site._replace(spot=Spot(player), stuck=self._stuck[player])
        action = compile_action(None, _LAST_RESORT, site)
        assert action is not None
        return action

    def outcome(self, action: Action, board: Board) -> Outcome:
        if action.then == "score":
            return _outcome(self._scoring.result(board), action.name, by_score=True)
        player = action.site.spot.player
        winner = player if action.then == "win" else 1 - player
        return _outcome(WINS[winner], action.name, by_score=False)

    def _remember(self, board: Board, turn: int, history: History) -> tuple[Board, History]:
        if board & self._piles != history.piles:
            history = History(board & self._piles, (), {})
        position = (board & self._packing.standing) << 1 | turn & 1
        board = self._packing.repeats.write(board, history.occurrences(position))
        return board, history.with_position(position)
