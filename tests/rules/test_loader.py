"""What the ruleset loader accepts, and where it points when it does not."""

import os
import re

import pytest
from helpers import codes, findings, ruleset, run, run_json, write

import calakit

KALAH = "name: x\nextends: kalah\n"
BANAN = "name: x\nextends: banan-cala\n"
BARE = "name: x\nboard: {pits: 6}\nsetup: {pit: 4}\n"

# The text, the code, the line and column, and words that the report must hold.
REFUSED = [
    ("", "empty-file", (1, 1), ""),
    ("- a\n", "bad-value", (1, 1), "map of keys"),
    ("name: x\n", "missing-key", (1, 1), "board"),
    ("format: 2\nname: x\nfuture: 1\n", "bad-value", (1, 9), "format 1"),
    (
        KALAH + "sow: {stores: own}\nsow: {stores: both}\n",
        "duplicate-key",
        (4, 1),
        "line 3 and line 4",
    ),
    (KALAH + "sow:\n\tstores: own\n", "yaml-syntax", (4, 1), "indent with spaces"),
    (KALAH + "sow: {stores: own\n", "yaml-syntax", (3, 6), "close"),
    (KALAH + "---\nname: y\n", "yaml-syntax", (4, 1), "one ruleset"),
    (KALAH + "about: !!python/object:os.system x\n", "yaml-syntax", (3, 8), "tags"),
    (KALAH + "examples:\n  - result: *\n", "yaml-syntax", (4, 13), "quotes"),
    (KALAH + "sow: {drection: clockwise}\n", "unknown-key", (3, 7), "'direction'"),
    (
        KALAH + "end:\n  ten: {when: {score: 10+}}\n",
        "unknown-key",
        (4, 16),
        "own-score: 10+",
    ),
    (
        BANAN + "score: {sets: {s: {of: [grape, apple], value: 2}}}\n",
        "bad-value",
        (3, 24),
        "{grape: 1, apple: 1}",
    ),
    (KALAH + "pits: 4\n", "unknown-key", (3, 1), "under 'board'"),
    (KALAH + "landing: {capture: {here: 2}}\n", "unknown-key", (3, 21), "under 'when'"),
    (KALAH + "end: {out: {chain: backward}}\n", "unknown-key", (3, 13), "'drop' and 'landing'"),
    (
        KALAH + "end: {out: {when: {after: {after: {}}}}}\n",
        "unknown-key",
        (3, 28),
        "inside 'after'",
    ),
    (KALAH + "sow: {direction: clokwise}\n", "bad-value", (3, 18), "'clockwise'"),
    (KALAH + "board: {pits: true}\n", "bad-value", (3, 15), "whole number"),
    (KALAH + "board: {pits: '6'}\n", "bad-value", (3, 15), "remove the quotes"),
    (KALAH + "board: {pits: 0}\n", "bad-value", (3, 15), "at least 1"),
    (KALAH + "board: {rows: 5}\n", "bad-value", (3, 15), "1, 2, 3 or 4"),
    (KALAH + "setup: {swap: yes}\n", "bad-value", (3, 15), "true or false"),
    (KALAH + "setup: {pit: [1, -2]}\n", "bad-value", (3, 18), "-2"),
    (KALAH + "landing: {capture: {take: here}}\n", "bad-value", (3, 27), "[here]"),
    (KALAH + "landing: {capture: {when: {here: 3-1}}}\n", "bad-value", (3, 34), "1-3"),
    (KALAH + "landing: {capture: {when: {here: {seed: 1}}}}\n", "bad-value", (3, 34), "count"),
    (KALAH + "end: {out: {when: {stuck: false}}}\n", "bad-value", (3, 27), "an earlier rule"),
    (KALAH + "landing:\n  capture:\n", "empty-value", (4, 3), "null"),
    (KALAH + "board: {pits:4}\n", "empty-value", (3, 9), "space after the colon"),
    (KALAH + "landing: {captrue: null}\n", "nothing-to-remove", (3, 11), "'capture'"),
    (KALAH + "landing: {a: {before: captrue}}\n", "unknown-rule", (3, 23), "'capture'"),
    (BARE + "end: {a: {before: b}, b: {before: a}}\n", "unknown-rule", (4, 19), "each"),
    ("name: x\nextends: kalha\n", "unknown-ruleset", (2, 10), "'kalah'"),
    ("name: x\nextends: x.yaml\n", "extends-cycle", (2, 10), ""),
    (BANAN + "setup: {store: {bananna: 1}}\n", "unknown-kind", (3, 26), "'banana'"),
    (BANAN + "pieces: {grape: null}\n", "unknown-kind", (3, 10), "'grape'"),
    (BANAN + "landing: {capture: {when: {piece: pear}}}\n", "unknown-kind", (3, 35), "pear"),
    (BANAN + "pieces: {berry: {symbol: b}}\n", "incompatible", (3, 26), "'banana'"),
    (BANAN + "pieces: {kiwi: {symbol: x}}\n", "bad-value", (3, 25), "captures"),
    (BANAN + "pieces: {kiwi: {value: 2}}\n", "missing-key", (3, 10), "symbol"),
    (BANAN + "setup: {pit: 2}\n", "incompatible", (3, 14), "map of kinds"),
    (BANAN + "board: {pits: 4}\n", "incompatible", (3, 15), "enter.max"),
    (KALAH + "board: {stores: none}\n", "incompatible", (3, 17), "needs stores"),
    (KALAH + "setup: {pit: [1, 2]}\n", "incompatible", (3, 9), "2 pits"),
    (KALAH + "sow: {stores: none}\n", "never-applies", (3, 15), "'again'"),
    (BARE + "landing: {a: {when: {in: own-store}}}\n", "never-applies", (4, 26), "no stores"),
    (BARE + "landing: {a: {when: {number: 7}}}\n", "never-applies", (4, 30), "number: 7"),
    (BARE + "landing: {a: {when: {lap: 2+}}}\n", "never-applies", (4, 27), "lap"),
    (BARE + "landing: {a: {when: {hand: 1+}}}\n", "never-applies", (4, 28), "hand"),
    (BARE + "landing: {a: {take: [behind]}}\n", "never-applies", (4, 22), "four rows"),
    (BARE + "drop: {a: {when: {in: claimed}}}\n", "never-applies", (4, 23), "claims"),
    (BARE + "end: {a: {when: {here: 1}}}\n", "never-applies", (4, 24), "for a player"),
    (BARE + "landing: {a: {when: {stuck: true}}}\n", "incompatible", (4, 29), "'end'"),
    (BARE + "moves: {a: {when: {captured: 0}, then: avoid}}\n", "incompatible", (4, 30), "'after'"),
    (BARE + "landing: {a: {then: relay}}\n", "incompatible", (4, 21), "takes nothing"),
    (
        BARE + "landing: {a: {then: relay, to: owner}}\n",
        "no-effect",
        (4, 32),
        "error[incompatible]",
    ),
    (BARE + "landing: {a: {take: [board], then: relay}}\n", "incompatible", (4, 22), "no one cell"),
    (BARE + "landing: {a: {direction: clockwise}}\n", "incompatible", (4, 26), "relay"),
    (BARE + "landing: {a: {then: claim}}\n", "incompatible", (4, 21), "opponent-pits"),
    (
        "name: x\nextends: hus\nlanding: {capture: {take: [opposite]}}\n",
        "incompatible",
        (3, 28),
        "does not sow",
    ),
    ("name: x\nextends: tchuka-ruma\nsetup: {swap: true}\n", "incompatible", (3, 15), "solitaire"),
    (
        BANAN + "landing: {a: {take: [here], then: relay}}\n",
        "incompatible",
        (3, 35),
        "chosen order",
    ),
    (
        BANAN + "landing: {big: {when: {in: own-pits, here: 1, opposite: 3+}, then: move-again}}\n",
        "pre-empted",
        (3, 11),
        "before: capture",
    ),
    (KALAH + "examples: [{moves: 1 9}]\n", "no-such-move", (3, 22), "pit 9"),
    (KALAH + "examples: [{moves: 3, score: 19:5}]\n", "wrong-score", (3, 30), "1:0"),
    (KALAH + "examples: [{moves: 3, result: 1-0}]\n", "wrong-result", (3, 31), "not over"),
    (KALAH + "examples: [{moves: 3, illegal: true}]\n", "example-failed", (3, 20), "legal"),
    (KALAH + "examples: [{moves: 3 3 1, illegal: true}]\n", "empty-pit", (3, 22), ""),
    (KALAH + "examples: [{moves: oops, illegal: true}]\n", "unreadable-move", (3, 20), ""),
]


