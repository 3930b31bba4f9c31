"""What a release has written must open in every later one. These files are never edited."""

from helpers import ROOT, run_json

import calakit

FORMAT_1 = ROOT / "tests" / "data" / "format-1"


def test_format_1_opens_whole():
    report = run_json("validate", FORMAT_1, FORMAT_1 / "games.json")
    assert (report["files"], report["games"], report["diagnostics"]) == (3, 6, [])
    for name in ("games.bcr", "games.json"):
        first = next(calakit.read_records(FORMAT_1 / name))
        assert first.comments == ("A title line", "before", "to the line's end", "after")
        assert first.tags["South"] == 'a "b" \\ c'


def test_the_bundled_rulesets_keep_the_digests_that_records_hold():
    for name, digest in map(str.split, (FORMAT_1 / "digests.txt").read_text().splitlines()):
        assert calakit.load_ruleset(name).digest == digest
