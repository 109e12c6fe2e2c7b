"""A simulated server with the real bot on it, and a database that is thrown away."""

import math
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import discord
import simcord

from bot.client import Recre
from bot.config import Config
from bot.delivery.answering.cooldown import Cooldown
from bot.services.server_settings import PREFIX
from bot.store.database import open_database

OWNER = "alice"


class Simulation(simcord.Env):
    """A server on which no timer fires until `advance_time` reaches it.

    simcord also runs each timer in real time, and makes every action wait for any that is near.
    """

    def _schedule_timer(self, record: Any, *details: Any) -> None:
        if record.when <= self._virtual_time:
            super()._schedule_timer(record, *details)


class World:
    def __init__(self, env: simcord.Env, *, may_delete: bool) -> None:
        self.env = env
        owner = env.create_user(OWNER)
        self.server = env.create_guild("Récré", owner=owner)
        allowed = discord.PermissionOverwrite(manage_messages=may_delete)
        assert env.bot.user
        self.channel = self.server.create_text_channel("jeux", overwrites={env.bot.user: allowed})
        self.members = {OWNER: self.server.add_member(owner)}
        self._caught_up_at = time.perf_counter()

    @property
    def prefix(self) -> str:
        assert isinstance(self.env.bot, Recre)
        return self.env.bot.services.settings.of(self.server.id)[PREFIX]

    def member(self, name: str) -> simcord.MemberActor:
        if name not in self.members:
            self.members[name] = self.server.add_member(self.env.create_user(name))
        return self.members[name]

    async def catch_up(self) -> None:
        """Make the simulated clock follow real time, so that rounds can expire."""
        now = time.perf_counter()
        await self.env.advance_time(now - self._caught_up_at)
        self._caught_up_at = now


@asynccontextmanager
async def open_world(config: Config, seed: int | None, *, may_delete: bool) -> AsyncIterator[World]:
    with tempfile.TemporaryDirectory(prefix="recre-demo-") as folder:
        config = replace(config, database_path=Path(folder, "demo.sqlite3"), token="")
        async with open_database(config.database_path) as db:
            # Piped lines come faster than any member types, and there is no rate limit to keep.
            bot = Recre(config, db, random=Random(seed), pace=0, cooldown=Cooldown(math.inf))
            env = Simulation(bot, shard_count=1, settle_timeout=30)
            await env.start()
            try:
                env.backend.bot_user.name = "Récré"
                world = World(env, may_delete=may_delete)
                await env.settle()
                with env.time_context():
                    yield world
            finally:
                await bot.services.workers.close()
                await env.shutdown()
