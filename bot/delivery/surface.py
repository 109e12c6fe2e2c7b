"""A channel, as a place where boards are shown."""

import itertools

import discord

from bot.core.reply import Reply
from bot.core.round import Seat
from bot.delivery.errors import UNKNOWN_MESSAGE, Undelivered, delivering
from bot.delivery.messages import shows
from bot.delivery.sender import Sender

_MAX_NONCES = 5


class ChannelSurface:
    def __init__(self, sender: Sender, seat: Seat, *, plain: bool = False) -> None:
        self._sender = sender
        self._seat = seat
        self.allowed = sender.permissions(seat)
        if plain:
            self.allowed &= ~discord.Permissions(embed_links=True, attach_files=True)

    async def post(self, reply: Reply, nonce: int) -> int:
        """After a lost answer or a crash, the same nonce brings back the message that arrived."""
        for attempt in itertools.count():
            try:
                with delivering():
                    tag = f"{nonce}-{attempt}" if attempt else nonce
                    message = await self._sender.post(self._seat, reply, self.allowed, tag)
                break
            except Undelivered as error:
                # That message has been deleted since, and its nonce with it.
                if error.code != UNKNOWN_MESSAGE or attempt == _MAX_NONCES:
                    raise
        if not shows(message, reply):
            await self.edit(message.id, reply)
        return message.id

    async def edit(self, message_id: int, reply: Reply) -> None:
        with delivering():
            await self._sender.edit(self._seat, message_id, reply, self.allowed)
