"""Where `!sub` draws its lines: between an answer, a doubt, a question and a refusal."""

from dataclasses import replace

import pytest

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.dive import reader
from bot.features.submarine.puzzles.doubts import doubt_about
from bot.features.submarine.puzzles.fingerprints import FITS, fingerprints
from bot.features.submarine.puzzles.identification import identify
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import Name, Puzzle, name_given
from bot.features.submarine.puzzles.options import SubOptions, holds_input, parse_options
from bot.features.submarine.puzzles.recognition import Likeness
from tests.features.submarine.test_recognition import outcome
from tests.inputs import made_up
from tools.fingerprints.build import fingerprint

BOXES = made_up(2015, 2)


def refusal_of(text, **options):
    with pytest.raises(Refusal) as refusal:
        reader.solve(text, **options)
    return refusal.value


@pytest.mark.parametrize(
    ("change", "fits"),
    [
        ({}, True),
        ({"shares": {"x": 0.9, "\n": 0.1} | dict.fromkeys("0123456789", 0)}, False),
        ({"always": "x#"}, False),
        ({"ever": "x\n"}, False),
        ({"shares": {"x": 0.3}, "shares_leeway": 9}, False),
        ({"ending": "#"}, False),
        ({"is_grid": True}, False),
    ],
    ids=str,
)
def test_any_one_odd_trait_keeps_a_text_from_fitting(change, fits):
    known = replace(fingerprints()[2015, 2], **change)
    assert (known.distance(Sample.of(BOXES.strip())) <= FITS) == fits


def test_a_foreign_character_is_blamed_on_its_line_and_a_fixed_width_is_counted():
    rows = BOXES.split()
    rows[6] = "1x?x3"
    assert outcome("\n".join(rows), 2015, 2) == ((2015, 2), "line")
    sample = Sample.of(BOXES.strip())
    wide = replace(fingerprints()[2015, 2], width=len(sample.text) + 1)
    assert doubt_about(sample, wide).reason == "size" and wide.has_fixed_length


@pytest.mark.parametrize(
    ("change", "is_fixed"),
    [({"is_grid": True}, True), ({"is_grid": True, "lines": None}, False), ({}, False)],
)
def test_a_grid_has_a_fixed_length_only_with_a_fixed_number_of_rows(change, is_fixed):
    assert replace(fingerprints()[2015, 2], **change).has_fixed_length == is_fixed


@pytest.mark.parametrize(
    ("own", "others", "is_trusted"),
    [
        (False, [True], False),
        (True, [False], True),
        (None, [False, True], True),
        (None, [False], False),
        (None, [None], True),
    ],
)
def test_a_small_input_is_trusted_by_its_record_or_else_by_the_examples(own, others, is_trusted):
    sample = Sample.of("2x3x4")
    examples = {sample.digest: own} | {str(at): each for at, each in enumerate(others)}
    known = replace(fingerprints()[2015, 2], examples=examples)
    assert known.trusts_as_example(sample) == is_trusted


