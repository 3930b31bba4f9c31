"""Reading Ludii's trials: a line for the game, then one for each lap, pick or pass."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TextIO

from calakit.board.state import DRAW, WINS, State
from calakit.engine.engine import Engine
from calakit.records.formats.ludii_moves import Step, TrialError, moves_of, sites_of
from calakit.records.model.notation import NUMBER, Notation
from calakit.records.model.notation import Step as LastStep
from calakit.records.model.tokens import ClosingResult, Flaw, Ply, Token
from calakit.records.model.transcript import Origin, Transcript
from calakit.rules.index import name_key
from calakit.rules.loader import load_ruleset
from calakit.support import limits
from calakit.support.diagnostics import InputError, Location, RecordError
from calakit.support.english import quoted
from calakit.support.typography import INVISIBLE

GAMES = Path(__file__).with_name("ludii_games.tsv")
_MOVE = re.compile(rf"Move=\[Move:mover=({NUMBER}),([^\[\]]*?),?actions=(\[.*\])\]")
_ACTION = re.compile(r"\[(\w+):([^\[\]]*)\]")
_FIELD = re.compile(rf"(?<!\w)(from|to|count)=({NUMBER})(?![0-9])")
_RESULTS = {"0": DRAW, "1": WINS[0], "2": WINS[1]}
# Lines that do not bear on the moves. Those that begin with [Move: list what was legal.
_ASIDES = re.compile(
    r"RNG internal state=|(?:NEW |END )?LEGAL MOVES LIST|\[Move:"
    r"|(?:numInitialPlacementMoves|endtype|rankings|SANDBOX|LUDII_VERSION)="
)
_MOST_SITES = 8 * limits.PITS_PER_ROW
_SHOWN = 100  # characters of a line


class Trial(Notation):
    name = "Ludii's trial format"
    warns_if_unfinished = False

    def check_result(self, text: str, engine: Engine, last: LastStep | None, final: State) -> str:
        try:
            return super().check_result(text, engine, last, final)
        except InputError as error:
            hint = "Ludii judges a few endings otherwise: remove this line to go by the rules"
            raise InputError(error.code, error.message, hint) from None


TRIAL = Trial()


class SharedGame(NamedTuple):
    ruleset: str  # the bundled one that plays the game as Ludii does
    ring: list[int]  # Ludii's site for each pit, if it does not draw them in rows


@cache
def shared_games() -> dict[str, SharedGame]:
    """Return the games that can be read, by the key of Ludii's name."""
    with GAMES.open(encoding="utf-8") as table:
        return {
            name_key(row["ludii"]): SharedGame(row["ruleset"], list(map(int, row["ring"].split())))
            for row in csv.DictReader(table, delimiter="\t", restval="")
        }


@cache
def _engine(ruleset: str) -> Engine:
    return Engine(load_ruleset(ruleset))


