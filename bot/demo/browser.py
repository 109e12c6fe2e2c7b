"""`recre demo --web`: the simulated server in a page that looks like Discord."""

import asyncio
import webbrowser
from typing import Any

from bot.config import Config
from bot.core.wording import Wording
from bot.demo.world import OWNER, open_world

_TICK_SECONDS = 1
_CLASS = (OWNER, "bob", "chloé", "david", "emma")


async def play(config: Config, seed: int | None) -> None:
    # The bot may not delete messages here: the page would show a deleted spoiler as a failed send.
    async with open_world(config, seed, may_delete=False) as world:
        env, t = world.env, Wording(config.language, config.prefix)
        viewers = [world.member(name) for name in _CLASS]
        locale = "fr" if config.language == "fr" else "en-GB"
        async with env.preview(
            world.channel, viewers=viewers, layout="channel", locale=locale
        ) as preview:
            print(t("demo-web", url=preview.url))
            await asyncio.to_thread(webbrowser.open, preview.url)
            busy = _one_at_a_time(preview)
            closed = asyncio.create_task(preview.wait_closed())
            while not (await asyncio.wait([closed], timeout=_TICK_SECONDS))[0]:
                async with busy:
                    requests = len(env.http_requests)
                    await world.catch_up()
                    if len(env.http_requests) > requests:
                        await preview.refresh()


def _one_at_a_time(preview: Any) -> asyncio.Lock:
    """Make the page's actions wait for a lock, since simcord drops one made during a clock tick."""
    lock, act = asyncio.Lock(), preview._action

    async def act_in_turn(*arguments: object) -> object:
        async with lock:
            return await act(*arguments)

    preview._action = act_in_turn
    return lock
