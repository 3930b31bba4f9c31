"""The Python API: plain arguments, readable positions, pickles and copies."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from operator import methodcaller
from random import Random

import pytest
from helpers import GAME, after, write

import calakit
from calakit import Game, Move, Record

KALAH = Game("kalah")


def test_a_game_is_made_from_a_name_a_path_or_a_ruleset():
    path = write("five.yaml", "name: five\nextends: kalah\nsetup: {pit: 5}\n")
    for rules in (path, "five.yaml", calakit.load_ruleset(path)):
        assert Game(rules).start.rows == ((5,) * 6,) * 2
    [record] = calakit.parse_records("3", ruleset="kalah")
    assert calakit.replay(record).score == (1, 0)
    with pytest.raises(calakit.RulesetError, match="did you mean 'kalah'"):
        Game("kalha")


def test_a_move_is_a_number_a_text_or_a_move():
    played = {str(KALAH.start.play(move)) for move in (3, "3", Move.parse("3"))}
    assert played == {"4,4,0,5,5,5/4,4,4,4,4,4 1/0 0/0 S"}
    for number in (0, 7, -1, 10**5000):
        with pytest.raises(calakit.MoveError):
            KALAH.start.play(number)


@pytest.mark.parametrize(
    ("rules", "position", "rows"),
    [
        (
            "kalah",
            "1,2,3,4,5,6/7,8,9,10,11,12 0/0 0/0 S",
            ((1, 2, 3, 4, 5, 6), (12, 11, 10, 9, 8, 7)),
        ),
        (
            "banan-cala",
            "AB,0,0,0,0,G/3O,0,0,0,0,0 0/0 0/0 S",
            ((1, 0, 0, 0, 0, 2), (3, 0, 0, 0, 0, 0)),
        ),
        ("tchuka-ruma", "1,2,3,0 0/0 0/0 S", ((1, 2, 3, 0),)),
        (
            "board: {pits: 2, rows: 4}\nsetup: {pit: 1}",
            "1,2,3,4/5,6,7,8 0/0 0/0 S",
            ((1, 2), (4, 3), (7, 8), (6, 5)),
        ),
    ],
)
def test_rows_are_as_south_sees_them(rules, position, rows):
    assert after(rules, "", position).rows == rows


def test_pits_stores_and_piles_are_by_player_and_kind():
    def fruit(banana=0, grape=0, apple=0, orange=0):
        return {"banana": banana, "grape": grape, "apple": apple, "orange": orange}

    position = after("banan-cala", "", "2BA,0,0,0,0,0/0,G,0,0,0,0 O/3G 0/2A S")
    assert position.pits == (
        (fruit(2, apple=1), *[fruit()] * 5),
        (fruit(), fruit(grape=1), *[fruit()] * 4),
    )
    assert position.stores == (fruit(orange=1), fruit(grape=3))
    assert position.piles == (fruit(), fruit(apple=2))
    position.stores[0]["orange"] = 9
    assert position.stores[0]["orange"] == 1


def test_a_record_starts_from_a_position_its_text_or_its_tag():
    start = KALAH.start.play(1)
    ways = [{"position": start}, {"position": str(start)}, {"tags": {"position": str(start)}}]
    for way in ways:
        assert calakit.replay(Record.from_moves(KALAH, [2], **way)).positions == (
            start,
            start.play(2),
        )
    pie = Game("kalah-pie")
    assert Record.from_moves(pie, [1, "swap"], position=pie.start).moves[-1] == Move.parse("swap")
    with pytest.raises(calakit.PositionError, match="other rules"):
        Record.from_moves(pie, [], position=start)


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: Game(3), "name, the path of a YAML file, or a Ruleset, not int"),
        (lambda: Game(KALAH), "not Game"),
        (lambda: calakit.load_ruleset(None), "name or the path"),
        (lambda: KALAH.position(KALAH.start), "a text"),
        (lambda: KALAH.start.play(3.0), "a pit's number, a text .* or a Move, not float"),
        (lambda: KALAH.start.play(True), "not bool"),
        (lambda: KALAH.start.sample_move(1), "random.Random"),
        (lambda: Move.parse(3), "a str"),
        (lambda: Record.from_moves("kalah", [3]), "a Game"),
        (lambda: Record.from_moves(KALAH, "36"), "a list of moves"),
        (lambda: Record.from_moves(KALAH, 3), "a list of moves"),
        (lambda: Record.from_moves(KALAH, [None]), "a pit's number"),
        (lambda: Record.from_moves(KALAH, [], tags=["a"]), "a dict"),
        (lambda: Record.from_moves(KALAH, [], tags={"Round": 1}), "texts, not int"),
        (lambda: Record.from_moves(KALAH, [], position=1), "a Position or its text"),
        (lambda: calakit.parse_records(GAME), "read_records takes a path"),
        (lambda: calakit.parse_records("3", ruleset=KALAH), "a Ruleset"),
        (lambda: calakit.read_records(None), "a str or a Path"),
        (lambda: calakit.replay("1. 3"), "a Record"),
        (lambda: calakit.format_records(Record.from_moves(KALAH, [])), r"\[record\]"),
        (lambda: calakit.write_records(3, []), "a str or a Path"),
    ],
)
def test_a_wrong_type_is_told_what_is_wanted(call, wanted):
    with pytest.raises(TypeError, match=wanted):
        call()


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def test_a_pickled_position_remembers_what_could_repeat():
    position = after("oware", "6 6 1 1 2 2 3 3 4 4 5", "0,0,0,0,0,1/0,0,0,0,0,1 0/0 23/23 S")
    assert pickled(position) == position
    assert pickled(position).play(5).outcome.rule == "repetition"
    assert Game("oware").position(str(position)).play(5).outcome is None


@pytest.mark.parametrize(
    "text",
    [
        GAME.read_text("utf-8"),
        "1. 76(10) 98 1-0",
        "1. D e 2. B f",
        '[{"moves": [{"move": "+A"}], "result": "1-0"}]',
        '[Ruleset "five.yaml"]\n2',
    ],
    ids=["bcr", "two-digit", "ogn", "json", "variant"],
)
def test_a_pickled_record_is_replayed_and_written_the_same(text):
    write("five.yaml", "name: five\nextends: kalah\nsetup: {pit: 5}\n")
    [record] = calakit.parse_records(text)
    replayed = calakit.replay(record)
    assert pickled(record) == record
    assert calakit.replay(pickled(record)) == replayed == pickled(replayed)
    assert calakit.format_records([pickled(record)]) == calakit.format_records([record])


def test_they_cross_to_a_fresh_process_and_back():
    position, record = after("oware", "3 4"), Record.from_moves(KALAH, [3, 6])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(methodcaller("play", 1), position).result() == position.play(1)
        assert pool.submit(calakit.replay, record).result().score == (2, 0)
        assert pool.submit(getattr, KALAH, "start").result() == KALAH.start
        with pytest.raises(calakit.IllegalMoveError, match="pit 3 is empty"):
            pool.submit(methodcaller("play", 3), KALAH.start.play(3)).result()


def test_a_copy_is_the_thing_itself():
    for thing in (KALAH, KALAH.start, Record.from_moves(KALAH, [3])):
        assert copy.copy(thing) is copy.deepcopy([thing])[0] is thing


def test_threads_can_share_a_game():
    hus = Game("hus")

    def play(seed):
        position, random = hus.start, Random(seed)
        while position.to_move:
            position = position.play(position.sample_move(random))
        return str(position)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(12))) == list(map(play, range(12)))
