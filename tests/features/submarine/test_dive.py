import gzip
import io
import json
import tracemalloc
import zipfile
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.submarine.puzzles.dive import reader
from bot.features.submarine.puzzles.naming import Puzzle, puzzle_in_name
from bot.features.submarine.puzzles.options import SubOptions, parse_options
from bot.plumbing.decoding import read_text

ORDERS = "forward 4\ndown 7\nforward 3\nup 2\nforward 1\n"
ANSWERS = (8 * 5, 8 * (7 * 3 + 5 * 1))


def solve(data, **options):
    return reader.solve(read_text(data), **options)


def naive_dive(orders):
    position = depth = aim = aimed_depth = 0
    for word, value in orders:
        if word == "forward":
            position += value
            aimed_depth += aim * value
        else:
            depth += value if word == "down" else -value
            aim += value if word == "down" else -value
    return position * depth, position * aimed_depth


def naive_sonar(depths):
    sums = [sum(depths[at : at + 3]) for at in range(len(depths) - 2)]
    return tuple(sum(row[at] > row[at - 1] for at in range(1, len(row))) for row in (depths, sums))


@st.composite
def saved(draw, rows):
    """The rows, as some editor or spreadsheet would save them."""
    gap = draw(st.sampled_from([" ", "\t", "   ", "\xa0", ",", ";", ", "]))
    cell = draw(st.sampled_from(["{}", '"{}"']))
    line = draw(st.sampled_from(["{}", " {} ", "{},,", "{};"]))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    lines = [case(line.format(gap.join(map(cell.format, row)))) for row in rows]
    if draw(st.booleans()):
        lines.insert(draw(st.integers(0, len(lines))), draw(st.sampled_from(["", " ", ";;"])))
    lines[:0] = draw(st.sampled_from([[], ["Jour 2 : plongée"], ["Day 1", ""], ["ordre;valeur"]]))
    newline = draw(st.sampled_from(["\n", "\r\n", "\r", "\n\n", "json"]))
    text = (
        json.dumps(lines)
        if newline == "json"
        else newline.join(lines) + draw(st.sampled_from(["", newline]))
    )
    return text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))


values = st.integers(-999_999_999, 999_999_999) | st.integers(0, 9)
orders = st.lists(
    st.tuples(st.sampled_from(["forward", "down", "up"]), values), min_size=1, max_size=30
)


@given(orders, st.data())
def test_every_form_of_day_2_gives_the_naive_answers(orders, data):
    puzzle, left_out = solve(data.draw(saved(orders)))
    assert (puzzle.answers, puzzle.count, left_out.skipped) == (naive_dive(orders), len(orders), 0)


@given(st.lists(st.integers(0, 9999), min_size=2, max_size=30), st.data())
def test_every_form_of_day_1_gives_the_naive_answers(depths, data):
    puzzle, _ = solve(data.draw(saved([[depth] for depth in depths])))
    assert (puzzle.day, puzzle.answers) == (1, naive_sonar(depths))


@pytest.mark.parametrize("joint", ["\n", "\r\n", " ", ", "])
def test_inputs_that_span_many_blocks(joint):
    dice = Random(1)
    orders = [
        (dice.choice(["forward", "down", "up"]), dice.randrange(10**4)) for _ in range(12_000)
    ]
    assert solve(joint.join(f"{w} {v}" for w, v in orders).encode())[0].answers == naive_dive(
        orders
    )
    depths = [value for _, value in orders] * 2
    assert solve("\n".join(map(str, depths)).encode())[0].answers == naive_sonar(depths)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_byte_order_mark(encoding):
    assert solve(ORDERS.encode(encoding))[0].answers == ANSWERS


def test_a_late_fault_has_the_right_line_number():
    with pytest.raises(Refusal) as refusal:
        solve(b"up 1\r\n" * 30_000 + b"\r\nup\r\n")
    assert refusal.value.details["line"] == "30002"


