"""Writes a picture as a JPEG of bounded size."""

from io import BytesIO

from PIL import Image


def compress(image: Image.Image, best_quality: int, most_bytes: int) -> bytes:
    """A JPEG of the best quality that fits in so many bytes."""
    for quality in range(best_quality, 0, -10):
        output = BytesIO()
        image.save(output, "JPEG", quality=quality, optimize=True)
        if output.tell() <= most_bytes:
            break
    return output.getvalue()
