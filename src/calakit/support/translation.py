"""One language's file of messages, and the grammar that its translations may use.

A translation can have further forms, and can say what it is: `Äpfel | dat: Äpfeln | is: pl`.
Another one asks for a form with `{pieces:dat}`, and agrees with a field by
`{pieces:pl=fallen/fällt}`, where the last choice needs no name. A field that asks for no form
takes the one that is asked of its whole message. Each language chooses these names for itself.
`{cell:^}` and `{cell:^dat}` give a field a capital.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

_FORM = re.compile(r" \| (\w+): ")
_TRAITS = "is"
_FIELD_WITH_GRAMMAR = re.compile(r"\{(\w+):([^{}]*)\}")


class Translation(GNUTranslations):
    """A language's messages, compiled in memory from its .po file."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self.catalogue = read_po(file)
        compiled = BytesIO()
        write_mo(compiled, self.catalogue)
        super().__init__(BytesIO(compiled.getvalue()))
        self.language = path.stem
        self.locale = Locale.parse(self.language)

    @cached_property
    def nouns(self) -> dict[str, str]:
        """Each noun's English, by that and by its translations, in which an author may write."""
        nouns = [message for message in self.catalogue if message.context == "noun"]
        known = {forms(word)[""].casefold(): m.id[0] for m in nouns for word in m.string or ()}
        return known | {m.id[0]: m.id[0] for m in nouns}

    def phrase(self, text: str, fields: Mapping[str, object]) -> "Phrase":
        return Phrase(text, fields, self.language)


read_translation = cache(Translation)


class Phrase(str):
    """A translated message, which can give its other forms when it is a field of another."""

    _source: tuple[str, Mapping[str, object], str]

    def __new__(cls, text: str, fields: Mapping[str, object], language: str) -> "Phrase":
        phrase = super().__new__(cls, _Filler("", language).vformat(forms(text)[""], (), fields))
        phrase._source = text, fields, language
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, self._source

    def in_form(self, form: str) -> str:
        text, fields, language = self._source
        known = forms(text)
        return _Filler(form, language).vformat(known.get(form, known[""]), (), fields)

    @property
    def further_forms(self) -> dict[str, str]:
        names = [name for name in forms(self._source[0]) if name not in ("", _TRAITS)]
        return {name: self.in_form(name) for name in names}

    @property
    def traits(self) -> list[str]:
        return self.in_form(_TRAITS).split() if _TRAITS in forms(self._source[0]) else []


@cache
def forms(text: str) -> dict[str, str]:
    """Return the forms of a translation by their names. The first one's name is empty."""
    parts = ["", *_FORM.split(text)]
    return dict(zip(parts[::2], parts[1::2], strict=True))


def for_a_script(text: str) -> str:
    """Return a translation's first form, with no grammar but the forms that its fields ask for."""
    return _FIELD_WITH_GRAMMAR.sub(
        lambda field: _choice(field[2], []) if "=" in field[2] else field[0].replace("^", ""),
        forms(text)[""],
    )


def _choice(choices: str, traits: list[str]) -> str:
    named = [choice.rpartition("=")[::2] for choice in choices.split("/")]
    return next((words for trait, words in named if trait in traits), named[-1][1])


class _Filler(Formatter):
    """Fills the fields of a translation that is wanted in one form."""

    def __init__(self, form: str, language: str) -> None:
        self._form, self._language = form, language

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec.startswith("^"):
            text = self.format_field(value, format_spec[1:])
            return text[:1].upper() + text[1:]
        if "=" in format_spec:
            return _choice(format_spec, value.traits if isinstance(value, Phrase) else [])
        if isinstance(value, Phrase):
            form = format_spec or self._form
            return value.in_form(form) if form not in ("", _TRAITS) else str(value)
        if isinstance(value, int | float) and format_spec:
            return format_decimal(value or 0, locale=self._language)  # never "-0"
        return value if isinstance(value, str) else format(value, format_spec)
