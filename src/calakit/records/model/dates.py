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
# These are looked for among other words, such as a weekday or a time.
_MARK = r"(?: ?[-./年月년월] ?| )"
_IN_FIGURES = re.compile(
    rf"(?<![0-9:?])(?:([0-9]{{4}}){_MARK}{_PART}{_MARK}{_PART}|{_PART}{_MARK}{_PART}{_MARK}([0-9]{{4}})"
    r"|([0-9]{4})([0-9]{2})([0-9]{2})(?:[0-9]{6})?)(?![0-9]|:[0-9])"
)
_RANGE_START = re.compile(r"(?<![0-9:./])([0-9]{1,2})(?:[./]([0-9]{1,2}))?\.? ?- ?$")
_MONTH_AND_YEAR = re.compile(r"([0-9]{1,2})[-./] ?([0-9]{4})")
_TIME = re.compile(
    r"(?<![0-9.])[0-9]{1,2}(?:(?:[.h:][0-9]{2})? ?(?:[ap]\.?m\b|uhr\b|h\b)|h[0-9]{2}\b)"
)
_MONTH_NAMES = (
    "jan january januar jänner, feb february februar, mar march märz maerz mär mrz, apr april, "
    "may mai, jun june juni, jul july juli, aug august, sep sept september, "
    "oct october okt oktober, nov november, dec december dez dezember"
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES.split(","), 1) for name in names.split()}
_WORD = re.compile(r"[^\W\d_]+")
_DAY = re.compile(r"(?<![0-9:])[0-9]{1,2}(?![0-9:])")  # not part of a time
_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?![0-9])")


class Period(NamedTuple):
    """The days from `first` to `last`, each given as a year, a month and a day."""

    first: Day = (0, 0, 0)
    last: Day = (9999, 12, 31)

    def holds(self, other: "Period") -> bool:
        """Return whether the other period lies wholly within this one."""
        return self.first <= other.first and other.last <= self.last

    def meets(self, other: "Period") -> bool:
        """Return whether the two periods have a day in common."""
        return self.first <= other.last and other.first <= self.last


def year_first(text: str) -> Period | None:
    """Return the period of a date such as 2025, 2025-05, 2025.05.31 or 2025.??.??, or None."""
    match = _YEAR_FIRST.fullmatch(text) or _RUN_TOGETHER.fullmatch(text)
    if not match:
        return None
    year, month, day = (int(part) if part and part.isdigit() else 0 for part in match.groups())
    if month > 12 or day > 31:
        return None
    if not month:
        day = 0
    return Period((year, month or 1, day or 1), (year, month or 12, day or 31))


@lru_cache(maxsize=4096)
def period_of(tag: str) -> Period | None:
    """Return the days on which a game with this Date tag may have been played, or None.

    03/04/2025 has two readings, so its period covers both.
    """
    text = unicodedata.normalize("NFKC", tag[:100]).translate(PLAIN_FORMS).strip()
    if period := year_first(text):
        return period
    if (match := _MONTH_AND_YEAR.fullmatch(text)) and int(match[1]) <= 12:
        return year_first(f"{match[2]}-{match[1]}")
    text = _TIME.sub(" ", text.lower())
    return _in_figures(text) or _in_words(text)


def _in_figures(text: str) -> Period | None:
    """Return all the days that the dates in a text may mean, such as 21.03.2026 18:30."""
    readings = []
    for match in _IN_FIGURES.finditer(text):
        first, second, third = filter(None, match.groups())
        if len(first) == 4:
            readings.append(f"{first}-{second}-{third}")
        else:
            readings += f"{third}-{second}-{first}", f"{third}-{first}-{second}"
            if start := _RANGE_START.search(text[: match.start()]):  # as in 20.-21.03.2026
                readings.append(f"{third}-{start[2] or second}-{start[1]}")
    periods = list(filter(None, map(year_first, readings)))
    if not periods:
        return None
    return Period(min(each.first for each in periods), max(each.last for each in periods))


def _in_words(text: str) -> Period | None:
    """Return the period of a date such as 7 March 2026, in English or German.

    A month or a day counts only if the text has just one.
    """
    years, days = _YEAR.findall(text), _DAY.findall(text)
    months = [_MONTHS[word] for word in _WORD.findall(text) if word in _MONTHS]
    if len(years) != 1:
        return None
    if len(months) != 1:
        return year_first(years[0])
    month = f"{years[0]}-{months[0]}"
    return (len(days) == 1 and year_first(f"{month}-{days[0]}")) or year_first(month)