@pytest.mark.parametrize(
    ("text", "name", "options", "reason"),
    [
        ("up 1\n" * 30, (), {"is_typed": True}, None),
        ("up 1\n" * 31, (), {"is_typed": True}, "lines"),
        ("up 1\n" * 30, (), {}, "lines"),
        ("up 1\ndown -2\nup 3", (), {"is_typed": True}, "line"),
        ("up 1\nsideways\nup 3", (), {"skip_unreadable": True}, "skipped"),
        ("\n".join(map(str, range(150, 169))), (None, 1), {}, "short-list"),
        ("\n".join(map(str, range(150, 170))), (None, 1), {}, "lines"),
        ("\n".join(map(str, range(150, 169))), (2021, 1), {}, "lines"),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_the_doubt_on_days_1_and_2(text, name, options, reason):
    doubts = identify(text, Name(*name), fingerprints(), **options).doubts
    assert (doubts[0].reason if doubts else None) == reason


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("``````", (), ("file-empty",)),
        ("up 1\ndown 2", (None, 2), ((2021, 2), "lines")),
        ("up 1\ndown 2\nleft 3", (2021, 2), ("line-unreadable",)),
        ("x" * (2**20 + 1), (2020, 1), ("sub-far-too-large",)),
        (BOXES[: len(BOXES) * 9 // 10].rpartition("\n")[0], (2015, 3), ("sub-mix-up", (2015, 2))),
        ("Bonjour, ça va ?", (None, 6), ("sub-other-puzzle",)),
        ("O.#..O\n.O", (2023, 14), ((2023, 14), "size")),
    ],
    ids=lambda value: repr(value)[:22],
)
def test_each_outcome_at_a_border(text, name, expected):
    assert outcome(text, *name) == expected


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("up 1\ndown 123456789 x", "line-unreadable"),
        ("up 1\nu 5 5", "line-unreadable"),
        ("titre\n" * 6 + "up 1", "line-unreadable"),
        ("dwon 1\nfroward 2", "line-misspelt"),
        ("12345678901\n12345678902", "sub-other-puzzle"),
        ("up 1\n" * 6 + "left 1\n" * 7, "sub-other-puzzle"),
        ("up 1\n" * 7 + "left 1\n" * 7, "line-unreadable"),
        ("up 1\n" * 5 + "left 1\n" * 7, "line-unreadable"),
    ],
    ids=lambda value: repr(value)[:22],
)
def test_a_damaged_day_2_is_told_from_another_puzzle(text, key):
    assert refusal_of(text).key == key


def test_numbers_that_look_like_another_puzzles_are_depths_once_day_1_is_named():
    assert reader.solve("10010\n10011\n10001", is_sonar=True)[0].answers[0] == 1
    assert reader.solve("+199\n200\n208")[0].answers[0] == 2


def test_the_first_negative_order_is_the_one_that_is_pointed_out():
    assert reader.solve("up 1\ndown -2\ndown -3")[1].negative == (2, "down -2")


@pytest.mark.parametrize(
    ("year", "day", "file_name", "expected"),
    [
        (2015, 25, "", (2015, 25)),
        (2025, 12, "", (2025, 12)),
        (None, 3, "2020_day03.txt", (2020, 3)),
        (None, 4, "2020_day03.txt", (None, 4)),
        (2025, 13, "", "sub-no-such-puzzle"),
        (2014, 1, "", "sub-no-such-puzzle"),
        (2026, 1, "", "sub-year-unsolved"),
    ],
)
def test_a_name_is_the_members_and_lies_within_the_events(year, day, file_name, expected):
    try:
        assert name_given(year, day, file_name) == expected
    except Refusal as refusal:
        assert refusal.key == expected


@pytest.mark.parametrize(
    ("amendment", "change"),
    [
        ("partie 2 verifier 9", {"claims": (None, "9")}),
        ("jour 3", {}),
        ("jour 4", {"year": None, "day": 4}),
        ("2019", {"year": 2019}),
    ],
)
def test_an_amendment_keeps_all_that_it_does_not_change(amendment, change):
    earlier = SubOptions(True, ("5",), "1,2", 2020, 3)
    assert parse_options(amendment).over(earlier) == replace(earlier, **change)


@pytest.mark.parametrize(
    ("text", "is_input"),
    [("up 3", True), ("1 2 3", True), ("a\nb", True), ("`a`", True), ("1 2", False), ("up", False)],
)
def test_pasted_data_is_told_from_a_remark(text, is_input):
    assert holds_input(text) == is_input


@pytest.mark.parametrize(("text", "is_sure"), [("3,1,4,15", True), ("3,1,4,1", False)])
def test_a_text_needs_eight_characters_to_be_sure_without_a_name(text, is_sure):
    puzzle, sample = Puzzle(2020, 15), Sample.of(text)
    likeness = Likeness(sample, {puzzle: fingerprint([text])})
    if is_sure:
        assert likeness.recognise(Name()).puzzle == puzzle
    else:
        with pytest.raises(Refusal, match="sub-which"):
            likeness.recognise(Name())
