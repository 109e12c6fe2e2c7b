import io
import math
from dataclasses import replace
from random import Random
from statistics import fmean
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.games.hunt.offer import LETTER_RADIUS, offer, offer_frame
from bot.games.hunt.options import parse_hunt_options, parse_solve_options
from bot.games.hunt.pictures.building import building
from bot.games.hunt.pictures.marks import draw_letters
from bot.games.hunt.rules import Hunt
from bot.games.hunt.setup import new_hunt
from bot.plumbing.canvas import new_canvas
from tools.bench.taps import best_tap, points_of

SIDES = st.sampled_from([1, 2, 5, 12, 31, 40, 60])


def games(width, height, mode, seed):
    """Each state of a hunt that is played by random taps, with its offer."""
    dice = Random(seed)
    hunt = new_hunt(parse_hunt_options(f"{width} {max(height, 3 - width)} 100 {mode}"), dice)
    while not hunt.outcome:
        yield hunt, offer(hunt)
        window = dice.choice(list(offer(hunt).values()))
        hunt = hunt.apply(window, hunt.judge(window))
    assert hunt.position == hunt.setup.bomb


@given(SIDES, SIDES, st.sampled_from(["", "chaud"]), st.integers())
def test_an_offer_holds_possible_windows_and_betrays_nothing(width, height, mode, seed):
    for hunt, offered in games(width, height, mode, seed):
        windows, box = list(offered.values()), hunt.zone.bounds
        assert "".join(offered) == ascii_uppercase[: len(set(windows))] and len(windows) <= 20
        assert all(each in hunt.zone and each not in hunt.path for each in windows)
        if max(box.width, box.height) <= 8:
            assert len(windows) == min(20, hunt.windows_left)
        elsewhere = replace(hunt.setup, bomb=windows[-1])
        assert offer(Hunt(elsewhere, hunt.zone, hunt.steps)) == offered


@given(SIDES | st.just(1000), SIDES, st.sampled_from(["", "chaud"]), st.integers())
def test_each_letter_is_drawn_on_its_own_window_and_on_no_other_letters(width, height, mode, seed):
    for hunt, offered in games(width, height, mode, seed):
        frame = offer_frame(hunt)
        drawn = building(hunt, shows_zone=True, shows_bomb=False, offer=offered)
        picture = Image.open(io.BytesIO(drawn))
        assert min(frame.pixels.width, frame.pixels.height) > 2 * LETTER_RADIUS
        for letter, window in offered.items():
            alone = new_canvas(*picture.size)[0]
            draw_letters(alone, frame, {letter: window})
            left, top, right, bottom = disc = alone.getbbox()
            assert math.dist(((left + right) / 2, (top + bottom) / 2), frame.centre(window)) < 2
            assert picture.crop(disc).tobytes() == _over(picture, alone, disc)
            others = (frame.centre(each) for each in offered.values() if each != window)
            assert not any(alone.getpixel(centre) for centre in others)


def _over(picture, alone, box):
    """That part of the picture with the letter on top, which changes nothing if it was whole."""
    part, letter = picture.crop(box), alone.crop(box)
    part.paste(
        letter,
        mask=Image.frombytes("L", letter.size, letter.tobytes()).point(lambda ink: 255 * (ink > 0)),
    )
    return part.tobytes()


def test_an_offer_is_spread_over_a_huge_building():
    hunt = new_hunt(parse_hunt_options("10000 10000 14 0 0"), Random(1))
    blocks = [(x // 2000, y // 2500) for x, y in offer(hunt).values()]
    assert blocks == [(column, row) for row in range(4) for column in range(5)]


def test_skill_shows_in_the_daily_bombs_points():
    dice = Random(1)
    at_random, at_best = points_of(lambda _, some: dice.choice(some), 60), points_of(best_tap, 60)
    assert fmean(at_best) > fmean(at_random) + 2.5 and all(at_best)


@pytest.mark.parametrize(("width", "height"), [(10, 2), (2, 10)])
def test_twenty_windows_are_offered_in_reading_order(width, height):
    hunt = new_hunt(parse_solve_options(f"{width + 1} {height + 1} 9 0 0 1 1"), Random())
    offered = list(offer(hunt).values())
    assert offered == [(x + 1, y + 1) for y in range(height) for x in range(width)]


def test_each_offered_window_is_the_middle_of_its_block():
    hunt = new_hunt(parse_solve_options("16 13 9 0 0 1 1"), Random())
    offered = list(offer(hunt).values())
    assert offered == [(x, y) for y in (2, 5, 8, 11) for x in (2, 5, 8, 11, 14)]
