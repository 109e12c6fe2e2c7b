"""The building at night. Windows are lit where the bomb can still be."""

import io
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.core.canvas import Ink, new_canvas, png, round_ticks, write
from bot.games.hunt.rules import Hunt
from bot.games.hunt.zones import Patch, Rectangle, Window

_WIDTH, _HEIGHT = 600, 480
_PLOT = Rectangle(82, 46, 484, 440)  # in pixels, like the overview
_OVERVIEW = Rectangle(512, 316, 584, 436)
_LARGEST_CELL = 68
_FEWEST_CELLS_IN_VIEW = 7
_MOST_CELLS_DRAWN = 80
_NUMBERED_JUMPS = 15
_FRAME_MS, _LAST_FRAME_MS = 900, 3000


@dataclass(frozen=True, slots=True)
class _Frame:
    """A part of the building, and the pixels that show it."""

    view: Rectangle
    pixels: Rectangle

    def x(self, column: float) -> int:
        share = (column - self.view.left) / self.view.width
        return self.pixels.left + round(share * self.pixels.width)

    def y(self, row: float) -> int:
        share = (row - self.view.top) / self.view.height
        return self.pixels.top + round(share * self.pixels.height)

    def centre(self, window: Window) -> tuple[int, int]:
        return self.x(window.x + 0.5), self.y(window.y + 0.5)

    def box(self, area: Rectangle, least: int = 0) -> tuple[int, int, int, int]:
        left, top = self.x(area.left), self.y(area.top)
        right, bottom = self.x(area.right + 1) - 1, self.y(area.bottom + 1) - 1
        return left, top, max(right, left + least), max(bottom, top + least)


def building(hunt: Hunt, *, shows_zone: bool, shows_bomb: bool) -> bytes:
    area = hunt.setup.area
    if hunt.position == hunt.setup.bomb:
        view = _view_around([hunt.setup.bomb, *hunt.path[-4:]], area)
    else:
        # Zooming in would give a hidden zone away.
        view = _view_of(hunt) if shows_zone else area
    return png(_draw(hunt, view, shows_zone=shows_zone, shows_bomb=shows_bomb))


