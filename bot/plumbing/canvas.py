"""One palette and one way to write, for every picture."""

import io
import unicodedata
from enum import IntEnum
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont


class Ink(IntEnum):
    """Palette indexes."""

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
    DYING_WINDOW = 13


# Pictures bring their own night sky, so they look the same on Discord's dark and light themes.
_PALETTE = bytes.fromhex(
    "161b33 2b3358 46507f ffd75e f4f6ff a9b1d6 0a0a12 f0524f 4cc38a 3b6fe0 c98f56 ffd9b3 1d4a7a"
    " 6f6577"
    # The palette is padded, because Pillow takes twice as long to save 16 colours or fewer.
).ljust(3 * 17, b"\0")


def new_canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("P", (width, height), Ink.NIGHT)
    image.putpalette(_PALETTE)
    return image, ImageDraw.Draw(image)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    # More compression would slow each move for little gain.
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    ink: Ink = Ink.TEXT,
    size: int = 22,
    align: float = 0.5,
) -> None:
    """Write a text, centred vertically on `at`.

    It may hold ASCII, é, è and à. `align` is the share of its width that lies to the left of `at`.
    """
    label = _label(text, size)
    image.paste(ink, (round(at[0] - align * label.width), round(at[1] - label.height / 2)), label)


@lru_cache(maxsize=256)  # an axis has round numbers, so the same few come again and again
def _label(text: str, size: int) -> Image.Image:
    glyphs = [_glyph(char, size) for char in text]
    label, x = Image.new("1", (sum(glyph.width for glyph in glyphs), round(size * 1.4))), 0
    for glyph in glyphs:
        label.paste(glyph, (x, 0))
        x += glyph.width
    return label


@lru_cache(maxsize=512)
def _glyph(char: str, size: int) -> Image.Image:
    font, parts = _font(size), unicodedata.normalize("NFD", char)
    letter, accent = parts[0], parts[1:]
    mask = Image.new("L", (round(font.getlength(letter)) + 1, round(size * 1.4)))
    draw, middle = ImageDraw.Draw(mask), mask.width / 2
    draw.text((middle, size * 1.05), letter, 255, font, "ms")
    if accent:  # Pillow's own font has no accents, so they are drawn
        lean = size / 10 * (1 if accent == "\N{COMBINING ACUTE ACCENT}" else -1)
        draw.line((middle - lean, size * 0.42, middle + lean, size * 0.25), 255, size // 9)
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