@pytest.mark.parametrize(("text", "code", "place", "words"), REFUSED, ids=lambda x: str(x)[-40:])
def test_refused(text, code, place, words):
    assert findings(text, "x.yaml")[0] == (code, *place)
    result = run("validate", "x.yaml")
    assert result.exit_code == 1
    assert words in result.stdout


def test_an_error_in_a_parent_points_at_the_parent():
    write("base/parent.yaml", BARE + "sow: {origin: frist}\n")
    result = run("validate", write("child.yaml", "name: y\nextends: base/parent.yaml\n"))
    assert result.stdout.startswith(f"base{os.sep}parent.yaml:4:15: error[bad-value]")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (KALAH + "landing: {captures: {when: {here: 5}}}\n", "similar-name"),
        (BARE + "landing: {a: {to: opponent}}\n", "no-effect"),
    ],
)
def test_warned(text, code):
    assert codes(text, "x.yaml") == [code]
    assert (
        run("validate", "x.yaml").exit_code,
        run("validate", "--strict", "x.yaml").exit_code,
    ) == (0, 1)


def test_yaml_does_not_guess():
    text = "name: no\nboard: {pits: 2}\npieces: {on: {symbol: n}}\nsetup: {pit: 010}\n"
    rules = calakit.load_ruleset(write("x.yaml", text))
    assert (rules.name, list(rules.pieces)) == ("no", ["on"])
    assert str(calakit.Game(rules).start) == "10,10/10,10 0/0 0/0 S"
    assert (
        calakit.load_ruleset(write("y.yaml", run("rules", "show", "x.yaml").stdout)).digest
        == rules.digest
    )


