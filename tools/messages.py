"""Bring each language's file up to date with the messages in the source and the bundled rulesets.

`python tools/messages.py` adds new messages and drops stale ones. `python tools/messages.py fr`
also begins a file for that language.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from calakit.rules.index import entries
from calakit.rules.loader import load_ruleset
from calakit.rules.outline import Outline
from calakit.support.english import plural
from calakit.support.messages import FOLDER
from calakit.support.phrases import ABOUT, NAME, NOUN, country_codes

SOURCES = [
    ("**.py", "python"),
    ("**.js", "javascript"),
    ("**.html", "jinja2"),
    ("**.svg", "jinja2"),
]
OPTIONS = {"**.js": {"parse_template_string": True, "jsx": False}, "**.html": {"silent": "false"}}
CALLS = {"t": None, "_": None, "message": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
# What messages count, and then what authors are likely to play with.
NOUNS = """piece, pit, store, reserve, end cell, cell, pile, stock, row, column, place, mark, lap,
move, turn, round, game, match, point, time, player, rule, kind,
seed, stone, bean, pebble, marble, bead, shell, nut, coin, counter, gem, pearl, ball, token, ship,
fruit, pear, cherry, lemon, plum, strawberry, red, green, yellow, white, blue, black,
cowrie, agate, beryl, coral, diamond, emerald, large-blue-ship, medium-blue-ship, small-blue-ship,
large-red-ship, medium-red-ship, small-red-ship, large-ship, medium-ship, small-ship"""


def in_the_source() -> Catalog:
    """Return every message, with the files that use it. A page is sent those of its scripts."""
    found = Catalog()
    calls = extract_from_dir(FOLDER.parent, SOURCES, OPTIONS, CALLS)
    for file, _line, text, _comments, context in calls:
        found.add(text, locations=[(Path(file).as_posix(), None)], context=context)
    for context, text in _in_the_rulesets():
        if text:
            found.add((text, plural(text)) if context == NOUN else text, context=context)
    for message in found:
        message.flags.clear()  # Babel takes a "%" or a brace for Python's own formats
        message.locations.sort()
    return found


def _in_the_rulesets() -> Iterator[tuple[str, str]]:
    """Yield all that the catalogue and the rules in words take from the bundled games."""
    yield from ((NOUN, noun.strip()) for noun in NOUNS.split(","))
    for entry in entries():
        countries = (name for name in entry.countries if name not in country_codes())
        yield from ((ABOUT, place) for place in (*entry.regions, *countries, *entry.peoples))
        yield ABOUT, entry.summary
        if entry.fame or re.search(r"[ (][a-z]{3}", entry.title):  # or it is only a name
            yield ABOUT, entry.title
        ruleset = load_ruleset(entry.name)
        outline = Outline(ruleset)
        if " and " in ruleset.about.inventor:
            yield ABOUT, ruleset.about.inventor
        noted = (*outline.numbered, *ruleset.marks.values(), *ruleset.counters.values())
        yield from ((ABOUT, each.about) for each in noted)
        yield from ((ABOUT, text) for text in ruleset.about.decisions)
        yield from ((NOUN, kind) for kind in ruleset.pieces)
        names = (name.rpartition(".")[2] for name in outline.names)
        others = (*outline.setting.counters, *outline.setting.marks, *ruleset.board.regions)
        yield from ((NAME, name) for name in (*names, *others))


def updated(path: Path, messages: Catalog) -> bytes:
    """Return a language's file with exactly these messages, and the translations that it had."""
    catalogue = Catalog(path.stem, project="calakit", header_comment="", fuzzy=False)
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()))
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    text = BytesIO()
    write_po(text, catalogue, width=0, sort_by_file=True, ignore_obsolete=True)
    return text.getvalue()


def main(new_languages: list[str]) -> None:
    messages = in_the_source()
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_languages)}):
        path.write_bytes(text := updated(path, messages))
        strings = [message.string for message in read_po(BytesIO(text)) if message.id]
        empty = sum(not all([each] if isinstance(each, str) else each) for each in strings)
        print(f"{path}: {len(strings)} messages, {empty} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
