"""Which part of a building a picture shows, and on which pixels."""

from dataclasses import dataclass

from bot.games.hunt.rules import Hunt
from bot.games.hunt.zones import Rectangle, Window

PLOT = Rectangle(82, 46, 484, 440)  # in pixels
MOST_CELLS_DRAWN = 80
_LARGEST_CELL = 68
_FEWEST_CELLS_IN_VIEW = 7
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


def fitted(view: Rectangle) -> Frame:
    width = min(PLOT.width, view.width * _LARGEST_CELL)
    height = min(PLOT.height, view.height * _LARGEST_CELL)
    left, top = PLOT.left + (PLOT.width - width) // 2, PLOT.top + (PLOT.height - height) // 2
    return Frame(view, Rectangle(left, top, left + width - 1, top + height - 1))


def board_view(hunt: Hunt) -> Rectangle:
    """Close on the zone, and on Batman too if he is near it."""
    area, zone = hunt.setup.area, hunt.zone.bounds
    if not hunt.steps and max(area.width, area.height) <= MOST_CELLS_DRAWN:
        return steady_view(area, hunt)
    close, with_batman = _around(zone.corners, area), _around([*zone.corners, hunt.position], area)
    is_near = with_batman.width <= 2 * close.width and with_batman.height <= 2 * close.height
    return with_batman if is_near else close


def steady_view(view: Rectangle, hunt: Hunt) -> Rectangle:
    """The same view, unless the zone has become too small to see in it."""
    zone, pixels = hunt.zone.bounds, fitted(view).pixels
    close = _around(zone.corners, hunt.setup.area)
    for cells, in_view, in_close, room in (
        (zone.width, view.width, close.width, pixels.width),
        (zone.height, view.height, close.height, pixels.height),
    ):
        if cells * room < _SMALLEST_ZONE * in_view and 2 * in_close <= in_view:
            return close
    return view


def _around(windows: list[Window], area: Rectangle) -> Rectangle:
    def span(places: list[int], length: int) -> tuple[int, int]:
        low, high = min(places), max(places)
        size = min(length, max(_FEWEST_CELLS_IN_VIEW, (high - low + 1) * 3 // 2 + 2))
        first = min(max(0, (low + high + 1 - size) // 2), length - size)
        return first, first + size - 1

    left, right = span([window.x for window in windows], area.width)
    top, bottom = span([window.y for window in windows], area.height)
    return Rectangle(left, top, right, bottom)