def animation(states: list[Hunt]) -> bytes:
    """Each jump is seen from the view before it, so the zone visibly closes in."""
    frames = [
        _draw(hunt, _view_of(before), shows_zone=True, shows_bomb=hunt is states[-1])
        for before, hunt in zip([states[0], *states], states, strict=False)
    ]
    frames[0] = _draw(states[0], states[0].setup.area, shows_zone=True, shows_bomb=False)
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    file = io.BytesIO()
    frames[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def _view_of(hunt: Hunt) -> Rectangle:
    area, zone = hunt.setup.area, hunt.zone.bounds
    if not hunt.steps and max(area.width, area.height) <= _MOST_CELLS_DRAWN:
        return area
    corners = [Window(zone.left, zone.top), Window(zone.right, zone.bottom)]
    close, with_batman = _view_around(corners, area), _view_around([*corners, hunt.position], area)
    is_near = with_batman.width <= 2 * close.width and with_batman.height <= 2 * close.height
    return with_batman if is_near else close


def _view_around(windows: list[Window], area: Rectangle) -> Rectangle:
    def span(places: list[int], length: int) -> tuple[int, int]:
        low, high = min(places), max(places)
        size = min(length, max(_FEWEST_CELLS_IN_VIEW, (high - low + 1) * 3 // 2 + 2))
        first = min(max(0, (low + high + 1 - size) // 2), length - size)
        return first, first + size - 1

    left, right = span([window.x for window in windows], area.width)
    top, bottom = span([window.y for window in windows], area.height)
    return Rectangle(left, top, right, bottom)


def _fitted(view: Rectangle) -> _Frame:
    width = min(_PLOT.width, view.width * _LARGEST_CELL)
    height = min(_PLOT.height, view.height * _LARGEST_CELL)
    left, top = _PLOT.left + (_PLOT.width - width) // 2, _PLOT.top + (_PLOT.height - height) // 2
    return _Frame(view, Rectangle(left, top, left + width - 1, top + height - 1))


def _draw(hunt: Hunt, view: Rectangle, *, shows_zone: bool, shows_bomb: bool) -> Image.Image:
    image, draw = new_canvas(_WIDTH, _HEIGHT)
    area, frame = hunt.setup.area, _fitted(view)
    draw.rectangle(frame.box(view), Ink.DARK_WINDOW)
    if shows_zone:
        _light_zone(draw, frame, hunt)
    _walls(draw, frame)
    _overview(draw, area, view)
    _jumps(image, draw, frame, hunt)

    # Out of view, Batman is seen on the whole tower instead.
    x, y = (frame if hunt.position in view else _Frame(area, _OVERVIEW)).centre(hunt.position)
    has_landed = hunt.position == hunt.setup.bomb
    _batman(draw, x + 34 * has_landed, y)
    if shows_bomb:
        _bomb(draw, *frame.centre(hunt.setup.bomb))
    _axes(image, draw, frame)
    return image


def _light_zone(draw: ImageDraw.ImageDraw, frame: _Frame, hunt: Hunt) -> None:
    zone = hunt.zone
    if not isinstance(zone, Patch) or zone.size == zone.bounds.size:
        draw.rectangle(frame.box(zone.bounds, least=2), Ink.LIT_WINDOW)
    else:
        # Rows that share a line of pixels look the same, so one of them is enough.
        stride = max(1, frame.view.height // frame.pixels.height)
        for y, left, right in list(zone.rows())[::stride]:
            draw.rectangle(frame.box(Rectangle(left, y, right, y + stride - 1)), Ink.LIT_WINDOW)


def _walls(draw: ImageDraw.ImageDraw, frame: _Frame) -> None:
    """Between all windows if they can be told apart, else a grid on round numbers."""
    view, (left, top, right, bottom) = frame.view, frame.box(frame.view)

    def walls(first: int, last: int, pixels: int) -> tuple[range, int]:
        if last - first < _MOST_CELLS_DRAWN:
            return range(first, last + 2), max(1, pixels // (last - first + 1) // 5)
        return round_ticks(first, last, 30), 1

    columns, width = walls(view.left, view.right, frame.pixels.width)
    for x in map(frame.x, columns):
        draw.rectangle((x - width // 2, top, x + (width - 1) // 2, bottom), Ink.WALL)
    rows, width = walls(view.top, view.bottom, frame.pixels.height)
    for y in map(frame.y, rows):
        draw.rectangle((left, y - width // 2, right, y + (width - 1) // 2), Ink.WALL)
    draw.rectangle((left - 5, top - 5, right + 5, bottom + 5), outline=Ink.WALL, width=6)


def _axes(image: Image.Image, draw: ImageDraw.ImageDraw, frame: _Frame) -> None:
    view, (left, top, right, bottom) = frame.view, frame.box(frame.view)
    for column in round_ticks(view.left, view.right, 5 if view.right >= 1000 else 8):
        x = frame.x(column + 0.5)
        draw.line((x, top - 10, x, top - 3), Ink.FAINT, 2)
        write(image, (x, top - 26), str(column))
    for row in round_ticks(view.top, view.bottom, 9):
        y = frame.y(row + 0.5)
        draw.line((left - 10, y, left - 3, y), Ink.FAINT, 2)
        write(image, (left - 14, y), str(row), align=1)
    write(image, (right + 44, top - 27), "x", Ink.LIT_WINDOW, 26)
    write(image, (left - 24, bottom + 18), "y", Ink.LIT_WINDOW, 26)


def _overview(draw: ImageDraw.ImageDraw, area: Rectangle, view: Rectangle) -> None:
    """The whole tower under the moon, with the part in view framed."""
    draw.circle((556, 110), 24, Ink.TEXT)
    draw.circle((544, 102), 21, Ink.NIGHT)
    frame = _Frame(area, _OVERVIEW)
    left, top, right, bottom = frame.box(area)
    middle = (left + right) // 2
    draw.line((middle, top - 46, middle, top), Ink.WALL, 4)
    draw.polygon((left - 6, top - 6, middle, top - 26, right + 6, top - 6), Ink.WALL)
    draw.rectangle((left - 6, top - 6, right + 6, bottom + 9), Ink.WALL)
    draw.rectangle(frame.box(area), Ink.DARK_WINDOW)
    draw.rectangle(frame.box(view, least=6), outline=Ink.LIT_WINDOW, width=3)


def _jumps(image: Image.Image, draw: ImageDraw.ImageDraw, frame: _Frame, hunt: Hunt) -> None:
    """Where Batman has been, numbered as on the board; the start is 0."""
    for number, window in list(enumerate(hunt.path))[-_NUMBERED_JUMPS:-1]:
        if window in frame.view:
            centre = frame.centre(window)
            draw.circle(centre, 16 if number < 100 else 21, Ink.BLUE, Ink.TEXT, 2)
            write(image, centre, str(number), size=20)


def _batman(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
    def shape(*points: tuple[int, int]) -> list[tuple[int, int]]:
        """A symmetrical outline, from its right half."""
        mirrored = [(-dx, dy) for dx, dy in reversed(points)]
        return [(x + dx, y + dy) for dx, dy in (*points, *mirrored)]

    cowl = shape((6, -13), (13, -27), (17, -8), (17, 8), (11, 18), (4, 21))
    draw.line([*cowl, *cowl[:2]], Ink.TEXT, 6, joint="curve")
    draw.polygon(cowl, Ink.BLACK)
    draw.polygon(shape((0, 8), (11, 5), (9, 15), (3, 19)), Ink.SKIN)
    for side in (-1, 1):
        draw.polygon([(x + 3 * side, y), (x + 13 * side, y - 6), (x + 11 * side, y + 1)], Ink.TEXT)
    draw.line((x - 4, y + 13, x + 4, y + 13), Ink.BLACK, 2)


def _bomb(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
    draw.line((x + 8, y - 12, x + 17, y - 23), Ink.TEXT, 5)
    draw.circle((x, y), 19, Ink.BLACK, Ink.RED, 4)
    draw.circle((x - 6, y - 6), 3, Ink.TEXT)
    for rotation in (0, 60):
        draw.regular_polygon((x + 19, y - 25, 10), 3, rotation, Ink.RED)
    draw.circle((x + 19, y - 25), 3, Ink.LIT_WINDOW)
