import pytest
from browsers import Page, launch
from helpers import in_the_sweep


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    """Each is started when it is first wanted."""
    started = {}

    def page_in(name):
        if name not in started:
            downloads = tmp_path_factory.mktemp("downloads")
            started[name] = Page(launch(name, downloads), downloads)
        return started[name]

    yield page_in
    for page in started.values():
        page.browser.quit()


def checked(page):
    yield page
    page.js("location.protocol === 'file:' && localStorage.clear()")
    problems = page.browser.get_log("browser") if page.is_chromium else []
    page.browser.get("about:blank")
    assert problems == []


@pytest.fixture
def page(browsers):
    yield from checked(browsers("chromium"))


@pytest.fixture(params=["chromium", *in_the_sweep(["firefox"])])
def any_page(browsers, request):
    yield from checked(browsers(request.param))