@pytest.mark.parametrize("line", [b"forward 5\n", b"forward 5 ", b"x"])
def test_extra_memory_stays_under_three_times_the_file(line):
    data = "🎄\n".encode() + line * (400_000 // len(line))
    text = read_text(data)
    tracemalloc.start()
    with suppress(Refusal):
        reader.solve(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)


fragments = [
    b"forward",
    b"up",
    b" ",
    b"\n",
    b"5",
    b"-",
    b",",
    b"[",
    b'"',
    b"]",
    b"\xff\xfe",
    b"\x00",
    b"{",
]


@given(st.binary(max_size=200) | st.lists(st.sampled_from(fragments)).map(b"".join), st.booleans())
def test_any_bytes_give_an_answer_or_a_refusal(data, skip):
    try:
        assert len(solve(data, skip_unreadable=skip)[0].answers) == 2
    except Refusal as refusal:
        assert Wording("fr", "!").refusal(refusal)


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, ORDERS)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (ORDERS + "forward", "line-no-value"),
        (ORDERS + "forw", "line-cut"),
        (ORDERS + "d", "line-cut"),
        ("forward\n" + ORDERS, "line-no-value"),
        (ORDERS + "down 2.5", "line-fraction"),
        (ORDERS + "down;2,5", "line-fraction"),
        ("1,234\n1,240\n1,250", "sub-other-puzzle"),
        ("199\n200.5\n", "line-fraction"),
        (ORDERS + "down 1234567890", "line-too-many-digits"),
        (ORDERS + "down five", "line-unreadable"),
        (ORDERS + "left 5", "line-unreadable"),
        ("avance 5\n" + ORDERS, "line-unreadable"),
        ("move forward 5\n" + ORDERS, "line-unreadable"),
        ("ordre,valeur\ndown,n/a\n" + ORDERS, "line-unreadable"),
        ("dwon,n/a\n" + ORDERS, "line-unreadable"),
        ("depth\nNaN\n200\n208", "line-unreadable"),
        ("voici mon input : 199\n200\n208", "line-unreadable"),
        ("jour 1 199\n200\n208", "line-unreadable"),
        ("input = 5\n200\n208", "line-unreadable"),
        ("19o\n200\n208", "line-unreadable"),
        (ORDERS + "200", "line-mixed"),
        ("5\n" + ORDERS, "line-mixed"),
        ("3,4,3,1,2\n", "sub-number-list"),
        ("7," * 40_000, "sub-number-list"),
        ("199\n200,208,210\n", "line-number-list"),
        ("", "file-empty"),
        ("\ufeff \r\n\r\n", "file-empty"),
        ("[]", "file-empty"),
        ("312051", "sub-one-number"),
        (b"\x89PNG\r\n\x1a\n", "file-not-text"),
        (b"\xff\xd8\xff\xe0", "file-not-text"),
        (zipped("input.txt"), "file-not-text"),
        (gzip.compress(ORDERS.encode() * 99 + Random(1).randbytes(999)), "file-not-text"),
        (zipped("[Content_Types].xml"), "file-not-text"),
        (b"%PDF-1.7\n", "file-not-text"),
        (b"\x7fELF\x02\x01\x01", "file-not-text"),
        ("{\\rtf1\\ansi forward 5\\par}", "sub-other-puzzle"),
        ("<!DOCTYPE html>\n<pre>" + ORDERS, "line-unreadable"),
        (f"const input = `{ORDERS}`;", "sub-source-code"),
        (f'data = """\n{ORDERS}"""', "sub-source-code"),
        (f"import sys\n{ORDERS}", "sub-source-code"),
        ("00100\n11110\n10110\n", "sub-other-puzzle"),
        ("2199943210\n3987894921\n", "sub-other-puzzle"),
        ("+13\n-7\n+2\n", "sub-other-puzzle"),
        ("0,9 -> 5,9\n8,0 -> 0,8\n", "sub-other-puzzle"),
        ("R 4\nU 4\nL 3\nD 1\n", "sub-other-puzzle"),
        ("1=-0\n2=\n" * 9 + "120\n112", "sub-other-puzzle"),
        ("start-A\nA-end\n", "sub-other-puzzle"),
        ("[[1,2],3]\n[4,[5,6]]\n", "sub-other-puzzle"),
        ("Puzzle inputs differ by user. Log in.\n", "sub-logged-out"),
        ("Do not ask for this before it unlocks!\n", "sub-too-early"),
        ("404 Not Found\n", "sub-not-found"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_each_fault_is_named(data, key):
    with pytest.raises(Refusal) as refusal:
        solve(data.encode() if isinstance(data, str) else data)
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("typo", "order"),
    [
        ("forwrd", "forward"),
        ("orward", "forward"),
        ("for ward", "forward"),
        ("dwon", "down"),
        ("pu", "up"),
        ("uo", "up"),
    ],
)
@pytest.mark.parametrize("number", [1, 6])
def test_a_misspelt_order_never_passes_for_a_title(typo, order, number):
    lines = ORDERS.splitlines()
    lines.insert(number - 1, f"{typo} 3")
    with pytest.raises(Refusal, match="line-misspelt") as refusal:
        solve("\n".join(lines).encode())
    assert refusal.value.details == {
        "line": str(number),
        "quote": f"{typo} 3",
        "order": order,
        "fix": f"{order} 3",
    }


