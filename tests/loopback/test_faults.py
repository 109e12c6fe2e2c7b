import asyncio
import json
import re
import signal
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from bot.text.spelling import fold
from tests.club import query
from tests.loopback.helpers import SECRET, boards, settles_on
from tools.loopback import payloads
from tools.loopback.messages import Fault
from tools.loopback.process import running, until


def reported(discord, channel):
    texts = "\n".join(shown.text for shown in discord.shown[channel])
    return re.findall(r"user(\d+) : \*\*(\w)\*\*", texts)


def moves(database, channel):
    sql = """SELECT player_id, move FROM moves JOIN rounds ON id = round_id
             WHERE channel_id = ? ORDER BY id, number"""
    return query(database, sql, channel)


def word(database, channel):
    ((setup,),) = query(database, "SELECT setup FROM rounds WHERE channel_id = ?", channel)
    return json.loads(setup)["word"]


async def test_races(discord, bot, database):
    # Many members at once, right behind the command that starts their round.
    guesses = [(10 + index, letter) for index, letter in enumerate("vaivbngdteinqc")]
    await discord.say(1, 2, SECRET)
    for member, letter in guesses:
        await discord.say(1, member, letter)
    # Two starting together, one of them by a slash command.
    await discord.slash(2, 2, "pendu")
    await discord.say(2, 3, "!pendu")
    await discord.say(2, 4, "e")
    # Two finishing together.
    await discord.ask(3, 2, "!pendu")
    for member in (3, 4):
        await discord.say(3, member, word(database, 3))

    # A first move, and being forgotten, in one breath.
    await discord.ask(4, 2, "!pendu")
    for member, text in ((5, word(database, 4)[0]), (5, "!forgetme confirm")):
        await discord.say(4, member, text)
    await until(lambda: any("C’est fait" in shown.text for shown in discord.shown[4]))
    await discord.say(4, 2, "!stop")
    await until(lambda: "Le mot était" in discord.shown[4][-1].text)

    await settles_on(discord, 1, "Gagné")
    assert moves(database, 1) == guesses
    assert sorted(reported(discord, 1)) == [
        (str(member), letter.upper()) for member, letter in guesses
    ]
    await settles_on(discord, 2, "user4 : **E**")
    assert query(database, "SELECT starter_id FROM rounds WHERE channel_id = 2") == [(2,)]
    await settles_on(discord, 3, "Gagné")
    assert query(database, "SELECT player_id FROM results") == [(3,)]
    assert discord.count(429) == 0


async def test_a_round_that_cannot_be_scored_costs_a_crowd_no_move(discord, database):
    query(
        database,
        "CREATE TRIGGER broken BEFORE INSERT ON players WHEN new.id = 105"
        " BEGIN SELECT RAISE(ABORT, 'x'); END",
    )
    channels = range(1, 11)
    async with running(discord, database.parent):
        await asyncio.gather(*(discord.ask(n, 100 + n, "!pendu") for n in channels))
        words = {n: word(database, n) for n in channels}
        answers = await asyncio.gather(*(discord.ask(n, 100 + n, words[n]) for n in channels))
    assert ["Gagné" in answer.text for answer in answers] == [n != 5 for n in channels]
    assert [len(moves(database, n)) for n in channels] == [n != 5 for n in channels]
    paid = query(database, "SELECT player_id FROM results ORDER BY 1")
    assert paid == [(100 + n,) for n in channels if n != 5]


async def test_events_delivered_twice(discord, database):
    async with running(discord, database.parent):
        events = [
            await discord.say(1, 3, "z"),
            await discord.say(1, 2, SECRET),
            await discord.say(1, 3, "v"),
        ]
        events += [await discord.slash(1, 3, "indice"), await discord.say(2, 3, "!aide")]
        await settles_on(discord, 1, "indice")
        for event in events:
            await discord.deliver(event)

        discord.gateway.replayed_too = 20
        await discord.gateway.drop()
        events.append(await discord.say(1, 4, "a"))  # typed while the socket is down
        await settles_on(discord, 1, "user4 : **A**")
        assert (
            discord.gateway.resumes,
            len(discord.shown[2]),
            len(discord.interactions.callbacks),
        ) == (1, 1, 1)

    async with running(discord, database.parent):
        for event in (events[1], events[2], events[3], events[5]):
            await discord.deliver(event)
        await discord.say(1, 4, "b")
        await until(lambda: ("4", "B") in reported(discord, 1))
    assert moves(database, 1) == [(3, "v"), (3, "?"), (4, "a"), (4, "b")]


async def test_kill_9_at_random_moments(discord, database):
    dice, channels = Random(1), range(1, 9)
    discord.has_limits = False
    for _ in range(3):
        async with running(discord, database.parent):
            for channel in channels:
                await discord.say(channel, 100 + channel, "!pendu")
            await discord.ask(9, 109, "!aide")  # until it has caught up with those
            for _ in range(dice.randint(60, 140)):
                await discord.say(
                    dice.choice(channels), dice.randint(2, 9), dice.choice("eaisnrtolucdpm")
                )
                await asyncio.sleep(0.02)  # Windows takes a shorter sleep for none
        await until(lambda: len(discord.requests) == len(discord.arrived))  # those on their way
        for channel in channels:
            stored = {(str(member), move.upper()) for member, move in moves(database, channel)}
            assert set(reported(discord, channel)) <= stored

    async with running(discord, database.parent):
        for channel in channels:  # so that some are scored, even on a machine too slow to end any
            await discord.say(channel, payloads.OWNER_ID, "!stop")
        await until(lambda: not query(database, "SELECT 1 FROM rounds WHERE ending IS NULL"))
        behind = """SELECT 1 FROM rounds WHERE NOT closed AND (ending NOT NULL OR board_id IS NULL
                    OR moves_shown < (SELECT count(*) FROM moves WHERE round_id = id))"""
        await until(lambda: not query(database, behind))
    for channel, board_id in query(database, "SELECT channel_id, board_id FROM rounds"):
        assert board_id in discord.standing[channel]
    for channel in channels:
        stored = {(str(member), move.upper()) for member, move in moves(database, channel)}
        assert set(reported(discord, channel)) == stored

    results = Counter()
    for member, points in query(database, "SELECT player_id, points FROM results"):
        results[member] += points
    totals = query(
        database, "SELECT player_id, points FROM totals WHERE period = 'total' AND game = 'all'"
    )
    assert dict(totals) == +results == points_from_moves(database) != {}


