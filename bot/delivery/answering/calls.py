"""One request from a member, typed or clicked, and the way to answer it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import Player, Request
from bot.core.seat import NO_SERVER, Seat
from bot.core.wording import Wording
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.messages import room_for
from bot.delivery.sending.outbox import Priority
from bot.delivery.sending.permissions import bot_permissions
from bot.delivery.sending.sender import Sender


class Call(Request, ABC):
    def __init__(
        self,
        id: int,
        user: discord.User | discord.Member,
        seat: Seat,
        server: discord.Guild | None,
        channel: object,
        wording: Callable[[Seat], Wording],
        sender: Sender,
    ) -> None:
        super().__init__(id, Player(user.id, user.display_name))
        self.seat = seat
        self.server_id = seat.server_id
        self.server = server
        self.channel = channel
        self._user = user
        self._wording = wording
        self._sender = sender

    @property
    def t(self) -> Wording:
        return self._wording(self.seat)

    @property
    def room(self) -> int:
        """How many characters one answer can hold."""
        return room_for(self.answer_permissions)

    @property
    def answer_permissions(self) -> discord.Permissions:
        return self.bot_permissions

    @property
    def bot_permissions(self) -> discord.Permissions:
        return bot_permissions(self.channel)

    @property
    @abstractmethod
    def member_permissions(self) -> discord.Permissions: ...

    @property
    def is_moderator(self) -> bool:
        """Whether the member has Manage Messages on the whole server, not just here."""
        user = self._user if self.server else None
        return isinstance(user, discord.Member) and user.guild_permissions.manage_messages

    @abstractmethod
    async def say(self, reply: Reply, *, private: bool = False) -> int | None:
        """Answer, and give the message's id. Only an interaction can be answered in private."""

    async def say_channel_is_closed(self) -> None:
        """Tell the member in private that the bot cannot write in their channel."""
        reply = Reply(self.t("channel-closed", channel=f"<#{self.seat.channel_id}>"))
        with suppress(Undelivered):
            await self._say_elsewhere(reply)

    async def _say_elsewhere(self, reply: Reply) -> None:
        await self.say(reply, private=True)

    def require_server(self) -> None:
        if self.server_id == NO_SERVER:
            raise Refusal("server-only")

    def require_moderator(self) -> None:
        self.require_server()
        if not self.is_moderator:
            raise Refusal("moderators-only")

    def require_manager(self) -> None:
        self.require_server()
        if not self.member_permissions.manage_guild:
            raise Refusal("managers-only")


class TypedCall(Call):
    def __init__(
        self, message: discord.Message, wording: Callable[[Seat], Wording], sender: Sender
    ) -> None:
        seat = Seat.of_channel(message.guild.id if message.guild else NO_SERVER, message.channel.id)
        server, channel = message.guild, message.channel
        super().__init__(message.id, message.author, seat, server, channel, wording, sender)
        self.message = message

    @property
    def member_permissions(self) -> discord.Permissions:
        author = self.message.author
        if isinstance(author, discord.Member):
            with suppress(discord.ClientException):  # a thread whose parent is not in the cache
                return self.message.channel.permissions_for(author)
        return discord.Permissions.none()

    async def say(self, reply: Reply, *, private: bool = False) -> int | None:
        if (allowed := self.bot_permissions).send_messages:
            return (await self._sender.send(self.seat, reply, allowed)).id
        return None

    async def _say_elsewhere(self, reply: Reply) -> None:
        direct = await self._sender.open_direct(self.member.id)
        await self._sender.send(direct, reply, discord.Permissions.none())

    async def delete_message(self) -> bool:
        """Delete the member's message, and return whether that worked."""
        if not self.bot_permissions.manage_messages:
            return False
        try:
            await self._sender.delete(self.seat, self.id, Priority.AWAITED)
        except Undelivered:
            return False
        return True
