"""One game as it was written: tags and tokens, and a way back to where each stood."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from calakit.records.model.notation import BCR, Notation, plain_result
from calakit.records.model.tokens import Close, ClosingResult, Open, Ply, Token
from calakit.support.diagnostics import Diagnostic, Location


class Origin:
    """Where a game was read from. This base serves games that were made in memory."""

    size = 0  # in characters
    is_a_record = False  # whether it was read as one; a ruleset's example is not

    def __init__(self, file: str = "<record>") -> None:
        self.file = file
        self.problems: list[Diagnostic] = []  # found while reading, outside the move text

    def start(self) -> Location:
        return Location(self.file)

    def of_tag(self, name: str) -> Location:
        return self.start()

    def of_token(self, index: int) -> Location:
        return self.start()


@dataclass(slots=True)
class Transcript:
    """One game's tags and tokens, which have been read but not yet checked against its rules."""

    tags: dict[str, str]
    tokens: list[Token]
    notation: Notation = BCR
    origin: Origin = field(default_factory=Origin)
    folder: Path = Path()  # what a path in the Ruleset tag is relative to
    number: int = 1  # within its file
    variant: str | None = None  # the bundled ruleset that its Variant tag picks
    given_ruleset: str | None = None  # the name of the one given for games that name none

    @property
    def start_tag(self) -> str | None:
        """The tag that gives the game's start, if it has one."""
        for name in self.notation.start_tags:
            if name in self.tags:
                return name
        return None

    def main_line(self) -> Iterator[tuple[int, Token]]:
        """Yield the tokens outside side lines, with their indexes."""
        depth = 0
        for index, token in enumerate(self.tokens):
            depth += isinstance(token, Open)
            if not depth:
                yield index, token
            elif isinstance(token, Close):
                depth -= 1

    def plies(self) -> list[Ply]:
        """Return the plies of the main line."""
        return [token for _, token in self.main_line() if isinstance(token, Ply)]

    def written_result(self) -> str | None:
        """Return the result in the Result tag, or else the one after the moves, or None."""
        if "Result" in self.tags:
            return plain_result(self.tags["Result"])
        return next(
            (token.result for token in self.tokens if isinstance(token, ClosingResult)), None
        )