@pytest.mark.parametrize(
    "title",
    [
        "--- Day 2: Dive! ---",
        "Jour 2",
        "2021 Day 2",
        "direction,value",
        "sep=;",
        "02/12/2021",
        "# Exported: 2021-12-02",
    ],
)
def test_a_title_is_skipped_and_reported(title):
    puzzle, left_out = solve(f"{title}\n{ORDERS}".encode())
    assert (puzzle.answers, left_out.titles) == (ANSWERS, [title])


def test_skipping_says_which_lines():
    puzzle, left_out = solve(f"dwon 1\n{ORDERS}???\n???".encode(), skip_unreadable=True)
    assert puzzle.answers == ANSWERS
    assert left_out.first_skipped == [(1, "dwon 1"), (7, "???"), (8, "???")]


def test_a_stray_number_does_not_choose_the_puzzle():
    puzzle, left_out = solve(f"5\n{ORDERS}".encode(), skip_unreadable=True)
    assert (puzzle.answers, left_out.first_skipped) == (ANSWERS, [(1, "5")])


@pytest.mark.parametrize(
    "pasted",
    [
        ORDERS,
        ORDERS.replace("\n", " "),
        f"```\n{ORDERS}```",
        f"```txt\n{ORDERS}```",
        f"```{ORDERS}```",
        f"||{ORDERS}||",
    ],
)
def test_pasted_text(pasted):
    puzzle, left_out = reader.solve(parse_options(pasted).pasted_input)
    assert (puzzle.answers, left_out.titles) == (ANSWERS, [])


def test_options():
    assert parse_options("Vérifier 150 -900 IGNORER") == SubOptions(True, ("150", "-900"))
    assert parse_options("verifier ABC") == SubOptions(False, ("ABC",))
    assert parse_options("verifier 609043 abcdef") == SubOptions(False, ("609043",), "abcdef")
    assert parse_options("verify 7\n199\n200") == SubOptions(False, ("7",), "199\n200")
    for text in (
        "verifier",
        "verifier 1 2 3",
        "verifier 1.5",
        "verifer 150",
        "verifier 7 199\n200",
        "1\n199\n200",
        "2020\n199\n200",
        "2020 1 199 200",
        "jour 1 2020 199 200",
    ):
        with pytest.raises(Refusal):
            parse_options(text)


