"""Messages for pages: those that a template says, and those that its scripts are sent as data."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from markupsafe import Markup, escape

from calakit.support import messages, phrases
from calakit.support.english import printable_lines
from calakit.support.messages import FOLDER, language, translation
from calakit.views.text.results import tag_in_words

Sent = dict[str, str | dict[str, str]]


def page_messages(scripts: Iterable[Path]) -> Sent:
    """Return the translations that these scripts use, as messages.js reads them."""
    if not translation():
        return {}
    by_file = _by_script(language())
    files = (script.relative_to(FOLDER.parent).as_posix() for script in scripts)
    return {english: text for file in files for english, text in by_file.get(file, {}).items()}


@cache
def _by_script(code: str) -> dict[str, Sent]:
    from calakit.support.translation import for_a_script, read_translation

    spoken = read_translation(FOLDER / f"{code}.po")
    # The browser names a plural as CLDR does, and a .po file numbers it.
    examples = {spoken.locale.plural_form(n): n for n in range(200, 0, -1)}
    by_file: dict[str, Sent] = {}
    for each in spoken.catalogue:
        for file, _ in each.locations:
            if file.endswith(".js") and isinstance(each.id, str):
                by_file.setdefault(file, {})[each.id] = for_a_script(spoken.gettext(each.id))
            elif file.endswith(".js"):
                by_file.setdefault(file, {})[each.id[0]] = {
                    category: for_a_script(spoken.ngettext(each.id[0], each.id[1], n))
                    for category, n in examples.items()
                }
    return by_file


def _t(text: str, /, **fields: object) -> str:
    if not fields:
        return messages.t(text)
    return _with_markup(messages.t(text, **_hidden(fields)), fields)


def _tn(one: str, many: str, n: int, /, **fields: object) -> str:
    return _with_markup(messages.tn(one, many, n, **_hidden(fields)), fields)


def _hidden(fields: dict[str, object]) -> dict[str, object]:
    """Put a stand-in for each field that is markup, such as a link."""
    markup = {name: _stand_in(name) for name in fields if isinstance(fields[name], Markup)}
    # The template does not look for control characters in a message that has markup.
    texts = {name: printable_lines(text) for name, text in fields.items() if type(text) is str}
    return fields | texts | markup


def _with_markup(said: str, fields: dict[str, object]) -> str:
    """Escape a message, and put its markup in. Plain text is left for the template to escape."""
    for name, value in fields.items():
        if isinstance(value, Markup):
            said = escape(said).replace(_stand_in(name), value)
    return said


def _stand_in(name: str) -> str:
    return f"\ud800{name}\ud800"  # no decoded text holds half of a surrogate pair


FOR_TEMPLATES = {
    "_": _t,
    "tn": _tn,
    "tc": messages.tc,
    "phrases": phrases,
    "tag_in_words": tag_in_words,
    "languages": messages.languages,
    "page_language": language,
    "page_messages": page_messages,
}