def points_from_moves(database):
    """The scoring rule of the manual, applied afresh to the stored moves."""
    points = Counter()
    for id, setup, ending in query(
        database, "SELECT id, setup, ending FROM rounds WHERE ending NOT NULL"
    ):
        setup, hits, misses = json.loads(setup), Counter(), Counter()
        for member, move, answer in query(
            database, "SELECT player_id, move, answer FROM moves WHERE round_id = ?", id
        ):
            hits[member] += fold(setup["word"]).count(move) * (answer == "hit")
            misses[member] += answer == "miss"
        bonus = {"easy": 2, "medium": 4, "hard": 6}[setup["tier"]] * (ending == "won")
        points += Counter(
            {member: max(0, n - misses[member]) + bonus for member, n in (+hits).items()}
        )
    return points


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_sigterm_finishes_pending_boards_and_logs_hold_no_secret(discord, database):
    async with running(discord, database.parent, settings={"LOG_LEVEL": "debug"}) as process:
        await discord.ask(1, 2, "!pendu ||xylophone||")
        await discord.say(1, 3, "quelle confidence")
        await discord.say(1, 3, "o")
        await until(lambda: moves(database, 1))
        process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(process.wait(), 60) == 0
    assert ["user3 : **O**" in board for board in boards(discord, 1)] == [True]
    log = (database.parent / "log").read_text(encoding="utf-8")
    assert str(database) in log
    assert not re.search("xylophone|confidence|test-token|Traceback|ERROR", log)


async def test_failed_sends_arrive_later(discord, bot):
    async def move_through(channel, *faults):
        await discord.ask(channel, 2, SECRET)
        discord.messages.faults.extend(faults)
        await discord.say(channel, 3, "v")
        await until(lambda: not discord.messages.faults)

    await move_through(1, Fault(429))
    await move_through(2, Fault(500, after_posting=True))
    await settles_on(discord, 2, "user3 : **V**")
    await move_through(3, Fault(503))
    await settles_on(discord, 3, "user3 : **V**")
    await move_through(4, Fault(503, after_posting=True))
    await discord.say(4, 4, "i")
    await settles_on(discord, 4, "user4 : **I**")
    await settles_on(discord, 1, "user3 : **V**")
    assert "user3 : **V**" in boards(discord, 4)[0]


async def test_a_locked_database_refuses_the_move_and_then_play_resumes(discord, bot, database):
    await discord.ask(1, 2, SECRET)
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await discord.say(1, 3, "v")
        await until(lambda: "rien n’a été enregistré" in discord.shown[1][-1].text)
    assert "`_ I _ _ _ - _ I _ _`" in (await discord.ask(1, 3, "i")).text
    assert moves(database, 1) == [(3, "i")]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_refuses_the_move_and_then_play_resumes(discord, bot, database):
    import resource

    await discord.ask(1, 2, SECRET)
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
    assert "rien n’a été enregistré" in (await discord.ask(1, 3, "v")).text
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
    assert "`_ I _ _ _ - _ I _ _`" in (await discord.ask(1, 3, "i")).text
    assert moves(database, 1) == [(3, "i")]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_channel_deleted_on_a_full_disk_leaves_no_traceback(discord, bot, database):
    import resource

    await discord.ask(1, 2, SECRET)
    _, most = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    # The log has room, but a -wal that has just been emptied has none for a single page.
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4096, most))
    await discord.gateway.dispatch("CHANNEL_DELETE", payloads.channel(1, payloads.SERVER_ID))
    await until(lambda: b"left to expire" in (database.parent / "log").read_bytes())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_sigterm_during_a_long_erasure_leaves_no_traceback(discord, database):
    query(database, "INSERT INTO servers (id, left_at) VALUES (5, 0)")
    query(
        database,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)"
        " INSERT INTO daily_streaks SELECT i, 5, 1, 1, 1, 1 FROM n",
    )
    async with running(discord, database.parent) as process:
        await until(lambda: not query(database, "SELECT 1 FROM daily_streaks WHERE member_id = 1"))
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0
    assert b"Traceback" not in (database.parent / "log").read_bytes()


async def test_a_flood_of_commands_is_slowed_but_moves_never_are(discord, bot, database):
    discord.has_limits = False
    for channel in (1, 2):
        await discord.ask(channel, 2, SECRET)
    await settles_on(discord, 1, "pas pu supprimer")
    discord.shown[1].clear()
    for command in ["!aide", "!saut 1 1", "œ"] * 30:
        await discord.say(1, 3, command)
    for _ in range(30):
        await discord.say(2, 3, "!propose v")
    await until(lambda: len(moves(database, 2)) == 30 and len(discord.shown[1]) >= 13)
    await discord.say(1, 4, "!profil")  # its answer queues behind any that is still to come
    await until(lambda: "profil" in discord.shown[1][-1].text)
    assert len(discord.shown[1]) == 12 + 1 + 1
    assert sum("Doucement" in shown.text for shown in discord.shown[1]) == 1
