"""A program of its own: an upload on standard input, a small bare JPEG on standard output.

A legal picture can take hundreds of megabytes to decode, and a hostile one can hang or crash a decoder, so the bot
never opens an upload itself. This file imports nothing of the project, which keeps it quick to start.
"""

import sys
from io import BytesIO

from PIL import Image, ImageOps

MOST_PIXELS = 50_000_000
LONGEST_SIDE = 640
LARGEST_STORED = 100_000
TOO_MANY_PIXELS = 3
# Each row costs memory of its own, so a picture one pixel wide is far dearer than its area suggests.
_LONGEST_UPLOADED_SIDE = 65_535
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")


def develop(upload: bytes) -> bytes:
    image: Image.Image = Image.open(BytesIO(upload), formats=_FORMATS)
    if image.width * image.height > MOST_PIXELS or max(image.size) > _LONGEST_UPLOADED_SIDE:
        raise Image.DecompressionBombError
    if image.mode == "I;16":
        # Converting would clip sixteen bits to eight, and leave nearly everything white.
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        # Palettes and colour keys cannot be shrunk smoothly.
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    # Only pixels are copied to the new image, and so no metadata.
    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright)
    return compress(bare, 85, LARGEST_STORED)


def compress(image: Image.Image, best: int, largest: int) -> bytes:
    """A JPEG of the best quality that fits in so many bytes."""
    for quality in range(best, 0, -10):
        output = BytesIO()
        image.save(output, "JPEG", quality=quality, optimize=True)
        if output.tell() <= largest:
            break
    return output.getvalue()


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(develop(sys.stdin.buffer.read()))
    except Image.DecompressionBombError:
        sys.exit(TOO_MANY_PIXELS)
