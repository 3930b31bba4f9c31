"""What the solver's findings say of a whole game. In a match, it searches only one round."""

from dataclasses import dataclass
from typing import Literal

from calakit.analysis.findings import Findings
from calakit.analysis.sampling import verdict
from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.rounds import MATCH


@dataclass(frozen=True)
class Conclusion:
    """Speaks for the player to move in `state`, the position that the findings are about."""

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
        """A round decides its match if the player who can force a win needs just one more."""
        match, mover = self.engine.ruleset.match, self.state.mover
        if match is None or self.scope == "match":
            return True
        winner = {"win": mover, "loss": 1 - mover}.get(self.findings.outcome)
        return winner is not None and self.state.standing.wins[winner] + 1 == match.wins
