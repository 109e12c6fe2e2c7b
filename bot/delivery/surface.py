"""A channel, as a place where boards are shown."""

import logging

import discord

from bot.core.reply import Reply
from bot.core.round import Seat
from bot.delivery.errors import Undelivered, delivering
from bot.delivery.messages import shows, to_edit, to_send
from bot.delivery.permissions import bot_permissions

log = logging.getLogger(__name__)


class ChannelSurface:
    def __init__(self, client: discord.Client, seat: Seat, *, plain: bool = False) -> None:
        server_id, channel_id = seat.server_id or None, seat.channel_id
        self._channel = client.get_partial_messageable(channel_id, guild_id=server_id)
        self.allowed = bot_permissions(client.get_channel(channel_id))
        if plain:
            self.allowed &= ~discord.Permissions(embed_links=True, attach_files=True)

    async def post(self, reply: Reply, nonce: int) -> int:
        """After a lost answer or a crash, the same nonce brings back the message that arrived."""
        with delivering():
            message = await self._channel.send(**to_send(reply, self.allowed), nonce=nonce)
        if not shows(message, reply):
            await self.edit(message.id, reply)
        return message.id

    async def edit(self, message_id: int, reply: Reply) -> None:
        with delivering():
            await self._channel.get_partial_message(message_id).edit(**to_edit(reply, self.allowed))

    async def delete(self, message_id: int) -> None:
        try:
            with delivering():
                await self._channel.get_partial_message(message_id).delete()
        except Undelivered as error:
            if error.status != 404:
                log.warning("An old board could not be deleted: %s", error)
