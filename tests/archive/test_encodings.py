"""Bytes become text by a byte-order mark, else by --encoding, else as UTF-8. Nothing is guessed."""

import io
import json
import os
from pathlib import Path

import pytest
from helpers import findings, run, spawn, write

import calakit
from calakit.archive.game_files import read_file
from calakit.records.rulebook import Rulebook

NAMES = {
    "cp1250": "Dvořák",
    "cp1251": "Иван",
    "cp1252": "Zoë Müller",
    "cp1257": "Kalējs",
    "cp850": "José",
    "mac-roman": "Müller",
    "shift-jis": "山田",
}
READERS = [
    "validate FILE",
    "score FILE",
    "replay FILE",
    "stats FILE",
    "find FILE",
    "fmt FILE",
    "diagram FILE",
    "convert FILE --to json",
    "annotate FILE --effort 1",
    "site FILE -o public",
]


def record(name):
    return f'[Ruleset "kalah"]\n[South "{name}"]\n1 2'


@pytest.mark.parametrize("command", ["fmt f.bcr", "play -o f.bcr --resume"])
@pytest.mark.parametrize(("encoding", "name"), NAMES.items())
def test_a_file_is_rewritten_only_once_its_encoding_is_named(command, encoding, name):
    path = write("f.bcr", record(name).encode(encoding))
    refused = run(*command.split(), stdin="quit\n")
    assert refused.exit_code == 1
    assert "f.bcr:2:" in refused.output
    assert "--encoding" in refused.output
    assert path.read_bytes() == record(name).encode(encoding)
    assert run(*command.split(), "--encoding", encoding, stdin="quit\n").exit_code == 0
    assert f'[South "{name}"]' in path.read_text("utf-8")


