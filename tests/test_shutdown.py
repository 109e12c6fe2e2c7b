"""What the bot does as it is stopped. `tests/loopback` sends it the signal itself."""

import asyncio

from tools.loopback.process import until


async def test_a_shutdown_saves_new_names_and_takes_no_more_moves(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!pendu")
    backend, bot, bob = club.env.backend, club.env.bot, club.member("bob")
    backend.get_member(club.server.id, bob.id).nick = "Bobby"
    await club.say("bob: !aide")

    async with club.slow_commit() as queued:
        settling = asyncio.create_task(club.env.settle())
        backend.create_message(club.channel.id, club.member("alice").id, "e")
        await queued(1)
        closing = asyncio.create_task(bot.close())
        await until(lambda: bot._is_closing)
        backend.create_message(club.channel.id, club.member("alice").id, "c")
    await asyncio.gather(closing, settling)
    assert club.sql("SELECT move FROM moves ORDER BY event_id") == [("licence",), ("e",)]
    assert "_ _ _ E _ _ E" in club.text and list(club.points()) == ["Bobby"]
