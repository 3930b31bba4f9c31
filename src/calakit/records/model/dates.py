"""What a Date tag says, which may be only a month or a year."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from calakit.support.typography import PLAIN_FORMS

Day = tuple[int, int, int]
_PART = r"([0-9]{1,2}|\?\??)"
_YEAR_FIRST = re.compile(rf"([0-9]{{4}})(?:[-./]{_PART}(?:[-./]{_PART}(?:[T ].*)?)?)?")
_RUN_TOGETHER = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-./] ?([0-9]{1,2})[-./] ?([0-9]{4})")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile(
    r"(?<![a-z])(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_DAY = re.compile(r"(?<![0-9:])[0-9]{1,2}(?![0-9:])")  # not part of a time
_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?![0-9])")


class Period(NamedTuple):
    first: Day = (0, 0, 0)
    last: Day = (9999, 12, 31)

    def holds(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last

    def meets(self, other: "Period") -> bool:
        return self.first <= other.last and other.first <= self.last


def year_first(text: str) -> Period | None:
    """Such as 2025, 2025-05, 2025.05.31 or 2025.??.??."""
    match = _YEAR_FIRST.fullmatch(text) or _RUN_TOGETHER.fullmatch(text)
    if not match:
        return None
    year, month, day = (int(part) if part and part.isdigit() else 0 for part in match.groups())
    if month > 12 or day > 31:
        return None
    day *= bool(month)
    return Period((year, month or 1, day or 1), (year, month or 12, day or 31))


@lru_cache(maxsize=4096)
def period_of(tag: str) -> Period | None:
    """The days on which a game may have been played. 03/04/2025 has two readings, and gets both."""
    text = unicodedata.normalize("NFKC", tag[:100]).translate(PLAIN_FORMS).strip()
    if period := year_first(text):
        return period
    if match := _YEAR_LAST.fullmatch(text):
        one, other, year = map(int, match.groups())
        days = [(year, m, d) for m, d in ((one, other), (other, one)) if 0 < m <= 12 and d <= 31]
        if days:
            return Period(min(days), max(days))
    return _in_words(text.lower())


def _in_words(text: str) -> Period | None:
    """Such as 7 March 2026, as far as its year, its month and its day are each given once."""
    years, months, days = (pattern.findall(text) for pattern in (_YEAR, _MONTH, _DAY))
    if len(years) != 1:
        return None
    if len(months) != 1:
        return year_first(years[0])
    month = f"{years[0]}-{_MONTHS.index(months[0][:3]) + 1}"
    return (len(days) == 1 and year_first(f"{month}-{days[0]}")) or year_first(month)
