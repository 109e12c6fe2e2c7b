"""The gallows in eight stages, and the escape."""

from functools import cache

from PIL import ImageDraw

from bot.plumbing.canvas import Ink, new_canvas, png

_SIZE = 240  # three times the size at which Discord shows a thumbnail
_X = 158  # where the figure hangs


@cache
def gallows(misses: int, *, won: bool) -> bytes:
    image, draw = new_canvas(_SIZE, _SIZE)
    draw.ellipse((196, 12, 228, 44), Ink.LIT_WINDOW)
    draw.ellipse((186, 6, 216, 36), Ink.NIGHT)
    draw.ellipse((-80, 204, _SIZE + 80, 320), Ink.GREEN if won else Ink.DARK_WINDOW)
    if won:
        _escape(draw)
    else:
        _stages(draw, misses)
    return png(image)


def _stroke(draw: ImageDraw.ImageDraw, ink: Ink, width: int, *points: tuple[int, int]) -> None:
    draw.line(points, ink, width, joint="curve")
    for point in (points[0], points[-1]):
        draw.circle(point, width / 2 - 0.5, ink)


def _stages(draw: ImageDraw.ImageDraw, misses: int) -> None:
    _stroke(draw, Ink.WOOD, 14, (26, 212), (112, 212))
    if misses >= 1:
        _stroke(draw, Ink.WOOD, 14, (58, 212), (58, 28))
    if misses >= 2:
        _stroke(draw, Ink.WOOD, 14, (58, 28), (_X + 10, 28))
        _stroke(draw, Ink.WOOD, 10, (58, 72), (100, 28))
    if misses >= 3:
        _stroke(draw, Ink.TEXT, 6, (_X, 28), (_X, 62))
        draw.circle((_X, 78), 18, outline=Ink.TEXT, width=6)
    shirt = Ink.RED if misses >= 7 else Ink.BLUE
    if misses >= 7:
        _stroke(draw, Ink.FAINT, 11, (_X - 20, 190), (_X, 152), (_X + 20, 190))
    if misses >= 6:
        _stroke(draw, shirt, 11, (_X - 32, 140), (_X, 108), (_X + 32, 140))
    if misses >= 5:
        _stroke(draw, shirt, 20, (_X, 108), (_X, 148))
    if misses >= 4:
        draw.circle((_X, 78), 25, Ink.SKIN)
        draw.arc((_X - 10, 86, _X + 10, 102), 200, 340, Ink.BLACK, 4)
        for eye in (_X - 10, _X + 10):
            if misses >= 7:
                draw.line((eye - 5, 67, eye + 5, 77), Ink.BLACK, 4)
                draw.line((eye - 5, 77, eye + 5, 67), Ink.BLACK, 4)
            else:
                draw.circle((eye, 73), 4, Ink.BLACK)


def _escape(draw: ImageDraw.ImageDraw) -> None:
    confetti = ((30, 40), (70, 20), (150, 18), (24, 120), (212, 110), (44, 172), (196, 170))
    for index, point in enumerate(confetti):
        ink = (Ink.RED, Ink.LIT_WINDOW, Ink.GREEN)[index % 3]
        draw.regular_polygon((point, 10), 4, rotation=index * 25, fill=ink)
    _stroke(draw, Ink.FAINT, 14, (92, 204), (120, 158), (148, 204))
    _stroke(draw, Ink.BLUE, 14, (64, 66), (88, 108), (152, 108), (176, 66))
    _stroke(draw, Ink.BLUE, 26, (120, 110), (120, 154))
    draw.circle((120, 70), 31, Ink.SKIN)
    draw.chord((103, 62, 137, 92), 0, 180, Ink.BLACK)
    for eye in (108, 132):
        draw.circle((eye, 62), 4, Ink.BLACK)
