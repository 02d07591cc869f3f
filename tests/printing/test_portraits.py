import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image

from bot.printing import LARGEST_PORTRAIT, check_portrait, prepare_portrait
from rules.words.errors import Refusal
from tests.printing.specimens import PORTRAIT, encoded, opened

GREY = Image.new("RGB", (40, 40), "grey")


def png_claiming(width: int, height: int) -> bytes:
    png = encoded(GREY, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_an_upload_is_turned_upright_shrunk_and_stripped():
    sideways = Image.new("RGB", (1600, 800), "white")
    sideways.paste("black", (0, 0, 800, 800))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    stored = prepare_portrait(encoded(sideways, "JPEG", exif=exif, comment="private", xmp=b"private"))
    image = opened(stored).convert("L")
    assert image.size == (320, 640)
    assert image.getpixel((160, 100)) < 10 < 245 < image.getpixel((160, 540))
    assert b"private" not in stored
    check_portrait(stored)


@pytest.mark.parametrize(
    ("upload", "shade"),
    [
        (encoded(Image.new("RGBA", (9, 9)), "PNG"), 255),
        (encoded(Image.new("P", (9, 9)), "GIF", transparency=0), 255),
        (encoded(Image.new("I;16", (9, 9), 32896), "PNG"), 128),
        (encoded(Image.new("1", (9000, 1)), "PNG"), 0),
        (encoded(GREY.convert("CMYK"), "JPEG"), 128),
        (encoded(GREY, "WEBP"), 128),
    ],
    ids=["transparent", "palette", "sixteen bits", "sliver", "cmyk", "webp"],
)
def test_every_kind_of_picture_keeps_its_shade(upload, shade):
    stored = prepare_portrait(upload)
    check_portrait(stored)
    assert opened(stored).convert("L").getpixel((0, 0)) == pytest.approx(shade, abs=3)


def test_even_noise_is_stored_small():
    noise = Image.frombytes("RGB", (640, 640), Random(1).randbytes(640 * 640 * 3))
    assert len(prepare_portrait(encoded(noise, "BMP"))) <= 100_000


@pytest.mark.parametrize(
    ("upload", "advice"),
    [
        (bytes(LARGEST_PORTRAIT + 1), "10 MB"),
        (png_claiming(7100, 7100), "50 megapixels"),
        (png_claiming(60_000, 60_000), "50 megapixels"),
        (b"", "Upload a JPEG"),
        (PORTRAIT[:-1000], "Upload a JPEG"),
        (encoded(GREY, "TIFF"), "Upload a JPEG"),
    ],
    ids=["heavy", "large", "vast", "empty", "cut short", "tiff"],
)
def test_bad_uploads_are_refused(upload, advice):
    with pytest.raises(Refusal, match=advice):
        prepare_portrait(upload)


IMPOSTORS = {
    "empty": b"",
    "png": encoded(GREY, "PNG"),
    "wide": encoded(Image.new("RGB", (641, 1)), "JPEG"),
    "comment": encoded(GREY, "JPEG", comment="private"),
    "profile": encoded(GREY, "JPEG", icc_profile=b"private"),
    "progressive": encoded(GREY, "JPEG", progressive=True),
    "late comment": PORTRAIT[:-2] + b"\xff\xfe\x00\x09private\xff\xd9",
    "appendix": PORTRAIT + b"private\xff\xd9",
    "cut short": PORTRAIT[:-1000],
    "no frame": PORTRAIT[:20] + b"\xff\xda\xff\xd9",
}


@pytest.mark.parametrize("stored", IMPOSTORS.values(), ids=IMPOSTORS)
def test_an_imported_portrait_must_be_one_of_ours(stored):
    with pytest.raises(Refusal, match="/character portrait"):
        check_portrait(stored)
