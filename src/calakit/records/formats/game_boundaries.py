"""Deciding which game a tag belongs to, where blank lines disagree with the order of the text.

By the grammar, a game begins at a tag after moves or at a repeated tag. But people type tags under
a game's moves, and leave a game that has no moves unclosed. Blank lines count only by comparison
with each other, so a file with one after every line, or with none, reads by the grammar alone.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from calakit.records.formats.game_text import GameText
from calakit.records.formats.lexer import plain_moves
from calakit.records.model.forfeits import BOTH_LOSE, FORFEITS, is_called_a_forfeit
from calakit.records.model.notation import plain_result
from calakit.records.model.players import PLAYER_TAGS
from calakit.records.model.tokens import Comment
from calakit.support.diagnostics import first_error
from calakit.support.messages import message, t

ENDING_TAGS = frozenset({"Result", "Termination", "Score", "Final"})
_OPENING_TAGS = frozenset(
    {"Ruleset", "Variant", "Position", "FEN", *PLAYER_TAGS[0], *PLAYER_TAGS[1]}
)


class _Gap(NamedTuple):
    """A run of blank lines."""

    line: int  # its first
    width: int  # in blank lines


def _gaps(game: GameText) -> list[_Gap]:
    """List the runs of blank lines between a game's first tag and its first move."""
    gaps: list[_Gap] = []
    for line in game.blanks_among_tags:
        if gaps and sum(gaps[-1]) == line:
            gaps[-1] = _Gap(gaps[-1].line, gaps[-1].width + 1)
        else:
            gaps.append(_Gap(line, 1))
    return gaps


def _line_of(game: GameText, tag: str) -> int:
    return game.tag_places[tag.lower()][0]


def _tags_above(game: GameText, line: int) -> dict[str, str]:
    return {name: value for name, value in game.tags.items() if _line_of(game, name) < line}


def _hand_over(giver: GameText, taker: GameText, lines: range) -> None:
    """Move the tags, comments and findings on these lines to the end of another game."""
    for name in [name for name in giver.tags if _line_of(giver, name) in lines]:
        taker.tags[name] = giver.tags.pop(name)
        taker.tag_places[name.lower()] = giver.tag_places.pop(name.lower())
    taker.parts += [part for part in giver.parts if part[0] in lines]
    giver.parts = [part for part in giver.parts if part[0] not in lines]
    taker.line_comments += [part for part in giver.line_comments if part[0] in lines]
    giver.line_comments = [part for part in giver.line_comments if part[0] not in lines]
    taker.problems += [each for each in giver.problems if each.line in lines]
    giver.problems = [each for each in giver.problems if each.line not in lines]
    giver.blanks_among_tags = [line for line in giver.blanks_among_tags if line not in lines]


def split_at_widest_gap(old: GameText, new: GameText, repeated: str, line: int) -> None:
    """Give `new`, which a repeated tag begins on this line, the tags that stand with that one.

    `old` has no moves, and `repeated` is in lower case.
    """
    gaps = [gap for gap in _gaps(old) if gap.line > old.tag_places[repeated][0]]
    if not gaps or first_error(old.problems):
        return
    widest = max(reversed(gaps), key=lambda gap: gap.width)
    if len(_tags_above(old, widest.line)) < len(old.tags):
        new.blanks_among_tags = [each for each in old.blanks_among_tags if each > sum(widest)]
        _hand_over(old, new, range(sum(widest), line + 1))


def with_their_own_tags(games: Iterable[GameText]) -> Iterator[GameText]:
    """Give each game the tags that were typed under its moves, or warn if that is in doubt."""
    before = None
    for game in games:
        if not _is_plain(game) and not first_error(game.problems):
            _settle(before, game)
        if before and _opens_with_an_ending(game) and _may_be_the_ending_of(before, game):
            _warn(game, _UNDER_THE_MOVES)
        if before:
            yield before
        before = game if game.tags or game.has_moves or game.parts or game.problems else None
    if before:
        yield before


def _is_plain(game: GameText) -> bool:
    """Return whether a game's tags are one block above its moves, as nearly all are."""
    if not game.tags:
        return True
    blanks = game.blanks_among_tags
    is_one_block = not blanks or blanks[0] > _line_of(game, next(reversed(game.tags)))
    return game.has_moves and is_one_block and not game.tags.keys() <= ENDING_TAGS


def keeps_its_tags(game: GameText, blank_lines_above: int) -> bool:
    """Return whether a game reads the same whatever game comes before it."""
    if _is_plain(game):
        return not _opens_with_an_ending(game) or blank_lines_above > _spacing(game)
    is_evenly_spaced = all(gap.width <= blank_lines_above for gap in _gaps(game))
    return game.has_moves and is_evenly_spaced and next(iter(game.tags)) not in ENDING_TAGS


def _settle(before: GameText | None, game: GameText) -> None:
    """Move a game's first tags to the game before if they surely belong there, or warn in doubt."""
    above = _blank_lines_between(before, game) if before else None
    if before and above is not None:
        wider = next((gap.line for gap in _gaps(game) if gap.width > above), None)
        if wider is None and game.is_last and not game.has_moves and not above:
            wider = _end_of(game)
        if wider and _may_belong_to(before, top := _tags_above(game, wider)):
            rest = [name for name in game.tags if name not in top]
            if _surely_belong_to(before, top, rest, game.has_moves):
                _hand_over(game, before, range(wider if game.has_moves or rest else _end_of(game)))
                game.blanks_among_tags = _blanks_from_first_tag(game)
            elif rest or not game.has_moves or (before.tags and top.keys() <= ENDING_TAGS):
                _warn(game, _UNDER_THE_MOVES)
                return
    if not game.tags:
        return
    top = _first_block(game)
    is_apart = len(top) < len(game.tags)
    if is_apart and game.has_moves and _are_of_a_forfeit(top):
        _warn(game, _APART_FROM_THE_REST)
    elif top.keys() <= ENDING_TAGS and before and above is not None:
        is_set_off = game.is_last or above > _spacing(before)
        is_left_over = is_set_off and not game.has_moves and not _are_of_a_forfeit(top)
        if is_apart or (is_left_over and _may_belong_to(before, top)):
            _warn(game, _UNDER_THE_MOVES)


