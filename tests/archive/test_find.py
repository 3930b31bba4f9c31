import csv
import io
import json
import re
import subprocess
from pathlib import Path

import pytest
from club import OUTCOMES, record, write_club
from helpers import COMMAND, GAME, ROOT, in_the_sweep, run, run_json, spawn, write

from calakit.records import bulk_validator
from calakit.support import limits

COMPILED = {}  # shared by the tests that run in bulk, so that each ruleset is compiled once


@pytest.fixture(autouse=True, params=[0, 60], ids=["in bulk", "move by move"])
def _club(request, monkeypatch):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", request.param)
    monkeypatch.setattr(bulk_validator, "_encoders", {} if request.param else COMPILED)
    write_club()


def events(*arguments, path="club"):
    result = run("find", path, *arguments)
    assert result.exit_code == 0, result.stderr
    return "".join(re.findall(r'\[Event "(.*)"\]', result.stdout))


def table(*arguments, **options):
    text = run("find", *arguments, "--to", "csv", **options).stdout_bytes.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


AFTER_3 = "4,4,0,5,5,5/4,4,4,4,4,4 1/0 0/0 S"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], "abcde"),
        (["--player", "zoë"], "abc"),
        (["--player", " zoe "], "d"),
        (["--player", "ışık"], "cd"),
        (["--player", "bo", "--player", "ZOË"], "ab"),
        (["--player", "zo"], ""),
        (["--tag", "south=zoë"], "ac"),
        (["--tag", "Event=A", "--tag", "event=e", "--tag", "North=Bo"], "ae"),
        (["--tag", "Event=a", "--tag", "North=Zoë"], ""),
        (["--result", "1-0"], "ad"),
        (["--result", "½–½", "--result", "unfinished"], "ce"),
        (["--date", "2025"], "abce"),
        (["--date", "2025-02..2025.04"], "be"),
        (["--date", "..2025/1/10"], "ad"),
        (["--moves", "3"], "ad"),
        (["--moves", "..2"], "ce"),
        (["--moves", "2-3"], "acd"),
        (["--moves", "4+"], "b"),
        (["--rules", "kalah"], "abcde"),
        (["--rules", "club/rules.yaml"], ""),
        (["--opening", "3"], "abd"),
        (["--opening", "1. 3,6 2"], "ad"),
        (["--opening", "3 1"], "b"),
        (["--opening", "3 6 2 1"], ""),
        (["--position", AFTER_3], "abd"),
        (["--position", AFTER_3.replace("S", "N")], ""),
        (["--position", "4,4,4,4,4,4 / 4,4,4,4,4,4 0/0 0/0 s"], "abcde"),
        (["--position", "0,5,1,6,6,5/4,4,4,4,4,4 1/0 0/0 N"], "b"),  # d has it in a side line
        (["--unique"], "abcde"),
        (["--unique", "--player", "ışık"], "cd"),
    ],
)
def test_each_criterion(arguments, expected):
    assert events(*arguments) == expected


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *[("--result", "2-0"), ("--tag", "Event"), ("--tag", "=a"), ("--rules", "kalha")],
        *[("--date", each) for each in ("May", "1.2.2025", "2025-13", "2026..2025", "..", "")],
        *[("--moves", each) for each in ("9..3", "..", "many", "3+4", "9" * 5000)],
        *[("--opening", each) for each in ("3 six", "3 {", '[Event "a"] 3')],
    ],
)
def test_a_criterion_that_cannot_be_read_is_refused(option, value):
    result = run("find", "club", option, value)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "calakit: error:" in result.stderr


@pytest.mark.parametrize(
    ("option", "value"),
    [("--date", "2025"), ("--moves", "3"), ("--opening", "3"), ("--position", AFTER_3)],
)
def test_a_criterion_that_takes_one_value_is_not_heeded_in_part(option, value):
    result = run("find", "club", option, value, option, value + "1")
    assert result.exit_code == 2
    assert option in result.stderr


def test_the_outputs_name_chooses_its_format():
    for name in ("a.CSV", "a.json", "a.txt"):
        run("find", "club", "-o", name)
    starts = [Path(name).read_text("utf-8-sig")[:4] for name in ("a.CSV", "a.json", "a.txt")]
    assert starts == ["file", "[\n  ", "[Rul"]
    assert run("find", "club", "-o", "a.xlsx").exit_code == 2
    assert not Path("a.xlsx").exists()
    assert events("-o", "-") == "abcde"
    assert not Path("-").exists()


def test_a_date_that_cannot_tell_is_counted_aloud():
    result = run("find", "club", "--date", "2025-03")
    assert result.stdout == ""
    assert "Passed over 2 games, as the Date tag is missing, or too vague" in result.stderr


