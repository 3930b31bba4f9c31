"""Who played a game, and when two spellings are one name."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from calakit.support.typography import INVISIBLE, PLAIN_FORMS

PLAYER_TAGS = ("South", "White", "P1"), ("North", "Black", "P2")
_ALIKE = PLAIN_FORMS | dict.fromkeys(map(ord, INVISIBLE)) | str.maketrans("’‘ʼı", "'''i")


def players_in(tags: Mapping[str, str]) -> list[str]:
    """Return South's name and North's. One that is missing, or is PGN's `?` or `-`, is empty."""
    names = [next((tags[tag] for tag in side if tag in tags), "") for side in PLAYER_TAGS]
    return [" ".join(name.split()) if name.strip("?- ") else "" for name in names]


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a key for a name that ignores letter case, Unicode form and spacing, not accents."""
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    # Turkish has a capital for each of i and ı, so in names all four are one letter.
    return " ".join(decomposed.translate(_ALIKE).replace("i\u0307", "i").split())
