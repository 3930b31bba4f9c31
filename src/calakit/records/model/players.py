"""Who played a game, and when two spellings are one name."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from calakit.support.typography import INVISIBLE, PLAIN_FORMS

PLAYER_TAGS = ("South", "White", "P1"), ("North", "Black", "P2")
_ALIKE = PLAIN_FORMS | dict.fromkeys(map(ord, INVISIBLE)) | str.maketrans("’‘ʼı", "'''i")


def players_in(tags: Mapping[str, str]) -> list[str]:
    """Return South's name and North's. One that is missing, or is PGN's `?` or `-`, is empty."""
    return [_name_under(tags, PLAYER_TAGS[0]), _name_under(tags, PLAYER_TAGS[1])]


def _name_under(tags: Mapping[str, str], names: tuple[str, ...]) -> str:
    for name in names:
        if name in tags:
            return " ".join(tags[name].split()) if tags[name].strip("?- ") else ""
    return ""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a key for a name that ignores letter case, Unicode form and spacing, not accents."""
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    # Turkish has a capital for each of i and ı, so in names all four are one letter.
    return " ".join(decomposed.translate(_ALIKE).replace("i\u0307", "i").split())
