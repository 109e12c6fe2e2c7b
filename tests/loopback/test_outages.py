"""When Discord goes silent, bans the bot's address, or takes no files."""

import itertools

from tests.club import query
from tests.loopback.friends import controls
from tests.loopback.helpers import SECRET, boards, settles_on
from tools.loopback import payloads
from tools.loopback.http import Banned
from tools.loopback.interactions import DEFERRED_EDIT, EDIT
from tools.loopback.messages import text_of
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import CLOCKED, launch, running, until

DROPPED = "An answer did not go through"


def log_of(database):
    return (database.parent / "log").read_text(encoding="utf-8")


async def has_stored(database, moves):
    await until(lambda: query(database, "SELECT count(*) FROM moves") == [(moves,)])


async def test_requests_that_are_never_answered_give_their_slots_back(discord, database):
    async with running(discord, database.parent, CLOCKED, settings={"REQUESTS_PER_SECOND": "5"}):
        await discord.ask(6, 6, "!aide")
        posts = [discord.hold("POST", f"/channels/{n}/messages") for n in range(1, 6)]
        for channel in range(1, 6):
            await discord.say(channel, channel, "!pendu")
        await until(lambda: all(post.has_arrived for post in posts))
        await discord.move_clock(10)
        await discord.ask(7, 7, "!aide")
        for channel in range(1, 6):
            await settles_on(discord, channel, "essais restants")


async def test_a_ban_is_waited_out_with_the_moves_kept_and_stale_answers_dropped(
    discord, clocked_bot, database
):
    board = await discord.ask(1, 2, SECRET)
    discord.ban_seconds = 1800
    await discord.say(2, 3, "!aide")
    await until(lambda: "has banned this address until" in log_of(database))
    refused = discord.count(429)
    for member, text in enumerate(["v", "!aide", "i", "!scores"], 4):
        await discord.say(1, member, text)
    await discord.slash(3, 3, "aide")
    ((round_id,),) = query(database, "SELECT id FROM rounds")
    await discord.use(1, 9, board.id, payloads.button(f"key:{round_id} n:0"))
    await has_stored(database, moves=3)
    await until(lambda: log_of(database).count(DROPPED) >= 3)
    await discord.move_clock(1500)
    await discord.say(1, 8, "g")
    await has_stored(database, moves=4)  # by now, every timer that was due has fired
    for member in (10, 11):  # the ban has five minutes left, so these answers are dropped too
        await discord.slash(3, member, "aide")
    await until(lambda: log_of(database).count(DROPPED) >= 5)
    discord.ban_seconds = 0
    await discord.move_clock(300)
    await settles_on(discord, 1, "V I N G")
    await discord.ask(2, 3, "!scores")
    assert len(boards(discord, 1)) == len(boards(discord, 2)) == 1
    assert (
        discord.count(429) == refused and log_of(database).count("has banned this address u") == 1
    )


async def test_a_ban_that_a_tap_meets_first_is_believed_too(discord, clocked_bot, database):
    board = await discord.ask(1, 2, SECRET)
    discord.ban_seconds = 1800
    await discord.use(1, 3, board.id, payloads.button(controls(discord.standing[1][board.id])["V"]))
    await until(lambda: "has banned this address until" in log_of(database))
    discord.ban_seconds = 0
    await discord.move_clock(1800)
    await settles_on(discord, 1, "V _ _")


async def test_a_tap_whose_route_is_blocked_is_shown_through_the_channel(discord, bot, database):
    board = await discord.ask(1, 2, SECRET)
    discord.refusals["POST"].append(Banned(3600))
    await discord.use(1, 3, board.id, payloads.button(controls(discord.standing[1][board.id])["V"]))
    await settles_on(discord, 1, "V _ _")
    assert "has banned" not in log_of(database)


async def test_one_blocked_route_silences_no_other(discord, bot, database):
    discord.refusals["POST"].append(Banned(3600))
    await discord.ask(1, 2, "!pendu")
    await discord.ask(2, 2, "!aide")
    assert discord.count(429) == discord.arrived.count(("GET", "/gateway")) == 1
    assert "banned" not in log_of(database)


async def test_a_large_file_on_a_slow_uplink_is_announced_before_it_is_sent(discord, bot):
    words = ("".join(letters) for letters in itertools.product("bcdfglmnprstv", "aeiou", repeat=2))
    entries = "\n".join(f"{word}x : {'un long indice ' * 3}" for word in words)
    await discord.ask(1, OWNER_ID, "!mots ajouter", entries.encode())
    overview = await discord.ask(1, OWNER_ID, "!mots liste")
    discord.upload_rate, discord.interactions.deadline = 100_000, 2
    show_words = payloads.button("list-words:serveur:0")
    export = discord.exchange(await discord.use(1, OWNER_ID, overview.id, show_words))
    await until(lambda: export.messages)
    assert export.kind == DEFERRED_EDIT
    assert export.messages[0]["attachments"][0]["size"] > 200_000


async def test_a_ban_at_start_up_is_called_one(discord, database):
    discord.ban_seconds = 3590
    assert await (await launch(discord.port, database.parent, "bot")).wait() == 75
    assert "banned this machine's address for 60 more minutes" in log_of(database)
    assert "connection" not in log_of(database)


async def test_where_uploads_are_limited_one_refusal_is_enough_and_all_goes_as_text(
    discord, clocked_bot
):
    discord.limits_uploads = True
    solo = discord.exchange(await discord.slash(1, 2, "batman", solo=True))
    await until(lambda: solo.messages)
    assert "Sauts" in text_of(solo.messages[0])
    assert "essais restants" in (await discord.ask(1, 2, "!pendu")).text
    assert "ichotomie" in (await discord.ask(2, 2, "!solve 8 8")).text
    await discord.ask(1, 2, "!stop")
    assert "refuse les fichiers" in (await discord.ask(1, 2, "!revoir")).text
    assert discord.count(403) == 1


async def test_a_deferred_tap_does_not_put_its_board_behind_the_interactions_limit(
    discord, clocked_bot, database
):
    board = await discord.ask(1, 2, SECRET)
    ((round_id,),) = query(database, "SELECT id FROM rounds")
    await discord.move_clock(runs=False)  # so that the first tap is never deferred
    answer = discord.hold("POST", "/callback")
    first = await discord.use(1, 3, board.id, payloads.button(f"key:{round_id} v:0"))
    await until(lambda: answer.has_arrived)
    second = await discord.use(1, 4, board.id, payloads.button(f"key:{round_id} i:0"))
    await has_stored(database, moves=2)
    await discord.move_clock(2, runs=False)
    await until(lambda: discord.exchange(second).kind == DEFERRED_EDIT)
    answer.release()
    await until(lambda: discord.exchange(first).kind == EDIT)
    await discord.move_clock()
    await settles_on(discord, 1, "V I")
    assert not [path for _, path, _ in discord.requests if "/webhooks/" in path]
