"""What could stop everyone at once: thousands of servers' clocks, a silent network, a restart."""

import asyncio
import gc
import itertools
import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.features.announcements.announcements import MORNING
from bot.features.daily.challenges import MIDNIGHT
from bot.store.files import migrate
from tools.bench.contenders import LOBBY, RECRE, Contender, contender, server_of
from tools.bench.reader import typical_input
from tools.loopback.process import running, until

_SERVERS = 2000
_MOVING = range(1, 10)
_LEAD_SECONDS = 20  # from the bot's start to the hour
_HUGE_HUNT = "!batman chaud 10000 10000 100"


async def morning() -> None:
    """2,000 servers announce at 8:00, and then pass midnight, while one plays. No latency."""
    for hour, kind in ((8, MORNING), (0, MIDNIGHT)):
        tomorrow = datetime.now(ZoneInfo("Europe/Paris")) + timedelta(days=1)
        due = tomorrow.replace(hour=hour, minute=0, second=0)
        ahead = due.timestamp() - _LEAD_SECONDS - time.time()
        fill = partial(_fill_servers, kind, due)
        async with contender(
            RECRE, 10 * _SERVERS, fill, is_limited=True, seconds_ahead=ahead
        ) as bot:
            bot.discord.latency = 0
            for channel in _MOVING:
                await bot.time(channel, "!batman 9999 9999 100")
            await asyncio.sleep(due.timestamp() - ahead - time.time() - 1)
            print(f"{hour}:00: {await _play_through(bot, due)}")


async def _play_through(bot: Contender, due: datetime) -> str:
    started, before = time.perf_counter(), bot.mebibytes()
    peak, moves, commands = before, [], []
    gc.disable()  # the stand-in's own pauses would count as the bot's
    with closing(sqlite3.connect(bot.database)) as db:
        for channel in itertools.cycle(_MOVING):
            commands.append(await bot.discord.slash(LOBBY, bot.player(), "aide"))
            moves.append(await bot.time(channel, "-1 -1"))
            peak = max(peak, bot.mebibytes())
            await asyncio.sleep(0.25)
            query = "SELECT 1 FROM agenda WHERE due_at < ? LIMIT 1"
            if not db.execute(query, (due.timestamp() + 3600,)).fetchall():
                break
    gc.enable()
    missed = sum(bot.discord.exchange(each).wait is None for each in commands)
    return (
        f"took {time.perf_counter() - started:.0f} s; slowest move {max(moves):.0f} ms;"
        f" {missed} of {len(commands)} slash commands missed; grew {peak - before:.0f} MiB;"
        f" {bot.discord.count(429)} 429s"
    )


def _fill_servers(kind: str, due: datetime, database: Path) -> None:
    migrate(database)
    with closing(sqlite3.connect(database)) as db, db:
        for channel in range(10, 10 * _SERVERS + 1, 10):
            id, settings = server_of(channel), json.dumps({"announcements": channel})
            db.execute("INSERT INTO servers (id, settings) VALUES (?, ?)", (id, settings))
            db.execute("INSERT INTO agenda VALUES (?, ?, ?, ?)", (kind, id, id, due.timestamp()))
            db.execute(
                "INSERT INTO daily_servers (server_id, first_open_day) VALUES (?, ?)",
                (id, due.toordinal() - 1),
            )


async def silence() -> None:
    """50 boards are taken by the network and never answered, and then another channel asks."""
    async with contender(RECRE, 60, is_limited=True) as bot:
        discord = bot.discord
        discord.silences = 50
        for channel in range(1, 51):
            await discord.say(channel, bot.player(), "!pendu")
        await until(lambda: not discord.silences)
        wait = await bot.time(60, "!aide")
        await until(lambda: all(discord.standing[channel] for channel in range(1, 51)))
        await asyncio.sleep(5)
        doubled = sum(len(discord.standing[channel]) > 1 for channel in range(1, 51))
        print(f"answered after {wait / 1000:.1f} s; {doubled} boards doubled")


async def restart() -> None:
    """From the start of the process to its first answer, with 45 huge hunts of 99 jumps or none."""
    async with contender(RECRE, 45) as bot:
        for channel in range(1, 46):
            await bot.time(channel, _HUGE_HUNT)
        before = bot.cpu_ms()
        for n in range(1, 100):
            await asyncio.gather(
                *(bot.discord.say(c, bot.player(), f"{n} 0") for c in range(1, 46))
            )
            await asyncio.sleep(0.1)
        with closing(sqlite3.connect(bot.database)) as db:
            await until(lambda: db.execute("SELECT count(*) FROM moves").fetchone() == (45 * 99,))
        print(f"a jump: {(bot.cpu_ms() - before) / 45 / 99:.1f} ms of CPU")
        await asyncio.sleep(10)
        print(f"45 hunts: {await _start_again(bot):.1f} s")
    async with contender(RECRE, 45) as bot:
        print(f"none: {await _start_again(bot):.1f} s")


async def _start_again(bot: Contender) -> float:
    bot.process.kill()
    await until(lambda: not bot.process.is_running())
    started = time.perf_counter()
    async with running(bot.discord, bot.database.parent):
        await bot.time(LOBBY, "!aide")
        return time.perf_counter() - started


async def slow_jobs() -> None:
    """A hangman move, while the workers are kept busy and a huge warm hunt waits for one."""
    async with contender(RECRE, 30) as bot:
        discord, member, heavy = bot.discord, bot.player(), typical_input(10 << 20)
        await bot.time(1, "!pendu")
        await asyncio.sleep(2)
        for channel in range(2, 7):
            await discord.say(channel, member, "!solve chaud 10000 10000")
        await discord.say(1, member, _HUGE_HUNT)
        print(f"after one member's five, in that channel: {await bot.time(1, 'e'):.0f} ms")
        await asyncio.sleep(15)
        for channel in range(7, 27):
            await discord.say(channel, bot.player(), _HUGE_HUNT)
        for channel in (27, 28):
            await discord.say(channel, bot.player(), "!sub", heavy)
        print(f"after 20 such hunts and two heavy files: {await bot.time(1, 'a'):.0f} ms")
