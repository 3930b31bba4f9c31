"""The organiser's choices for an event or a season, from tournament.yaml and from options."""

import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, BinaryIO, NamedTuple

from calakit.records.model.players import name_key
from calakit.rules.yaml_tree import Node, fail, parse_tree
from calakit.support import limits
from calakit.support.decoding import CheckedText, decode
from calakit.support.diagnostics import Location, RulesetError
from calakit.support.english import quoted, suggestion
from calakit.support.typography import PLAIN_FORMS
from calakit.words.values import described

SWISS, ALL_PLAY_ALL, FREE = "swiss", "all-play-all", "free"
TIE_BREAKS = (
    *("direct", "sonneborn-berger", "buchholz", "buchholz-cut", "wins"),
    *("seeds", "seed-difference", "game-points", "north-points"),
)
_OTHER_WORDS = {
    "round-robin": ALL_PLAY_ALL,
    **dict.fromkeys(("direct-games", "direct-encounter", "head-to-head"), "direct"),
    **dict.fromkeys(("buchholz-cut-1", "buchholz-cut1", "cut1"), "buchholz-cut"),
    "sb": "sonneborn-berger",
}
_NUMBER = re.compile(r"[0-9]{1,4}(?:[.,][0-9]{1,3})?|[.][0-9]{1,3}|[0-9]/[1-9]")


class Points(NamedTuple):
    """What each result is worth. A half bye is worth a draw, and a missed game nothing."""

    win: float = 1
    draw: float = 0.5
    loss: float = 0
    bye: float = 1


class Elo(NamedTuple):
    """How ratings are worked out."""

    k: float = 32
    start: float = 1500
    after_each: str = "game"  # or "event"


@dataclass(frozen=True)
class Settings:
    """The choices that hold for some games. None means that the games themselves decide."""

    event: str | None = None  # of the games that have no Event tag
    ruleset: tuple[str, Location] | None = None  # for new pairings, and where it is written
    system: str | None = None
    rounds: int | None = None
    cycles: int = 1
    games_per_match: int | None = None
    points_for: str = "games"  # or "matches"
    points: Points = field(default_factory=Points)
    tie_breaks: tuple[str, ...] | None = None
    tie_break_rules: str = "2026"
    players: tuple[str, ...] = ()  # in the order of their seeding
    aliases: Mapping[str, str] = field(default_factory=dict)  # by `name_key`
    ratings: Mapping[str, float] = field(default_factory=dict)  # likewise
    elo: Elo = field(default_factory=Elo)

    @property
    def counting(self) -> "Settings | None":
        """The choices that can change a table, or None if all of those are the usual ones."""
        rest = replace(self, event=None, ruleset=None, rounds=None, players=())
        return None if rest == Settings() else rest


def _text(node: Node) -> str:
    if not isinstance(node.value, str) or not node.value.strip():
        found = described(node.value) if node.value else "nothing"
        fail(node.at, "bad-value", f"expected text, not {found}", "if it is a name, quote it")
    return " ".join(node.value.replace("\0", " ").split())


def _number(node: Node) -> float:
    text = _text(node).translate(PLAIN_FORMS).replace("½", ".5")
    if not _NUMBER.fullmatch(text):
        message = f"expected a number from 0 to 9999, not {quoted(text)}"
        fail(node.at, "bad-value", message, "write it like 2, 0.5 or 1/2")
    return float(Fraction(text.replace(",", ".")))


def _rating(node: Node) -> float:
    if re.fullmatch("[0-9][.,][0-9]{3}", _text(node)):
        fail(node.at, "bad-value", "a rating has no mark for thousands", "write it like 1500")
    return _number(node)


def _count(node: Node) -> int:
    number = _number(node)
    if not (number.is_integer() and 1 <= number <= limits.EVENT_ROUNDS):
        fail(node.at, "bad-value", f"expected a whole number from 1 to {limits.EVENT_ROUNDS:,}")
    return int(number)


def _hyphenated(text: str) -> str:
    return "-".join(text.translate(PLAIN_FORMS).lower().replace("_", " ").split())


def _word(words: tuple[str, ...], node: Node) -> str:
    word = _hyphenated(_text(node))
    word = _OTHER_WORDS.get(word, word)
    if word not in words:
        fail(node.at, "bad-value", f"{quoted(_text(node))} is unknown", suggestion(word, words))
    return word


def _items(node: Node, separator: str = "[,;]") -> list[Node]:
    """Return the items of a list, or of a text that is parted by separators."""
    if isinstance(node.value, list):
        return node.value
    parts = re.split(separator, _text(node))
    return [Node(part.strip(), node.at, node.key_at, node.layer) for part in parts]


