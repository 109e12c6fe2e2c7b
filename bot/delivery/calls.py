"""One request from a member, typed or clicked, and the way to answer it."""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.core.refusal import Refusal
from bot.core.reply import Form, Reply
from bot.core.round import NO_SERVER, Player, Request, Seat
from bot.core.wording import Wording
from bot.delivery.errors import Undelivered, delivering
from bot.delivery.messages import room_for, to_edit, to_modal, to_send
from bot.delivery.permissions import bot_permissions

log = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 3)
_DEFER_SECONDS = 1  # of the three that Discord allows; the rest is for the network


class Call(Request, ABC):
    # A click changes its board in place; anything else moves the board to the bottom.
    is_click = False

    def __init__(
        self,
        id: int,
        user: discord.User | discord.Member,
        seat: Seat,
        server: discord.Guild | None,
        channel: object,
        wording: Callable[[int], Wording],
    ) -> None:
        super().__init__(id, Player(user.id, user.display_name))
        self.seat = seat
        self.server_id = seat.server_id
        self.server = server
        self.channel = channel
        self._wording = wording

    @property
    def t(self) -> Wording:
        return self._wording(self.server_id)

    @property
    def room(self) -> int:
        """How many characters one answer can hold."""
        return room_for(self.bot_permissions)

    @property
    def bot_permissions(self) -> discord.Permissions:
        return bot_permissions(self.channel)

    @property
    @abstractmethod
    def member_permissions(self) -> discord.Permissions: ...

    @abstractmethod
    async def say(self, reply: Reply, *, private: bool = False) -> None:
        """Answer. `private` is a wish that only an interaction can grant."""

    def require_server(self) -> None:
        if self.server_id == NO_SERVER:
            raise Refusal("server-only")

    def require_manager(self) -> None:
        self.require_server()
        if not self.member_permissions.manage_guild:
            raise Refusal("managers-only")


class TypedCall(Call):
    def __init__(self, message: discord.Message, wording: Callable[[int], Wording]) -> None:
        seat = Seat(message.guild.id if message.guild else NO_SERVER, message.channel.id)
        super().__init__(message.id, message.author, seat, message.guild, message.channel, wording)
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
                with delivering():
                    message = to_send(reply, self.bot_permissions)
                    await self.message.channel.send(**message, nonce=nonce)
                return
            except Undelivered as error:
                if pause is None or not error.is_temporary:
                    raise
                await asyncio.sleep(pause)

    async def delete_message(self) -> bool:
        """Whether the member's message is gone."""
        if not self.bot_permissions.manage_messages:
            return False
        try:
            with delivering():
                await self.message.delete()
        except Undelivered as error:
            return error.status == 404
        return True


class InteractionCall(Call):
    """Deferred only once it is slow: most answers take one request, and pick their privacy."""

    def __init__(self, interaction: discord.Interaction, wording: Callable[[int], Wording]) -> None:
        seat = Seat(interaction.guild_id or NO_SERVER, interaction.channel_id or 0)
        server = interaction.guild
        channel = server and server.get_channel_or_thread(seat.channel_id)
        super().__init__(interaction.id, interaction.user, seat, server, channel, wording)
        self.interaction = interaction
        self.is_click = interaction.message is not None
        self._answering = asyncio.Lock()
        self._deadline: asyncio.Task[None] | None = None
        self._thinks_privately: bool | None = None  # None unless "thinking…" stands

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

    @property
    def pressed_id(self) -> int | None:
        """The message whose button or menu was just used. A form may have been open for long."""
        message, is_form = self.interaction.message, self.interaction.type.name == "modal_submit"
        return message.id if message and not is_form else None

    def defer_when_slow(self, *, private: bool = True) -> None:
        """`private` is what the answer is expected to be. `finish` must follow."""

        async def wait() -> None:
            await asyncio.sleep(_DEFER_SECONDS)
            async with self._answering:
                await self._defer(private)

        self._deadline = asyncio.create_task(wait())

    async def say(self, reply: Reply, *, private: bool = False) -> None:
        interaction, allowed = self.interaction, self.bot_permissions
        async with self._answering:
            thinks_privately, self._thinks_privately = self._thinks_privately, None
            with delivering():
                if not interaction.response.is_done():
                    message = to_send(reply, allowed)
                    await interaction.response.send_message(**message, ephemeral=private)
                elif thinks_privately is None:
                    await interaction.followup.send(**to_send(reply, allowed), ephemeral=private)
                elif thinks_privately == private:
                    await interaction.edit_original_response(**to_edit(reply, allowed))
                else:
                    # The first message after "thinking…" is as public as that was.
                    await interaction.edit_original_response(content="…")
                    await interaction.followup.send(**to_send(reply, allowed), ephemeral=private)
                    await interaction.delete_original_response()

    async def replace_clicked(self, reply: Reply) -> None:
        async with self._answering:
            message = to_edit(reply, self.bot_permissions)
            with delivering():
                if self.interaction.response.is_done():
                    await self.interaction.edit_original_response(**message)
                else:
                    await self.interaction.response.edit_message(**message)

    async def open(self, form: Form) -> None:
        """A form must be the first answer, so nothing slow may come before this."""
        async with self._answering:
            with delivering():
                await self.interaction.response.send_modal(to_modal(form))

    async def finish(self) -> None:
        """Acknowledge a call whose whole answer was a board, and leave no "thinking…" behind."""
        async with self._answering:
            if self._deadline:
                self._deadline.cancel()
            await self._defer(private=True)
            if self._thinks_privately is not None:
                self._thinks_privately = None
                with suppress(Undelivered), delivering():
                    await self.interaction.delete_original_response()

    async def _defer(self, private: bool) -> None:
        if self.interaction.response.is_done():
            return
        try:
            with delivering():
                await self.interaction.response.defer(ephemeral=private, thinking=not self.is_click)
            self._thinks_privately = None if self.is_click else private
        except Undelivered as error:
            log.warning("An interaction could not be acknowledged: %s", error)


async def download(attachment: discord.Attachment, max_bytes: int) -> bytes:
    """discord.py reads a file of any size, so its declared size is checked first."""
    if attachment.size > max_bytes:
        raise Refusal("file-too-large", kibibytes=max_bytes >> 10)
    try:
        with delivering():
            return await attachment.read()
    except Undelivered as error:
        raise Refusal("file-not-downloaded") from error
