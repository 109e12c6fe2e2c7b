"""Requests that are not boards, each through the outbox, and tried again where that can help."""

import asyncio
import random
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.core.reply import Reply
from bot.core.round import NO_SERVER, Seat
from bot.core.turns import Turns
from bot.delivery.errors import Undelivered, delivering
from bot.delivery.messages import to_send
from bot.delivery.outbox import Outbox, Priority, Ticket
from bot.delivery.permissions import bot_permissions

T = TypeVar("T")

ATTEMPTS = 4
_MAX_BACKOFF_SECONDS = 60
_MAX_WAITING = 200  # answers in one channel: over three minutes of Discord's pace


def backoff(failures: int) -> float:
    """Seconds before the next attempt. What failed together must not come back together."""
    return min(2.0 ** (failures - 1), _MAX_BACKOFF_SECONDS) * random.uniform(1, 1.5)


class Sender:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self.outbox = outbox
        self._client = client
        self._channels = Turns[Seat]()
        self._waiting = Counter[Seat]()

    async def request(
        self, server_id: int, priority: Priority, make: Callable[[], Awaitable[T]]
    ) -> T:
        failures = 0
        while True:
            try:
                async with self.outbox.slot(Ticket(server_id, priority)):
                    with delivering():
                        return await make()
            except Undelivered as error:
                failures += 1
                if failures == ATTEMPTS or not error.is_temporary:
                    raise
                await asyncio.sleep(backoff(failures))

    async def send(self, seat: Seat, reply: Reply, allowed: discord.Permissions) -> discord.Message:
        """One at a time in a channel, or those that wait for its limit would hold every slot."""
        if self._waiting[seat] >= _MAX_WAITING:
            raise Undelivered(OverflowError("too many answers wait for that channel"))
        channel, nonce = self.channel(seat), secrets.token_hex(8)
        self._waiting[seat] += 1
        try:
            async with self._channels.of(seat):
                return await self.request(
                    seat.server_id,
                    Priority.AWAITED,
                    lambda: channel.send(**to_send(reply, allowed), nonce=nonce),
                )
        finally:
            self._waiting[seat] -= 1
            if not self._waiting[seat]:
                del self._waiting[seat]

    async def send_direct(self, member_id: int, reply: Reply) -> None:
        opening = partial(self._client.http.start_private_message, str(member_id))
        channel = await self.request(NO_SERVER, Priority.AWAITED, opening)
        await self.send(Seat(NO_SERVER, int(channel["id"])), reply, discord.Permissions.none())

    async def delete(self, seat: Seat, message_id: int, priority: Priority) -> None:
        message = self.channel(seat).get_partial_message(message_id)
        try:
            await self.request(seat.server_id, priority, message.delete)
        except Undelivered as error:
            if error.status != 404:
                raise

    def channel(self, seat: Seat) -> discord.PartialMessageable:
        server_id = seat.server_id or None
        return self._client.get_partial_messageable(seat.channel_id, guild_id=server_id)

    def permissions(self, seat: Seat) -> discord.Permissions:
        return bot_permissions(self._client.get_channel(seat.channel_id))

    def parent_id(self, seat: Seat) -> int | None:
        """Of the channel that a thread belongs to."""
        channel = self._client.get_channel(seat.channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    def can_write(self, seat: Seat) -> bool:
        """For what nobody has just asked for: a channel that is not known is not tried."""
        channel = self._client.get_channel(seat.channel_id)
        return channel is not None and bot_permissions(channel).send_messages
