"""Decides when to erase. Each part of the bot erases its own data."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Protocol

import discord

from bot.core.background import Background
from bot.core.refusal import Refusal
from bot.delivery.clock import now
from bot.store import erasures, servers
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

KEPT_SECONDS = 30 * 24 * 3600
_RETRY_SECONDS = 60


class KeepsMembers(Protocol):
    async def erase_member(self, member_id: int) -> None: ...


class KeepsServers(Protocol):
    async def erase_server(self, server_id: int) -> None: ...


class Privacy:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        background: Background,
        of_member: Sequence[KeepsMembers],
        of_server: Sequence[KeepsServers],
    ) -> None:
        self._client = client
        self._db = db
        self._background = background
        self._of_member = of_member
        self._of_server = of_server
        self._erasing_servers = asyncio.Lock()
        self._next_erasure: asyncio.TimerHandle | None = None

    async def forget(self, member_id: int) -> None:
        """Once it has begun, an erasure is finished: now, later, or after a restart."""
        await erasures.begin(self._db, member_id)
        try:
            await self._erase_member(member_id)
        except StoreBusy as error:
            self._come_back_in(_RETRY_SECONDS)
            raise Refusal("forget-later") from error

    async def take_stock(self, just_left: int | None = None) -> None:
        """Note which servers the bot is on, and erase all that is due."""
        if not self._client.is_ready():  # the list of servers is not whole yet
            return
        try:
            present = [each.id for each in self._client.guilds]
            await servers.record_presence(self._db, present, now(), just_left)
            for member_id in await erasures.pending(self._db):
                await self._erase_member(member_id)
            async with self._erasing_servers:
                await self._erase_servers()
        except StoreBusy as error:
            log.warning("What is to be erased could not be brought up to date: %s", error)
            self._come_back_in(_RETRY_SECONDS)

    async def _erase_member(self, member_id: int) -> None:
        for part in self._of_member:
            await part.erase_member(member_id)
        await erasures.finish(self._db, member_id)

    async def _erase_servers(self) -> None:
        while departure := await servers.oldest_departure(self._db):
            server_id, left_at = departure
            if now() < left_at + KEPT_SECONDS:
                self._come_back_in(left_at + KEPT_SECONDS - now() + 1)
                return
            for part in self._of_server:
                await part.erase_server(server_id)

    def _come_back_in(self, seconds: float) -> None:
        if self._next_erasure:
            self._next_erasure.cancel()
        self._next_erasure = asyncio.get_running_loop().call_later(
            seconds, lambda: self._background.spawn(self.take_stock())
        )
