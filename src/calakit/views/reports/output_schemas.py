"""The shapes of the commands' JSON output, from which their schemas are generated."""

from typing import Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from calakit.rules.schema import DIALECT

_SCORE = "From 0 to 1: wins and half the draws, over byes and games with a result; null if none."


class GameScore(BaseModel):
    file: str = Field(description="The file, as it was named.")
    game: int = Field(description="The game's number in its file, from 1.")
    ruleset: str = Field(description="The name of the ruleset it was played by.")
    moves: int = Field(description="Moves in the main line, passes not counted.")
    finished: bool = Field(description="Whether the rules ended the game.")
    result: Literal["1-0", "0-1", "1/2-1/2", "0-0", "*"] = Field(
        description="The result; the recorded one if the game is not finished. 0-0: both forfeit."
    )
    score: tuple[int, int] = Field(description="South's and North's points.")
    position: str = Field(description="The last position.")


class Finding(BaseModel):
    file: str = Field(description="The file that holds the problem.")
    line: int = Field(description="Its line, from 1.")
    column: int = Field(description="Its column in characters, from 1.")
    severity: Literal["error", "warning"] = Field(description="Warnings fail only with --strict.")
    code: str = Field(description="A stable name for the kind of problem.")
    message: str = Field(description="The cause.")
    hint: str | None = Field(description="The fix, where there is one.")


class Validation(BaseModel):
    files: int = Field(description="Files checked.")
    games: int = Field(description="Games checked.")
    errors: int = Field(description="Errors found.")
    warnings: int = Field(description="Warnings found.")
    diagnostics: list[Finding] = Field(description="The problems, in the order of the files.")


class Spread(BaseModel):
    mean: float | None = Field(description="Over finished games; null if there are none.")
    median: float | None = Field(description="Over finished games; null if there are none.")
    counts: list[tuple[int, int]] = Field(description="Each value, and how many games had it.")


class Balance(BaseModel):
    ruleset: str = Field(description="The ruleset's name, and then each varied key and its value.")
    varied: dict[str, str] = Field({}, description="Each key of --vary, with its value as text.")
    games: int = Field(description="Games played.")
    different_games: int | None = Field(
        None, description="How many differ. Null between random bots."
    )
    effective_games: int = Field(
        0, description="What the intervals rest on: fewer than the games if they share openings."
    )
    south_wins: int = Field(description="Games that South won, or solitaires won.")
    north_wins: int = Field(description="Games that North won.")
    draws: int = Field(description="Games drawn.")
    unfinished: int = Field(description="Games that hit the move cap.")
    solitaires_lost: int = Field(0, description="Solitaires lost. North does not win those.")
    intervals: dict[str, tuple[float, float]] = Field(
        description="Wilson's 95% interval for the share of each of those results."
    )
    edge: float = Field(description="South's share of wins less that of losses.")
    edge_margin: float = Field(description="How far the edge's 95% interval reaches, at most.")
    length: Spread = Field(description="Moves in a game.")
    rounds: Spread | None = Field(None, description="Rounds in a match; no counts in other games.")
    score_difference: Spread = Field(description="South's points less North's.")
    rules: dict[str, int] = Field(description="How often each named rule fired.")
    never_fired: list[str] = Field(description="The rules that never did.")
    bots: tuple[str, str] = Field(description="South's bot and North's.")
    random_moves: int = Field(0, description="How many random moves began each game.")
    seed: int = Field(description="The seed.")
    max_moves: int = Field(description="The move cap.")
    complete: bool = Field(description="False if the run was interrupted.")


