"""Which arrivals on a server bring a greeting."""

from datetime import UTC, datetime

from tests.club import query
from tests.loopback.friends import controls, is_private
from tests.wording import says
from tools.loopback import payloads
from tools.loopback.messages import text_of
from tools.loopback.payloads import OWNER_ID, SERVER_ID
from tools.loopback.process import running, until

NEW_SERVER, HALL = 9 << 22, 99


async def arrive(discord, id, channel, **fields):
    """Returns how many greetings that channel holds, once a later command has been answered."""
    server = payloads.server(id, [channel]) | {"system_channel_id": str(channel)}
    del server["unavailable"]
    await discord.gateway.dispatch("GUILD_CREATE", server | fields)
    for _ in range(2):
        await discord.ask(2, 2, "!aide")
    return sum(says(shown.text, "greeting") for shown in discord.shown[channel])


async def ready(folder):
    await until(lambda: (folder / "log").read_text("utf-8").count("Playing as"))


async def test_neither_an_outage_nor_a_return_brings_a_second_greeting(discord, bot, database):
    await ready(database.parent)
    await arrive(discord, NEW_SERVER, HALL)
    await until(lambda: discord.shown[HALL])
    await discord.gateway.dispatch("GUILD_DELETE", {"id": str(NEW_SERVER), "unavailable": True})
    assert await arrive(discord, NEW_SERVER, HALL, unavailable=False) == 1
    for server, channel, greetings in ((NEW_SERVER, HALL, 1), (SERVER_ID, 2, 0)):
        await discord.gateway.dispatch("GUILD_DELETE", {"id": str(server)})
        assert await arrive(discord, server, channel) == greetings


async def test_a_server_that_invited_the_bot_before_it_started_is_greeted(discord, database):
    async with running(discord, database.parent):
        await ready(database.parent)
        assert await arrive(discord, SERVER_ID, 2, unavailable=False) == 0
        me = payloads.member(payloads.BOT_ID) | {"joined_at": datetime.now(UTC).isoformat()}
        await arrive(discord, SERVER_ID, 2, unavailable=False, members=[me])
        await until(lambda: any(says(shown.text, "greeting") for shown in discord.shown[2]))


async def test_the_greetings_buttons_start_games_and_set_the_server_up(
    discord, clocked_bot, database
):
    async def press(label, by=OWNER_ID):
        control = payloads.button(controls(discord.standing[2][id])[label])
        exchange = discord.exchange(await discord.use(2, by, id, control))
        await until(
            lambda: any(map(is_private, exchange.messages)) if by == OWNER_ID else exchange.kind
        )
        return "\n".join(map(text_of, exchange.messages))

    await ready(database.parent)
    me = payloads.member(payloads.BOT_ID) | {"joined_at": datetime.now(UTC).isoformat()}
    await arrive(discord, SERVER_ID, 2, unavailable=False, members=[me])
    await until(lambda: len(discord.shown[2]) == 3)
    (id,) = (each.id for each in discord.shown[2] if says(each.text, "greeting", "en"))
    for label in list(controls(discord.standing[2][id]))[:3]:
        await press(label, by=3)
    await until(lambda: len(discord.standing[2]) == 6)

    assert says(await press("Switch to English"), "greeting-language.done", "en")
    assert {"Hangman", "Passer en français"} <= controls(discord.standing[2][id]).keys()
    told = await press("Challenge every morning")
    assert says(told, "greeting-announce.done", "en", zone="Europe/Paris")
    assert query(database, "SELECT json_extract(settings, '$.announcements') FROM servers") == [
        (2,)
    ]


async def test_a_channel_that_is_closed_to_the_bot_gets_no_request(discord, bot, database):
    await ready(database.parent)
    everyone = {"id": str(NEW_SERVER), "name": "@everyone", "permissions": "0"}
    await arrive(discord, NEW_SERVER, HALL, roles=[everyone])
    await until(lambda: query(database, "SELECT * FROM greeted_servers"))
    await discord.ask(2, 2, "!aide")
    assert ("POST", f"/channels/{HALL}/messages") not in discord.arrived
