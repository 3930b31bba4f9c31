"""The commented file that `rules new` starts a variant with."""

import shlex
import textwrap
from pathlib import Path

from calakit.engine.engine import Engine
from calakit.rules.ruleset import Ruleset
from calakit.rules.yaml_writer import inline_yaml, resolved, to_yaml
from calakit.support.english import printable

SCHEMA_FILE = "ruleset.schema.json"
# For a section that the parent leaves out: a first rule to try.
_IDEAS = {
    "enter": {"max": 1},
    "moves": {"no-singles": {"when": {"here": 1}, "then": "avoid"}},
    "drop": {"fours": {"when": {"here": 4}, "take": ["here"], "to": "owner"}},
    "landing": {"fives": {"when": {"here": 5}, "take": ["here"]}},
    "end": {"repetition": {"when": {"repeats": "2+"}}},
}


def scaffold(path: Path, parent: Ruleset, reference: str) -> str:
    """Return the text of a new ruleset that extends `parent`, which it names as `reference`."""
    name, file, base = path.stem, shlex.quote(path.name), shlex.quote(printable(reference))
    lines = [
        f"# yaml-language-server: $schema={SCHEMA_FILE}",
        "format: 1",
        f"name: {inline_yaml(name)}",
        f"extends: {inline_yaml(reference)}",
        "",
        *_comment(
            f"This plays exactly like {parent.name} until you change something. Below is all that "
            'it inherits: remove the "# " from the lines that you need, and edit them. Maps merge '
            "with the inherited ones, anything else replaces, and null removes."
        ),
        "##",
        f"##   calakit validate {file}",
        f"##   calakit rules explain {file}",
        f"##   calakit rules diff {base} {file}",
        f"##   calakit simulate {base} {file}",
    ]
    inherited = resolved(parent)
    lines += _section("about", {"title": name, "summary": "What is new in this game."})
    for key in Ruleset.play_keys():
        if key in inherited:
            lines += _section(key, inherited[key])
        elif idea := _idea(key, parent):
            lines += _section(key, idea, "The parent has none; this is an idea.")
    engine = Engine(parent)
    first = next(engine.moves(engine.start), "")
    lines += _section("examples", [{"about": "A legal first move.", "moves": str(first)}])
    return "\n".join(lines) + "\n"


def _idea(key: str, parent: Ruleset) -> object:
    """Return a first rule to try in a section, or None if none suits the parent's board."""
    has_two_ways = isinstance(parent.sow.direction, dict)
    if key == "enter" and (parent.board.stores in ("none", "shared") or has_two_ways):
        return None
    if key == "drop" and parent.board.shared:  # its pits have no owner
        return {"fours": {"when": {"here": 4}, "take": ["here"]}}
    return _IDEAS.get(key)


def _comment(text: str) -> list[str]:
    return [f"## {line}" for line in textwrap.wrap(text, 77, break_on_hyphens=False)]


def _section(key: str, value: object, note: str = "") -> list[str]:
    description = Ruleset.model_fields[key].description
    text = to_yaml({key: value})
    return ["", *_comment(f"{description} {note}"), *(f"# {line}" for line in text.splitlines())]
