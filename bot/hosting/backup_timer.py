"""Backs the database up on each day that the bot runs."""

import asyncio
import logging

from bot.core.refusal import JobTooHeavy
from bot.delivery.clock import host_today, now, today
from bot.plumbing.worker_pool import Worker
from bot.store.backups import DAILY, Backups
from bot.store.errors import UnusableDatabase

log = logging.getLogger(__name__)

_HOUR = 3600


async def keep_backing_up(backups: Backups, database_id: int) -> None:
    """Check each hour that the day has its copy, so that a failed backup is tried again."""
    while True:
        try:
            await _back_up_if_due(backups, database_id)
        except (UnusableDatabase, OSError) as error:
            log.warning("The daily backup was skipped. %s", error)
        except JobTooHeavy:
            log.warning("The daily backup was skipped. Its process was killed, or took an hour.")
        await asyncio.sleep(_HOUR - now() % _HOUR)


async def _back_up_if_due(backups: Backups, database_id: int) -> None:
    day = today()
    if any(each.kind == DAILY and each.day == day for each in backups.of(database_id)):
        return
    # The backup runs in another process, so that it holds up no move and a shutdown can end it.
    worker = Worker(seconds=_HOUR)
    try:
        copy = await worker.run(backups.back_up_day, database_id, day, host_today())
        log.info("Backed up to %s", copy)
    finally:
        await worker.stop()
