"""Prose as Markdown, in which a designer's words stay text."""

import re
import textwrap

from calakit.support.english import printable
from calakit.views.prose.blocks import Block

_MARKUP = re.compile(r"[\\`*\[\]#|~]|(?<![^\W_])_|_(?![^\W_])")
_MARKER = r"([0-9]*)([-+=]|(?<=[0-9])[.)])(?=[-= ]|$)"
_LIST_MARKER, _BEFORE_A_LIST_MARKER = re.compile(f"^{_MARKER}"), re.compile(f" (?={_MARKER})")
_ADDRESS = re.compile(r"https?://[\w./~%()?=&#:,+-]+")
_WIDTH = 80


def escaped(text: str) -> str:
    """Return text on one line, with nothing in it that Markdown or HTML would take for markup."""
    return " ".join(_escaped_word(printable(word)) for word in text.split())


def _escaped_word(word: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", word)
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # An address is left whole, so that it can be copied from a terminal.
    return f"<{word}>" if text != word and _ADDRESS.fullmatch(word) else text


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
    # No line may begin like a list item. A NUL ties such a word to the one before it.
    text = _BEFORE_A_LIST_MARKER.sub("\0", _LIST_MARKER.sub(r"\1\\\2", text))
    lines = textwrap.wrap(
        text, _WIDTH - len(marker), break_long_words=False, break_on_hyphens=False
    )
    return marker + f"\n{' ' * len(marker)}".join(lines).replace("\0", " ")
