"""The daily card, while members finish and its requests travel."""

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


async def test_a_new_card_lists_who_finished_as_it_was_posted(discord, bot, database):
    win = await ready_to_win(discord, database, await discord.ask(1, 2, "!defi"), 3)
    await until(lambda: b"Playing as" in (database.parent / "log").read_bytes())  # edits may go
    discord.latency = 0.6
    await discord.say(2, 4, "!defi")
    await until(lambda: ("POST", "/channels/2/messages") in discord.arrived)
    await win()
    await until(lambda: any("user3" in text_of(card) for card in discord.standing[2].values()))


async def test_who_finishes_during_an_edit_is_in_the_next_five_seconds_later(
    discord, bot, database
):
    card = await discord.ask(1, 2, "!defi")
    first, second = [await ready_to_win(discord, database, card, member) for member in (3, 4)]
    discord.latency = 0.6
    await first()
    await until(lambda: any(method == "PATCH" for method, _ in discord.arrived))
    await second()
    await until(lambda: "user4" in discord.shown[1][-1].text)
    _, one, both = discord.shown[1]
    assert "user4" not in one.text and both.at - one.at >= 5
    await until(lambda: query(database, "SELECT kind FROM agenda") == [("daily-midnight",)])
