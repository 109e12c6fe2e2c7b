"""The `recre` command."""

import argparse
import asyncio
import io
import logging
import os
import signal
import sys
import time
import traceback
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import discord

from bot import __version__
from bot.config import BadSetting, Config, load_config
from bot.delivery.clock import host_today
from bot.hosting import serve
from bot.hosting.check import check
from bot.hosting.status import print_status
from bot.store.backups import DAYS_KEPT
from bot.store.copies import back_up
from bot.store.errors import UnusableDatabase

# These exit statuses, from sysexits.h, tell a supervisor whether a restart can help.
TRY_LATER = 75
FIX_FIRST = 78
NOT_CONNECTED = 1  # the status that Docker's health check takes for a failure

_RESTART_SECONDS = 90


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="recre",
        description="Récré, a Discord game bot. Without a command, it connects and plays.",
        epilog="Settings come from the environment, then from .env; see .env.example.",
    )
    parser.add_argument("--version", action="version", version=f"recre {__version__}")
    parser.add_argument(
        "--unattended",
        action="store_true",
        help="for a host that restarts it at once: after a failure, wait before exiting",
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    demo = commands.add_parser("demo", help="play on a simulated server: no token, no network")
    demo.add_argument("--seed", type=int, metavar="N", help="draw the same words and bombs again")
    demo.add_argument("--web", action="store_true", help="play in a browser page")
    checks = commands.add_parser("check", help="check the set-up, and print the invite link")
    checks.add_argument(
        "--channel",
        type=int,
        metavar="ID",
        help="also post, edit and delete each game's board there",
    )
    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    commands.add_parser("status", help="say whether the bot is connected, without the network")
    return parser


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Windows would otherwise write redirected output in its own code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    arguments = parser().parse_args(argv)
    return _unattended(arguments) if arguments.unattended else _status_of(arguments)


def _unattended(arguments: argparse.Namespace) -> int:
    """Discord resets a token after 1,000 logins in a day, so restarts must be slow."""
    _stop_on_sigterm()
    try:
        status = _status_of(arguments)
    except Exception:
        traceback.print_exc()
        status = 1
    _stop_on_sigterm()  # the event loop has restored the default handler
    with suppress(KeyboardInterrupt):
        if status == FIX_FIRST:
            print("Récré now waits. Fix this, and then restart it.", file=sys.stderr)
            while True:
                time.sleep(_RESTART_SECONDS)
        if status:
            time.sleep(_RESTART_SECONDS)
    return status


def _stop_on_sigterm() -> None:
    """Make SIGTERM act like Ctrl-C. A container's first process would otherwise ignore it."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _status_of(arguments: argparse.Namespace) -> int:
    try:
        config = load_config(reads_token=arguments.command in (None, "check"))
        _set_up_logging(config.log_level if arguments.command is None else "ERROR")
        return _run(arguments, config)
    except (BadSetting, UnusableDatabase) as error:
        print(error, file=sys.stderr)
        return FIX_FIRST
    except serve.Unreachable as error:
        print(error, file=sys.stderr)
        return TRY_LATER
    except KeyboardInterrupt:
        pass
    # The reader has gone, as in `recre demo | head`. Python's last flush must not fail too.
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _run(arguments: argparse.Namespace, config: Config) -> int:
    match arguments.command:
        case None:
            asyncio.run(serve.serve(config))
        case "check":
            asyncio.run(check(config, arguments.channel))
        case "backup":
            back_up(config.database_path, arguments.file)
            print(f"Copied {config.database_path} to {arguments.file}.")
        case "restore":
            kept = config.backups.restore(arguments.file, host_today())
            print(f"Restored {arguments.file} to {config.database_path}. You can start the bot.")
            if kept:
                print(f"The database that was there is kept for {DAYS_KEPT} days, as {kept}.")
        case "status":
            return 0 if print_status(config) else NOT_CONNECTED
        case "demo":
            _demo(config, arguments.seed, web=arguments.web)
    return 0


def _demo(config: Config, seed: int | None, *, web: bool) -> None:
    extra, module = ("web", "linkify_it") if web else ("demo", "simcord")
    if not find_spec(module) or not find_spec("simcord"):
        raise BadSetting(
            f"This demo needs the '{extra}' extra. In the project's folder, run:\n"
            f'  pip install ".[{extra}]"      (or: make {extra})'
        )
    from bot.demo import browser, terminal

    asyncio.run((browser if web else terminal).play(config, seed))


def _set_up_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=level)
    # At DEBUG, these libraries would log every message, token and SQL value.
    for library in ("discord", "aiosqlite", "aiohttp", "PIL", "filelock", "asyncio"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    # The bot has no voice, so it need not be warned that it cannot use it.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
