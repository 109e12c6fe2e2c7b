"""Which part of a building a picture shows, and on which pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.hunt.rules import Hunt, Setup
from bot.games.hunt.zones import Rectangle, Window

PLOT = Rectangle(82, 46, 484, 440)  # in pixels
MOST_CELLS_DRAWN = 80
_LARGEST_CELL = 68
_THINNEST = 48  # the least pixels across a building that is hardly more than a line
_FEWEST_CELLS_IN_VIEW = 7
_WIDENING = 1.5  # how much wider a view is than what it has to show
_SMALLEST_ZONE = 50  # pixels; any less is lost under Batman, at a phone's width


@dataclass(frozen=True, slots=True)
class Frame:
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


def fitted(view: Rectangle, *, is_square: bool) -> Frame:
    """The frame that fits a view in the picture.

    Windows are stretched to fill it, unless `is_square` asks to keep distances true.
    """
    across = min(_LARGEST_CELL, PLOT.width / view.width)
    down = min(_LARGEST_CELL, PLOT.height / view.height)
    if is_square:
        across = down = min(across, down)
    width = max(_THINNEST, round(across * view.width))
    height = max(_THINNEST, round(down * view.height))
    left, top = PLOT.left + (PLOT.width - width) // 2, PLOT.top + (PLOT.height - height) // 2
    return Frame(view, Rectangle(left, top, left + width - 1, top + height - 1))


def close_view(hunt: Hunt) -> Rectangle:
    return _around(hunt.zone.bounds.corners, hunt.setup)


def tight_view(hunt: Hunt) -> Rectangle:
    """The view for a board with letters, which need the largest windows that they can get."""
    return _with_batman_if_near(hunt, widening=1, most_growth=1.3)


def board_view(hunt: Hunt) -> Rectangle:
    """The view for a board: close on the zone, and including Batman if he is near it."""
    area = hunt.setup.area
    if not hunt.steps and max(area.width, area.height) <= MOST_CELLS_DRAWN:
        return steady_view(area, hunt)
    return _with_batman_if_near(hunt, _WIDENING, most_growth=2)


def _with_batman_if_near(hunt: Hunt, widening: float, most_growth: float) -> Rectangle:
    corners = hunt.zone.bounds.corners
    close = _around(corners, hunt.setup, widening)
    wider = _around([*corners, hunt.position], hunt.setup, widening)
    growth = max(wider.width / close.width, wider.height / close.height)
    return wider if growth <= most_growth else close


def steady_view(view: Rectangle, hunt: Hunt) -> Rectangle:
    """The same view, unless the zone has become too small to see in it."""
    zone, pixels = hunt.zone.bounds, fitted(view, is_square=hunt.setup.warm).pixels
    close = close_view(hunt)
    for cells, in_view, in_close, room in (
        (zone.width, view.width, close.width, pixels.width),
        (zone.height, view.height, close.height, pixels.height),
    ):
        if cells * room < _SMALLEST_ZONE * in_view and 2 * in_close <= in_view:
            return close
    return view


def _around(windows: list[Window], setup: Setup, widening: float = _WIDENING) -> Rectangle:
    columns, rows = zip(*windows, strict=True)
    width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    if setup.warm:  # a warm hunt's windows are square, so a square view does not make them smaller
        width = height = max(width, height)

    def span(places: Sequence[int], needed: int, length: int) -> tuple[int, int]:
        size = min(length, max(_FEWEST_CELLS_IN_VIEW, int(needed * widening) + 2))
        first = min(max(0, (min(places) + max(places) + 1 - size) // 2), length - size)
        return first, first + size - 1

    left, right = span(columns, width, setup.width)
    top, bottom = span(rows, height, setup.height)
    return Rectangle(left, top, right, bottom)
