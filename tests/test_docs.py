"""The README and the manual: their examples run, their links lead somewhere, and they are whole."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import COMMAND, ROOT, run, write

import calakit
from calakit.rules import models, rule_models
from calakit.support import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:<!-- (\w+): (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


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
@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in p.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_run(page):
    shutil.copytree(ROOT / "records", "records")
    for action, name, language, content in BLOCK.findall(page.read_text(encoding="utf-8")):
        if action:
            write(name, (Path(name).read_text() if action == "append" else "") + content)
        elif language == "console":
            run_session(content)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


def test_a_word_is_added_as_the_architecture_page_shows():
    package = Path(shutil.copytree(ROOT / "src" / "calakit", "calakit"))
    shutil.copytree(ROOT / "rulesets", package / "data" / "rulesets")
    for action, name, _, code in BLOCK.findall(text_of("architecture.md")):
        source = (package / name).read_text(encoding="utf-8")
        if action == "extend" and name.startswith("rules"):
            ahead_of = "\n\nclass Condition" if "fullest" in code else "\n\nclass EndRule"
            write(package / name, source.replace(ahead_of, code + ahead_of))
        elif action == "extend":
            write(package / name, source + code)
    write(
        "v.yaml",
        "name: v\nextends: toguz-kumalak\nlanding: {free: {when: {fullest: 5+}, release: true}}\n"
        "examples:\n"
        "  - position: 1,0,0,0,0,0,0,0,5/T,0,0,0,0,0,0,0,4 0/0 76/76 S\n    moves: 1\n"
        "    final: 0,1,0,0,0,0,0,0,5/0,0,0,0,0,0,0,0,4 0/0 76/76 N\n",
    )

    def extended(*arguments):  # the copy in the working folder comes first
        command = [sys.executable, "-m", "calakit", *arguments]
        return " ".join(subprocess.check_output(command, text=True).split())

    assert extended("validate", "v.yaml").endswith("0 errors, 0 warnings")
    assert "fullest pit holds 5 or more: every claimed pit" in extended(
        "rules", "explain", "v.yaml"
    )
    assert calakit.load_ruleset("kalah").digest in extended("rules", "show", "kalah")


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


def test_every_key_is_in_the_manual():
    words = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`[^`\n]+`", text_of("rulesets.md")))))
    for module in (models, rule_models):
        for model in vars(module).values():
            if isinstance(model, type) and issubclass(model, models.Model):
                assert {field.alias for field in model.model_fields.values()} <= words


def test_every_flag_is_in_the_manual():
    manual = text_of("commands.md") + text_of("playing.md") + "--help --output --version"
    commands = [[name] for name in re.findall(r"(?m)^  ([a-z]+)  ", run("--help").stdout)]
    commands += [["rules", n] for n in re.findall(r"(?m)^  ([a-z]+)  ", run("rules", "-h").stdout)]
    assert len(commands) == 16
    for command in commands:
        flags = re.findall(r"--[a-z][a-z-]+", run(*command, "--help").stdout)
        assert [flag for flag in flags if flag not in manual] == []


def test_every_limit_is_in_the_manual():
    stated = set(re.findall(r"\d+(?:,\d+)*", text_of("limits.md")))
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    values["RULESET_BYTES"] //= 1024
    assert [name for name, value in values.items() if f"{value:,}" not in stated] == []


def test_the_public_api_is_what_the_manual_names():
    named = set(re.findall(r"`(\w+)", text_of("python.md")))
    assert set(calakit.__all__) <= named
    assert all(getattr(calakit, name) for name in calakit.__all__)
