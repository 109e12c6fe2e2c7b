"""These tests run the unmodified bot, as its own process, against the loopback Discord."""

import math

import pytest

from tools.loopback.process import CLOCKED, running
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


@pytest.fixture
async def clocked_bot(discord, database):
    """The bot, with a clock that `discord.move_clock` moves. No interaction expires meanwhile."""
    discord.interactions.deadline = math.inf
    async with running(discord, database.parent, CLOCKED) as process:
        yield process
    assert "Traceback" not in (database.parent / "log").read_text(encoding="utf-8")
