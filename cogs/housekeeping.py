"""What happens to rounds and data when connections, channels and servers come and go."""

import logging
from collections.abc import Iterator

import discord
from discord.ext import commands, tasks

from bot.client import Recre
from bot.play.live import LiveRound
from bot.store.errors import StoreBusy
from cogs.base import Topic

log = logging.getLogger(__name__)


class Housekeeping(Topic):
    async def cog_unload(self) -> None:
        self.take_stock.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Playing as %s on %d servers", self.bot.user, len(self.bot.guilds))
        self.bot.referee.catch_up()
        if not self.take_stock.is_running():
            self.take_stock.start()

    # Nobody can play while the bot is away, so that time is not idle time.
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        for live in self._rounds_on(shard_id):
            live.stop_idle_timer()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        for live in self._rounds_on(shard_id):
            self.bot.referee.restart_idle_timer(live)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.referee.abandon(lambda round: round.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.bot.referee.abandon(lambda round: round.channel_id == thread.thread_id)

    # An outage fires neither of these: the server stays in `bot.guilds`, as unavailable.
    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self.bot.referee.abandon(lambda round: round.server_id == server.id)
        await self.take_stock()

    @commands.Cog.listener()
    async def on_guild_join(self, _: discord.Guild) -> None:
        await self.take_stock()

    @tasks.loop(hours=6)
    async def take_stock(self) -> None:
        if not self.bot.is_ready():  # the list of servers is not whole yet
            return
        try:
            erased = await self.bot.servers.record_presence([each.id for each in self.bot.guilds])
        except StoreBusy as error:
            log.warning("The list of servers could not be brought up to date: %s", error)
            return
        for server_id in erased:
            self.bot.dictionary.bans.pop(server_id, None)

    def _rounds_on(self, shard_id: int) -> Iterator[LiveRound]:
        shards = self.bot.shard_count or 1
        live_rounds = self.bot.referee.live_rounds()
        return (live for live in live_rounds if (live.round.server_id >> 22) % shards == shard_id)


async def setup(bot: Recre) -> None:
    await bot.add_cog(Housekeeping(bot))
