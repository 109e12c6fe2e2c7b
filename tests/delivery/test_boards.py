"""Retries that take minutes, on the simulated clock. `tests/loopback` has the short ones."""

import re
from contextlib import AsyncExitStack

import pytest

from bot.delivery.boards.board import STEPS_A_BOARD
from bot.delivery.boards.progress import MAX_ATTEMPTS
from bot.delivery.sending.errors import THREAD_IS_ARCHIVED, UNKNOWN_MESSAGE
from bot.delivery.sending.outbox import Priority, Ticket
from bot.services.feature import Feature
from tests.club import Club, pattern, text_of
from tests.hindrances import sent, unsettled
from tests.wording import says
from tools.loopback.process import until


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
    boards = await club.say("zorglub: !oublie-moi confirmer") + await club.say("!pendu")
    assert "quelqu’un : **C**" in boards and "zorglub" not in boards


@pytest.mark.parametrize(
    ("status", "code", "attempts"),
    [
        (500, 0, MAX_ATTEMPTS),
        (429, 0, MAX_ATTEMPTS),
        (400, 0, 1),
        (403, 0, 2),
        (400, THREAD_IS_ARCHIVED, MAX_ATTEMPTS),
        (404, UNKNOWN_MESSAGE, MAX_ATTEMPTS * 6),  # each attempt tries six nonces
    ],
)
async def test_each_kind_of_failure_gets_its_number_of_attempts(club, status, code, attempts):
    await club.say("!pendu ||licence||")
    club.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    before = posts(club)
    await club.say("bob: e")
    await club.wait(300)
    assert posts(club) - before == attempts


async def test_a_note_waits_for_a_board_that_goes_through_and_is_shown_once(club):
    await club.say("!pendu")
    await fail(club, 503, "!pendu animaux")
    assert says(await club.say("!pendu"), "options-ignored")
    assert not says(await club.say("!pendu"), "options-ignored")


async def test_all_who_asked_for_a_first_board_that_is_refused_are_told_once(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=3)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=400)
    await club.say("bob: !pendu", "bob: !pendu", "carol: !pendu")
    await club.wait(60)
    for name in ("bob", "carol"):
        (told,) = club.member(name).user.dm_channel.history()
        assert says(told.content, "channel-closed", channel=club.channel.mention)
    assert club.sql("SELECT ending FROM rounds") == [("stopped",)]


async def test_nobody_is_told_of_a_first_board_whose_channel_was_deleted(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.say("bob: !pendu")
    before = posts(club)
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(60)
    assert posts(club) == before


async def test_a_restart_shows_each_board_that_was_still_owed(club):
    others = [club.server.create_text_channel(name) for name in ("un", "deux")]
    await club.say("!pendu ||licence||")
    await club.say("!pendu ||licence||", channel=others[0])
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.say("bob: e")
    await club.say("!stop", channel=others[0])
    await club.say("!pendu ||licence||", channel=others[1])
    club.env.backend.faults.clear()
    await club.restart()
    assert pattern(club.text) == "_ _ _ E _ _ E"
    assert says(text_of(others[0].last_message), "ending.stopped")
    assert pattern(text_of(others[1].last_message)) == "_ _ _ _ _ _ _"
    before = posts(club), sent(club, "PATCH")
    await club.restart()
    assert (posts(club), sent(club, "PATCH")) == before


async def test_a_board_that_was_edited_for_want_of_requests_comes_down_and_forgets_too(database):
    async with Club(database, requests_per_second=10) as club:
        await club.rig_hangman("licence")
        first, services = club.board, club.env.bot.services
        club.member("zorglub")
        async with unsettled(club) as send, AsyncExitStack() as held:
            for _ in range(8):
                ticket = Ticket(0, Priority.AWAITED)
                await held.enter_async_context(services.sender.outbox.slot(ticket))
            for letter, shown in (("e", "_ _ _ E _ _ E"), ("c", "_ _ C E _ C E")):
                send("zorglub", letter)
                await until(lambda shown=shown: pattern(club.text) == shown)
            assert club.bot_messages == [first] and "zorglub" in club.text
            send("zorglub", "!oublie-moi confirmer")
            await until(lambda: club.board != first)
        assert first not in club.bot_messages and len(club.bot_messages) == 2
        assert pattern(club.text) == "_ _ C E _ C E" and "zorglub" not in club.text


@pytest.mark.parametrize(("steps", "boards"), [(STEPS_A_BOARD, 1), (STEPS_A_BOARD + 1, 2)])
async def test_a_burst_is_split_only_past_what_one_board_tells(club, steps, boards):
    word = "abcdefghijklmnopqrstuvwxy"
    await club.say("!config longueur 25", f"!pendu ||{word}||")
    await fail(club, 503, *(f"bob: {letter}" for letter in word[: steps - 1]))
    before = posts(club)
    await club.say(f"bob: {word[steps - 1]}")
    assert posts(club) - before == boards


async def test_an_old_board_is_on_record_until_it_is_deleted_even_by_the_next_run(club):
    await club.say("!pendu ||licence||")
    for letter, pass_time in (("e", lambda: club.wait(2)), ("c", club.restart)):
        old = club.board
        club.env.inject_error("DELETE", "/channels/*/messages/*", status=503)
        await club.say(f"bob: {letter}")
        assert old in club.bot_messages and len(club.tables()["old_boards"]) == 1
        await pass_time()
        assert club.bot_messages == [club.board] and club.tables()["old_boards"] == []


async def test_a_board_that_cannot_be_written_says_so_and_its_round_goes_on(database, caplog):
    async def caption(scene):
        return scene if scene.round.moves else 1 / 0

    parts = {"more_features": [lambda _: Feature(captions=[caption])]}
    async with Club(database, parts) as club:
        assert says(await club.say("!pendu ||licence||"), "unexpected-error")
        assert "could not be drawn" in caplog.text
        assert pattern(await club.say("bob: e")) == "_ _ _ E _ _ E"
