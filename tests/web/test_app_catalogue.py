"""The app's first page: its games, its search, its weight and its languages."""

import os

import pytest
from browsers import DESKTOP, PHONE
from play_steps import WAITS, tap
from serving import addresses_in, get, serving, started

from calakit.rules.index import entries

SHOWN = "[...document.querySelectorAll('#games .game')].map((card) => card.dataset.game)"
LOADED = "performance.getEntries().filter((file) => file.decodedBodySize)"
MISSED = """(async () => {
  const search = new GameSearch(await (await fetch("en/games.json")).json());
  return search.games.flatMap((game) =>
    [...game.names, ...game.places]
      .filter((text) => !search.find(text.toUpperCase()).includes(game)));
})()"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    cache = {"CALAKIT_CACHE": str(tmp_path_factory.mktemp("cache"))}
    with started("--no-open", env=os.environ | cache) as (_, said):
        yield addresses_in(said)[0]


def test_the_best_known_come_first_in_under_200_kb_and_no_game_is_loaded(page, address):
    page.visit(address)
    page.js(
        "Promise.all([...document.images].map((each) => (each.loading = 'eager', each.decode())))"
    )
    files = dict(page.js(f"{LOADED}.map((file) => [file.name, file.decodedBodySize])"))
    assert page.js(SHOWN) == [entry.name for entry in entries() if entry.fame]
    assert sum(files.values()) < 200_000
    assert [name for name in files if "/games" in name and not name.endswith(".svg")] == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("folder", "query", "game"),
    [
        ("", "o an quan", "o-an-quan"),
        ("", "КАЛАХ", "kalah"),
        ("", "マンカラ", "kalah"),
        ("", "yoruba", "ayo"),
        ("", "ivory coast", "oware"),
        ("de/", "Türkei", "mangala"),
    ],
)
def test_a_search_puts_the_likeliest_game_first(page, address, folder, query, game):
    page.visit(address + folder)
    page.find("#query").send_keys(query)
    page.wait_for("document.querySelector('#status').textContent")
    assert page.js(SHOWN)[0] == game


@pytest.mark.sweep
def test_every_name_country_and_people_finds_its_game(page, address):
    page.visit(address)
    assert page.js(MISSED) == []


@pytest.mark.sweep
def test_one_tap_on_a_games_picture_begins_it(every_page, address):
    every_page.visit(address, size=PHONE)
    every_page.touch(every_page.find('[data-game="banan-cala"] img'))
    every_page.wait_for(lambda: every_page.browser.current_url.endswith("banan-cala/play.html"))
    assert every_page.wait_for(WAITS)


@pytest.mark.sweep
def test_the_language_that_was_chosen_is_remembered(page, address):
    page.visit(address, "#q=bao")
    page.find("[hreflang=de]").click()
    assert page.browser.current_url == f"{address}de/index.html#q=bao"
    page.visit(address)
    assert page.wait_for(lambda: page.browser.current_url == f"{address}de/index.html")


@pytest.mark.sweep
def test_the_browsers_language_is_chosen_unless_the_command_names_one(page, address):
    agent = {"userAgent": page.js("navigator.userAgent")}
    override = "Emulation.setUserAgentOverride"
    page.browser.execute_cdp_cmd(override, agent | {"acceptLanguage": "fr,de-AT,en"})
    try:
        page.visit(f"{address}?play=kalah")
        page.wait_for(lambda: page.browser.current_url == f"{address}de/kalah/play.html")
        with serving("kalah", "--language", "en") as english:
            page.visit(f"{english}?play=kalah")
            page.wait_for(lambda: page.browser.current_url == f"{english}en/kalah/play.html")
            page.wait_for(WAITS)
    finally:
        page.browser.execute_cdp_cmd(override, {"userAgent": ""})


@pytest.mark.sweep
def test_language_de_makes_the_first_page_german():
    with serving("kalah", "--language", "de") as german:
        assert '<html lang="de">' in get(german).text


@pytest.mark.sweep
@pytest.mark.parametrize("path", ["", "de/banan-cala/rules.html"])
@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_catalogue_and_the_rules_are_accessible(page, address, path, size, scheme):
    page.visit(address + path, size=size, scheme=scheme)
    assert page.accessibility_faults() == []
    assert page.js("document.documentElement.scrollWidth") <= size[0]


@pytest.mark.sweep
def test_a_people_is_found_by_its_german_name(page, address):
    page.visit(f"{address}de/index.html", "#q=Kasachen")
    page.wait_for(f"{SHOWN}[0] === 'toguz-kumalak'")
    assert "oware" not in page.js(SHOWN)


@pytest.mark.sweep
def test_an_analysis_is_still_there_after_a_look_at_the_rules(page, address):
    page.visit(f"{address}en/kalah/analysis.html", "#record=1.+3,6+(1.+2)")
    page.wait_for("document.body.dataset.shown")
    page.find(".app-menu [href$='rules.html']").click()
    page.wait_for("location.pathname.endsWith('rules.html')")
    page.find(".app-menu [href$='analysis.html']").click()
    page.wait_for("document.body.dataset.shown")
    assert [link.text for link in page.find_all("#moves a")] == ["3", "6", "1. 2"]


@pytest.mark.sweep
def test_play_hands_its_game_to_the_analysis_board_only_when_it_has_changed(page, address):
    def analyse():
        page.visit(f"{address}en/kalah/play.html", "")
        page.wait_for(WAITS)
        page.browser.get(page.find(".app-menu [href*='analysis.html']").get_attribute("href"))
        page.wait_for("document.body.dataset.shown")
        return page.js("Object.keys(study.steps).length")

    page.visit(f"{address}en/kalah/play.html")
    tap(page, "South's pit 3")
    assert analyse() == 2
    page.touch(page.cell("South's pit 1"))
    page.wait_for("location.hash.includes('at=1')")
    assert analyse() == 3
