import itertools
import math
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.core.rules import Ending
from bot.games.hunt.jumps import read_jump
from bot.games.hunt.options import (
    Building,
    Flag,
    HuntOptions,
    parse_hunt_options,
    parse_solve_options,
)
from bot.games.hunt.patches import Patch
from bot.games.hunt.rules import Answer, Hunt, Setup, Sign, direction
from bot.games.hunt.setup import new_hunt, par
from bot.games.hunt.solver import best_method, dichotomy, play_out, simple_dichotomy
from bot.games.hunt.warm_solver import Axis
from bot.games.hunt.zones import Rectangle, Window


def hunt(options, *moves):
    game = new_hunt(parse_solve_options(options), Random(1))
    for move in map(read_jump, moves):
        game = game.apply(move, game.judge(move))
    return game


def windows(width, height):
    return [Window(x, y) for x in range(width) for y in range(height)]


def test_the_eight_answers():
    around = [Window(x, y) for y in (0, 1, 2) for x in (0, 1, 2) if (x, y) != (1, 1)]
    assert [direction(Window(1, 1), bomb) for bomb in around] == [
        "UL",
        "U",
        "UR",
        "L",
        "R",
        "DL",
        "D",
        "DR",
    ]


@pytest.mark.parametrize(
    "text", ["12 30", "12,30", "(12, 30)", "12;30", " 12 ; 30 ", "12\xa030", "012 30"]
)
def test_ways_to_type_a_jump(text):
    assert read_jump(text) == (12, 30)


@pytest.mark.parametrize(
    "text", ["12", "1230", "12.30", "12:30", "12 30 5", "à 12 30", "1" * 5000 + " 2"]
)
def test_other_numbers_are_chat(text):
    assert hunt("40 60").read(text) is None


@pytest.mark.parametrize(
    ("text", "building", "flags"),
    [
        ("", None, []),
        ("40x60", Building(40, 60), []),
        ("Expert 40 × 60 14", Building(40, 60, 14), [Flag.EXPERT]),
        ("8 9 chaud 5 (2, 3)", Building(8, 9, 5, Window(2, 3)), [Flag.WARM]),
    ],
)
def test_options(text, building, flags):
    assert parse_hunt_options(text) == HuntOptions(building, frozenset(flags))


@pytest.mark.parametrize(
    "text",
    [
        "40",
        "1 1",
        "0 5",
        "10001 5",
        "4 4 0",
        "4 4 101",
        "4 4 5 1",
        "4 4 5 4 0",
        "4 4 5 -1 0",
        "4.5 6",
        "simple",
    ],
)
def test_bad_options(text):
    with pytest.raises(Refusal):
        parse_hunt_options(text)


def test_default_jumps_leave_three_to_spare():
    assert hunt("40 60").setup.jumps == 14
    large = hunt("10000 10000").setup
    assert large.jumps == large.par + 3 > 14


def test_landing_with_the_last_jump_wins():
    assert hunt("9 9 2 0 0 5 5", "1 1", "5 5").outcome == Ending.WON
    assert hunt("9 9 2 0 0 5 5", "1 1", "2 2").outcome == Ending.LOST


def test_jumps_outside_or_repeated_cost_nothing():
    assert hunt("9 9 2 0 0 5 5", "1 1", "1 1", "0 0", "9 0", "-1 3") == hunt("9 9 2 0 0 5 5", "1 1")


def test_going_back_is_a_real_jump_in_a_warm_hunt():
    game = hunt("9 9 9 0 0 5 5 chaud", "1 1", "0 0", "0 0", "1 0", "0 1")
    assert [jump.sign for jump in game.steps] == ["warmer", "colder", "warmer", "same"]


def test_only_a_window_that_an_unseen_step_was_the_first_to_rule_out_is_dark():
    game = hunt("40 60 14 5 5 30 40", "10 10", "20 20")
    assert game.judge(Window(15, 15), {1}) == Answer(Sign.DARK)
    # Ruled out by the jump before, ruled out by the start, and still possible.
    for window in (Window(8, 8), Window(2, 2), Window(25, 25)):
        assert game.judge(window, {1}) == Answer(Sign.DR)


def test_the_two_methods_by_example():
    game = hunt("16 1 9 0 0 15 0")
    assert [x for x, _ in play_out(game, dichotomy)[-1].path] == [0, 8, 12, 14, 15]
    game = hunt("16 1 9 12 0 0 0")
    assert [x for x, _ in play_out(game, dichotomy)[-1].path] == [12, 6, 3, 1, 0]
    game = hunt("10 10 9 0 0 4 1")
    assert play_out(game, dichotomy)[-1].path[1:] == [(5, 5), (3, 3), (4, 2), (4, 1)]
    assert play_out(game, simple_dichotomy)[-1].path[1:] == [(5, 5), (2, 2), (3, 1), (4, 1)]


