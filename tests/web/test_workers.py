"""A worker gets its memory, however many pages the tab has shown before."""

import pytest
from helpers import game, write
from play_steps import begin, tap

from calakit.web.analysis_page import analysis_page

# Just as a worker is first spoken to, it leaves as many dead memories as Chromium has room for.
USE_UP_THE_MEMORIES = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...parts) {
  const memories = [];
  try {
    while (!globalThis.isFull && memories.length < 1000) {
      memories.push(new WebAssembly.Memory({ initial: 1 }));
    }
  } catch {
    globalThis.isFull = true;
  }
  post.apply(this, parts);
};
"""


@pytest.fixture
def full_tab(page):
    command = page.browser.execute_cdp_cmd
    script = command("Page.addScriptToEvaluateOnNewDocument", {"source": USE_UP_THE_MEMORIES})
    yield page
    command("Page.removeScriptToEvaluateOnNewDocument", script)


def test_a_bot_moves(full_tab):
    begin(full_tab, "kalah", "--north", "beginner")
    tap(full_tab, "South's pit 1")
    assert full_tab.js("isFull && plies.some(({ move }) => move.by === 'beginner')")


def test_the_best_moves_are_found(full_tab):
    full_tab.visit(write("analysis.html", analysis_page(game("kalah")._engine, "kalah")))
    full_tab.wait_for("byId('best').dataset.depth")
    assert full_tab.js("isFull")
