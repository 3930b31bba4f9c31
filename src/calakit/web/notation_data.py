"""The notation of records and positions, as patterns, forms and tables for a page's scripts.

The patterns are those that calakit itself reads with, in JavaScript's spelling. A form is what
calakit itself writes, with fields such as `{order}` where the page fills in its own values.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from calakit.board.geometry import NOWHERE, SOUTH
from calakit.board.position import CLAIMED, CLOSED, KEPT, TURNED
from calakit.board.state import UNFINISHED, Flags
from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS, SWAP, Move, layout
from calakit.engine.named_fields import FIELD_VALUES, SIDES
from calakit.engine.pit_signs import SIGN_OF
from calakit.engine.position_text import HEAP, cell_fields
from calakit.engine.questions import answer_names
from calakit.engine.snapshots import RESULTS
from calakit.records.formats.game_boundaries import ENDING_TAGS
from calakit.records.formats.lexer import GLYPHS, LOOSE_RESULT, VISIBLE, lexer_for
from calakit.records.formats.scanner import FIRST_NUMBER
from calakit.records.formats.writer import BRACE, GAP, LINE, comment_text, ply_text, text_before
from calakit.records.model.eval_comments import EVALUATION, Evaluation
from calakit.records.model.notation import BCR, Captures
from calakit.records.model.notation import RESULTS as CLOSINGS
from calakit.records.model.tags import CHECKED, REPETITION, SPELLING, TAG, write_tag
from calakit.records.model.tokens import Ply, number_text
from calakit.support import limits
from calakit.support.typography import DASHES
from calakit.views.text.evaluation_text import evaluation_in_words
from calakit.words.facts import Fact

_COMMENT = r"\{(?P<braced>[^}]*)\}|(?:;|^%)(?P<rest>.*)"
_FLAGS = {
    Fact.CLAIMED: CLAIMED,
    Fact.KEPT: CLAIMED | KEPT,
    Fact.TURNED: TURNED,
    Fact.CLOSED: CLOSED,
}
_ANY_NUMBER = 77  # it stands for the field {n}, while a text is made


def in_javascript(pattern: str) -> str:
    """Return one of calakit's patterns as a RegExp with the flag `u` takes it."""
    pattern = pattern.replace("(?P<", "(?<").replace("*+", "*")
    pattern = pattern.replace(r"[^\W\d]", r"[\p{L}_]").replace(r"[\w-]", r"[\p{L}\p{N}_-]")
    pattern = re.sub(r"\[\^\\W\\d_(\w*)\]", r"[^\\P{L}\1]", pattern)
    # Older browsers cannot ignore case in one part of a pattern.
    pattern = re.sub(r"\(\?i:(\w+)\)", lambda word: _in_either_case(word[1]), pattern)
    return re.sub(r"\(\?i:.*?\)\)", _with_capital_o, pattern)


def _in_either_case(word: str) -> str:
    return "".join(f"[{letter}{letter.upper()}]" for letter in word)


def _with_capital_o(answers: re.Match[str]) -> str:
    return answers[0].replace("(?i:", "(?:").replace("o?", "[oO]?")


def spelling_data(engine: Engine) -> dict[str, Any]:
    """Return what record.js writes a game with, and written_moves.js reads a move with."""
    turns = 2 * _ANY_NUMBER - 2, 2 * _ANY_NUMBER - 1  # South's and North's
    before, between, _ = str(layout([_ANY_NUMBER] * 2)).split(str(_ANY_NUMBER))
    pits = range(engine.geometry.pit_count)
    return {
        "ply": in_javascript(BCR.ply_pattern.pattern),
        "infersWays": engine.rules_name_a_way,
        "pass": str(PASS),
        "swap": str(SWAP),
        "end": str(END),
        "sowings": list(_sowings(engine)),
        "answerNames": answer_names(engine.setting),
        "answer": str(Move("{move}", "", ("{answer}",))),
        "capture": _form(ply_text(Ply(Move("{move}"), Captures(_ANY_NUMBER)))),
        "layout": {"before": before, "between": between},
        "choices": [
            [engine.codec.choice_name(pit, player) for pit in pits]
            for player in engine.geometry.players
        ],
        "noPit": engine.codec.choice_name(NOWHERE, SOUTH),
        "numbers": [_form(number_text(turn)) for turn in turns],
        # By how many turns ago the ply before was played, where 2 stands for any more.
        "leads": [[_form(text_before[turn - ago, turn]) for turn in turns] for ago in range(3)],
        "comment": comment_text("text").replace("text", "{text}"),
        "brace": BRACE.pattern,
        "commentWithABrace": comment_text("}").replace("}", "{text}"),
        "tag": write_tag("{name}", "{value}"),
        "gap": GAP,
        "line": LINE.pattern,
        "results": [UNFINISHED, *(RESULTS[code] for code in sorted(RESULTS))],
        "repetition": REPETITION,
    }


def _form(text: str) -> str:
    return text.replace(str(_ANY_NUMBER), "{n}")


def _sowings(engine: Engine) -> Iterator[dict[str, str]]:
    """Yield each source's move without a choice of order, and its form with one."""
    for source in engine.sources[SOUTH]:
        alike = engine.symbols[0] * source.size if source.is_entry else ""
        plain, ordered = (str(Move(source.name, order)) for order in (alike, "{order}"))
        yield {"plain": plain, "ordered": ordered}


