"""Retries that take minutes, on the simulated clock. `tests/loopback` has the short ones."""

from bot.delivery.boards import MAX_ATTEMPTS
from tests.club import pattern


def posts(club):
    return sum(request.method == "POST" for request in club.env.http_requests)


async def fail(club, status, *lines):
    club.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
    club.env.settle_timeout = 0.9  # so that each back-off counts as idle, and is not sat out
    before = posts(club)
    for line in lines:
        await club.say(line)
    club.env.settle_timeout = 30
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
    assert pattern(club.board.content) == "_ _ _ E _ _ E"
