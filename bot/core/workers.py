"""Where heavy jobs run."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bot.core.turns import Turns

T = TypeVar("T")


class Workshop:
    """One job at a time, in a thread: threads share the GIL, so several would slow every move."""

    def __init__(self) -> None:
        self._bench = asyncio.Lock()
        self._members = Turns()

    async def run(self, member_id: int, job: Callable[[], T]) -> T:
        # A member holds one place in the queue, however many jobs they ask for.
        async with self._members.of(member_id), self._bench:
            return await asyncio.to_thread(job)
