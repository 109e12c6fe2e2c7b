"""What is drawn over the windows: where Batman has been, where he may go, and his last cut."""

import math
from collections.abc import Iterable, Mapping

from PIL import Image, ImageDraw

from bot.core.canvas import Ink, write
from bot.games.hunt.offer import Offer
from bot.games.hunt.rules import Hunt
from bot.games.hunt.views import PLOT, Frame
from bot.games.hunt.zones import Window

_NUMBERED_JUMPS = 15
_RADIUS = 16
_GAP = 25  # pixels between letters, whose discs may overlap a little
# Where a letter may stand from its window, nearest first.
_SHIFTS = sorted(
    ((_GAP * x, _GAP * y) for x in range(-4, 5) for y in range(-4, 5)),
    key=lambda shift: math.hypot(*shift),
)

Point = tuple[int, int]


def draw_path(image: Image.Image, frame: Frame, hunt: Hunt, taken: list[Point]) -> None:
    """Draw Batman's past jumps, numbered as on the board. Older ones become dots in a crowd."""
    draw, taken = ImageDraw.Draw(image), [*taken, frame.centre(hunt.position)]
    for number, window in reversed(list(enumerate(hunt.path))[-_NUMBERED_JUMPS:-1]):
        centre, radius = frame.centre(window), _RADIUS if number < 100 else _RADIUS + 5
        if window not in frame.view:
            continue
        if all(math.dist(centre, each) > 2 * radius for each in taken):
            taken.append(centre)
            draw.circle(centre, radius, Ink.BLUE, Ink.TEXT, 2)
            write(image, centre, str(number), size=20)
        elif all(math.dist(centre, each) > radius for each in taken):
            draw.circle(centre, 5, Ink.TEXT)


def place_letters(frame: Frame, offer: Offer, batman: Window) -> dict[str, Point]:
    """Put each letter on its window, or nearby if it would hide Batman or another letter."""
    places: dict[str, Point] = {}

    def is_free(place: Point) -> bool:
        others = (frame.centre(batman), *places.values())
        is_inside = Window(*place) in PLOT
        return is_inside and all(math.dist(place, each) >= _GAP - 2 for each in others)

    for row in offer:
        for letter, (x, y) in zip(row, _side_by_side(frame, row.values()), strict=True):
            nearby = ((x + dx, y + dy) for dx, dy in _SHIFTS)
            places[letter] = next(filter(is_free, nearby), (x, y))
    return places


def _side_by_side(frame: Frame, row: Iterable[Window]) -> list[Point]:
    """A crowded row is widened as a whole, so that it keeps the order of its buttons."""
    centres = list(map(frame.centre, row))
    first, last, needed = centres[0][0], centres[-1][0], _GAP * (len(centres) - 1)
    if not 0 < last - first < needed or frame.view.height == 1:
        return centres
    start = (first + last - needed) // 2
    return [(start + _GAP * index, y) for index, (_, y) in enumerate(centres)]


def draw_letters(
    image: Image.Image, frame: Frame, offer: Offer, places: Mapping[str, Point]
) -> None:
    draw = ImageDraw.Draw(image)
    for letter, window in (each for row in offer for each in row.items()):
        draw.line((frame.centre(window), places[letter]), Ink.RED, 2)
        draw.circle(frame.centre(window), 3, Ink.RED)
    for letter, place in places.items():
        draw.circle(place, _RADIUS - 2, Ink.TEXT, Ink.BLACK, 2)
        write(image, place, letter, Ink.BLACK, 23)


def draw_cut(image: Image.Image, frame: Frame, origin: Window, landing: Window) -> None:
    """Draw the line halfway between two windows. A warm jump's answer keeps one side of it."""
    view, (left, top, right, bottom) = frame.view, frame.box(frame.view)
    x, y = (origin.x + landing.x + 1) / 2, (origin.y + landing.y + 1) / 2
    along_x, along_y = origin.y - landing.y, landing.x - origin.x
    # The line's ends are on two opposite edges of the view, whichever it crosses more squarely.
    ends: list[tuple[float, float]]
    if abs(along_x) > abs(along_y):
        ends = [(at, y + (at - x) * along_y / along_x) for at in (view.left, view.right + 1)]
    else:
        ends = [(x + (at - y) * along_x / along_y, at) for at in (view.top, view.bottom + 1)]
    inside = image.crop((left, top, right + 1, bottom + 1))  # so that the line stops at the walls
    line = [(frame.x(at_x) - left, frame.y(at_y) - top) for at_x, at_y in ends]
    ImageDraw.Draw(inside).line(line, Ink.BLUE, 6)
    image.paste(inside, (left, top))
