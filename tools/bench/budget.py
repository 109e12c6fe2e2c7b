"""Many channels at once, under Discord's global limit."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bot.store.files import migrate
from tools.bench.contenders import LOBBY, RECRE, Contender, contender, only_player, p95, server_of
from tools.loopback import payloads

_RESTORED = 10_000


async def budget() -> None:
    """One typed move every 2 s in each channel for 30 s; 150 ms a request, and every limit."""
    for count in (20, 50, 100, 200):
        async with contender(RECRE, count, is_limited=True) as bot:
            channels, random = range(1, count + 1), Random(1)
            await asyncio.gather(
                *(bot.time(each, "!batman 9999 9999 100", alone=True) for each in channels)
            )
            await asyncio.sleep(6)
            said = await asyncio.gather(*(_play(bot, c, 2 * random.random()) for c in channels))
            await _quiet(bot)
            waits = [
                next(board.at - at for board in bot.discord.shown[channel] if jump in board.text)
                for channel, jumps in zip(channels, said, strict=True)
                for jump, at in jumps.items()
            ]
            old = sum(len(bot.discord.standing[channel]) - 1 for channel in channels)
            refused = bot.discord.count(429)
            print(
                f"{count} channels: p95 {p95(waits):.2f} s, {refused} 429s, {old} old boards left"
            )


async def _play(bot: Contender, channel: int, delay: float) -> dict[str, float]:
    said = {}
    await asyncio.sleep(delay)
    for n in range(15):
        said[f"({n}, {n}) →"] = time.perf_counter()
        await bot.discord.say(channel, only_player(channel), f"{n} {n}")
        await asyncio.sleep(2)
    return said


async def _quiet(bot: Contender) -> None:
    seen = 0
    while seen < (seen := len(bot.discord.requests)):
        await asyncio.sleep(6)


async def expiry() -> None:
    """10,000 restored rounds expire together, and a move is made elsewhere every 2 s for 30 s."""
    async with contender(RECRE, _RESTORED, _fill_rounds, is_limited=True) as bot:
        discord, waits = bot.discord, []
        await bot.time(LOBBY, "!batman 9999 9999 100")
        with closing(sqlite3.connect(bot.database)) as db:
            for id, channel in db.execute("SELECT board_id, channel_id FROM rounds WHERE id < 1e6"):
                discord.standing[channel][id] = payloads.message(id, channel, payloads.BOT_ID)
            while not db.execute("SELECT count(ending) FROM rounds").fetchone()[0]:
                await asyncio.sleep(0.02)
        for n in range(15):
            waits.append(await bot.time(LOBBY, f"{n} {n}") / 1000)
            await asyncio.sleep(2)
        shown = sum(bool(discord.shown[channel]) for channel in range(1, _RESTORED + 1))
        print(f"{discord.count(429)} 429s; slowest move {max(waits):.2f} s; {shown} expiries shown")


def _fill_rounds(database: Path) -> None:
    migrate(database)
    setup = json.dumps({"word": "licence", "language": "fr", "mode": "dictionary"})
    channels = range(1, _RESTORED + 1)
    with closing(sqlite3.connect(database)) as db, db:
        db.executemany(
            "INSERT INTO rounds (id, server_id, channel_id, starter_id, game, options, setup,"
            " board_id) VALUES (?, ?, ?, 1, 'hangman', '', ?, ?)",
            [(id, server_of(id), id, setup, id) for id in channels],
        )
        db.executemany(
            "INSERT INTO servers (id, settings) VALUES (?, '{\"idle_minutes\": 0.25}')",
            {(server_of(id),) for id in channels},
        )
