"""Which notation a game is in, and which game its `Variant` tag names."""

import re
from collections.abc import Iterator

from calakit.records.formats import bao, squares, two_digit
from calakit.records.formats.bao_detection import read_bao
from calakit.records.formats.game_text import GameText
from calakit.records.formats.ogn import OGN
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tags import game_named, game_surely_named
from calakit.records.model.tokens import Flaw, Ply, Token
from calakit.records.model.transcript import Transcript
from calakit.rules.catalogue import bundled_name
from calakit.rules.index import entries
from calakit.support.messages import t
from calakit.support.phrases import quoted

_FIRST_MOVE = re.compile(
    r"(?:[\s,(.…]|[0-9]++[.)…]|\$[0-9]++)*+"
    r"(?:(?P<digits>[0-9]{2}(?![0-9-]))|(?P<squares>(?i:[a-i][12]){2})|(?P<letter>[A-Fa-f]\b)|\S)"
)


def transcribe(game: GameText, ruleset: str | None) -> Transcript:
    """Return the transcript of a game's text, in the notation that it proves to be in.

    `ruleset` is the name that the user gave for games that name none.
    """
    tagged = game.tags.get("Ruleset")
    if tagged is not None:
        ruleset = bundled_name(tagged) or ""
        if ruleset not in two_digit.RULESETS:
            notation, tokens = BCR, game.read_tokens(BCR)
            if not ruleset or ruleset in bao.RULESETS:
                notation, tokens = read_bao(game, None, tokens) or (notation, tokens)
            return Transcript(game.tags, tokens, notation, game)
    variant = None if tagged is not None else _variant(game, ruleset)
    notation, tokens = _read_moves(game, variant or ruleset, variant)
    if tagged is None:
        _refuse_unknown_variant(game, notation, variant)
        if notation is BCR and (ruleset or not _begins_with_a_pit(game, tokens)):
            variant = None  # as .bcr, it may be a valid game whose Variant is mere text
    return Transcript(game.tags, tokens, notation, game, variant=variant, given_ruleset=ruleset)


def _variant(game: GameText, given: str | None) -> str | None:
    """Return the ruleset that a game's Variant tag picks, or None.

    A name that people may use loosely gives way to the ruleset that the user has given, and to
    moves that cannot be of its game.
    """
    written = game.tags.get("Variant", "")
    if (surely := game_surely_named(written)) or given:
        return surely
    named = game_named(written)
    if named is None or named in two_digit.RULESETS:
        return named
    first = _first_match(game)
    if first is None or first.lastgroup in ("letter", "squares"):
        return None
    pits = next(entry.rows * entry.pits // 2 for entry in entries() if entry.name == named)
    return named if int(first["digits"] or 0) <= pits else None


def _begins_with_a_pit(game: GameText, tokens: list[Token]) -> bool:
    """Return whether a game begins by sowing a pit, on a board with no letters for pieces.

    Such a game is not of the default ruleset, whose pits start empty or hold letters.
    """
    first = next((token for token in tokens if isinstance(token, Ply)), None)
    cells = game.tags.get("Position", "").strip()[:-1]
    return bool(first and first.move.pit) and not re.search("[A-SU-Za-su-z]", cells)


def _refuse_unknown_variant(game: GameText, notation: Notation, variant: str | None) -> None:
    written = game.tags.get("Variant")
    if notation is OGN and written is not None and not (variant or "").startswith("oware"):
        message = t("the OGN variant {name} is not one that calakit knows", name=quoted(written))
        hint = t('the one it reads is "Oware Abapa"')
    elif notation is BCR and _first_move(game) == "squares":
        message = t(
            "these moves are squares, as PlayStrategy writes them, but of no game known here"
        )
        hint = t('the Variant tag must be "Oware", "Togyzqumalaq" or "Bestemshe"')
    else:
        return
    game.problems.append(game.of_tag("Variant").report("unknown-ruleset", message, hint))


def _first_move(game: GameText) -> str | None:
    """Return the form of a game's first move: "digits", "squares", "letter" or None."""
    first = _first_match(game)
    return first.lastgroup if first else None


def _first_match(game: GameText) -> re.Match[str] | None:
    matches = (_FIRST_MOVE.match(part[2]) for part in game.parts if isinstance(part[2], str))
    return next(filter(None, matches), None)


def _read_moves(
    game: GameText, ruleset: str | None, variant: str | None
) -> tuple[Notation, list[Token]]:
    for notation, tags_point_to_it in _foreign_notations(game, ruleset, variant):
        tokens = game.read_tokens(notation)
        kinds = list(map(type, tokens))
        # One slip must not turn a whole game into another notation, and every move into an error.
        if kinds.count(Ply) >= kinds.count(Flaw) and (tags_point_to_it or Ply in kinds):
            return notation, tokens
    tokens = game.read_tokens(BCR)
    return read_bao(game, ruleset, tokens) or (BCR, tokens)


def _foreign_notations(
    game: GameText, ruleset: str | None, variant: str | None
) -> Iterator[tuple[Notation, bool]]:
    """Yield each notation but .bcr that a game could be in, and whether its tags point to it."""
    tags, first = game.tags, _first_move(game)
    may_have_two_digits = ruleset is None or ruleset in two_digit.RULESETS
    if "Ruleset" in tags:
        if first == "digits":
            yield two_digit.TWO_DIGIT, False
        elif first == "letter" and (ruleset or "").startswith(OGN.default_ruleset):
            yield OGN, False
        return
    is_from_playstrategy = "P1" in tags and "P2" in tags
    if ruleset in squares.BY_GAME and (first == "squares" or is_from_playstrategy):
        yield squares.BY_GAME[ruleset], is_from_playstrategy
    says_oware = variant == "oware" or ("," not in tags.get("FEN", ",") and not variant)
    if says_oware or first == "letter":
        yield OGN, says_oware
    says_two_digits = ("White" in tags and "Black" in tags) or variant in two_digit.RULESETS
    if may_have_two_digits and (says_two_digits or first == "digits"):
        yield two_digit.TWO_DIGIT, says_two_digits
