"""Writes that wait together share one commit, so that they wait for the disk only once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.plumbing.background import Background
from bot.store.database import Database, Transaction
from bot.store.errors import StoreBusy

Write = Callable[[Transaction], Awaitable[bool]]

_MAX_WRITES = 50  # the most writes in one commit, since the first of them waits for the last


class _Waiting(NamedTuple):
    write: Write
    is_one_statement: bool
    outcome: asyncio.Future[bool]


class SharedCommits:
    def __init__(self, db: Database, background: Background) -> None:
        self._db = db
        self._background = background
        self._queue: list[_Waiting] = []  # not empty while a task is working through it

    async def commit(self, write: Write, *, is_one_statement: bool = False) -> bool:
        """Return the result of `write` once it is on disk.

        If another write of the same commit fails, this one is rolled back and run again.
        """
        waiting = _Waiting(write, is_one_statement, asyncio.get_running_loop().create_future())
        self._queue.append(waiting)
        if len(self._queue) == 1:
            self._background.spawn(self._work())
        return await asyncio.shield(waiting.outcome)

    async def _work(self) -> None:
        while batch := self._queue[:_MAX_WRITES]:
            await self._commit(batch)
            del self._queue[: len(batch)]

    async def _commit(self, batch: Sequence[_Waiting]) -> None:
        is_one_statement = len(batch) == 1 and batch[0].is_one_statement
        begin = self._db.one_statement if is_one_statement else self._db.transaction
        try:
            async with begin() as transaction:
                results = [await each.write(transaction) for each in batch]
        except Exception as error:
            for each in batch:
                if len(batch) == 1 or isinstance(error, StoreBusy):
                    each.outcome.set_exception(error)
                # Each write is retried alone, so that one round's fault costs no other its move.
                else:
                    await self._commit([each])
        else:
            for each, result in zip(batch, results, strict=True):
                each.outcome.set_result(result)
