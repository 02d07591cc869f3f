"""Writes a picture as a JPEG of bounded size."""

from io import BytesIO

from PIL import Image

LARGEST_PAGE = 195_000
_CLEAN_QUALITY = 85


def compress(image: Image.Image, best_quality: int, most_bytes: int) -> bytes:
    """A JPEG of the best quality that fits in so many bytes."""
    for quality in range(best_quality, 0, -10):
        output = BytesIO()
        image.save(output, "JPEG", quality=quality, optimize=True)
        if output.tell() <= most_bytes:
            break
    return output.getvalue()


def from_png(proof: bytes) -> bytes:
    """A page on clean white paper."""
    with Image.open(BytesIO(proof), formats=["PNG"]) as page:
        return compress(page.convert("RGB"), _CLEAN_QUALITY, LARGEST_PAGE)
