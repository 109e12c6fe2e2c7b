"""The building at night. Windows are lit where the bomb can still be."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.games.hunt.offer import Offer, offer_frame
from bot.games.hunt.patches import Patch
from bot.games.hunt.pictures import figures, marks
from bot.games.hunt.pictures.views import MOST_CELLS_DRAWN, Frame, board_view, fitted
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.zones import Rectangle, Window
from bot.plumbing.canvas import Ink, new_canvas, png, round_ticks, write

WIDTH, HEIGHT = 600, 480
_OVERVIEW = Rectangle(512, 316, 584, 436)  # in pixels
_THINNEST_ZONE = 6  # pixels
_ROOM_FOR_A_NUMBER = 44  # pixels, on an axis


def building(
    hunt: Hunt, *, shows_zone: bool, shows_bomb: bool, offer: Offer | None = None
) -> bytes:
    (image, _), setup = new_canvas(WIDTH, HEIGHT), hunt.setup
    if offer:
        frame = offer_frame(hunt)
    else:  # zooming in would give a hidden zone away
        frame = fitted(board_view(hunt) if shows_zone else setup.area, is_square=setup.warm)
    zones = [(hunt, Ink.LIT_WINDOW)] if shows_zone else []
    has_cut = setup.warm and hunt.steps and hunt.last_sign != Sign.FOUND
    draw_windows(image, frame, setup.area, zones, hunt.path[-2:] if has_cut else ())
    marks.draw_path(image, frame, hunt, offer or {})
    draw_figures(image, frame, setup.area, hunt.position, hunt.bomb if shows_bomb else None)
    marks.draw_letters(image, frame, offer or {})
    return png(image)


def draw_windows(
    image: Image.Image,
    frame: Frame,
    area: Rectangle,
    zones: Sequence[tuple[Hunt, Ink]],
    warm_jump: Sequence[Window] = (),
) -> None:
    draw = ImageDraw.Draw(image)
    draw.rectangle(frame.box(frame.view), Ink.DARK_WINDOW)
    for hunt, ink in zones:
        _light_zone(draw, frame, hunt, ink)
    _walls(draw, frame)
    if warm_jump:
        marks.draw_cut(image, frame, *warm_jump)
    for hunt, ink in zones:  # a zone of one row or column is redrawn, since the cut would hide it
        left, top, right, bottom = frame.box(hunt.zone.bounds)
        if min(right - left, bottom - top) < _THINNEST_ZONE:
            draw.rectangle((left - 1, top - 1, right + 2, bottom + 2), ink)
    _overview(draw, area, frame.view)
    _axes(image, draw, frame)


def draw_figures(
    image: Image.Image, frame: Frame, area: Rectangle, batman: Window, bomb: Window | None
) -> None:
    draw, view = ImageDraw.Draw(image), frame.view
    # Batman shrinks to fit his window, within limits, so that he hides no other.
    cell = min(frame.pixels.width / view.width, frame.pixels.height / view.height)
    scale = min(1, max(0.7, cell / 60))
    # When Batman is outside the view, he is drawn on the small tower instead.
    x, y = (frame if batman in view else Frame(area, _OVERVIEW)).centre(batman)
    if batman == bomb:
        figures.batman(draw, x, y - round(26 - 16 * scale), 0.7)
        figures.bomb(draw, x, y + round(min(16, cell / 6)), 0.6)
    else:
        figures.batman(draw, x, y, scale)
        if bomb:
            figures.bomb(draw, *frame.centre(bomb), scale)


def _light_zone(draw: ImageDraw.ImageDraw, frame: Frame, hunt: Hunt, ink: Ink) -> None:
    zone = hunt.zone
    if not isinstance(zone, Patch) or zone.size == zone.bounds.size:
        draw.rectangle(frame.box(zone.bounds), ink)
    else:
        # Rows that share a line of pixels look the same, so one of them is enough.
        stride = max(1, frame.view.height // frame.pixels.height)
        for y, left, right in zone.rows(stride):
            draw.rectangle(frame.box(Rectangle(left, y, right, y + stride - 1)), ink)
    for tried in hunt.dark_windows:
        draw.rectangle(frame.box(Rectangle(*tried, *tried)), Ink.DARK_WINDOW)


def _walls(draw: ImageDraw.ImageDraw, frame: Frame) -> None:
    """Draw walls between all windows, or a grid on round numbers if they are too small."""
    view, (left, top, right, bottom) = frame.view, frame.box(frame.view)

    def walls(first: int, last: int, pixels: int) -> tuple[range, int]:
        if last - first < MOST_CELLS_DRAWN:
            return range(first, last + 2), max(1, pixels // (last - first + 1) // 5)
        return round_ticks(first, last, 16), 1

    columns, width = walls(view.left, view.right, frame.pixels.width)
    for x in map(frame.x, columns):
        draw.rectangle((x - width // 2, top, x + (width - 1) // 2, bottom), Ink.WALL)
    rows, width = walls(view.top, view.bottom, frame.pixels.height)
    for y in map(frame.y, rows):
        draw.rectangle((left, y - width // 2, right, y + (width - 1) // 2), Ink.WALL)
    draw.rectangle((left - 5, top - 5, right + 5, bottom + 5), outline=Ink.WALL, width=6)


def _axes(image: Image.Image, draw: ImageDraw.ImageDraw, frame: Frame) -> None:
    view, (left, top, right, bottom) = frame.view, frame.box(frame.view)
    room = _ROOM_FOR_A_NUMBER * (1.8 if view.right >= 1000 else 1.1)
    for column in round_ticks(view.left, view.right, max(1, int(frame.pixels.width / room))):
        x = frame.x(column + 0.5)
        draw.line((x, top - 10, x, top - 3), Ink.FAINT, 2)
        write(image, (x, top - 26), str(column))
    for row in round_ticks(view.top, view.bottom, 1 + frame.pixels.height // _ROOM_FOR_A_NUMBER):
        y = frame.y(row + 0.5)
        draw.line((left - 10, y, left - 3, y), Ink.FAINT, 2)
        write(image, (left - 14, y), str(row), align=1)
    write(image, (right + 36, top - 27), "x", Ink.LIT_WINDOW, 26)
    write(image, (left - 24, bottom + 18), "y", Ink.LIT_WINDOW, 26)


def _overview(draw: ImageDraw.ImageDraw, area: Rectangle, view: Rectangle) -> None:
    """The whole tower under the moon, with the part in view framed."""
    draw.circle((570, 110), 22, Ink.TEXT)
    draw.circle((559, 103), 19, Ink.NIGHT)
    frame = Frame(area, _OVERVIEW)
    left, top, right, bottom = frame.box(area)
    middle = (left + right) // 2
    draw.line((middle, top - 46, middle, top), Ink.WALL, 4)
    draw.polygon((left - 6, top - 6, middle, top - 26, right + 6, top - 6), Ink.WALL)
    draw.rectangle((left - 6, top - 6, right + 6, bottom + 9), Ink.WALL)
    draw.rectangle(frame.box(area), Ink.DARK_WINDOW)
    draw.rectangle(frame.box(view, least=6), outline=Ink.LIT_WINDOW, width=3)
