from contextlib import ExitStack

import pytest
from browsers import launched
from helpers import in_the_sweep

FORGET = "/^(file|http):/.test(location.protocol) && [localStorage.clear(), sessionStorage.clear()]"


class Browsers:
    """Each is started when it is first wanted, and again if it has crashed."""

    def __init__(self, tmp_path_factory):
        self._folders, self._started = tmp_path_factory, {}

    def __call__(self, name):
        if name not in self._started:
            running = ExitStack()
            page = running.enter_context(launched(name, self._folders.mktemp("downloads")))
            self._started[name] = page, running
        return self._started[name][0]

    def quit(self, *names):
        for name in names or list(self._started):
            self._started.pop(name)[1].close()


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    started = Browsers(tmp_path_factory)
    yield started
    started.quit()


def checked(browsers, name):
    page = browsers(name)
    from selenium.common import WebDriverException

    yield page
    try:
        page.js(FORGET)
        problems = page.browser.get_log("browser") if page.is_chromium else []
        page.browser.get("about:blank")
    except WebDriverException:
        browsers.quit(name)  # or every later test would fail with this one
        raise
    assert problems == []


@pytest.fixture
def page(browsers):
    yield from checked(browsers, "chromium")


@pytest.fixture(params=["chromium", *in_the_sweep(["firefox"])])
def any_page(browsers, request):
    yield from checked(browsers, request.param)


# WebKit's JavaScript engine can crash in a worker. A failed assertion is not tried again.
CRASHED = pytest.mark.flaky(
    reruns=8, only_rerun=["InvalidSessionIdException", "WebDriverException"]
)
WEBKIT = pytest.param("webkit", marks=[pytest.mark.sweep, CRASHED])


@pytest.fixture(params=["chromium", *in_the_sweep(["firefox"]), WEBKIT])
def every_page(browsers, request):
    """It is like `any_page`, with WebKit too, whose driver can download nothing."""
    yield from checked(browsers, request.param)
