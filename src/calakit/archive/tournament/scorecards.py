"""Adding up an event, round by round, into a scorecard for each player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import NamedTuple

from calakit.archive.tournament.ledger import FIRST_NAMED_ROUND, NOBODY, Event, Game, Ledger
from calakit.archive.tournament.settings import ALL_PLAY_ALL, FREE, SWISS
from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.byes import BYE, HALF_BYE, WITHDRAWN
from calakit.records.model.forfeits import BOTH_LOSE
from calakit.records.model.outcomes import FORFEIT, PLAYED
from calakit.support.english import counted, quoted

PENDING = "unfinished"
WIN, DRAWN, LOSS = range(3)  # these are indexes of `Points` too
OUTCOMES = {WINS[0]: (WIN, LOSS), WINS[1]: (LOSS, WIN), DRAW: (DRAWN, DRAWN)}
OUTCOMES[BOTH_LOSE] = LOSS, LOSS


class Meeting(NamedTuple):
    """One player's part in a round: a game, a match of several, or a bye."""

    round: int
    opponent: int
    side: int  # in the first game
    kind: str  # as `kind_of` gives it, or PENDING
    outcome: int
    points: float

    @property
    def was_missed(self) -> bool:
        """Whether the player chose not to play, or lost by forfeit."""
        return self.kind not in (PLAYED, PENDING) and self.outcome != WIN


@dataclass(slots=True)
class Scorecard:
    """All that one player did in an event or a season."""

    points: float = 0
    games: list[int] = field(default_factory=lambda: [0, 0, 0])  # won, drawn and lost
    as_south: int = 0  # games on that side, less those on the other
    byes: int = 0
    forfeits: int = 0  # games that this player did not come to
    wins: int = 0  # of games or of matches, whichever earn points; a bye is one
    seeds: int = 0
    seeds_against: int = 0
    game_points: float = 0
    north_points: float = 0
    met: Counter[int] = field(default_factory=Counter)  # how often each opponent, at the board
    scored: dict[int, float] = field(default_factory=lambda: defaultdict(float))  # against each
    unplayed: list[Meeting] = field(default_factory=list)
    meetings: list[Meeting] = field(default_factory=list)  # those of the rounds that are kept
    rounds_recorded: int = 0  # among those that have begun
    last_available: int = 0  # the last round that was not missed
    unrecorded_before: int = 0  # rounds before that one without a record
    last_paired: int = 0
    last_present: int = 0  # the last round with a game, or a bye that earned a win's points
    withdrew_in: float | None = None

    @property
    def has_withdrawn(self) -> bool:
        return self.withdrew_in is not None and self.last_present <= self.withdrew_in


