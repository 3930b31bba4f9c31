"""Bao in letters, in arrows and in Abstract Play's squares."""

import io
import re
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT, run, run_json, sampled, write

import calakit
from calakit.archive.main_lines import moves_of
from calakit.records import bulk_validator
from calakit.records.formats import bao
from calakit.records.formats.bao_writer import convert_to_bao
from calakit.records.formats.reader import read_transcripts
from calakit.records.formats.writer import shown_moves
from calakit.records.recorder import record_game
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge

RULES = Rulebook()
TO_THE_HOUSE = "11< 11< 13< 11< 12> 14<"
KUJIFUNZA = '[Ruleset "bao-la-kujifunza"]\n'
# In mtaji, South can capture from the outer row's hole 8 or from the inner row's hole 8.
BOTH_ROWS = (
    '[Ruleset "bao-la-kiswahili"]\n'
    '[Position "0,0,0,0,0,0,0,2,2,1,1,0,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,1,1,0 0/0 0/0 S"]\n'
)
# From kibao.org: South's takasa from A7 holds a hole of North's.
TAKASIA = (
    '[Ruleset "bao-la-kiswahili"]\n'
    '[Position "0,0,2,2,0,2,6,4,0,2,0,0,0,0,2,0/2,2,8,4,1,2,1,0,10,0,0,10,2,1,0,1 0/0 0/0 S"]\n'
)


def transcripts(text):
    return list(read_transcripts(io.BytesIO(text.encode()), "game.txt", Path()))


def verdict_on(text):
    [transcript] = transcripts(text)
    return judge(transcript, RULES)


