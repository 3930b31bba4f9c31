"""Tables, tie-breaks, matches, seasons and ratings, and the slips that must not pass in silence."""

import csv
import io
import random
from decimal import Decimal

import jsonschema
import pytest
from events import bye, column, from_cells, record, standings
from gacrux.tiebreak import tiebreak
from helpers import SHARED, run, schema, write

SWISS_TABLE = SHARED / "outside" / "standings-swiss.tsv"
LONG = "6 6 5 5 6 4 6 4 6 5"

# From Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024). Each game is given once, as South's.
ALL_PLAY_ALL = from_cells(
    {
        "1": ["=S5", "+S2", "+S3", "-S4", "+S6"],
        "2": ["+S6", "--", "+S5", "=S3", "+S4"],
        "3": ["+S4", "+S6", "--", "--", "+S5"],
        "4": ["--", "-S5", "=S6"],
        "5": ["--", "--", "--", "-S6"],
    }
)


def in_order(table, key):
    return [value for _, value in sorted(column(table, key).items())]


def test_the_published_all_play_all():
    table = standings(ALL_PLAY_ALL, "--tie-breaks", "sonneborn-berger")
    assert table["system"] == "all-play-all"
    assert in_order(table, "points") == [3.5, 3.5, 3.5, 1.5, 1.5, 1.5]
    assert in_order(table, "sonneborn-berger") == [9.25, 6.25, 6.25, 4.25, 3.25, 2.25]
    assert in_order(table, "rank") == [1, 2, 2, 4, 5, 6]
    assert in_order(standings(ALL_PLAY_ALL, "--tie-breaks", "direct"), "rank") == [1, 2, 2, 6, 5, 4]


@pytest.mark.skipif(not SWISS_TABLE.exists(), reason="the table is not part of this repository")
@pytest.mark.parametrize(("year", "suffix"), [(2023, ""), (2026, "_2026")])
def test_the_published_swiss(year, suffix):
    rows = list(csv.DictReader(io.StringIO(SWISS_TABLE.read_text()), delimiter="\t"))
    records = from_cells({row["player"]: [row[f"r{n}"] for n in range(1, 6)] for row in rows})
    table = standings(records, settings=f"tie-break-rules: {year}")
    assert table["told"] == []
    columns = {"buchholz": "buchholz", "buchholz-cut": "cut1", "sonneborn-berger": "sb"}
    for ours, theirs in [("points", "points"), *((k, v + suffix) for k, v in columns.items())]:
        assert column(table, ours) == {row["player"]: float(row[theirs]) for row in rows}, ours


