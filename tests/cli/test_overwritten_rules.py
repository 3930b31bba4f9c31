"""No command writes games over the rules that they are played by."""

import pytest
from helpers import run, write

VARIANT = "name: v\nextends: kalah\nsetup: {pit: 3}\n"


@pytest.mark.parametrize(
    "command",
    [
        "simulate v.yaml --games 1",
        "play v.yaml",
        "rules diff kalah v.yaml",
        "convert f.bcr --to bcr",
        "annotate f.bcr --effort 1",
        "find f.bcr",
    ],
)
def test_not_even_force_replaces_the_ruleset(command):
    rules = write("v.yaml", VARIANT)
    write("f.bcr", '[Ruleset "v.yaml"] 1')
    result = run(*command.split(), "-o", "v.yaml", "--force", stdin="1\n")
    assert result.exit_code == 2
    assert "would be lost" in result.stderr
    assert rules.read_text() == VARIANT