def read(text):
    verdict = verdict_on(text)
    assert verdict.diagnostics == []
    return " ".join(moves_of(verdict.valid))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1: 7L* 5R;", "10< 12<"),
        ("1: 7L* 5L;", "10< 12>"),
        ("1: A7<* a5>;", "10< 12<"),
        ("g2<* d3>", "10< 12<"),
        ("1.A6L* a6R 2.A4R a6R 3.A5L a3R 4.A8>", f"{TO_THE_HOUSE} 9<~y"),
        (" 1: A6<* a6>; 2: A4> a6>; 3: A5< a3>; 4: A8>+", f"{TO_THE_HOUSE} 9<~y"),
        (" 1: A6<* a6>; 2: A4> a6>; 3: A5< a3>; 4: A8>", f"{TO_THE_HOUSE} 9<~n"),
        ("1: 7L 5R;2:6R 6R;", "10< 12< 11> 11>"),
        ("1. 7< 5>; 2. 6> 6>;", "10< 12< 11> 11>"),
        ("1) a7l*, A5r {good; very} 2) 6 R * 6R*!? 1-0", "10< 12< 11> 11>"),
        ("7L* 5R\n; a remark\n6R*", "10< 12< 11>"),
        ("1: A7←* a5→;", "10< 12<"),
        ("1: 7L* 5R\n; 2: 6R*;;\n;\n", "10< 12< 11>"),
        ("1. 7L* (1. 6L* 6R) 1... 5R", "10< 12<"),
        ('[Variant "Bao"]\n1: 7L* 5R;', "10< 12<"),
        ("a2> f3>", "16> 14>"),
        (KUJIFUNZA + '[Notation "arrows"]\na2>', "15>"),
        (KUJIFUNZA + '[Notation "Abstract Play"]\na2>', "16>"),
        (BOTH_ROWS + "1: B8R", "8>"),
        (TAKASIA + "1: A7L**", "10<"),
        (TAKASIA + "1: A7L*", "10<"),
    ],
)
def test_a_move_means_what_its_writer_meant(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize(
    ("text", "word", "code", "said"),
    [
        ("1: 7L* 5R*;", "5R*", "wrong-capture", "no takasa"),
        ("1: 7L** 5R;", "7L**", "wrong-claim-mark", "takasia"),
        ("1: A7<* a5>#", "a5>#", "wrong-result", "does not win"),
        ("1: 7L* 5;", "5", "direction-needed", "write a5L or a5R"),
        ("1: A7<* a5;", "a5", "direction-needed", "write a5< or a5>"),
        ("1: 7L* 4R;", "4R", "empty-pit", "a4 is empty"),
        ("g2<* e3>", "e3>", "empty-pit", "e3 is empty North can play d3< or d3>"),
        ("1: 7L* 6R;", "6R", "forbidden-move", "North can play a5L or a5R"),
        ("1: 7L* 5R>;", "5R>", "no-offer", "no safari"),
        ("1: 7L* 5X; 2: 6R*", "5X", "unreadable-move", "Bao's letters"),
        ("1: A7<* 5R; 2: A6>* a6>*;", "5R", "unreadable-move", "Bao's arrows"),
        ("1: 7L* 5R; 3: 6R*", "3:", "move-number", "move 2."),
        ("g2<* d2>", "d2>", "wrong-side", "North is to move"),
        (KUJIFUNZA + "a2> a3>", "a2>", "unreadable-move", "Notation"),
        (BOTH_ROWS + "1: 8R", "8R", "choice-needed", "write B8R"),
        ('[Ruleset "kalah"]\n1. 3L', "3L", "unreadable-move", "'3<'"),
    ],
)
def test_a_fault_is_shown_at_its_move_in_the_writers_notation(text, word, code, said):
    [error] = verdict_on(text).diagnostics
    assert error.code == code
    assert text.split("\n")[error.line - 1][error.column - 1 :].split()[0].strip(";") == word
    assert said in f"{error.message} {error.hint}"


def test_a_record_in_bcr_keeps_its_meaning_and_its_comments():
    assert read(BOTH_ROWS + "1. 8> ; 1: A7L* is another game") == "8>"


def test_bare_lists_and_tagged_games_are_told_apart():
    text = "1: 7L* 5R;\n\n1: A6<* a6>;\n1: 6R*\nRound two\n" + KUJIFUNZA + "1. A1R a3R\n2. B8\n"
    games = transcripts(text + '[Ruleset "kalah"]\n3')
    assert [len(game.plies()) for game in games] == [2, 2, 1, 3, 1]


def random_game(name, seed):
    engine = RULES.find(transcripts(f'[Ruleset "{name}"] *')[0])
    random, state, moves = Random(seed), engine.start, []
    while not state.outcome and len(moves) < 70:
        moves.append(engine.sample_move(state, random))
        state = engine.play(state, moves[-1])
    return record_game(engine, moves, Path(), {}, None)


@pytest.mark.parametrize("notation", bao.SPELLINGS.values(), ids=bao.SPELLINGS)
@pytest.mark.parametrize("name", sampled(bao.RULESETS, bao.KISWAHILI))
def test_what_is_written_is_read_as_the_same_game(name, notation):
    for seed in range(2):
        game = random_game(name, seed)
        assert read(convert_to_bao(game, notation, Path())) == " ".join(moves_of(game))


def test_convert_writes_both_spellings_in_full():
    text = "1: 6L 6R; 2: 4R 6R; 3: 5L 3R; 4: 8>"
    letters, arrows = (run("convert", "-", "--to", to, stdin=text) for to in ("letters", "arrows"))
    assert letters.stdout.endswith("\n1. A6L* a6R 2. A4R a6R 3. A5L a3R 4. A8R>\n")
    assert arrows.stdout.endswith("\n1. A6<* a6> 2. A4> a6> 3. A5< a3> 4. A8>+\n")


def test_comments_and_side_lines_survive_the_journey():
    text = '[Ruleset "bao-la-kiswahili"]\n\n1. 10<! ; a } brace\n(1. 11< {or}) 1... 12<x1 *\n'
    arrows = run("convert", "-", "--to", "arrows", stdin=text).stdout
    assert run("convert", "-", "--to", "bcr", stdin=arrows).stdout == text


def test_arrows_that_could_be_squares_are_written_with_a_tag():
    text = TAKASIA.replace("0/0 S", "0/0 N") + "1... 13>"
    assert read(run("convert", "-", "--to", "arrows", stdin=text).stdout) == "13>"


def test_another_game_is_not_written_as_bao():
    result = run("convert", ROOT / "records" / "omweso.bcr", "--to", "letters")
    assert "hold only Bao" in result.stderr


def test_fmt_keeps_each_games_notation():
    path = write("club.bcr", "1: 7l 5r;\n1: 7<* 5>;\n1. g2<* d3>\n")
    assert run("fmt", path).exit_code == 0
    assert path.read_text() == "1. A7L* a5R *\n\n1. A7<* a5> *\n\n1. g2<* d3> *\n"
    assert run("fmt", "--check", path).exit_code == 0


def test_replay_shows_the_moves_as_they_were_typed():
    path = write("game.txt", "1: 7L* 5R; (5L)")
    assert "\n1... 5R\n" in run("replay", path).stdout
    assert "Instead: 1... 5L" in run("replay", path).stdout
    run("replay", path, "--html", "game.html")
    assert '"label":"1... 5R"' in Path("game.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("moves", "hole", "south_inner"),
    [
        ("1: 7L* 5R;", "A7", "A1 A2 A3 A4 A5 A6 A7 A8"),
        ("g2<* d3>", "g2", "a2 b2 c2 d2 e2 f2 g2 h2"),
    ],
)
def test_boards_and_stories_name_the_holes_as_the_record_does(moves, hole, south_inner):
    shown = run("replay", write("game.txt", moves)).stdout
    assert f"South sows 3 seeds from pit {hole}," in shown
    assert south_inner.split() in [re.findall(r"\w+", line) for line in shown.splitlines()]
    run("replay", "game.txt", "--html", "game.html")
    assert f">{hole}</text>" in Path("game.html").read_text("utf-8")


def test_a_refusal_names_the_hole_in_german_too():
    said = run("replay", write("game.txt", "1: 7L* 1R;"), "--language", "de").stderr
    assert "Nords Mulde a1 ist leer" in said
    assert "Nord hat die Wahl: a5L oder a5R" in said


def test_other_rules_can_be_tried_on_it():
    write("mine.yaml", "name: mine\nextends: bao-la-kiswahili\nsetup: {store: 20}\n")
    [game] = run_json("replay", "-", "--as", "mine.yaml", stdin="1: 7L* 5R;")
    assert game["ruleset"] == "mine"
    assert [step["move"] for step in game["steps"]] == ["10<", "12<"]


def test_a_game_of_another_board_is_not_read_as_bao():
    assert "'kalah' is not Bao" in run("score", "-", "--as", "kalah", stdin="1: 7L* 5R;").stderr


def test_a_folder_is_searched_for_lists_of_moves():
    write("club/one.txt", "1: 7L* 5R;\n2: 6R* 6R*;\n")
    write("club/two.txt", "g2<* d3> f2>*\n")
    write("club/three.txt", "1: 6L* 6R;\n")
    write("club/notes.txt", "1: buy 2L of milk; 2: book room A5\n")
    found = run("find", "club", "--opening", "A7<* a5>")
    assert found.stdout.count("1. 10< 12<x1") == 2
    assert "Found 2 of 3 games." in found.stderr


def test_the_api_gives_the_moves_that_are_meant():
    [record] = calakit.parse_records("1: 7L* 5R;")
    assert list(map(str, record.moves)) == ["10<", "12<"]


def slipped(text, random):
    at = random.randrange(text.index("1. "), len(text))
    typed = random.choice([*"12345678LR<>*+#ABabgh;:.() \n", "", "", "**", "1-0", "{x}"])
    return text[:at] + typed + text[at + random.randrange(2) :]


def outcome(verdict):
    game = verdict.valid
    return verdict.diagnostics, game and (moves_of(game), shown_moves(game), game.final.layout)


@pytest.mark.parametrize("rounds", [8, pytest.param(100, marks=pytest.mark.sweep)])
def test_slips_get_the_same_verdict_in_bulk(monkeypatch, rounds):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 0)
    random, texts = Random(1), []
    for seed, notation in enumerate(bao.SPELLINGS.values()):
        text = convert_to_bao(random_game(bao.KISWAHILI, seed), notation, Path())
        texts += [text, re.sub(r"[*]|\b[Aa](?=[1-8])", "", text)]
        texts += [slipped(text, random) for _ in range(rounds)]
    games = [game for text in texts for game in transcripts(text)]
    verdicts = list(bulk_validator.judge_all(games, RULES))
    assert verdicts[0].valid.notes
    assert list(map(outcome, verdicts)) == [outcome(judge(game, RULES)) for game in games]


