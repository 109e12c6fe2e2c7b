"""Which part of a building a picture shows, and on which pixels."""

from itertools import pairwise

import pytest

from bot.games.hunt.pictures.views import PLOT, board_view, fitted, steady_view
from bot.games.hunt.rules import Hunt, Setup
from bot.games.hunt.zones import Rectangle, Window


def floor(width, bomb, *jumps, start=0):
    """A hunt on a single floor, and the same one in a single column."""
    for at, size in ((lambda n: Window(n, 0), (width, 1)), (lambda n: Window(0, n), (1, width))):
        hunt = Hunt.begin(Setup(*size, 99, at(start), at(bomb), 9))
        for jump in map(at, jumps):
            hunt = hunt.apply(jump, hunt.judge(jump))
        yield hunt


def span(view):
    return view.left + view.top, view.right + view.bottom


@pytest.mark.parametrize(
    ("width", "start", "jumps", "bomb", "shown"),
    [
        (80, 59, [], 70, (0, 79)),  # a first board shows a small building whole
        (81, 59, [], 70, (46, 80)),
        (80, 0, [59], 70, (47, 79)),
        (1000, 0, [499, 510], 505, (496, 513)),
        (1000, 0, [499, 501], 500, (497, 503)),
        (1000, 0, [499, 510, 900], 505, (496, 512)),
    ],
)
def test_a_board_closes_in_on_the_zone_and_on_batman_if_he_is_near(
    width, start, jumps, bomb, shown
):
    for hunt in floor(width, bomb, *jumps, start=start):
        assert span(board_view(hunt)) == shown


@pytest.mark.parametrize(
    ("batman", "is_shown"), [(520, True), (521, False), (489, True), (488, False)]
)
def test_batman_is_near_while_he_at_most_doubles_the_view(batman, is_shown):
    for hunt in floor(1000, 505, 499, 510, batman):
        assert (hunt.position in board_view(hunt)) == is_shown


@pytest.mark.parametrize("view", [Rectangle(0, 0, 2, 3), Rectangle(10, 20, 49, 79)], ids=str)
def test_windows_tile_their_frame_in_the_middle_of_the_plot(view):
    frame = fitted(view, is_square=False)
    pixels = frame.pixels
    assert frame.box(view) == (pixels.left, pixels.top, pixels.right, pixels.bottom)
    assert 0 <= (PLOT.right - pixels.right) - (pixels.left - PLOT.left) <= 1
    assert 0 <= (PLOT.bottom - pixels.bottom) - (pixels.top - PLOT.top) <= 1
    diagonal = [Window(view.left + step, view.top + step) for step in range(3)]
    for first, second in pairwise(frame.box(Rectangle(*each, *each)) for each in diagonal):
        assert second[:2] == (first[2] + 1, first[3] + 1)


@pytest.mark.parametrize(
    ("width", "left", "zooms"),
    [(1000, 100, True), (1000, 130, False), (14, 1, True), (13, 1, False)],
)
def test_a_lesson_zooms_once_the_zone_is_small_if_that_halves_the_view(width, left, zooms):
    for hunt in floor(width, 0, start=left):
        assert (steady_view(hunt.setup.area, hunt) != hunt.setup.area) == zooms
