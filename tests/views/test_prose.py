"""Sentences of `rules explain` that must suit their case."""

import pytest
from helpers import run, write

from calakit.views.prose.blocks import paragraph
from calakit.views.prose.markdown import to_markdown


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        (
            "extends: banan-cala\nenter: {max: 1}",
            "Take one piece of any kind out of your store, and put it in your pit 1.",
        ),
        (
            "extends: kalah\nenter: {max: 1}",
            "Take one seed out of your store, and put it in your pit 1.",
        ),
        (
            "board: {pits: 6}\nsetup: {pit: 4}\n"
            "landing: {on: {when: {here: 2+}, take: [here], then: relay, restart: here}}",
            "Begin in that same pit.",
        ),
    ],
)
def test_the_sentence(rules, sentence):
    assert sentence in " ".join(
        run("rules", "explain", "-", stdin=f"name: v\n{rules}").stdout.split()
    )


@pytest.mark.parametrize(
    ("rules", "has_otherwise"),
    [
        ("landing: {tip: {take: [here], count: 1}}", True),
        ("landing: {capture: {then: continue}, tip: {take: [here], count: 1}}", False),
        (
            "moves: {a: {when: {here: 1}, then: avoid}, b: {then: avoid}}\n"
            "end: {stuck: {when: {stuck: true}}}",
            False,
        ),
        ("end: {out: {when: {own-score: 9+}, then: continue}}", False),
    ],
)
def test_otherwise_follows_only_rules_that_stop(rules, has_otherwise):
    text = run("rules", "explain", write("v.yaml", f"name: v\nextends: kalah\n{rules}")).stdout
    assert "Your turn" in text
    assert ("Otherwise" in text) is has_otherwise


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("see https://a.org/Ouri_(jogo)", "see <https://a.org/Ouri_(jogo)>\n"),
        ("https://a.org/<b>_", "https://a.org/&lt;b&gt;\\_\n"),
        ("1. No list", "1\\. No list\n"),
        (f"{'a' * 75} pit 12. Go", f"{'a' * 75}\npit 12. Go\n"),
    ],
)
def test_markdown_stays_text_and_reads_well_in_a_terminal(text, written):
    assert to_markdown([paragraph(text)]) == written