def notation_data(engine: Engine) -> dict[str, Any]:
    """Return what notation.js and positions.js read with."""
    patterns = {
        "tag": TAG.pattern,
        "comment": _COMMENT,
        "lexeme": lexer_for(BCR).pattern.pattern,
        "looseResult": LOOSE_RESULT.pattern,
        "firstNumber": FIRST_NUMBER.pattern,
        "suffix": BCR.suffix.pattern,
        "evaluation": EVALUATION.pattern,
        "heap": HEAP.pattern,
        "odd": f"[{''.join(map(chr, VISIBLE))}]",
        "dash": f"[{DASHES}]",
    }
    return {
        "patterns": {name: in_javascript(pattern) for name, pattern in patterns.items()},
        "tagNames": SPELLING,
        "checkedTags": CHECKED,
        "endingTags": sorted(ENDING_TAGS),
        "glyphs": GLYPHS,
        "closings": CLOSINGS,
        "evaluations": dict(_evaluations(engine)),
        "position": _position(engine),
        "mostCharacters": limits.GAME_CHARACTERS,
        "mostDepth": limits.SIDE_LINE_DEPTH,
        "mostSteps": limits.SITE_STEPS,
    }


def _evaluations(engine: Engine) -> Iterator[tuple[str, str]]:
    """Yield each sentence, by its value's sign, whether that is in percent, and if it is proven."""
    for sign, in_percent, proven in product((-1, 0, 1), (0, 1), (0, 1)):
        evaluation = Evaluation(sign * _ANY_NUMBER, bool(in_percent), bool(proven))
        yield f"{sign},{in_percent},{proven}", _form(evaluation_in_words(engine, evaluation))


def _position(engine: Engine) -> dict[str, Any]:
    geometry, set_up = engine.geometry, engine.set_up
    form = cell_fields(engine, [f"<{cell}>" for cell in range(geometry.hand)]) + " <mover>"
    nothing = tuple((0,) * len(row) for row in set_up.counts)
    blank = set_up._replace(
        counts=nothing,
        stacks=(),
        claimed=frozenset(),
        flags=Flags(marked=engine.lasting_marks),
    )
    stores = [geometry.stores[side] for side in geometry.sides if geometry.has_stores]
    piles = [geometry.piles[player] for player in geometry.players if engine.has_piles]
    cells = *range(geometry.pit_count), *stores, *piles, *geometry.stocks[: len(geometry.players)]
    debt = limits.DEBT * (Fact.DEBTS in engine.setting.writes)
    return {
        "form": form,
        "sides": SIDES[: len(geometry.players)],
        "blank": engine.snapshots.board(blank).cells,
        "fewest": {cell: -debt * (cell in piles) for cell in cells},
        "most": None if Fact.MIX in engine.setting.writes else list(map(sum, set_up.counts)),
        "pieces": set_up.pieces,
        "signs": sorted(_signs(engine), key=_order_of_signs),
        "fields": dict(_named_fields(engine)),
    }


def _order_of_signs(sign: dict[str, Any]) -> tuple[bool, int]:
    """Marks come last, and no sign comes after one that begins it."""
    return sign["text"].startswith(SIGN_OF[Fact.MARKED].text), -len(sign["text"])


def _signs(engine: Engine) -> Iterator[dict[str, Any]]:
    setting, shape = engine.setting, engine.outline.shape
    pits, star = list(range(engine.geometry.pit_count)), SIGN_OF[Fact.MARKED].text
    for fact, flags in _FLAGS.items():
        if fact in setting.writes:
            yield {"text": SIGN_OF[fact].text, "flags": flags, "cells": pits}
    piles = list(engine.geometry.piles)
    for names, cells in (setting.marks_of_pits, pits), (setting.marks_of_players, piles):
        for name in sorted(names):
            yield {"text": star + name, "flags": shape.mark_bits([name]), "cells": cells}


def _named_fields(engine: Engine) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the fields that this game can have, and where on a board their values go."""
    match, players = engine.ruleset.match, engine.geometry.players
    if stocks := engine.geometry.stocks:
        yield "stock", {"pattern": "[^/]+/[^/]+", "cells": stocks}
    for index, name in enumerate(engine.setting.counters):
        slots = [engine.outline.shape.counter_row + 2 * index + player for player in players]
        number = f"-?[0-9]{{1,{len(str(limits.COUNTER)) - 1}}}"
        yield name, {"pattern": ":".join([number] * len(slots)), "slots": slots}
    on_the_board: dict[str, tuple[object, list[str], int, list[str]]] = {
        "round": (match, ["round"], 1, []),
        "wins": (match and match.is_tallied, ["south_wins", "north_wins"], 0, []),
        "starter": (match and (match.order == "chosen" or match.lot), ["starter"], -1, [*SIDES]),
        "turns": (engine.counts_turns, ["turn"], 0, []),
        "swap": (engine.ruleset.setup.swap, ["swap_open"], 0, ["", "open"]),
        "play": (True, ["is_settled"], 0, ["", "on"]),
    }
    for name, (is_of_the_game, fields, usual, words) in on_the_board.items():
        if is_of_the_game:
            pattern = FIELD_VALUES[name]
            yield name, {"pattern": pattern, "fields": fields, "usual": usual, "words": words}
