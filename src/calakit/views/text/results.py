"""How a game stands, or how it ended, in words."""

from collections.abc import Mapping

from calakit.board.geometry import SOUTH
from calakit.board.state import DRAW, UNFINISHED, WINS, State
from calakit.engine.engine import Engine
from calakit.engine.rounds import MATCH
from calakit.records.model.forfeits import BOTH_LOSE
from calakit.records.model.players import players_in
from calakit.records.model.verdict import Replayed
from calakit.support.english import clipped
from calakit.support.messages import message, t
from calakit.support.phrases import counted, label, noun, side
from calakit.views.text.reasons import deciding_rule, why_it_ended
from calakit.words.facts import Fact, NextStep

# The results, by their names in JSON and CSV.
RESULTS = {"south_wins": WINS[0], "north_wins": WINS[1], "draws": DRAW, "unfinished": UNFINISHED}
_TERMINATIONS = (
    message("as recorded"),
    message("forfeit"),
    message("resignation"),
    message("time"),
    message("agreement"),
    message("unrecorded"),
    message("repetition"),
    message("move cap"),
)
_TAGS = (
    message("Event"),
    message("Site"),
    message("Date"),
    message("Round"),
    message("South"),
    message("North"),
    message("Termination"),
    message("Annotator"),
    message("Source"),
)


def tag_in_words(name: str) -> str:
    """Return the name of a record's tag, in the reader's language if it is a usual one."""
    return t(name) if name in _TAGS else name


def player_names(tags: Mapping[str, str]) -> list[str]:
    """Return each player's side and name, such as "South (Ada)"."""
    return [
        f"{side(player)} ({clipped(name, 40)})" if name else side(player)
        for player, name in enumerate(players_in(tags))
    ]


def result_in_words(game: Replayed) -> str:
    """Return a sentence that says who won and how, or how an unfinished game stands."""
    engine, outcome, standing = game.engine, game.final.outcome, game.final.standing
    score = engine.score_text(game.final)
    if game.result == UNFINISHED:
        fields = {"score": score, "round": standing.round, "player": side(game.final.mover)}
        if engine.rounds:
            return t("Unfinished at {score} in round {round}, with {player} to move.", **fields)
        if not has_points(engine):
            return t("Unfinished, with {player} to move.", **fields)
        return t("Unfinished at {score}, with {player} to move.", **fields)
    verdict = _verdict(game)
    if outcome is None:
        cause = clipped(game.transcript.tags.get("Termination", "").strip())
        stopped = message("{verdict} ({cause}), with play stopped at {score}.")
        if not has_points(engine):
            stopped = "{verdict}." if cause == "unrecorded" else "{verdict} ({cause})."
        elif cause == "unrecorded":
            stopped = message("{verdict}. The recorded moves end with the score at {score}.")
        cause = _cause(cause or ("forfeit" if game.result == BOTH_LOSE else "as recorded"))
        return t(stopped, verdict=verdict, cause=cause, score=score)
    if on_the_tie_break := is_won_on_the_tie_break(engine, game.final):
        verdict = t("{verdict} on the tie-break", verdict=verdict)
    if engine.rounds and outcome.rule == MATCH:
        wins = "{}:{}".format(*standing.wins)
        lead = score if outcome.by_score else t("{wins} in rounds won", wins=wins)
        rounds = counted(standing.round, "round")
        return t("{verdict} after {rounds}, {lead}.", verdict=verdict, rounds=rounds, lead=lead)
    if outcome.by_score and engine.scoring.sign < 0 and not on_the_tie_break:
        return t("{verdict}, {score} (the lowest score wins).", verdict=verdict, score=score)
    if outcome.by_score:
        return t("{verdict}, {score}.", verdict=verdict, score=score)
    rule, player = deciding_rule(engine, outcome.rule), None
    if outcome.result in WINS:
        player = WINS.index(outcome.result) ^ (rule.next_step is NextStep.LOSE)
    return f"{verdict}. {why_it_ended(engine, rule, player)}"


