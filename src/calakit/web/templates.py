"""What all the pages share: their templates, and the rules in plain English."""

from functools import cache
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from calakit.engine.engine import Engine
from calakit.support.english import printable_lines
from calakit.views.picture import svg
from calakit.views.prose.blocks import Block
from calakit.views.prose.explanation import explain

_ASSETS = Path(__file__).parent / "assets"


def render(template: str, **values: object) -> str:
    return templates().get_template(template).render(values)


@cache
def templates(*more_folders: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([*more_folders, _ASSETS, svg.FOLDER]),
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _visible(value: object) -> object:
    """Return a value with any control characters in it made visible."""
    if type(value) is str:  # not the template's own markup
        return printable_lines(value)
    return value


def rules_in_groups(engine: Engine) -> list[tuple[str, list[Block]]]:
    """Return the rules in words, without their title, as runs of blocks of one kind."""
    return [(kind, list(blocks)) for kind, blocks in groupby(explain(engine)[1:], lambda b: b.kind)]
