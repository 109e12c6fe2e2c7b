"""The submarine's reader against a plain split-and-int loop."""

import itertools
import json
import time
import tracemalloc
from collections.abc import Callable, Iterable
from random import Random

from bot.features.submarine.puzzles.dive.reader import solve
from bot.plumbing.decoding import read_text

_WORDS = ("forward", "down", "up")


def _joined(lines: Iterable[str], size: int, joint: str = "\n") -> bytes:
    data = joint.join(itertools.islice(lines, size // 5)).encode()
    return data[: data.rindex(joint.encode(), 0, size)]


def typical_input(size: int, joint: str = "\n") -> bytes:
    random = Random(1)
    orders = [f"{word} {value}" for word in _WORDS for value in range(1, 10)]
    return _joined(random.choices(orders, k=size // 5), size, joint)


def _solve(data: bytes) -> tuple[int, int]:
    return solve(read_text(data))[0].answers


def _plain_loop(data: bytes) -> tuple[int, int]:
    position = aim = depth = 0
    for line in data.decode().splitlines():
        word, value = line.split()
        if word == "forward":
            position += int(value)
            depth += aim * int(value)
        else:
            aim += int(value) if word == "down" else -int(value)
    return position * aim, position * depth


def _seconds(job: Callable[[bytes], object], data: bytes) -> float:
    started = time.perf_counter()
    job(data)
    return time.perf_counter() - started


async def reader() -> None:
    """Best of three, interleaved. Extra memory is tracemalloc's peak over the file's size."""
    data = typical_input(10 << 20)
    assert _solve(data) == _plain_loop(data)
    runs = [(_seconds(_solve, data), _seconds(_plain_loop, data)) for _ in range(3)]
    ours, plain = (len(data) / 1e6 / min(times) for times in zip(*runs, strict=True))
    print(f"10 MiB: {ours:.0f} MB/s, plain loop {plain:.0f} MB/s, {ours / plain:.1f} ×")

    shapes: dict[str, Callable[[int], bytes]] = {
        "typical": typical_input,
        "one giant line": lambda size: typical_input(size, ","),
        "no repeated line": lambda size: _joined(
            (f"{_WORDS[n % 3]} {n}" for n in range(size)), size
        ),
        "day 1, no repeated line": lambda size: _joined(map(str, range(size)), size),
        "JSON": lambda size: json.dumps(
            typical_input(size * 7 // 10).decode().split("\n")
        ).encode(),
    }
    for name, make in shapes.items():
        inputs = [make(size << 20) for size in (1, 5, 10)]
        seconds = ", ".join(
            f"{min(_seconds(_solve, data) for _ in range(3)):.2f}" for data in inputs
        )
        tracemalloc.start()
        _solve(inputs[-1])
        extra = tracemalloc.get_traced_memory()[1] / len(inputs[-1])
        tracemalloc.stop()
        print(f"{name}: {seconds} s for 1, 5, 10 MiB; extra memory {extra:.2f} ×")
