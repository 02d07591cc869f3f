"""Turns a clean proof into a bill that has hung outdoors for a summer."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.printing.jpeg import LARGEST_PAGE, compress

SIZE = WIDTH, HEIGHT = 800, 1120
_MARGIN = 13
_QUALITY = 75


def weathered(proof: bytes) -> bytes:
    """A PNG of ink on white, as a JPEG of the same on old paper."""
    with Image.open(BytesIO(proof), formats=["PNG"]) as clean:
        ink = clean.convert("RGB")
    paper, wear = _blank_bill()
    if ink.width > ink.height:
        paper = paper.transpose(Image.Transpose.ROTATE_90)
        wear = wear.transpose(Image.Transpose.ROTATE_90)
    # Only broad areas of ink wear, or small print would lose letters.
    broad = ink.reduce(8).convert("L").point(lambda v: (150 - v) * 4).resize(ink.size, Image.Resampling.NEAREST)
    ink.paste("white", mask=ImageChops.multiply(wear, broad))
    return compress(ImageChops.multiply(paper, ink), _QUALITY, LARGEST_PAGE)


# Every poster and map is on the same paper, which takes far longer to make than they do.
@cache
def _blank_bill() -> tuple[Image.Image, Image.Image]:
    """A blank bill nailed to a wall, and a mask of where ink fails to take on it."""
    random = Random(0)
    outline = _outline(random)
    wall = _boards(random)
    wall.paste("#0d0805", mask=_blurred(outline, 5))
    wall.paste(_paper(random, outline), mask=outline)
    _nail(wall, random)
    return wall, _wear(random)


def _noise(random: Random, across: int, down: int) -> Image.Image:
    """Smooth noise, in blots of about that many pixels."""
    size = WIDTH // across + 1, HEIGHT // down + 1
    return Image.frombytes("L", size, random.randbytes(size[0] * size[1])).resize(SIZE, Image.Resampling.BICUBIC)


def _clouds(random: Random, *blots: int) -> Image.Image:
    """Noise at several scales, finest first."""
    clouds = _noise(random, blots[0], blots[0])
    for blot in blots[1:]:
        clouds = Image.blend(clouds, _noise(random, blot, blot), 0.45)
    return clouds


def _blurred(mask: Image.Image, radius: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(radius))


def _outline(random: Random) -> Image.Image:
    """The shape of the paper: frayed all round, with a few tears."""
    shape = Image.new("L", SIZE)
    pen = ImageDraw.Draw(shape)
    pen.rectangle((_MARGIN, _MARGIN, WIDTH - _MARGIN, HEIGHT - _MARGIN), fill=255)
    frayed = Image.blend(_blurred(shape, 9), _clouds(random, 3, 9, 40), 0.5).point(lambda v: (v - 122) * 24)
    shape = ImageChops.darker(frayed, _blurred(shape, 9).point(lambda v: v * 8))
    shape.paste(255, (_MARGIN + 9, _MARGIN + 9, WIDTH - _MARGIN - 9, HEIGHT - _MARGIN - 9))
    pen = ImageDraw.Draw(shape)
    for edge, inward in ((0, 1), (WIDTH, -1)) * 2:
        y = random.randrange(90, HEIGHT - 90)
        depth = random.randrange(24, 38)
        slant = random.randrange(-14, 14)
        bend = edge + inward * depth * 0.6
        pen.polygon(
            [(edge, y - 11), (bend, y - 2), (edge + inward * depth, y + slant), (bend, y + 4), (edge, y + 8)], 0
        )
    return shape.filter(ImageFilter.SMOOTH)


def _paper(random: Random, outline: Image.Image) -> Image.Image:
    tone = _clouds(random, 2, 7, 30, 110, 260).point(lambda v: 150 + v * 0.48)
    scorch = ImageOps.invert(Image.blend(_blurred(_blurred(outline, 46), 30), _blurred(outline, 7), 0.3))
    scorch = ImageChops.multiply(scorch, _clouds(random, 5, 24, 70)).point(lambda v: v * 2.2)
    # A water stain is darkest at its rim, where it dried.
    stains = _clouds(random, 6, 24, 80, 210).point(lambda v: max(7, 20 - (v - 172) * 3) if v > 171 else 0)
    foxing = _clouds(random, 3, 5, 9).point(lambda v: (v - 200) * 2)
    for blemish in (scorch, _blurred(stains, 1), foxing):
        tone = ImageChops.subtract(tone, blemish)
    _fold(tone, random)
    return ImageOps.colorize(tone, black="#5c3413", mid="#cfa868", white="#f8edcf", midpoint=140)


def _fold(tone: Image.Image, random: Random) -> None:
    """Creases from a saddlebag, each a shadow beside a highlight."""
    creases = Image.new("L", SIZE)
    pen = ImageDraw.Draw(creases)
    for third in (1, 2):
        y = HEIGHT * third // 3
        pen.line([(x, y + random.randrange(-2, 3)) for x in range(0, WIDTH + 1, 160)], 70, 2)
    creases = ImageChops.multiply(creases, _noise(random, 30, 30))
    tone.paste(0, mask=_blurred(creases, 1))
    tone.paste(255, mask=ImageChops.offset(creases, 0, 2).point(lambda v: v * 3))


def _boards(random: Random) -> Image.Image:
    grain = Image.blend(_noise(random, 2, 90), _noise(random, 14, 400), 0.5)
    boards = ImageOps.colorize(grain, black="#1d120a", white="#5b3c22")
    pen = ImageDraw.Draw(boards)
    for x in range(random.randrange(60, 150), WIDTH, 190):
        pen.line((x, 0, x, HEIGHT), "#0d0805", 3)
    return boards


def _nail(wall: Image.Image, random: Random) -> None:
    pen = ImageDraw.Draw(wall, "RGBA")
    for corner_x in (31, WIDTH - 31):
        for corner_y in (31, HEIGHT - 31):
            x = corner_x + random.randrange(-2, 3)
            y = corner_y + random.randrange(-2, 3)
            for radius in range(8, 14):
                pen.circle((x + 1, y + 2), radius, (80, 36, 10, 22))
            pen.circle((x, y), 7, "#241c17")
            pen.circle((x - 1, y - 1), 4, "#4f453c")
            pen.circle((x - 2, y - 2), 1, "#9a8e80")


def _wear(random: Random) -> Image.Image:
    """Wood type prints its own grain, and misses the pits in the paper."""
    grain = Image.blend(_noise(random, 2, 46), _clouds(random, 2, 60), 0.45).point(lambda v: (v - 128) * 0.55)
    pits = Image.blend(_noise(random, 2, 2), _clouds(random, 4, 70), 0.5).point(lambda v: (v - 196) * 7)
    return ImageChops.add(grain, pits)