@pytest.mark.parametrize(
    ("move", "is_right"), [("A7L**", True), ("A2L**", False), ("A7L*#", False)]
)
def test_marks_are_checked_in_bulk(monkeypatch, move, is_right):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 0)
    [verdict] = bulk_validator.judge_all(transcripts(TAKASIA + move), RULES)
    assert bool(verdict.replayed.notes) == is_right


@pytest.mark.sweep
@pytest.mark.parametrize("name", bao.RULESETS[1:])
def test_the_other_forms_are_the_same_in_bulk(monkeypatch, name):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 0)
    game = random_game(name, 1)
    [verdict] = bulk_validator.judge_all(
        transcripts(convert_to_bao(game, bao.ARROWS, Path())), RULES
    )
    assert moves_of(verdict.valid) == moves_of(game)


def test_the_published_games_reach_their_published_positions(shared):
    files = [shared / "outside" / f"bao-{name}.txt" for name in ("zanzibar-1994", "abstractplay")]
    assert [game["position"] for game in run_json("score", *files)] == [
        "2,0,2,0,1,0,1,0,0,0,0,2,0,0,0,0/1,5,5,0,1,5,3,3,0,8,0,5,5,7,7,1 0/0 0/0 S",
        "0,4,1,4,0,1,4,1,1,0,0,1,2,0,0,0/0,1,3,0,1,7,3,1,1,9,1,5,7,4,0,2 0/0 0/0 S",
    ]


