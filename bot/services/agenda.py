"""Work that is due later is stored as rows, so that it outlives a restart."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

from discord.ext import tasks

from bot.delivery.clock import now
from bot.plumbing.background import Background
from bot.store import agenda
from bot.store.database import Database, Transaction
from bot.store.errors import StoreBusy, log_failure

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_LOOK_AGAIN_SECONDS = 1
_AT_ONCE = 8  # how many rows of one kind are handled together, since moves need the same writer
_LONGEST_SLEEP = 6 * 3600  # a machine that sleeps stops its timers, but not the date


class Agenda:
    def __init__(self, db: Database, background: Background) -> None:
        # A handler gets the row's key. It moves or removes the row in the commit that acts on it.
        self.handlers: dict[str, Callable[[int], Awaitable[None]]] = {}
        self._db = db
        self._background = background
        # The rows being handled, each with whether it has fallen due again meanwhile.
        self._running: dict[tuple[str, int], bool] = {}
        self._room = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(_AT_ONCE))
        self._alarm: tasks.Loop[Any] | None = None
        self._alarm_at = math.inf
        self._is_open = False

    def open(self) -> None:
        self._is_open = True
        self._look_at(now())

    def close(self) -> None:
        self._is_open = False
        if self._alarm:
            self._alarm.cancel()

    async def put(
        self, transaction: Transaction, kind: str, key: int, server_id: int, due_at: float
    ) -> None:
        """Book a row, replacing any with the same kind and key. It is erased with that server."""
        await agenda.put(transaction, kind, key, server_id, due_at)
        self._look_at(due_at)

    async def remove(self, db: Database | Transaction, kind: str, key: int) -> None:
        await agenda.remove(db, kind, key)

    async def remove_unless_moved(self, kind: str, key: int, due_at: float) -> None:
        await agenda.remove_unless_moved(self._db, kind, key, due_at)

    async def erase_server(self, server_id: int) -> None:
        await self._db.erase("agenda", "server_id = ?", server_id)

    def _look_at(self, when: float) -> None:
        if not self._is_open or when >= self._alarm_at:
            return
        if self._alarm:
            self._alarm.cancel()

        # This is a discord.py loop because a simulated server waits for a plain sleep to end.
        @tasks.loop(seconds=min(max(0, when - now()), _LONGEST_SLEEP))
        async def alarm() -> None:
            if alarm.current_loop or when <= now():
                alarm.stop()
                self._alarm_at = math.inf
                self._background.spawn(self._look())

        self._alarm, self._alarm_at = alarm, when
        alarm.start()

    async def _look(self) -> None:
        try:
            due, later = await agenda.due(self._db, now())
        except StoreBusy as error:
            log.warning("The agenda could not be read: %s", error)
            due, later = [], now() + _RETRY_SECONDS
        for row in due:
            # The row belongs to a feature that is no longer plugged in.
            if row[0] not in self.handlers:
                continue
            if row in self._running:
                self._running[row] = True
            else:
                self._running[row] = False
                self._background.spawn(self._handle(*row))
        if later:
            self._look_at(later)

    async def _handle(self, kind: str, key: int) -> None:
        try:
            async with self._room[kind]:
                if self._is_open:
                    await self.handlers[kind](key)
        except Exception as error:
            log_failure(f"The agenda's {kind} {key} failed, and is to be tried again", error)
            del self._running[kind, key]
            self._look_at(now() + _RETRY_SECONDS)
        else:
            if self._running.pop((kind, key)):
                self._look_at(now() + _LOOK_AGAIN_SECONDS)
