"""A countdown that can be paused."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class IdleTimer:
    seconds_left: float | None = None  # while it is paused
    _handle: asyncio.TimerHandle | None = None
    _deadline: float = 0

    def start(self, now: float, seconds: float, on_idle: Callable[[], object]) -> None:
        self.pause(now)
        self.seconds_left, self._deadline = None, now + seconds
        self._handle = asyncio.get_running_loop().call_later(seconds, on_idle)

    def pause(self, now: float) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle, self.seconds_left = None, max(1, self._deadline - now)
