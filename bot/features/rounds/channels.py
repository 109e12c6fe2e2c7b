"""The channels where a server plays. If it has chosen none, every channel will do."""

from collections.abc import Collection, Sequence
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.core.seat import Seat
from bot.delivery.answering.calls import Call
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.outbox import Priority
from bot.services.feature import Services
from bot.services.setting import Setting, read_channels
from bot.text.spelling import fold

MAX_CHANNELS = 25


def _read(text: str, call: Call) -> Sequence[int] | None:
    if fold(text) in ("tous", "tout", "all"):
        return []
    ids = read_channels(text, call)
    return ids if 1 <= len(ids) <= MAX_CHANNELS else None


def _mentions(ids: Sequence[int]) -> str:
    return " ".join(f"<#{id}>" for id in ids)


CHANNELS: Setting[Sequence[int]] = Setting(
    "channels",
    names=("salons", "salon", "salons de jeu", "game channels", "channels", "channel"),
    default=[],
    read=_read,
    show=lambda ids, t: _mentions(ids) or t("channels-all"),
)


class GameChannels:
    def __init__(self, services: Services) -> None:
        self._settings = services.settings
        self._sender = services.sender

    def require(self, seat: Seat) -> None:
        """Refuse a channel that is not for games. A thread counts as its parent channel."""
        chosen = self._settings.of(seat.server_id)[CHANNELS]
        if chosen and {seat.channel_id, self._sender.parent_id(seat)}.isdisjoint(chosen):
            raise Refusal("not-a-game-channel", channels=_mentions(chosen))

    async def drop_deleted(self, server: discord.Guild) -> None:
        """Drop the chosen channels that no longer exist.

        An archived thread is not cached either, so Discord is asked about each one that is missing.
        """
        deleted = set()
        for id in self._settings.of(server.id)[CHANNELS]:
            if not server.unavailable and not server.get_channel_or_thread(id):
                try:
                    fetch = partial(server.fetch_channel, id)
                    await self._sender.request(server.id, Priority.SPARE, fetch)
                except Undelivered as error:
                    if error.status == 404:
                        deleted.add(id)
        await self.drop(server.id, deleted)

    async def drop(self, server_id: int, ids: Collection[int]) -> None:
        chosen = self._settings.of(server_id)[CHANNELS]
        kept = [id for id in chosen if id not in ids]
        if len(kept) < len(chosen):
            await self._settings.change(server_id, {CHANNELS: kept})