def _verdict(game: Replayed) -> str:
    if game.engine.geometry.solitaire and game.result != DRAW:
        return t("The solitaire is won") if game.result == WINS[0] else t("The solitaire is lost")
    if game.result in WINS:
        winner = player_names(game.transcript.tags)[WINS.index(game.result)]
        return t("{player} wins", player=winner)
    return t("Both players lose") if game.result == BOTH_LOSE else t("A draw")


def _cause(termination: str) -> str:
    """Return a Termination tag in the reader's language, if it is one of the usual words."""
    return t(termination) if termination in _TERMINATIONS else termination


def is_won_on_the_tie_break(engine: Engine, state: State) -> bool:
    """Return whether a game or round was counted, and has a winner though the scores are equal."""
    is_counted = bool(engine.scoring.tie_break and state.outcome and state.outcome.by_score)
    return is_counted and state.result != DRAW and not engine.lead(state, SOUTH)


def standing_in_words(engine: Engine, state: State) -> str:
    """Return how a match stands, such as "Round 3, rounds won 2:0", or "" if it is no match."""
    match, standing = engine.ruleset.match, state.standing
    if match and match.is_tallied:
        wins = "{}:{}".format(*standing.wins)
        return t("Round {round}, rounds won {wins}", round=standing.round, wins=wins)
    return t("Round {round}", round=standing.round) if match else ""


def has_points(engine: Engine) -> bool:
    return engine.has_piles or engine.geometry.stores_score or bool(engine.scoring.reads)


def do_points_matter(engine: Engine) -> bool:
    """Return whether a game has points, and they are more than a record of what was collected."""
    are_used = can_end_on_points(engine) or Fact.POINTS in engine.setting.reads
    return has_points(engine) and (are_used or bool(engine.rounds))


def can_end_on_points(engine: Engine) -> bool:
    return NextStep.SCORE in engine.setting.next_steps or not is_stuck_covered(engine)


def is_stuck_covered(engine: Engine) -> bool:
    """Return whether an end rule says what happens when a player cannot move."""
    rules, setting = engine.ruleset, engine.setting
    enough: list[dict[str, object]] = [{"stuck": True}]
    if (
        not (rules.moves or rules.enter or setting.moves_can_fail)
        and rules.sow.source == "own-pits"
    ):
        enough.append({"own-pits": 0})
    if NextStep.PASS in setting.next_steps:
        enough = [{"stuck": "both"}]
    return any(
        {word.key: word.spelling() for word in rule.conditions} in enough and not rule.after
        for rule in engine.outline.stages["end"]
        if rule.next_step is not NextStep.CONTINUE
    )


def worth_in_short(engine: Engine, kind: int) -> str:
    """Return what a piece of a kind scores, such as "+2" or "-1 for South, 0 for North"."""
    south, north = (f"{values[kind]:+}" for values in engine.scoring.values)
    if south == north:
        return south
    return t("{south} for South, {north} for North", south=south, north=north)


def score_by_kind(engine: Engine, state: State) -> list[list[str]]:
    """Return the rows of a table: what is scored, its value, and how many each player has."""
    scoring, players, board = engine.scoring, engine.geometry.players, engine.snapshots.board(state)
    winnings = [scoring.winnings(board, player) for player in players]
    rows = [
        [noun(kind), worth_in_short(engine, index), *(str(won[index]) for won in winnings)]
        for index, kind in enumerate(scoring.kinds)
        if any(scoring.counted)
    ]
    earned = zip(*(scoring.times_earned(board, player) for player in players), strict=True)
    for ((_, name), bonus), times in zip(scoring.bonuses.items(), earned, strict=True):
        rows.append([f"{t(bonus.label)}: {label(name)}", f"{bonus.value:+}", *map(str, times)])
    rows.append([t("score"), "", *(str(engine.score(state)[player]) for player in players)])
    if (second := scoring.tie_break) and not engine.lead(state, SOUTH):
        name = t("tie-break") if second.sign > 0 else t("tie-break (lowest wins)")
        rows.append([name, "", *(str(second.points(board, player)) for player in players)])
    return rows
