import io
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bot.core.canvas import Ink
from bot.games.hangman.gallows import gallows
from bot.games.hunt.building import animation, building
from bot.games.hunt.options import parse_solve_options
from bot.games.hunt.rules import Hunt
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from bot.games.hunt.zones import Window
from bot.games.submarine.chart import Panel, chart


def opened(data):
    return Image.open(io.BytesIO(data))


def test_the_gallows_has_eight_stages_and_a_win():
    assert len({gallows(misses, won=False) for misses in range(8)} | {gallows(0, won=True)}) == 9


@pytest.mark.parametrize("size", ["1 80", "80 1", "2 1", "40 60", "10000 10000", "300 200 chaud"])
def test_the_zone_stays_large_enough_to_see_until_the_landing(size):
    hunt = new_hunt(parse_solve_options(size), Random(3))
    states = play_out(hunt, best_method(hunt.setup))
    for state in states[:-1]:
        picture = opened(building(state, shows_zone=True, shows_bomb=False))
        assert picture.crop((82, 46, 484, 440)).histogram()[Ink.LIT_WINDOW] > 500
    assert opened(animation(states)).n_frames == len(states)


def test_a_picture_without_the_zone_tells_nothing_about_the_bomb():
    setup = new_hunt(parse_solve_options("400 600 14 200 300 1 1"), Random()).setup
    hunts = [Hunt.begin(replace(setup, bomb=bomb)) for bomb in (Window(1, 1), Window(399, 599))]
    assert len({building(hunt, shows_zone=False, shows_bomb=False) for hunt in hunts}) == 1


def test_depth_grows_downward():
    picture = opened(chart([Panel("", "x", "y", [(0, 0), (10, 10**25)])]))
    _, top, _, _ = picture.point(lambda ink: 255 * (ink == Ink.RED)).getbbox()
    assert top > picture.height / 2
