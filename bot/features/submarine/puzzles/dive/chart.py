"""The chart of a dive: one panel a part, with depth growing downward."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.plumbing.canvas import Ink, new_canvas, png, round_ticks, write

_WIDTH, _PANEL_HEIGHT = 720, 290
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, 676, 52, 226
_SUFFIXES = ("", "k", "M", "G", "T")


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    points: Sequence[tuple[int, int]]


def chart(panels: Sequence[Panel]) -> bytes:
    image, draw = new_canvas(_WIDTH, _PANEL_HEIGHT * len(panels))
    for index, panel in enumerate(panels):
        _panel(image, draw, panel, index * _PANEL_HEIGHT)
    return png(image)


def _panel(image: Image.Image, draw: ImageDraw.ImageDraw, panel: Panel, offset: int) -> None:
    top, bottom = offset + _TOP, offset + _BOTTOM
    (x_low, x_high), (y_low, y_high) = (_extent(axis) for axis in zip(*panel.points, strict=True))

    def at(x: int, y: int) -> tuple[float, float]:
        across, down = (x - x_low) / (x_high - x_low), (y - y_low) / (y_high - y_low)
        return _LEFT + across * (_RIGHT - _LEFT), top + down * (bottom - top)

    draw.rectangle((_LEFT, top, _RIGHT, bottom), Ink.SEA)
    for tick in round_ticks(x_low, x_high, 6):
        x, _ = at(tick, y_low)
        draw.line((x, top, x, bottom + 6), Ink.DARK_WINDOW, 2)
        write(image, (x, bottom + 20), _short(tick))
    for tick in round_ticks(y_low, y_high, 5):
        _, y = at(x_low, tick)
        draw.line((_LEFT - 6, y, _RIGHT, y), Ink.DARK_WINDOW, 2)
        write(image, (_LEFT - 12, y), _short(tick), align=1)
    write(image, ((_LEFT + _RIGHT) / 2, top - 28), panel.title, Ink.LIT_WINDOW, 26)
    write(image, (10, top - 28), panel.y_label, Ink.FAINT, align=0)
    write(image, (_RIGHT, bottom + 46), panel.x_label, Ink.FAINT, align=1)

    course = [at(*point) for point in panel.points]
    draw.line(course, Ink.LIT_WINDOW, 4)
    draw.circle(course[-1], 8, Ink.RED, Ink.TEXT, 2)


def _extent(values: Sequence[int]) -> tuple[int, int]:
    """From the surface, or the start, to the farthest value."""
    low = min(0, *values)
    return low, max(low + 1, 0, *values)


def _short(tick: int) -> str:
    thousands = (len(str(abs(tick))) - 1) // 3 if abs(tick) >= 10_000 else 0
    if thousands >= len(_SUFFIXES):
        return f"{tick:.2g}".replace("+", "")
    return f"{tick / 1000**thousands:g}{_SUFFIXES[thousands]}"
