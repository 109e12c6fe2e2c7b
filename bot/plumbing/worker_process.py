"""A worker process. It reads pickled jobs, writes pickled results, and enforces its own limits."""

import faulthandler
import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

ORDER_HEADER = struct.Struct("!dQ")  # the job's time limit, and the length of what follows
HEADER = struct.Struct("!Q")  # a result's length
MEMORY_BYTES = 512 << 20


def serve() -> None:
    # The bot handles Ctrl-C, and then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _yield_to_the_bot()
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not pass for a result
    orders = queue.SimpleQueue[tuple[float, bytes]]()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, orders), daemon=True).start()
    with Path(os.devnull).open("w") as nowhere:
        while True:
            seconds, order = orders.get()
            # This watchdog needs no GIL, so it also ends a job that hangs in a compiled library.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            result = pickle.dumps(_do(order))
            faulthandler.cancel_dump_traceback_later()
            _answer(results, result)


def _do(order: bytes) -> tuple[object, Exception | None]:
    try:
        job, args, kwargs = pickle.loads(order)
        return job(*args, **kwargs), None
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return None, error


def _answer(results: BinaryIO, result: bytes) -> None:
    try:
        results.write(HEADER.pack(len(result)) + result)
        results.flush()
    except OSError:  # the bot was killed, and `_listen` has not noticed yet
        os._exit(0)


def _listen(stdin: BinaryIO, orders: queue.SimpleQueue[tuple[float, bytes]]) -> None:
    """Queue the jobs that arrive, and exit when the pipe closes because the bot has ended."""
    try:
        while header := stdin.read(ORDER_HEADER.size):
            seconds, length = ORDER_HEADER.unpack(header)
            orders.put((seconds, stdin.read(length)))
    finally:
        os._exit(0)


def _yield_to_the_bot() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(5)
        with suppress(ValueError, OSError):  # macOS has no such limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


if __name__ == "__main__":
    serve()
