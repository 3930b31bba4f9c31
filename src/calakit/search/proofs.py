"""What is proven of a position, and what is worth trying to prove next."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from calakit.board.state import DRAW, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.rounds import MATCH

WIN = 10**18  # above any lead that the limits on pieces, values and bonuses allow


def verdict(state: State, player: int) -> int:
    """Return 1 if the player has won, -1 if they have lost, and else 0."""
    outcome = state.outcome
    if outcome is None or outcome.result == DRAW:
        return 0
    return 1 if outcome.result == WINS[player] else -1


@dataclass
class Findings:
    """What the solver has proven, for the player to move."""

    low: int = -WIN  # WIN and -WIN are results that a rule names outright
    high: int = WIN
    best: list[Move] = field(default_factory=list)  # proven to reach the exact value
    positions: int = 0
    stopped_by: str | None = None  # "budget", "cycles" or "interrupt"; None if all is known
    is_endless: bool = False  # a player can avoid losing only by never letting the game end

    @property
    def proven(self) -> bool:
        return self.low == self.high and not self.is_endless

    @property
    def outcome(self) -> str:
        if self.low > 0 or self.high < 0:
            return "win" if self.low > 0 else "loss"
        return "draw" if self.proven else "unknown"

    @property
    def bounds(self) -> tuple[int | None, int | None]:
        """The bounds on the final lead; None where the score does not bound the result."""
        low, high = (None if abs(bound) == WIN else bound for bound in (self.low, self.high))
        return low, high

    @property
    def value(self) -> int | None:
        return self.bounds[0] if self.proven else None


@dataclass(frozen=True)
class Conclusion:
    """What the findings about `state` say of the whole game, for the player to move."""

    engine: Engine
    state: State
    findings: Findings

    @property
    def scope(self) -> Literal["game", "round", "match"]:
        """What the findings are about. It is the match only once that is over."""
        if not self.engine.ruleset.match:
            return "game"
        return "match" if self.state.outcome and self.state.outcome.rule == MATCH else "round"

    @property
    def outcome(self) -> str:
        """The outcome of the whole game or match."""
        if self.scope == "match":
            return ("draw", "win", "loss")[verdict(self.state, self.state.mover)]
        return self.findings.outcome if self._is_decisive else "unknown"

    @property
    def proven(self) -> bool:
        """Whether the exact value is proven, and the outcome of the whole game follows from it."""
        return self.findings.proven and self._is_decisive

    @property
    def round_outcome(self) -> str | None:
        return self.findings.outcome if self.scope == "round" else None

    @property
    def round_proven(self) -> bool | None:
        return self.findings.proven if self.scope == "round" else None

    @property
    def lowest_wins(self) -> bool:
        return self.engine.scoring.sign < 0

    @property
    def _is_decisive(self) -> bool:
        """Return whether the round decides its match.

        It does if the player who can force a win needs just one more.
        """
        match, mover = self.engine.ruleset.match, self.state.mover
        if match is None or self.scope == "match":
            return True
        winner = {"win": mover, "loss": 1 - mover}.get(self.findings.outcome)
        return winner is not None and self.state.standing.wins[winner] + 1 == match.wins


class Sweep(NamedTuple):
    """What came of one player's try at a target."""

    prover: int
    target: int
    forced: int
    possible: int
    is_closed: bool  # a deeper search would meet no other position, and prove no more
    has_learnt: bool

    @property
    def is_hopeless(self) -> bool:
        return self.possible < self.target or (self.is_closed and self.forced < self.target)


class Standoff:
    """The leads that each player is known to force, and those that they still might."""

    def __init__(self, mover: int, sure_win: int) -> None:
        self.players, self._sure_win = (mover, 1 - mover), sure_win
        self.forced = dict.fromkeys(self.players, -sure_win)
        self.ceilings = dict.fromkeys(self.players, sure_win)

    def learn(self, sweep: Sweep) -> None:
        for player, least in (sweep.prover, sweep.forced), (1 - sweep.prover, -sweep.possible):
            self.forced[player] = max(self.forced[player], least)
            self.ceilings[1 - player] = min(self.ceilings[1 - player], -least)
        if sweep.is_hopeless:
            self.ceilings[sweep.prover] = min(self.ceilings[sweep.prover], sweep.target - 1)

    def _least(self, player: int) -> int:
        """Return the least lead that is proven for a player.

        Play without end counts as no lead, so a player who cannot be made to lose has at least
        that.
        """
        return max(self.forced[player], min(0, -self.ceilings[1 - player]))

    @property
    def _is_endless(self) -> bool:
        return not any(map(self._least, self.players)) and min(self.forced.values()) < 0

    @property
    def is_settled(self) -> bool:
        knows_all = all(self.forced[player] >= self.ceilings[player] for player in self.players)
        return knows_all or (sum(map(self._least, self.players)) == 0 and not self._is_endless)

    def write_to(self, findings: Findings) -> None:
        low, others_low = map(self._least, self.players)
        findings.low, findings.high = (
            bound if abs(bound) < self._sure_win else WIN * bound // self._sure_win
            for bound in (low, -others_low)
        )
        findings.is_endless = self._is_endless

    def next_target(self, prover: int, ceiling: int, *, searches_to_the_end: bool) -> int:
        """Return the lead to try next: above what the prover has forced, and at most `ceiling`."""
        forced = self.forced[prover]
        if ceiling == self._sure_win:  # a rule may name the winner: ask that first
            return ceiling
        if forced == -self._sure_win:
            return forced + 1
        if not searches_to_the_end:
            return forced + 1 + (ceiling - forced) // 4
        # Modest aims are cheap, and leave useful bounds if the budget runs out. Near a draw,
        # stepping by one (MTD(f)) needs the fewest positions.
        return min(ceiling, forced // 2 if forced < -16 else max(1, forced + 1))