@pytest.mark.sweep
def test_de_voogts_next_move_never_ends(shared):
    text = (shared / "outside" / "bao-endless.txt").read_text() + "12.A3L"
    assert [error.code for error in verdict_on(text).diagnostics] == ["endless-move"]


def test_the_puzzle_whose_sides_are_souths_is_refused_at_its_first_move(shared):
    first, second = transcripts((shared / "outside" / "bao-puzzles.txt").read_text())
    assert judge(first, RULES).valid.result == "1-0"
    assert judge(second, RULES).diagnostics[0].column == len("1. ") + 1


def test_stats_follows_an_opening_in_its_own_notation():
    shown = run("stats", "-", "--opening", "7l", stdin="1: 7<* 5>;").stdout
    assert '--opening "A7L* a5R"' in shown


def test_an_opening_is_read_as_a_record_from_that_position_would_be():
    position = "0,0,0,0,0,0,2,0,1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,1 0/0 0/0 S"
    text = f'[Ruleset "bao-la-kiswahili"]\n[Position "{position}"]\nB7R'
    assert "Found 1 of 1" in run("find", "-", "--opening", "7>", stdin=text).stderr


def test_annotate_keeps_the_notation_and_can_replace_its_own_work():
    path = write("game.txt", "1: 7L* 5R; 2: 6R* 6R*; 3: 7R* 8L*; 4: 8R* 6R*; 5: 5R* 8L*;")
    annotate = "annotate", path, "--effort", "30", "-o", path, "--force"
    assert run(*annotate).exit_code == 0
    once = path.read_text()
    assert "1. A7L* {" in once
    assert re.search(r"; with [Aa][1-8][LR]", once)
    assert not re.search("[0-9][<>]", once)
    run(*annotate)
    assert path.read_text() == once


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("*", "Result: *. Unfinished, with South to move."),
        ('1-0\n[Termination "time"]', "Result: 1-0. South wins (time)."),
    ],
)
def test_a_game_without_points_is_given_no_score(ending, said):
    assert run("replay", write("game.txt", f"1: 7L* 5R; {ending}")).stdout.endswith(f"{said}\n")
