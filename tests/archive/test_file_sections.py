"""A long file is cut into parts for several cores, and reads just as it does whole."""

from random import Random

import pytest
from helpers import run, write

from calakit.archive import parallel_checks
from calakit.archive.game_files import parts_of
from calakit.support import limits

KALAH = '[Ruleset "kalah"]\n[Event "é"]\n\n1. 3,6 2\n'
LINES = [
    *(KALAH, KALAH, KALAH + "*\n\n", '[White "a"]\n[Black "b"]\n1. 76(10) 98\n1-0\n'),
    *('[Ruleset "kalah"]\n', '[Event "a {"]\n', "[Event oops\n", '[Ruleset "broken.yaml"]\n3\n'),
    *("\n", "Round 2\n", "2024 1-0\n", "1. 3,3\n", "4\n", "A\n", "1-0\n", "; 1 2 3 {\n", "% 4\n"),
    *("{\n", "}\n", "} 5\n", "{a} *\n", "\0\n", "1. +AG *\n", "(\n"),
    *('[Result "1-0"]\n', '[Termination "forfeit"]\n\n', '[Site "x"]\n\n', "\n\n", "+/-\n"),
]


def report(jobs):
    result = run("validate", "a.bcr", "--jobs", jobs, "--format", "junit")
    return result.exit_code, result.stdout


@pytest.mark.parametrize(
    ("seed", "encoding"),
    [
        (1, "utf-16"),
        pytest.param(0, "utf-8", marks=pytest.mark.sweep),
        pytest.param(2, "cp1252", marks=pytest.mark.sweep),
    ],
)
def test_the_parts_give_the_report_of_the_whole(monkeypatch, seed, encoding):
    monkeypatch.setattr(parallel_checks, "_BATCH_BYTES", 200)
    write("broken.yaml", "name: broken\nextends: kalah\nsetup: {pit: many}\n")
    text = KALAH * 3 + "".join(Random(seed).choices(LINES, k=3000))
    write("a.bcr", text.replace("\n", "\r\n" if seed else "\n").encode(encoding))
    assert len(list(parts_of("a.bcr", 200))) > 80
    assert report(2) == report(1)


def test_the_rest_of_a_file_that_cannot_be_cut_is_read_in_one_go(monkeypatch):
    monkeypatch.setattr(parallel_checks, "_BATCH_BYTES", 200)
    monkeypatch.setattr(limits, "GAME_CHARACTERS", 300)
    write("a.bcr", KALAH * 20 + "*\n" + "1. +AG *\n" * 200 + "1. 9 *\n")
    *cut, rest = parts_of("a.bcr", 200)
    assert len(cut) > 1
    assert rest.section.text is None
    result = run("validate", "a.bcr", "--jobs", 2).stdout
    assert "a.bcr:282:4: error[no-such-move]" in result
    assert "1 file, 221 games, 1 error" in result
