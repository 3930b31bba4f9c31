"""A replayed game as the JSON that `score` and `replay` print."""

from typing import Any

from calakit.engine.events import Fired
from calakit.engine.moves import END, PASS
from calakit.engine.position_text import write_position
from calakit.records.model.verdict import Replayed, Verdict
from calakit.support.diagnostics import Diagnostic
from calakit.support.english import PLAYERS


def diagnostic_json(diagnostic: Diagnostic) -> dict[str, Any]:
    fields = ("file", "line", "column", "severity", "code", "message", "hint")
    return {field: getattr(diagnostic, field) for field in fields}


def score_json(game: Replayed) -> dict[str, Any]:
    return {
        "file": game.transcript.origin.file,
        "game": game.transcript.number,
        "ruleset": game.engine.ruleset.name,
        "moves": sum(ply.move not in (PASS, END) for _, ply in game.main_plies()),
        "finished": bool(game.final.outcome),
        "result": game.result,
        "score": list(game.engine.score(game.final)),
        "position": write_position(game.engine, game.final),
    }


def replay_json(game: Replayed, verdict: Verdict) -> dict[str, Any]:
    from calakit.records.model.tree import build_tree  # `score` must start quickly without these
    from calakit.views.text.narration import narrate

    engine, steps = game.engine, []
    for node in build_tree(game).moves:
        before, after = game.trail[node.index : node.index + 2]
        events = engine.events(before, node.ply.move)
        fired = [e.rule.path for e in events if type(e) is Fired and e.rule.name]
        steps.append(
            {
                "player": PLAYERS[game.turn_of(node.index) & 1],
                "round": before.standing.round,
                "move": str(node.ply.move),
                "captured": after.captured,
                "rules": fired and list(dict.fromkeys(fired)),
                "description": narrate(engine, before, events),
                "comments": node.comments,
                "position": write_position(engine, after),
                "score": list(engine.score(after)),
            }
        )
    final = engine.snapshots.board(game.final)
    winnings = zip(*(engine.scoring.winnings(final, player) for player in (0, 1)), strict=True)
    return score_json(game) | {
        "tags": game.transcript.tags,
        "start": write_position(engine, game.trail[0]),
        "steps": steps,
        "kinds": dict(zip(engine.ruleset.pieces, map(list, winnings), strict=True)),
        "diagnostics": [diagnostic_json(diagnostic) for diagnostic in verdict.diagnostics],
    }
