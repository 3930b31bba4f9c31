"""Counting an archive: results, lengths, players, and the moves that follow a line."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from calakit.archive.main_lines import length_of, moves_of, start_of
from calakit.archive.openings import Opening, opening_in
from calakit.archive.selection import Misfit, Selection
from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.byes import BYE, HALF_BYE
from calakit.records.model.forfeits import BOTH_LOSE
from calakit.records.model.outcomes import (
    FORFEIT,
    LOST,
    PLAYED,
    WON,
    kind_of,
    outcome_of,
    players_of,
)
from calakit.records.model.players import name_key
from calakit.records.model.verdict import Replayed
from calakit.support.english import natural_key


class Rules(NamedTuple):
    """A ruleset's name, and the digest that tells its versions apart."""

    name: str
    digest: str


class Fork(NamedTuple):
    """The point after an opening at which games of one ruleset and start go different ways."""

    rules: Rules
    start: str | None
    opening: str  # as `Opening.text` has it
    mover: int


class Sample(NamedTuple):
    """What is counted of one game."""

    players: list[str]  # a solitaire has one
    result: str  # as `outcome_of` gives it
    length: int
    fork: Fork
    next_move: str | None
    kind: str  # as `kind_of` gives it
    next_text: str | None = None  # the next move, if the opening is in another notation


@dataclass(frozen=True)
class Sampler:
    """A function that returns the `Sample` of a game, if the game begins with `opening`."""

    opening: str = ""

    def __call__(self, game: Replayed) -> Sample | Misfit | None:
        if self.opening and (admitted := Selection(opening=self.opening).admits(game)) is not True:
            return admitted or None
        return self.sample(game)

    def sample(self, game: Replayed) -> Sample:
        ruleset, start, moves = game.engine.ruleset, start_of(game), moves_of(game)
        opening = opening_in(game.engine, start, self.opening)
        assert isinstance(opening, Opening)
        rules = Rules(ruleset.name, ruleset.digest)
        fork = Fork(rules, start, opening.text, opening.reached.mover)
        next_move = moves[len(opening.moves)] if len(moves) > len(opening.moves) else None
        players, kind = players_of(game), kind_of(game)
        next_text = opening.next_texts.get(next_move or "")
        return Sample(players, outcome_of(game), length_of(moves), fork, next_move, kind, next_text)


class Tally(NamedTuple):
    """The numbers of games that one side won, drew, lost and left unfinished."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    unfinished: int = 0
    against_self: int = 0  # neither won nor lost, whatever their result
    byes: int = 0  # these are no games, but earn points
    half_byes: int = 0

    @staticmethod
    def of(results: Counter[str], side: int) -> "Tally":
        wins = results[WINS[side]] + results[WON]
        losses = results[WINS[1 - side]] + results[LOST] + results[BOTH_LOSE]
        return Tally(wins, results[DRAW], losses, results[UNFINISHED])

    @property
    def games(self) -> int:
        return sum(self) - self.byes - self.half_byes

    @property
    def score(self) -> float | None:
        """The share of the points, with a half for a draw, in byes and games with a result."""
        whole, halves = self.wins + self.byes, self.draws + self.half_byes
        decided = whole + halves + self.losses
        return (whole + halves / 2) / decided if decided else None


@dataclass
class Player:
    """One person's results as South and as North, and the spellings of their name."""

    spellings: Counter[str] = field(default_factory=Counter)
    results: tuple[Counter[str], ...] = field(default_factory=lambda: (Counter(), Counter()))
    against_self: int = 0
    byes: Counter[str] = field(default_factory=Counter)  # of each kind

    @property
    def name(self) -> str:
        """The commonest spelling."""
        return self.spellings.most_common(1)[0][0]

    def playing(self, side: int) -> Tally:
        """Return this player's results on one side of the board."""
        return Tally.of(self.results[side], side)

    @property
    def tally(self) -> Tally:
        both = Tally(*map(sum, zip(self.playing(0), self.playing(1), strict=True)))
        return both._replace(
            against_self=self.against_self, byes=self.byes[BYE], half_byes=self.byes[HALF_BYE]
        )


class Statistics:
    """The totals of all the games that have been added."""

    def __init__(self) -> None:
        self.results = Counter[str]()  # a forfeit before any move is no win for a side
        self.byes = Counter[str]()  # of each kind, absences too
        self.lengths = Counter[int]()  # of the games that have a move
        self.solitaires = 0
        self.rulesets = Counter[Rules]()
        self.next_texts: dict[tuple[Fork, str], str] = {}  # of the moves that are not shown as .bcr
        self._players: dict[str, Player] = defaultdict(Player)
        self._forks: dict[Fork, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))

    def add(self, game: Sample) -> None:
        if game.kind not in (PLAYED, FORFEIT):
            self._add_bye(game.kind, "".join(game.players))
            return
        self.results[FORFEIT if game.kind == FORFEIT and game.result in WINS else game.result] += 1
        if game.length:
            self.lengths[game.length] += 1
        self.solitaires += len(game.players) == 1
        self.rulesets[game.fork.rules] += 1
        keys = list(map(name_key, game.players))
        for side, name in enumerate(game.players):
            if name:
                player = self._players[keys[side]]
                player.spellings[name] += 1
                if keys.count(keys[side]) == 1:
                    player.results[side][game.result] += 1
                elif side == 0:
                    player.against_self += 1
        if game.next_move:
            self._forks[game.fork][game.next_move][game.result] += 1
            if game.next_text:
                self.next_texts[game.fork, game.next_move] = game.next_text

    def _add_bye(self, kind: str, name: str) -> None:
        player = self._players[name_key(name)]
        player.spellings[name] += 1
        player.byes[kind] += 1
        self.byes[kind] += 1

    @property
    def games(self) -> int:
        return self.results.total()

    def players(self) -> list[Player]:
        """Return the players, those with the most games first."""
        return sorted(
            self._players.values(), key=lambda p: (-p.tally.games, natural_key(name_key(p.name)))
        )

    def forks(self) -> list[tuple[Fork, list[tuple[str, Counter[str]]]]]:
        """Return each fork with its next moves and their results, the most played first."""
        forks = [
            (fork, sorted(moves.items(), key=lambda each: (-each[1].total(), each[0])))
            for fork, moves in self._forks.items()
        ]
        return sorted(forks, key=lambda each: -sum(results.total() for _, results in each[1]))
