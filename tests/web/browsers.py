"""Real browsers, and a page in one as the tests use it."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers import run

PHONE, DESKTOP = (375, 667), (1200, 900)
PROGRAMS = {
    "chromium": ("chromium", "chromedriver"),
    "firefox": ("firefox-esr", "geckodriver"),
    "webkit": ("Xvfb", "WebKitWebDriver"),
}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
CHROMIUM_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
# It makes a global of each export of the page's modules, and then works out an expression.
WITH_THE_EXPORTS = """(async () => {
  if (!globalThis.hasTheExports) {
    if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
    const { imports = {} } = JSON.parse(document.querySelector("[type=importmap]")?.text ?? "{}");
    const sources = Object.values(imports).map((address) => atob(address.split(",")[1]));
    const isWorker = (name) => sources.some((text) => text.includes(`resolve("${name}")`));
    const linked = [...document.querySelectorAll("[rel=modulepreload]")].map(({ href }) => href);
    const names = [...Object.keys(imports).filter((name) => !isWorker(name)), ...linked];
    for (const module of (await Promise.all(names.map((name) => import(name)))).reverse()) {
      for (const name of Object.keys(module)) {
        Reflect.defineProperty(globalThis, name, { get: () => module[name], configurable: true });
      }
    }
    globalThis.hasTheExports = true;
  }
  return JSON.stringify([await (EXPRESSION)]);
})()"""
MIDDLE_IN_VIEW = """
const middle = () => {
  const { x, y, width, height } = arguments[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
};
if (!arguments[0].contains(document.elementFromPoint(...middle()))) {
  arguments[0].scrollIntoView({ block: "nearest", inline: "nearest" });
}
return middle();
"""
HAS_LOADED = "return document.readyState === 'complete'"
BUTTON_NAMED = """
return [...document.querySelectorAll("button")].find((button) =>
  button.checkVisibility() && (button.ariaLabel ?? button.textContent).startsWith(arguments[0]));
"""


def require(is_there, what):
    if not is_there:
        assert not os.environ.get("CALAKIT_REQUIRE_BROWSER"), f"CI needs {what}"
        pytest.skip(f"needs {what}")


@contextmanager
def launched(name, downloads):
    """Start a browser, and quit it afterwards."""
    programs = [shutil.which(program) for program in PROGRAMS[name]]
    require(all(programs), f"{' and '.join(PROGRAMS[name])} on the PATH")
    start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name]
    with start(*programs, downloads) as browser:
        yield Page(browser, downloads)


def _chromium(binary, driver, downloads):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = binary
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root
    for flag in CHROMIUM_FLAGS.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(binary, driver, downloads):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    options.enable_bidi = True  # the only way to a window as narrow as a phone
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def _webkit(xvfb, driver, folder):
    """WebKit cannot run headless, so it gets a screen that nobody sees."""
    from selenium import webdriver

    (folder / "gtk-3.0").mkdir(exist_ok=True)
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    narrow_toolbar = "* { min-width: 0; margin: 0; padding: 0; font-size: 4px; }"
    (folder / "gtk-3.0" / "gtk.css").write_text(narrow_toolbar)  # or no window is a phone's size
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            own = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "XDG_CONFIG_HOME": str(folder),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(driver, env=os.environ | own)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


class Page:
    def __init__(self, browser, downloads):
        self.browser, self.downloads = browser, downloads
        self.is_chromium = browser.name == "chrome"

    def visit(self, file, fragment="", *, size=DESKTOP, motion="reduce", scheme="light"):
        """Open a file or an address. Only Chromium can be dark, or show motion."""
        browser, viewport = self.browser, {"width": size[0], "height": size[1]}
        browser.get("about:blank")
        if self.is_chromium:
            features = {"prefers-reduced-motion": motion, "prefers-color-scheme": scheme}
            media = [{"name": name, "value": value} for name, value in features.items()]
            browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": media})
            metrics = viewport | {"deviceScaleFactor": 1, "mobile": size == PHONE}
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        elif browser.name == "firefox":
            window = browser.current_window_handle
            browser.browsing_context.set_viewport(context=window, viewport=viewport)
        else:
            self._fit_the_window(size)
        is_served = str(file).startswith("http://")
        browser.get((file if is_served else Path(file).resolve().as_uri()) + fragment)
        self.wait_for(lambda: browser.execute_script(HAS_LOADED))  # WebKit's driver may not

    def _fit_the_window(self, size):
        inner, outer = self.js("[innerWidth, innerHeight]"), self.browser.get_window_size()
        bars = outer["height"] - inner[1]
        self.browser.set_window_size(size[0], size[1] + bars)
        self.wait_for(f"innerHeight === {size[1]}")

    def open(self, record, fragment="", **looks):
        result = run("replay", record, "--html", "page.html", "--force")
        self.visit("page.html", fragment, **looks)
        return result

    def js(self, expression):
        """It sees all that the page's modules export. A promise is awaited."""
        code = WITH_THE_EXPORTS.replace("EXPRESSION", expression)
        if self.browser.name != "firefox":
            return json.loads(self.browser.execute_script(f"return {code}"))[0]
        # Firefox keeps the driver's ordinary scripts apart from the page's.
        answer = self.browser.script.execute(f"() => {code}")
        return json.loads(answer["value"])[0]

    def accessibility_faults(self):
        """Return what axe-core finds wrong with the page as it is now, a line for each element."""
        require(AXE.is_file(), "axe-core: run `npm ci`")
        if not self.js("Boolean(globalThis.axe)"):
            self.js(f"void (function () {{ {AXE.read_text('utf-8')}\n }}).call(window)")
        return [
            f"{fault['id']}: {node['target']}: {node['failureSummary']}"
            for fault in self.js("axe.run({preload: false}).then((found) => found.violations)")
            for node in fault["nodes"]
        ]

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def find_all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def button(self, name):
        """Return the first that shows whose name begins like this."""
        return self.browser.execute_script(BUTTON_NAMED, name)

    def press(self, *keys):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.browser).send_keys(*(getattr(Keys, key, key) for key in keys)).perform()

    def touch(self, element):
        """By its place on the screen: only Chromium's driver can click an SVG group."""
        from selenium.webdriver import ActionChains

        actions = ActionChains(self.browser, duration=0)
        place = self.browser.execute_script(MIDDLE_IN_VIEW, element)
        actions.w3c_actions.pointer_action.move_to_location(*place)
        actions.click().perform()

    def wait_for(self, condition):
        deadline = time.monotonic() + 40
        while time.monotonic() < deadline:
            if found := self.js(condition) if isinstance(condition, str) else condition():
                return found
            time.sleep(0.01)
        raise AssertionError(f"this never came about: {condition}")

    def reaches(self, step):
        return self.wait_for(f"document.body.dataset.shown === '{step}'")

    def cell(self, name):
        return self.browser.find_element("xpath", f'//*[@data-cell][starts-with(*, "{name}:")]')

    def label(self, name):
        return self.cell(name).accessible_name

    def counts(self, name):
        return self.cell(name).get_attribute("data-counts")
