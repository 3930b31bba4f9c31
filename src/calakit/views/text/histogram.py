"""How often each value came up, as bars."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from calakit.support.averages import mean
from calakit.views.text.terminal_style import Look

_BINS = 10


def histogram(heading: str, counts: Counter[int], look: Look) -> Iterator[str]:
    if not counts:
        return
    yield f"\n  {heading} (mean {mean(counts):.1f})"
    step = (max(counts) - min(counts)) // _BINS + 1
    bins: Counter[int] = Counter()
    for value, games in counts.items():
        bins[value // step] += games
    labels = {
        index: f"{index * step} to {index * step + step - 1}" if step > 1 else f"{index}"
        for index in range(min(bins), max(bins) + 1)
    }
    indent = max(map(len, labels.values()))
    room = max(10, min(40, look.width - indent - 16))
    for index, label in labels.items():
        bar = ("█" if look.unicode else "#") * ceil(bins[index] * room / max(bins.values()))
        yield f"  {label:>{indent}} {look.paint(bar, 'cyan')} {bins[index]:,}"
