"""The complete rules of a game in plain words, derived from its ruleset."""

from collections.abc import Iterator

from calakit.engine.engine import Engine
from calakit.rules.catalogue import is_bundled
from calakit.rules.names import bare_title, others_called
from calakit.rules.ruleset import Ruleset, title
from calakit.support import phrases
from calakit.support.messages import t
from calakit.support.phrases import listing
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.ending_prose import EndingProse
from calakit.views.prose.game_facts import evidence_in_words, where_played
from calakit.views.prose.move_prose import MoveProse
from calakit.views.prose.setup_prose import SetUpProse


def explain(engine: Engine) -> list[Block]:
    """Return the whole document: title, summary, who plays it, rules, choices made and sources."""
    about = engine.ruleset.about
    blocks = [Block("title", title(engine.ruleset))]
    inventor = about.inventor and t("by {inventor}", inventor=phrases.about(about.inventor))
    credit = ", ".join(filter(None, [inventor, about.year]))
    if about.summary or credit:
        blocks.append(paragraph(phrases.about(about.summary).strip(), credit and f"({credit})"))
    if facts := list(_facts(engine.ruleset)):
        blocks.append(paragraph(*facts))
    blocks += rules_in_words(engine)
    for heading, notes in (
        (t("Choices made in these rules"), about.decisions),
        (t("Sources"), about.sources),
    ):
        if notes:
            blocks.append(Block("heading", heading))
            blocks += (Block("bullet", phrases.about(note)) for note in notes)
    return blocks


def _facts(ruleset: Ruleset) -> Iterator[str]:
    """Yield sentences on a game's places, its other names, its namesakes and its evidence."""
    about = ruleset.about
    if places := where_played(about):
        yield t("Where it is played: {places}.", places=places)
    if about.aliases:
        yield t("It is also called {names}.", names=listing(about.aliases))
    if about.variant_of:
        yield t("It is a variant of {game}.", game=about.variant_of)
    if ruleset._path and is_bundled(ruleset._path) and (others := others_called(ruleset.name)):
        name = bare_title(title(ruleset))
        meant = listing(others, "or")
        yield t("Some who say {name} mean another ruleset: {others}.", name=name, others=meant)
    if about.rests_on:
        yield t("These rules rest on {evidence}.", evidence=evidence_in_words(about.rests_on))


def rules_in_words(engine: Engine) -> list[Block]:
    """Return only the sections that decide play, from the equipment to the match."""
    start, move, end = SetUpProse(engine), MoveProse(engine), EndingProse(engine)
    return [
        *start.equipment(),
        *start.setup(),
        *move.turn(),
        *move.sowing(),
        *end.ending(),
        *end.scoring(),
        *end.match(),
    ]
