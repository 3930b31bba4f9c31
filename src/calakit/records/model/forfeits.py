"""Forfeits: the ways in which people write one, and the tags in which calakit keeps it."""

import re
from collections.abc import Mapping

from calakit.board.state import WINS

BOTH_LOSE = "0-0"
FORFEITS = {"+/-": WINS[0], "-/+": WINS[1], "-/-": BOTH_LOSE}  # each with the result that it gives
_SIGNS_FOR = {result: signs for signs, result in FORFEITS.items()}

# German has "kampflos" for a forfeit, and K where English has F.
_WORD = r"(?:by\s*)?(?:forfeit|default|walkover|kampflos|def|ff|w/?o|w\.o|kl)\.?"
FORFEIT_PATTERN = (
    r"(?i:[-+](?P<space> ?)[-/:](?P=space)[-+]|\+ ?-|- ?\+"
    rf"|[01] ?- ?[01]\s*(?:{_WORD}|\({_WORD}\))"
    r"|[01][fk]? ?- ?(?:[01][fk]|f)|[01]?[fk] ?- ?[01])"
)
_FORFEIT = re.compile(FORFEIT_PATTERN)
_IN_WORDS = re.compile(  # an abbreviation counts only on its own
    rf"^{_WORD}$|\b(?:forfeit(?:ed)?|walk[ -]?over|by default|kampflos|no[ -]?show"
    r"|did(?: not|n.t) (?:come|show|appear)|nicht (?:angetreten|erschienen))\b"
)


def forfeit_signs(text: str) -> str | None:
    """Return `+/-`, `-/+` or `-/-` if the text is a forfeit, such as `+:-`, `1-0 ff` or `0F-1F`."""
    if not _FORFEIT.fullmatch(text):
        return None
    south, north = text[0], text[-1] if text[0] in "+-" else text.partition("-")[2].lstrip()[0]
    signs = "/".join("+" if side in "+1" else "-" for side in (south, north))
    return signs if signs in FORFEITS else None


def is_called_a_forfeit(tags: Mapping[str, str]) -> bool:
    """Return whether the Termination tag says that the game was forfeited."""
    return tags.get("Termination", "").strip().lower() in ("forfeit", "double forfeit")


def speaks_of_a_forfeit(reason: str) -> bool:
    """Return whether a Termination tag tells of one in any words. A "time forfeit" was played."""
    reason = reason[:200].lower().strip()
    return bool(_IN_WORDS.search(reason)) and not re.search(r"\b(?:time|clock|flag)", reason)


def signs_of(tags: Mapping[str, str], result: str) -> str | None:
    """Return the signs of a judged game's forfeit, or None if it was not forfeited."""
    is_one = result == BOTH_LOSE or is_called_a_forfeit(tags) or tags.get("Result") in FORFEITS
    return _SIGNS_FOR.get(result) if is_one else None


def with_forfeit(tags: Mapping[str, str], result: str) -> dict[str, str]:
    """Return tags that say that a game was forfeited, whatever closes its moves.

    That is the Termination tag's job. Where it gives a reason of its own, the Result tag has signs.
    """
    tags = dict(tags)
    if not tags.get("Termination", "").strip():
        tags["Termination"] = "forfeit"
    if not is_called_a_forfeit(tags):
        tags["Result"] = _SIGNS_FOR[result]
    elif "Result" in tags:
        tags["Result"] = result
    return tags
