"""Run with -s to see the memory that each kind of picture takes."""

import subprocess
import sys
from math import isqrt

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from bot.printing import LARGEST_PORTRAIT, check_portrait, prepare_portrait
from bot.printing.uploads import MOST_MEGAPIXELS, MOST_PROGRESSIVE_MEGAPIXELS
from rules.words.errors import Refusal
from tests.printing.specimens import encoded, opened

pytestmark = pytest.mark.thorough

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is measured and capped as Linux does it")

# Prints the memory that preparing a portrait adds to a process, in KiB, and then any refusal.
METER = """
import re, resource, sys
from pathlib import Path
from bot.printing import prepare_portrait
from rules.words.errors import Refusal

def kibibytes(figure):
    return int(re.search(figure + r":\\s*(\\d+)", Path("/proc/self/status").read_text())[1])

upload = sys.stdin.buffer.read()
cap = kibibytes("VmData") * 1024 + int(sys.argv[1])
resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
before = kibibytes("VmRSS")
outcome = "stored"
try:
    prepare_portrait(upload)
except Refusal as refusal:
    outcome = refusal
print(kibibytes("VmHWM") - before, outcome)
"""
ROOM = 170_000_000
# The format, its limit, and the mode and options that make it dearest.
KINDS = {
    "JPEG": ("JPEG", MOST_MEGAPIXELS["JPEG"], "CMYK", {}),
    "progressive JPEG": ("JPEG", MOST_PROGRESSIVE_MEGAPIXELS, "CMYK", {"progressive": True, "subsampling": 0}),
    "PNG": ("PNG", MOST_MEGAPIXELS["PNG"], "RGBA", {"compress_level": 1}),
    "WebP": ("WEBP", MOST_MEGAPIXELS["WebP"], "RGBA", {"lossless": True, "method": 0}),
    "GIF": ("GIF", MOST_MEGAPIXELS["GIF"], "P", {"transparency": 0, "disposal": 2}),
    "AVIF": ("AVIF", MOST_MEGAPIXELS["AVIF"], "RGBA", {"speed": 10, "subsampling": "4:4:4"}),
    "BMP": ("BMP", MOST_MEGAPIXELS["BMP"], "1", {}),
}


def square(kind: str, *, extra: int = 0, **more) -> bytes:
    """The largest that is accepted, with so many extra pixels a side."""
    form, megapixels, mode, options = KINDS[kind]
    side = isqrt(megapixels * 10**6) + extra
    return encoded(Image.new(mode, (side, side)), form, **options, **more)


def metered(upload: bytes) -> tuple[str, float]:
    """What comes of the upload in a process with ROOM to spare, and the memory that it takes in MB."""
    command = [sys.executable, "-c", METER, str(ROOM)]
    printed = subprocess.run(command, input=upload, capture_output=True, check=True).stdout.decode()
    kibibytes, outcome = printed.strip().split(" ", 1)
    return outcome, int(kibibytes) * 1024 / 10**6


@linux_only
@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_of_each_kind_opens_within_170_mb(kind):
    outcome, megabytes = metered(square(kind).ljust(LARGEST_PORTRAIT, b"\0"))
    print(f"\n{kind}: {megabytes:.0f} MB")
    assert outcome == "stored"


@pytest.mark.parametrize("kind", KINDS)
def test_anything_larger_is_refused_from_its_header(kind):
    upload = square(kind, extra=1)
    with pytest.raises(Refusal, match=f"is {KINDS[kind][1]} megapixels. Upload a smaller copy"):
        prepare_portrait(upload)
    if sys.platform == "linux":
        assert metered(upload)[1] < 20


def test_a_refusal_names_the_format_and_a_better_one():
    with pytest.raises(Refusal, match=r"limit for WebP is 8 megapixels.*save it as a JPEG"):
        prepare_portrait(encoded(Image.new("RGB", (7000, 7000)), "WEBP", lossless=True, method=0))


@pytest.mark.parametrize(
    ("size", "form", "options"),
    [
        ((4032, 3024), "JPEG", {}),
        ((4032, 3024), "JPEG", {"progressive": True}),
        ((4032, 3024), "PNG", {"compress_level": 1}),
        ((8064, 6048), "JPEG", {}),
        # A phone may add a second picture, of depth or brightness.
        ((8064, 6048), "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ((50_000, 1000), "JPEG", {}),
    ],
    ids=["12 megapixels", "progressive", "png", "48 megapixels", "two pictures", "panorama"],
)
def test_a_phones_photographs_are_accepted(size, form, options):
    stored = prepare_portrait(encoded(Image.new("RGB", size, "grey"), form, **options))
    check_portrait(stored)
    assert opened(stored).width == 640


def test_a_long_thin_picture_is_to_be_cropped():
    with pytest.raises(Refusal, match=r"65,535 pixels a side\. Crop it"):
        prepare_portrait(encoded(Image.new("1", (1, 65_536)), "PNG"))


@linux_only
def test_a_picture_that_runs_out_of_memory_is_told_so():
    notes = PngInfo()
    for number in range(60):
        notes.add_text(f"note {number}", "x" * 10**6, zip=True)
    outcome, _ = metered(square("PNG", pnginfo=notes))
    assert "too much memory" in outcome
