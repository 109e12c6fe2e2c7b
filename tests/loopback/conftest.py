"""These tests run the unmodified bot, as its own process, against the loopback Discord."""

import pytest

from tools.loopback.process import running
from tools.loopback.server import LoopbackDiscord


@pytest.fixture
async def discord():
    async with LoopbackDiscord(range(1, 21), latency=0.02, has_limits=True) as discord:
        yield discord


@pytest.fixture
async def bot(discord, database):
    async with running(discord, database.parent) as process:
        yield process
    assert "Traceback" not in (database.parent / "log").read_text(encoding="utf-8")
