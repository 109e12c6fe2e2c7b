"""Retries that take minutes, on the simulated clock. `tests/loopback` has the short ones."""

import re

import pytest

from bot.delivery.progress import MAX_ATTEMPTS
from tests.club import pattern


def posts(club):
    return sum(request.method == "POST" for request in club.env.http_requests)


async def fail(club, status, *lines):
    club.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
    before = posts(club)
    for line in lines:
        await club.say(line)
    await club.wait(300)
    club.env.backend.faults.clear()
    return posts(club) - before


async def test_retries_are_bounded_and_the_next_board_reports_every_move(club):
    await club.rig_hangman("licence")
    assert await fail(club, 503, "bob: e") == MAX_ATTEMPTS
    board = await club.say("c")
    assert pattern(board) == "_ _ C E _ C E" and "bob : **E**" in board
    assert len(club.bot_messages) == 1


async def test_a_last_board_that_ran_out_of_attempts_follows_the_next_success(club):
    await club.rig_hangman("licence")
    assert await fail(club, 503, "!stop") == MAX_ATTEMPTS
    assert "Le mot était" in await club.say("!batman")


async def test_a_refusal_that_the_cache_did_not_foresee_makes_no_loop(club):
    await club.rig_hangman("licence")
    assert await fail(club, 403, *["e"] * 20) <= 4
    assert pattern(await club.say("c")) == "_ _ C E _ C E"


async def test_a_refused_picture_falls_back_to_plain_text(club):
    await club.rig_hangman("licence")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=400001)
    await club.say("e")
    assert pattern(club.text) == "_ _ _ E _ _ E" and not club.board.attachments


async def test_a_success_gives_the_next_failure_all_its_attempts_again(club):
    await club.rig_hangman("licence")
    assert await fail(club, 503, "e") == MAX_ATTEMPTS
    await club.say("c")
    assert await fail(club, 503, "l") == MAX_ATTEMPTS


async def test_a_long_burst_is_told_whole_over_several_boards(club):
    word = "abcdefghijklmnopqrstuvwxy"
    await club.say("!config longueur 25", f"!pendu ||{word}||")
    await fail(club, 503, *(f"bob: {letter}" for letter in word[:20]))
    boards = await club.say("bob: u")
    assert re.findall(r"bob : \*\*(\w)", boards) == list(word[:21].upper())
    assert boards.count("Pendu ·") == 2


@pytest.mark.parametrize("move", ["e", "licence"])
async def test_a_board_that_waits_for_a_retry_forgets_too(club, move):
    await club.rig_hangman("licence")
    await fail(club, 503, "zorglub: c", "zorglub: c", f"zorglub: {move}")
    await club.say("zorglub: !oublie-moi confirmer")
    boards = await club.say("!batman") + await club.say("!pendu")
    assert "quelqu’un : **C**" in boards and "zorglub" not in boards
