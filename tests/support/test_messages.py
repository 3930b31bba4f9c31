"""Every language has every message, and the grammar of a translation works."""

import pickle
import re
import runpy
import subprocess
import sys
from string import Formatter

import pytest
from helpers import ROOT

from calakit.support.messages import FOLDER, language, languages, speaking, t
from calakit.support.phrases import about, counted, country, listing, noun
from calakit.support.translation import Phrase, for_a_script, forms, read_translation

TOOL = runpy.run_path(str(ROOT / "tools" / "messages.py"))
each_language = pytest.mark.parametrize("code", languages()[1:])


def texts(strings):
    return [strings] if isinstance(strings, str) else list(strings)


def messages(code):
    return [each for each in read_translation(FOLDER / f"{code}.po").catalogue if each.id]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@each_language
def test_no_message_is_missing_or_stale(code):
    def listed(catalogue):
        return {
            (each.context, *texts(each.id), *sorted(file for file, _ in each.locations))
            for each in catalogue
            if each.id
        }

    assert listed(messages(code)) == listed(TOOL["in_the_source"]()), "run tools/messages.py"


@each_language
def test_every_message_is_translated(code):
    assert [each.id for each in messages(code) if each.fuzzy or not all(texts(each.string))] == []


@each_language
def test_a_translation_has_the_fields_of_its_message(code):
    wrong = []
    for each in messages(code):
        given = set().union(*map(fields, texts(each.id)))
        needed = given - {"n"} if each.pluralizable else given  # "eine Mulde" needs no number
        for text in filter(None, texts(each.string)):
            if not (needed <= fields(forms(text)[""]) and fields(text) <= given):
                wrong.append(text)
    assert wrong == []


@each_language
def test_a_form_that_is_asked_for_exists(code):
    strings = [text for each in messages(code) for text in texts(each.string)]
    asked = {form for text in strings for form in re.findall(r"\{\w+:\^?([a-z]{3,})\}", text)}
    assert asked - {form for text in strings for form in forms(text)} <= {"nom"}  # the first form


def test_english_imports_no_babel():
    program = (
        "import sys; from calakit.cli.app import build_app; build_app();"
        "from calakit.support.phrases import counted; counted(2, 'pit');"
        "print('babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_language_lasts_for_its_block():
    with speaking("de"):
        assert t("South") == "Süd"
    assert language() == "en"


@pytest.mark.parametrize(
    ("number", "kind", "german"),
    [
        (1, "apple", "1 Apfel"),
        (1200, "pit", "1.200 Mulden"),
        (2, "birne", "2 Birnen"),
        (2, "wug", "2 Spielsteine „wug“"),
        (1, "{0}", "1 Spielstein „{0}“"),
    ],
)
def test_any_kind_can_be_counted(number, kind, german):
    with speaking("de"):
        assert counted(number, kind) == german


def test_a_case_reaches_each_item_of_a_list():
    with speaking("de"):
        things = listing(counted(2, kind) for kind in ("apple", "stone", "ship"))
    said = Phrase("mit {things:dat}", {"things": things}, "de")
    assert said == "mit 2 Äpfeln, 2 Steinen und 2 Schiffen"


@pytest.mark.parametrize(
    ("kind", "german"), [("apple", "der Apfel"), ("grape", "die Traube"), ("ship", "das Schiff")]
)
def test_an_article_agrees_with_its_noun(kind, german):
    with speaking("de"):
        assert Phrase("{it:m=der/f=die/das} {it}", {"it": noun(kind)}, "de") == german


def test_a_phrase_keeps_its_forms_between_processes():
    with speaking("de"):
        assert pickle.loads(pickle.dumps(counted(2, "apple"))).in_form("dat") == "2 Äpfeln"


def test_a_script_is_sent_fields_that_it_can_fill():
    assert for_a_script("{a:m=der/die} {a:dat} | acc: den {a}") == "die {a:dat}"


def test_the_words_of_a_ruleset_stay_as_they_are_unless_they_are_known():
    with speaking("de"):
        assert about("My {own} game") == "My {own} game"
        assert about("Western Africa") == "Westafrika"
        assert country("Ethiopia") == "Äthiopien"