def test_an_opening_or_a_position_that_fits_no_game_is_explained():
    assert "South's pit 3 is empty" in run("find", "club", "--opening", "3 3").stderr
    result = run("find", "club", "--position", "1,2/3,4 0/0 0/0 S")
    assert result.exit_code == 1
    assert "error[bad-position]" in result.stderr
    mixed = run("find", "club", GAME, "--position", AFTER_3)
    assert (mixed.exit_code, mixed.stderr) == (0, "Found 3 of 6 games.\n")


def test_duplicates_need_the_same_rules_start_moves_and_result():
    write("same.yaml", "name: mine\nextends: kalah\n")
    games = {
        "a": '[Ruleset "kalah"] 1',
        "b": '[Ruleset "same.yaml"] [Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S"] 1. 01! *',
        "c": '[Ruleset "kalah-pie"] 1',
        "d": '[Ruleset "kalah"] [Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 N"] 1',
        "e": '[Ruleset "kalah"] [Termination "resignation"] 1 0-1',
        "f": '[Ruleset "kalah"] 1 1',
        "g": '[White "?"] [Black "?"] 1. 76(10) 98 1-0',
        "h": '[Ruleset "toguz-kumalak"] [Termination "time"] 7 9 1-0',
        "i": "+AG",
        "j": "+GA",
    }
    assert "".join(list(games)[number - 1] for number in kept(*games.values())) == "bcdefhij"


def kept(*games):
    """The numbers of the games that --unique keeps."""
    write("a.bcr", "".join(f'[Site "club"] {text}\n' for text in games))
    rows = run("find", "a.bcr", "--unique", "--to", "csv").stdout.splitlines()[1:]
    return [int(row[1]) for row in csv.reader(rows)]


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        (['[South "A"] +/-', '[South "B"] +/-', '[South "a"] 1-0 ff'], [1, 2]),
        (['[South "C"] +A', '[South "D"] +A', '[North "C"] +A'], [1, 2, 3]),
        (['[Round "1"] +A', '[Round "2"] +A'], [1, 2]),
        (['[Date "2026-03-21 18:00"] +A', '[Date "2026-03-21 19:00"] +A'], [1, 2]),
        (['[Date "2026.03.21"] +A', '[Date "21.3.2026"] +A', '[Date "????.??.??"] +A'], [1]),
        (["+A", '[South "?"] +A', '[South "C"] +A', '[South "C"] [North "D"] +A'], [4]),
        (["+A *", "1. +A {good} *", "+A {good}"], [2]),
        (["+A {good}", "+A {bad}", "{good} +A", "+A!"], [1, 2, 3, 4]),
        (["+A (+B) +G", "+A (1. +B) +G {so}", "+A (+B {why}) +G", "+A +G (+B)"], [2, 3, 4]),
        (['[South "C"] +A', "+A {good}"], [1, 2]),
    ],
)
def test_a_copy_is_dropped_only_if_another_has_all_that_it_has(games, expected):
    assert kept(*games) == expected


def test_the_dropped_copies_are_counted():
    result = run("find", "-", "--unique", stdin="1. +A * 1. +B * 1. +A {good} * 1. +B *")
    assert result.stderr == "Found 2 of 4 games. Dropped 2 duplicates.\n"
    assert re.findall(r"1\. .*", result.stdout) == ["1. +B *", "1. +A {good} *"]


def test_a_game_and_its_conversion_are_one():
    write("a.txt", '[White "a"] [Black "b"] 1. 76(10) 98 1-0')
    run("convert", "a.txt", "--to", "json", "-o", "b.json")
    assert "Dropped 1 duplicate" in run("find", "a.txt", "b.json", "--unique").stderr


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        *[("north", "an"), ("0-1", "aln"), ("south", "fw"), ("won", "w"), ("lost", "l")],
        *[("0-0", "d"), ("+/-", "f"), ("-/+", "a"), ("forfeit", "adf")],
    ],
)
def test_forfeits_and_solitaires_are_found_by_how_they_came_out(result, expected):
    write("a.bcr", OUTCOMES)
    assert events(f"--result={result}", path="a.bcr") == expected


def test_the_winner_of_a_forfeit_or_a_solitaire():
    rows = csv.DictReader(run("find", "-", "--to", "csv", stdin=OUTCOMES).stdout.splitlines())
    assert [(row["Result"], row["winner"]) for row in rows] == [
        *[("0-1", "North"), ("0-0", "neither"), ("1-0", "South")],
        *[("0-1", "lost"), ("0-1", "North"), ("1-0", "won")],
    ]


