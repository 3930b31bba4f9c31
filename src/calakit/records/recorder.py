"""Making the record of a game that has been played."""

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS, Move
from calakit.engine.position_text import read_start, write_position
from calakit.records.model.notation import Captures
from calakit.records.model.tags import REPETITION, check_tag, ends_by_repetition, spelt
from calakit.records.model.tokens import Comment, Ply, Token
from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Replayed
from calakit.rules.catalogue import ruleset_tag


def record_game(
    engine: Engine,
    moves: Iterable[Move],
    folder: Path,
    tags: Mapping[str, str] = {},
    position: str | None = None,
) -> Replayed:
    """Play the moves, noting captures and passes, for a file in `folder`. Raises InputError."""
    state = engine.start if position is None else read_start(engine, position)
    written = {"Ruleset": ruleset_tag(engine.ruleset, folder), "RulesDigest": engine.ruleset.digest}
    game = Replayed(Transcript(written, [], folder=folder), engine, [state], state)
    for move in moves:
        add_move(game, move)
    for name, value in tags.items():
        set_tag(written, name, value)
    if ends_by_repetition(written) and engine.may_end(game.final):
        add_move(game, END)
    if position is not None:
        written["Position"] = position
    for name, value in closing_tags(game).items():
        written.setdefault(name, value)
    game.result = written["Result"]
    return game


def add_move(game: Replayed, move: Move, remark: str = "") -> None:
    """Play a move at the end of the main line. Raises a MoveError, and then changes nothing."""
    engine = game.engine
    states = [engine.play(game.final, move)]
    captured = states[0].captured
    plies: list[Token] = [Ply(move, Captures(captured) if captured else None, remark)]
    if game.final.passed and move != PASS:
        states.insert(0, engine.play(game.final, PASS))
        plies.insert(0, Ply(PASS))
    if (number := states[-1].standing.round) != game.final.standing.round:
        states.append(states[-1])
        plies.append(Comment(f"Round {number}"))
    game.transcript.tokens += plies
    game.trail += states
    game.final = states[-1]


def set_tag(tags: dict[str, str], name: str, value: str) -> None:
    """Set a tag, whatever letter case it has so far. Raises InputError if it is malformed."""
    check_tag(name, value)
    tags[next((known for known in tags if known.lower() == name.lower()), spelt(name))] = value


def closing_tags(game: Replayed) -> dict[str, str]:
    """Return the Result tag and, if the game is over, the tags that say how it ended."""
    tags = {"Result": game.final.result}
    if game.final.outcome:
        plies = (token for token in reversed(game.transcript.tokens) if isinstance(token, Ply))
        if any(ply.move == END for ply in islice(plies, 1)):
            tags["Termination"] = REPETITION
        tags["Score"] = game.engine.score_text(game.final)
        tags["Final"] = write_position(game.engine, game.final)
    return tags
