"""A site's templates, which also draw on those of the single pages."""

from pathlib import Path
from typing import NamedTuple

from calakit.support.english import clipped, counted, printable
from calakit.web.site import addresses
from calakit.web.templates import templates

_ASSETS = Path(__file__).parent / "assets"


class File(NamedTuple):
    name: str
    text: str


def render(template: str, **values: object) -> str:
    return templates(_ASSETS).get_template(template).render(values)


def page(name: str, template: str, **values: object) -> File:
    """Return a page. Its links are relative, so that the site works wherever it is put."""
    helpers = {"addresses": addresses, "counted": counted, "short": short}
    return File(f"{name}.html", render(template, root="../" * name.count("/"), **helpers, **values))


def short(text: str, length: int = 60) -> str:
    return clipped(printable(text[: length + 1]), length)
