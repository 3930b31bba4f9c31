"""Putting a program together from what was generated and the routines that it needs.

This works on the text, which ruff keeps in one format, so that the comments stay in it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

_ROUTINES = Path(__file__).parent / "routines"
_DEFINITION = re.compile(r"^(?:def (\w+)\(.*(?:\n+[ )].*)+|([A-Z][A-Z_0-9]*) = .*)", re.MULTILINE)
_FEATURE_TEST = re.compile(r"( +)if (not )?([A-Z_]+):")
_REMARK = re.compile(r'""".*?"""|#[^\n]*', re.DOTALL)
_NAME = re.compile(r"\b[A-Z][A-Z_0-9]+\b|\w+(?=\()")
_HEADER = '''"""A ruleset, compiled by calakit. In a state `s`, `s[cell]` counts pieces."""

Array = list[int]'''


@cache
def _routines() -> dict[str, str]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(_ROUTINES.glob("[a-z]*.py")))
    found = [(each[1] or each[2], each[0]) for text in texts for each in _DEFINITION.finditer(text)]
    assert len(dict(found)) == len(found), "two routines have one name"
    return dict(found)


def link(entries: Iterable[str], generated: Mapping[str, str], features: Mapping[str, bool]) -> str:
    """The text of a program with these functions, and with nothing that they do not need."""
    available = {**generated, **_routines()}
    assert len(available) == len(generated) + len(_routines()), "a name is defined twice"
    needed, waiting = dict[str, str](), list(entries)
    while waiting:
        name = waiting.pop()
        if name in available and name not in needed:
            needed[name] = "\n".join(_settled(available[name].split("\n"), features))
            waiting += _NAME.findall(_REMARK.sub("", needed[name]))
    texts = [needed[name] for name in available if name in needed]
    functions = [text for text in texts if text.startswith("def ")]
    numbers = [text for text in texts if not text.startswith("def ") and "= (" not in text]
    tables = [text for text in texts if not text.startswith("def ") and "= (" in text]
    head = "\n\n".join([_HEADER, "\n".join(numbers), "\n".join(tables)])
    return "\n\n\n".join([head, *functions]) + "\n"


def _settled(lines: list[str], features: Mapping[str, bool]) -> Iterator[str]:
    """The lines with each `if FEATURE:` replaced by the branch that is taken."""
    at = 0
    while at < len(lines):
        test = _FEATURE_TEST.fullmatch(lines[at])
        if not test or test[3] not in features:
            yield lines[at]
            at += 1
            continue
        branches, indent = [_block(lines, at), []], test[1]
        at += 1 + len(branches[0])
        if lines[at : at + 1] == [f"{indent}else:"]:
            branches[1] = _block(lines, at)
            at += 1 + len(branches[1])
        taken = branches[features[test[3]] == bool(test[2])]
        yield from _settled([line[4:] for line in taken], features)


def _block(lines: list[str], header: int) -> list[str]:
    deeper = " " * (len(lines[header]) - len(lines[header].lstrip()) + 1)
    end = header + 1
    while end < len(lines) and (lines[end].startswith(deeper) or not lines[end]):
        end += 1
    return lines[header + 1 : end]