@pytest.mark.parametrize("width", range(1, 10))
def test_the_dichotomy_needs_exactly_par_on_every_building_up_to_9_by_9(width):
    for height in range(1 + (width == 1), 10):
        for start in windows(width, height):
            fewest = par(Building(width, height), start, warm=False)
            setups = (
                Setup(width, height, 99, start, bomb, fewest) for bomb in windows(width, height)
            )
            games = (Hunt.begin(setup) for setup in setups if setup.bomb != start)
            assert max(len(play_out(game, dichotomy)) - 1 for game in games) == fewest


@pytest.mark.parametrize(
    ("width", "height"), [(1, 2), (2, 2), (1, 17), (17, 1), (4, 5), (7, 3), (6, 6)]
)
def test_the_warm_solver_keeps_its_par_for_every_start_and_bomb(width, height):
    for start, bomb in itertools.permutations(windows(width, height), 2):
        game = new_hunt(
            HuntOptions(Building(width, height, 99, start, bomb), {Flag.WARM}), Random()
        )
        assert len(play_out(game, best_method(game.setup))) - 1 <= game.setup.par


@pytest.mark.parametrize("length", [*range(1, 34), 64, 100])
def test_the_warm_solver_needs_at_most_log2_jumps_an_axis(length):
    axis = Axis(length)

    def worst(low, high, position):
        if low >= high:
            return 0
        jump, _ = axis.plan(low, high, position)
        sides = [
            [at for at in range(low, high + 1) if sign * (2 * at - position - jump) > 0]
            for sign in (-1, 1)
        ]
        return 1 + max(worst(side[0], side[-1], jump) if side else 0 for side in sides)

    for start in range(length):
        promised = axis.plan(0, length - 1, start)[1]
        assert worst(0, length - 1, start) <= promised <= math.ceil(math.log2(length))


@pytest.mark.parametrize("bomb", ["0 1", "9999 9999", "4321 8765"])
def test_the_warm_solver_on_the_largest_building(bomb):
    game = hunt(f"10000 10000 100 0 0 {bomb} chaud")
    assert len(play_out(game, best_method(game.setup))) - 1 <= game.setup.par <= 14 + 14 + 1


jumps = st.lists(st.builds(Window, st.integers(0, 7), st.integers(0, 9)), max_size=8)


@given(st.integers(), st.booleans(), jumps)
def test_the_zone_is_what_the_answers_leave_and_solvers_finish_from_there(seed, warm, path):
    game = new_hunt(parse_hunt_options("8 10 100" + " chaud" * warm), Random(seed))
    start, bomb = game.setup.start, game.setup.bomb
    possible = {
        w
        for w in windows(8, 10)
        if w != start and (warm or direction(start, w) == direction(start, bomb))
    }
    for window in (window for window in path if window != bomb):
        before, answer = game.position, game.judge(window)

        def told(at, before=before, window=window):
            gain = math.dist(before, at) - math.dist(window, at)
            return (gain > 1e-9) - (gain < -1e-9) if warm else direction(window, at)

        game = game.apply(window, answer)
        possible = {w for w in possible if w != window and told(w) == told(bomb)}
        assert game.windows_left == len(possible)
        assert all(w in game.zone for w in possible)
    for method in [best_method(game.setup)] + [simple_dichotomy] * (not warm):
        assert play_out(game, method)[-1].zone == Rectangle(*bomb, *bomb)


def test_points_are_shared_by_how_much_each_jump_narrowed():
    # 256 windows are left by the start. Player 1 takes 6 bits, player 2 none, player 3 the last 2.
    game = hunt("1 257 20 0 0 0 2", "0 5", "0 100", "0 2")
    assert game.points([1, 2, 3]) == {1: 6 + 2, 3: 2 + 2 + 2}
    over_par = hunt("1 257 20 0 0 0 2", "0 5", *(f"0 {y}" for y in range(100, 110)), "0 2")
    assert over_par.points([1, *[2] * 10, 3]) == {1: 2, 3: 0 + 2}


def test_the_pot_is_ten_at_most_and_small_buildings_have_no_bonus():
    assert hunt("10000 10000 20 0 0 5 5", "5 5").points([1]) == {1: 10 + 2 + 2}
    assert hunt("4 4 5 0 0 3 3", "3 3").points([1]) == {1: 4}
    assert hunt("1 2 5 0 0 0 1", "0 1").points([1]) == {1: 1}
    assert hunt("9 9 1 0 0 3 3", "4 4").points([1]) == {}


