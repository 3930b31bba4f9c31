"""Prose as Markdown, in which a designer's words stay text."""

import re
import textwrap

from calakit.support.english import printable
from calakit.views.prose.blocks import Block

_MARKUP = re.compile(r"[\\`*\[\]#|~]|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARKER = re.compile(r"^(\s*[0-9]*)([-+=]|(?<=[0-9])[.)])(?=[-= ]|$)")
_WIDTH = 80


def escaped(text: str) -> str:
    """Return text on one line, with nothing in it that Markdown or HTML would take for markup."""
    text = _MARKUP.sub(r"\\\g<0>", printable(" ".join(text.split())))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def to_markdown(blocks: list[Block]) -> str:
    parts: list[str] = []
    previous, step = "", 0
    for block in blocks:
        step = step + 1 if block.kind == "step" else 0
        in_list = block.kind == previous and block.kind in ("bullet", "step")
        if parts:
            parts.append("\n" if in_list else "\n\n")
        parts.append(_block(block, step))
        previous = block.kind
    return "".join(parts) + "\n"


def _block(block: Block, step: int) -> str:
    text = escaped(block.text)
    if block.kind == "drawing":
        return f"```text\n{block.text}\n```"
    if block.kind in ("title", "heading"):
        return f"{'#' if block.kind == 'title' else '##'} {text}"
    if block.label:
        text = f"**{escaped(block.label)}.** {text}"
    marker = {"bullet": "- ", "step": f"{step}. "}.get(block.kind, "")
    lines = textwrap.wrap(
        text, _WIDTH - len(marker), break_long_words=False, break_on_hyphens=False
    )
    # A line that happens to begin like a list item must not become one.
    return marker + f"\n{' ' * len(marker)}".join(
        _LIST_MARKER.sub(r"\1\\\2", line) for line in lines
    )
