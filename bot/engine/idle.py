"""A countdown that can be paused."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from discord.utils import utcnow


@dataclass(slots=True)
class IdleTimer:
    seconds_left: float | None = None  # while it is paused
    _handle: asyncio.TimerHandle | None = None
    _deadline: float = 0

    def start(self, seconds: float, on_idle: Callable[[], None]) -> None:
        self.pause()
        self.seconds_left, self._deadline = None, utcnow().timestamp() + seconds
        self._handle = asyncio.get_running_loop().call_later(seconds, on_idle)

    def pause(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle, self.seconds_left = None, max(1, self._deadline - utcnow().timestamp())
