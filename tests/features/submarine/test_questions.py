"""A doubt is a question: `!sub` gives no answer that it has reason to distrust, until a tap."""

import pytest

from bot.features.submarine import jobs
from bot.features.submarine.puzzles.doubts import short_last_line
from bot.features.submarine.puzzles.fingerprints import fingerprints
from bot.features.submarine.puzzles.identification import identify
from bot.features.submarine.puzzles.naming import Name
from tests.club import buttons_of, private_text
from tests.features.submarine.test_recognition import outcome
from tests.features.submarine.test_sub_checks import needs_library
from tests.features.submarine.test_submarine import ANSWERS, INPUT, answers, as_file
from tests.inputs import made_up
from tests.wording import says

ANYWAY = "Résoudre quand même"
ORDERS = made_up(2021, 2).splitlines()


def file_of(rows):
    return [("input", "\n".join(rows).encode())]


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Puts a solver of the test's own in the place of the library."""

    def install(body):
        source = f"import os, time\ndef solve(year, day, part, text):\n    {body}"
        (tmp_path / "advent_of_code.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    return install


async def test_a_cut_file_gets_no_answer_until_its_asker_insists(club):
    question = await club.say("!sub", files=file_of(ORDERS[:900]))
    assert says(question, "sub-doubt.lines", lines=900) and "**2021, jour 2**" in question
    assert "||" not in question and not club.board.attachments
    assert list(buttons_of(club.board)) == [ANYWAY]
    assert says(private_text(await club.click(ANYWAY, "bob")), "sub-not-yours")
    await club.click(ANYWAY)
    assert len(answers(club.text)) == 2 and club.board.attachments
    assert club.board.embeds[0].description.startswith("⚠️ 900 lignes")


async def test_a_check_gets_no_verdict_until_the_tap_and_stays_a_check(club):
    question = await club.say("!sub verifier 5", files=file_of(ORDERS[:900]))
    assert "Partie" not in question
    await club.click(ANYWAY)
    assert says(club.text, "sub-verdict.other") and "||" not in club.text


async def test_a_tap_holds_for_that_file_and_that_puzzle_alone(club):
    await club.say("!sub", files=file_of(ORDERS[:900]))
    await club.click(ANYWAY)
    assert says(await club.say("!sub verifier 5"), "sub-verdict.other")
    assert "Pas de réponse" in await club.say("!sub", files=file_of(ORDERS[:900]))
    await club.say("!sub 2021 jour 1", files=file_of(made_up(2019, 1).split()[:60] * 4))
    await club.click(ANYWAY)
    assert "Partie" in club.text and "Partie" not in await club.say("!sub 2019 jour 1")


async def test_a_private_input_stays_private_through_its_question(club):
    await club.slash("sub", fichier=file_of(ORDERS[:900])[0])
    assert len(answers(await club.press(ANYWAY))) == 2 and club.bot_messages == []


@pytest.mark.parametrize(
    ("rows", "is_answered"),
    [
        ([*ORDERS, "forwrd 2"], True),
        (["up 1", "forwrd 2", *ORDERS[2:]], True),
        ([*ORDERS[:999], "forw"], False),
        (["up 1", "forwrd 2", *ORDERS[3:]], False),
        ([*ORDERS[:999], "up -2", "forwrd 2"], False),
    ],
    ids=["stray", "damaged", "cut", "damaged and cut", "negative"],
)
async def test_ignorer_waives_the_skipped_lines_and_no_other_doubt(club, rows, is_answered):
    reply = await club.say("!sub ignorer", files=file_of(rows))
    assert bool(answers(reply)) == is_answered and says(reply, "sub-doubt.skipped", count=1)


@pytest.mark.parametrize(
    ("text", "name", "is_test"),
    [
        ("up 1\n" * 199 + "up 1", (), True),
        ("up 1\n" * 199 + "up 11", (), False),
        ("1," * 98 + "1", (2021, 6), True),
        ("1," * 100 + "1", (2021, 6), False),
        ("target area: x=20..30, y=-10..-5", (), True),
        ("target area: x=20..30, y=-10..-6", (2021, 17), False),
    ],
    ids=lambda value: repr(value)[-20:],
)
def test_a_test_is_an_example_or_under_both_1000_characters_and_a_third(text, name, is_test):
    assert identify(text, Name(*name), fingerprints()).is_test == is_test


@needs_library
async def test_a_cut_file_with_no_name_is_told_what_is_odd_and_takes_one_tap(club):
    question = await club.say("!sub", files=file_of(made_up(2015, 2).split()[:800]))
    assert says(question, "sub-doubt.size") and "**2015, jour 2**" in question
    await club.click(next(iter(buttons_of(club.board))))
    assert len(answers(club.text)) == 2 and says(club.text, "sub-doubt.size")


@needs_library
async def test_picking_a_puzzle_waives_no_doubt_that_was_not_shown(club):
    cut = file_of(made_up(2019, 1).split()[:99])
    assert says(await club.say("!sub 2021 jour 1", files=cut), "sub-mix-up")
    assert says(private_text(await club.click("2019, jour 1")), "sub-doubt.lines", lines=99)


@pytest.mark.parametrize("picked", ["2016, jour 14", "2017, jour 14"])
async def test_either_of_two_twins_takes_one_tap(club, library, picked):
    library("return str(year)")
    assert "||" not in await club.say("!sub 2016 jour 14 csqyhgtr")
    await club.click(picked)
    assert answers(club.text) == [picked[:4]] * 2 and says(club.text, "sub-doubt.twin")
    assert says(await club.say(f"!sub verifier {picked[:4]}"), "sub-verdict.right")


@pytest.mark.parametrize("failure", ["os._exit(1)", "1 / 0"])
async def test_a_part_that_fails_is_a_doubt_about_the_other(club, library, failure):
    library(f"return '7' if part == 2 else {failure}")
    for line in ("!sub", "!sub partie 2"):
        question = await club.say(line, files=as_file(2021, 6))
        assert says(question, "sub-doubt.failed", part=1) and "||" not in question
    await club.click(ANYWAY)
    assert answers(club.text) == ["7"] and says(club.text, "sub-doubt.failed", part=1)


async def test_running_out_of_time_is_no_doubt_and_only_an_odd_text_is_blamed_for_it(
    club, library, monkeypatch
):
    monkeypatch.setattr(jobs, "_FIRST_TRY_SECONDS", 0.3)
    monkeypatch.setattr(jobs, "_SLOW_SECONDS", 0.3)
    library("return os._exit(1) if len(text) > 8 else '7' if part == 2 else time.sleep(5)")
    await club.say("!sub 2016 jour 14 csqyhgtr")
    await club.click("2016, jour 14")
    assert says(club.text, "sub-part-too-slow", part=1) and answers(club.text) == ["7"]
    assert not says(club.text, "sub-doubt.failed")
    await club.say("!sub 2016 jour 14 abcdefghijklmnopqrstuvwxyz")
    assert says(private_text(await club.click(ANYWAY)), "sub-gave-up", seconds=10)


async def test_a_last_depth_that_lost_its_end_is_asked_about(club):
    question = await club.say("!sub", files=[("input", made_up(2021, 1)[:-3].encode())])
    assert says(question, "sub-doubt.last-line", quote="`55`") and "||" not in question


@pytest.mark.parametrize(
    ("rows", "is_doubted"),
    [
        (["8145"] * 10 + ["81"], True),
        (["8145"] * 9 + ["81"], False),
        (["81"] + ["8145"] * 100 + ["81"], True),
        (["81"] + ["8145"] * 99 + ["81"], False),
        (["8145", ""] * 10 + ["81"], True),
        (["1,500", "100,500"] * 5 + ["100,5"], True),
        (["a is on", "b is off"] * 5 + ["c is"], True),
        (["1x2", "10x20"] * 5 + ["10x2"], False),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_a_last_line_is_doubted_if_it_or_its_last_word_is_the_shortest_of_late(rows, is_doubted):
    assert bool(short_last_line(rows)) == is_doubted


def test_a_cut_last_line_is_doubted_in_the_librarys_puzzles_too():
    assert outcome(made_up(2019, 1)[:-3], 2019, 1) == ((2019, 1), "last-line")


def worksheet():
    """A sheet of 2025's day 6 whose first line starts with a space."""
    return [" ".join([cell] * 930) for cell in (" 12", "345", "67 ", "8  ", "*  ")]


@pytest.mark.parametrize("strip", [str.strip, str.lstrip, str.rstrip])
def test_an_indent_is_put_back_where_the_other_lines_still_tell_its_width(strip):
    whole = "\n".join(worksheet())
    found = identify(strip(whole), Name(2025, 6), fingerprints())
    assert found.text == whole and "spaces" not in [doubt.reason for doubt in found.doubts]


@pytest.mark.parametrize("puzzle", [(2017, 19), (2018, 13), (2022, 5), (2022, 22), (2025, 6)])
def test_an_indent_that_cannot_be_put_back_is_named(puzzle):
    trimmed = "\n".join(row.rstrip() for row in ["  ?" * 300, "?? " * 300, "?" * 900])
    text = (trimmed + "\n") * 5
    assert outcome(text.strip(), *puzzle)[1] == "spaces"
    assert "spaces" not in outcome(text, *puzzle)
    assert "spaces" not in outcome(text.strip(), 2016, 3)


async def test_one_part_can_be_asked_for(club):
    for part, expected in enumerate(ANSWERS, 1):
        reply = await club.say(f"!sub partie {part}", files=INPUT)
        assert answers(reply) == [expected] and reply.count("||") == 2
    assert answers(await club.say("!sub part one")) == ANSWERS[:1]
    assert answers(await club.say("!sub ignorer")) == ANSWERS[:1]
    assert answers(await club.say("!sub deuxième partie 5 6 7 8")) == ["1"]
    assert answers(await club.say("!sub partie 1 partie 2", files=INPUT)) == ANSWERS


async def test_a_typed_input_that_starts_like_a_part_is_read_whole(club, library):
    library("return text[:3]")
    assert "||p=1||" in await club.say("!sub 2017 jour 20 p=1,4\np=2,4")


async def test_a_right_answer_is_for_the_file_as_it_was_sent_and_a_test_needs_no_such_line(club):
    (right, _) = answers(await club.say("!sub", files=as_file(2021, 1)))
    check = await club.say(f"!sub verifier {right}")
    assert says(check, "sub-verdict.right") and says(check, "sub-only-if-whole")
    assert not says(await club.say("!sub 5 6 7 8"), "sub-only-if-whole")


@needs_library
async def test_a_question_that_was_asked_about_a_check_reveals_nothing_after_its_verdict(club):
    await club.say("!sub 2021 jour 1 verifier 5", files=as_file(2019, 1))
    question = club.board
    assert says(await club.say("!sub 2019 jour 1"), "sub-verdict.low")
    await club.click("2019, jour 1", on=question)
    assert says(club.text, "sub-verdict.low") and "||" not in club.text


async def test_one_members_tap_does_not_count_for_another(club):
    await club.say("!sub", files=file_of(ORDERS[:900]))
    await club.click(ANYWAY)
    assert "Partie" not in await club.say("bob: !sub verifier 5", reply_to=club.board)


@pytest.mark.parametrize("part", [1, 2])
async def test_a_part_that_is_named_after_a_check_is_the_one_to_check(club, part):
    await club.say(f"!sub verifier {ANSWERS[2 - part]}", files=[("a", INPUT[0][1] + b"x")])
    reply = await club.say(f"!sub ignorer partie {part}")
    assert says(reply, "sub-verdict.other", part=part) and not says(reply, "sub-name-part-2")
