"""The text of a lesson, whole and page by page."""

import re
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.core.reply import RICH_ROOM, Colour, length
from bot.core.wording import Wording
from bot.games.hunt.lesson.pages import lesson_page, whole_lesson
from bot.games.hunt.lesson.problem import Lesson, Method, Problem, jumps_by_method, worst_by_method
from bot.games.hunt.lesson.sums import working
from bot.games.hunt.options import Building, Flag, HuntOptions, parse_solve_options
from bot.games.hunt.rules import Answer, Hunt, Setup, Sign
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from bot.games.hunt.zones import Window
from tests.club import ANSWER_LINE, as_read
from tests.wording import says

t = Wording("fr")


def problem(options, *moves):
    asked = parse_solve_options(options)
    method = Method(min(asked.flags, default="dichotomy"))
    return Problem(new_hunt(asked, Random(1)).setup, method, 0, moves)


def sums(text):
    return re.findall(r"^`([xy] = .*)`$", text, re.MULTILINE)


def worked_out(options, jump):
    return "\n".join(working(Lesson.of(problem(options)), jump, t))


@pytest.mark.parametrize(
    ("options", "jump", "expected"),
    [
        ("9 9 4 0 0 1 6", 3, ["x = 1 + 2 ÷ 2 = 2", "y = 6"]),
        ("9 9 4 0 0 1 6 simple", 2, ["x = (0 + 4) ÷ 2 = 2", "y = (4 + 9) ÷ 2 = 6"]),
        ("9 9 4 4 4 8 2 linear", 1, ["x = 4 + 1 = 5", "y = 4 − 1 = 3"]),
        ("9 9 4 4 4 8 2 linear", 3, ["x = 6 + 1 = 7", "y = 2"]),
        ("9 9 9 4 4 6 3 warm", 2, ["x = 5 + 8 − 5 = 8", "x = (5 + 8) ÷ 2 = 6½"]),
        ("40 60 14 6 6 1 3 warm", 9, ["y = 0 + 14 − 10 = 4", "y = (10 + 4) ÷ 2 = 7"]),
        ("9 9 4 0 0 5 5", 1, ["x = 1 + 8 ÷ 2 = 5", "y = 1 + 8 ÷ 2 = 5"]),  # it lands by luck
        ("9 1 4 7 0 8 0 simple", 1, []),
    ],
)
def test_each_jump_has_its_sums_unless_one_window_is_left(options, jump, expected):
    text = worked_out(options, jump)
    assert sums(text) == expected
    assert says(text, "solve-one-left") == (not expected)


def test_a_jump_that_misses_the_last_window_still_shows_its_sums():
    behind = (Window(7, 0), Answer(Sign.R)), (Window(2, 0), Answer(Sign.R))
    lesson = Lesson.of(problem("9 1 9 0 0 8 0 linear", *behind))
    assert lesson.states[0].windows_left == 1
    assert sums("\n".join(working(lesson, 1, t))) == ["x = 2 + 1 = 3", "y = 0"]


@pytest.mark.parametrize("width", [5, 8, 9, 12])
def test_a_warm_lesson_says_why_it_leaves_the_mirror(width):
    for start in range(width):
        for bomb in {0, width // 2, width - 1} - {start}:
            lesson = Lesson.of(problem(f"{width} 1 99 {start} 0 {bomb} 0 warm"))
            for jump, before in enumerate(lesson.states[:-1], 1):
                zone, (old, _) = before.bounds, before.position
                mirror, new = zone.left + zone.right - old, lesson.states[jump].position.x
                why = (
                    "same" if mirror == old else "cornered" if mirror in range(width) else "outside"
                )
                text = "\n".join(working(lesson, jump, t))
                if sums(text):
                    reasons = ("same", "cornered", "outside")
                    given = [each for each in reasons if says(text, f"solve-no-mirror.{each}")]
                    assert given == ([] if new == mirror else [why])


@pytest.mark.parametrize(
    ("options", "jumps", "terms"),
    [
        ("9 9 4 0 0 1 6", ["1"], ["bound", "par"]),
        ("9 9 4 4 4 8 2 linear", ["1"], ["par"]),
        ("9 9 9 4 4 6 3 warm", ["1", "2"], ["bound", "par"]),
        ("4 1 9 0 0 1 0 warm", ["1"], ["bound", "par"]),  # its landing is no mirror
        ("9 1 9 0 0 6 0 linear", ["1"], ["par"]),
        ("16 1 9 0 0 3 0 simple", ["1"], ["bound", "par"]),
    ],
)
def test_a_lesson_works_out_its_first_jump_and_first_mirror_and_explains_its_terms(
    options, jumps, terms
):
    text = whole_lesson(problem(options), t, RICH_ROOM).text
    assert re.findall(r"`\n\*\*(\d+)\.", text) == jumps and text.count("🧮") == len(jumps)
    assert [term for term in ("bound", "par") if says(text, f"solve-glossary.{term}")] == terms


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ("9 9 4 0 0 1 6", ["(8 × 8 = 64", "(4 × 3 = 12", "(2", "(1"]),
        ("9 9 4 4 4 8 2 linear", ["(16", "(9", "(2", "(1"]),
        ("9 9 9 4 4 6 3 warm", []),
    ],
)
def test_each_line_counts_the_windows_left_as_its_method_needs(options, left):
    text = as_read(whole_lesson(problem(options), t, RICH_ROOM).text)
    assert re.findall(r"\d (\([\d ×=]*\d) \w+\)$", text, re.MULTILINE) == left
    assert "·" not in next(line for line in text.splitlines() if "🎯" in line)


