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

from tools.loopback.payloads import OWNER_ID, SERVER_ID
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

    async def time(self, channel_id: int, text: str, *files: bytes, alone: bool = False) -> float:
        """Milliseconds from a message to the bot's answer.

        With `alone`, it comes from the channel's only player, all of whose jumps are played.
        """
        said, member_id = time.perf_counter(), only_player(channel_id) if alone else self.player()
        return 1000 * ((await self.discord.ask(channel_id, member_id, text, *files)).at - said)

    def cpu_ms(self) -> float:
        times = self.process.cpu_times()
        spent = times.user + times.system + times.children_user + times.children_system
        return 1000 * float(spent + sum(sum(w.cpu_times()[:2]) for w in self.process.children()))

    def mebibytes(self) -> float:
        """With the workers, while they live."""
        processes = (self.process, *self.process.children())
        return float(sum(process.memory_info().rss for process in processes)) / 2**20


def only_player(channel_id: int) -> int:
    return 10**9 + channel_id


def server_of(channel_id: int) -> int:
    return SERVER_ID * (1 + channel_id // 10)


@asynccontextmanager
async def contender(
    module: str,
    channels: int,
    prepare: Callable[[Path], None] | None = None,
    *,
    is_limited: bool = False,
    seconds_ahead: float = 0,
) -> AsyncIterator[Contender]:
    """With limits, there are 150 ms a request, and a server for every ten channels."""
    discord = LoopbackDiscord(
        [*range(1, channels + 1), LOBBY],
        latency=0.15 * is_limited,
        has_limits=is_limited,
        server_of=server_of if is_limited else lambda _: SERVER_ID,
    )
    settings = {} if is_limited else {"REQUESTS_PER_SECOND": "1000000"}
    discord.seconds_ahead = seconds_ahead
    with tempfile.TemporaryDirectory() as name:
        database = Path(name, "recre.sqlite3")
        if prepare:
            prepare(database)
        async with discord, running(discord, database.parent, module, settings=settings) as process:
            if module == RECRE:
                await discord.ask(LOBBY, OWNER_ID, "!config longueur 25")
            await asyncio.sleep(2.5)  # until discord.py has declared itself ready
            yield Contender(module, discord, psutil.Process(process.pid), database)


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def spread(values: Sequence[float]) -> str:
    return f"median {statistics.median(values):.1f} ms, p95 {p95(values):.1f} ms"
