"""The README and the manual: their examples run, their links lead somewhere, and they are whole."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
import yaml
from helpers import COMMAND, ROOT, in_the_sweep, run, write

import calakit
from calakit.rules import models
from calakit.support import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:<!-- (\w+): (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
WITH_COMMANDS = [page for page in PAGES if "```console" in page.read_text("utf-8")]
SLOWER = [
    ROOT / "docs" / f"{n}.md"
    for n in ("tutorial", "site", "studying", "archives", "tournaments", "replaying")
]
QUICK = [page for page in WITH_COMMANDS if page not in SLOWER]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_session(session):
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    for step in re.split(r"(?m)^\$ ", session)[1:]:
        command, _, expected = step.partition("\n")
        script = f'calakit() {{ {shlex.join(COMMAND)} "$@"; }}\n{command} 2>&1'
        result = subprocess.run(["bash", "-c", script], capture_output=True, env=environment)
        output = result.stdout.decode()
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output
        assert result.returncode == ("error[" in expected), command


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", [*QUICK, *in_the_sweep(SLOWER)], ids=lambda page: page.name)
def test_the_examples_run(page):
    shutil.copytree(ROOT / "records", "records")
    for action, name, language, content in BLOCK.findall(page.read_text(encoding="utf-8")):
        if action:
            write(name, (Path(name).read_text() if action == "append" else "") + content)
        elif language == "console":
            run_session(content)


@pytest.mark.sweep
def test_the_readme_gets_each_user_started():
    shutil.copytree(ROOT / "records", "records")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    play, new, design, publish = re.findall(r"`calakit (.*?)`", readme.split("and choose:")[1])[:4]
    assert play == "app"  # tests/web/ has the server's tests
    assert run(*new.split()).exit_code == 0
    assert run(*design.split(), "-o", "mine").exit_code == 0
    assert Path("mine/en/my-game/play.html").is_file()
    assert run(*publish.split()).exit_code == 0
    assert Path(re.search(r"open `(.*?)`, and read", readme)[1]).is_file()


def test_the_workflow_checks_an_archive_and_uploads_its_site():
    steps = "".join(re.findall(r"```yaml\n(.*?)```", text_of("ci.md"), re.DOTALL)[:2])
    check, publish = yaml.safe_load(steps)["jobs"].values()
    write("autumn/week-1.bcr", '[Ruleset "kalah"] 1. 3,6 *')
    for step in check["steps"]:
        if step.get("run", "").startswith("calakit "):
            assert run(*shlex.split(step["run"].replace("$RUNNER_TEMP", "t"))[1:]).exit_code == 0
    uploaded = check["steps"][-1]["with"]["path"].replace("${{ runner.temp }}", "t")
    assert Path(uploaded, "index.html").is_file()
    assert publish["needs"] == "validate"


@pytest.mark.parametrize("page", ["docs/python.md", "docs/research.md"])
def test_the_python_examples_run(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for library in ("pyspiel", "pettingzoo") if "calakit.adapters" in text else ():
        pytest.importorskip(library, reason="this page needs the optional extras")
    for action, name, _, content in BLOCK.findall(text):
        if action:
            write(name, content)
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.failed == 0
    assert results.attempted > 0


def run_examples(thing):
    """Check the examples in a function's or a class's docstrings, and return their number."""
    runner, names = doctest.DocTestRunner(), {"calakit": calakit}
    for example in doctest.DocTestFinder().find(thing, extraglobs=names):
        runner.run(example)
    assert runner.failures == 0
    return runner.tries


@pytest.mark.parametrize("name", calakit.__all__)
def test_the_examples_in_the_docstrings_run(name):
    thing = getattr(calakit, name)
    examples = run_examples(thing)
    assert examples or isinstance(thing, type), "a public function needs an example"


@pytest.mark.parametrize(
    ("library", "adapter", "name"),
    [("pyspiel", "openspiel", "load_game"), ("pettingzoo", "pettingzoo", "env")],
)
def test_the_examples_of_the_adapters_run(library, adapter, name):
    pytest.importorskip(library, reason="this adapter needs its optional extra")
    assert run_examples(getattr(import_module(f"calakit.adapters.{adapter}"), name)) > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_every_picture_is_shown():
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    pictures = (ROOT / "docs" / "pictures").iterdir()
    assert [each.name for each in pictures if f"pictures/{each.name})" not in manual] == []


def rows_of(text):
    """Each table row's first cell, with the whole row."""
    return {row.split("|")[1].strip(): row for row in re.findall(r"(?m)^\|.*", text)}


def section(text, heading):
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def test_every_key_outside_the_named_rules_has_its_row():
    page = text_of("rulesets.md")
    rows = rows_of(section(page, "Keys"))
    elsewhere = {"examples": section(page, "Examples"), "match": section(page, "Matches")}
    for key, field in models.Sections.model_fields.items():
        own = " ".join(row for first, row in rows.items() if re.search(rf"`{key}\b", first))
        inner = [m for m in (field.annotation, *get_args(field.annotation)) if is_section(m)]
        own += elsewhere.get(key, "")
        wanted = {key, *(each.alias for model in inner for each in model.model_fields.values())}
        assert wanted - set(re.findall(r"[`.]([\w-]+)", own)) == set(), key