def test_a_direction_or_a_pass_that_is_left_out_changes_nothing():
    write("one-way.yaml", ONE_WAY)
    moves = {"a": "1> -- 2>", "b": "1 2"}
    write(
        "a.bcr", "".join(f'[Ruleset "one-way.yaml"][Event "{e}"] {m}\n' for e, m in moves.items())
    )
    assert events("--opening", "1 2>", "--moves", 2, path="a.bcr") == "ab"
    assert kept(*(f'[Ruleset "one-way.yaml"] {each}' for each in moves.values())) == [1]


def test_picks_that_are_made_together_are_one_move_in_any_order():
    picks = "{take: [opponent-pits], pick: 2, into: store}"
    write("v.yaml", f"name: v\nextends: kalah\nlanding: {{again: {picks}}}")
    games = [f'[Ruleset "v.yaml"] {moves}' for moves in ("3~o1~o2", "3~o2~o1", "3~o3~o1")]
    assert kept(*games) == [1, 3]
    assert "Found 2 of 3" in run("find", "a.bcr", "--opening", "3~o2~o1").stderr
    following = run_json("stats", "a.bcr")["next"]
    assert {row["move"]: row["games"] for row in following} == {"3~o1~o2": 2, "3~o1~o3": 1}


def test_an_answer_to_a_question_that_is_not_asked_changes_no_move():
    rule = "{take: [opponent-pits], where: {here: 9+}, pick: 1, optional: true}"
    write("v.yaml", f"name: v\nextends: kalah\nlanding: {{again: {rule}}}")
    assert kept('[Ruleset "v.yaml"] 3 1', '[Ruleset "v.yaml"] 3~y~o1 1') == [1]


ONE_WAY = """name: one-way
board: {pits: 4}
setup: {south: {pit: 1}, north: {pit: 0}}
sow: {direction: chosen}
moves: {rightwards: {when: {way: clockwise}, then: forbid}}
end: {stuck: {when: {stuck: true}, then: pass}}
"""


def test_other_notations_answer_to_their_own_words_and_to_bcrs():
    write("a.txt", '[Event "a"]\n[White "Ақ"]\n[Black "Қара"]\n1. 76(10) 98 1-0\n')
    write("b.ogn", '[Event "b"]\n[Variant "Oware Abapa"]\n1. F f\n')
    for arguments in ("--opening", "76 98"), ("--opening", "7 9"), ("--player", "ақ"):
        assert events(*arguments, path=".") == "a"
    for tag in ("White=АҚ", "South=ақ", "Ruleset=toguz-kumalak"):
        assert events("--tag", tag, path=".") == "a"
    assert events("--opening", "F f", path=".") == events("--opening", "6 6", path=".") == "b"
    write("c.pgn", '[Event "c"]\n[Variant "Oware"]\n1. a1e1\n')
    assert events("--opening", "a1e1", path="c.pgn") == "c"
    assert "1. 7x10 9 1-0" in run("find", "a.txt").stdout


@pytest.mark.parametrize("target", ["bcr", "json"])
@pytest.mark.parametrize("names", ["game.bcr", *in_the_sweep(["*.bcr"])])
def test_what_is_found_is_the_same_games(target, names):
    def games(path):
        return [{**row, "file": "", "game": 0} for row in run_json("score", *path)]

    files = sorted((ROOT / "records").glob(names))
    assert run("find", *files, "--to", target, "-o", "all").exit_code == 0
    assert games(["all"]) == games(files)


def test_nothing_found_is_still_a_file_of_its_format():
    assert json.loads(run("find", "club", "--player", "x", "--to", "json").stdout) == []
    assert table("club", "--player", "x") == []


def test_a_variant_is_selected_by_its_file_or_as_the_hint_says():
    write("v/house.yaml", "name: house\nextends: kalah\nsetup: {pit: 3}")
    write("v/g.bcr", '[Ruleset "house.yaml"] [Event "h"] 1. 1 *')
    assert "--tag Ruleset=house" in run("find", "v", "--rules", "house").stderr
    assert events("--rules", "v/house.yaml", path=".") == "h"
    assert events("--tag", "Ruleset=house", path=".") == "h"


def test_a_variant_is_named_from_where_the_output_lies():
    write("club/five.bcr", '[Ruleset "rules.yaml"] 2,1')
    Path("out").mkdir()
    run("find", "club/five.bcr", "-o", "out/a.bcr")
    assert run("validate", "out").stdout == "1 file, 1 game, 0 errors, 0 warnings\n"


def test_a_bad_game_is_reported_and_skipped():
    text = record("a") + '[Ruleset "kalah"]\n3 3\n' + record("b")
    result = run("find", "-", stdin=text)
    assert (result.exit_code, result.stdout.count("[Event")) == (1, 2)
    assert "<stdin>:11:3: error[empty-pit]" in result.stderr
    assert "Found 2 of 3 games. Skipped 1 game with an error." in result.stderr
    assert run("find", "club", "absent.bcr").exit_code == 2
    assert run("find", "club/rules.yaml").exit_code == 1