def _opens_with_an_ending(game: GameText) -> bool:
    return next(iter(game.tags), None) in ENDING_TAGS


def _may_be_the_ending_of(before: GameText, game: GameText) -> bool:
    """Return whether a game's first tags suit the game before, where no blank line tells.

    They say how a game ended, and below them stands a tag that a game would begin with.
    """
    top = dict(takewhile(lambda tag: tag[0] in ENDING_TAGS, game.tags.items()))
    following = next((name for name in game.tags if name not in top), None)
    usual_first = list(before.tags)[:1] or [*_OPENING_TAGS, "Event"]
    if not following or following not in usual_first:
        return False
    if game.problems or not _may_belong_to(before, top):
        return False
    above = _blank_lines_between(before, game)
    below = _line_of(game, following) - _line_of(game, next(reversed(top))) - 1
    if above is None or above > below:
        return False
    closing = _closing(game)
    is_confirmed = closing == _plain(top.get("Result", "")) != _closing(before)
    return not is_confirmed and (game.has_moves or not _are_of_a_forfeit(top))


def _end_of(game: GameText) -> int:
    """Return the line after the last of a game's tags and comments."""
    return 1 + max(place[0] for place in (*game.tag_places.values(), *game.parts))


def _blanks_from_first_tag(game: GameText) -> list[int]:
    first = min((place[0] for place in game.tag_places.values()), default=None)
    return [line for line in game.blanks_among_tags if first is not None and line > first]


def _blank_lines_between(before: GameText, game: GameText) -> int | None:
    """Count the blank lines from one game's moves to the next game's first tag.

    Return None if something else stands between them.
    """
    first = _line_of(game, next(iter(game.tags)))
    if not before.has_moves or not before.parts or (game.parts and game.parts[0][0] < first):
        return None
    line, _, content, _ = before.parts[-1]
    line += content.text.count("\n") if isinstance(content, Comment) else 0
    return max(0, first - line - 1)


def _spacing(game: GameText) -> int:
    """Return the fewest blank lines that follow any of a game's tags, or 1 if it has no tag."""
    widths = dict(_gaps(game))
    return min((widths.get(place[0] + 1, 0) for place in game.tag_places.values()), default=1)


def _first_block(game: GameText) -> dict[str, str]:
    """Return the tags above the first gap that is wider than the game's usual spacing."""
    usual = _spacing(game)
    wider = next((gap.line for gap in _gaps(game) if gap.width > usual), _end_of(game))
    return _tags_above(game, wider)


def _may_belong_to(game: GameText, tags: dict[str, str]) -> bool:
    """Return whether a game has none of these tags, and does not close with another result."""
    if first_error(game.problems) or any(name.lower() in game.tag_places for name in tags):
        return False
    return "Result" not in tags or _closing(game) in (None, "*", _plain(tags["Result"]))


def _closing(game: GameText) -> str | None:
    """Return the result that closes a game's moves, if one does."""
    if not game.closed_on:
        return None
    last_moves = next(part[2] for part in reversed(game.parts) if isinstance(part[2], str))
    return _plain(_last_word(last_moves))


def _plain(result: str) -> str:
    result = plain_result(result)
    return FORFEITS.get(result, result)


def _last_word(moves: str) -> str:
    return "".join(plain_moves(moves).replace(",", " ").split()[-1:])


def _surely_belong_to(
    before: GameText, top: dict[str, str], rest: list[str], moves_follow: bool
) -> bool:
    """Return whether the tags in `top` are certain to be those of the game before.

    `rest` names the tags after the gap that ends `top`.
    """
    if not _OPENING_TAGS.isdisjoint(top) or _are_of_a_forfeit(top):
        return False  # they may be a game of their own
    if not rest:
        return not moves_follow and (bool(before.tags) or top.keys() <= ENDING_TAGS)
    return top.keys() <= ENDING_TAGS or rest[0] == next(iter(before.tags), None)


def _are_of_a_forfeit(tags: dict[str, str]) -> bool:
    result = plain_result(tags.get("Result", ""))
    is_a_bye = tags.get("Termination", "").strip().lower() == "bye"
    return is_called_a_forfeit(tags) or is_a_bye or result in (*FORFEITS, BOTH_LOSE)


_UNDER_THE_MOVES = (
    message("this tag is read as the start of a new game, but may be meant for the moves above it"),
    message(
        "a game's tags go together above its moves; "
        "end a game that has no moves with its result or *"
    ),
)
_APART_FROM_THE_REST = (
    message(
        "these tags of a forfeit are read as one game with the tags and moves after the blank line"
    ),
    message(
        "if the forfeit is a game of its own, end it with its result; if not, remove the blank line"
    ),
)


def _warn(game: GameText, words: tuple[str, str]) -> None:
    game.problems.append(game.start().report("blank-line", *map(t, words)))
