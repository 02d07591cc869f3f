"""Turns an uploaded picture into the small, bare JPEG that is stored as a portrait."""

import warnings
from io import BytesIO

from PIL import AvifImagePlugin, Image, ImageOps, UnidentifiedImageError

from bot.printing.jpeg import compress
from rules.words.errors import Refusal
from rules.words.messages import Text, say

LARGEST_PORTRAIT = 10 * 1024 * 1024
# What each decoder can open in about 170 MB. Only an ordinary JPEG can be shrunk as it is read.
MOST_MEGAPIXELS = {"JPEG": 50, "PNG": 17, "WebP": 8, "GIF": 17, "AVIF": 5, "BMP": 17}
MOST_PROGRESSIVE_MEGAPIXELS = 17
# Each row costs memory of its own, so a picture one pixel wide is far dearer than its area suggests.
LONGEST_UPLOADED_SIDE = 65_535
LONGEST_STORED_SIDE = 640
LARGEST_STORED = 100_000

# Each thread has memory of its own, which would make the limits depend on the host.
AvifImagePlugin.DEFAULT_MAX_THREADS = 1


def prepare_portrait(upload: bytes) -> bytes:
    """The upload as it is stored: upright, small, and with no metadata. Refuses what cannot be made so.

    A header can lie, and a hostile file can hang a decoder, so call this only in a process whose time and memory
    are capped. The largest legal picture needs 170 MB to spare there.
    """
    if len(upload) > LARGEST_PORTRAIT:
        raise Refusal(
            say(
                "That picture is over {size} MB. Upload a smaller copy, or a screenshot of it.",
                size=LARGEST_PORTRAIT // 2**20,
            )
        )
    try:
        return compress(_bare(_shrunk(_open(upload))), 85, LARGEST_STORED)
    except Refusal:
        raise
    except MemoryError:
        raise Refusal(
            say("That picture needs too much memory to open. Upload a smaller copy, or a screenshot of it.")
        ) from None
    except Exception:  # A damaged file can fail anywhere in a decoder.
        raise Refusal(say("That file could not be opened as a picture. Upload a JPEG, PNG, WebP or GIF.")) from None


def _open(upload: bytes) -> Image.Image:
    """Reads only the header. Pillow applies the limit itself, as WebP and GIF take memory on being opened."""
    usual_limit = Image.MAX_IMAGE_PIXELS
    for form, megapixels in MOST_MEGAPIXELS.items():
        # Pillow warns at this number, and refuses at twice it.
        Image.MAX_IMAGE_PIXELS = megapixels * 10**6 // 2
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(upload), formats=[form])
        except UnidentifiedImageError:
            continue
        except Image.DecompressionBombError:
            raise Refusal(_too_many_pixels(form)) from None
        finally:
            Image.MAX_IMAGE_PIXELS = usual_limit
        _check_dimensions(image)
        return image
    raise UnidentifiedImageError


def _too_many_pixels(form: str) -> Text:
    if form == "JPEG":
        return say(
            "That picture is too big: the limit is {limit} megapixels. Upload a smaller copy, or crop it.",
            limit=MOST_MEGAPIXELS["JPEG"],
        )
    return say(
        "That picture is too big: the limit for {format} is {limit} megapixels. "
        "Upload a smaller copy, or save it as a JPEG, which can have {jpeg_limit} megapixels.",
        format=form,
        limit=MOST_MEGAPIXELS[form],
        jpeg_limit=MOST_MEGAPIXELS["JPEG"],
    )


def _check_dimensions(image: Image.Image) -> None:
    if max(image.size) > LONGEST_UPLOADED_SIDE:
        raise Refusal(
            say(
                "That picture is too long: the limit is {pixels} pixels a side. Crop it, and upload it again.",
                pixels=LONGEST_UPLOADED_SIDE,
            )
        )
    if image.info.get("progressive") and image.width * image.height > MOST_PROGRESSIVE_MEGAPIXELS * 10**6:
        raise Refusal(
            say(
                "That picture is too big: the limit for a progressive JPEG is {limit} megapixels. "
                "Upload a smaller copy, or a screenshot of it.",
                limit=MOST_PROGRESSIVE_MEGAPIXELS,
            )
        )


def _shrunk(image: Image.Image) -> Image.Image:
    # This has a JPEG shrunk as it is read. `thumbnail` does so only if both sides are long, which a panorama's are not.
    scale = max(1, max(image.size) // (2 * LONGEST_STORED_SIDE))
    image.draft(None, (max(1, image.width // scale), max(1, image.height // scale)))
    if image.mode == "I;16":
        # Converting would clip sixteen bits to eight, and leave nearly everything white.
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        # Palettes and colour keys cannot be shrunk smoothly.
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_STORED_SIDE, LONGEST_STORED_SIDE), Image.Resampling.LANCZOS)
    return image


def _bare(image: Image.Image) -> Image.Image:
    """The picture upright and on white. Only its pixels are copied, and so no metadata."""
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright)
    return bare
