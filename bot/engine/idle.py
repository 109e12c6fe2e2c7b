"""A countdown that can be paused."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class IdleTimer:
    seconds_left: float | None = None  # while it is paused
    _handle: asyncio.TimerHandle | None = None

    def start(self, seconds: float, on_idle: Callable[[], object]) -> None:
        self.pause()
        self.seconds_left = None
        self._handle = asyncio.get_running_loop().call_later(seconds, on_idle)

    def pause(self) -> None:
        if self._handle:
            self._handle.cancel()
            left = self._handle.when() - asyncio.get_running_loop().time()
            self._handle, self.seconds_left = None, max(1, left)
