"""What is drawn over the windows: where Batman has been, where he may go, and his last cut."""

import math

from PIL import Image, ImageDraw

from bot.games.hunt.offer import LETTER_RADIUS, Offer
from bot.games.hunt.pictures.views import Frame
from bot.games.hunt.rules import Hunt
from bot.games.hunt.zones import Window
from bot.plumbing.canvas import Ink, write

_NUMBERED_JUMPS = 15
_RADIUS = 16


def draw_path(image: Image.Image, frame: Frame, hunt: Hunt, offer: Offer) -> None:
    """Draw Batman's past jumps, numbered as on the board.

    A jump is only a dot where its number would overlap a later one. On a board with lettered
    windows every jump is a dot, since a 0 could be taken for an O.
    """
    draw, taken = ImageDraw.Draw(image), list(map(frame.centre, [*offer.values(), hunt.position]))
    for number, window in reversed(list(enumerate(hunt.path))[-_NUMBERED_JUMPS:-1]):
        centre, radius = frame.centre(window), _RADIUS if number < 100 else _RADIUS + 5
        if window not in frame.view:
            continue
        if not offer and all(math.dist(centre, each) > 2 * radius for each in taken):
            taken.append(centre)
            draw.circle(centre, radius, Ink.BLUE, Ink.TEXT, 2)
            write(image, centre, str(number), size=20)
        elif all(math.dist(centre, each) > radius for each in taken):
            draw.circle(centre, 6, Ink.BLUE if offer else Ink.TEXT)


def draw_letters(image: Image.Image, frame: Frame, offer: Offer) -> None:
    draw = ImageDraw.Draw(image)
    for letter, window in offer.items():
        draw.circle(frame.centre(window), LETTER_RADIUS - 1, Ink.TEXT, Ink.BLACK, 2)
        write(image, frame.centre(window), letter, Ink.BLACK, 22)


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
