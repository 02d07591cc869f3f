"""Stored portraits: checking one that comes in an export file, and toning one for print."""

import re
from io import BytesIO

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from bot.printing.uploads import LARGEST_STORED, LONGEST_STORED_SIDE
from rules.core.numbers import Look
from rules.words.errors import Refusal
from rules.words.messages import say

_PRINTED_SIZE = 328, 369
# Pixels in which no marker begins another segment, and then the marker that ends the file.
_ONE_SCAN = re.compile(rb"(?:[^\xff]|\xff\x00)*+\xff\xd9")


def check_portrait(stored: bytes) -> None:
    """Refuses anything but a portrait such as `prepare_portrait` makes, which is safe to decode inside the bot."""
    if len(stored) > LARGEST_STORED or not _is_small_bare_jpeg(stored):
        raise Refusal(
            say(
                "The portrait in that file is not one that Tinstar made. Remove it from the file, import the file "
                "again, and add the picture with `/character portrait`."
            )
        )


def _is_small_bare_jpeg(data: bytes) -> bool:
    file = BytesIO(data)
    try:
        with JpegImageFile(file) as image:
            after_header = file.read()
            metadata = [segment for segment, _ in image.applist]
            if max(image.size) > LONGEST_STORED_SIDE or metadata != ["APP0"] or not _ONE_SCAN.fullmatch(after_header):
                return False
            image.load()
    except (OSError, SyntaxError, ValueError):
        return False
    return True


def for_print(portrait: bytes | None, look: Look) -> bytes:
    """The portrait cropped, and in sepia for the frontier, as a JPEG for a template. Empty if there is no portrait."""
    if not portrait:
        return b""
    with Image.open(BytesIO(portrait), formats=["JPEG"]) as image:
        # In a tall picture the face is usually near the top.
        picture = ImageOps.fit(image.convert("L" if look == "frontier" else "RGB"), _PRINTED_SIZE, centering=(0.5, 0.2))
    if look == "frontier":
        stretched = ImageOps.autocontrast(picture, cutoff=0.5)
        picture = ImageOps.colorize(stretched, black="#24160d", mid="#a08468", white="white")
    output = BytesIO()
    picture.save(output, "JPEG", quality=80)
    return output.getvalue()
