import asyncio
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from contextlib import asynccontextmanager

import psutil
import pytest

from bot.core.refusal import Refusal
from bot.plumbing.background import Background
from bot.plumbing.worker_pool import Size, Workers
from bot.plumbing.worker_process import ORDER_HEADER
from bot.store.errors import log_failure
from tools.loopback.process import until

pytestmark = pytest.mark.cold


@asynccontextmanager
async def workers_within(seconds):
    workers = Workers(Background(log_failure), seconds)
    yield workers
    await workers.close()


@pytest.fixture
async def workers():
    async with workers_within(seconds=60) as workers:
        yield workers


async def run(workers, job, *arguments, member=1):
    async with workers.reserve(member) as worker:
        return await worker.run(job, *arguments)


@pytest.mark.parametrize(
    "job",
    [
        (os._exit, 3),
        pytest.param(
            (bytearray, 1 << 30),
            marks=pytest.mark.skipif(sys.platform != "linux", reason="no limit"),
        ),
    ],
    ids=["crash", "memory"],
)
async def test_a_job_past_a_limit_is_refused_and_its_worker_replaced(workers, job):
    first = await run(workers, os.getpid)
    assert first == await run(workers, os.getpid) != os.getpid()
    with pytest.raises(Refusal, match="job-too-heavy"):
        await run(workers, *job)
    assert await run(workers, os.getpid) != first and not psutil.pid_exists(first)


async def test_a_job_that_never_lets_go_of_the_gil_runs_out_of_time():
    async with workers_within(seconds=0.1) as workers, workers.reserve(1) as worker:
        with pytest.raises(Refusal, match="job-too-heavy"):
            await worker.run(re.fullmatch, "(a+)+b", "a" * 99)


async def test_an_error_comes_back_as_itself(workers):
    with pytest.raises(ValueError, match="invalid literal"):
        await run(workers, int, "x")


async def test_a_small_job_waits_for_its_own_member_but_for_nobody_elses_large_one(workers):
    done = asyncio.Event()

    async def large(member):
        async with workers.reserve(member, Size.LARGE):
            await done.wait()

    tasks = [asyncio.create_task(large(member)) for member in range(1, 31)]
    own = asyncio.create_task(run(workers, time.time, member=1))
    assert await run(workers, abs, -2, member=99) == 2
    assert not own.done()
    done.set()
    await asyncio.gather(own, *tasks)


async def test_a_member_cannot_queue_without_end(workers):
    results = await asyncio.gather(
        *(run(workers, abs, -1) for _ in range(8)), return_exceptions=True
    )
    assert results[:6] == [1] * 6 and [error.key for error in results[6:]] == ["job-too-many"] * 2


async def test_an_idle_worker_exits(workers, monkeypatch):
    monkeypatch.setattr("bot.plumbing.worker_pool.IDLE_SECONDS", 0.05)
    pid = await run(workers, os.getpid)
    await until(lambda: not psutil.pid_exists(pid))
    assert await run(workers, os.getpid) != pid


async def test_a_job_that_waits_at_shutdown_is_told_so(workers):
    async with workers.reserve(1):
        waiting = asyncio.create_task(run(workers, abs, -1))
        await asyncio.sleep(0)
        workers.take_no_more()
        for job in (waiting, run(workers, abs, -1), run(workers, abs, -1, member=2)):
            with pytest.raises(Refusal, match="restarting"):
                await job


async def test_there_are_never_more_than_five_workers(workers):
    async def job(member, size):
        async with workers.reserve(member, size) as worker:
            return await worker.run(os.getpid)

    assert len(set(await asyncio.gather(*map(job, range(40), [*Size] * 10)))) == 5


@pytest.mark.parametrize("result_bytes", [1, 1 << 20])
def test_a_worker_whose_result_nobody_reads_exits_without_a_word(result_bytes):
    # A killed bot's pipes close in any order. Here the orders' pipe stays open.
    order = pickle.dumps((bytes, (result_bytes,), {}))
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "bot.plumbing.worker_process"], **pipes) as worker:
        worker.stdout.close()
        worker.stdin.write(ORDER_HEADER.pack(60, len(order)) + order)
        worker.stdin.flush()
        assert (worker.stderr.read(), worker.wait()) == (b"", 0)


async def test_a_job_sees_no_token_and_what_it_prints_is_no_result(workers, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    assert await run(workers, os.getenv, "DISCORD_TOKEN") is None
    assert await run(workers, os.write, 1, b"\0" * 8) == 8


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither")
async def test_a_worker_yields_to_the_bot_and_leaves_ctrl_c_to_it(workers):
    assert await run(workers, os.nice, 0) == min(19, os.nice(0) + 5)
    assert await run(workers, signal.getsignal, signal.SIGINT) == signal.SIG_IGN


async def test_a_job_that_is_given_up_leaves_no_process_and_no_answer_for_the_next(workers):
    first = await run(workers, os.getpid)
    job = asyncio.create_task(run(workers, time.sleep, 60))
    await asyncio.sleep(0)
    job.cancel()
    await asyncio.wait([job])
    assert not psutil.pid_exists(first)
    assert await run(workers, abs, -2) == 2


async def test_a_worker_that_died_while_idle_is_replaced(workers):
    async with workers.reserve(1) as worker:
        first = await worker.run(os.getpid)
        psutil.Process(first).kill()
        await until(lambda: worker._process.returncode is not None)
        assert await worker.run(os.getpid) != first


async def test_closing_ends_every_worker(workers):
    pids = await asyncio.gather(*(run(workers, os.getpid, member=member) for member in (1, 2)))
    await workers.close()
    assert not any(map(psutil.pid_exists, pids))


def test_a_file_is_a_large_job_above_128_kib():
    assert [Size.of_file((128 << 10) + more) for more in (0, 1)] == [Size.SMALL, Size.LARGE]