def test_a_nested_array_is_refused_without_being_parsed():
    data = b"[" + b",".join([b"[" * 20 + b"]" * 20] * 50_000) + b"]"
    text = read_text(data)
    tracemalloc.start()
    with pytest.raises(Refusal):
        reader.solve(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(data)


def test_skipping_has_a_limit():
    assert solve(b"up 1\n" * 50 + b"x\n" * 10_000, skip_unreadable=True)[1].skipped == 10_000
    with pytest.raises(Refusal, match="sub-too-many-skipped"):
        solve(b"up 1\n" * 50 + b"x\n" * 10_001, skip_unreadable=True)


@pytest.mark.parametrize(
    ("text", "puzzle", "claims"),
    [
        ("2020 jour 1", (2020, 1), ()),
        ("Day 1 2020 stp", (2020, 1), ()),
        ("2020 1", (2020, 1), ()),
        ("voici 2020/01", (2020, 1), ()),
        ("jour 6", (None, 6), ()),
        ("https://adventofcode.com/2020/day/1", (2020, 1), ()),
        ("aoc2020_day01", (2020, 1), ()),
        ("verifier 900 (partie 2)", None, (None, "900")),
        ("deuxième partie, verifier 900", None, (None, "900")),
        ("verifier 900\np2", None, (None, "900")),
        ("verifier 900 pour la 2", None, None),
        ("partie 2 ABCDEFGH", None, None),
        ("verifier 150 merci", None, ("150",)),
        ("verifier 150 900 2020 jour 1", (2020, 1), ("150", "900")),
        ("2020 1 verifier: 150, 900", (2020, 1), ("150", "900")),
        ("partie 2 verifier 900", None, (None, "900")),
        ("verify ||ABC|| part 2 day 13", (None, 13), (None, "ABC")),
        ("verifier CMZ MCD 2022 jour 5", (2022, 5), ("CMZ", "MCD")),
        ("verifier 13140 EZFPRAKL", None, ("13140", "EZFPRAKL")),
        ("partie 2 verifier co,de,ka stp", None, (None, "co,de,ka")),
        ("verifier 4,6,3 117440", None, ("4,6,3", "117440")),
        ("verifier 2=-1=0", None, ("2=-1=0",)),
        ("verifier 150 voici mon fichier", None, ("150",)),
        ("verifier voici mon fichier", None, None),
        ('verifier "1,2" « a b »', None, ("1,2", "a b")),
    ],
)
def test_options_beside_a_file(text, puzzle, claims):
    if claims is None:
        with pytest.raises(Refusal):
            parse_options(text, is_beside_file=True)
    else:
        assert parse_options(text, is_beside_file=True) == SubOptions(
            False, claims, "", *(puzzle or ())
        )


@pytest.mark.parametrize(
    ("name", "puzzle"),
    [
        ("2020_day01.txt", Puzzle(2020, 1)),
        ("AoC2019Day7.in", Puzzle(2019, 7)),
        ("jour-12-2022", Puzzle(2022, 12)),
        ("day01.txt", None),
        ("2021-12-02.txt", None),
        ("day5_2023-12-05.txt", None),
        ("monday_12_2020.txt", None),
        ("2020_day26.txt", None),
    ],
)
def test_a_file_name_counts_but_never_a_date(name, puzzle):
    assert puzzle_in_name(name) == puzzle


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("2015 jour 4 : abcdef", "abcdef"),
        ("2015 jour 4 stp", ""),
        ("jour 6 merci\n3,4", "3,4"),
        ("2024 jour 11, ça ne marche pas : ```125 17```", "125 17"),
    ],
)
def test_a_remark_is_no_input(text, data):
    assert parse_options(text).pasted_input == data


def test_another_years_lines_are_not_guessed():
    with pytest.raises(Refusal, match="sub-one-line"):
        _ = parse_options("2022 jour 1 1000 2000").pasted_input


def test_a_line_that_is_like_no_order_is_shown_a_real_one():
    with pytest.raises(Refusal, match="line-unreadable") as refusal:
        solve(f"{ORDERS}sideways 3\n{ORDERS}".encode())
    assert refusal.value.details["fix"] == "forward X"
