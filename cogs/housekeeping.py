"""What happens to live rounds when connections, channels and servers come and go."""

import logging
from collections.abc import Iterator

import discord
from discord.ext import commands

from bot.client import Recre
from bot.delivery.board import LiveRound
from cogs.base import BaseCog

log = logging.getLogger(__name__)


class Housekeeping(BaseCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Playing as %s on %d servers", self.bot.user, len(self.bot.guilds))
        self.bot.referee.catch_up()

    # Nobody can play while the bot is away, so that time is not idle time.
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        for live in self._rounds_on(shard_id):
            live.idle_timer.pause()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        for live in self._rounds_on(shard_id):
            self.bot.referee.restart_idle_timer(live, live.idle_timer.seconds_left)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.referee.abandon(lambda round: round.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.bot.referee.abandon(lambda round: round.channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self.bot.referee.abandon(lambda round: round.server_id == server.id)

    def _rounds_on(self, shard_id: int) -> Iterator[LiveRound]:
        shards = self.bot.shard_count or 1
        live_rounds = self.bot.referee.live_rounds()
        return (live for live in live_rounds if (live.round.server_id >> 22) % shards == shard_id)


async def setup(bot: Recre) -> None:
    await bot.add_cog(Housekeeping(bot))
