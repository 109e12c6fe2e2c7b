from random import Random

import pytest

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.fingerprints import fingerprints
from bot.features.submarine.puzzles.identification import identify
from bot.features.submarine.puzzles.library import solve_part
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import Name, Puzzle, days_in, take_puzzle
from tests.inputs import made_up
from tools.fingerprints.build import fingerprint

SURE = [(2015, 2), (2019, 1), (2021, 1), (2021, 2), (2021, 3), (2021, 25), (2024, 1), (2025, 8)]


def outcome(text, year=None, day=None):
    """A puzzle alone if that is sure, a puzzle and its doubts, or a refusal and its buttons."""
    try:
        found = identify(text, Name(year, day), fingerprints())
    except Refusal as refusal:
        return refusal.key, *getattr(refusal, "puzzles", ())
    reasons = [doubt.reason for doubt in found.doubts]
    return (found.puzzle, *reasons) if reasons else found.puzzle


def numbers(count, low, high):
    return "\n".join(map(str, Random(1).choices(range(low, high), k=count)))


def test_every_puzzle_has_a_fingerprint():
    every = {(year, day) for year in range(2015, 2026) for day in range(1, days_in(year) + 1)}
    assert set(fingerprints()) == every and len(every) == 262


@pytest.mark.parametrize("puzzle", SURE, ids=str)
def test_an_input_is_known_by_sight_and_passes_for_no_neighbour(puzzle):
    (year, day), text = puzzle, made_up(*puzzle)
    for name in ((None, None), (year, None), (None, day), puzzle):
        assert outcome(text, *name) == puzzle
    assert outcome(f"\ufeff```\n{text}```") == puzzle
    assert outcome(text.replace("\n", " \n") + "\n\n") == puzzle
    for other in filter(Puzzle(*puzzle).is_next_to, fingerprints()):
        assert outcome(text, *other) == ("sub-mix-up", puzzle)


@pytest.mark.parametrize("puzzle", SURE, ids=str)
def test_a_cut_input_is_never_answered_without_a_doubt(puzzle):
    rows = made_up(*puzzle).splitlines()
    for kept in (len(rows) // 2, len(rows) - 1):
        text = "\n".join(rows[:kept])
        assert outcome(text, *puzzle) in [(puzzle, "size"), (puzzle, "lines")]
        assert not isinstance(outcome(text), Puzzle)


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        # Published examples
        ("3,4,3,1,2", (), ((2021, 6), "example")),
        ("199\n200\n208\n210\n200\n207\n240\n269\n260\n263", (), ((2021, 1), "example")),
        ("1721\n979\n366\n299\n675\n1456", (None, 1), ((2020, 1), "example")),
        ("1721\n979\n366\n299\n675\n1456", (2021, 1), ("sub-mix-up", (2020, 1))),
        ("20\n15\n10\n5\n5", (2015, 17), ("sub-example-unsolvable",)),
        # Hand-made
        ("1,0\n1,1\n1,2\n3,3", (2024, 18), ("sub-example-unsolvable",)),
        ("1500\n700\n520\n410", (), ((2021, 1), "short-list")),
        ("[199, 200, 208]", (), ((2021, 1), "short-list")),
        ("1,2,3,4", (None, 6), ((2021, 6), "size")),
        ("70\n80\n\n90", (2022, 1), ((2022, 1), "size")),
        ("91212128", (2017, 1), ((2017, 1), "size")),
        ("down,5\nup,2", (2021, 1), ("sub-mix-up", (2021, 2))),
        (numbers(2000, 1, 9999), (2021, 1), ((2021, 1), "shape")),
        ("abcdefgh", (2021, 6), ("sub-mix-up", (2015, 11))),
        ("5,4,3,2,1,1,2,3,4," * 4 + "5", (None, 7), ("sub-which", (2019, 7), (2021, 7))),
        # Broken, or no input
        ("O.#..O\n.O..#.\n..O..O\n.O", (2023, 14), ("sub-broken-grid",)),
        (made_up(2021, 25)[:-9], (), ("sub-broken-grid",)),
        ("Bonjour, ça va ?\nOui !", (), ("sub-other-puzzle",)),
        ("404 Not Found", (2015, 4), ("sub-not-found",)),
        # Twins
        (made_up(2016, 14), (2016, 14), ((2016, 14), "twin")),
        (made_up(2018, 11), (2018, 11), (2018, 11)),
    ],
    ids=lambda value: repr(value)[:22],
)
def test_each_outcome(text, name, expected):
    assert outcome(text, *name) == expected


