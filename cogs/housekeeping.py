"""What happens to live rounds when connections, channels and servers come and go."""

import logging

import discord
from discord.ext import commands

from bot.client import Recre
from bot.delivery.boards import Boards
from bot.engine.engine import Engine, Where
from cogs.base import BaseCog

log = logging.getLogger(__name__)


class Housekeeping(BaseCog):
    def __init__(self, client: Recre, engine: Engine, boards: Boards) -> None:
        self._client = client
        self._engine = engine
        self._boards = boards

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Playing as %s on %d servers", self._client.user, len(self._client.guilds))
        await self._boards.catch_up()

    # Nobody can play while the bot is away, so that time is not idle time.
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._engine.pause_idle(self._on_shard(shard_id))

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._engine.resume_idle(self._on_shard(shard_id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._boards.abandon(lambda seat: seat.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._boards.abandon(lambda seat: seat.channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._boards.abandon(lambda seat: seat.server_id == server.id)

    def _on_shard(self, shard_id: int) -> Where:
        shards = self._client.shard_count or 1
        return lambda seat: (seat.server_id >> 22) % shards == shard_id


async def setup(bot: Recre) -> None:
    await bot.add_cog(Housekeeping(bot, bot.services.engine, bot.services.boards))
