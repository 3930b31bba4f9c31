"""Games from plain implementations written for this project, and its first sketches of rulesets.

They catch slips, but come from the same readings of the rules, so they are no outside evidence.
"""

from helpers import HOUSE, assert_all_valid, ruleset

import calakit

KID_CALA = ["", "-king", "-opponent-store", "-quiet-entry"]
UNCORRECTED = {"bao-la-kujifunza": "extends: bao-la-kujifunza\nlanding: {won: null}"}


def test_the_kid_cala_games_reach_their_final_tags(shared):
    names = [*(f"banan-cala{suffix}" for suffix in KID_CALA), "kid-cala-beginner"]
    assert_all_valid(shared / f"{name}.bcr" for name in names)


def test_the_family_games_reach_their_final_tags(shared):
    files = sorted((shared / "family" / "reference").glob("*.bcr"))
    assert len(files) >= 5
    assert_all_valid(files)


def test_the_rulesets_mean_what_the_sketches_do(shared):
    sketches = sorted((shared.parent / "sketches").rglob("*.yaml"))
    assert len(sketches) >= 32
    for sketch in sketches:
        ours = HOUSE / sketch.name if sketch.parent.name == "house" else sketch.stem
        rules = ruleset(UNCORRECTED[ours]) if ours in UNCORRECTED else calakit.load_ruleset(ours)
        assert rules.digest == calakit.load_ruleset(sketch).digest
