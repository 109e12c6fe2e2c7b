"""The daily card, while members finish and its requests travel.

`tests/delivery/test_durations.py` has the time between its edits.
"""

import json

from tests.club import query
from tools.loopback import payloads
from tools.loopback.messages import text_of
from tools.loopback.process import until


async def ready_to_win(discord, database, card, member):
    tap = discord.exchange(
        await discord.use(1, member, card.id, payloads.button("daily:hangman:0"))
    )
    await until(lambda: tap.messages)
    ((id, setup),) = query(database, "SELECT id, setup FROM rounds WHERE owner_id = ?", member)
    form = payloads.form(f"word:{id}:0", json.loads(setup)["word"])
    return lambda: discord.use(1, member, tap.original_id, form)


def lists(discord, channel, name):
    return any(name in text_of(card) for card in discord.standing[channel].values())


async def test_a_new_card_lists_who_finished_as_it_was_posted(discord, clocked_bot, database):
    win = await ready_to_win(discord, database, await discord.ask(1, 2, "!defi"), 3)
    post = discord.hold("POST", "/channels/2/messages")
    await discord.say(2, 4, "!defi")
    await until(lambda: post.has_arrived)
    await win()
    await until(lambda: lists(discord, 1, "user3"))
    post.release()
    await until(lambda: discord.shown[2])
    assert "user3" not in discord.shown[2][0].text
    await discord.move_clock(5)
    await until(lambda: lists(discord, 2, "user3"))


async def test_who_finishes_during_an_edit_is_in_the_next(discord, clocked_bot, database):
    card = await discord.ask(1, 2, "!defi")
    first, second = [await ready_to_win(discord, database, card, member) for member in (3, 4)]
    edit = discord.hold("PATCH", f"/messages/{card.id}")
    await first()
    await until(lambda: edit.has_arrived)
    await discord.move_clock(runs=False)  # so that the edit cannot time out
    await second()
    await until(lambda: not query(database, "SELECT id FROM rounds WHERE ending IS NULL"))
    edit.release()
    await until(lambda: lists(discord, 1, "user3"))
    await discord.move_clock(5)
    await until(lambda: lists(discord, 1, "user4"))
    _, one, both = discord.shown[1]
    assert "user4" not in one.text and "user3" in both.text
    await until(lambda: query(database, "SELECT kind FROM agenda") == [("daily-midnight",)])
