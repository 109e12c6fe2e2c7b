"""Checking an answer with `!sub`, and finding the line where a program goes astray."""

from importlib.util import find_spec

import pytest

from bot.features.submarine.puzzles.line_by_line import summed_lines
from bot.features.submarine.puzzles.naming import Puzzle
from bot.features.submarine.puzzles.verdicts import Verdict, judge
from tests.club import buttons_of, private_files, private_text
from tests.features.submarine.test_submarine import ANSWERS, INPUT, ORDERS, answers, as_file
from tests.inputs import made_up
from tests.wording import says

needs_library = pytest.mark.skipif(not find_spec("advent_of_code"), reason="it has no wheel here")


async def lines(club, label="Ligne par ligne"):
    result = await club.click(label)
    (file,) = await private_files(result)
    return private_text(result), file.decode().splitlines()


async def test_day_2_gives_where_each_order_leads(club):
    check = await club.say("!sub verifier 1 2", files=INPUT)
    assert says(check, "sub-lines-offer")
    text, values = await lines(club)
    assert values == ["4000 0", "4000 7", "4003 7", "4003 5", "4004 5"]
    assert says(text, "sub-lines-example", quote="`forward 4000`", value="4000 0")
    text, values = await lines(club, "Ligne par ligne, partie 2")
    assert values == ["4000 0 0", "4000 0 7", "4003 21 7", "4003 21 5", "4004 26 5"]
    assert says(text, "sub-lines.dive-2")


@pytest.mark.parametrize("first", ["up 3", "down 3"])
async def test_a_typed_input_is_broken_down_too(club, first):
    await club.say(f"!sub verifier 1\n{first}\nforward 2")
    assert says((await lines(club))[0], "sub-lines-example", quote=f"`{first}`")


@pytest.mark.parametrize(("part", "expected"), [(1, "0110110"), (2, "0001101")])
async def test_day_1_marks_the_lines_that_end_an_increase(club, part, expected):
    depths = [("input", b"depth\n5\n6\n8\n6\n7\n8\n8\n")]
    await club.say(f"!sub 2021 jour 1 partie {part} verifier 99", files=depths)
    assert "".join((await lines(club))[1]) == expected


