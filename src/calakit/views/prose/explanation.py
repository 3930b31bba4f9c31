"""The complete rules of a game in plain English, derived from its ruleset."""

from calakit.engine.engine import Engine
from calakit.rules.ruleset import title
from calakit.views.prose.blocks import Block, paragraph
from calakit.views.prose.ending_prose import EndingProse
from calakit.views.prose.move_prose import MoveProse
from calakit.views.prose.setup_prose import SetUpProse


def explain(engine: Engine) -> list[Block]:
    """Return the whole document: title, summary, rules, choices made and sources."""
    about = engine.ruleset.about
    blocks = [Block("title", title(engine.ruleset))]
    credit = ", ".join(filter(None, [about.inventor and f"by {about.inventor}", about.year]))
    if about.summary or credit:
        blocks.append(paragraph(about.summary.strip(), credit and f"({credit})"))
    blocks += rules_in_words(engine)
    for heading, notes in (
        ("Choices made in these rules", about.decisions),
        ("Sources", about.sources),
    ):
        if notes:
            blocks += [Block("heading", heading), *(Block("bullet", note) for note in notes)]
    return blocks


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
