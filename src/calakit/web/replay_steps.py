"""A replayed game as the data that the page draws: boards, and the events between them."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from calakit.engine.engine import Engine
from calakit.engine.events import Declined, Dropped, Event, Fired, Lifted, Spilled, Stuck
from calakit.records.formats.writer import ply_text, shown_text
from calakit.records.model.eval_comments import Evaluation
from calakit.records.model.notation import BCR
from calakit.records.model.tokens import Ply, number_text
from calakit.records.model.tree import Line, PlayedMove, build_tree
from calakit.records.model.verdict import Replayed
from calakit.support import limits
from calakit.support.diagnostics import Diagnostic, InputError
from calakit.support.english import clipped, printable
from calakit.support.messages import t
from calakit.views.picture.scene import scene
from calakit.views.text.evaluation_text import evaluation_in_words
from calakit.views.text.narration import describe, is_in_the_round, narrate

_LONGEST_WRITTEN = 24  # a longer text is a program's line, and no notation for people


@dataclass
class PageBudget:
    """How many more events and games a page may hold."""

    events: int = limits.PAGE_EVENTS
    games: int = limits.PAGE_GAMES

    def spend(self, *, events: int = 0, games: int = 0) -> None:
        """Use up some of the budget. Raises InputError if too little is left."""
        self.events, self.games = self.events - events, self.games - games
        if self.events < 0 or self.games < 0:
            message = t(
                "this is too much for one page, "
                "which holds {games} games and {events:,} animated events",
                games=limits.PAGE_GAMES,
                events=limits.PAGE_EVENTS,
            )
            hint = t("choose games with --game, such as --game 3 or --game 1-10,25")
            raise InputError("limit", message, hint)


def in_words(fault: Diagnostic) -> str:
    """Return a diagnostic as sentences, without the name of its file."""
    place = {"line": fault.line, "column": fault.column}
    parts = [t("Line {line}, column {column}: {message}", message=fault.message, **place)]
    if fault.hint:
        parts.append(t("Hint: {hint}", hint=fault.hint))
    return printable(" ".join(part if part[-1] in ".?" else f"{part}." for part in parts))


def _evaluation_of(engine: Engine, node: PlayedMove) -> dict[str, Any] | None:
    """Return the last evaluation of a move as chart.js takes it, with all of them in words."""
    evaluations = list(filter(None, map(Evaluation.read, node.comments)))
    if not evaluations:
        return None
    last = evaluations[-1]
    return {
        "value": last.value,
        "in_percent": last.in_percent,
        "proven": last.proven,
        "says": " ".join(evaluation_in_words(engine, each) for each in evaluations),
    }


def in_its_own_notation(game: Replayed, ply: Ply) -> str:
    """Return a ply as its players wrote it, or "" if that is how .bcr writes it."""
    is_foreign = game.transcript.notation is not BCR and len(ply.text) <= _LONGEST_WRITTEN
    return printable(ply.text) if is_foreign and ply.text != ply_text(ply) else ""


@dataclass
class GameSteps:
    """A game's steps, each under the name that a link to it uses.

    A step of the main line is named like "m12", and one of a side line like "s3".
    """

    game: Replayed
    faults: dict[int, Diagnostic]  # this and `keys`: by the ply's index among the tokens
    budget: PageBudget
    steps: dict[str, dict[str, Any]] = field(default_factory=dict)
    keys: dict[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.engine = self.game.transcript.notation.labelled(self.game.engine)
        self.tree = build_tree(self.game)
        start = {"label": t("Start"), "events": [], "says": [], "sideLines": []}
        start["comments"] = self.tree.comments
        self.steps["m0"] = start | scene(self.engine, self.game.trail[0])
        self._side_steps = 0
        self._add_line(self.tree, "m0", None)

    @property
    def main_line(self) -> list[str]:
        return [self.steps[self.keys[node.index]]["label"] for node in self.tree.moves]

    def _add_line(self, line: Line, parent: str, instead_of: str | None) -> None:
        """Add the steps of a line that follows `parent`. A side line is `instead_of` a step."""
        for count, node in enumerate(line.moves, 1):
            if instead_of:
                self._side_steps += 1
            key = self.keys[node.index] = f"s{self._side_steps}" if instead_of else f"m{count}"
            step = self._fault(node) if node.index in self.faults else self._step(node)
            turn = self.game.turn_of(node.index)
            step |= {"turn": turn, "number": number_text(turn)}
            self.steps[key] = step | {"parent": parent, "insteadOf": instead_of, "sideLines": []}
            if instead_of and count == 1:
                self.steps[instead_of]["sideLines"].append(key)
                self.steps[key]["opening"] = line.comments
            else:
                self.steps[parent]["next"] = key
            for side_line in node.side_lines:
                self._add_line(side_line, parent, key)
            parent = key
        if line.closing_comments:
            self.steps[parent]["closing"] = line.closing_comments

    def _step(self, node: PlayedMove) -> dict[str, Any]:
        game, engine = self.game, self.engine
        before, after = game.trail[node.index : node.index + 2]
        events = engine.events(before, node.ply.move)
        self.budget.spend(events=len(events) + engine.geometry.hand * len(engine.symbols) // 4)
        seen = takewhile(is_in_the_round, events)
        text, written = (
            shown_text(game.transcript.notation, node.ply),
            in_its_own_notation(game, node.ply),
        )
        step = scene(engine, after) | {
            "text": written or text,
            "written": "" if written == text else written,
            "remark": node.ply.remark,
            "label": f"{number_text(game.turn_of(node.index))} {text}",
            "events": [self._event(event) for event in seen if not isinstance(event, Stuck)],
            "says": narrate(engine, before, events),
            "comments": [text for text in node.comments if not Evaluation.read(text)],
        }
        if evaluation := _evaluation_of(engine, node):
            step["evaluation"] = evaluation
        return step

    def _fault(self, node: PlayedMove) -> dict[str, Any]:
        at = self.game.transcript.origin.of_token(node.index)
        written = printable(clipped(node.ply.text or at.text[at.column - 1 :][: at.width], 24))
        return scene(self.engine, self.game.trail[node.index]) | {
            "text": written or "?",
            "label": f"✗ {written or '?'}",
            "events": [],
            "says": [],
            "comments": [],
            "fault": in_words(self.faults[node.index]),
        }

    def _event(self, event: Event) -> list[Any]:
        engine = self.engine
        if isinstance(event, Dropped):
            return ["drop", event.cell, event.kind]
        if isinstance(event, Spilled):
            return ["drop", None, event.kind]
        if isinstance(event, Lifted):
            return ["take", {event.cell: event.pieces}, {engine.geometry.hand: event.pieces}]
        if isinstance(event, Fired):
            return ["take", event.taken, event.given, describe(engine, event)]
        if isinstance(event, Declined):
            return ["take", {}, {}, describe(engine, event)]
        return ["swap"]
