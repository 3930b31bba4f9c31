"""What a consistency check reports."""

from typing import NamedTuple

from calakit.words.values import KeyPath


class Finding(NamedTuple):
    code: str
    message: str
    hint: str | None
    causes: list[KeyPath]  # the keys that clash; the one written last is blamed
