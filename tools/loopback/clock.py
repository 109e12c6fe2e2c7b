"""Runs the bot with a clock that the stand-in can stop and move on, through the gateway.

Only Python's and discord.py's clocks are replaced. The bot itself is unmodified.
"""

import asyncio
import runpy
import time
from datetime import datetime, timedelta
from typing import Any

import aiohttp
import discord.state
import discord.utils

from tools.loopback.payloads import Json


class Clock:
    def __init__(self) -> None:
        self._ahead = 0.0
        self._stopped_at: float | None = None
        self._real_date = discord.utils.utcnow

    def elapsed(self) -> float:
        return (time.monotonic() if self._stopped_at is None else self._stopped_at) + self._ahead

    def date(self) -> datetime:
        return self._real_date() + timedelta(seconds=self.elapsed() - time.monotonic())

    def obey(self, order: Json) -> None:
        reached, real = self.elapsed() + order["skip"], time.monotonic()
        self._ahead = reached - real
        self._stopped_at = None if order["runs"] else real


def _install(clock: Clock) -> None:
    receive = aiohttp.ClientWebSocketResponse.receive

    async def receive_patiently(socket: Any, timeout: float | None = None) -> object:
        """The gateway has not been silent for the time that was skipped."""
        return await receive(socket)

    for owner, name, replacement in (
        (asyncio.BaseEventLoop, "time", clock.elapsed),
        (discord.utils, "utcnow", clock.date),
        (discord.state.ConnectionState, "parse_loopback_clock", clock.obey),
        (aiohttp.ClientWebSocketResponse, "receive", receive_patiently),
    ):
        setattr(owner, name, replacement)


if __name__ == "__main__":
    _install(Clock())
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
