"""The pairings of an event's next round. The library gacrux has FIDE's systems and tables."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import combinations
from typing import Any, NamedTuple

import networkx
from gacrux.berger import bergertables
from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch

from calakit.archive.tournament.ledger import NOBODY, Ledger
from calakit.archive.tournament.scorecards import Meeting, Scoresheet
from calakit.archive.tournament.settings import SWISS
from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.byes import ABSENT, BYE, HALF_BYE
from calakit.records.model.outcomes import PLAYED
from calakit.records.model.players import name_key
from calakit.records.model.tags import write_tag
from calakit.support import limits
from calakit.support.diagnostics import InputError
from calakit.support.english import counted, natural_key

Pair = tuple[int, int]
_RESULTS_OF_BYES = {BYE: WINS[0], HALF_BYE: DRAW, ABSENT: UNFINISHED}


class Round(NamedTuple):
    """A round that is to be played, with its players by name."""

    number: int
    boards: list[tuple[str, str]]  # South and North
    byes: dict[str, str]  # the kind of each, absences too
    resting: list[str]  # where all play all, those who have no game and get no points


def next_round(ledger: Ledger, sheet: Scoresheet, away: Mapping[int, str]) -> Round:
    """Pair the round after the last that was paired. Raises InputError if there can be none.

    `away` has the kind of bye of each player who will not come. All the rounds of the scoresheet
    must have been kept.
    """
    cards, settings = sheet.cards, sheet.event.settings
    number = max((card.last_paired for card in cards.values()), default=0) + 1
    if len(cards) > limits.EVENT_PLAYERS:
        raise InputError("limit", f"at most {limits.EVENT_PLAYERS:,} players can be paired")
    if number > limits.EVENT_ROUNDS:
        message = f"rounds are paired only if they have numbers, up to {limits.EVENT_ROUNDS:,}"
        raise InputError("cannot-pair", message, 'write their tags like [Round "3"]')
    if settings.rounds and number > settings.rounds:
        message = f"this event has {counted(settings.rounds, 'round')}, and they are all paired"
        raise InputError("cannot-pair", message, "for another, raise 'rounds' in tournament.yaml")
    if sheet.system != SWISS and HALF_BYE in away.values():
        message = "where all play all, a missed game is played later, so there is no half bye"
        raise InputError("cannot-pair", message, "use --absent")
    seeding = _seeding(ledger, sheet)
    excused = {p for p in seeding if any(each.round == number for each in cards[p].unplayed)}
    present = [p for p in seeding if not (p in away or p in excused or cards[p].has_withdrawn)]
    if len(present) < 2:
        hint = "list them under 'players' in tournament.yaml, or give each with --player"
        raise InputError("cannot-pair", "a round needs at least two players", hint)
    system = _swiss if sheet.system == SWISS else _all_play_all
    pairs, names = system(sheet, number, seeding, present), [each.name for each in ledger.people]
    paired = {player for pair in pairs for player in pair}
    left_over = [names[player] for player in present if player not in paired]
    byes = dict.fromkeys(left_over if sheet.system == SWISS else [], BYE)
    # Without a record or a listing, one who rests first would be unknown in the next round.
    listed = set(map(name_key, settings.players))
    unknown = (names[p] for p in present if not (cards[p].met or cards[p].unplayed))
    byes = {n: ABSENT for n in unknown if n in left_over and name_key(n) not in listed} | byes
    byes |= {names[player]: kind for player, kind in away.items() if player not in excused}
    boards = [(names[south], names[north]) for south, north in pairs]
    return Round(number, boards, byes, [name for name in left_over if name not in byes])


def _seeding(ledger: Ledger, sheet: Scoresheet) -> list[int]:
    """Return the players as the settings list them, and then any others by rating and name."""

    def order(player: int) -> tuple[float, object]:
        person = ledger.people[player]
        rating = sheet.event.settings.elo.start if person.rating is None else person.rating
        return -rating, natural_key(name_key(person.name))

    return list(dict.fromkeys([*sheet.event.entrants, *sorted(sheet.cards, key=order)]))


def _swiss(sheet: Scoresheet, number: int, seeding: list[int], present: list[int]) -> list[Pair]:
    """Return the pairs of the Dutch system, top board first."""
    seeds = {player: seed for seed, player in enumerate(seeding, 1)}
    points = sheet.event.settings.points
    worth = {k: _exactly(v * sheet.games_per_round) for k, v in zip("WDLP", points, strict=True)}
    games: dict[object, dict[str, Any]] = {}
    for player, card in sheet.cards.items():
        for meeting in card.meetings:
            key = meeting.round, frozenset((player, meeting.opponent))
            game = games.setdefault(key, {"round": meeting.round, "black": {"cid": 0}})
            game["played"] = meeting.kind in (PLAYED, BYE)
            game["black" if meeting.side else "white"] = _side(seeds[player], meeting)
    tournament = {
        "tournamentType": "swiss",
        "teamTournament": False,
        "numRounds": sheet.event.settings.rounds or number + 1,
        "currentRound": number - 1,
        "topColor": "w",
        "scoreSystem": {"game": worth | {"Z": Decimal(0)}},
        "competitors": [{"cid": seeds[p], "present": p in present} for p in seeding],
        "gameList": [game for game in games.values() if game["round"] < number],
    }
    try:
        engine = pairing_dutch(tournament, number, {"experimental": [], "verbose": 0})
        boards = [pair for bracket in engine.compute_pairing(False) for pair in bracket["pairs"]]
    except GacruxNoLegalPairing:
        message = (
            f"round {number} cannot be paired without a rematch, a second bye, "
            "or one side too often for somebody"
        )
        hint = "end the event or pair this round yourself; so few players suit all-play-all"
        raise InputError("cannot-pair", message, hint) from None
    boards.sort(key=lambda pair: pair["board"])
    return [(seeding[p["w"] - 1], seeding[p["b"] - 1]) for p in boards if p["w"] and p["b"]]


def _side(seed: int, meeting: Meeting) -> dict[str, Any]:
    letter = ("WDL" if meeting.kind == PLAYED else "WDZ")[meeting.outcome]
    return {"cid": seed, "result": letter, "score": _exactly(meeting.points)}


def _exactly(points: float) -> Decimal:
    return Decimal(f"{points:.6f}")


def _all_play_all(
    sheet: Scoresheet, number: int, seeding: list[int], present: list[int]
) -> list[Pair]:
    """Return the round of Berger's tables, with the sides changed in every second cycle.

    If the event has strayed from the tables or is past them, return as many pairs as can be made
    of the players who have yet to meet.
    """
    met = {player: sheet.opponents(card) for player, card in sheet.cards.items()}
    cycles, seats = sheet.event.settings.cycles, [*seeding, *[NOBODY] * (len(seeding) % 2)]
    cycle, within = divmod(number - 1, len(seats) - 1)
    boards = bergertables(len(seats))["pairing"][within + 1].values()
    sides = ("black", "white") if cycle % 2 else ("white", "black")
    pairs = [(seats[board[sides[0]] - 1], seats[board[sides[1]] - 1]) for board in boards]
    pairs = [(south, north) for south, north in pairs if south in present and north in present]
    if pairs and cycle < cycles and all(met[south][north] <= cycle for south, north in pairs):
        return [_with_sides(sheet, *pair) if met[pair[0]][pair[1]] else pair for pair in pairs]
    graph = networkx.Graph()
    for first, second in combinations(present, 2):
        if to_play := max(0, cycles - met[first][second]):
            graph.add_edge(first, second, weight=to_play)
    if not graph:
        hint = "for another cycle, raise 'cycles' in tournament.yaml"
        staying = [player for player in seeding if not sheet.cards[player].has_withdrawn]
        if any(met[first][second] < cycles for first, second in combinations(staying, 2)):
            hint = "the games that are left need a player who is away: pair when they are back"
        raise InputError("cannot-pair", "all who are present have played each other", hint)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted(_with_sides(sheet, *sorted(pair)) for pair in matching)


def _with_sides(sheet: Scoresheet, first: int, second: int) -> Pair:
    """Return a pair with its sides changed since it last met, or else so that they even out."""
    one, other = sheet.cards[first], sheet.cards[second]
    sides = [each.side for each in one.meetings if each.opponent == second]
    is_south = sides[-1] if sides else one.as_south <= other.as_south
    return (first, second) if is_south else (second, first)


def round_records(round_: Round, tags: Mapping[str, str], games_per_match: int) -> Iterator[str]:
    """Yield a record for each game and bye of a round. They all begin with `tags`."""

    def record(number: str, own_tags: Mapping[str, str], result: str) -> str:
        lines = (write_tag(*tag) for tag in {**tags, "Round": number, **own_tags}.items())
        return "\n".join(lines) + f"\n\n{result}\n"

    for board, names in enumerate(round_.boards, 1):
        for game in range(games_per_match):
            number = f"{round_.number}.{game + 1}" if games_per_match > 1 else str(round_.number)
            players = {"South": names[game % 2], "North": names[1 - game % 2]}
            yield record(number, {"Board": str(board), **players}, UNFINISHED)
    for name, kind in round_.byes.items():
        yield record(
            str(round_.number), {"South": name, "Termination": kind}, _RESULTS_OF_BYES[kind]
        )
