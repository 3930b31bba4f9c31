"""What all the pages share: their templates, and the rules in plain English."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from calakit.engine.engine import Engine
from calakit.support.english import printable_lines
from calakit.views.picture import svg
from calakit.views.prose.blocks import Block
from calakit.views.prose.explanation import explain
from calakit.web import modules
from calakit.web.page_messages import FOR_TEMPLATES

_ASSETS = Path(__file__).parent / "assets"


class AppLinks(NamedTuple):
    """Where a page of the app finds the others. A single file has None in its place."""

    root: str  # the way up to the app's top folder
    game: str = ""  # the name of the page's game, if it has one
    catalogue: str = "../index.html"
    play: str = "play.html"
    score: str = "score.html"
    analysis: str = "analysis.html"
    rules: str = "rules.html"
    works_offline: bool = False  # as a static site does
    edition: str = ""  # of a designer's rules that are followed as they are saved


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
    environment.filters["with_nonce"] = lambda page: Markup(modules.with_nonce(page))
    environment.globals |= {"app": None, "asset": asset, "modules": modules, **FOR_TEMPLATES}
    return environment


@cache
def asset(name: str) -> str:
    """Return the text of a style sheet, or of another file that is no template."""
    folder = _ASSETS if (_ASSETS / name).is_file() else svg.FOLDER
    return (folder / name).read_text("utf-8")


def _visible(value: object) -> object:
    """Return a value with any control characters in it made visible."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable_lines(value)
    return value


def rules_in_groups(engine: Engine) -> list[tuple[str, list[Block]]]:
    """Return the rules in words, without their title, as runs of blocks of one kind."""
    return [(kind, list(blocks)) for kind, blocks in groupby(explain(engine)[1:], lambda b: b.kind)]
