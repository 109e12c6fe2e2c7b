"""One request from a member, typed or clicked, and the way to answer it."""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from contextlib import suppress

import discord

from bot.core.reply import Reply
from bot.core.round import NO_SERVER, Player
from bot.core.wording import Wording
from bot.delivery.permissions import REQUEST_ERRORS, bot_permissions, is_passing
from bot.features.settings.settings import Servers

log = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 3)


class Call(ABC):
    # A click changes its board in place; anything else moves the board to the bottom.
    is_click = False

    def __init__(
        self,
        id: int,
        user: discord.User | discord.Member,
        server_id: int | None,
        channel_id: int,
        channel: object,
        servers: Servers,
    ) -> None:
        self.id = id
        self.member = Player(user.id, user.display_name)
        self.server_id = server_id or NO_SERVER
        self.channel_id = channel_id
        self.channel = channel
        self._servers = servers

    @property
    def t(self) -> Wording:
        return self._servers.wording(self.server_id)

    @property
    def bot_permissions(self) -> discord.Permissions:
        return bot_permissions(self.channel)

    @property
    @abstractmethod
    def member_permissions(self) -> discord.Permissions: ...

    @abstractmethod
    async def say(self, reply: Reply, *, private: bool = False) -> None:
        """Answer. `private` is a wish that only an interaction can grant."""


class TypedCall(Call):
    def __init__(self, message: discord.Message, servers: Servers) -> None:
        channel, server_id = message.channel, message.guild.id if message.guild else None
        super().__init__(message.id, message.author, server_id, channel.id, channel, servers)
        self.message = message

    @property
    def member_permissions(self) -> discord.Permissions:
        author = self.message.author
        if isinstance(author, discord.Member):
            with suppress(discord.ClientException):  # a thread whose parent is not in the cache
                return self.message.channel.permissions_for(author)
        return discord.Permissions.none()

    async def say(self, reply: Reply, *, private: bool = False) -> None:
        if not self.bot_permissions.send_messages:
            return
        nonce = secrets.token_hex(8)
        for pause in (*_RETRY_SECONDS, None):
            try:
                message = reply.to_message(self.bot_permissions)
                await self.message.channel.send(**message, nonce=nonce)
                return
            except REQUEST_ERRORS as error:
                if pause is None or not is_passing(error):
                    raise
                await asyncio.sleep(pause)


class InteractionCall(Call):
    def __init__(self, interaction: discord.Interaction, servers: Servers) -> None:
        channel_id = interaction.channel_id or 0
        channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
        user, server_id = interaction.user, interaction.guild_id
        super().__init__(interaction.id, user, server_id, channel_id, channel, servers)
        self.interaction = interaction
        self.is_click = interaction.message is not None
        self._deferring: asyncio.Task[None] | None = None
        self._has_answered = False

    @property
    def member_permissions(self) -> discord.Permissions:
        return self.interaction.permissions if self.server_id else discord.Permissions.none()

    @property
    def bot_permissions(self) -> discord.Permissions:
        """For a channel that is not in the cache, such as a private thread, Discord tells."""
        if self.channel or not self.server_id:
            return super().bot_permissions
        allowed = self.interaction.app_permissions
        allowed.send_messages |= allowed.send_messages_in_threads
        return allowed

    def defer(self, *, private: bool = True) -> None:
        """Acknowledge in the background: waiting for Discord would cost the call its turn."""
        self._deferring = self._deferring or asyncio.create_task(self._defer(private))

    async def say(self, reply: Reply, *, private: bool = False) -> None:
        self._has_answered = True
        message = reply.to_message(self.bot_permissions)
        if self._deferring:
            await self._deferring
        if self.interaction.response.is_done():
            await self.interaction.followup.send(**message, ephemeral=private)
        else:
            await self.interaction.response.send_message(**message, ephemeral=private)

    async def replace_clicked(self, reply: Reply) -> None:
        self.defer()
        assert self._deferring
        await self._deferring
        await self.interaction.edit_original_response(**reply.to_edit(self.bot_permissions))

    async def finish(self) -> None:
        """When the board was the whole answer, take "thinking…" away."""
        if self._deferring:
            await self._deferring
            if self.interaction.response.is_done() and not (self.is_click or self._has_answered):
                await self.interaction.delete_original_response()

    async def _defer(self, private: bool) -> None:
        try:
            await self.interaction.response.defer(ephemeral=private, thinking=not self.is_click)
        except REQUEST_ERRORS as error:
            log.warning("An interaction could not be acknowledged: %s", error)