CLEAN = """name: café
extends: banan-cala
pieces:
  grape: {value: -2}
landing:
  capture:
    when: {opposite: "1-8"}
"""
AS_SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.rstrip(),
    "tabs between tokens": CLEAN.replace(": ", ":\t").replace("\n", "\t\n\t\n"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "curly quotes": CLEAN.replace('"1-8"', "“1-8”").replace("café", "‘café’"),
    "dashes": CLEAN.replace("-", "–"),
    "capitals in a ruleset's name": CLEAN.replace("banan-cala", "Banan-Cala"),
    "document markers": f"---\n{CLEAN}...\n",
    "a comment": f"# A variant\n\n{CLEAN}",
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_yaml_as_people_save_it(name):
    clean = calakit.load_ruleset(write("clean.yaml", CLEAN))
    saved = calakit.load_ruleset(write("saved.yaml", AS_SAVED[name]))
    assert (saved.name, saved.digest) == ("café", clean.digest)


def test_merging():
    rules = ruleset(
        "extends: oware\n"
        "end:\n"
        "  first: {before: second, when: {board: 1}}\n"
        "  second: {before: blocked, when: {board: 2}}\n"
        "  last: {when: {board: 3}}\n"
        "  majority: {to: self}\n"
        "  repetition: null\n"
    )
    assert list(rules.end) == ["majority", "first", "second", "blocked", "last"]
    assert (rules.end["majority"].take, rules.end["majority"].to) == (("board",), "self")
    assert (rules.examples, rules.about.title) == ((), "")


def test_one_sides_set_up_merges_with_the_shared_one():
    rules = ruleset("extends: banan-cala\nsetup: {store: {grape: 0}, north: {store: {apple: 1}}}")
    assert str(calakit.Game(rules).start).split()[1] == "6B6A6O/6BA6O"


@pytest.mark.parametrize(
    "same",
    [
        "about: {title: Other}\nexamples: [{moves: 1}]",
        "sow: {direction: counter-clockwise}\nboard: {rows: 2}\nscore: {count: [pile, store]}",
        "setup: {pit: [4, 4, 4, 4, 4, {seed: 4}], pile: 0, north: {pit: 4}, swap: false}",
        "landing: {capture: {about: Two or three., when: {here: 2-3}, to: self, then: stop}}",
    ],
)
def test_the_digest_ignores_spelling(same):
    assert ruleset(f"extends: oware\n{same}").digest == calakit.load_ruleset("oware").digest


def test_the_digest_covers_the_order_of_rules_and_of_pieces():
    reordered = ruleset("extends: oware\nend: {repetition: {before: majority}}")
    assert reordered.digest != calakit.load_ruleset("oware").digest
    board = "board: {pits: 1}\nsetup: {pit: {a: 1}}\n"
    ab = ruleset(board + "pieces: {a: {symbol: A}, b: {symbol: B}}")
    assert ab.digest != ruleset(board + "pieces: {b: {symbol: B}, a: {symbol: A}}").digest


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ("{gold: {symbol: G, value: 5}}", ["no-effect"]),
        ("{seed: null, gold: {symbol: G, value: 5}}", []),
        ("{seed: {value: 5}}", []),
    ],
)
def test_a_kind_that_replaces_inherited_seeds_unasked_gets_a_warning(pieces, expected):
    assert codes(f"name: v\nextends: kalah\npieces: {pieces}", "v.yaml") == expected


@pytest.mark.parametrize(
    "variant",
    [
        "extends: kalah\nboard: {rows: 3}",
        "extends: kalah\nsow: {path: [1-6, o1-o6]}",
        "extends: kalah-pie\nmatch: {wins: 2}",
    ],
)
def test_a_hint_gives_the_yaml_that_mends_the_clash(variant):
    [first, *_] = run_json("validate", write("v.yaml", f"name: v\n{variant}"))["diagnostics"]
    fix = re.search(r"write (\w+: \{.*?\})", first["hint"])[1]
    assert first["code"] not in codes(f"name: w\nextends: v.yaml\n{fix}", "w.yaml")


def test_a_ruleset_in_another_encoding_is_read_only_once_that_is_named():
    content = "name: café\nextends: kalah\n".encode("cp1252")
    assert codes(content, "v.yaml") == ["encoding"]
    assert calakit.load_ruleset("v.yaml", encoding="cp1252").name == "café"