def _distinct(nodes: list[Node], read: Callable[[Node], str]) -> tuple[str, ...]:
    values: dict[str, str] = {}
    for node in nodes:
        if (key := name_key(value := read(node))) in values:
            fail(node.at, "bad-value", f"{quoted(value)} is listed twice", "remove one")
        values[key] = value
    return tuple(values.values())


def _map(node: Node, example: str) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        fail(node.at, "bad-value", "expected a map of keys", f"write it like {example}")
    return node.value


def _fields(
    entries: Mapping[str, Node], readers: Mapping[str, Callable[[Node], Any]]
) -> dict[str, Any]:
    """Read each key of a map with its reader, and return the values by their Python names."""
    values = {}
    for written, node in entries.items():
        if (key := _hyphenated(written)) not in readers:
            hint = suggestion({"name": "event", "format": "system"}.get(key, key), readers)
            fail(node.key_at, "unknown-key", f"{quoted(written)} is not a setting here", hint)
        if (name := key.replace("-", "_")) in values:
            fail(node.key_at, "duplicate-key", f"{quoted(key)} is written twice", "keep one")
        values[name] = readers[key](node)
    return values


def _points(node: Node) -> Points:
    if isinstance(node.value, dict):
        given = _fields(node.value, dict.fromkeys(Points._fields, _number))
    else:
        is_hyphenated = "-" in str(node.value).translate(PLAIN_FORMS)
        items = _items(node, "[-–−]" if is_hyphenated else r"\s*[,;]\s*|\s+")
        if len(items) != 3:
            message = "expected the points for a win, a draw and a loss"
            fail(node.at, "bad-value", message, "write three numbers, like 1,0.5,0")
        given = dict(zip(Points._fields, map(_number, items), strict=False))
    win = given.get("win", 1)
    points = Points(**{"draw": win / 2, "bye": win} | given)
    if not (points.win >= points.draw >= points.loss and points.win > points.loss):
        message = "a win must be worth more than a loss, and a draw must lie between them"
        fail(node.at, "bad-value", message, "the order is win, draw, loss")
    return points


def _tie_breaks(node: Node) -> tuple[str, ...]:
    if node.value in ("none", None):
        return ()
    return _distinct(_items(node), partial(_word, TIE_BREAKS))


def _players(node: Node) -> tuple[str, ...]:
    if not isinstance(node.value, list):
        hint = "write it like [Ada, Bo]; their ratings go under 'ratings'"
        fail(node.at, "bad-value", "expected a list of names", hint)
    return _distinct(node.value, _text)


def _by_name(read: Callable[[Node], Any], example: str, node: Node) -> dict[str, Any]:
    entries = _map(node, example)
    _distinct([Node(name, each.key_at, each.key_at, 0) for name, each in entries.items()], _text)
    return {name_key(name): read(each) for name, each in entries.items()}


def _elo(node: Node) -> dict[str, Any]:
    readers = {"k": _number, "start": _rating, "after-each": partial(_word, ("game", "event"))}
    return _fields(_map(node, "{k: 32, start: 1500}"), readers)  # type: ignore[arg-type]


_READERS: dict[str, Callable[[Node], Any]] = {
    "event": _text,
    "ruleset": lambda node: (_text(node), node.at),
    "system": partial(_word, (SWISS, ALL_PLAY_ALL, FREE)),
    "rounds": _count,
    "cycles": _count,
    "games-per-match": _count,
    "points-for": partial(_word, ("games", "matches")),
    "points": _points,
    "tie-breaks": _tie_breaks,
    "tie-break-rules": partial(_word, ("2023", "2026")),
    "players": _players,
    "aliases": partial(_by_name, _text, "{Zoe: Zoë}"),
    "ratings": partial(_by_name, _rating, "{Ada: 1600}"),
    "elo": _elo,
}


def read_settings(stream: BinaryIO, file: str, encoding: str | None) -> dict[str, Any]:
    """Return the settings in a file, by the names of their fields. Raises RulesetError."""
    data = stream.read(limits.RULESET_BYTES + 1)
    if len(data) > limits.RULESET_BYTES:
        fail(Location(file), "limit", f"this file has over {limits.RULESET_BYTES // 1024} KiB")
    text = CheckedText(decode(io.BytesIO(data), encoding), file, RulesetError).read()
    return _fields(parse_tree(text, file, noun="tournament").entries, _READERS)


def read_options(options: Mapping[str, str | None]) -> dict[str, Any]:
    """Return the settings that options give, like `read_settings`. The keys are those of YAML."""
    nodes = {}
    for key, text in options.items():
        if text is not None:
            at = Location(f"--{key}", width=len(text), text=text)
            nodes[key] = Node(text, at, at, 0)
    return _fields(nodes, _READERS)
