"""How a game came out. A result alone does not say, since nobody wins a lost solitaire."""

from calakit.board.state import DRAW, UNFINISHED, WINS
from calakit.records.model.forfeits import BOTH_LOSE, signs_of
from calakit.records.model.verdict import Replayed
from calakit.support.english import PLAYERS

WON, LOST = "won", "lost"
_OF_A_SOLITAIRE = {WINS[0]: WON, WINS[1]: LOST, BOTH_LOSE: LOST}
_WINNERS = {WINS[0]: PLAYERS[0], WINS[1]: PLAYERS[1], DRAW: "draw", BOTH_LOSE: "neither"}


def outcome_of(game: Replayed) -> str:
    """Return the result of a game for two, and `won` or `lost` for a solitaire."""
    is_alone = game.engine.geometry.solitaire
    return _OF_A_SOLITAIRE.get(game.result, game.result) if is_alone else game.result


def winner_of(game: Replayed) -> str:
    """Return South, North, draw, neither, won or lost, or nothing for a game with no result."""
    outcome = outcome_of(game)
    return "" if outcome == UNFINISHED else _WINNERS.get(outcome, outcome)


def outcome_names(game: Replayed) -> set[str]:
    """Return all that a search may call the way that a game came out."""
    signs = signs_of(game.transcript.tags, game.result)
    names = {game.result, winner_of(game).lower(), *([signs, "forfeit"] if signs else [])}
    return names | {"south"} if WON in names else names
