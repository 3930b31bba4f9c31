"""Cutting a long text of games into sections that can each be read alone, with the same result."""

from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple, TextIO

from calakit.records.formats.game_boundaries import keeps_its_tags
from calakit.records.formats.scanner import Scanner
from calakit.records.formats.titles import is_never_a_title
from calakit.records.model.tags import read_tag
from calakit.support import limits

_TRIES = 200  # places that are looked at in each new stretch of text


class Section(NamedTuple):
    """A stretch of text that holds only whole games."""

    line: int  # the number of its first
    offset: int  # the characters before it
    text: str | None  # None for all the rest, in which there is nowhere to cut


def sections(stream: TextIO, size: int) -> Iterator[Section]:
    """Yield the sections of a text. Most have about `size` characters."""
    line, offset, text = 1, 0, stream.read(size)
    while more := stream.read(size):
        if cut := _last_cut(text):
            yield Section(line, offset, text[:cut])
            line, offset = line + text.count("\n", 0, cut), offset + cut
        text = text[cut:] + more
        if len(text) > 2 * limits.GAME_CHARACTERS:
            break
    yield Section(line, offset, None if more else text)


def _last_cut(text: str) -> int:
    """Return the offset of the last tag that is sure to begin a game, or 0 if none is found.

    Such a tag follows moves, and no `{` is open before it.
    """
    start = end = text.rfind("\n")  # the last line may be only half there
    for _ in range(_TRIES):
        if (start := text.rfind("\n[", 0, start)) < 0:
            break
        tag = text[start + 1 : text.index("\n", start + 1)]
        before = text[max(0, start - 1000) : start].rstrip().rpartition("\n")
        if (
            before[1]
            and read_tag(tag, 0)
            and "\0" not in tag
            and is_never_a_title(before[2])
            and text.rfind("{", 0, start) <= text.rfind("}", 0, start)
            and _begins_a_game(text[start + 1 : end + 1], _blank_lines_before(text, start))
        ):
            return start + 1
    return 0


def _blank_lines_before(text: str, line_end: int) -> int:
    before = text[max(0, line_end - 1000) : line_end]
    return before.count("\n", len(before.rstrip()))


def _begins_a_game(text: str, blank_lines_above: int) -> bool:
    """Return whether a text begins with a whole game, whose tags cannot be the previous one's."""
    first = next(Scanner(StringIO(text, newline="\n"), "").games_by_grammar())
    return not first.is_last and keeps_its_tags(first, blank_lines_above)