@dataclass
class _TrialText(Origin):
    """One trial as its lines are read, and then the line of each token."""

    heading: Location
    set_up: Counter[int] = field(default_factory=Counter)  # the seeds in each site
    steps: list[Step] = field(default_factory=list)
    result: tuple[str, Location] | None = None
    places: list[Location] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__init__(self.heading.file)
        self.is_a_record = True
        self._sites = Counter[int]()
        self._lists_options = False

    def start(self) -> Location:
        return self.heading

    def of_token(self, index: int) -> Location:
        return self.places[index]

    def read(self, line: str, at: Location) -> None:
        """Take in one line. Raises InputError."""
        if line in ("START GAME OPTIONS", "END GAME OPTIONS"):
            self._lists_options = line.startswith("START")
        elif move := _MOVE.fullmatch(line):
            self._read_move(move, at)
        elif line.startswith("winner=") and line[7:] in _RESULTS:
            self.result = _RESULTS[line[7:]], at
        elif line.startswith("Move=") or not (self._lists_options or _ASIDES.match(line)):
            hint = "a move begins like Move=[Move:mover=1,from=4, and has a line to itself"
            raise InputError("unreadable-move", "cannot read this line of a Ludii trial", hint)

    def _read_move(self, move: re.Match[str], at: Location) -> None:
        if len(self.steps) == limits.GAME_MOVES:
            raise InputError("limit", f"a Ludii trial has at most {limits.GAME_MOVES:,} moves")
        before, first_drop = self._sites.copy(), None
        actions = [(kind, _numbers(text)) for kind, text in _ACTION.findall(move[3])]
        for kind, numbers in actions:
            self._apply(kind, numbers)
            if kind == "Move" and "count" not in numbers and first_drop is None:
                first_drop = numbers.get("to")
        if len(self._sites) > _MOST_SITES:
            raise InputError("limit", f"a Ludii trial has at most {_MOST_SITES} sites")
        mover, kind = int(move[1]) - 1, actions[0][0] if actions else ""
        if mover < 0 and not self.steps:
            self.set_up = self._sites.copy()
            return
        changes = {site: seeds for site, seeds in self._sites.items() if seeds != before[site]}
        site = _numbers(move[2]).get("from")
        self.steps.append(Step(mover, kind, site, first_drop, changes, at))

    def _apply(self, kind: str, numbers: dict[str, int]) -> None:
        """Do what an action does to the seeds. Most kinds do nothing."""
        sites, to, count = self._sites, numbers.get("to"), numbers.get("count", 1)
        if to is None:
            return
        if kind in ("SetCount", "Remove"):
            sites[to] = count if kind == "SetCount" else 0
        elif kind == "Add":
            sites[to] += count
        elif kind == "Move" and "from" in numbers:
            sites[numbers["from"]] -= count
            sites[to] += count

    def transcript(self, game: str) -> Transcript:
        tokens: list[Token] = []
        shared = shared_games().get(name_key(game))
        if shared is None:
            message = (
                f"this is a Ludii trial of {quoted(game)}, and no ruleset plays it as Ludii does"
            )
            hint = "trials are read only for the games that the two programs share"
            self.problems.insert(0, self.heading.report("unknown-ruleset", message, hint))
        elif not self.problems:
            engine = _engine(shared.ruleset)
            try:
                sites = sites_of(engine, self.set_up, shared.ring)
                for move, step in moves_of(engine, sites, self.steps, bool(self.result)):
                    tokens.append(Ply(move))
                    self.places.append(step.at)
            except TrialError as error:
                tokens.append(Flaw(error))
                self.places.append(error.step.at if error.step else self.heading)
        if self.result:
            tokens.append(ClosingResult(self.result[0]))
            self.places.append(self.result[1])
        self.steps = []
        return Transcript({"Ruleset": shared.ruleset} if shared else {}, tokens, TRIAL, self)


def _numbers(fields: str) -> dict[str, int]:
    return {name: int(value) for name, value in _FIELD.findall(fields)}


def read_trials(stream: TextIO, file: str) -> Iterator[Transcript]:
    """Yield a game for each trial of a text that begins with one. Raises RecordError."""
    trial, game = None, ""
    lines = iter(partial(stream.readline, limits.GAME_CHARACTERS + 1), "")
    for number, raw in enumerate(lines, 1):
        if len(raw) > limits.GAME_CHARACTERS:
            message = f"a line has at most {limits.GAME_CHARACTERS:,} characters"
            raise RecordError(Location(file, number).report("limit", message))
        line = " ".join(raw.split()).strip(INVISIBLE)
        at = Location(file, number, 1, len(line[:_SHOWN].partition(",actions")[0]), line[:_SHOWN])
        if line.startswith("game="):
            if trial:
                yield trial.transcript(game)
            trial, game = _TrialText(at), re.split(r"[=/\\]", line)[-1].removesuffix(".lud")
        elif line and trial and not trial.problems:
            trial.size += len(raw)
            try:
                trial.read(line, at)
            except InputError as error:
                trial.problems.append(error.at(at))
    if trial:
        yield trial.transcript(game)
