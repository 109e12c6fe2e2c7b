"""What happens to live rounds when connections, channels and servers come and go."""

import logging

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.seat import Seat, SeatKind
from bot.delivery.boards.routing import Boards
from bot.delivery.sending.permissions import invite_link
from bot.engine.engine import Engine, Where
from bot.store.errors import StoreBusy
from cogs.base import BaseCog

log = logging.getLogger(__name__)


class Housekeeping(BaseCog):
    def __init__(self, client: Recre, engine: Engine, boards: Boards) -> None:
        self._client = client
        self._engine = engine
        self._boards = boards
        self._uptime = client.services.uptime
        client.services.sender.outbox.on_ban.append(self._on_ban)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Playing as %s on %d servers", self._client.user, len(self._client.guilds))
        if not self._client.guilds and (app_id := self._client.application_id):
            log.info("Invite it with this link: %s", invite_link(app_id))
        await self._boards.catch_up()
        await self._stop_conversations()  # the bot may have been invited while it was down

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._engine.pause_idle(("shard", shard_id), self._on_shard(shard_id))
        self._uptime.cut_off(("shard", shard_id))

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def note_connected(self, shard_id: int) -> None:
        await self._uptime.back(("shard", shard_id))

    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._engine.resume_idle(("shard", shard_id))

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Start restored rounds' idle timers, except on servers that are still unavailable."""
        for server in self._client.guilds:
            if server.unavailable:
                await self.on_guild_unavailable(server)
        self._engine.pause_idle(("shard", shard_id), self._on_shard(shard_id))
        await self.on_shard_back(shard_id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, server: discord.Guild) -> None:
        self._engine.pause_idle(("outage", server.id), lambda seat: seat.server_id == server.id)
        self._uptime.server_lost(server.id)

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        self._engine.resume_idle(("outage", server.id))
        await self._uptime.server_back(server.id)

    def _on_ban(self, is_banned: bool) -> None:
        if is_banned:
            self._engine.pause_idle("ban", lambda _: True)
            self._uptime.cut_off("ban")
        else:
            self._engine.resume_idle("ban")
            self._client.services.background.spawn(self._uptime.back("ban"))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda seat: seat.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda seat: seat.channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        log.info("Joined server %s", server.id)
        await self._stop_conversations()

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        """Private rounds are left to expire, so a daily try goes on if the bot is invited back."""
        log.info("Left server %s", server.id)
        await self._abandon(lambda seat: seat.server_id == server.id and seat.has_channel)
        self._engine.resume_idle(("outage", server.id))

    async def _stop_conversations(self) -> None:
        """Rounds that began on a server without the bot would go on outside that server's rules."""

        def is_on_a_server(seat: Seat) -> bool:
            is_conversation = seat.kind == SeatKind.CONVERSATION
            channel = is_conversation and self._client.get_channel(seat.channel_id)
            return isinstance(channel, discord.abc.GuildChannel | discord.Thread)

        await self._abandon(is_on_a_server)

    async def _abandon(self, is_gone: Where) -> None:
        try:
            await self._boards.abandon(is_gone)
        except StoreBusy as error:
            log.warning("Some rounds could not be stopped, and are left to expire: %s", error)

    def _on_shard(self, shard_id: int) -> Where:
        shards = self._client.shard_count or 1
        return lambda seat: (seat.server_id >> 22) % shards == shard_id


async def setup(bot: Recre) -> None:
    await bot.add_cog(Housekeeping(bot, bot.services.engine, bot.services.boards))
