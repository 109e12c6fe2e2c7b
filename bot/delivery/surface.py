"""A channel, as a place where boards are shown."""

import itertools

import discord

from bot.core.reply import Reply
from bot.core.round import Seat
from bot.delivery.errors import UNKNOWN_MESSAGE, Undelivered, delivering
from bot.delivery.messages import shows, to_edit, to_send
from bot.delivery.sender import Sender

_MAX_NONCES = 5


class ChannelSurface:
    def __init__(self, sender: Sender, seat: Seat, *, plain: bool = False) -> None:
        self._channel = sender.channel(seat)
        self.allowed = sender.permissions(seat)
        if plain:
            self.allowed &= ~discord.Permissions(embed_links=True, attach_files=True)

    async def post(self, reply: Reply, nonce: int) -> int:
        """After a lost answer or a crash, the same nonce brings back the message that arrived."""
        for attempt in itertools.count():
            try:
                with delivering():
                    tag = f"{nonce}-{attempt}" if attempt else nonce
                    message = await self._channel.send(**to_send(reply, self.allowed), nonce=tag)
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
            await self._channel.get_partial_message(message_id).edit(**to_edit(reply, self.allowed))
