from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.printing import Picture, draw_pdf, draw_side
from rules.core.sides import Back, Entry, Front, Section
from rules.words.messages import ENGLISH, english
from tests.printing.specimens import BACK, FRONT, MARKUP, PORTRAIT, opened, section


def pages(picture: Picture) -> list[str]:
    """The text of each page without its spaces, which a PDF does not reliably keep."""
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(picture.data)).pages]


def squeezed(text: str) -> str:
    return "".join(text.split())


def test_the_front_is_page_one_and_the_back_page_two():
    front, back = pages(draw_pdf(FRONT, BACK, PORTRAIT, ENGLISH))
    for fact in ("EDWARD LAWRENCE", "ambidextrous", "Combat 7", "$12.50", "5 of 6", "Bedroll", "$500", "Texas"):
        assert squeezed(fact) in front
    for secret in ("Morality", "Once a bounty hunter", "Manacles"):
        assert squeezed(secret) in back
        assert squeezed(secret) not in front


def test_a_plain_sheet_has_the_same_words_in_one_plain_face():
    plain = draw_pdf(FRONT, BACK, None, ENGLISH, "plain")
    assert pages(plain) == pages(draw_pdf(FRONT, BACK, None, ENGLISH))
    fonts = [font for page in PdfReader(BytesIO(plain.data)).pages for font in page["/Resources"]["/Font"].values()]
    assert {"NotoSans" in font["/BaseFont"] for font in fonts} == {True}


def test_a_front_that_overflows_shares_no_page_with_the_back():
    gear = tuple(f"Item{n:03} " + "and more " * 7 for n in range(200))
    front = replace(FRONT, gear=gear, sections=(section("Skills", 120, "45%"),))
    *fronts, back = pages(draw_pdf(front, BACK, None, ENGLISH))
    assert all(f"Item{n:03}" in "".join(fronts) for n in range(200))
    assert "Morality" not in "".join(fronts)
    assert "Morality" in back
    assert "Item" not in back


def test_a_public_pdf_depends_only_on_the_front():
    first = draw_pdf(FRONT, None, PORTRAIT, ENGLISH)
    draw_pdf(FRONT, BACK, PORTRAIT, ENGLISH)
    assert draw_pdf(FRONT, None, PORTRAIT, ENGLISH) == first
    reader = PdfReader(BytesIO(first.data))
    assert len(reader.pages) == 1
    assert set(reader.metadata) == {"/Title", "/Creator"}
    assert b"Date" not in reader.xmp_metadata.stream.get_data()


def test_markup_is_printed_as_typed():
    sections = (Section("Skills", (Entry(MARKUP, MARKUP),)),)
    front = Front("Al", MARKUP, sections, story=(MARKUP,), gear=(MARKUP,))
    [page] = pages(draw_pdf(front, None, None, ENGLISH))
    assert page.count(squeezed(MARKUP)) == 5


@pytest.mark.parametrize(
    ("side", "filename"),
    [
        (FRONT, "edward-lawrence-sheet-front.png"),
        (BACK, "edward-lawrence-sheet-back.png"),
        (Front("Al", "", ()), "al-sheet-front.png"),
        (Back("Al", (Section("Empty", ()),)), "al-sheet-back.png"),
    ],
)
def test_a_side_is_one_narrow_image(side, filename):
    picture = draw_side(side, PORTRAIT, ENGLISH)
    assert (picture.filename, opened(picture.data).width, picture.note) == (filename, 720, "")
    assert side.name in picture.alt


def test_a_long_gear_list_does_not_stretch_the_image():
    def height(items: int) -> int:
        return opened(draw_side(replace(BACK, gear=("Rope",) * items), None, ENGLISH).data).height

    assert height(20) < height(21) == height(200)


def test_unprintable_gear_is_explained():
    back = replace(BACK, gear=("刀",))
    assert "刀" in english(draw_side(back, None, ENGLISH).note)
    assert "刀" in english(draw_pdf(FRONT, back, None, ENGLISH).note)
