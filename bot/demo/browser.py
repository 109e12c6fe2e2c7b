"""`recre demo --web`: the simulated server in a page that looks like Discord."""

import asyncio
import webbrowser
from contextlib import suppress

import simcord

from bot.config import Config
from bot.core.wording import Wording
from bot.demo.world import OWNER, open_world

_TICK_SECONDS = 1


async def play(config: Config, seed: int | None) -> None:
    # The page takes a message that the bot deletes at once, a spoiler, for a failed send.
    async with open_world(config, seed, may_delete=False) as world:
        env, t = world.env, Wording(config.language, config.prefix)
        viewers = [world.member(OWNER), world.member("bob")]
        locale = "fr" if config.language == "fr" else "en-GB"
        async with env.preview(
            world.channel, viewers=viewers, layout="channel", locale=locale
        ) as preview:
            print(t("demo-web", url=preview.url))
            await asyncio.to_thread(webbrowser.open, preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            while not closed.done():
                await asyncio.wait([closed], timeout=_TICK_SECONDS)
                # Refused while the page is in the middle of an action; the next tick makes up.
                with suppress(simcord.SetupError):
                    requests = len(env.http_requests)
                    await world.catch_up()
                    if len(env.http_requests) > requests:
                        await preview.refresh()
