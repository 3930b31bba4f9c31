"""`calakit app -o`: the files, and the app on a plain host, online and offline."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers import run, write
from play_steps import WAITS
from serving import hosting

from calakit.web.app.file_cache import cached

CACHES = "caches.keys().then((names) => names.filter((name) => name.includes(location.host)))"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CALAKIT_CACHE", str(folder / "cache"))
        result = run("app", "Kalaha", "oware", "-o", folder / "app", "--jobs", 1)
    assert "with 2 games" in result.stdout
    return folder / "app"


def test_only_the_games_that_are_named_are_written(site):
    assert {file.name.split(".")[0] for file in (site / "games").iterdir()} == {"kalah", "oware"}


def test_every_link_leads_to_a_file_of_the_site(site):
    for page in site.rglob("*.html"):
        text = re.sub("(?s)<template.*?</template>", "", page.read_text("utf-8"))
        for link in re.findall(r'(?:href|src)="(?!#)([^"#]*)', text):
            assert (page.parent / link).resolve().is_relative_to(site), (page, link)
            assert (page.parent / link).is_file(), (page, link)


@pytest.mark.sweep
def test_writing_again_removes_old_games_and_leaves_other_files(site):
    shutil.copytree(site, "app")
    write("app/CNAME", "mine")
    write("private/five.yaml", "name: five\nextends: kalah\nsetup: {pit: 5}\n")
    assert run("app", Path("private/five.yaml").resolve(), "-o", "app").exit_code == 0
    assert sorted(path.name for path in Path("app/en").iterdir() if path.is_dir()) == ["five"]
    assert Path("app/CNAME").read_text() == "mine"
    assert "private" not in Path("app/en/five/play.html").read_text("utf-8")


def test_a_file_of_someone_elses_is_not_overwritten():
    write("app/index.html", "mine")
    assert "not calakit's" in run("app", "-o", "app").stderr
    assert Path("app/index.html").read_text() == "mine"


def test_the_cache_makes_a_file_once_for_the_same_settings():
    cached("a", "one", lambda: b"first")
    assert cached("a", "one", lambda: b"second") == b"first"
    assert cached("a", "two", lambda: b"third") == b"third"


def test_a_file_that_is_cut_short_in_the_cache_is_made_again(monkeypatch):
    monkeypatch.setenv("CALAKIT_CACHE", "cache")
    cached("a", "", lambda: b"first")
    [file] = Path("cache/app").iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    assert cached("a", "", lambda: b"second") == b"second"


def is_kept(page, file):
    return page.js(f"caches.match(new URL('../../{file}', location).href).then(Boolean)")


def updated(page):
    """Return the caches' names. One look for a new release may only join an earlier look."""
    page.js("navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})")
    return page.js(CACHES)


@contextmanager
def holding(page, address, names):
    """Hold caches open in a second tab. A driven WebKit loses one's files once nothing holds it."""
    browser, tab = page.browser, page.browser.current_window_handle
    browser.switch_to.new_window("tab")
    holder = browser.current_window_handle
    browser.get(address)
    page.wait_for(f"location.href === '{address}'")
    page.js(f"void (globalThis.held = await Promise.all({names}.map((name) => caches.open(name))))")
    browser.switch_to.window(tab)
    try:
        yield
    finally:
        browser.switch_to.window(holder)
        browser.close()
        browser.switch_to.window(tab)


@pytest.mark.sweep
def test_it_works_offline_under_any_path_and_a_new_release_keeps_the_games(every_page, site):
    page = every_page
    shutil.copytree(site, "host/any path")
    write("host/blank.html", '<link rel="icon" href="data:,">')
    for file in Path("host").rglob("*"):
        os.utime(file, (0, 1e9))  # a browser takes a file this old to stay fresh
    release = re.search('{"name": "(.*?)"', (site / "service-worker.js").read_text("utf-8"))[1]
    with hosting(Path("host").resolve()) as host:
        app = f"{host.address}any%20path/"
        old, new = (f"calakit {app} {name}" for name in (release, f"new{release}"))
        with holding(page, f"{host.address}blank.html", [old, new]):
            page.visit(f"{app}en/kalah/play.html")
            page.wait_for(WAITS)
            page.press("1")
            page.wait_for(f"plies.length >= 2 && {WAITS}")
            played = page.js("plies.length")
            page.wait_for(lambda: is_kept(page, "games/kalah.js"))
            assert not [path for path in host.asked if "oware.js" in path]
            page.wait_for("navigator.serviceWorker.controller !== null")
            page.browser.refresh()  # the first visit's page came straight from the host
            page.wait_for("performance.getEntriesByType('navigation')[0].type === 'reload'")

            for file in ("en/kalah/play.html", "service-worker.js"):
                text = Path("host/any path", file).read_text("utf-8")
                newer = text.replace('{"name": "', '{"name": "new').replace(
                    "<title>", "<title>New "
                )
                write(f"host/any path/{file}", newer)
            page.wait_for(lambda: updated(page) == [new])

            host.is_online = False
            page.visit(f"{app}en/kalah/play.html")
            page.wait_for(WAITS)
            assert page.browser.title.startswith("New ")
            assert page.js("plies.length") == played
            page.visit(f"{app}en/oware/play.html")
            page.wait_for("document.querySelector('#not-here')?.hidden === false")
            page.visit(app)
            assert len(page.find_all("#games .game")) == 2


@pytest.mark.sweep
def test_it_can_be_installed_and_keeps_games_on_request(page, site):
    with hosting(site) as host:
        page.visit(host.address)
        page.touch(page.find("#keep"))
        page.wait_for("document.querySelector('#kept').textContent.includes('2 games are ready')")
        faults = page.browser.execute_cdp_cmd("Page.getInstallabilityErrors", {})
        assert faults == {"installabilityErrors": []}
        host.is_online = False
        page.visit(f"{host.address}de/oware/play.html")
        page.wait_for(WAITS)
