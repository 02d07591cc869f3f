"""With our words in Cyrillic and users' in Greek, any Latin letter is a word that missed the catalogue."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from gettext import NullTranslations
from io import BytesIO
from math import comb
from string import ascii_letters

import pytest
from pypdf import PdfReader

from bot.printing import (
    chart,
    draw_chart,
    draw_map,
    draw_newspaper,
    draw_pdf,
    draw_poster,
    draw_side,
    font_faults,
    fonts,
    newspaper,
    poster,
    sheet,
)
from bot.printing import map as the_map
from bot.printing.typeset import typeset
from rules.core.record import CUSTODY, Motive, Record
from rules.core.sides import Back, Entry, Front, Section
from rules.law.whereabouts import Whereabouts
from rules.words.messages import ENGLISH, Language, Renderer
from rules.words.stock import glossary, named
from tests.printing.front_pages import EMPTY, fullest
from tests.printing.specimens import PORTRAIT, crime, escape

CYRILLIC = "абцдефгхижклмнопщрстувшчыз"
TO_CYRILLIC = str.maketrans(ascii_letters, CYRILLIC + CYRILLIC.upper())


def cyrillic(template: str) -> str:
    return re.sub(r"(\{[^}]*\})|[^{]+", lambda part: part[1] or part[0].translate(TO_CYRILLIC), template)


class Cyrillic(NullTranslations):
    def gettext(self, message):
        return cyrillic(message)

    def ngettext(self, one, several, count):
        return cyrillic(one if count == 1 else several)

    def pgettext(self, context, message):
        return cyrillic(message)


# The locale supplies the "and" of a list.
LANGUAGE = Language("ru", Cyrillic())

NAME = "Αλέξανδρος"
RECORD = Record(
    category="dangerous criminal",
    dead_or_alive=True,
    reward=1500,
    hunters=3,
    chance=10,
    places=(named("place", "texas"), named("place", "district of columbia"), "Σπάρτη"),
    motives=(crime("Murder"), crime("Murder"), crime("Κλοπή"), escape(1, "Arson"), escape(2, "Κλοπή"), escape(3, None)),
)
PETTY = RECORD.but(category="outlaw", dead_or_alive=False, reward=0, hunters=0, motives=(escape(1, None),))
STOCK_CRIMES = [Motive(crime=named("motive", key)) for key in glossary()["motive"]]
SECTIONS = (
    Section("Σώμα", (Entry("Ισχύς", "14"),)),
    Section("Τέχνες", (Entry("Ιππασία", "45%"), Entry("Χορός", "5%", minor=True))),
)
FRONT = Front(NAME, "Ληστής", SECTIONS, ("Έφυγε.",), RECORD, 1250, (Entry("Σφαίρες", "5"),), ("Σχοινί",) * 22)
BACK = Back(NAME, SECTIONS, ("Μυστικό.",), ("Κλειδί",) * 21)
BELL = {heads: Fraction(comb(1000, heads), 2**1000) for heads in range(1001)}

DRAWINGS = {
    "poster": (draw_poster, NAME, RECORD, PORTRAIT),
    "poster of a stranger": (draw_poster, None, PETTY, None),
    "poster with no reward": (draw_poster, NAME, RECORD.but(reward=0, hunters=1, motives=[escape(2, None)]), None),
    "poster for a live one": (draw_poster, NAME, PETTY.but(reward=5, hunters=20, motives=[escape(13, "Arson")]), None),
    "poster of half the crimes": (draw_poster, NAME, RECORD.but(motives=STOCK_CRIMES[::2]), None),
    "poster of the other half": (draw_poster, NAME, RECORD.but(motives=STOCK_CRIMES[1::2]), None),
    "unprintable poster": (draw_poster, "李", RECORD.but(motives=[crime("盗")]), None),
    **{f"poster stamped {one}": (draw_poster, NAME, RECORD.but(custody=one), None) for one in CUSTODY},
    "plain notice": (partial(draw_poster, look="plain"), NAME, RECORD, None),
    "plain notice of a captive": (partial(draw_poster, look="plain"), None, PETTY.but(custody="jail"), PORTRAIT),
    "newspaper": (draw_newspaper, fullest(NAME, "Σπάρτη " * 60)),
    "quiet plain newspaper": (draw_newspaper, replace(EMPTY, campaign=NAME, look="plain")),
    "map": (draw_map, NAME, RECORD.places, Whereabouts(place=named("place", "kansas"), town="Αθήνα")),
    "empty map": (draw_map, None, (), None),
    "front": (draw_side, FRONT, PORTRAIT),
    "petty front": (draw_side, replace(FRONT, wanted=PETTY, gear=("\u0e31",)), None),
    "back": (draw_side, BACK, None),
    "pdf of the front": (draw_pdf, FRONT, None, PORTRAIT),
    "pdf of both sides": (draw_pdf, FRONT, BACK, None),
    "chart": (draw_chart, "1000d2", BELL),
    "chart of one total": (draw_chart, "1d1", {1: Fraction(1)}),
    "chart of vast totals": (draw_chart, "1d2", {0: Fraction(1, 2), 10**30: Fraction(1, 2)}),
}


def latin_words(text: str) -> list[str]:
    return re.findall("[A-Za-z]+", re.sub(r"\dd\d", "", text))


@pytest.fixture
def printed(monkeypatch):
    """The text of each page that is typeset, read from a PDF of it whatever form was asked for."""
    pages = []

    def typeset_and_read(template, data, form, portrait=b""):
        document = PdfReader(BytesIO(typeset(template, data, "pdf", portrait)))
        pages.extend(page.extract_text() for page in document.pages)
        return typeset(template, data, form, portrait)

    for module in (chart, the_map, newspaper, poster, sheet):
        monkeypatch.setattr(module, "typeset", typeset_and_read)
    return pages


@pytest.mark.parametrize("drawing", DRAWINGS.values(), ids=DRAWINGS)
def test_every_word_comes_from_the_catalogue(printed, drawing):
    draw, *arguments = drawing
    picture = draw(*arguments, LANGUAGE)
    for text in (" ".join(printed), picture.alt):
        assert re.search("[а-я]", text)
        assert latin_words(text) == []
    assert latin_words(Renderer(LANGUAGE)(picture.note)) == []


def test_words_that_are_left_in_english_would_be_seen(printed):
    draw_poster(NAME, RECORD, None, ENGLISH)
    assert {"WANTED", "BEWARE", "REWARD"} <= set(latin_words(" ".join(printed)))


def test_numbers_are_written_as_the_language_writes_them():
    assert "1\u00a0000,5" in draw_chart("1d2", {1000: Fraction(1, 2), 1001: Fraction(1, 2)}, LANGUAGE).alt


def test_a_pdf_declares_its_language():
    assert PdfReader(BytesIO(draw_pdf(FRONT, None, None, LANGUAGE).data)).root_object["/Lang"] == "ru"


def test_a_font_fault_is_translated_but_not_its_command(monkeypatch):
    monkeypatch.setattr(fonts, "PACKAGES", ("absent",))
    [fault] = map(Renderer(LANGUAGE), font_faults())
    assert latin_words(fault) == ["absent", "pip", "install", "force", "reinstall", "absent"]
