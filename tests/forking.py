"""Starts the tests' workers and bots by forking a process that has already done their imports.

Imports are most of what a short-lived process costs. Each is still a new process, which runs
the real code from its entry point. The processes of a test that is marked `cold`, a bot's own
workers, and any bot with an unusual environment start as they do in production.
"""

import asyncio
import multiprocessing
import os
import runpy
import signal
import socket
import sys
import time
from contextlib import suppress
from multiprocessing import connection, forkserver
from types import SimpleNamespace

from bot.plumbing import worker_process
from tools.loopback import process
from tools.loopback.process import until

_cold_start = process.spawn
_READ_AT_IMPORT = ("PYTHON", "SSL_", "LC_", "LANG", "TZ")  # how those variables' names start


def start_template():
    # multiprocessing polls until the clock has moved, and a simulated server stops that clock.
    connection.time = SimpleNamespace(monotonic=time.perf_counter)
    forkserver.set_forkserver_preload(["tests.warm_up"])
    forkserver.ensure_running()


class Forked:
    """As much of `asyncio.subprocess.Process` as the bot and the tests use."""

    def __init__(self, target, *arguments):
        context = multiprocessing.get_context("forkserver")
        self._process = context.Process(target=target, args=arguments, daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode

    async def communicate(self):
        """A worker has been killed, and its pipe is still to be closed."""
        self.stdin.close()
        with suppress(ConnectionError):
            await self.stdin.wait_closed()


async def start_worker():
    ours, theirs = socket.socketpair()
    with theirs:
        worker = Forked(_serve, theirs, dict(os.environ))
    worker.stdout, worker.stdin = await asyncio.open_connection(sock=ours)
    return worker


async def start_bot(arguments, folder, environment):
    changed = {name for name, _ in environment.items() - os.environ.items()} - {"PYTHONPATH"}
    if any(name.startswith(_READ_AT_IMPORT) for name in changed):
        return await _cold_start(arguments, folder, environment)
    (folder / "log").touch()
    return Forked(_run, arguments, folder, environment)


def _serve(pipe, environment):
    os.environ.update(environment)
    for stream in (0, 1):
        os.dup2(pipe.fileno(), stream)
    sys.stdin = os.fdopen(0)
    worker_process.serve()


def _run(arguments, folder, environment):
    os.chdir(folder)
    sys.path.insert(0, str(folder))  # as `python -m` does
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with (folder / "log").open("ab") as log:
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
    sys.argv[1:] = arguments
    runpy.run_module("tools.loopback", run_name="__main__", alter_sys=True)