def random_rounds(chance, players, is_swiss):
    """Yield (round, south, north), where north is 0 for a player without an opponent."""
    seats = [*range(1, players + 1), *[0] * (players % 2)]
    for number in range(1, chance.randint(3, 6) if is_swiss else len(seats)):
        seats.insert(1, seats.pop())
        for board in range(len(seats) // 2):
            pair = sorted((seats[board], seats[-1 - board]), key=lambda p: p and -chance.random())
            if is_swiss and board > 1 and chance.random() < 0.2:
                yield from ((number, player, 0) for player in pair if player)
            elif is_swiss or all(pair):
                yield number, *pair


def random_event(chance, is_swiss):
    """Return an event's players, its records, and its games as gacrux takes them."""
    players, records, games = chance.randint(7, 12) if is_swiss else chance.randint(4, 7), [], []
    results = {"1-0": "WL", "0-1": "LW", "1/2-1/2": "DD", "+/-": "WZ", "-/+": "ZW", "0-0": "ZZ"}
    for number, south, north in random_rounds(chance, players, is_swiss):
        if north:
            [result] = chance.choices(list(results), [6, 6, 3, 1, 1, 0.5])
            records.append(record(south, north, result, number))
            letters, played = results[result], "Z" not in results[result]
        else:
            kind = chance.choice(["bye", "half-bye", "absent", None])
            records += [bye(south, number, kind)] if kind else []
            letters, played = {"bye": "WZ", "half-bye": "DZ"}.get(kind, "ZZ"), kind == "bye"
        sides = ({"cid": c, "result": r} for c, r in zip((south, north), letters, strict=True))
        games.append(
            {"round": number, "played": played, "white": next(sides), "black": next(sides)}
        )
    return players, records, games


@pytest.mark.parametrize(
    "seeds", [range(24), pytest.param(range(24, 300), marks=pytest.mark.sweep)], ids=["few", "many"]
)
def test_a_chess_package_agrees_on_random_events(seeds):
    for seed in seeds:
        chance, is_swiss = random.Random(seed), seed % 3 > 0
        players, records, games = random_event(chance, is_swiss)
        names = {"direct": "DE", "buchholz": "BH", "buchholz-cut": "BH/C1"}
        names |= {"sonneborn-berger": "SB", "wins": "WIN"}
        order, win = chance.sample(list(names), len(names)), chance.choice([1, 2, 3])
        worth = {"W": Decimal(win), "D": Decimal("0.5" if win == 1 else 1)}
        event = {
            "tournamentType": "swiss" if is_swiss else "rr",
            "numRounds": games[-1]["round"],
            "scoreSystem": {"game": worth | {"L": Decimal(0), "Z": Decimal(0)}},
            "competitors": [{"cid": each} for each in range(1, players + 1)],
            "gameList": games,
        }
        unplayed = "" if is_swiss else "/P"  # where all play all, a forfeit counts as played
        asked = {"tiebreak": ["PTS", *(names[n] + unplayed for n in order)], "check": False}
        theirs = tiebreak(event, -1, asked).compute_tiebreaks(event, asked)["competitors"]
        settings = (
            f"system: {'swiss' if is_swiss else 'round robin'}\ntie-breaks: {order}\n"
            f"points: [{win}, {worth['D']}, 0]\nplayers: {list(range(1, players + 1))}"
        )
        ours = {each["name"]: each for each in standings(records, settings=settings)["players"]}
        for other in theirs:
            own = ours[str(other["cid"])]
            values = dict(zip(["points", *order], other["tiebreakScore"], strict=True))
            assert own["points"] == values.pop("points"), seed
            assert own["tie_breaks"] | {"direct": 0} == values | {"direct": 0}, seed
            assert own["rank"] == other["rank"], seed


def test_seeds_and_points_as_north_break_ties():
    over = "0,0,0,0,0,1/0,0,0,0,0,1 {} 0/0 S"
    games = [
        record("Al", "Bo", "1-0", 1, "6", Position=over.format("29/17")),
        record("Al", "Bo", "0-1", 2, "6", Position=over.format("20/26")),
    ]
    table = standings(games, "--tie-breaks", "seeds, seed difference, north-points")
    assert column(table, "seeds") == {"Al": 51, "Bo": 45}
    assert column(table, "seed-difference") == {"Al": 6, "Bo": -6}
    assert column(table, "north-points") == {"Al": 0, "Bo": 1}
    assert column(standings(games, "--tie-breaks", "north-points"), "rank") == {"Bo": 1, "Al": 2}


MATCHES = [
    *(record("Al", "Bo", "1-0", "1.1"), record("Bo", "Al", "1-0", "1.2")),
    record("Al", "Bo", "1-0", "1.3"),
    *(record("Cy", "Di", "1-0", "1.1"), record("Di", "Cy", "0-1", "1.2")),
]


def test_a_count_that_the_players_agreed_on_is_their_seeds():
    games = [
        record("A", "B", "30-18", 1, "1. E c 2. F a", Ruleset="oware"),
        record("C", "D", "1-0", 1, Seeds="25:23"),
        record("E", "F", "1-0", 1),
    ]
    table = standings(games, "--tie-breaks", "seeds")
    assert column(table, "seeds") == {"A": 30, "B": 18, "C": 25, "D": 23, "E": 0, "F": 0}
    assert table["told"] == [("not-counted", 3)]


def test_each_game_of_a_match_earns_points_unless_matches_do():
    by_games = standings(MATCHES)
    assert column(by_games, "points") == {"Al": 2, "Bo": 1, "Cy": 2, "Di": 0}
    assert by_games["told"] == []
    settings = "games-per-match: 3\npoints-for: matches\ntie-breaks: game-points"
    by_matches = standings([*MATCHES, record("Cy", "Di", "*", "1.3")], settings=settings)
    assert column(by_matches, "points") == {"Al": 1, "Bo": 0, "Cy": 1, "Di": 0}
    assert column(by_matches, "rank") == {"Al": 1, "Cy": 1, "Bo": 3, "Di": 4}
    assert by_matches["told"] == []


def test_a_lone_match_among_single_games_is_taken_for_a_slip():
    others = [record("Cy", "Di", "1-0", "1.3"), record("Ed", "Flo", "1-0", "1.4")]
    assert standings(MATCHES[:2] + others)["told"] == [("twice-in-round", 2)]


def test_a_match_that_is_still_open_earns_nothing():
    table = standings(MATCHES[:2], settings="games-per-match: 3\npoints-for: matches")
    assert column(table, "points") == {"Al": 0, "Bo": 0}
    assert table["told"] == [("not-counted", 1)]


def test_a_bye_is_worth_a_whole_match():
    table = standings([bye("Ed", 1), bye("Flo", 1, "half-bye")], settings="games-per-match: 2")
    assert column(table, "points") == {"Ed": 2, "Flo": 1}


def test_a_season_adds_up_events_that_have_their_own_settings():
    write("club/cup/tournament.yaml", "event: Cup\npoints: {win: 3, draw: 1}")
    write("club/cup/1.bcr", record("Robert", "Al", "1-0", 1))
    league = [record("Al", "Bo", "1-0", 1, Event="League")]
    season = standings(league, "--history", settings="aliases: {Robert: Bo}\npoints: 2-1-0")
    jsonschema.validate(season, schema("standings"))
    assert column(season, "points") == {"Bo": 3, "Al": 2}
    assert [each["leaders"] for each in season["events"]] == [["Al"], ["Bo"]]
    assert column(standings(league, "--event", "cup"), "points") == {"Bo": 3, "Al": 0}
    assert column(standings(league, "--points", "1,0.5,0"), "points") == {"Al": 1, "Bo": 1}


@pytest.mark.parametrize(("period", "rating"), [("event", 1601.27), ("game", 1603.19)])
def test_wikipedias_example_of_elo(period, rating):
    results = zip("BCDEF", ["0-1", "1/2-1/2", "1-0", "1-0", "0-1"], strict=True)
    games = [record("A", other, result, n) for n, (other, result) in enumerate(results, 1)]
    settings = "ratings: {A: 1613, B: 1609, C: 1477, D: 1388, E: 1586, F: 1720}\n"
    unrated = [record("A", "B", "+/-", 6), bye("A", 7)]
    settings += f"elo: {{after-each: {period}}}"
    table = standings(games[::-1] + unrated, "--history", settings=settings)
    history = column(table, "history")["A"]
    assert column(table, "rating")["A"] == rating
    assert [each["opponent"] for each in history] == list("BCDEF")
    assert history[-1]["rating"] == rating


def test_an_event_is_rated_from_the_ratings_after_the_one_before():
    games = [record("A", "B", "1-0", n, Event=event) for event in "XY" for n in (1, 2)]
    table = standings(games, settings="elo: {k: 200, after-each: event}")
    assert column(table, "rating")["A"] == round(1700 + 2 * 200 * (1 - 1 / 1.1), 2)


def test_games_are_rated_by_date_and_an_undated_one_follows_its_event():
    games = [
        record("A", "E", "1-0", 1, Event="Cup", Date="2026-05-01"),
        record("A", "C", "1-0", 2, Event="League"),
        record("A", "B", "1-0", 1, Event="League", Date="21.03.2026"),
        record("A", "D", "1-0", 3, Event="League", Date="03/04/2026"),
    ]
    table = standings(games, "--history")
    assert [each["opponent"] for each in column(table, "history")["A"]] == list("BCDE")
    assert table["told"] == [("doubtful-tag", 4)]


@pytest.mark.parametrize(
    ("date", "is_told"),
    [
        *((date, True) for date in ("14.03.26", "7 March", "7 mars 2026", "mars 7, 2026")),
        *((date, False) for date in ("2025/26", "Season 2025-26", "Q1 2026", "2026 19:30")),
        *((date, False) for date in ("2026", "2026.00.00", "????.??.??", "spring 2026", "3/2026")),
    ],
)
def test_a_day_that_cannot_be_read_is_pointed_out(date, is_told):
    table = standings([record("A", "B", "1-0", Date=date)])
    assert table["told"] == [("doubtful-tag", 1)] * is_told


FIRST = record("Ada Lovelace", "Zoë", "1-0", 1, LONG, Date="2026-03-21")


@pytest.mark.parametrize(
    ("second", "told", "games"),
    [
        (FIRST, "game-twice", 1),
        (record("Ada Lovelace", "Zoë", "1-0", None, LONG, Date="21.3.2026"), "game-twice", 1),
        (record("Ada Lovelace", "Zoë", "1-0", 2, LONG), "game-twice", 2),
        (record("Ada Lovelace", "Zoë", "0-1", 1), "twice-in-round", 2),
        (record("Cy", "Zoë", "1-0", "Round 1"), "twice-in-round", 2),
        (record("Ada Lovelace", "Zoë", "1-0", None, Date="2026-03-21"), "game-twice", 2),
        (record("Cy", "Di", "1-0", 1, Termination="bye"), "doubtful-tag", 1),
        (record("BYE", "Di", "1-0", 1), "doubtful-tag", 1),
        (bye("Zoë", 1), "twice-in-round", 1),
        (record("Cy", "ZOË", "1-0", 2), "two-spellings", 2),
        (record("Cy", "Zoe", "1-0", 2), "two-spellings", 2),
        (record("Cy", "Lovelace, Ada", "1-0", 2), "two-spellings", 2),
        (record("Cy", "Ada Lovleace", "1-0", 2), "two-spellings", 2),
        (record("Cy", "A. Lovelace", "1-0", 2), "two-spellings", 2),
        (record("Cy", "Ada", "1-0", 2), "two-spellings", 2),
        (record("Cy", "Zoë", "*", 2, "3"), "not-counted", 1),
        (record("Cy", "?", "1-0", 2), "not-counted", 1),
        (record("Cy", "Cy", "1-0", 2), "not-counted", 1),
        (record("Cy", "Zoë", "1-0", 2, "3,3"), "empty-pit", 1),
    ],
)
def test_a_slip_is_pointed_out_at_its_line(second, told, games):
    table = standings([FIRST, second], "--strict")
    assert table["told"] == [(told, 2)]
    assert table["games"] == games
    assert table["status"] == 1


@pytest.mark.parametrize(
    ("names", "round_", "settings"),
    [
        (("Player 1", "Player 2"), 2, None),
        (("Team A", "Team B"), 2, None),
        (("Ada", "Ida"), None, "system: free"),
        (("Maria", "Mario"), 1, None),
        (("Maria", "Mario"), 2, "players: [Maria, Mario, X, Y]"),
        (("Zoë", "Zoe"), 2, "aliases: {Zoe: Zoë}"),
    ],
)
def test_names_that_are_clearly_meant_draw_no_warning(names, round_, settings):
    games = [record(names[0], "X", "1-0", 1), record(names[1], "Y", "1-0", round_)]
    assert standings(games, "--strict", settings=settings)["status"] == 0


@pytest.mark.parametrize("names", [("Ali", "Aly"), ("Tom", "Tmo"), ("Bo", "Boo")])
def test_a_short_name_that_takes_the_place_of_another_is_pointed_out(names):
    games = [record(names[0], "X", "1-0", 1), record(names[1], "Y", "1-0", 2)]
    assert standings(games)["told"] == [("two-spellings", 2)]


def test_a_misspelt_event_or_rating_and_an_unlisted_player_are_pointed_out():
    games = [record("A", "B", "1-0", 1, Event="Spring"), record("A", "C", "1-0", 2, Event="Sprng")]
    told = standings(games, settings="players: [A, B]")["told"]
    assert told == [("two-spellings", 2), ("unlisted-player", 2)]
    assert standings(games, "--event", "Spring")["told"] == [("two-spellings", 2)]
    assert standings([FIRST], settings="ratings: {Zoe: 1700}")["told"] == [("two-spellings", 1)]


@pytest.mark.parametrize(
    ("settings", "second", "is_told"),
    [
        ("system: swiss", record("A", "C", "1-0", 22), True),
        ("system: swiss", record("A", "C", "1-0", "final"), False),
        ("system: swiss", bye("A", 3, "half-bye"), False),
        ("system: all-play-all", record("A", "C", "1-0", 3), False),
        ("system: swiss", record("B", "A", "1-0", 2), True),
        ("system: all-play-all", record("B", "A", "1-0", 2), True),
        ("system: all-play-all\ncycles: 2", record("B", "A", "1-0", 2), False),
        ("system: all-play-all", record("B", "A", "1-0", "Final"), False),
        ("players: [A, B, C, D, E, F]", record("A", "C", "1-0", 5), False),
        ("players: [A, B, C, D, E, F]", record("A", "C", "1-0", 22), True),
        ("system: free", record("B", "A", "1-0", 2), False),
    ],
)
def test_a_skipped_round_and_a_rematch_are_pointed_out(settings, second, is_told):
    table = standings([record("A", "B", "1-0", 1), second], settings=settings)
    assert table["told"] == [("doubtful-round", 2)] * is_told


def test_a_match_that_lacks_a_game_is_pointed_out():
    games = [record("A", "B", "1-0", 1.1), record("B", "A", "1-0", 1.2), record("C", "D", "+/-", 1)]
    assert standings(games, settings="games-per-match: 2")["told"] == [("doubtful-round", 3)]


def test_two_games_that_share_only_a_year_are_not_taken_for_one():
    games = [record("A", "B", "1-0", moves=moves, Date="2019") for moves in ("", LONG)]
    assert standings(games)["told"] == []


def test_games_without_names_make_no_table():
    text = run("standings", "-", stdin=record("?", "?", "1-0") * 2).stdout
    assert text == "There is no game to count. Not counted: 2 games without two players.\n"


def test_the_cross_table_of_a_swiss_tells_each_kind_of_round():
    games = [record("A", "B", "1-0", 1), bye("C", 1), record("C", "A", "-/+", 2)]
    write("a.bcr", "".join([*games, record("B", "C", "*", 3)]))
    text = run("standings", "a.bcr", "--system", "swiss").stdout
    rows = [line.split()[1:] for line in text.split("Cross-table\n")[1].splitlines()[1:4]]
    assert rows == [
        ["A", "3S:1", "2F:1", "absent"],
        ["C", "bye:1", "1F:0", "3N:?"],
        ["B", "1N:0", "absent", "2S:?"],
    ]


@pytest.mark.parametrize("options", [[], ["--history"]])
def test_a_name_stays_text(options):
    write("a.bcr", record("=1+1", "\x1b[2J", "1-0"))
    rows = list(csv.reader(io.StringIO(run("standings", "a.bcr", *options, "--format=csv").stdout)))
    assert "'=1+1" in rows[1]
    assert "\x1b" not in run("standings", "a.bcr", *options).stdout


def test_a_game_with_only_a_month_follows_the_round_before_and_is_given_no_day():
    games = [
        record("A", "B", "1-0", 1, Date="14.03.2026"),
        record("A", "C", "1-0", 2, Date="2026.03.??"),
        record("A", "D", "1-0", 1, Date="2026-02", Event="Cup"),
    ]
    history = column(standings(games, "--history"), "history")["A"]
    assert [game["date"] for game in history] == ["2026-02", "2026-03-14", "2026-03"]


def test_a_count_without_moves_is_sent_to_its_tag():
    told = run("standings", "-", stdin=record("A", "B", "1-0", Score="30:18")).stderr
    assert "goes in a Seeds tag" in told


def test_an_event_has_its_own_k_in_a_season():
    write("club/blitz/tournament.yaml", "elo: {k: 10}")
    write("club/blitz/a.bcr", record("C", "D", "1-0", Event="Blitz"))
    table = standings([record("A", "B", "1-0", Event="Cup")])
    assert column(table, "rating") == {"A": 1516, "B": 1484, "C": 1505, "D": 1495}
    assert "K = 32 unless an event has its own" in run("standings", "club").stdout


@pytest.mark.parametrize(("kind", "rounds"), [("withdrawn", "1 round,"), ("half-bye", "2 rounds")])
def test_nobody_is_absent_from_a_round_that_is_still_to_be_paired(kind, rounds):
    games = record("A", "B", "1-0", 1) + bye("B", 2, kind)
    text = run("standings", "-", "--system", "swiss", stdin=games).stdout
    assert rounds in text
    assert "absent" not in text


def test_byes_and_forfeits_keep_their_points_in_ogn():
    oware = {"Ruleset": "oware"}
    games = [record("A", None, "1/2-1/2", 1, Termination="bye", **oware), bye("B", 1, **oware)]
    games += record("C", "D", "-/+", 1, **oware), record("E", "F", "0-0", 1, **oware)
    games += (record("G", "H", "1-0", 1, Termination="no-show", **oware),)
    games += (record("libre", "I", "0-1", 1, Termination="bye", **oware),)
    converted = run("convert", "-", "--to", "ogn", stdin="".join(games)).stdout
    points = column(standings([converted]), "points")
    assert points == {"A": 0.5, "B": 1, "C": 0, "D": 1, "E": 0, "F": 0, "G": 1, "H": 0, "I": 1}
