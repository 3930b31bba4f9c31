"""A quick test that most boards fail, made from a rule's condition.

`board & mask == bits` takes no function call, so it comes before the rest of the condition. A
condition that offers nothing here still works: every board then goes on to the full test.
"""

from typing import NamedTuple

from calakit.engine.site import Site
from calakit.rules.rule_models import PLACES, Condition
from calakit.support import limits


class Sieve(NamedTuple):
    mask: int
    bits: int
    settles: tuple[str, ...]  # the keys that hold for certain on a board that passes


def sieve_for(when: Condition, site: Site) -> Sieve:
    mask = bits = 0
    settles = []
    for key, value in when.written().items():
        if key == "stuck" and site.stock and not mask & site.stock:
            mask |= site.stock
        elif key in PLACES and key != "claimed":
            cells, terms = site.cells(key), value.terms()
            lanes = site.packing.totals_mask(cells)
            number = terms[0] if len(terms) == 1 and isinstance(terms[0], int) else -1
            fits_one_lane = len(cells) == 1 and 0 < number <= limits.PIECES
            if not lanes or mask & lanes or not (number == 0 or fits_one_lane):
                continue
            mask, bits = mask | lanes, bits | number << site.packing.shifts[cells[0]]
        else:
            continue
        settles.append(key)
    return Sieve(mask, bits, tuple(settles))
