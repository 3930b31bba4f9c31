"""What a release has written must open in every later one. These files are never edited."""

import pytest
from helpers import ROOT, run_json

import calakit
from calakit.rules.catalogue import EARLIER_FORMS, name_of

FORMAT_1 = ROOT / "tests" / "data" / "format-1"
# Each release wrote a generated game of each ruleset that it had, and listed their other names.
RELEASES = ROOT / "tests" / "data" / "releases"


def test_format_1_opens_whole():
    report = run_json("validate", FORMAT_1, FORMAT_1 / "games.json")
    assert (report["files"], report["games"], report["diagnostics"]) == (3, 6, [])
    for name in ("games.bcr", "games.json"):
        first = next(calakit.read_records(FORMAT_1 / name))
        assert first.comments == ("A title line", "before", "to the line's end", "after")
        assert first.tags["South"] == 'a "b" \\ c'


@pytest.mark.parametrize("games", sorted(RELEASES.glob("*.bcr")), ids=lambda path: path.stem)
def test_the_games_that_a_release_wrote_open_under_the_same_rules(games):
    report = run_json("validate", games)
    assert report["diagnostics"] == []
    assert report["games"] == games.read_text("utf-8").count("[RulesDigest ") >= 25


def test_the_other_names_that_a_release_knew_lead_to_the_same_rules():
    lines = [line for path in RELEASES.glob("*.tsv") for line in path.read_text().splitlines()]
    assert lines
    for alias, digest in map(str.split, lines):
        [record] = calakit.parse_records(f'[Ruleset "{alias}"] [RulesDigest "{digest}"] *')
        assert calakit.replay(record).warnings == ()


def test_each_earlier_form_has_the_digest_in_its_name_and_is_out_of_the_catalogue():
    paths = list(EARLIER_FORMS.glob("*.yaml"))
    assert paths
    for path in paths:
        earlier = calakit.load_ruleset(path)
        assert path.name == f"{earlier.name}.{earlier.digest}.yaml"
        assert calakit.load_ruleset(name_of(path)).digest != earlier.digest
