"""Decides when to erase. Each part of the bot erases its own data."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

import discord
from discord.utils import utcnow

from bot.core.background import Background
from bot.store import servers
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

Eraser = Callable[[int], Awaitable[None]]

KEPT_SECONDS = 30 * 24 * 3600
_RETRY_SECONDS = 600


class Privacy:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        background: Background,
        *,
        of_member: Sequence[Eraser],
        of_server: Sequence[Eraser],
    ) -> None:
        self._client = client
        self._db = db
        self._background = background
        self._of_member = of_member
        self._of_server = of_server
        self._next_erasure: asyncio.TimerHandle | None = None

    async def forget(self, member_id: int) -> None:
        for erase in self._of_member:
            await erase(member_id)

    async def take_stock(self, just_left: int | None = None) -> None:
        """Note which servers the bot is on, and erase those that it left long enough ago."""
        if not self._client.is_ready():  # the list of servers is not whole yet
            return
        now, present, waits = utcnow().timestamp(), [each.id for each in self._client.guilds], []
        try:
            await servers.record_presence(self._db, present, now, just_left)
            for server_id, left_at in (await servers.departures(self._db)).items():
                if now < left_at + KEPT_SECONDS:
                    waits.append(left_at + KEPT_SECONDS - now)
                    continue
                for erase in self._of_server:
                    await erase(server_id)
        except StoreBusy as error:
            log.warning("The list of servers could not be brought up to date: %s", error)
            waits.append(_RETRY_SECONDS)

        if self._next_erasure:
            self._next_erasure.cancel()
        if waits:
            self._next_erasure = asyncio.get_running_loop().call_later(
                min(waits) + 1, lambda: self._background.spawn(self.take_stock())
            )
