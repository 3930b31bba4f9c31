"""`annotate` on whole archives: several files, several cores, and going on after Ctrl-C."""

import json
from pathlib import Path

import jsonschema
import pytest
from helpers import run, run_json, schema, write

import calakit
from calakit.studies import annotator

POSITION = '[Ruleset "kalah"]\n[Position "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 S"]\n'
# Pit 1 wins, and pit 6 loses.
WON, LOST = (f'{POSITION}[South "{name}"]\n{move}\n\n' for name, move in [("Ada", 1), ("ADA", 6)])
QUICK = "--effort", 10, "--jobs", 1


@pytest.fixture(autouse=True)
def _an_archive(monkeypatch, tmp_path):
    monkeypatch.setenv("CALAKIT_CACHE", str(tmp_path / "cache"))
    write("club/a.bcr", WON + LOST)
    write("club/spring/b.bcr", LOST.replace("ADA", "Bo"))


@pytest.mark.sweep
def test_the_games_of_all_files_come_in_order_however_many_processes_work():
    alone = run("annotate", "club", *QUICK).stdout
    assert [game.tags["South"] for game in calakit.parse_records(alone)] == ["Ada", "ADA", "Bo"]
    assert run("annotate", "club", "--effort", 10, "--jobs", 2).stdout == alone


def test_an_output_that_ends_in_a_slash_is_a_new_folder():
    assert run("annotate", "club/a.bcr", *QUICK, "-o", "new/").exit_code == 0
    assert Path("new/a.bcr").is_file()


def test_a_folder_as_the_output_gets_a_file_for_each_file():
    Path("out").mkdir()
    assert run("annotate", "club", *QUICK, "-o", "out").stdout.endswith("Wrote 2 files in out\n")
    assert run("annotate", "club", *QUICK, "-o", "club").exit_code == 2
    assert run("annotate", "club", *QUICK, "-o", "club", "--force").exit_code == 0
    for name, games in ("a.bcr", 2), ("spring/b.bcr", 1):
        assert Path("out", name).read_text().count("[Annotator") == games
        assert Path("club", name).read_text() == Path("out", name).read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        "club -o club/a.bcr",
        "club club/a.txt -o club",
        "club/a.bcr --game 1 -o club",
        "club --game 1",
        "club --seconds nan",
    ],
)
def test_what_would_lose_a_game_or_has_no_meaning_is_refused(arguments):
    write("club/a.txt", WON)
    assert run("annotate", *arguments.split(), "--force").exit_code == 2
    assert Path("club/a.bcr").read_text() == WON + LOST


def test_a_record_with_owares_letters_is_annotated_in_them():
    start = '[Ruleset "oware"] [Position "0,0,0,0,1,1/1,0,0,0,0,1 0/0 23/21 S"]\n'
    path = write("club/c.bcr", f"{start}E *")
    run("annotate", path, *QUICK, "-o", path, "--force")
    once = path.read_text()
    assert "(1. F" in once
    assert "with E, South" in once
    run("annotate", path, *QUICK, "-o", path, "--force")
    assert path.read_text() == once


def test_a_game_in_another_notation_is_not_annotated_in_place():
    path = write("club/c.ogn", text := '[Variant "Oware Abapa"]\n\n1. D e\n')
    result = run("annotate", path, *QUICK, "-o", path, "--force")
    assert "error[cannot-convert]" in result.stderr
    assert path.read_text() == text


def test_accuracy_is_given_for_each_game_and_each_player():
    report = run_json("annotate", "club", *QUICK)
    jsonschema.validate(report, schema("annotate"))
    slip = 25  # a blunder counts as two margins, though this one gives up only four points
    accuracies = [game["south"]["accuracy"] for game in report["games"]]
    assert accuracies == pytest.approx([100, slip, slip], abs=0.05)
    assert report["games"][0]["north"]["accuracy"] is None
    ada, bo = report["players"]
    assert (ada["name"], ada["games"], ada["blunders"]) == ("Ada", 2, 1)
    assert ada["accuracy"] == pytest.approx((100 + slip) / 2, abs=0.05)
    assert bo["name"] == "Bo"


def test_seconds_are_turned_into_an_effort_for_each_move():
    path = write("a.bcr", '[Ruleset "kalah"] 1 2')
    timed = run("annotate", path, "--seconds", 0.001).stdout
    assert timed == run("annotate", path, "--effort", 50).stdout
    assert timed != run("annotate", path, "--effort", 1).stdout


def test_accuracy_halves_with_each_margin_that_a_move_gives_up():
    text = "1,0,0,0,0,2/0,0,0,0,9,0 23/13 0/0 S"
    ending = calakit.Game("kalah").position(text)
    given_up = calakit.solve(ending).value + calakit.solve(ending.play(6)).value
    path = write("a.bcr", f'[Ruleset "kalah"] [Position "{text}"] 6')
    [game] = run_json("annotate", path, *QUICK)["games"]
    assert game["south"]["accuracy"] == round(100 * 0.5 ** (given_up / 3), 1) < 100


@pytest.fixture
def reviewed(monkeypatch):
    """The players of the games that are reviewed. Ctrl-C comes the first time that Bo's is."""
    names, annotated = [], annotator.annotated

    def watched(game, **settings):
        names.append(game.transcript.tags["South"])
        if names[-1] == "Bo" and names.count("Bo") == 1:
            raise KeyboardInterrupt
        return annotated(game, **settings)

    monkeypatch.setattr(annotator, "annotated", watched)
    return names


def test_a_run_goes_on_where_it_was_interrupted(reviewed):
    command = "annotate", "club", *QUICK, "-o", "out.bcr"
    stopped = run(*command)
    assert stopped.exit_code == 130
    assert "2 of 3 games done. The same command goes on from there." in stopped.stderr
    assert not Path("out.bcr").exists()
    assert run(*command).exit_code == 0
    assert reviewed == ["Ada", "ADA", "Bo", "Bo"]
    assert list(Path("cache/unfinished").iterdir()) == []
    assert Path("out.bcr").read_text() == run("annotate", "club", *QUICK).stdout


def test_a_game_that_was_edited_since_or_is_damaged_in_the_cache_is_reviewed_again(reviewed):
    run("annotate", "club", *QUICK)
    write("club/a.bcr", WON.replace("\n1\n", "\n1 {at last}\n") + LOST)
    [journal] = Path("cache/unfinished").iterdir()
    journal.write_text(journal.read_text().replace("ADA", "Eve"))
    records = run("annotate", "club", *QUICK).stdout
    assert "{at last}" in records
    assert "Eve" not in records


def test_a_cache_that_cannot_be_written_costs_only_time(reviewed):
    write("cache", "a file, and no folder")
    assert run("annotate", "club", *QUICK).stderr.endswith("2 of 3 games done.\n")
    assert len(json.loads(run("annotate", "club", *QUICK, "--format", "json").stdout)["games"]) == 3