class Solved(BaseModel):
    outcome: Literal["win", "loss", "draw", "unknown"] = Field(
        description="Of the whole game or match, for the player to move."
    )
    proven: bool = Field(
        description="Whether the exact value is proven, and `outcome` follows from it."
    )
    scope: Literal["game", "round", "match"] = Field(
        "game", description="What `value`, `bounds` and `best` are about; a match only if over."
    )
    round_outcome: Literal["win", "loss", "draw", "unknown"] | None = Field(
        None, description="Of the round in hand; null unless that is the scope."
    )
    round_proven: bool | None = Field(
        None, description="Whether the round's exact value is proven; null as above."
    )
    lowest_wins: bool = Field(False, description="If so, a lead is how many points fewer one has.")
    finished: bool = Field(False, description="Whether the game or round was over already.")
    endless: bool = Field(
        False, description="Whether neither can force a win, and best play may never end."
    )
    value: int | None = Field(
        description="Their final lead; null if unproven, or if the score does not decide."
    )
    bounds: tuple[int | None, int | None] = Field(
        description="The least and the most that lead can be; null where the score sets no bound."
    )
    best: list[str] = Field(description="The moves proven to reach the exact result.")
    player: Literal["South", "North"] = Field(description="The player to move.")
    positions: int = Field(description="Positions that the search entered.")
    stopped_by: Literal["budget", "cycles", "interrupt"] | None = Field(
        description="Why the answer is incomplete; null if it is complete."
    )


class Results(BaseModel):
    games: int = Field(description="Valid games that were counted.")
    south_wins: int = Field(description="Of those, the games that South won, and solitaires won.")
    north_wins: int = Field(description="Games that North won.")
    draws: int = Field(description="Games drawn.")
    unfinished: int = Field(description="Games without a result.")
    double_forfeits: int = Field(0, description="Games that both players lost by forfeit.")
    solitaires_lost: int = Field(0, description="Solitaires lost. North does not win those.")


class RulesetCount(BaseModel):
    ruleset: str = Field(description="Its name.")
    digest: str = Field(description="What tells two rulesets of one name apart.")
    games: int = Field(description="Games played by it.")


class Lengths(BaseModel):
    mean: float | None = Field(description="Null if no game has a move.")
    median: float | None = Field(description="Null if no game has a move.")
    counts: list[tuple[int, int]] = Field(description="Each length, and how many games had it.")


class PlayerCount(BaseModel):
    name: str = Field(description="In its commonest spelling.")
    games: int = Field(description="Games played, on either side.")
    wins: int = Field(description="Games won.")
    draws: int = Field(description="Games drawn.")
    losses: int = Field(description="Games lost.")
    unfinished: int = Field(description="Games without a result.")
    against_self: int = Field(0, description="Games played on both sides: neither won nor lost.")
    byes: int = Field(0, description="Byes. They are no games, but count in `score` as wins.")
    half_byes: int = Field(0, description="Byes that count in `score` as draws.")
    score: float | None = Field(description=_SCORE)


class NextMove(Results):
    move: str = Field(description="As .bcr writes it, without a capture.")
    player: Literal["South", "North"] = Field(description="Who makes it, and whose score it is.")
    score: float | None = Field(description=_SCORE)
    ruleset: str = Field(description="Each ruleset has rows of its own.")
    digest: str = Field(description="What tells two rulesets of one name apart.")
    start: str | None = Field(description="Each has rows of its own; null is the set-up.")


class Counts(Results):
    forfeits: int = Field(0, description="Games given up before a move. Neither side wins those.")
    byes: int = Field(0, description="Records of a bye, whole or half. They are not in `games`.")
    absences: int = Field(0, description="Records of an absence or a withdrawal, likewise.")
    skipped: int = Field(description="Games left out for an error.")
    rulesets: list[RulesetCount] = Field(description="The most played first.")
    length: Lengths = Field(description="Main-line moves but passes, of the games that have any.")
    players: list[PlayerCount] = Field(description="Those with the most games first.")
    next: list[NextMove] = Field(description="What was played after the opening.")


class MoveValue(BaseModel):
    move: str = Field(description="As .bcr writes it, without a capture.")
    value: float = Field(description="For its mover: their final lead, unless `in_percent`.")
    proven: bool = Field(description="Whether the value is exact, and not an estimate.")
    line: list[str] = Field(description="The play that is expected, beginning with this move.")


class Analysed(BaseModel):
    position: str = Field(description="The position that was analysed.")
    player: Literal["South", "North"] | None = Field(description="To move; null if it is over.")
    moves: list[MoveValue] = Field(description="The best first; none if the game is over.")
    in_percent: bool = Field(
        description="If so, a value is the chance of winning less that of losing, up to 100."
    )
    scope: Literal["game", "round"] = Field(description="What the values are about.")
    depth: int = Field(description="How many turns ahead the estimates looked.")
    complete: bool = Field(description="False if the run was interrupted.")


