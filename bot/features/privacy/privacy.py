"""Decides when to erase, and in which order. Each feature says what it has to erase."""

import asyncio
import logging

from bot.core.refusal import Refusal
from bot.delivery.clock import first_id_at, now
from bot.features.privacy import sql
from bot.services.feature import Services
from bot.store import rounds
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

_DAY = 24 * 3600
KEPT_SECONDS = 30 * _DAY  # for a server that was left, and for a round outside the servers
_RETRY_SECONDS = 60


class Privacy:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._client = services.client
        self._db = services.db
        self._background = services.background
        self._erasing_servers = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    async def forget(self, member_id: int) -> None:
        """Erase a member. If that is cut short, it is finished later, even after a restart."""
        await sql.begin(self._db, member_id)
        try:
            await self._erase_member(member_id)
        except StoreBusy as error:
            self._come_back_in(_RETRY_SECONDS)
            raise Refusal("forget-later") from error

    async def take_stock(self, just_left: int | None = None) -> None:
        """Note which servers the bot is on, and erase all that is due. This runs every day."""
        if not self._client.is_ready():  # the list of servers is not whole yet
            return
        # A shutdown must end this task before the database closes.
        if task := asyncio.current_task():
            self._background.watch(task)
        self._come_back_in(_DAY)
        try:
            present = [each.id for each in self._client.guilds]
            await sql.record_presence(self._db, present, now(), just_left)
            for member_id in await sql.pending(self._db):
                await self._erase_member(member_id)
            await self._erase_old_rounds()
            async with self._erasing_servers:
                await self._erase_servers()
        except StoreBusy as error:
            log.warning("What is to be erased could not be brought up to date: %s", error)
            self._come_back_in(_RETRY_SECONDS)

    async def _erase_member(self, member_id: int) -> None:
        """Erase the live rounds first, so that none can write about the member afterwards."""
        services = self._services
        for feature in services.features:
            for stop_naming in feature.stop_naming_member:
                stop_naming(member_id)
        await services.engine.erase_member(member_id)
        services.boards.erase_member(member_id)
        for feature in services.features:
            for erase in feature.erase_member:
                await erase(member_id)
            for table in feature.member_tables:
                await self._db.erase(table, "member_id = ?", member_id)
        await self._db.scrub()
        await sql.finish(self._db, member_id)

    async def _erase_old_rounds(self) -> None:
        """Erase old rounds outside the servers, since no server's removal will ever erase them."""
        before_id = first_id_at(now() - KEPT_SECONDS)
        await rounds.erase_outside_servers(self._db, before_id)
        for feature in self._services.features:
            for erase in feature.erase_outside_servers:
                await erase(before_id)

    async def _erase_servers(self) -> None:
        while departure := await sql.oldest_departure(self._db):
            server_id, left_at = departure
            if now() < left_at + KEPT_SECONDS:
                self._come_back_in(left_at + KEPT_SECONDS - now() + 1)
                return
            await self._erase_server(server_id)

    async def _erase_server(self, server_id: int) -> None:
        """Erase a server. Its row in `servers` goes last, so that a cut-short erasure resumes."""
        services = self._services
        await services.engine.erase_server(server_id)
        await services.agenda.erase_server(server_id)
        for feature in services.features:
            for erase in feature.erase_server:
                await erase(server_id)
            for table in feature.server_tables:
                await self._db.erase(table, "server_id = ?", server_id)
        await services.bans.erase_server(server_id)
        await services.settings.erase_server(server_id)
        await self._db.scrub()

    def _come_back_in(self, seconds: float) -> None:
        """Take stock again by then, unless that is already due sooner."""
        loop = asyncio.get_running_loop()
        if self._timer and self._timer.when() <= loop.time() + seconds:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._come_back)

    def _come_back(self) -> None:
        self._timer = None
        self._background.spawn(self.take_stock())