@needs_library
async def test_a_sum_gives_each_lines_share_to_its_asker_for_fifteen_minutes(club):
    masses = list(map(int, made_up(2019, 1).split()))
    await club.say("!sub verifier 5", files=as_file(2019, 1))
    await club.wait(14 * 60)
    text, values = await lines(club)
    assert values == [str(mass // 3 - 2) for mass in masses]
    assert says(text, "sub-lines-example", quote=f"`{masses[0]}`", value=values[0])
    assert says(private_text(await club.click("Ligne par ligne", "bob")), "sub-not-yours")
    await club.wait(61)
    assert says(private_text(await club.click("Ligne par ligne")), "sub-question-expired")


@needs_library
async def test_no_button_comes_with_a_right_answer_or_a_part_that_is_no_sum(club):
    for check, files in (
        (f"verifier {ANSWERS[0]}", INPUT),
        ("", INPUT),
        ("verifier 5", as_file(2021, 6)),
    ):
        reply = await club.say(f"!sub {check}", files=files)
        assert not buttons_of(club.board) and not says(reply, "sub-lines-offer")
    await club.say(f"!sub verifier {ANSWERS[0]} 5", files=INPUT)
    assert (
        list(buttons_of(club.board)) == ["Ligne par ligne"]
        and len((await lines(club))[1][0].split()) == 3
    )


@pytest.mark.parametrize("alone", ["'3'", "'abc'", "os._exit(1)"])
async def test_lines_that_do_not_make_the_answer_give_no_file(club, tmp_path, monkeypatch, alone):
    library = f"import os\ndef solve(y, d, p, text): return '7' if len(text) > 9 else {alone}"
    (tmp_path / "advent_of_code.py").write_text(library)
    monkeypatch.syspath_prepend(tmp_path)
    await club.say("!sub verifier 5", files=as_file(2019, 1))
    result = await club.click("Ligne par ligne")
    assert says(private_text(result), "sub-lines-failed") and not await private_files(result)


async def test_a_request_with_an_input_starts_afresh(club):
    assert says(await club.say("!sub verifier 123"), "sub-verify-usage")
    assert answers(await club.say("!sub", files=INPUT)) == ANSWERS
    for refused in ("verifier 5", "verifer 5", "ignorer verifier"):
        await club.say(f"!sub {refused}", files=[("input", ORDERS + b"forwrd 2")])
        assert answers(await club.say("!sub", files=INPUT)) == ANSWERS


async def test_asking_for_help_gives_it_and_keeps_the_latest_input(club):
    await club.say("!sub", files=INPUT)
    assert await club.say("!sub Aide") == await club.say("!aide sub")
    assert says(private_text(await club.slash("sub", texte="help")), "submarine-help-title")
    check = await club.say(f"!sub verifier {ANSWERS[0]}")
    assert says(check, "sub-verdict.right") and says(check, "sub-reused-file", file="`input`")
    assert answers(await club.say("!sub aide", files=INPUT)) == ANSWERS


@pytest.mark.parametrize("slip", ["54000", "55386 54824", "ligne par ligne"])
async def test_a_forgotten_keyword_does_not_replace_the_latest_file(club, slip):
    await club.say("!sub verifier 5", files=INPUT)
    key = "sub-answers-or-input" if slip[0] == "5" else "submarine-help-title"
    assert says(await club.say(f"!sub {slip}"), key)
    assert says(await club.say(f"!sub verifier {ANSWERS[0]}"), "sub-verdict.right")
    assert answers(await club.say("!sub 2021 jour 1 5 6")) == answers(await club.say("!sub `5 6`"))


@needs_library
async def test_a_doubtful_verdict_leaves_the_check_open_for_the_right_puzzle(club):
    doubtful = await club.say("!sub verifier 514579\n1721\n979\n366\n299\n675\n1457\n12")
    assert says(doubtful, "sub-verdict.other")
    named = await club.say("!sub 2020 jour 1")
    assert says(named, "sub-verdict.right", part=1) and "||" not in named
    assert "||514579||" in await club.say("!sub 2020 jour 1")


async def test_a_single_answer_is_right_for_either_part_unless_one_is_named(club):
    right = await club.say(f"!sub verifier {ANSWERS[1]}", files=INPUT)
    assert says(right, "sub-verdict.right", part=2) and not says(right, "sub-name-part-2")
    assert says(await club.say("!sub verifier 5"), "sub-name-part-2")
    named = [
        await club.say(f"!sub partie 1 verifier {ANSWERS[1]}"),
        private_text(await club.slash("sub", verifier_1=ANSWERS[1])),
    ]
    for reply in named:
        assert says(reply, "sub-verdict.other", part=1) and not says(reply, "sub-name-part-2")


@needs_library
async def test_an_answer_in_another_case_is_told_so(club):
    files = [("2016 day 6", b"aaaabbbb\naaaabbbb\nccccdddd\n")]
    reply = await club.say("!sub verifier CCCCDDDD", files=files)
    assert says(reply, "sub-verdict.other-case", part=2) and "cccc" not in reply


@needs_library
@pytest.mark.parametrize(
    ("puzzle", "varies"),
    [((2019, 1), True), ((2021, 1), True), ((2021, 2), False), ((2021, 25), False)],
)
async def test_a_long_input_shows_its_end_and_says_so_if_it_could_be_cut_unseen(
    club, puzzle, varies
):
    end = made_up(*puzzle).rstrip()[-10:].replace("\n", "⏎")
    for line in ("!sub", "!sub verifier 5"):
        reply = await club.say(line, files=as_file(*puzzle))
        assert says(reply, "sub-ends-with", quote=f"`{end}`")
        assert says(reply, "sub-lines-read", count=made_up(*puzzle).count("\n"))
        assert says(reply, "sub-only-if-whole") == varies


@pytest.mark.parametrize(("size", "is_shown"), [(200, False), (201, True)])
async def test_a_short_input_needs_no_end_shown(club, size, is_shown):
    text = ("up 1\n" * 39 + "up 111")[:size]
    assert says(await club.say("!sub", files=[("a", text.encode())]), "sub-ends-with") == is_shown


@pytest.mark.parametrize(
    ("claim", "answer", "verdict"),
    [
        ("007", "7", Verdict.RIGHT),
        ("1234", "01234", Verdict.WRONG),
        ("01235", "01234", Verdict.WRONG),
    ],
)
def test_leading_zeros_matter_only_where_the_answer_has_some(claim, answer, verdict):
    assert judge(claim, answer, is_doubted=False) == verdict


@needs_library
def test_a_line_that_cannot_be_solved_alone_gives_no_values():
    assert summed_lines(Puzzle(2019, 1), 1, "12\n14") == [2, 2]
    assert summed_lines(Puzzle(2019, 1), 1, "12\nquatorze") is None