class Scoresheet:
    """The scorecards of one event. It warns of what looks wrong in a round as it adds that up."""

    def __init__(self, ledger: Ledger, event: Event, games: Iterable[Game], kept: int) -> None:
        """`games` are in the order of their rounds. Each meeting of the first `kept` is kept."""
        self._ledger, self.event, self._settings = ledger, event, event.settings
        self.cards = defaultdict[int, Scorecard](Scorecard)
        self.cards.update((player, Scorecard()) for player in event.entrants)
        self.rounds: list[int] = []  # all that have a record
        self.rounds_begun = 0  # those with the result of a game
        self.last_begun = 0
        self.games = self.unfinished = self.doubts = 0
        self._counts_matches = self._settings.points_for == "matches"
        self._is_listed = bool(event.entrants and self._settings.players)
        self._roundless: Game | None = None
        self._after_a_gap: Game | None = None
        self._most_meetings = (
            inf if self._settings.system in (None, FREE) else self._settings.cycles
        )
        self.games_per_round = 1 if self._counts_matches else self._settings.games_per_match or 1
        for number, each in groupby(games, attrgetter("round")):
            self.rounds += [number] * bool(number)
            self._add_round(number, each, is_kept=number > 0 and len(self.rounds) <= kept)
        self.system = self._settings.system or self._likely_system()
        if self._roundless and self.system == SWISS:
            message = "this game of a Swiss has no round, so tie-breaks and pairings may be wrong"
            self._warn(self._roundless, "doubtful-tag", message, 'add a tag like [Round "3"]')
            self.doubts += 1
        game = self._after_a_gap
        # Where all play all, a later round may come first, and that would look like a Swiss.
        if (
            game
            and self.system == SWISS
            and (self._settings.system or game.round > len(self.cards))
        ):
            message = (
                f"this is round {game.round} of a Swiss, but round {game.round - 1} has no game"
            )
            self._warn(game, "doubtful-round", message, "correct the Round tag, or add that round")
            self.doubts += 1

    def _likely_system(self) -> str:
        players = len(self.cards)
        if self.rounds:
            return ALL_PLAY_ALL if len(self.rounds) >= players - 1 else SWISS
        is_whole = all(len(self.opponents(card)) == players - 1 for card in self.cards.values())
        return ALL_PLAY_ALL if is_whole else FREE

    @staticmethod
    def opponents(card: Scorecard) -> Counter[int]:
        """Return how often a player was paired with each other, whether they played or not."""
        return card.met + Counter(m.opponent for m in card.unplayed if m.opponent != NOBODY)

    def _add_round(self, number: int, games: Iterable[Game], is_kept: bool) -> None:
        available: dict[int, bool] = {}
        games_before = self.games
        is_after_a_gap = bool(self.rounds[1:]) and self.rounds[-2] + 1 < number < FIRST_NAMED_ROUND
        for match in self._matches(number, games):
            first = match[0]
            if first.south not in self.cards or first.north not in self.cards:
                self._check_entrants(first)
            if not number:
                self._roundless = self._roundless or first
            elif is_after_a_gap and first.north != NOBODY:
                self._after_a_gap = self._after_a_gap or first
            for player, meeting in (
                self._bye(match) if first.north == NOBODY else self._match(match)
            ):
                card = self.cards[player]
                card.points += meeting.points
                if meeting.kind == PLAYED:
                    card.met[meeting.opponent] += 1
                    card.scored[meeting.opponent] += meeting.points
                else:
                    card.unplayed.append(meeting)
                if is_kept:
                    card.meetings.append(meeting)
                if meeting.opponent != NOBODY:
                    card.last_paired = card.last_present = number
                elif meeting.kind == BYE:
                    card.last_present = number
                available[player] = not meeting.was_missed
            is_numbered = 0 < number < FIRST_NAMED_ROUND  # in a final, two may well meet again
            if is_numbered and self.cards[first.south].met[first.north] > self._most_meetings:
                self._tell_of_a_rematch(first)
        if number and not available:  # it has only withdrawals
            self.rounds.pop()
        if number and self.games > games_before:
            self.rounds_begun, self.last_begun = self.rounds_begun + 1, number
            for player, is_available in available.items():
                card = self.cards[player]
                card.rounds_recorded += 1
                if is_available:
                    card.last_available = number
                    card.unrecorded_before = self.rounds_begun - card.rounds_recorded

    def _matches(self, number: int, games: Iterable[Game]) -> Iterator[list[Game]]:
        """Yield the records of a round, with those of the same two players together."""
        matches: dict[tuple[int, int], list[Game]] = {}
        firsts: dict[int, Game] = {}
        for game in games:
            south, north = game.south, game.north
            pair = (south, north) if south < north else (north, south)
            if game.kind == WITHDRAWN:
                self.cards[south].withdrew_in = number or inf  # with no round, it is for good
            elif not number and (north == NOBODY or not self._counts_matches):
                yield [game]
            elif pair in matches:
                if number:
                    self._check_one_more(matches[pair], game)
                matches[pair].append(game)
            else:
                matches[pair] = [game]
                for player in pair if number else ():
                    if firsts.setdefault(player, game) is not game and player != NOBODY:
                        self._clash(game, player, firsts[player], "correct a name or a Round tag")
        if number and not self._settings.games_per_match:
            self._check_stray_matches(
                [each for each in matches.values() if each[0].north != NOBODY]
            )
        yield from matches.values()

    def _check_stray_matches(self, matches: list[list[Game]]) -> None:
        """Warn of 3.1 and 3.4 between two players, where most play one game: those are boards."""
        longer = [each for each in matches if each[1:] and each[1].part != each[0].part]
        for first, second, *_ in longer if 2 * len(longer) < len(matches) else ():
            hint = "correct a Round tag, or set 'games-per-match' in tournament.yaml"
            self._clash(second, second.south, first, hint)

    def _check_one_more(self, match: list[Game], game: Game) -> None:
        if most := self._settings.games_per_match:
            if len(match) >= most:
                hint = f"a match has {counted(most, 'game')} here: correct a Round tag"
                self._clash(game, game.south, match[0], hint)
        elif game.north == NOBODY or game.part in (match[0].part, match[-1].part):
            hint = "correct a Round tag; the games of a match are numbered like 3.1 and 3.2"
            self._clash(game, game.south, match[0], hint)

    def _clash(self, game: Game, player: int, first: Game, hint: str) -> None:
        ledger = self._ledger
        message = (
            f"{quoted(ledger.people[player].name)} is in round {ledger.round_name(game.round)} "
            f"at {ledger.where(first)} too; both records count"
        )
        self._warn(game, "twice-in-round", message, hint)
        self.doubts += 1

    def _tell_of_a_rematch(self, game: Game) -> None:
        names = (quoted(self._ledger.people[each].name) for each in (game.south, game.north))
        message = f"{' and '.join(names)} have met in an earlier round; both games count"
        hint = "correct a name; or if they were to meet again, raise 'cycles' in tournament.yaml"
        self._warn(game, "doubtful-round", message, hint)

    def _check_entrants(self, game: Game) -> None:
        for player in (game.south, game.north) if self._is_listed else ():
            if player != NOBODY and player not in self.cards:
                message = f"{quoted(self._ledger.people[player].name)} is not under 'players'"
                hint = (
                    "correct the name; or in tournament.yaml, put another spelling of a player "
                    "under 'aliases', and a new player under 'players'"
                )
                self._warn(game, "unlisted-player", message, hint)
                self.doubts += 1

    def _warn(self, game: Game, code: str, message: str, hint: str) -> None:
        self._ledger.warn(self._ledger.place(game).report(code, message, hint))

    def _bye(self, records: list[Game]) -> list[tuple[int, Meeting]]:
        first, worth = records[0], self._settings.points
        outcome, points = {BYE: (WIN, worth.bye), HALF_BYE: (DRAWN, worth.draw)}.get(
            first.kind, (LOSS, 0)
        )
        games = self._settings.games_per_match or len(records)
        card, times = self.cards[first.south], 1 if self._counts_matches else games
        card.byes += outcome != LOSS
        card.wins += times * (points == worth.win)
        card.game_points += games * points
        return [(first.south, Meeting(first.round, NOBODY, 0, first.kind, outcome, times * points))]

    def _match(self, games: list[Game]) -> list[tuple[int, Meeting]]:
        """Count the games between two players in one round, and return each player's meeting."""
        first, worth = games[0], self._settings.points
        players = first.south, first.north
        points, won, drawn, kind = [0.0, 0.0], [0, 0], 0, PENDING
        unfinished = []
        for game in games:
            if game.result == UNFINISHED:
                unfinished.append(game)
                continue
            kind = PLAYED if kind == PLAYED else game.kind
            drawn += game.result == DRAW
            for side, outcome in enumerate(OUTCOMES[game.result]):
                index = side if game.south == first.south else 1 - side
                points[index] += self._count(game, side, outcome)
                won[index] += outcome == WIN
        finished = len(games) - len(unfinished)
        self.games += finished
        outcomes = OUTCOMES[WINS[won[0] < won[1]] if won[0] != won[1] else DRAW]
        if not (drawn or won[0] or won[1]):
            outcomes = OUTCOMES[BOTH_LOSE]
        if self._counts_matches:
            left = max(len(unfinished), (self._settings.games_per_match or 0) - finished)
            is_given_up = any(game.kind == FORFEIT for game in games) and not unfinished
            if abs(won[0] - won[1]) > left or not left or is_given_up:
                unfinished = []  # the rest of a match that is won need not be played
                points = [0 if kind == FORFEIT and o == LOSS else worth[o] for o in outcomes]
            else:
                kind, points = PENDING, [0, 0]
                if not unfinished:
                    message = f"this match lacks {counted(left, 'game')}, so it earns no points"
                    self._warn(first, "not-counted", message, "add the games that are missing")
                    self.unfinished += 1
        elif first.round and (lacking := (self._settings.games_per_match or 0) - len(games)) > 0:
            message = f"this match lacks {counted(lacking, 'game')}"
            hint = "add the games that are missing; each forfeit has a record of its own"
            self._warn(first, "doubtful-round", message, hint)
            self.unfinished += 1
        for game in unfinished:
            message = "this game has no result, so it is not counted"
            hint = "close it with its result; a forfeit is +/- or -/+, and 0-0 if both stayed away"
            self._ledger.leave_out(
                PENDING, self._ledger.place(game).report("not-counted", message, hint)
            )
            self.unfinished += 1
        for side, player in enumerate(players):
            if self._counts_matches:
                self.cards[player].wins += kind != PENDING and outcomes[side] == WIN
            else:
                self.cards[player].wins += won[side]
        return [
            (players[0], Meeting(first.round, players[1], 0, kind, outcomes[0], points[0])),
            (players[1], Meeting(first.round, players[0], 1, kind, outcomes[1], points[1])),
        ]

    def _count(self, game: Game, side: int, outcome: int) -> float:
        """Count a finished game for the player on one side, and return the points that it earns."""
        card = self.cards[game.north if side else game.south]
        card.games[outcome] += 1
        if game.kind == FORFEIT and outcome == LOSS:
            card.forfeits += 1
            return 0
        points = self._settings.points[outcome]
        card.game_points += points
        card.north_points += side * points
        card.as_south += 1 - 2 * side
        card.seeds += game.north_seeds if side else game.south_seeds
        card.seeds_against += game.south_seeds if side else game.north_seeds
        return points
