"""The page that replays a file's games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from calakit.engine.engine import Engine
from calakit.records.model.tags import CHECKED
from calakit.records.model.verdict import Verdict
from calakit.records.partial_replay import salvaged
from calakit.rules.ruleset import title
from calakit.support.diagnostics import Diagnostic
from calakit.support.messages import t
from calakit.support.phrases import side
from calakit.views.picture.board_layout import layout
from calakit.views.picture.svg import empty_board
from calakit.views.text.results import player_names, result_in_words
from calakit.web.replay_steps import GameSteps, PageBudget, in_words
from calakit.web.templates import render, rules_in_groups


@dataclass
class _PageGame:
    """What the page's template shows of one game."""

    number: int
    is_valid: bool
    title: str = field(default_factory=lambda: t("A game that cannot be replayed"))
    tags: dict[str, str] = field(default_factory=dict)
    faulty_tags: dict[str, str] = field(default_factory=dict)  # each with its reason
    problems: list[str] = field(default_factory=list)  # those that belong to no move and no tag
    at_the_end: list[str] = field(default_factory=list)  # errors in what the record states
    story: GameSteps | None = None
    rules: int | None = None
    result: str = ""


def replay_page(verdicts: Iterable[Verdict]) -> str:
    """Return the page. Raises InputError, with the code `limit`, if the games are too many."""
    budget = PageBudget()
    engines: list[Engine] = []
    games = []
    for verdict in verdicts:
        budget.spend(games=1)
        games.append(_page_game(verdict, budget, engines))
    plans = list(map(layout, engines))
    return render(
        "replay.html",
        games=games,
        rules=[(title(engine.ruleset), rules_in_groups(engine)) for engine in engines],
        boards=map(empty_board, plans),
        data={"boards": plans, "games": {game.number: _game_data(game) for game in games}},
    )


def _page_game(verdict: Verdict, budget: PageBudget, engines: list[Engine]) -> _PageGame:
    transcript = verdict.transcript
    game, faults, others, is_whole = salvaged(verdict)
    page_game = _PageGame(transcript.number, bool(verdict.valid))
    tag_at = {transcript.origin.of_tag(name)[1:3]: name for name in transcript.tags}
    for each in others:
        tag = "Result" if each.code == "wrong-result" else tag_at.get((each.line, each.column), "")
        if not game or each.severity != "error":
            page_game.problems.append(_without_folders(each))
        elif tag in transcript.tags:
            page_game.faulty_tags[tag] = in_words(each)
            wrong = t("The {tag} tag does not fit.", tag=tag)
            page_game.at_the_end.append(f"{wrong} {in_words(each)}")
        else:
            page_game.problems.append(in_words(each))
            page_game.at_the_end.append(in_words(each))
    page_game.tags = {
        name: value
        for name, value in transcript.tags.items()
        if name in page_game.faulty_tags or (name not in CHECKED and value.strip("?- "))
    }
    if game:
        page_game.story = story = GameSteps(game, faults, budget)
        if story.engine not in engines:
            engines.append(story.engine)
        page_game.rules = engines.index(story.engine)
        names = player_names(transcript.tags)[: len(game.engine.geometry.players)]
        between = " " + t("v") + " "
        players = f": {between.join(names)}" if set(names) - {side(0), side(1)} else ""
        page_game.title = title(game.engine.ruleset) + players
        page_game.result = result_in_words(game) if is_whole else ""
    return page_game


def _without_folders(diagnostic: Diagnostic) -> str:
    """Return a problem without the names of its folders, since the page may be sent to others."""
    return str(diagnostic).replace(diagnostic.file, Path(diagnostic.file).name, 1)


def _game_data(game: _PageGame) -> dict[str, Any] | None:
    if game.story is None:
        return None
    return {
        "number": game.number,
        "board": game.rules,
        "players": player_names(game.story.game.transcript.tags),
        "steps": game.story.steps,
        "last": f"m{len(game.story.tree.moves)}",
        "ending": game.result,
        "wrongTags": game.at_the_end,
    }
