"""Reading and writing one tag: `[Event "Kitchen table"]`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from calakit.records.model.notation import RESULTS
from calakit.rules.catalogue import YAML_SUFFIXES, bundled_name, bundled_path, own_name
from calakit.support.diagnostics import InputError
from calakit.support.english import nearest
from calakit.support.messages import t
from calakit.support.resources import RULESETS
from calakit.support.typography import PLAIN_FORMS

CHECKED = ("Ruleset", "RulesDigest", "Position", "Final", "Result", "Score")
_OTHERS = "Termination South North White Black Event Site Date Round Variant FEN P1 P2"
SPELLING = {name.lower(): name for name in (*CHECKED, *_OTHERS.split())}
_LIKENESS = 0.75
_POSITION = re.compile(r"\S+ \S+ \S+ [SN-]")
_SHAPES = {
    "Position": _POSITION,
    "Final": _POSITION,
    "Score": re.compile(r"-?\d+:-?\d+"),
    "RulesDigest": re.compile(r"[0-9a-f]{16}"),
}

_OTHER_NAMES = {
    **dict.fromkeys(("oware-abapa", "abapa"), "oware"),
    **dict.fromkeys(("togyzqumalaq", "togyzkumalak", "togyz-kumalak"), "toguz-kumalak"),
}

TAG_NAME = r"[^\W\d][\w-]{0,79}"
TAG = re.compile(
    rf"""\[\s*({TAG_NAME})\s*(?:"((?:[^"\\]|\\.)*+)"|["“„”«]((?:[^"\\]|\\.)*?)["”“»])\s*\]"""
)


def read_tag(line: str, start: int) -> tuple[str, str, int] | None:
    """Return the name, the value and the end of the tag at `start`, or None if it is malformed."""
    match = TAG.match(line, start)
    if not match:
        return None
    value = match[2] if match[2] is not None else match[3]
    if "\\" in value:
        value = re.sub(r'\\(["\\])', r"\1", value)
    return spelt(match[1]), value, match.end()


def spelt(name: str) -> str:
    """Return a tag's name in its usual letter case, if it is a known tag."""
    return SPELLING.get(name.lower(), name)


def game_named(text: str) -> str | None:
    """Return the bundled ruleset that a Variant tag names, by any of its names, or None."""
    return game_surely_named(text) or bundled_name(text)


@lru_cache(maxsize=64)
def game_surely_named(text: str) -> str | None:
    """Return the game at the top of rulesets/ that a tag names as programs spell it, or None.

    Only such a tag can contradict a record's other rules. People use other names loosely, as they
    do "Mancala", and a record must not be judged another way because the catalogue has grown.
    """
    name = "-".join(text[:100].translate(PLAIN_FORMS).lower().split())
    named = _OTHER_NAMES.get(name) or own_name(name)
    return named if named and bundled_path(named).parent == RULESETS else None


def malformed(text: str) -> InputError:
    """Return the error for a tag that cannot be read, with a hint at the likely cause."""
    quotes = len(re.findall('["“”„]', text))
    hint = t('a tag looks like [Event "Club night"], on one line')
    if re.match(r"\[\s*(\{|$)", text):
        hint = t("if this is JSON, nothing may come before it in the file")
    elif quotes > 2:
        hint = t('write a quote inside the value as \\"')
    elif quotes < 2:
        hint = t('put the value between double quotes, like [Event "Club night"]')
    elif "]" not in text:
        hint = t("close it with ]")
    return InputError("bad-tag", t("cannot read this tag"), hint)


def write_tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def check_tag(name: str, value: str) -> None:
    """Raise InputError unless a tag from elsewhere can be written and read back."""
    if not re.fullmatch(TAG_NAME, name):
        raise InputError(
            "bad-tag", t("{name} cannot be a tag's name", name=repr(name[:60])), t("use one word")
        )
    if re.search("[\0\r\n\ud800-\udfff]", value):
        raise InputError(
            "bad-tag", t("the value of the tag {name} must be one line of text", name=name)
        )


def probably_meant(name: str, value: str) -> str | None:
    """Return the checked tag that this one seems to misspell, by its name and value, or None."""
    if not _is_like_a_checked_tag(name):
        return None
    names = [tag for tag, shape in _SHAPES.items() if shape.fullmatch(value)]
    if value in RESULTS or bundled_name(value[:100]) or value.endswith(YAML_SUFFIXES):
        names.append("Result" if value in RESULTS else "Ruleset")
    return nearest(name, names, cutoff=_LIKENESS) if names else None


@lru_cache(maxsize=256)
def _is_like_a_checked_tag(name: str) -> bool:
    return name.lower() not in SPELLING and bool(nearest(name, CHECKED, cutoff=_LIKENESS))


REPETITION = "repetition"


def ends_by_repetition(tags: Mapping[str, str]) -> bool:
    """Return whether a game's tags say that a player ended it because it only circled."""
    return "Termination" in tags and tags["Termination"].strip().lower() == REPETITION
