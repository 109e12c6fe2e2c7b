"""One palette and one way to write, for every picture."""

import io
from enum import IntEnum
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont


class Ink(IntEnum):
    """Palette indexes. Sixteen at most, so that a PNG takes four bits a pixel."""

    NIGHT = 0
    WALL = 1
    DARK_WINDOW = 2
    LIT_WINDOW = 3
    TEXT = 4
    FAINT = 5
    BLACK = 6
    RED = 7
    GREEN = 8
    BLUE = 9
    WOOD = 10
    SKIN = 11
    SEA = 12


# Pictures bring their own night sky, so they look the same on Discord's dark and light themes.
_PALETTE = bytes.fromhex(
    "161b33 2b3358 46507f ffd75e f4f6ff a9b1d6 0a0a12 f0524f 4cc38a 3b6fe0 c98f56 ffd9b3 1d4a7a"
)


def new_canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("P", (width, height), Ink.NIGHT)
    image.putpalette(_PALETTE)
    return image, ImageDraw.Draw(image)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    ink: Ink = Ink.TEXT,
    size: int = 22,
    align: float = 0.5,
) -> None:
    """Write ASCII text, level with `at`. `align` is the share of it that lies to the left."""
    glyphs = [_glyph(char, size) for char in text]
    x = round(at[0] - align * sum(glyph.width for glyph in glyphs))
    for glyph in glyphs:
        image.paste(ink, (x, round(at[1] - glyph.height / 2)), glyph)
        x += glyph.width


@lru_cache(maxsize=512)
def _glyph(char: str, size: int) -> Image.Image:
    font = _font(size)
    mask = Image.new("L", (round(font.getlength(char)) + 1, round(size * 1.4)))
    ImageDraw.Draw(mask).text((mask.width / 2, size * 1.05), char, 255, font, "ms")
    # A palette cannot blend; a low threshold gives the bold strokes that a phone needs.
    return mask.point(lambda level: 255 * (level > 70), "1")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def round_ticks(low: int, high: int, most: int) -> range:
    """At most `most` round numbers from low to high."""
    steps = (digit * 10**power for power in range(100) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) // step < most)
    return range(-(-low // step) * step, high + 1, step)
