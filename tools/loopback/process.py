"""An unmodified bot, as its own process, connected to the loopback Discord."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.config import NAMES
from tools.loopback.server import TOKEN, LoopbackDiscord

ROOT = Path(__file__).parents[2]
CLOCKED = "tools.loopback.clock"  # in place of "bot", for `LoopbackDiscord.move_clock`


async def until(condition: Callable[[], object], patience: float = 60) -> None:
    """The patience only ends a wait that would never end; it measures nothing."""
    async with asyncio.timeout(patience):
        while not condition():
            await asyncio.sleep(0.01)


async def launch(
    port: int, folder: Path, *command: str, settings: Mapping[str, str] | None = None
) -> asyncio.subprocess.Process:
    """Run `python -m COMMAND…` in a folder, which gets its database and its `log`."""
    environment = {
        **{name: value for name, value in os.environ.items() if name not in NAMES},
        "PYTHONPATH": str(ROOT),
        "DISCORD_TOKEN": TOKEN,
        "DATABASE_PATH": str(folder / "recre.sqlite3"),
        **(settings or {}),
    }
    return await spawn([str(port), *command], folder, environment)


async def spawn(
    arguments: Sequence[str], folder: Path, environment: Mapping[str, str]
) -> asyncio.subprocess.Process:
    with (folder / "log").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tools.loopback", *arguments),
            cwd=folder,
            env=environment,
            stdout=log,
            stderr=log,
        )


@asynccontextmanager
async def running(
    discord: LoopbackDiscord, folder: Path, *command: str, settings: Mapping[str, str] | None = None
) -> AsyncIterator[asyncio.subprocess.Process]:
    """A process that has logged in. Leaving the block is a `kill -9`."""
    logins = discord.gateway.logins
    process = await launch(discord.port, folder, *(command or ["bot"]), settings=settings)
    try:
        await until(lambda: discord.gateway.logins > logins or process.returncode is not None)
        if process.returncode is not None:
            raise RuntimeError((folder / "log").read_text(encoding="utf-8"))
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
