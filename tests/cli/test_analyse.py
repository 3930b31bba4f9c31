"""`analyse`, as a command and in Python."""

import jsonschema
import pytest
from helpers import game, run, run_json, schema, write
from plain_minimax import souths_lead

import calakit
from calakit.engine.moves import Move
from calakit.search.deepening import Analyser, Analysis, RankedMove
from calakit.views.reports.best_moves import BestMoves
from calakit.views.text.terminal_style import Look

ENDING = "1,0,0,0,1,2/0,0,0,0,2,0 21/21 0/0 S"


def test_an_ending_has_the_proven_values_and_lines_of_minimax():
    report = run_json("analyse", "kalah", "--position", ENDING, "--best", 6, "--effort", 100_000)
    jsonschema.validate(report, schema("analyse"))
    start = game("kalah").position(ENDING)
    values = {str(move): souths_lead(start.play(move)) for move in start.moves()}
    assert {each["move"]: each["value"] for each in report["moves"]} == values
    assert [each["value"] for each in report["moves"]] == sorted(values.values(), reverse=True)
    for each in report["moves"]:
        assert each["proven"]
        position = start
        for move in each["line"]:
            position = position.play(move)
            assert souths_lead(position) == each["value"]


def test_a_record_is_analysed_after_a_move_as_python_does():
    record = write("a.bcr", '[Ruleset "kalah"] 1 *\n\n[Ruleset "kalah"] 3 6 2 *')
    report = run_json("analyse", record, "--game", 2, "--move", 2, "--effort", 200)
    found = calakit.analyse(game("kalah").start.play(3).play(6), effort=200)
    assert report["player"] == "North"
    assert [(each["move"], each["value"], each["proven"]) for each in report["moves"]] == [
        (str(each.move), each.value, False) for each in found.moves
    ]


def test_ctrl_c_prints_the_best_so_far(monkeypatch):
    deepen = Analyser.deepen

    def interrupted(*arguments):
        yield next(deepen(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(Analyser, "deepen", interrupted)
    result = run("analyse", "kalah", "--seconds", 1000)
    assert result.exit_code == 130
    assert result.stdout.count("estimated") == 3
    assert result.stdout.endswith("Looked 1 turn ahead.\n")


def test_a_game_that_is_over_has_no_moves():
    over = "0,0,0,0,0,0/0,0,0,0,0,1 24/23 0/0 S"
    assert "The game is over, 1/2-1/2" in run("analyse", "kalah", "--position", over).stdout
    assert run_json("analyse", "kalah", "--position", over)["moves"] == []
    assert calakit.analyse(game("kalah").position(over)).moves == ()


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf")])
def test_a_time_without_meaning_is_refused(seconds):
    assert run("analyse", "kalah", "--seconds", seconds).exit_code == 2
    with pytest.raises(calakit.CalakitError, match="seconds must be over 0"):
        calakit.analyse(game("kalah").start, seconds=seconds)


def test_a_great_value_is_written_in_full():
    rules = write("big.yaml", "name: big\nextends: kalah\npieces: {seed: {value: 1000000}}")
    position = "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 S"
    assert "South wins by 2000000." in run("analyse", rules, "--position", position).stdout


def test_a_position_is_not_called_proven_while_another_move_could_be_better():
    position = "0,0,0,0,9,1/7,7,7,7,7,3 0/0 0/0 S"
    engine, state = game("kalah")._engine, game("kalah").position(position)._state
    found = Analysis((RankedMove(Move.parse("6"), -6.0, True, ()),), 9)
    headline = next(BestMoves(engine, state, found=found).lines(Look()))
    assert headline == "South to move. Estimated: North should finish about 6 ahead."
    assert "Proven: with best play" in run("analyse", "kalah", "--position", ENDING).stdout