@pytest.mark.parametrize(
    ("text", "name", "puzzle"),
    [
        (made_up(2016, 14), (None, 14), (2016, 14)),
        (made_up(2018, 11), (), (2018, 11)),
        (made_up(2015, 2)[:3000].rpartition("\n")[0], (), (2015, 2)),
        ("p=1,4 v=3,-3\np=6,3 v=-1,-2\np=9,3 v=-1,2", (), (2024, 14)),
        (numbers(30, 1000, 9999).replace("0\n", "0\n\n"), (None, 1), (2022, 1)),
        ("931\n7,13,x,x,59,x,31,17", (), (2020, 13)),
        ("Player 1:\n9\n2\n6\n13\n\nPlayer 2:\n5\n8\n4\n17", (), (2020, 22)),
    ],
    ids=lambda value: repr(value)[:22],
)
def test_a_question_offers_the_right_puzzle_among_four_at_most(text, name, puzzle):
    key, *offered = outcome(text, *name)
    assert key in ("sub-which", "sub-doubted") and puzzle in offered and len(offered) <= 4


def test_a_spreadsheet_of_a_whole_day_1_or_2_is_as_sure_as_the_file():
    for day in (1, 2):
        sheet = "Titre;\n" + made_up(2021, day).replace(" ", ";").replace("\n", ";\n")
        assert outcome(sheet) == (2021, day)


def test_a_new_fingerprint_fits_another_such_input_but_not_its_half():
    def text(seed, count):
        dice = Random(seed)
        return "\n".join(f"{dice.randrange(99)}x{dice.randrange(99)}" for _ in range(count))

    built = fingerprint([text(seed, count) for seed, count in enumerate([600, 900, 800, 1000])])
    assert built.distance(Sample.of(text(9, 850))) <= 1 < built.distance(Sample.of(text(9, 500)))
    assert "x" in built.shares and built.lines is None


@pytest.mark.parametrize(
    ("puzzle", "part", "text", "answer"),
    [
        ((2024, 21), 1, "712A\n456A\n123A\n805A\n564A", "187770"),
        ((2024, 21), 2, "712A\n456A\n123A\n805A\n564A", "231788470025892"),
        ((2024, 21), 1, "712", None),
        ((2024, 22), 2, "1\n2\n3\n2024", "23"),
        ((2025, 8), 2, "90000,0,0\n90001,0,0\n99999,5,5\n99998,5,5", str(90001 * 99998)),
    ],
)
def test_the_parts_that_we_solve_ourselves(puzzle, part, text, answer):
    assert solve_part(Puzzle(*puzzle), part, text) == answer


def test_the_tree_is_where_the_robots_huddle():
    dice, lines = Random(1), []
    for _ in range(200):
        (x, y), (across, down) = dice.choices(range(40, 60), k=2), dice.sample(range(-99, 99), 2)
        lines.append(f"p={(x - 8053 * across) % 101},{(y - 8053 * down) % 103} v={across},{down}")
    assert solve_part(Puzzle(2024, 14), 2, "\n".join(lines)) == "8053"


def test_spaces_that_an_editor_trimmed_are_put_back_where_they_matter():
    assert identify("12 34\n5  6\n*  +", Name(2025, 6), fingerprints()).text.endswith("6 \n*  + ")


@pytest.mark.parametrize(
    ("line", "is_beside_file", "expected"),
    [
        ("2020 jour 1 verifier 2019", True, (2020, 1, "verifier 2019")),
        ("jour 6 svp 2019", True, (2019, 6, "svp")),
        ("jour 6 svp 2019", False, (None, 6, "svp 2019")),
        ("2020-3 svp", True, (2020, 3, "svp")),
        ("2020-3 svp", False, (None, None, "2020-3 svp")),
    ],
)
def test_a_line_names_one_puzzle_and_keeps_its_other_numbers(line, is_beside_file, expected):
    year, day, rest = take_puzzle(line, is_beside_file=is_beside_file)
    assert (year, day, rest.strip()) == expected
