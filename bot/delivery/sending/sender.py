"""Sends requests through the outbox, and tries them again where that can help."""

import asyncio
import random
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.core.reply import Reply
from bot.core.seat import NO_SERVER, Seat
from bot.core.wording import Wording
from bot.delivery.sending.errors import AddressBanned, Undelivered, delivering
from bot.delivery.sending.messages import to_edit, to_send
from bot.delivery.sending.outbox import Outbox, Priority, Ticket
from bot.delivery.sending.permissions import bot_permissions
from bot.delivery.sending.plain import or_plain
from bot.delivery.sending.uploads import Uploads
from bot.plumbing.turns import Turns

T = TypeVar("T")

ATTEMPTS = 4
_MAX_BACKOFF_SECONDS = 60
_MAX_WAITING = 200  # answers in one channel, which take over three minutes at Discord's pace


def backoff(failures: int) -> float:
    """Seconds before the next attempt. They are random, so that retries do not come all at once."""
    return min(2.0 ** (failures - 1), _MAX_BACKOFF_SECONDS) * random.uniform(1, 1.5)


class Sender:
    def __init__(
        self, client: discord.Client, outbox: Outbox, wording: Callable[[Seat], Wording]
    ) -> None:
        self.outbox = outbox
        self.uploads = Uploads(wording)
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
        """Post an answer, with retries.

        A channel's answers go one at a time, because those waiting for its rate limit would
        otherwise hold every slot of the outbox.
        """
        if self._waiting[seat] >= _MAX_WAITING:
            raise Undelivered(OverflowError("too many answers wait for that channel"))
        if self.outbox.is_banned:
            raise Undelivered(AddressBanned("an answer would be stale by the end of the ban"))
        nonce, bans = secrets.token_hex(8), self.outbox.bans

        async def post() -> discord.Message:
            if self.outbox.bans != bans:
                raise Undelivered(TimeoutError("it has waited out a ban"), is_final=True)
            return await self.post(seat, reply, allowed, nonce)

        self._waiting[seat] += 1
        try:
            async with self._channels.of(seat):
                return await self.request(seat.server_id, Priority.AWAITED, post)
        finally:
            self._waiting[seat] -= 1
            if not self._waiting[seat]:
                del self._waiting[seat]

    async def post(
        self, seat: Seat, reply: Reply, allowed: discord.Permissions, nonce: int | str
    ) -> discord.Message:
        """Post without retries, except as plain text. The caller has a slot in the outbox."""
        return await or_plain(reply, lambda sent: self.post_as_is(seat, sent, allowed, nonce))

    async def post_as_is(
        self, seat: Seat, reply: Reply, allowed: discord.Permissions, nonce: int | str
    ) -> discord.Message:
        """Make one attempt to post. The caller already has a slot in the outbox."""
        channel = self.channel(seat)
        return await self.uploads.deliver(
            seat, reply, lambda sent: channel.send(**to_send(sent, allowed), nonce=nonce)
        )

    async def edit(
        self, seat: Seat, message_id: int, reply: Reply, allowed: discord.Permissions
    ) -> None:
        """Make one attempt to edit. The caller already has a slot in the outbox."""
        message = self.channel(seat).get_partial_message(message_id)
        await self.uploads.deliver(seat, reply, lambda sent: message.edit(**to_edit(sent, allowed)))

    async def open_direct(self, member_id: int) -> Seat:
        """The seat of a member's direct messages with the bot."""
        opening = partial(self._client.http.start_private_message, str(member_id))
        channel = await self.request(NO_SERVER, Priority.AWAITED, opening)
        return Seat.of_channel(NO_SERVER, int(channel["id"]))

    async def delete(self, seat: Seat, message_id: int, priority: Priority) -> None:
        message = self.channel(seat).get_partial_message(message_id)
        try:
            await self.request(seat.server_id, priority, message.delete)
        except Undelivered as error:
            if error.status != 404:
                raise

    def channel(self, seat: Seat) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(seat.channel_id, guild_id=seat.server_id)

    def permissions(self, seat: Seat) -> discord.Permissions:
        return bot_permissions(self._client.get_channel(seat.channel_id))

    def parent_id(self, seat: Seat) -> int | None:
        """The id of the channel that a thread belongs to, or None if the seat is no thread."""
        channel = self._client.get_channel(seat.channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    async def look_up_permissions(self, seat: Seat) -> discord.Permissions:
        """The bot's permissions in a channel, which is fetched if it is not cached.

        An archived thread is such a channel.
        """
        channel: object = self._client.get_channel(seat.channel_id)
        server = self._client.get_guild(seat.server_id)
        if not channel and server and not server.unavailable:
            with suppress(Undelivered):
                fetch = partial(self._client.fetch_channel, seat.channel_id)
                channel = await self.request(seat.server_id, Priority.SPARE, fetch)
        return bot_permissions(channel) if channel else discord.Permissions.none()