def test_a_mistyped_path_leaves_the_output_as_it_was():
    result = run("find", "club", "clbu", "-o", write("old.bcr", "+A"), "--force")
    assert (result.exit_code, Path("old.bcr").read_text()) == (2, "+A")
    assert run("find", "club", "clbu").stdout.count("[Event ") == 5


def test_no_source_is_overwritten_or_read_back():
    before = Path("club/1.bcr").read_text("utf-8")
    assert run("find", "club", "-o", "club/1.bcr", "--force").exit_code == 2
    assert Path("club/1.bcr").read_text("utf-8") == before
    with Path("club/z.bcr").open("w") as found:
        command = [*COMMAND, "find", "club"]
        done = subprocess.run(command, stdout=found, stderr=subprocess.PIPE, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"Found 5 of 5 games.\n")


def test_the_table_has_a_row_for_each_game_and_a_column_for_each_tag():
    write("club/z/z.bcr", '[White "Ақ, \\"the\\" best"] [game "x"] [elo "9"] +A\n[ELO "-8"] *')
    rows = table("club")
    assert [row["South"] for row in rows] == [
        "Zoë",
        "BO",
        "ＺＯË",
        "IŞIK",
        "?",
        'Ақ, "the" best',
        "",
    ]
    assert [row["elo"] for row in rows] == [""] * 5 + ["9", "-8"]
    wanted = {"game": "2", "Result": "0-1", "winner": "North", "moves": "4", "Ruleset": "kalah"}
    assert wanted.items() <= rows[1].items()
    assert (rows[5]["game"], rows[5]["game tag"], rows[5]["Result"]) == ("1", "x", "*")
    assert run("find", "club", "--to", "csv").stdout_bytes.startswith(b"\xef\xbb\xbffile,game,")


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(1)", " =1", "\t=1", "＝1", "a;=1+1;"])
def test_no_cell_is_a_formula(name):
    [row] = table(write("=a.bcr", f'[South "{name}"] [Event "{name}"] +A'))
    cells = [part.strip() for cell in row.values() for part in cell.split(";")]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []
    assert row["South"].replace("'", "").strip() == name.strip()


def test_a_table_has_only_so_many_columns(monkeypatch):
    monkeypatch.setattr(limits, "CSV_TAGS", 5)
    result = run("find", "club", "--to", "csv", "-o", "a.csv")
    assert result.exit_code == 1
    assert not Path("a.csv").exists()
    assert "over 5 different tags" in result.stderr


def test_convert_takes_the_games_that_are_named():
    result = run("convert", "club/more/2.bcr", "--game", "2-3", "--to", "json")
    assert [game["tags"]["Event"] for game in json.loads(result.stdout)] == ["d", "e"]
    assert run("convert", "club/1.bcr", "--game", 3, "--to", "bcr").exit_code == 2
    onto_itself = ["--game", 1, "--to", "bcr", "-o", "club/1.bcr", "--force"]
    assert "would lose its other games" in run("convert", "club/1.bcr", *onto_itself).stderr


def test_convert_heeds_every_game_option_and_warns_only_of_what_it_writes():
    write("three.bcr", "".join(f'[Ruleset "oware"] [Event "{n}"] 1. {n} *\n' for n in (1, 2, 3)))
    assert run("convert", "three.bcr", "--game", 2, "--to", "ogn").stderr == ""
    result = run("convert", "three.bcr", "--game", 1, "--game", 3, "--to", "ogn")
    assert re.findall(r'Event "(.)"', result.stdout) == ["1", "3"]
    assert "Aualé reads one game a file" in result.stderr


@pytest.mark.parametrize("_club", [0], indirect=True)  # a child process is not patched
def test_every_number_of_jobs_finds_the_same():
    write("many.bcr", "".join(record(name) for name in "abcde" * 700) + '[Ruleset "kalah"] 9')
    one, two = (spawn("find", "many.bcr", "--to", "csv", "--jobs", jobs) for jobs in (1, 2))
    assert (one.stdout, one.stderr) == (two.stdout, two.stderr)
    assert two.stdout.splitlines()[-1].startswith(b"many.bcr,3500,")


@pytest.mark.parametrize("command", [["find"], ["standings"], ["convert", "--to", "bcr"]])
def test_a_dash_as_the_output_is_standard_output(command):
    text = '[Ruleset "kalah"] [South "Ada"] [North "Bo"] [Termination "time"] 1. 3 1-0'
    assert "Ada" in run(*command, "-", "-o", "-", stdin=text).stdout