class Accuracy(BaseModel):
    name: str = Field(description="The player's name; empty if the record has none.")
    accuracy: float | None = Field(description="From 0 to 100; null if every move was forced.")
    choices: int = Field(description="The moves that were not forced, on which that rests.")
    mistakes: int = Field(description="Moves judged to be `?`.")
    blunders: int = Field(description="Moves judged to be `??`.")


class PlayerAccuracy(Accuracy):
    games: int = Field(description="Games played, on either side.")


class ReviewedGame(BaseModel):
    file: str = Field(description="The file that the game was read from.")
    game: int = Field(description="Its number there, from 1.")
    moves: int = Field(description="Moves that were judged.")
    proven: int = Field(description="After how many of them the value is proven.")
    south: Accuracy = Field(description="How South played.")
    north: Accuracy | None = Field(description="How North played; null in a solitaire.")


class Reviews(BaseModel):
    games: list[ReviewedGame] = Field(description="In the order of the files.")
    players: list[PlayerAccuracy] = Field(description="Those with names, the most accurate first.")


class PlayersRound(BaseModel):
    round: str = Field(description="Its number or its name.")
    opponent: str | None = Field(description="Null for a bye or an absence.")
    side: Literal["South", "North"] | None = Field(description="In a match, of its first game.")
    kind: Literal["played", "forfeit", "bye", "half-bye", "absent", "unfinished"]
    points: float


class RatedGame(BaseModel):
    event: str
    round: str
    date: str = Field(description="Such as 2026-03-14. This and the two before may be empty.")
    opponent: str
    score: float = Field(description="1, 0.5 or 0, whatever the event's points are.")
    change: float
    rating: float = Field(description="With all the changes so far.")


class Standing(BaseModel):
    rank: int = Field(description="Players whom no tie-break parts share one.")
    name: str
    points: float
    games: int = Field(description="Wins, draws and losses. Forfeits count, and byes do not.")
    wins: int
    draws: int
    losses: int
    byes: int = Field(description="Whole and half byes.")
    forfeits: int = Field(description="The losses in which this player did not come.")
    rating: float = Field(description="Elo, after all the games that were read.")
    rating_change: float
    tie_breaks: dict[str, float | None] = Field(
        description="`direct` is a place among those who are tied, or null if it parts nobody."
    )
    against: dict[str, float] = Field({}, description="With a cross-table: points by opponent.")
    rounds: list[PlayersRound] = Field([], description="With the cross-table of a Swiss.")
    history: list[RatedGame] = Field([], description="With --history.")


class ScoredEvent(BaseModel):
    event: str | None
    system: Literal["swiss", "all-play-all", "free", "season"]
    points: dict[str, float] = Field(description="For a win, a draw, a loss and a bye.")
    points_for: Literal["games", "matches"]
    games: int = Field(description="Games that were counted.")


class SeasonsEvent(ScoredEvent):
    players: int
    leaders: list[str] = Field(description="Those in first place.")


class Standings(ScoredEvent):
    rounds: int
    tie_breaks: list[str] = Field(description="In the order in which they are applied.")
    tie_break_rules: Literal["2023", "2026"] = Field(description="FIDE's, for unplayed rounds.")
    elo: dict[str, float | str] = Field(description="`k`, `start` and `after_each`.")
    left_out: dict[str, int] = Field(description="Games that were not counted, by the reason.")
    events: list[SeasonsEvent] = Field(description="A season's points are the sums of these.")
    players: list[Standing] = Field(description="The best first.")


def output_schemas() -> dict[str, dict[str, Any]]:
    shapes: dict[str, Any] = {
        "score": list[GameScore],
        "validate": Validation,
        "simulate": list[Balance],
        "solve": Solved,
        "stats": Counts,
        "standings": Standings,
        "annotate": Reviews,
        "analyse": Analysed,
    }
    return {
        command: {"$schema": DIALECT}
        | TypeAdapter(shape).json_schema()
        | {"title": f"calakit {command} --format json"}
        for command, shape in shapes.items()
    }
