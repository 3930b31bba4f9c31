"""COUNT: a set of numbers, such as `3`, `2+`, `1-8`, `even` or `majority`."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from calakit.support.typography import PLAIN_FORMS
from calakit.support.wording import listing, nearest
from calakit.words.values import BadValueError, check_digits, described

UNBOUNDED = 10**12
_SPAN = r"([0-9]+)(?: *(\+)| *- *([0-9]+))?"


@dataclass(frozen=True)
class Count:
    spans: tuple[tuple[int, int], ...] = ()  # sorted, apart, both ends included
    even: bool = False
    majority: bool = False

    def allows(self, number: int) -> bool:
        """Whether `number` is in the set, `majority` aside: that needs the position."""
        if self.even and number and not number % 2:
            return True
        return any(low <= number <= high for low, high in self.spans)

    def meets(self, low: int, high: int = UNBOUNDED) -> bool:
        """Whether some number from `low` to `high` could be in the set."""
        if (self.majority and high > 0) or self.allows(low) or self.allows(min(low + 1, high)):
            return True
        if self.even and low <= 2 <= high:
            return True
        return any(start <= high and low <= end for start, end in self.spans)

    def covers(self, other: "Count") -> bool:
        """Whether every number of `other` is certainly in this set too."""
        if other.majority and not (self.majority or self._holds_span(1, UNBOUNDED)):
            return False
        if other.even and not (self.even or self._holds_span(2, UNBOUNDED)):
            return False
        return all(self._holds_span(low, high) for low, high in other.spans)

    def _holds_span(self, low: int, high: int) -> bool:
        if high - low <= 1:
            return self.allows(low) and self.allows(high)
        return any(start <= low and high <= end for start, end in self.spans)

    def tests(self, number: str, half: str) -> list[str]:
        """Code for a program: the number is in the set if any of these holds."""
        tests = []
        for low, high in self.spans:
            if high == UNBOUNDED:
                tests.append(f"{number} >= {low}")
            else:
                tests.append(
                    f"{number} == {low}" if low == high else f"{low} <= {number} <= {high}"
                )
        tests += [f"{number} % 2 == 0 and {number} > 0"] * self.even
        return tests + [f"{number} > {half}"] * self.majority

    def terms(self) -> list[int | str]:
        terms: list[int | str] = []
        for low, high in self.spans:
            if high == UNBOUNDED:
                terms.append(f"{low}+")
            else:
                terms += [f"{low}-{high}"] if high > low + 1 else range(low, high + 1)
        return terms + ["even"] * self.even + ["majority"] * self.majority

    def to_yaml(self) -> int | str | list[int | str]:
        terms = self.terms()
        return terms[0] if len(terms) == 1 else terms

    def __str__(self) -> str:
        words = {"even": "an even number (2, 4, ...)", "majority": "a majority"}
        terms = [str(term).replace("+", " or more").replace("-", " to ") for term in self.terms()]
        return listing((words.get(term, term) for term in terms), "or")


def read_count(value: object) -> Count:
    terms = value if isinstance(value, list) and value else [value]
    words = {"even", "majority"}
    named = {term for term in terms if isinstance(term, str) and term in words}
    spans: list[tuple[int, int]] = []
    for low, high in sorted(_read_span(term) for term in terms if str(term) not in named):
        if spans and low <= spans[-1][1] + 1:
            low, earlier_high = spans.pop()
            high = max(high, earlier_high)
        spans.append((low, high))
    return Count(tuple(spans), "even" in named, "majority" in named)


def _read_span(term: object) -> tuple[int, int]:
    match = re.fullmatch(_SPAN, str(term).translate(PLAIN_FORMS))
    if not match:
        word = nearest(str(term), ["even", "majority"])
        forms = "write 3, 2+, 1-8, even, majority, or a list of these such as [2, 3]"
        hint = f"did you mean '{word}'?" if word else forms
        raise BadValueError(f"expected a count, not {described(term)}", hint)
    check_digits(match[0])
    low = int(match[1])
    high = UNBOUNDED if match[2] else int(match[3] or low)
    if high < low:
        raise BadValueError(f"the range {term} runs backwards", f"write {high}-{low}")
    return low, high


_TERM_SCHEMA = [
    {"type": "integer", "minimum": 0},
    {"type": "string", "pattern": r"^[0-9]+( *\+| *[-‐‑‒–—−] *[0-9]+)?$"},
    {"enum": ["even", "majority"]},
]
_LIST_SCHEMA = {"type": "array", "minItems": 1, "items": {"anyOf": _TERM_SCHEMA}}

CountField = Annotated[
    Count,
    GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(read_count),
        lambda *_: {"anyOf": [*_TERM_SCHEMA, _LIST_SCHEMA]},
    ),
]
