"""A site's templates, which also draw on those of the single pages."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from calakit.records.model.players import name_key
from calakit.support.english import clipped, printable
from calakit.support.messages import language, translation
from calakit.web.site import addresses
from calakit.web.templates import templates

_ASSETS = Path(__file__).parent / "assets"
OUTCOMES = "won", "drawn", "lost"  # as addresses and styles name them


class File(NamedTuple):
    name: str
    text: str


def render(template: str, **values: object) -> str:
    return templates(_ASSETS).get_template(template).render(values)


def parts_of(template: str) -> object:
    """Return what a template sets, as attributes. It is rendered only once for each language."""
    return _parts_in(language(), template)


@cache
def _parts_in(_language: str, template: str) -> object:
    return templates(_ASSETS).get_template(template).make_module()


def page(name: str, template: str, **values: object) -> File:
    """Return a page. Its links are relative, so that the site works wherever it is put."""
    helpers = {"addresses": addresses, "name_key": name_key, "short": short}
    helpers |= {"figure": figure, "points": points}
    return File(f"{name}.html", render(template, root="../" * name.count("/"), **helpers, **values))


def paged(
    name: str, template: str, rows: Sequence[object], size: int, **values: object
) -> Iterator[File]:
    """Yield a long list as numbered pages of `size` rows each."""
    last = max(1, ceil(len(rows) / size))
    for number in range(last, 0, -1):  # a page is put in place after those that it leads on to
        near = {1, last, *range(max(1, number - 2), min(last, number + 2) + 1)}
        yield page(
            addresses.numbered(name, number),
            template,
            rows=rows[(number - 1) * size : number * size],
            number=number,
            pages={each: addresses.numbered(name, each) for each in sorted(near)},
            **values,
        )


def figure(number: float) -> str:
    """Return a number as the reader's language writes it, with at most three decimals."""
    if translation() and not (isinstance(number, int) and number < 1000):
        from babel.numbers import format_decimal

        return format_decimal(number, locale=language())
    return f"{number:,.3f}".rstrip("0").rstrip(".")


def points(number: float) -> str:
    """Return a player's points, with a half as ½."""
    return f"{int(number) or ''}½" if number % 1 == 0.5 else figure(number)


def short(text: str, length: int = 60) -> str:
    return clipped(printable(text[: length + 1]), length)
