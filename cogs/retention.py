"""Erases a server's data 30 days after the bot was removed from it."""

import asyncio
import logging

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.client import Recre
from bot.store import servers
from bot.store.errors import StoreBusy
from cogs.base import BaseCog

log = logging.getLogger(__name__)

KEPT_SECONDS = 30 * 24 * 3600
_RETRY_SECONDS = 600


class Retention(BaseCog):
    _next_erasure: asyncio.TimerHandle | None = None

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    async def on_arrival(self, _: discord.Guild | None = None) -> None:
        await self._take_stock()

    # An outage does not fire this: the server stays in `bot.guilds`, as unavailable.
    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._take_stock(just_left=server.id)

    async def _take_stock(self, just_left: int | None = None) -> None:
        bot, now = self.bot, utcnow().timestamp()
        if not bot.is_ready():  # the list of servers is not whole yet
            return
        waits = []
        try:
            await servers.record_presence(bot.db, [each.id for each in bot.guilds], now, just_left)
            for server_id, left_at in (await servers.departures(bot.db)).items():
                if now < left_at + KEPT_SECONDS:
                    waits.append(left_at + KEPT_SECONDS - now)
                else:
                    await bot.servers.erase(server_id)
                    await bot.dictionary.reload_bans(server_id)
        except StoreBusy as error:
            log.warning("The list of servers could not be brought up to date: %s", error)
            waits.append(_RETRY_SECONDS)

        if self._next_erasure:
            self._next_erasure.cancel()
        if waits:
            self._next_erasure = asyncio.get_running_loop().call_later(
                min(waits) + 1, lambda: bot.background.spawn(self._take_stock())
            )


async def setup(bot: Recre) -> None:
    await bot.add_cog(Retention(bot))