@pytest.mark.parametrize("file", ["f.bcr", "-"])
@pytest.mark.parametrize("command", READERS)
def test_every_command_refuses_other_bytes_and_takes_the_option(command, file):
    content = record("Иван").encode("cp1251")
    write("f.bcr", content)
    arguments = command.replace("FILE", file).split()
    refused = run(*arguments, stdin=content)
    assert refused.exit_code == 1
    assert ":2:9: error[encoding]" in refused.output
    assert "Èâàí" not in refused.output
    assert run(*arguments, "--encoding", "cp1251", stdin=content).exit_code == 0


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("g.json", b'{"moves": [],\n "tags": {"South": "Zo\xeb"}}', (2, 23)),
        ("g.suite", b"# one\n# Zo\xeb\nFfBe", (2, 5)),
        ("v.yaml", b"name: v\nextends: kalah\n# Zo\xeb", (3, 5)),
        ("g.bcr", b"+A\n{Zo\xeb}", (2, 4)),
        ("g.bcr", b"+A ; cut short \xc3", (1, 16)),
        ("g.bcr", b'\xef\xbb\xbf[South "Zo\xeb"] +A', (1, 11)),
        ("g.json", b'{"moves": [],' + b"\n" * 70_000 + b'"comments": ["\xeb"]}', (70_001, 15)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_format_names_the_line_of_a_byte_that_is_not_text(name, content, place):
    assert findings(content, name) == [("encoding", *place)]


@pytest.mark.parametrize("marked", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_comes_before_the_option(marked):
    path = write("f.bcr", record("Dvořák").encode(marked))
    [read] = calakit.read_records(path, encoding="cp1252")
    assert read.tags["South"] == "Dvořák"


@pytest.mark.parametrize(("saved", "named"), [("utf-16-le", "UTF-16"), ("utf-16-be", "utf-16be")])
def test_utf_16_without_a_mark_can_be_named(saved, named):
    path = write("f.bcr", record("Dvořák").encode(saved))
    assert "Dvořák" in run("convert", path, "--to", "bcr", "--encoding", named).stdout


def test_the_option_reaches_a_ruleset_that_a_record_names_but_not_a_bundled_one():
    write("base.yaml", "name: Zoë\nextends: o-an-quan".encode("cp1252"))
    write("v.yaml", "name: Renée\nextends: base.yaml".encode("cp1252"))
    write("f.bcr", '[Ruleset "v.yaml"] *')
    assert "error[encoding]" in run("validate", "f.bcr").stdout
    assert "Renée" in run("score", "f.bcr", "--encoding", "cp1252").stdout
    assert calakit.load_ruleset("v.yaml", encoding="cp1252").name == "Renée"
    assert calakit.load_ruleset("o-an-quan", encoding="utf-16").about.title.startswith("Ô")


def test_the_option_reaches_the_workers_and_the_search_of_a_folder():
    write("d/long.bcr", ((record("Иван") + "\n") * 9000).encode("cp1251"))
    write("d/more.txt", ("Клуб\n" + record("Иван")).encode("cp1251"))
    result = run("stats", "d", "--jobs", 2, "--encoding", "cp1251", "--format", "json")
    [player] = json.loads(result.stdout)["players"]
    assert (player["name"], player["games"]) == ("Иван", 9001)


@pytest.mark.parametrize(
    "command",
    ["fmt f.bcr", "play -o f.bcr --resume", "convert f.bcr --to bcr -o f.bcr --force"],
)
def test_converting_a_file_twice_does_not_garble_it(command):
    path = write("f.bcr", record("Müller"))
    result = run(*command.split(), "--encoding", "cp1252", stdin="quit\n")
    assert result.exit_code == 1
    assert "leave out --encoding" in result.output
    assert path.read_text("utf-8") == record("Müller")


@pytest.mark.parametrize("name", ["klingon", "", "rot13", "hex", "punycode", "unicode_escape"])
def test_what_is_no_encoding_is_refused(name):
    path = write("f.bcr", "+A")
    result = run("validate", path, "--encoding", name)
    assert result.exit_code == 2
    assert "there is no encoding" in result.stderr
    with pytest.raises(calakit.CalakitError, match="there is no encoding"):
        calakit.read_records(path, encoding=name)


def test_half_a_character_in_a_programs_text_is_not_replaced():
    with pytest.raises(calakit.RecordError, match="encoding"):
        calakit.parse_records(record("Zo\udceb"))


def test_piped_moves_are_held_to_the_same_rule():
    typed = "3\n{Zoë}\n".encode("cp1252")
    assert "<stdin>:2:4: error[encoding]" in run("play", "kalah", stdin=typed).output
    assert "{Zoë}" in run("play", "kalah", "--encoding", "cp1252", stdin=typed).stdout


@pytest.mark.parametrize(
    ("command", "console"),
    [
        ("validate", "ascii"),
        pytest.param("stats", "cp1252", marks=pytest.mark.sweep),
        pytest.param("replay", "cp437", marks=pytest.mark.sweep),
    ],
)
def test_a_pipe_gets_utf_8_whatever_the_console(command, console):
    write("f.bcr", '[South "Dvořák"] +A\n[South "Dvořák"] 9')
    result = spawn(command, Path("f.bcr"), env=os.environ | {"PYTHONIOENCODING": console})
    assert "Dvořák" in result.stdout.decode()
    assert b"\\u0159" not in result.stdout + result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "perft v.yaml 1",
        "solve v.yaml --max-positions 10",
        "simulate v.yaml --games 1",
        "play v.yaml",
        "diagram v.yaml",
        "rules show v.yaml",
        "rules explain v.yaml",
        "rules compile v.yaml",
        "rules diff v.yaml kalah",
        "rules new w --from v.yaml",
        "find - --rules v.yaml",
        "score - --as v.yaml",
    ],
)
def test_every_command_that_reads_a_ruleset_takes_the_option(command):
    write("v.yaml", "name: Zoë\nextends: kalah".encode("cp1252"))
    assert "v.yaml:1:9: error[encoding]" in run(*command.split(), stdin="").stderr
    assert run(*command.split(), "--encoding", "cp1252", stdin="").exit_code == 0


class _Trickle(io.RawIOBase):
    """A pipe whose writer sends one byte at a time."""

    def __init__(self, data):
        self._data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self._data.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("games", [1, 500])
def test_a_slow_pipe_is_recognised_as_a_file_is(monkeypatch, encoding, games):
    data = json.dumps([{"moves": [{"move": "+A"}]}] * games, indent=1).encode(encoding)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(_Trickle(data))))
    read = [[str(ply.move) for ply in game.plies()] for game in read_file("-", Rulebook())]
    assert read == [["+A"]] * games
