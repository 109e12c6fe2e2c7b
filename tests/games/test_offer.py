from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.hunt.offer import offer
from bot.games.hunt.options import parse_hunt_options, parse_solve_options
from bot.games.hunt.rules import Hunt
from bot.games.hunt.setup import new_hunt
from tools.bench.taps import best_tap, points_of

SIDES = st.sampled_from([1, 2, 5, 12, 31, 40, 60])


@given(SIDES, SIDES, st.sampled_from(["", "chaud"]), st.integers())
def test_an_offer_holds_twenty_possible_windows_or_all_of_them(width, height, mode, seed):
    dice = Random(seed)
    hunt = new_hunt(parse_hunt_options(f"{width + 1} {height} 100 {mode}"), dice)
    while not hunt.outcome:
        rows = offer(hunt)
        letters = [letter for row in rows for letter in row]
        windows = [window for row in rows for window in row.values()]
        assert "".join(letters) == ascii_uppercase[: min(20, hunt.windows_left)]
        assert len(set(windows)) == len(windows)
        assert all(each in hunt.zone and each not in hunt.path for each in windows)
        assert len(rows) <= 4 and max(map(len, rows)) <= 5
        for above, below in pairwise(rows):
            assert max(y for _, y in above.values()) <= min(y for _, y in below.values())
        elsewhere = replace(hunt.setup, bomb=dice.choice(windows))
        assert offer(Hunt(elsewhere, hunt.zone, hunt.steps)) == rows
        window = dice.choice(windows)
        hunt = hunt.apply(window, hunt.judge(window))


def test_an_offer_is_spread_over_a_huge_building():
    hunt = new_hunt(parse_hunt_options("10000 10000 14 0 0"), Random(1))
    blocks = [(x // 2000, y // 2500) for row in offer(hunt) for x, y in row.values()]
    assert blocks == [(column, row) for row in range(4) for column in range(5)]


def test_skill_shows_in_the_daily_bombs_points():
    dice = Random(1)
    at_random, at_best = points_of(lambda _, some: dice.choice(some), 60), points_of(best_tap, 60)
    assert fmean(at_best) > fmean(at_random) + 2.5 and all(at_best)


@pytest.mark.parametrize(
    ("width", "height", "lengths"),
    [(3, 4, [3] * 4), (2, 5, [5, 5]), (5, 2, [5, 5]), (6, 2, [5, 5, 2]), (1, 3, [1] * 3)],
)
def test_a_small_zone_is_offered_floor_by_floor_where_the_buttons_allow(width, height, lengths):
    hunt = new_hunt(parse_solve_options(f"{width + 1} {height + 1} 9 0 0 1 1"), Random())
    assert [len(row) for row in offer(hunt)] == lengths


@pytest.mark.parametrize(("width", "height"), [(10, 2), (2, 10)])
def test_twenty_windows_are_offered_in_reading_order(width, height):
    hunt = new_hunt(parse_solve_options(f"{width + 1} {height + 1} 9 0 0 1 1"), Random())
    offered = [window for row in offer(hunt) for window in row.values()]
    assert offered == [(x + 1, y + 1) for y in range(height) for x in range(width)]


def test_each_offered_window_is_the_middle_of_its_block():
    hunt = new_hunt(parse_solve_options("16 13 9 0 0 1 1"), Random())
    offered = [window for row in offer(hunt) for window in row.values()]
    assert offered == [(x, y) for y in (2, 5, 8, 11) for x in (2, 5, 8, 11, 14)]
