"""The bots under measurement, each on a loopback Discord of its own."""

import asyncio
import itertools
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import running
from tools.loopback.server import LoopbackDiscord

RECRE, PEER, FLOOR = "bot", "tools.bench.peer", "tools.bench.floor"
NAMES = {RECRE: "Récré", PEER: "peer", FLOOR: "floor"}
LONG_WORD = "abcdefghijklmnopqrstuvwxy"
LOBBY = 99_999  # a channel without rounds

_member_ids = itertools.count(1000)


@dataclass(frozen=True, slots=True)
class Contender:
    module: str
    discord: LoopbackDiscord
    process: psutil.Process
    database: Path

    def player(self) -> int:
        """A new member each time, to stay clear of the cooldown. The peer heeds only one."""
        return OWNER_ID if self.module == PEER else next(_member_ids)

    async def time(self, channel_id: int, text: str, file: bytes = b"") -> float:
        """Milliseconds from a message to the bot's answer."""
        said = time.perf_counter()
        return 1000 * ((await self.discord.ask(channel_id, self.player(), text, file)).at - said)

    def cpu_ms(self) -> float:
        times = self.process.cpu_times()
        return 1000 * float(times.user + times.system)

    def mebibytes(self) -> float:
        return float(self.process.memory_info().rss) / 2**20


@asynccontextmanager
async def contender(
    module: str, channels: int, prepare: Callable[[Path], None] | None = None
) -> AsyncIterator[Contender]:
    with tempfile.TemporaryDirectory() as name:
        database = Path(name, "recre.sqlite3")
        if prepare:
            prepare(database)
        async with (
            LoopbackDiscord([*range(1, channels + 1), LOBBY]) as discord,
            running(discord, database.parent, module) as process,
        ):
            if module == RECRE:
                await discord.ask(LOBBY, OWNER_ID, "!config longueur 25")
            await asyncio.sleep(2.5)  # until discord.py has declared itself ready
            yield Contender(module, discord, psutil.Process(process.pid), database)


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def spread(values: Sequence[float]) -> str:
    return f"median {statistics.median(values):.1f} ms, p95 {p95(values):.1f} ms"
