"""Where heavy jobs run."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bot.core.turns import Turns

T = TypeVar("T")


class Workers:
    """One job at a time, in a thread: threads share the GIL, so several would slow every move."""

    def __init__(self) -> None:
        self._running = asyncio.Lock()
        self._members = Turns[int]()

    async def run(self, member_id: int, job: Callable[..., T], *arguments: object) -> T:
        # A member holds one place in the queue, however many jobs they ask for.
        async with self._members.of(member_id), self._running:
            return await asyncio.to_thread(job, *arguments)
