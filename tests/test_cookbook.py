"""Each recipe of the cookbook does what its heading wishes, and works in every command."""

import json
import re
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, assert_all_valid, codes, in_the_sweep, run, run_json, write

PAGE = (ROOT / "docs" / "cookbook.md").read_text("utf-8")
RECIPES = dict(re.findall(r"<!-- file: (\S+)\.yaml -->\n```yaml\n(.*?)```", PAGE, re.DOTALL))
EXAMPLES = yaml.load((ROOT / "tests" / "data" / "cookbook.yaml").read_text(), yaml.BaseLoader)


def with_examples(text, examples):
    listed = json.dumps(examples).replace('"true"', "true")
    return f"{text}examples: {listed}\n"


def parent_of(name):
    """The game that a recipe changes. One that is a whole game is set against Kalah."""
    return yaml.safe_load(RECIPES[name]).get("extends", "kalah")


def test_every_wish_has_a_recipe_and_examples():
    assert list(RECIPES) == list(EXAMPLES)
    assert len(RECIPES) == PAGE.count("### I want") >= 15


@pytest.mark.parametrize("name", RECIPES)
def test_the_examples_pass_with_the_recipe_and_not_without(name):
    assert codes(with_examples(RECIPES[name], EXAMPLES[name]), "recipe.yaml") == []
    unchanged = f"name: {name}\nextends: {parent_of(name)}\n"
    assert codes(with_examples(unchanged, EXAMPLES[name][:1]), "parent.yaml") != []


@pytest.mark.parametrize("name", [*list(RECIPES)[:3], *in_the_sweep(list(RECIPES)[3:])])
def test_the_recipe_works_in_every_command(name):
    path = write(f"{name}.yaml", RECIPES[name])
    parent = parent_of(name)
    simulate = ("simulate", path, "--games", 2, "--north", "greedy", "--jobs", 1, "-o", "all.bcr")
    assert run_json(*simulate)[0]["games"] == 2
    assert_all_valid([Path("all.bcr")])
    assert run("fmt", "--check", "all.bcr").exit_code == 0
    assert run("replay", "all.bcr", "--game", 1).exit_code == 0

    explained = [
        run("rules", "explain", rules).stdout.partition("What you need")[2]
        for rules in (path, parent)
    ]
    assert set(explained[0].splitlines()) - set(explained[1].splitlines())
    assert run_json("rules", "diff", parent, path, "--games", 20)["differences"]
    shown = write("shown.yaml", run("rules", "show", path).stdout)
    assert run_json("rules", "diff", shown, path, "--games", 1)["differences"] == []
