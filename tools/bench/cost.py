"""What moves, rounds and chat cost the process."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from tools.bench.contenders import FLOOR, LONG_WORD, PEER, RECRE, Contender, contender


async def cpu() -> None:
    """CPU a move, in waves over 200 channels that each make different moves."""
    channels, random, spent = range(1, 201), Random(1), Counter[str]()
    async with (
        contender(RECRE, 200) as hangman,
        contender(RECRE, 200) as hunt,
        contender(FLOOR, 200) as floor,
        contender(PEER, 20) as peer,
    ):
        bots = {"hangman": hangman, "hunt": hunt, "floor": floor, "peer": peer}
        words = {channel: "".join(random.sample(LONG_WORD, 14)) for channel in channels}
        played = {name: channels[:20] if bot is peer else channels for name, bot in bots.items()}
        for name, bot in bots.items():
            for channel in played[name]:
                start = "!batman 400 600" if bot is hunt else f"!pendu ||{words[channel]}||"
                await bot.time(channel, start, alone=bot is hunt)
        for wave in range(12):
            for name, bot in bots.items():
                before = bot.cpu_ms()
                for channel in played[name]:
                    if "💣" in bot.discord.shown[channel][-1].text:  # found by chance
                        continue
                    absent = sorted(set(LONG_WORD) - set(words[channel]))
                    letter = absent[wave // 3] if wave % 3 == 2 else words[channel][wave]
                    jump = f"{random.randrange(400)} {random.randrange(600)}"
                    await bot.time(channel, jump if bot is hunt else letter, alone=bot is hunt)
                await asyncio.sleep(0.3)
                spent[name] += round(bot.cpu_ms() - before)
    each = {name: spent[name] / 12 / len(played[name]) for name in bots}
    for name, milliseconds in each.items():
        print(f"{name}: {milliseconds:.2f} ms, {milliseconds / each['floor']:.2f} × the floor")


async def memory() -> None:
    """Resident memory with live rounds, half of them hunts, each three moves in."""
    async with contender(RECRE, 10_000) as recre, contender(FLOOR, 10_000) as floor:
        sizes = []
        for channels in (range(1, 1001), range(1001, 10_001)):
            for bot in (recre, floor):
                await _open_rounds(bot, channels)
            sizes.append((recre.mebibytes(), floor.mebibytes()))
    (few, floor_few), (many, floor_many) = sizes
    print(f"1,000 rounds: Récré {few:.0f} MiB, floor {floor_few:.0f} MiB, {few / floor_few:.2f} ×")
    slopes = [1024 * grown / 9000 for grown in (many - few, floor_many - floor_few)]
    print("each further round up to 10,000: Récré {:.1f} KiB, floor {:.1f} KiB".format(*slopes))

    async with contender(PEER, 21) as peer:
        await peer.time(21, "!pendu ||licence||")
        before = peer.mebibytes()
        for channel in range(1, 21):
            await peer.time(channel, "!pendu ||licence||")
        print(f"each further round up to 20: peer {(peer.mebibytes() - before) / 20:.1f} MiB")


async def _open_rounds(bot: Contender, channels: range) -> None:
    random = Random(1)

    async def open_round(channel: int) -> None:
        is_hunt = channel % 2
        await bot.time(channel, "!batman 400 600" if is_hunt else "!pendu", alone=True)
        for letter in random.sample(LONG_WORD, 3):
            if "💣" in bot.discord.shown[channel][-1].text:  # found by chance
                break
            jump = f"{random.randrange(400)} {random.randrange(600)}"
            await bot.time(channel, jump if is_hunt else letter, alone=True)

    waiting = iter(channels)

    async def lane(delay: float) -> None:
        await asyncio.sleep(delay)
        for channel in waiting:
            await open_round(channel)

    await asyncio.gather(*(lane(index / 100) for index in range(110)))
    await asyncio.sleep(2)


async def endurance() -> None:
    """Resident memory over 100,000 moves of finished rounds."""
    random, channels = Random(1), range(1, 101)
    async with contender(RECRE, 100) as bot:

        def ask(sql: str) -> int:
            with closing(sqlite3.connect(bot.database)) as db:
                return int(db.execute(sql).fetchone()[0])

        started = 0
        for goal in range(20_000, 100_001, 20_000):
            while ask("SELECT count(*) FROM moves") < goal:
                # A few rounds at a time: a backlog of events would be measured too.
                for channel in random.sample(channels, 5):
                    for text in ("!pendu", *random.sample(LONG_WORD + "z", 26)):
                        await bot.discord.say(channel, bot.player(), text)
                started += 5
                while ask("SELECT count(ending) FROM rounds") < started:
                    await asyncio.sleep(0.02)
            print(f"after {goal:,} moves: {bot.mebibytes():.1f} MiB")


async def chat() -> None:
    """5,000 chat messages in a channel where both games are live."""
    async with contender(RECRE, 2) as bot:
        await bot.time(1, "!pendu")
        await bot.time(1, "!batman")
        await asyncio.sleep(6)  # until the checkpoint that follows those writes is over
        before = len(bot.discord.requests), _worker_wakeups(bot), bot.cpu_ms()
        for index in range(5000):
            await bot.discord.say(1, bot.player(), f"quelle belle journée, {index} fois")
        await asyncio.sleep(3)
        after = len(bot.discord.requests), _worker_wakeups(bot), bot.cpu_ms()
    requests, wakeups, spent = (new - old for old, new in zip(before, after, strict=True))
    print(f"{requests} requests, {wakeups} database wake-ups, {spent / 5000:.2f} ms of CPU each")


def _worker_wakeups(bot: Contender) -> int:
    """Every query wakes one of the database's threads. Linux only."""
    # The first thread is the event loop; the heartbeat's wakes once in 41 s, after this is over.
    tasks = sorted(Path(f"/proc/{bot.process.pid}/task").iterdir(), key=lambda task: int(task.name))
    lines = (line for task in tasks[1:] for line in (task / "status").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))