@pytest.mark.parametrize(("wasted", "bonus"), [(0, 2), (1, 0)])
def test_the_bonus_is_paid_at_exactly_par(wasted, bonus):
    game = hunt("1 128 20 0 0 0 1", *(f"0 {y}" for y in range(7 + wasted, 0, -1)))
    assert game.jumps_used == game.setup.par + wasted
    assert game.points([1] * game.jumps_used) == {1: 7 - 2 * wasted + 2 + bonus}


@pytest.mark.parametrize(("flag", "spare", "pot"), [("", 3, 4), ("", 9, 1), ("chaud", 3, 7)])
def test_each_jump_over_par_shrinks_the_pot(flag, spare, pot):
    start = f"40 60 100 0 0 39 59 {flag}"
    walk = [f"{x} 0" for x in range(1, hunt(start).setup.par + spare)]
    game = hunt(start, *walk, "39 59")
    assert game.points([1] * game.jumps_used) == {1: pot + 2}


@pytest.mark.parametrize("seed", range(40))
def test_a_patch_holds_exactly_the_windows_that_are_nearer(seed):
    random = Random(seed)
    width, height = random.randint(1, 40), random.randint(2, 40)
    windows = [Window(x, y) for y in range(height) for x in range(width)]
    patch, left = Patch.covering(Rectangle.of_size(width, height)), windows
    bomb = random.choice(windows)
    for _ in range(8):
        near, far = sorted(random.sample(windows, 2), key=bomb.squared_distance)
        patch = patch.nearer(near, far, or_equal=True)
        left = [w for w in left if w.squared_distance(near) <= w.squared_distance(far)]
        assert [w for w in windows if w in patch] == left and patch.size == len(left)
        assert [(x, y) for y, a, b in patch.rows() for x in range(a, b + 1)] == left
        xs = [window.x for window in left]
        assert patch.bounds == Rectangle(min(xs), left[0].y, max(xs), left[-1].y)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *[(text, "hunt-size") for text in ("0 5", "5 0", "10001 5", "5 10001", "-2 -2")],
        ("1 1", "hunt-one-window"),
        *[(f"4 4 {jumps}", "hunt-jumps") for jumps in (0, 101)],
        *[(f"4 5 9 {at}", "hunt-outside") for at in ("4 0", "0 5", "0 -1", "0 0 4 0")],
        ("4 4 9 1 1 1 1", "hunt-bomb-at-start"),
        ("simple chaud", "solve-one-method"),
        ("4 4 9 1", "solve-number-count"),
        ("expert", "solve-unknown-option"),
    ],
)
def test_each_mistake_in_a_building_has_its_refusal(text, key):
    with pytest.raises(Refusal, match=f"^{key}$"):
        parse_solve_options(text)


def test_a_window_outside_is_refused_with_the_last_column_and_row():
    with pytest.raises(Refusal) as refusal:
        parse_hunt_options("4 6 9 7 7")
    assert refusal.value.details == {"window": "(7, 7)", "last_x": "3", "last_y": "5"}


@pytest.mark.parametrize(
    ("building", "line"),
    [
        (None, "warm"),
        (Building(8, 9), "8 9 warm"),
        (Building(8, 9, 5), "8 9 5 warm"),
        (Building(8, 9, 5, Window(2, 3)), "8 9 5 2 3 warm"),
        (Building(8, 9, None, Window(2, 3)), "8 9 14 2 3 warm"),
    ],
)
def test_options_are_written_back_for_playing_again(building, line):
    assert HuntOptions(building, frozenset([Flag.WARM])).line(14) == line


@pytest.mark.parametrize("seed", range(8))
def test_batman_never_starts_on_the_bomb(seed):
    for given_window in ({}, {"start": Window(0, 0)}, {"bomb": Window(1, 0)}):
        setup = new_hunt(HuntOptions(Building(2, 1, **given_window)), Random(seed)).setup
        assert setup.start != setup.bomb
        assert all(getattr(setup, name) == window for name, window in given_window.items())


@pytest.mark.parametrize(
    ("text", "window"),
    [
        ("1 100", (1100, 0)),
        ("9 999", (9999, 0)),
        ("1 099", (1099, 0)),
        ("0 100", (0, 100)),
        ("10 100", (10, 100)),
        ("1 99", (1, 99)),
        ("1 1000", (1, 1000)),
        ("7 0", (7, 0)),
        ("bonjour", None),
    ],
)
def test_on_a_single_floor_only_grouped_digits_make_one_number(text, window):
    assert hunt("10000 1").read(text) == window


