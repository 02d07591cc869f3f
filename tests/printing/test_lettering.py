import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.printing import font_faults, fonts
from bot.printing.lettering import Lettering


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
    lettering = Lettering()
    assert lettering.headline(name) == {"words": words, "wood": wood}
    assert bool(lettering.note) == explained


@settings(deadline=None)
@given(st.text())
def test_nothing_is_left_that_would_print_as_a_box(text):
    lettering = Lettering()
    assert set(lettering.text(text) + lettering.capitals(text)) <= fonts.characters(fonts.BOOK_TYPE)
    assert len(lettering.note) < 150


def test_towers_of_accents_are_cut_down():
    assert Lettering().text("x" + "\u0301" * 40) == "x" + "\u0301" * 3


def test_the_installed_fonts_are_sound():
    assert font_faults() == []


def test_missing_and_damaged_fonts_are_named(monkeypatch, tmp_path):
    files = tmp_path / "fontpkg_damaged" / "files"
    files.mkdir(parents=True)
    (files.parent / "__init__.py").touch()
    (files / "font.ttf").write_bytes(b"not a font")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(fonts, "PACKAGES", ("fontpkg-damaged", "fontpkg-absent"))
    damaged, absent = font_faults()
    assert "fontpkg-damaged" in damaged
    assert "fontpkg-absent" in absent
