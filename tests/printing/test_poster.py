from PIL import Image, ImageChops, ImageStat

from bot.printing import draw_poster, poster
from rules.core.record import Motive, Record
from rules.words.messages import ENGLISH, english
from tests.printing.specimens import LARGEST_RECORD, MARKUP, PORTRAIT, RECORD, crime, encoded, opened


def test_a_poster_is_a_small_jpeg_with_its_facts_in_the_alt_text():
    picture = draw_poster("Edward Lawrence", RECORD, PORTRAIT, ENGLISH)
    image = opened(picture.data)
    assert (picture.filename, image.format, image.size, picture.note) == (
        "edward-lawrence-poster.jpg",
        "JPEG",
        (800, 1120),
        "",
    )
    assert len(picture.data) < 200_000
    for fact in ("Edward Lawrence", "dead or alive", "$500", "Horse theft, 2 counts", "Dakota Territory"):
        assert fact in picture.alt


def test_a_stranger_always_gets_the_same_poster():
    picture = draw_poster(None, RECORD, None, ENGLISH)
    assert picture == draw_poster(None, RECORD, None, ENGLISH)
    assert "unnamed stranger" in picture.alt


def test_the_portrait_is_printed_in_sepia():
    blue = encoded(Image.new("RGB", (30, 200), (60, 120, 255)), "JPEG")
    face = opened(draw_poster("Al", RECORD, blue, ENGLISH).data).crop((300, 400, 500, 600))
    statistics = ImageStat.Stat(face)
    assert statistics.mean[0] > statistics.mean[1] > statistics.mean[2]
    assert max(statistics.stddev) < 15


def test_markup_is_only_text():
    motives = (crime(MARKUP), Motive(crime="Escape", escapes=1, imprisoned_for=MARKUP))
    picture = draw_poster(MARKUP, RECORD.but(places=(MARKUP,), motives=motives), None, ENGLISH)
    assert MARKUP in picture.alt
    assert not picture.note


def test_a_script_that_the_fonts_lack_is_explained():
    picture = draw_poster("李", RECORD.but(places=("京",)), None, ENGLISH)
    assert "李 京" in english(picture.note)
    assert picture.data == draw_poster("Name withheld", RECORD.but(places=("—",)), None, ENGLISH).data


def test_the_largest_record_keeps_to_its_part_of_the_poster(monkeypatch):
    monkeypatch.setattr(poster, "weathered", lambda proof: proof)

    def proof(name: str, record: Record) -> Image.Image:
        picture = draw_poster(name, record, None, ENGLISH)
        assert len(picture.alt) <= 1024
        return opened(picture.data).convert("L")

    plain = proof("Al", RECORD.but(reward=LARGEST_RECORD.reward))
    left, top, right, bottom = ImageChops.difference(plain, proof("W" * 60, LARGEST_RECORD)).getbbox()
    assert 66 < left < right < 734
    assert 306 < top < bottom < 915


def test_a_poster_leaves_no_trace_on_the_next():
    first = draw_poster("Al", RECORD, None, ENGLISH)
    draw_poster("Somebody Else", RECORD, PORTRAIT, ENGLISH)
    assert draw_poster("Al", RECORD.but(custody="jail"), None, ENGLISH).data != first.data
    assert draw_poster("Al", RECORD, None, ENGLISH) == first


def test_a_plain_notice_keeps_the_portrait_in_colour_on_white_paper():
    blue = encoded(Image.new("RGB", (30, 200), (60, 120, 255)), "JPEG")
    notice = opened(draw_poster("Al", RECORD, blue, ENGLISH, "plain").data)
    red, _, blueness = notice.getpixel((200, 480))
    assert blueness > red + 150
    assert notice.getpixel((10, 600)) == (255, 255, 255)
