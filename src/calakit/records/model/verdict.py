"""What came of replaying one game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from calakit.board.state import UNFINISHED, State
from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS
from calakit.records.bulk_replayer import MoveNotes
from calakit.records.model.tags import ends_by_repetition
from calakit.records.model.tokens import Close, Ply
from calakit.records.model.transcript import Transcript
from calakit.support.diagnostics import Diagnostic, first_error


@dataclass(slots=True)
class Replayed:
    """A game as far as it could be played."""

    transcript: Transcript
    engine: Engine
    # The state before each token that was reached, and after the last. It is empty for a game
    # that was replayed to its end in bulk, which has `notes` and no side line.
    trail: list[State]
    final: State  # of the main line
    result: str = UNFINISHED
    notes: MoveNotes | None = None

    @property
    def reached(self) -> int:
        """The number of tokens that were played."""
        return len(self.trail) - 1 if self.trail else len(self.transcript.tokens)

    def turn_of(self, index: int) -> int:
        """Return the turn in which the token at `index` is played.

        A written pass belongs to the turn before, since the rules have already made it.
        """
        token = self.transcript.tokens[index]
        return self.trail[index].turn - (isinstance(token, Ply) and token.move == PASS)

    def plies(self) -> list[Ply]:
        """Return the plies of a valid game's main line."""
        if self.notes:
            return [token for token in self.transcript.tokens if type(token) is Ply]
        return self.transcript.plies()

    def turns(self) -> Sequence[int]:
        """Return the turn of each ply of a valid game, side lines included."""
        return self.notes.turns if self.notes else list(map(self.turn_of, self._ply_indexes()))

    def captures(self) -> Sequence[int]:
        """Return how many pieces each ply of a valid game captured, side lines included."""
        if self.notes:
            return self.notes.captures
        return [self.trail[index + 1].captured for index in self._ply_indexes()]

    def _ply_indexes(self) -> list[int]:
        return [i for i, token in enumerate(self.transcript.tokens) if isinstance(token, Ply)]

    def as_written(self) -> "Replayed":
        """Return the game without a last `end` that its Termination tag stands for."""
        tokens = self.transcript.tokens
        if not ends_by_repetition(self.transcript.tags):
            return self
        for at in reversed(range(len(tokens))):
            if isinstance(last := tokens[at], Ply) and last.move == END and not last.remark:
                transcript = replace(self.transcript, tokens=tokens[:at] + tokens[at + 1 :])
                trail = self.trail[:at] + self.trail[at + 1 :]
                return replace(self, transcript=transcript, trail=trail)
            if isinstance(last, Ply | Close):
                break
        return self

    def main_plies(self) -> Iterator[tuple[int, Ply]]:
        """Yield the plies of the main line that were played, with their indexes."""
        reached = self.reached
        for index, token in self.transcript.main_line():
            if index < reached and isinstance(token, Ply):
                yield index, token


@dataclass(slots=True)
class Verdict:
    """A game's errors and warnings, and its replay as far as that went."""

    transcript: Transcript
    diagnostics: list[Diagnostic] = field(default_factory=list)  # a game stops at its first error
    replayed: Replayed | None = None  # None if the game could not even start

    @property
    def valid(self) -> Replayed | None:
        """The replayed game if it has no error, and otherwise None."""
        return None if first_error(self.diagnostics) else self.replayed

    @property
    def fits(self) -> bool:
        """Whether the game is valid, and its result follows from its moves or is explained."""
        return bool(self.valid) and all(d.code != "unfinished-result" for d in self.diagnostics)
