"""Notes when the bot is connected, so that `recre status` and the features can tell an outage."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from bot.delivery.clock import elapsed, host_time, now
from bot.store import uptime
from bot.store.database import Database, Transaction
from bot.store.errors import StoreBusy

OUTAGE_SECONDS = 180  # a shorter gap is a restart or a reconnection
_NOTE_SECONDS, _RETRY_SECONDS = 60, 2

# Takes the time at which an outage began, and its server's id, or None if it was the whole bot's.
AfterOutage = Callable[[Transaction, float, int | None], Awaitable[None]]


class Uptime:
    def __init__(self, db: Database) -> None:
        self.after_outage: list[AfterOutage] = []  # each runs inside a commit
        self._db = db
        self._has_connected = False
        self._noted_at = -math.inf
        self._cuts: set[Hashable] = set()  # what keeps the bot from Discord, such as a lost shard
        self._lost_at: dict[int, float] = {}  # by server, while Discord says it is unavailable

    def cut_off(self, reason: Hashable) -> None:
        self._cuts.add(reason)

    async def back(self, reason: Hashable) -> None:
        self._has_connected = True
        self._cuts.discard(reason)
        await self._note()

    def server_lost(self, server_id: int) -> None:
        self._lost_at.setdefault(server_id, now())

    async def server_back(self, server_id: int) -> None:
        if lost_at := self._lost_at.pop(server_id, None):
            async with self._db.transaction() as transaction:
                await self._tell_if_outage(transaction, lost_at, server_id)

    async def keep_noting(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            if elapsed() - self._noted_at >= _NOTE_SECONDS:
                await self._note()

    async def _note(self) -> None:
        if self._cuts or not self._has_connected:
            return
        # A failure is not logged: the write is soon retried, and failed moves log the same cause.
        with suppress(StoreBusy):
            async with self._db.transaction() as transaction:
                if last := await uptime.last_connected(transaction):
                    await self._tell_if_outage(transaction, last, None)
                await uptime.record(transaction, now(), now() - host_time())
            self._noted_at = elapsed()

    async def _tell_if_outage(
        self, transaction: Transaction, began_at: float, server_id: int | None
    ) -> None:
        if now() - began_at > OUTAGE_SECONDS:
            for listener in self.after_outage:
                await listener(transaction, began_at, server_id)
