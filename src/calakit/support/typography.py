"""Characters that word processors, phones and other keyboards put in place of the plain ones."""

import unicodedata

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # from full-width ASCII
PLAIN_FORMS = NARROW | {ord(dash): ord("-") for dash in DASHES}

_LOOK_ALIKES = dict(
    zip(
        "АВСЕНКМОРТХУасеорхуΑΒΕΗΙΚΜΝΟΡΤΧΥΖο",  # Cyrillic, then Greek
        "ABCEHKMOPTXYaceopxyABEHIKMNOPTXYZo",
        strict=True,
    )
)


def look_alike_hint(text: str) -> str | None:
    """Return a hint if all the text's letters from other alphabets look Latin, and else None."""
    foreign = [letter for letter in text if letter.isalpha() and not letter.isascii()]
    if not foreign or not all(letter in _LOOK_ALIKES for letter in foreign):
        return None
    letter = foreign[0]
    alphabet = unicodedata.name(letter).split()[0].title()
    return (
        f"this {letter} is {alphabet} (U+{ord(letter):04X}): type the Latin {_LOOK_ALIKES[letter]}"
    )
