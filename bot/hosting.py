"""Running against Discord, and explaining to the operator what stands in the way."""

import asyncio
import logging
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot import __version__
from bot.client import Recre
from bot.config import BadSetting, Config
from bot.delivery.errors import REQUEST_ERRORS
from bot.store import files
from bot.store.database import open_database
from bot.store.errors import unusable

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_PORTAL = "https://discord.com/developers/applications"
_GET_A_TOKEN = (
    f"Open {_PORTAL}, then your application > Bot > Reset Token,\n"
    "and put the token in .env as DISCORD_TOKEN=... (see .env.example)."
)
_MISSING_INTENT = (
    "The Message Content intent is not enabled for this bot.\n"
    f"Open {_PORTAL}, then your application > Bot, and turn on\n"
    "Message Content Intent. Or set MESSAGE_CONTENT=false to play by slash commands and controls."
)
_AUTHENTICATION_FAILED = 4004
_LOGIN_SECONDS = 60


class Unreachable(Exception):
    """Discord did not answer. Nothing needs changing; a later start may work."""


async def serve(config: Config) -> None:
    _require_token(config)
    # A heavy job's thread must hand the GIL back often, or every move waits 5 ms at each step.
    sys.setswitchinterval(0.0005)
    async with open_database(config.database_path) as db, Recre(config, db) as bot:
        log.info("Récré %s, with its database at %s", __version__, config.database_path)
        playing, stopping = asyncio.create_task(_play(bot, config.token)), asyncio.Event()
        playing.add_done_callback(lambda _: stopping.set())
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead
                asyncio.get_running_loop().add_signal_handler(number, stopping.set)
        await stopping.wait()
        if playing.done():
            playing.result()  # raises whatever ended it
        log.info("Stopping")
        await bot.close()
        playing.cancel()


async def check(config: Config) -> None:
    print(f"ok  settings: prefix {config.prefix}, language {config.language}")
    path = config.database_path
    if path.exists():
        files.verify(path)
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        raise unusable(path, "it cannot be written")
    print(f"ok  database: {path}" + ("" if path.exists() else " (created at the first start)"))

    _require_token(config)
    async with discord.Client(intents=discord.Intents.none()) as client:
        with _explained():
            await asyncio.wait_for(client.login(config.token), _LOGIN_SECONDS)
    assert client.application
    print(f"ok  token: {client.user}")
    invite = discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)
    flags = client.application.flags
    has_intent = flags.gateway_message_content or flags.gateway_message_content_limited
    if has_intent or not config.message_content:
        print("ok  intent: " + ("Message Content" if config.message_content else "none needed"))
    print(f"\nInvite the bot with this link:\n{invite}")
    if config.message_content and not has_intent:
        raise BadSetting(f"\n{_MISSING_INTENT}")


async def _play(bot: Recre, token: str) -> None:
    with _explained():
        await asyncio.wait_for(bot.login(token), _LOGIN_SECONDS)
        await bot.connect()


def _require_token(config: Config) -> None:
    if not config.token:
        raise BadSetting(
            f"DISCORD_TOKEN is not set.\n{_GET_A_TOKEN}\nTo play without one, run: recre demo"
        )
    if not re.fullmatch(r"[!-~]+", config.token):
        raise BadSetting(f"DISCORD_TOKEN holds a space or a stray character.\n{_GET_A_TOKEN}")


@contextmanager
def _explained() -> Iterator[None]:
    refused = BadSetting(f"Discord refused the token in DISCORD_TOKEN.\n{_GET_A_TOKEN}")
    try:
        yield
    except discord.LoginFailure as error:
        raise refused from error
    except discord.PrivilegedIntentsRequired as error:
        raise BadSetting(_MISSING_INTENT) from error
    except (*REQUEST_ERRORS, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise refused from error
        raise Unreachable(
            f"Discord cannot be reached: {str(error)[:200] or 'it did not answer in time'}\n"
            "Check this machine's connection and https://discordstatus.com, then try again."
        ) from error
