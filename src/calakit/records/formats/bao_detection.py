"""Telling a game in one of Bao's notations from .bcr, and which spelling it has."""

import re

from calakit.records.formats import bao
from calakit.records.formats.game_text import GameText
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tokens import SET_ASIDE, ClosingResult, Flaw, Ply, Token
from calakit.rules.catalogue import bundled_name
from calakit.support.diagnostics import InputError
from calakit.support.messages import t
from calakit.support.phrases import quoted

# No other notation has any of these: 7L, A7<, 7<*, "A8 a7", or a number such as "1:".
_SIGN = re.compile(
    r"(?<![\w+~@])(?:[1-8](?: ?[LR]|[<>]?[*#]|[<>]\+)(?![^\W\d])|[A-H][1-8] ?[<>←→‹›LR*](?![^\W\d])"
    r"|[AB][1-8]\s+[AB][1-8]\b)|^\s*[0-9]{1,4}:\s*[A-H]?[1-8](?![0-9])",
    re.IGNORECASE,
)
_FIRST_ARROW = re.compile(r"\s*(?:1[.)]\s*)?[67][<>](?![^\s,;!?])")
_HOLE_WITH_ROW = re.compile(r"\s*(?:1[.)…]+\s*)?[ABab][1-8](?![^\s,;!?#+])")


def has_signs(text: str) -> bool:
    """Return whether a stretch of text holds something that only Bao's notations write."""
    return bool(_SIGN.search(text))


def is_in_bao(game: GameText, given: str | None) -> bool:
    """Return whether the moves so far are in one of Bao's notations.

    `given` is the name of the ruleset for games that name none. Each part is searched only once.
    """
    if game.is_bao or not game.has_moves:
        return game.is_bao
    written = game.tags.get("Ruleset", given)
    ruleset = written and bundled_name(written)
    if ruleset and ruleset not in bao.RULESETS:
        return False
    texts = (part[2] for part in game.parts[game.searched :] if isinstance(part[2], str))
    opens_so = not game.searched and _opens_with_a_hole(game, written, ruleset)
    game.is_bao, game.searched = opens_so or any(map(has_signs, texts)), len(game.parts)
    return game.is_bao


def _opens_with_a_hole(game: GameText, written: str | None, ruleset: str | None) -> bool:
    """Return whether the first move is a hole of Bao's. From the start, .bcr has 10 or 11."""
    if _HOLE_WITH_ROW.match(game.first_moves):
        return bool(ruleset)
    names_no_game = written is None and "Variant" not in game.tags
    is_the_start = (ruleset == bao.KISWAHILI or names_no_game) and "Position" not in game.tags
    return is_the_start and bool(_FIRST_ARROW.match(game.first_moves))


def read_bao(
    game: GameText, given: str | None, as_bcr: list[Token]
) -> tuple[Notation, list[Token]] | None:
    """Return a game's spelling and its tokens, or None if it is in none of Bao's notations."""
    if Flaw not in map(type, as_bcr) and not _FIRST_ARROW.match(game.first_moves):
        return None
    if not is_in_bao(game, given):
        return None
    tagged = spelling_in(game.tags)
    readings = {}
    for each in [tagged] if tagged else _SPELLINGS:
        readings[each] = game.read_tokens(each)
        if not _flaws(readings[each]):
            break
    # One slip must not turn a whole game into another spelling, or into another notation.
    notation = min(readings, key=lambda each: _flaws(readings[each]))
    plies = [token for token in readings[notation] if isinstance(token, Ply)]
    mended, named = _flaws(as_bcr) - _flaws(readings[notation]), game.tags.get("Ruleset", given)
    # The user's own rules may be of any game, so there it takes more than one word in three.
    is_own = named is not None and not bundled_name(named)
    is_likelier = 3 * mended > len(plies) * is_own or not _flaws(as_bcr)
    if not (plies and is_likelier):
        game.read_tokens(BCR)  # its places are those of the last reading
        return None
    if notation is bao.SQUARES and "Position" not in game.tags and _is_kujifunza(plies):
        notation = bao.SQUARES_OF_KUJIFUNZA
    tokens = _with_stars_joined(notation, game.read_tokens(notation))
    if not tagged and notation is bao.ARROWS and may_be_squares([ply.text for ply in plies]):
        first = next(index for index, token in enumerate(tokens) if isinstance(token, Ply))
        tokens[first] = Flaw(_two_readings(plies[0].text))
    return notation, tokens


_SPELLINGS = bao.ARROWS, bao.LETTERS, bao.SQUARES  # in the order in which a tie is settled


def spelling_in(tags: dict[str, str]) -> bao.Bao | None:
    """Return the spelling that a Notation tag names, if it names one of Bao's."""
    return bao.SPELLINGS.get("-".join(tags.get("Notation", "").lower().split()))


def _flaws(tokens: list[Token]) -> int:
    return list(map(type, tokens)).count(Flaw)


def _is_kujifunza(plies: list[Ply]) -> bool:
    """Return whether a game from the start is the learner's. The full one opens with a takasa."""
    opens_in_namua = plies[0].text.lower().startswith(("f2", "g2"))
    stars_are_written = any("*" in ply.text for ply in plies)
    return "*" not in plies[0].text and (stars_are_written or not opens_in_namua)


def may_be_squares(moves: list[str]) -> bool:
    """Return whether moves in arrows are also just what Abstract Play would write."""
    if not all(re.match("[ab][1-4][<>]", move) for move in moves):
        return False
    players = [move[1] > "2" for move in moves]
    return all(players[index] != players[index - 1] for index in range(1, len(players)))


def _two_readings(text: str) -> InputError:
    message = t(
        "{text} is one hole in Bao's arrows, and another at Abstract Play", text=quoted(text)
    )
    hint = t('add [Notation "arrows"] or [Notation "abstract-play"]')
    return InputError("unreadable-move", message, hint)


def _with_stars_joined(notation: bao.Bao, tokens: list[Token]) -> list[Token]:
    """Give a `*` that stands apart to the move before it, unless it closes the game."""
    if ClosingResult not in map(type, tokens[:-1]):
        return tokens
    last = max(i for i, token in enumerate(tokens) if isinstance(token, Ply | ClosingResult))
    for index in range(1, last):
        move = tokens[index - 1]
        if tokens[index] == ClosingResult("*") and isinstance(move, Ply):  # noqa: SIM102
            if joined := notation.read_ply(f"{move.text}*"):
                tokens[index - 1 : index + 1] = joined, SET_ASIDE
    return tokens
