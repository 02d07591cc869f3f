import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.printing import font_faults, fonts
from bot.printing.lettering import Lettering
from rules.words.messages import ENGLISH, english, say
from rules.words.wording import length


@pytest.mark.parametrize(
    ("name", "words", "wood", "explained"),
    [
        ("José Nguyễn", "JOSÉ NGUYỄN", True, False),
        ("Jose\u0301", "JOSÉ", True, False),
        ("Αλέξανδρος", "ΑΛΕΞΑΝΔΡΟΣ", False, False),
        ("Иван Грозный", "ИВАН ГРОЗНЫЙ", False, False),
        ("𝓑𝓲𝓵𝓵", "BILL", True, False),
        ("Bi\u202ell\nHickok", "BILL HICKOK", True, False),
        ("🤠 Bill ❤\ufe0f", "BILL", True, True),
        ("Bruce 小龍 Lee", "BRUCE — LEE", True, True),
        ("عمر خيام", "NAME WITHHELD", True, True),
        ("\u0301", "NAME WITHHELD", True, False),
        ("🤠", "NAME WITHHELD", True, True),
    ],
)
def test_names(name, words, wood, explained):
    lettering = Lettering(ENGLISH)
    assert lettering.headline(name) == {"words": words, "wood": wood}
    assert bool(lettering.note) == explained


@settings(deadline=None)
@given(st.text())
def test_nothing_is_left_that_would_print_as_a_box(text):
    lettering = Lettering(ENGLISH)
    assert set(lettering.text(text) + lettering.capitals(text)) <= fonts.characters(fonts.BOOK_TYPE)
    assert len(english(lettering.note)) < 150


def test_a_french_sum_stays_on_one_line_and_in_wood_type():
    assert Lettering(ENGLISH).headline(" 1\u202f200\u00a0$ \n de prime") == {
        "words": "1\u00a0200\u00a0$ DE PRIME",
        "wood": True,
    }


def test_towers_of_accents_are_cut_down():
    assert Lettering(ENGLISH).text("x" + "\u0301" * 40) == "x" + "\u0301" * 3


def test_a_stressed_value_may_stand_anywhere_and_hold_anything():
    lettering = Lettering(ENGLISH)
    assert lettering.stressed(say("In {place}, at dawn."), place="a|b") == ("In ", "a|b", ", at dawn.")
    assert lettering.stressed(say("{place} at dawn"), place="Ohio") == ("", "Ohio", " at dawn")
    assert lettering.stressed(say("Nowhere"), place="Ohio") == ("Nowhere", "", "")


def test_alt_text_is_measured_as_discord_measures_it():
    assert 1020 < length(Lettering(ENGLISH).alt("🤠" * 1000)) <= 1024


def test_the_plain_look_can_print_all_that_the_frontier_can():
    assert fonts.characters(fonts.PLAIN_TYPE) >= fonts.characters(fonts.BOOK_TYPE)


def test_the_installed_fonts_are_sound():
    assert font_faults() == []


def test_missing_and_damaged_fonts_are_named(monkeypatch, tmp_path):
    files = tmp_path / "fontpkg_damaged" / "files"
    files.mkdir(parents=True)
    (files.parent / "__init__.py").touch()
    (files / "font.ttf").write_bytes(b"not a font")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(fonts, "PACKAGES", ("fontpkg-damaged", "fontpkg-absent"))
    damaged, absent = map(english, font_faults())
    assert "fontpkg-damaged" in damaged
    assert "fontpkg-absent" in absent


def test_a_long_name_breaks_at_its_hyphen_and_only_a_long_word_anywhere():
    text = Lettering(ENGLISH).text
    assert text("Abernathy-Thibodeaux").split("\u200b") == ["Abernathy-", "Thibodeaux"]
    assert text("Mc-" + "W" * 19).split("\u200b") == ["Mc-", *"W" * 19]