@pytest.mark.parametrize(
    ("options", "shown", "needed", "is_late"),
    [
        ("9 1 8 0 0 8 0 linear", 8, 8, False),
        ("9 1 7 0 0 8 0 linear", 5, 8, True),
        ("9 1 3 0 0 8 0 linear", 3, 8, True),
        ("9 9 4 0 0 1 6", 4, 4, False),
        ("9 9 3 0 0 1 6", 4, 4, True),
    ],
)
def test_a_lesson_is_lost_only_past_the_limit(options, shown, needed, is_late):
    reply = whole_lesson(problem(options), t, RICH_ROOM)
    assert len(ANSWER_LINE.findall(reply.text)) == 1 + shown
    assert says(reply.picture.alt, "solve-alt", jumps=shown)
    assert says(reply.text, "solve-done" if shown == needed else "solve-cut-short", jumps=needed)
    assert says(reply.text, "solve-too-late") == is_late
    assert reply.colour == (Colour.LOST if is_late else Colour.WON)
    assert not says(reply.text, "solve-took-over")


def test_a_lesson_without_room_drops_its_sums_and_then_its_middle():
    walk = problem("9 1 9 0 0 8 0 linear")
    whole = whole_lesson(walk, t, RICH_ROOM).text
    assert whole_lesson(walk, t, length(whole)).text == whole
    terse = whole_lesson(walk, t, length(whole) - 1).text
    assert not sums(terse) and "–" not in terse and len(ANSWER_LINE.findall(terse)) == 9
    assert whole_lesson(walk, t, length(terse)).text == terse
    cut = whole_lesson(walk, t, length(terse) - 1).text
    assert [int(x) for x, _, _ in ANSWER_LINE.findall(cut)] == [0, 1, 2, 6, 7, 8]
    bounds_only = as_read(whole_lesson(problem("9 9 4 0 0 1 6"), t, 600).text)
    assert "x 1–4, y 6–8\n" in bounds_only


@pytest.mark.parametrize(
    ("asked", "page", "windows", "table", "turns"),
    [
        (0, 0, [(0, 0)], "before-after", [False, True]),
        (1, 1, [(0, 0), (5, 5)], "before-after", [True, True]),
        (3, 3, [(3, 7), (2, 6)], "before-after", [True, True]),
        (9, 4, [(2, 6), (1, 6)], "before", [True, False]),
    ],
)
def test_a_page_shows_a_jump_after_the_one_before(asked, page, windows, table, turns):
    reply = lesson_page(problem("9 9 4 0 0 1 6"), asked, t)
    assert reply.title.endswith(f" {page}/4")
    assert [(int(x), int(y)) for x, y, _ in ANSWER_LINE.findall(reply.text)] == windows
    assert says(reply.text, f"program-variables.{table}")
    for key in ("solve-method.dichotomy", "solve-glossary.par"):
        assert says(reply.text, key) == (page == 0)
    assert [not button.disabled for button in reply.controls[:2]] == turns


@pytest.mark.parametrize(("method", "right"), [("", "8"), ("simple", "9")])
def test_the_first_page_gives_the_bounds_that_the_program_starts_with(method, right):
    text = lesson_page(problem(f"9 9 4 0 0 1 6 {method}"), 0, t).text
    assert re.search(rf"^{t('program-bound.right')} +{right} ", text, re.MULTILINE)


