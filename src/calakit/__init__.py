"""The executable specification of mancala games.

The names in `__all__` are the public API, and docs/python.md describes them. The modules behind
them may change in any release.
"""

from calakit.diagnostics import CalakitError, Diagnostic, RecordError, RulesetError
from calakit.engine.game import Game, Position
from calakit.engine.moves import (
    AmbiguousMoveError,
    IllegalMoveError,
    Move,
    MoveError,
    UnreadableMoveError,
)
from calakit.engine.positions import PositionError
from calakit.engine.state import Outcome
from calakit.records.api import (
    Record,
    Replay,
    format_records,
    parse_records,
    read_records,
    replay,
    write_records,
)
from calakit.rules.catalogue import bundled_rulesets
from calakit.rules.loading import load_ruleset
from calakit.rules.models import Ruleset

__all__ = [
    "AmbiguousMoveError",
    "CalakitError",
    "Diagnostic",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "Position",
    "PositionError",
    "Record",
    "RecordError",
    "Replay",
    "Ruleset",
    "RulesetError",
    "UnreadableMoveError",
    "bundled_rulesets",
    "format_records",
    "load_ruleset",
    "parse_records",
    "read_records",
    "replay",
    "write_records",
]
