import io
import math
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageSequence

from bot.core.wording import Wording
from bot.features.submarine.puzzles.dive.chart import Panel, chart
from bot.games.hangman.gallows import gallows
from bot.games.hunt.lesson.problem import Lesson, Method, Problem
from bot.games.hunt.lesson.slides import animation, slides
from bot.games.hunt.options import parse_solve_options
from bot.games.hunt.pictures.building import building
from bot.games.hunt.pictures.views import board_view, fitted
from bot.games.hunt.rules import Hunt
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from bot.games.hunt.zones import Rectangle, Window
from bot.plumbing.canvas import Ink


def opened(data):
    return Image.open(io.BytesIO(data))


def box_of(picture, ink):
    """Within the plot, and a margin for what overhangs it."""
    return picture.crop((0, 0, 500, 480)).point(lambda each: 255 * (each == ink)).getbbox()


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def played(options, *jumps):
    hunt = new_hunt(parse_solve_options(options), Random(1))
    for jump in jumps:
        hunt = hunt.apply(Window(*jump), hunt.judge(Window(*jump)))
    return hunt


def pixels_of(hunt, window):
    """Those of one window, on the hunt's board."""
    picture = opened(building(hunt, shows_zone=True, shows_bomb=bool(hunt.outcome)))
    frame = fitted(board_view(hunt), is_square=hunt.setup.warm)
    return picture.crop(frame.box(Rectangle(*window, *window))).histogram()


def test_the_gallows_has_eight_stages_and_a_win():
    assert len({gallows(misses, won=False) for misses in range(8)} | {gallows(0, won=True)}) == 9


@pytest.mark.parametrize("size", ["1 80", "80 1", "2 1", "40 60", "10000 10000", "300 200 chaud"])
def test_the_zone_stays_large_enough_to_see_until_the_landing(size):
    hunt = new_hunt(parse_solve_options(size), Random(3))
    states = play_out(hunt, best_method(hunt.setup))
    for state in states[:-1]:
        picture = opened(building(state, shows_zone=True, shows_bomb=False))
        assert picture.crop((82, 46, 484, 440)).histogram()[Ink.LIT_WINDOW] > 500


def test_a_picture_without_the_zone_tells_nothing_about_the_bomb():
    setup = new_hunt(parse_solve_options("400 600 14 200 300 1 1"), Random()).setup
    hunts = [Hunt.begin(replace(setup, bomb=bomb)) for bomb in (Window(1, 1), Window(399, 599))]
    assert len({building(hunt, shows_zone=False, shows_bomb=False) for hunt in hunts}) == 1


def test_depth_grows_downward():
    picture = opened(chart([Panel("", "x", "y", [(0, 0), (10, 10**25)])]))
    _, top, _, _ = picture.point(lambda ink: 255 * (ink == Ink.RED)).getbbox()
    assert top > picture.height / 2


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    "options", ["40 60 14 6 6 38 38", "1000 1", "10000 10000 14 0 0 9998 7082"]
)
def test_each_jump_lands_in_the_middle_and_then_puts_windows_out(options, language):
    lesson, t = Lesson.of(Problem(played(options).setup, Method.DICHOTOMY)), Wording(language)
    shown = [slide for page in slides(lesson, t) for slide in page]
    zooms = [index for index, each in enumerate(shown) if each.caption[0] == t("slide.zoom")]
    moved = [index for index in range(1, len(shown)) if shown[index].view != shown[index - 1].view]
    assert moved == zooms and 0 < len(zooms) <= lesson.needed / 2
    jumps = [each.drawn() for index, each in enumerate(shown[1:], 1) if index not in zooms]
    assert len(jumps) == 2 * lesson.needed
    for landing, answer in zip(jumps[:-2:2], jumps[1:-2:2], strict=True):
        lit = landing.crop((90, 50, 484, 440)).point(lambda ink: 255 * (ink == Ink.LIT_WINDOW))
        left, top, right, bottom = lit.getbbox()
        x, y = middle(box_of(landing, Ink.SKIN))
        assert math.dist((x - 90, y - 60), middle(lit.getbbox())) < 45
        assert min(right - left, bottom - top) > 25
        assert answer.histogram()[Ink.LIT_WINDOW] < 0.7 * landing.histogram()[Ink.LIT_WINDOW] + 1500
    for picture in jumps:
        left, _, right, _ = (
            picture.crop((0, 480, 600, 564)).point(lambda i: i != Ink.BLACK).getbbox()
        )
        assert 0 < left < right < 600
        assert bool(box_of(picture, Ink.RED)) == (picture is jumps[-1])

    frames = ImageSequence.Iterator(opened(animation(shown, repeats=True)))
    *others, last = (frame.info["duration"] for frame in frames)
    assert len(others) + 1 == len(shown) and last > 5 * max(others)


def test_batman_wins_in_the_bombs_own_window():
    pixels = pixels_of(played("40 60 14 6 6 38 38", (38, 38)), (38, 38))
    assert pixels[Ink.SKIN] > 10 and pixels[Ink.RED] > 100


def test_batman_does_not_hide_a_small_zone():
    assert pixels_of(played("80 80 14 78 78 79 79"), (79, 79))[Ink.LIT_WINDOW] > 1500


def test_a_warm_hunt_puts_out_the_windows_tried():
    hunt = played("6 6 14 0 0 5 4 chaud")
    assert Window(0, 0) in hunt.zone and pixels_of(hunt, (0, 0))[Ink.LIT_WINDOW] == 0
    assert pixels_of(hunt, (1, 0))[Ink.LIT_WINDOW] > 1500


def test_crowded_markers_do_not_pile_up():
    hunt = played("400 600 14 200 200 399 599", (201, 201), (202, 202), (204, 203), (300, 500))
    left, top, right, bottom = box_of(
        opened(building(hunt, shows_zone=False, shows_bomb=False)), Ink.BLUE
    )
    assert max(right - left, bottom - top) < 30


def test_a_warm_jump_shows_its_cut():
    lesson = Lesson.of(Problem(played("20 20 14 3 3 15 11 chaud").setup, Method.WARM))
    landing, answer = (slide.drawn() for slide in slides(lesson, Wording("fr"))[1])
    cut = landing.crop((0, 300, 500, 400)).point(lambda ink: 255 * (ink == Ink.BLUE)).getbbox()
    lit = answer.crop((0, 300, 500, 400)).point(lambda i: 255 * (i == Ink.LIT_WINDOW)).getbbox()
    assert 0 < lit[0] - middle(cut)[0] < 20


@pytest.mark.parametrize("options", ["31 14 20 3 3 29 12", "12 40 20 3 3 1 38", "300 200 30 0 0"])
def test_a_warm_hunts_windows_are_square_at_every_zoom(options):
    hunt = played(f"{options} chaud")
    for state in play_out(hunt, best_method(hunt.setup))[:-1]:
        picture = opened(building(state, shows_zone=True, shows_bomb=False))
        left, top, right, bottom = box_of(picture, Ink.WALL)  # with a wall of 5 pixels around
        view = board_view(state)
        assert (right - left - 10) / view.width == pytest.approx(
            (bottom - top - 10) / view.height, rel=0.02
        )


def test_a_board_draws_a_slanted_cut_along_the_edge_of_the_zone():
    hunt = played("20 20 14 3 3 15 11 chaud", (12, 8))
    picture = opened(building(hunt, shows_zone=True, shows_bomb=False))
    for y in (70, 250, 330):
        line = picture.crop((0, y, 500, y + 12))
        assert abs(box_of(line, Ink.LIT_WINDOW)[0] - middle(box_of(line, Ink.BLUE))[0]) < 25
