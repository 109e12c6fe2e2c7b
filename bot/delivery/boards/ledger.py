"""Records which boards have been shown, a moment later and many to a commit.

If a kill comes first, the next run posts the board again with the same nonce, and Discord returns
the message that is already there.
"""

import asyncio
import logging

from bot.core.seat import Seat
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.outbox import Priority
from bot.delivery.sending.sender import Sender
from bot.plumbing.background import Background
from bot.store import boards
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

DELAY_SECONDS = 0.25


class Ledger:
    def __init__(self, db: Database, sender: Sender, background: Background, delay: float) -> None:
        self._db = db
        self._sender = sender
        self._background = background
        self._delay = delay
        self._shown: dict[int, boards.Shown] = {}  # by round, and not saved yet
        self._old: dict[int, Seat] = {}  # the boards to be deleted, by message
        self._saved_old: set[int] = set()
        self._saving = asyncio.Lock()
        self._is_waiting = False

    async def resume(self) -> None:
        for message_id, seat in (await boards.old(self._db)).items():
            self._saved_old.add(message_id)
            self.delete(seat, message_id)

    def note(self, round_id: int, shown: boards.Shown) -> None:
        self._shown[round_id] = shown
        self._save_soon()

    def delete(self, seat: Seat, message_id: int) -> None:
        if message_id not in self._old:
            self._old[message_id] = seat
            self._background.spawn(self._delete(seat, message_id))

    async def catch_up_with(self, round_id: int) -> None:
        """Record a round's current board before its next is posted.

        After a kill, a nonce can find one board that was not recorded, but not two.
        """
        if round_id in self._shown:
            await self.save()

    async def save(self) -> None:
        async with self._saving:
            shown, old = dict(self._shown), dict(self._old)
            if not shown and old.keys() == self._saved_old:
                return
            deleted = self._saved_old - old.keys()
            try:
                await boards.record(self._db, shown, old, deleted)
            except StoreBusy as error:
                log.warning("What was shown could not be recorded yet: %s", error)
                return
            self._saved_old = self._saved_old - deleted | old.keys()
            self._shown = {id: each for id, each in self._shown.items() if each != shown.get(id)}

    async def _delete(self, seat: Seat, message_id: int) -> None:
        try:
            await self._sender.delete(seat, message_id, Priority.TIDYING)
        except Undelivered as error:
            log.warning("An old board could not be deleted: %s", error)
        del self._old[message_id]
        if message_id in self._saved_old or self._saving.locked():
            self._save_soon()

    def _save_soon(self) -> None:
        async def wait() -> None:
            await asyncio.sleep(self._delay)
            self._is_waiting = False
            await self.save()

        if not self._is_waiting:
            self._is_waiting = True
            self._background.spawn(wait())
