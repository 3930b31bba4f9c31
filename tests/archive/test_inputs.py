"""A stranger's file cannot make calakit read, quote, rewrite or publish what is outside."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import run, run_json, write

import calakit

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")

PRIVATE = {
    "hosts.yml": "password: DUMMY",
    "plan-b.yaml": "name: DUMMY\nextends: kalah\nabout: {title: DUMMY}",
    "notes": "DUMMY text",
    "game.bcr": '[South "DUMMY"] +A',
}
VARIANT = "name: v\nextends: kalah\n"
COMMANDS = [
    "validate .",
    "validate f.bcr",
    "validate -",
    "validate . --jobs 2",
    "fmt .",
    "score f.bcr",
    "replay f.bcr",
    "replay f.bcr --html page.html",
    "convert - --to json",
    "annotate f.bcr --effort 1",
    "diagram f.bcr",
    "find .",
    "stats .",
    "site . -o public",
    "play -o f.bcr --resume",
]


@pytest.fixture(autouse=True)
def _in_an_archive(monkeypatch):
    for name, content in PRIVATE.items():
        write(f"private/{name}", content)
        write(f"archive/.secrets/{name}", content)
    write("archive/good.bcr", "1. +A *\n")
    monkeypatch.chdir("archive")


def assert_nothing_leaks(result):
    assert "DUMMY" not in result.output
    written = [path for path in Path().rglob("*") if path.is_file() and not path.is_symlink()]
    assert {path.parts[0] for path in written if b"DUMMY" in path.read_bytes()} == {".secrets"}
    assert {path.name: path.read_text() for path in Path("../private").iterdir()} == PRIVATE


def found(*arguments):
    report = run_json("validate", *arguments)
    return [(each["file"], each["code"]) for each in report["diagnostics"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_follows_a_ruleset_tag_out(command):
    text = '[Ruleset "../private/plan-b.yaml"] 1'
    write("f.bcr", text)
    result = run(*command.split(), stdin=text)
    assert result.exit_code == 1
    assert ":1:1: error[outside-archive]" in result.output
    assert_nothing_leaks(result)


@pytest.mark.parametrize(
    "path",
    [
        "../private/hosts.yml",
        "..\\\\private\\\\hosts.yml",
        "{outside}/private/hosts.yml",
        "folder/../../private/hosts.yml",
        "link.yaml",
        "linked-folder/hosts.yml",
        "linked-folder/../private/hosts.yml",
        "circle/../link.yaml",
        ".secrets/hosts.yml",
        "../archive-2/hosts.yml",
        "../private/missing.yaml",
    ],
)
def test_however_a_path_leads_out(path):
    Path("folder").mkdir()
    Path("link.yaml").symlink_to("../private/hosts.yml")
    Path("linked-folder").symlink_to("../private")
    Path("circle").symlink_to("circle")
    write("../archive-2/hosts.yml", PRIVATE["hosts.yml"])
    path = path.format(outside=Path.cwd().parent)
    write("f.bcr", f'[Ruleset "{path}"] *')
    write("v.yaml", f'name: v\nextends: "{path}"')
    write("g.bcr", '[Ruleset "v.yaml"] *')
    for arguments in ("validate f.bcr", "validate g.bcr", "validate v.yaml", "rules show v.yaml"):
        result = run(*arguments.split())
        assert "error[outside-archive]" in result.output, arguments
        assert_nothing_leaks(result)


def test_a_hint_does_not_tell_whether_a_file_outside_exists():
    there, not_there = (
        run("validate", write("f.bcr", f'[Ruleset "../private/{name}"] *')).stdout.splitlines()[-2]
        for name in ("plan-b", "plan-c")
    )
    assert there == not_there


def test_the_api_keeps_to_the_edge():
    text = '[Ruleset "../private/hosts.yml"] *'
    for record in (*calakit.parse_records(text), *calakit.read_records(write("f.bcr", text))):
        with pytest.raises(calakit.RecordError, match="outside-archive") as refusal:
            calakit.replay(record)
        assert "DUMMY" not in str(refusal.value)
    with pytest.raises(calakit.RulesetError, match="outside-archive"):
        calakit.load_ruleset(write("v.yaml", "name: v\nextends: ../private/plan-b.yaml"))


@pytest.mark.parametrize("target", ["../private/notes", "../private/game.bcr", ".secrets/notes"])
@pytest.mark.parametrize("command", ["validate .", "fmt .", "find .", "site . -o public"])
def test_a_link_that_leads_out_is_named_and_not_read(command, target):
    Path("l.bcr").symlink_to(target)
    result = run(*command.split())
    assert result.exit_code == 1
    assert "l.bcr:1:1: error[outside-archive]" in result.output
    assert_nothing_leaks(result)


@pytest.mark.parametrize(
    ("link", "target"), [("l.txt", "game.bcr"), ("l.yaml", "plan-b.yaml"), ("folder", ".")]
)
def test_a_link_that_may_not_be_a_record_is_named_as_skipped(link, target):
    Path(link).symlink_to(f"../private/{target}")
    assert found(".") == [(link, "skipped-file")]


@pytest.mark.parametrize("job", ["records", "fmt"])
def test_a_hook_does_not_follow_a_link_that_git_names(job):
    Path("l.bcr").symlink_to("../private/game.bcr")
    script = "from calakit.cli.hooks import main; main()"
    result = subprocess.run([sys.executable, "-c", script, job, "l.bcr"], capture_output=True)
    assert result.returncode == 1
    assert b"outside-archive" in result.stderr
    assert Path("../private/game.bcr").read_text() == PRIVATE["game.bcr"]


def test_records_may_name_the_archives_rulesets(monkeypatch):
    write("rulesets/base.yaml", VARIANT)
    write("rulesets/v.yaml", "name: v\nextends: base.yaml")
    write("records/f.bcr", '[Ruleset "../rulesets/v.yaml"] 1')
    for path in (".", "records", "records/f.bcr"):
        assert found(path) == []
    monkeypatch.chdir("../private")
    assert found("../archive") == []
    assert found("../archive/records", "../archive/rulesets") == []
    assert found("../archive/records/f.bcr", "--ruleset", "../archive/rulesets/v.yaml") == []
    assert found("../archive/records") == [("../archive/records/f.bcr", "outside-archive")]


def test_a_file_that_the_user_names_is_theirs_and_so_are_the_rules_beside_it():
    write("../mine/v.yaml", "name: v\nextends: ./base.yaml")
    write("../mine/base.yaml", VARIANT)
    write("../mine/f.bcr", '[Ruleset "v.yaml"] 1')
    Path("l.bcr").symlink_to("../private/game.bcr")
    assert found("../mine/f.bcr", "../mine/v.yaml", "l.bcr", ".secrets/game.bcr") == []
    [record] = calakit.read_records("../mine/f.bcr")
    assert calakit.replay(record).result == "*"


@pytest.mark.parametrize(
    "given", [["--ruleset", "../private/plan-b.yaml"], ["../private/game.bcr"]]
)
def test_naming_one_file_does_not_open_its_folder_to_strangers(given):
    write("f.bcr", '[Ruleset "../private/hosts.yml"] *')
    Path("good.bcr").unlink()
    assert found(".", *given) == [("f.bcr", "outside-archive")]


@pytest.mark.parametrize(
    "command",
    [
        "simulate ../x.yaml --games 1 -o a.bcr",
        "play ../x.yaml --south random --north random -o a.bcr",
        "convert ../x.bcr --to bcr -o a.bcr",
        "annotate ../x.bcr --effort 1 -o a.bcr",
        "find ../x.bcr -o a.bcr",
    ],
)
def test_a_record_that_is_written_across_the_edge_comes_with_a_way_to_open_it(command):
    write("../x.yaml", VARIANT)
    write("../x.bcr", '[Ruleset "x.yaml"] 1')
    rules = Path("../x.yaml").resolve()
    assert f"give {rules} with --ruleset" in run(*command.split()).stderr
    assert run("validate", "a.bcr", "--ruleset", str(rules)).exit_code == 0


@pytest.mark.parametrize(("output", "is_told"), [("../private/a.bcr", True), ("d/a.bcr", False)])
def test_only_a_record_that_leaves_the_archive_of_its_rules_draws_that_note(output, is_told):
    write("rulesets/v.yaml", VARIANT)
    write("d/f.bcr", '[Ruleset "../rulesets/v.yaml"] 1')
    result = run("convert", "d/f.bcr", "--to", "bcr", "-o", output)
    assert ("--ruleset" in result.stderr) == is_told


def test_no_variant_is_started_that_could_not_reach_its_base():
    write("../x.yaml", VARIANT)
    assert run("rules", "new", "mine", "--from", "../x.yaml").exit_code == 2
    assert not Path("mine.yaml").exists()
