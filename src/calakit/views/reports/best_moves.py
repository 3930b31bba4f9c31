"""`analyse`'s answer, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from calakit.board.state import State
from calakit.engine.engine import Engine
from calakit.engine.position_text import write_position
from calakit.records.model.eval_comments import Evaluation
from calakit.search.deepening import Analysis, RankedMove
from calakit.support.english import PLAYERS, counted
from calakit.views.text.evaluation_text import evaluation_in_words
from calakit.views.text.terminal_style import Look

_LONGEST_LINE_SHOWN = 12


@dataclass
class BestMoves:
    """A position, and the best that the search has found so far."""

    engine: Engine
    state: State
    in_percent: bool = False
    found: Analysis | None = None  # it stays None if the game is over

    def json(self, *, is_complete: bool) -> dict[str, Any]:
        return {
            "position": write_position(self.engine, self.state),
            "player": None if self.state.outcome else PLAYERS[self.state.mover],
            "moves": [
                {
                    "move": str(each.move),
                    "value": each.value,
                    "proven": each.proven,
                    "line": list(map(str, each.line)),
                }
                for each in (self.found.moves if self.found else ())
            ],
            "in_percent": self.in_percent,
            "scope": "round" if self.engine.rounds else "game",
            "depth": self.found.depth if self.found else 0,
            "complete": is_complete,
        }

    def lines(self, look: Look) -> Iterator[str]:
        if not self.found:
            yield f"The game is over, {self.state.result}, so there is no move."
            return
        mover, moves = self.state.mover, self.found.moves
        best = moves[0]._replace(proven=self.found.is_solved)
        standing = self._evaluation(best).for_player(mover)
        yield f"{PLAYERS[mover]} to move. {evaluation_in_words(self.engine, standing)}"
        rows = [
            [
                str(each.move),
                self._evaluation(each).amount,
                "proven" if each.proven else "estimated",
                self._numbered(each),
            ]
            for each in moves
        ]
        yield "\n" + look.table(["move", f"for {PLAYERS[mover]}", "", "line"], rows, whole=3)
        if not all(each.proven for each in moves):
            yield f"\nLooked {counted(self.found.depth, 'turn')} ahead."

    def _evaluation(self, ranked: RankedMove) -> Evaluation:
        return Evaluation(
            round(ranked.value, 0 if self.in_percent else 1), self.in_percent, ranked.proven
        )

    def _numbered(self, ranked: RankedMove) -> str:
        """Return the start of a move's line. Commas join the moves of one turn, as in a record."""
        text, state, turn = "", self.state, None
        for move in ranked.line[:_LONGEST_LINE_SHOWN]:
            text += f"{',' if state.turn == turn else ' '}{move}"
            turn, state = state.turn, self.engine.play(state, move)
        return text.strip() + (" ..." if len(ranked.line) > _LONGEST_LINE_SHOWN else "")
