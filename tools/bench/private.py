"""A crowd of private rounds in one channel."""

import asyncio
import gc
import sys
from random import Random

from tools.bench.contenders import RECRE, Contender, contender, spread
from tools.loopback import payloads
from tools.loopback.interactions import Exchange
from tools.loopback.messages import walk

_MEMBERS = 750


async def private() -> None:
    """750 members play the daily word at once, a key every 3 s each, under every limit."""
    print("alone:", await _crowd())
    neighbour = await asyncio.create_subprocess_exec(sys.executable, "-c", "while True: pass")
    try:
        print("beside a program that takes a whole core:", await _crowd())
    finally:
        neighbour.kill()
        await neighbour.wait()


async def _crowd() -> str:
    async with contender(RECRE, 1, is_limited=True) as bot:
        bot.discord.latency, random = 0, Random(1)
        card = await bot.discord.ask(1, bot.player(), "!defi")
        players = (_play(bot, card.id, 3 * random.random(), random) for _ in range(_MEMBERS))
        gc.disable()  # the stand-in's own pauses, up to 250 ms, would count as the bot's
        clicks = [click for played in await asyncio.gather(*players) for click in played]
        gc.enable()
        waits = [1000 * click.wait for click in clicks if click.wait is not None]
        return (
            f"{len(clicks)} clicks, {len(clicks) - len(waits)} past 3 s, {spread(waits)},"
            f" {sum(click.requests > 1 for click in clicks)} with a second request,"
            f" {bot.discord.count(429)} 429s, {len(bot.discord.standing[1])} message in the channel"
        )


async def _play(bot: Contender, card_id: int, delay: float, random: Random) -> list[Exchange]:
    member, message_id, keys = bot.player(), card_id, ["daily:hangman:0"]
    clicks = []
    await asyncio.sleep(delay)
    while keys:
        click = await bot.discord.use(1, member, message_id, payloads.button(random.choice(keys)))
        clicks.append(bot.discord.exchange(click))
        await asyncio.sleep(3)
        if not clicks[-1].messages:
            break
        board = clicks[-1].messages.pop()
        live = (part for part in walk(board["components"]) if not part.get("disabled"))
        ids = (part.get("custom_id", "") for part in live)
        message_id, keys = int(board["id"]), [id for id in ids if id.startswith("key:")]
    return clicks
