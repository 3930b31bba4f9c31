"""Averages of values that have been counted."""

from bisect import bisect
from collections import Counter
from itertools import accumulate


def median(counts: Counter[int]) -> float | None:
    if not counts:
        return None
    values, total = sorted(counts), counts.total()
    so_far = list(accumulate(counts[value] for value in values))
    return sum(values[bisect(so_far, rank)] for rank in ((total - 1) // 2, total // 2)) / 2


def mean(counts: Counter[int]) -> float | None:
    return sum(value * n for value, n in counts.items()) / counts.total() if counts else None
