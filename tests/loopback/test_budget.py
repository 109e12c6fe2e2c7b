"""Discord's global limit, made small here so that a few channels exhaust it."""

import json

from tests.club import query
from tests.loopback.helpers import settles_on
from tools.loopback import payloads
from tools.loopback.http import Refused
from tools.loopback.interactions import EDIT
from tools.loopback.payloads import SERVER_ID
from tools.loopback.process import running, until

TEN_A_SECOND = {"REQUESTS_PER_SECOND": "10"}


async def test_a_short_budget_edits_boards_and_brings_them_down_later(discord, database):
    discord.limits.per_second, channels, last = 10, range(1, 15), {}
    async with running(discord, database.parent, settings=TEN_A_SECOND):
        for channel in channels:
            await discord.say(channel, 100 + channel, "!batman 99 99 20 0 0")
        await until(lambda: all(discord.standing[channel] for channel in channels))
        for channel in channels:
            last[channel] = int((await discord.say(channel, 3, "0 0"))["id"])
        await until(lambda: all(min(discord.standing[each]) > last[each] for each in channels))
        for channel in channels:
            await settles_on(discord, channel, "user3")
    assert discord.count(429) == 0
    assert any(method == "PATCH" for method, *_ in discord.requests)


async def test_a_move_overtakes_rounds_that_expire_together(discord, database):
    channels = range(2, 21)
    async with running(discord, database.parent):
        for channel in channels:
            await discord.ask(channel, 100 + channel, "!pendu")
        await until(lambda: not query(database, "SELECT 1 FROM rounds WHERE board_id IS NULL"))
    settings = json.dumps({"idle_minutes": 0.01})
    query(
        database, "INSERT OR REPLACE INTO servers (id, settings) VALUES (?, ?)", SERVER_ID, settings
    )

    def expired():
        return sum("Temps écoulé" in discord.shown[channel][-1].text for channel in channels)

    async with running(discord, database.parent, settings={"REQUESTS_PER_SECOND": "5"}):
        await until(expired)
        await discord.ask(1, 2, "!aide")
        assert expired() < len(channels) / 2
    async with running(discord, database.parent):
        await until(lambda: expired() == len(channels))
    assert discord.count(429) == 0


async def test_discord_pys_own_retries_count_too(discord, database):
    discord.limits.per_second = 10
    async with running(discord, database.parent, settings=TEN_A_SECOND):
        discord.refusals["POST"].extend(Refused(502) for _ in range(10))
        for channel in range(1, 21):
            await discord.say(channel, 100 + channel, "!aide")
        await until(lambda: all(discord.shown[channel] for channel in range(1, 21)))
    assert (discord.count(502), discord.count(429)) == (10, 0)


async def test_a_failed_delete_is_tried_again(discord, bot):
    await discord.ask(1, 2, "!pendu")
    discord.refusals["DELETE"].append(Refused(503))
    await discord.ask(1, 3, "e")
    await settles_on(discord, 1, "user3")
    assert discord.count(503) == 1


async def test_a_click_is_answered_by_the_edit_itself(discord, bot, database):
    board = await discord.ask(1, 2, "!batman 99 99 20 0 0")
    ((round_id,),) = query(database, "SELECT id FROM rounds")
    await until(lambda: query(database, "SELECT 1 FROM rounds WHERE board_id"))
    before = len(discord.requests)
    for member in (3, 4, 5):
        click = await discord.use(1, member, board.id, payloads.form(f"jump:{round_id}:0", "0 0"))
        await until(lambda click=click: discord.exchange(click).kind)
        assert discord.exchange(click).kind == EDIT
        await settles_on(discord, 1, f"user{member}")
    paths = [path for _, path, _ in discord.requests[before:] if "/commands" not in path]
    assert len(paths) == 3 and all(path.endswith("/callback") for path in paths)


async def test_a_delete_that_a_kill_cut_short_is_made_by_the_next_run(discord, database):
    async with running(discord, database.parent):
        await discord.ask(1, 2, "!pendu")
        discord.refusals["DELETE"].append(Refused(429, retry_after=600))
        await discord.ask(1, 3, "e")
        await until(lambda: query(database, "SELECT 1 FROM old_boards"))
    assert len(discord.standing[1]) == 2
    async with running(discord, database.parent):
        await settles_on(discord, 1, "user3")
        await until(lambda: not query(database, "SELECT 1 FROM old_boards"))