def is_section(model):
    return isinstance(model, type) and model.__module__ == models.__name__


def test_every_flag_is_in_its_commands_part_of_the_manual():
    overview = text_of("commands.md")
    shared = section(overview, "Shared options") + "--help"
    pages = dict(re.findall(r"(?m)^\| \[`(\w+)`\]\((.*?)#\1\)", overview))
    commands = [[name] for name in re.findall(r"(?m)^  ([a-z]+)  ", run("--help").stdout)]
    commands += [["rules", n] for n in re.findall(r"(?m)^  ([a-z]+)  ", run("rules", "-h").stdout)]
    assert len(commands) == 28
    for command in commands:
        part = section(text_of(pages[command[0]]), command[0])
        if command[1:]:
            [part] = [row for first, row in rows_of(part).items() if f"rules {command[1]}" in first]
        flags = set(re.findall(r"--[a-z][a-z-]+", run(*command, "--help").stdout))
        assert flags - set(re.findall(r"--[a-z][a-z-]+", shared + part)) == set(), command


# Each row of the limits page, and the limits that its numbers stand for, in order.
LIMITS = {
    "a ruleset file": ["RULESET_BYTES"],
    "YAML nesting": ["YAML_DEPTH"],
    "YAML aliases": ["YAML_ALIASES", "YAML_VALUES"],
    "`extends`": ["EXTENDS_DEPTH"],
    "named rules in one section": ["RULES_PER_STAGE"],
    "the `step` of a chain": ["CHAIN_STEP"],
    "the steps of a place, as in `opposite of next`": ["PLACE_STEPS"],
    "conditions under `any` and `all`, in a whole ruleset": ["LISTED_CONDITIONS"],
    "named marks": ["MARKS"],
    "counters": ["COUNTERS"],
    "what a counter can stand at": ["COUNTER"],
    "rules that `fired` and `unfired` ask about": ["RULES_RECALLED"],
    "what a pile can owe": ["DEBT"],
    "a name in a ruleset": ["NAME_LENGTH"],
    "pits in a row": ["PITS_PER_ROW"],
    "kinds of piece": ["KINDS"],
    "pieces in a set-up or a position": ["PIECES", "STACKED_PIECES"],
    "a number": ["DIGITS"],
    "one game, and so one line": ["GAME_CHARACTERS", "JSON_GAME_CHARACTERS"],
    "moves in one game, side lines included": ["GAME_MOVES"],
    "side lines": ["SIDE_LINE_DEPTH"],
    "one move": ["LAPS", "DROPS", "CHOICES"],
    "one position": ["POSITION_STEPS", "RETRY_STEPS"],
    "orders that must be [tried one by one](named-rules.md#counting-moves)": ["LISTED_MOVES"],
    "`simulate --vary`": ["VARIANTS"],
    "`perft`": ["PERFT_DEPTH", "PERFT_POSITIONS"],
    "`simulate` under a repetition rule": ["REMEMBERED_NUMBERS"],
    "`solve`": ["SOLVE_STEPS", "SOLVE_CYCLING"],
    "the solver's table and endgame database": ["SOLVE_MEGABYTES", "MOST_SOLVE_MEGABYTES"],
    "the depth of a proof": ["SEARCH_DEPTH"],
    "`search:N` and `--effort`": ["EFFORT"],
    "the moves that `analyse` ranks": ["BEST_MOVES"],
    "a time to think": ["SECONDS"],
    "[another engine](engines.md)": [
        "ENGINE_PATIENCE",
        "ENGINE_PREPARATION",
        "ENGINE_ANSWER_BYTES",
    ],
    "different tags in the CSV of `find`": ["CSV_TAGS"],
    "a tournament": ["EVENT_PLAYERS", "EVENT_ROUNDS"],
    "a cross-table": ["CROSS_TABLE"],
    "one replay page": ["PAGE_GAMES", "PAGE_EVENTS", "PAGE_BAD_SIDE_LINES"],
    "a game on a site": ["SITE_STEPS"],
    "a site's cross-table": ["SITE_CROSS_TABLE"],
    "a site's opening explorer": ["SITE_OPENING"],
    "a site's search": ["SITE_SEARCHED"],
    "a game on a page to play on": ["PAGE_MOVES"],
}


def test_every_limit_is_in_its_row_of_the_manual():
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    values["RULESET_BYTES"] //= 1024
    stated = {
        of: re.findall(r"\d+(?:,\d+)*", row) for of, row in rows_of(text_of("limits.md")).items()
    }
    expected = {of: [f"{values.pop(name):,}" for name in names] for of, names in LIMITS.items()}
    assert ({of: numbers for of, numbers in stated.items() if numbers}, values) == (expected, {})


def test_the_public_api_is_what_the_manual_names():
    rows = rows_of(text_of("python.md"))
    for name in calakit.__all__:
        thing = getattr(calakit, name)
        own = " ".join(row for first, row in rows.items() if re.search(rf"`{name}\b", first))
        members = (
            [m for m in vars(thing) if m[0] != "_"]
            if name in ("Game", "Position", "Move", "Record")
            else []
        )
        assert [member for member in members if not re.search(rf"[`.]{member}\b", own)] == []
        assert own or any(f"`{name}`" in row for row in rows.values()), name
