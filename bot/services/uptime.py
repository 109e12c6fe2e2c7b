"""Notes when the bot is connected, so that `recre status` and the features can tell an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from bot.delivery.clock import host_time, now
from bot.store import uptime
from bot.store.database import Database, Transaction
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

OUTAGE_SECONDS = 180  # a shorter gap is a restart or a reconnection
_NOTE_SECONDS = 60


class Uptime:
    def __init__(self, db: Database) -> None:
        # Each runs inside the commit that ends an outage, and takes the time at which it began.
        self.after_outage: list[Callable[[Transaction, float], Awaitable[None]]] = []
        self._db = db
        self._has_connected = False
        self._cuts: set[Hashable] = set()  # what keeps the bot from Discord, such as a lost shard

    def cut_off(self, reason: Hashable) -> None:
        self._cuts.add(reason)

    async def back(self, reason: Hashable) -> None:
        self._has_connected = True
        self._cuts.discard(reason)
        await self._note()

    async def keep_noting(self) -> None:
        while True:
            await asyncio.sleep(_NOTE_SECONDS)
            await self._note()

    async def _note(self) -> None:
        if self._cuts or not self._has_connected:
            return
        try:
            async with self._db.transaction() as transaction:
                last = await uptime.last_connected(transaction)
                if last and now() - last > OUTAGE_SECONDS:
                    for listener in self.after_outage:
                        await listener(transaction, last)
                await uptime.record(transaction, now(), now() - host_time())
        except StoreBusy as error:
            log.warning("The bot could not note that it is connected: %s", error)