def test_only_a_jump_that_rules_nothing_out_is_bad_unless_it_is_late_or_lands():
    game = hunt("9 1 9 0 0 8 0", "7 0", "3 0")
    game = game.apply(Window(4, 0), Answer(Sign.R, late=True))
    game = game.apply(Window(8, 0), game.judge(Window(8, 0)))
    assert [jump.bad for jump in game.steps] == [False, True, False, False]


def test_a_warm_hunt_gives_a_hundred_late_jumps_and_no_more():
    game = hunt("400 1 9 0 0 399 0 warm", "300 0")
    for x in range(1, 102):
        answer = game.judge(Window(x, 0), {0})
        assert game.allows(Window(x, 0), answer)
        before, game = game, game.apply(Window(x, 0), answer)
    assert [jump.late for jump in game.steps] == [False, *[True] * 100, False]
    assert not before.allows(Window(101, 0), Answer(answer.sign, late=True))


def test_a_stored_hunt_with_directions_may_hold_a_late_jump_but_no_dark_one():
    game = hunt("40 60 14 5 5 30 40", "20 20")
    assert game.allows(Window(15, 15), Answer(Sign.DR, late=True))
    assert not game.allows(Window(25, 25), Answer(Sign.DR, late=True))
    assert not game.allows(Window(15, 15), Answer(Sign.DARK))


def test_the_bonus_is_paid_from_a_hundred_windows():
    assert hunt("10 10 9 0 0 5 5", "5 5").points([1]) == {1: 7 + 2 + 2}
    assert hunt("9 11 9 0 0 5 5", "5 5").points([1]) == {1: 7}


def test_a_finder_who_narrowed_nothing_gets_only_the_bonuses():
    assert hunt("100 1 9 0 0 99 0", "98 0", "99 0").points([1, 2]) == {1: 7 + 2, 2: 2 + 2}


@pytest.mark.parametrize("seed", range(10))
def test_a_patch_leaves_out_the_windows_that_are_just_as_near(seed):
    random, left = Random(seed), windows(7, 7)
    patch = Patch.covering(Rectangle.of_size(7, 7))
    for _ in range(3):
        near, far = random.sample(windows(7, 7), 2)
        whole, patch = patch, patch.nearer(near, far)
        nearer = [w for w in left if w.squared_distance(near) < w.squared_distance(far)]
        assert [w for w in windows(7, 7) if w in patch] == nearer
        assert (patch == whole) == (nearer == left)
        left = nearer


@pytest.mark.parametrize(
    ("options", "fewest"),
    [
        ("2 1 9 0 0", 2),
        ("3 1 9 0 0", 2),
        ("3 1 9 1 0", 3),
        ("9 9 9 4 4", 7),
        ("20 1 9 0 0", 5),
        ("40 60 9 6 6", 12),
    ],
)
def test_a_warm_hunts_par_by_example(options, fewest):
    assert hunt(f"{options} chaud").setup.par == fewest


@pytest.mark.parametrize("length", range(2, 19))
def test_no_search_beats_the_warm_solver_on_a_floor_of_up_to_18_windows(length):
    @cache
    def is_enough(low, high, position, budget):
        if low >= high or not budget:
            return low >= high
        return any(
            is_enough(low, min(high, (position + jump - 1) // 2), jump, budget - 1)
            and is_enough(max(low, (position + jump) // 2 + 1), high, jump, budget - 1)
            for jump in range(length)
            if jump != position
        )

    for start in range(length):
        _, promised = Axis(length).plan(0, length - 1, start)
        assert not is_enough(0, length - 1, start, promised - 1)


def class_hunt(random):
    """Thirty pupils each send a window 2 to 15 s after they saw it lit. A third send the middle."""
    game, authors = new_hunt(parse_hunt_options("1000 1"), random), []

    def plan(pupil, now):
        zone = game.zone
        window = Window(random.randint(zone.left, zone.right), 0) if pupil % 3 else zone.middle
        return now + random.uniform(2, 15), pupil, window

    planned = sorted(plan(pupil, 0) for pupil in range(30))
    while not game.outcome:
        now, pupil, window = planned.pop(0)
        by_others = {step for step, author in enumerate(authors) if author != pupil}
        game = game.apply(window, game.judge(window, by_others))
        authors += [pupil] * (len(game.steps) - len(authors))
        planned = sorted([*planned, plan(pupil, now)])
    return game.outcome


def test_a_class_wins_most_of_a_hundred_hunts():
    random = Random(1)
    assert [class_hunt(random) for _ in range(100)].count(Ending.WON) > 75
