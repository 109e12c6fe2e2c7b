"""Keeps a server's list of game channels to those that exist. With none left, any will do."""

from functools import partial

import discord

from bot.delivery.errors import Undelivered
from bot.delivery.outbox import Priority
from bot.delivery.sender import Sender
from bot.features.settings.settings import Settings


async def drop_deleted(server: discord.Guild, settings: Settings, sender: Sender) -> None:
    """An archived thread is as absent from the cache as a deleted channel, so Discord is asked."""
    deleted = set()
    for id in settings.of(server.id).channels:
        if not server.unavailable and not server.get_channel_or_thread(id):
            try:
                await sender.request(server.id, Priority.SPARE, partial(server.fetch_channel, id))
            except Undelivered as error:
                if error.status == 404:
                    deleted.add(id)
    if deleted:
        kept = tuple(id for id in settings.of(server.id).channels if id not in deleted)
        await settings.change(server.id, {"channels": kept})