def test_a_lucky_landing_explains_no_cut_and_a_mirror_outside_has_a_true_minus():
    lesson = Lesson.of(problem("20 1 14 0 0 13 0 warm"))
    last = "\n".join(working(lesson, lesson.needed, t))
    assert says(last, "solve-lucky") and not says(last, "solve-cut")
    for bomb in range(1, 20):
        lesson = Lesson.of(problem(f"20 1 14 0 0 {bomb} 0 warm"))
        for jump in range(1, lesson.needed + 1):
            assert "-" not in "".join(sums("\n".join(working(lesson, jump, t))))


def possible(hunt):
    setup = hunt.setup
    windows = (Window(x, y) for x in range(setup.width) for y in range(setup.height))
    return {window for window in windows if window in hunt.zone and window not in hunt.path}


def test_a_warm_lesson_forgets_no_window_that_batman_has_stood_on():
    asked = problem("30 1 14 13 0 25 0 warm")
    for page, hunt in enumerate(Lesson.of(asked).states[:-1]):
        columns = [x for x, _ in possible(hunt)]
        assert (hunt.bounds.left, hunt.bounds.right) == (min(columns), max(columns))
        assert "24–25" not in as_read(lesson_page(asked, page, t).text)


@pytest.mark.parametrize("size", [(30, 1), (1, 9), (7, 5), (4, 4)], ids=str)
def test_the_warm_solver_keeps_to_par_and_lands_on_a_last_window_at_once(size):
    windows = [Window(x, y) for x in range(size[0]) for y in range(size[1])]
    for start, bomb in permutations(windows, 2):
        hunt = new_hunt(HuntOptions(Building(*size, 99, start, bomb), frozenset([Flag.WARM])), None)
        *_, before_last, _ = states = play_out(hunt, best_method(hunt.setup))
        assert len(states) - 1 <= hunt.setup.par
        assert all(each.windows_left > 1 for each in states[:-2])
        assert all(each.windows_left > 2 for each in states[:-3]) and bomb in possible(before_last)


@pytest.mark.parametrize("seed", range(4))
def test_a_warm_page_asks_only_what_it_shows_and_its_answer_is_exact(seed):
    random, asked, spared = Random(seed), 0, 0
    for bomb in random.sample(range(1, 108), 3):
        first = problem(f"12 9 30 0 0 {bomb % 12} {bomb // 12} warm")
        slant = Window(random.randint(1, 11), random.randint(1, 8))
        moves = [(slant, Hunt.begin(first.setup).judge(slant))]
        for each in (first, replace(first, moves=moves)):
            states = Lesson.of(each).states
            for page in range(1, len(states) - 1):
                text = lesson_page(each, page, t).text
                answer = re.search(r"\|\|(.*)\|\|", as_read(text))
                before = states[page - 1].zone
                is_slanted = before.size < before.bounds.size
                assert not (answer and is_slanted)
                assert not answer or "x " in as_read(text).splitlines()[0]
                asked, spared = asked + bool(answer), spared + is_slanted
                assert not answer or windows_in(answer[1]) == possible(states[page])
    assert asked and spared


def windows_in(text):
    """The windows of a text such as "x 3–9, y = 0, sauf (5, 0)"."""
    columns, rows = (
        range(int(low), int(high or low) + 1)
        for low, high in re.findall(r"[xy] (?:= )?(\d+)(?:–(\d+))?", text)
    )
    dark = {(int(x), int(y)) for x, y in re.findall(r"\((\d+), (\d+)\)", text)}
    return {(x, y) for x in columns for y in rows} - dark


def test_the_comparison_gives_each_methods_worst_case_too():
    text = whole_lesson(problem("1000 1 14 857 0 863 0 dichotomy"), t, 4000).text
    assert says(text, "solve-compared", linear=6)
    assert says(text, "solve-compared.at-worst", dichotomy=10, simple=10, linear=857)


@pytest.mark.parametrize("size", [(2, 1), (8, 1), (1, 17), (5, 4)], ids=str)
def test_the_worst_case_is_the_worst_of_every_bomb(size):
    windows = [Window(x, y) for x in range(size[0]) for y in range(size[1])]
    for start in windows:
        setups = [Setup(*size, 14, start, bomb, 1) for bomb in windows if bomb != start]
        counts = list(map(jumps_by_method, setups))
        assert worst_by_method(setups[0]) == {m: max(c[m] for c in counts) for m in counts[0]}


def test_remembering_a_window_never_costs_the_warm_solver_its_par():
    asked = problem("184 1 99 183 0 173 0 warm")
    assert Lesson.of(asked).needed <= asked.setup.par == 9
