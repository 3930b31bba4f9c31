"""The tests mirror the parts of the source. import-linter holds the parts themselves."""

import tomllib

from helpers import ROOT


def folders(parent, holding):
    return {path.parent.name for path in parent.glob(f"*/{holding}")}


def test_every_part_has_its_layer_and_its_tests():
    parts = folders(ROOT / "src" / "calakit", "__init__.py")
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    assert set(contracts["contracts"][0]["layers"]) == parts
    assert folders(ROOT / "tests", "test_*.py") == parts | {"evidence"}
