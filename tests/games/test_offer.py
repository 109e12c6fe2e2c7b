from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean
from string import ascii_uppercase

from hypothesis import given
from hypothesis import strategies as st

from bot.games.hunt.offer import offer
from bot.games.hunt.options import parse_hunt_options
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
