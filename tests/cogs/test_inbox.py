"""Which messages and clicks the bot takes up, and where."""

import discord

from tests.club import pattern, private_text, text_of
from tests.wording import says


def deliver_again(club, name):
    *_, payload = (each[2] for each in club.env.backend.transcript if each[1] == name)
    club.env.backend.emit(name, payload)
    return club.env.settle()


async def test_bots_webhooks_and_discords_own_messages_play_nothing(club):
    await club.say("!pendu ||licence||")
    robot = club.server.add_member(club.env.create_user("robot", bot=True))
    await robot.send(club.channel, "e")
    await club.server.create_webhook(club.channel).send("e")
    # The text of this message is the name of the new thread.
    kind = discord.MessageType.thread_created.value
    club.env.backend.create_message(club.channel.id, club.member("bob").id, "e", message_type=kind)
    await club.env.settle()
    assert club.tables()["moves"] == []


async def test_a_click_or_a_slash_command_that_comes_twice_is_answered_once(club):
    await club.say("!aide")
    for action in (club.click("Défi du jour"), club.slash("scores")):
        await action
        requests = len(club.env.http_requests)
        await deliver_again(club, "INTERACTION_CREATE")
        assert len(club.env.http_requests) == requests


async def test_a_button_that_no_cog_knows_says_so(club):
    assert says(await club.tap("chess:1:0"), "control-unknown")


async def test_a_reply_to_oneself_or_that_mentions_the_bot_is_a_move(club):
    await club.say("!pendu ||licence||")
    own = await club.member("bob").send(club.channel, "voyons")
    assert pattern(await club.say("bob: e", reply_to=own)) == "_ _ _ E _ _ E"
    line = f"carol: {club.env.bot.user.mention} c"
    assert pattern(await club.say(line, reply_to=own)) == "_ _ C E _ C E"
    assert await club.say("carol: l", reply_to=own) == ""


async def test_only_a_bare_mention_of_the_bot_is_greeted(club):
    role = club.server.create_role("classe")
    for line in ("!", role.mention, f"{club.env.bot.user.mention} merci"):
        assert await club.say(line) == ""
    assert await club.say("", files=[("photo.png", b"x")]) == ""
    assert says(await club.say(club.env.bot.user.mention), "hello")


async def test_greetings_and_loud_refusals_of_a_move_count_toward_the_cooldown(club):
    await club.rig_hangman("licence")
    club.env.bot.cooldown._commands = 2  # the cogs hold this very object
    for line in (f"bob: {club.env.bot.user.mention}", "carol: !propose r2d2"):
        assert not says(await club.say(line, line), "slow-down")
        assert says(await club.say(line), "slow-down")
    assert pattern(await club.say("carol: !propose e")) == "_ _ _ E _ _ E"
    assert says(await club.say("dave: a", "dave: b", "dave: d", "dave: f"), "wait-your-turn")
    assert await club.say("dave: f", "dave: f") == ""
    assert says(await club.say("dave: !aide"), "overview-help-title")


async def test_direct_messages_need_no_server(club):
    bob = club.member("bob").user
    assert says(await club.heard(bob.send_dm("!aide")), "overview-help-title")
    for line in ("!exclure", "!profil", "!profil bob"):
        assert says(await club.heard(bob.send_dm(line)), "server-only")
    assert says(private_text(await bob.slash("scores")), "server-only", "en")
    assert await club.heard(bob.send_dm("<@&1> pendu")) == ""
    assert await club.heard(bob.send_dm("", embeds=[{"title": "photo"}])) == ""

    await bob.slash("pendu")
    board = bob.dm_channel.last_message
    assert pattern(text_of(board))
    await bob.send_dm("e", reference={"channel_id": board.channel.id, "message_id": board.id})
    assert len(club.tables()["moves"]) == 1
    assert says(await club.heard(bob.send_dm("!stop")), "ending.stopped", "en")
