"""A document as a list of blocks, which Markdown and HTML both lay out."""

from typing import Literal, NamedTuple


class Block(NamedTuple):
    kind: Literal["title", "heading", "paragraph", "bullet", "step", "drawing"]
    text: str
    label: str = ""  # shown in bold, ahead of the text
    about: str = ""  # the path of its rule, or "sow" or "enter": for a picture to go with it


def paragraph(*sentences: str) -> Block:
    return Block("paragraph", " ".join(filter(None, sentences)))
