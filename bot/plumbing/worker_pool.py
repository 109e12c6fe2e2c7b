"""Heavy jobs run in other processes: threads share the GIL with every move, and cannot be killed.

The pools on PyPI keep their workers for good, or load the whole bot into each. These start on
demand with only what a job imports, and exit when idle.
"""

import asyncio
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from enum import Enum, auto
from typing import ParamSpec, TypeVar

from bot.core.refusal import JobTooHeavy, JobTooSlow, Refusal, Restarting
from bot.plumbing.background import Background
from bot.plumbing.turns import Turns
from bot.plumbing.worker_process import HEADER, ORDER_HEADER

P = ParamSpec("P")
T = TypeVar("T")

JOB_SECONDS = 10
IDLE_SECONDS = 60
_LARGE_BYTES = 128 << 10
_JOBS_A_MEMBER = 6  # running or waiting


class Size(Enum):
    """How long a job may take. Each size has its own queue, so small jobs never wait for large."""

    SMALL = auto()  # hundredths of a second
    MEDIUM = auto()  # tenths of a second
    LARGE = auto()  # up to the time limit
    MAY_HANG = auto()  # likely to reach the time limit

    @classmethod
    def of_file(cls, size: int) -> "Size":
        return cls.LARGE if size > _LARGE_BYTES else cls.SMALL


# The count of workers ignores the cores, since a small container may see all of its host's cores.
_AT_ONCE = {Size.SMALL: 2, Size.MEDIUM: 1, Size.LARGE: 1, Size.MAY_HANG: 1}


class Worker:
    """One process, started by its first job, and again after a job that ended it."""

    def __init__(self, seconds: float = JOB_SECONDS) -> None:
        self.idle_timer: asyncio.TimerHandle | None = None
        self.seconds = seconds  # the time limit of each job
        self._process: asyncio.subprocess.Process | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job, its arguments and its result must pickle."""
        if not self._process or self._process.returncode is not None:
            self._process = await _start()
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        deadline = time.perf_counter() + self.seconds
        try:
            order = pickle.dumps((job, args, kwargs))
            stdin.write(ORDER_HEADER.pack(self.seconds, len(order)))
            stdin.write(order)
            await stdin.drain()
            (size,) = HEADER.unpack(await stdout.readexactly(HEADER.size))
            result, error = pickle.loads(await stdout.readexactly(size))
        except (asyncio.IncompleteReadError, ConnectionError):
            result, error = None, MemoryError()  # the process ran out of time, or crashed
        except BaseException:
            await self.stop()
            raise
        if isinstance(error, MemoryError):
            await self.stop()
            kind = JobTooSlow if time.perf_counter() >= deadline else JobTooHeavy
            raise kind("job-too-heavy", seconds=round(self.seconds))
        if error:
            try:
                raise error
            finally:
                # A cycle between this frame and the traceback would keep the job's file in memory.
                del error
        answer: T = result
        return answer

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class Workers:
    def __init__(self, background: Background, seconds: float = JOB_SECONDS) -> None:
        self._background = background
        self._seconds = seconds
        self._room = {size: asyncio.Semaphore(count) for size, count in _AT_ONCE.items()}
        self._is_closed = False
        self._waits: set[asyncio.Timeout] = set()
        self._members = Turns[int]()
        self._asked = Counter[int]()
        self._idle: list[Worker] = []

    @asynccontextmanager
    async def reserve(self, member_id: int, size: Size = Size.SMALL) -> AsyncIterator[Worker]:
        """Wait for a worker. A member's jobs run one at a time, so nobody can fill the queue."""
        if self._asked[member_id] >= _JOBS_A_MEMBER:
            raise Refusal("job-too-many")
        self._asked[member_id] += 1
        try:
            async with AsyncExitStack() as held:
                async with self._unless_closed():
                    await held.enter_async_context(self._members.of(member_id))
                    await held.enter_async_context(self._room[size])
                worker = self._idle.pop() if self._idle else Worker()
                worker.seconds = self._seconds
                if worker.idle_timer:
                    worker.idle_timer.cancel()
                try:
                    yield worker
                finally:
                    self._idle.append(worker)
                    loop = asyncio.get_running_loop()
                    worker.idle_timer = loop.call_later(IDLE_SECONDS, self._retire, worker)
        finally:
            self._asked -= Counter([member_id])

    def take_no_more(self) -> None:
        """Refuse the jobs that are still waiting, so that their members get an answer."""
        self._is_closed = True
        for wait in self._waits:
            wait.reschedule(0)
        self._waits.clear()

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().stop()

    @asynccontextmanager
    async def _unless_closed(self) -> AsyncIterator[None]:
        """A wait that a shutdown cuts short."""
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if self._is_closed else None) as wait:
                self._waits.add(wait)
                try:
                    yield
                finally:
                    self._waits.discard(wait)
        if self._is_closed:
            raise Restarting("restarting")

    def _retire(self, worker: Worker) -> None:
        if worker in self._idle:
            self._idle.remove(worker)
            self._background.spawn(worker.stop())


async def _start() -> asyncio.subprocess.Process:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.plumbing.worker_process"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
