"""Answers that are not boards, when Discord fails or the channel is closed to the bot."""

import discord

from bot.core.reply import PLAIN_ROOM, Reply
from bot.delivery.sending.errors import UPLOADS_ARE_LIMITED
from bot.delivery.sending.messages import to_send
from bot.delivery.sending.sender import ATTEMPTS
from tests.club import pattern, private_text
from tests.hindrances import sent, unsettled
from tests.wording import says
from tools.loopback.process import until


async def test_an_answer_is_tried_again_only_where_that_can_help(club, caplog):
    for line, status, attempts in [("!aide", 503, ATTEMPTS), ("!scores hier", 403, 1)]:
        club.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
        before = sent(club, "POST")
        caplog.clear()
        await club.say(line)
        await club.wait(60)
        assert sent(club, "POST") - before == attempts
        assert caplog.text.count("An answer did not go through") == 1
        club.env.backend.faults.clear()


async def test_200_answers_wait_for_a_channel_and_the_next_is_dropped(club, caplog):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    async with unsettled(club) as send:
        for _ in range(201):
            send("alice", "!defi x")
        await until(lambda: "too many answers" in caplog.text)
        await until(lambda: club.skip(2) or club.bot_messages)  # past the first one's pause
    assert len(club.bot_messages) == 200
    assert says(await club.say("!defi x"), "daily-usage")


async def test_a_locked_thread_is_open_only_to_a_bot_that_manages_threads(club):
    thread = await club.new_thread()
    await club.set_permissions(manage_threads=True)
    await club.env.bot.get_channel(thread.id).edit(locked=True)
    await club.set_permissions(manage_threads=False)
    before = sent(club, "POST")
    assert await club.say("!pendu", channel=thread) == "" and sent(club, "POST") == before
    await club.set_permissions(manage_threads=True)
    assert pattern(await club.say("!pendu", channel=thread))


async def test_discord_tells_what_the_bot_may_do_in_a_thread_that_it_does_not_know(club):
    thread = await club.new_thread()
    server = club.env.bot.get_guild(club.server.id)
    server._remove_thread(thread)  # as for a private thread
    await club.set_permissions(send_messages=False, send_messages_in_threads=False)
    refusal = await club.member("alice").slash(thread, "pendu")
    assert says(private_text(refusal), "cannot-speak")
    await club.set_permissions(send_messages=False, send_messages_in_threads=True)
    assert pattern(await club.heard(club.member("alice").slash(thread, "pendu")))


async def test_a_voice_chat_that_the_bot_cannot_join_costs_no_request(club):
    voice = club.server.create_voice_channel("vocal")
    await club.set_permissions(voice, connect=False)
    before = sent(club, "POST")
    await club.say("!aide", channel=voice)
    assert sent(club, "POST") == before


def test_a_text_is_cut_at_a_line_only_once_it_is_too_long():
    def content(text):
        return to_send(Reply(text), discord.Permissions.none())["content"]

    full = "a\n" + "b" * (PLAIN_ROOM - 2)
    assert content(full) == full
    assert content(full + "b") == "a\n…"
    assert len(content("a" * (PLAIN_ROOM - 1) + "\nb")) <= PLAIN_ROOM


async def test_limited_uploads_are_remembered_for_ten_minutes_and_only_a_file_is_missed(club):
    await club.say("!batman", "!stop")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=UPLOADS_ARE_LIMITED)
    assert says(await club.say("!revoir"), "uploads-limited") and not club.board.attachments
    await club.wait(599)
    assert not says(await club.say("!batman"), "uploads-limited") and not club.board.attachments
    await club.wait(2)
    await club.say("!revoir")
    assert club.board.attachments
