"""A game that was played before its ruleset was corrected opens whole in the app."""

import json
from urllib.parse import urlencode

import pytest
from play_steps import FIRST_RELEASE, WAITS, downloaded, reload, tap
from serving import serving

import calakit

pytestmark = pytest.mark.sweep
OLD = FIRST_RELEASE["sungka"]
MOVES = len(json.loads(OLD["text"])["moves"])


@pytest.fixture(scope="module")
def game():
    with serving("sungka") as address:
        yield f"{address}en/sungka/"


def test_a_kept_game_and_its_link_keep_their_rules(page, game):
    page.visit(f"{game}play.html")
    page.wait_for(WAITS)
    text = json.dumps(json.loads(OLD["text"]) | {"usual": ["", "beginner"]})
    page.js(f"localStorage.setItem(KEY_START + {json.dumps(OLD['key'])}, {json.dumps(text)})")
    page.js("localStorage.removeItem(gameKey)")
    reload(page)
    assert downloaded(page, page.find("#save")).read_text() == OLD["record"]
    tap(page, "Send")
    link = page.find("#link").get_attribute("value")
    page.js("localStorage.clear()")
    page.visit(link)
    page.wait_for(WAITS)
    assert page.js("data.tags.RulesDigest") == OLD["key"].strip()
    assert page.js("plies.length") == MOVES


def test_the_analysis_board_takes_each_records_own_rules(page, game):
    today = calakit.load_ruleset("sungka").digest
    both = f'{OLD["record"]}\n[Ruleset "sungka"] [RulesDigest "{today}"] 1. 3 *'
    page.visit(f"{game}analysis.html", f"#{urlencode({'record': both})}")
    page.wait_for(lambda: "?rules=" in page.browser.current_url)
    page.wait_for("document.body.dataset.shown")
    assert page.js("Object.values(study.steps).filter((step) => step.move).length") == MOVES
    assert page.find_all("#moves .problem") == []
    page.find("#game-choice option:last-child").click()
    page.wait_for(lambda: "?rules=" not in page.browser.current_url)
    page.wait_for("document.body.dataset.shown")
    assert page.js("study.record.tags.RulesDigest") == today
