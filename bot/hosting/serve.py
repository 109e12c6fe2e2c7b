"""Runs the bot against Discord, and explains to the operator why it cannot."""

import asyncio
import gc
import logging
import math
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot import __version__
from bot.client import Recre
from bot.config import BadSetting, Config
from bot.core.wording import unload_messages
from bot.delivery.clock import host_today
from bot.delivery.sending.errors import REQUEST_ERRORS, ban_seconds
from bot.hosting.backup_timer import keep_backing_up
from bot.store import files
from bot.store.database import open_database

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
_GET_A_TOKEN = (
    f"Open {PORTAL}, then your application > Bot > Reset Token,\n"
    "and put the token in .env as DISCORD_TOKEN=... (see .env.example), or in the file that\n"
    "DISCORD_TOKEN_FILE names."
)
MISSING_INTENT = (
    "The Message Content intent is not enabled for this bot.\n"
    f"Open {PORTAL}, then your application > Bot, and turn on\n"
    "Message Content Intent. Or set MESSAGE_CONTENT=false to play by slash commands and controls."
)
_UNTRUSTED = (
    "Discord's certificate could not be verified: this Python has no root certificates, a\n"
    "proxy stands in between, or this machine's date is wrong by months.\n"
    "On macOS, run 'Install Certificates.command' in /Applications/Python 3.x.\n"
    "Elsewhere, install ca-certificates, or name a bundle in the environment's SSL_CERT_FILE."
)
_BANNED = (
    "Discord has banned this machine's address for {minutes} more minutes, after too many refused\n"
    "requests. On a shared host, a neighbour may have made them. Start again once it is over."
)
_NEW_DATABASE = (
    "A new, empty database was created at %s. That is normal at a first start. If you see this"
    " again after a restart or a deploy, this host's disk is temporary and all scores were lost:"
    " set DATABASE_PATH to a folder that persists."
)
_AUTHENTICATION_FAILED = 4004
LOGIN_SECONDS = 60


class Unreachable(Exception):
    """Discord did not answer. Nothing needs changing; a later start may work."""


async def serve(config: Config) -> None:
    require_token(config)
    path, backups = config.database_path, config.backups
    is_new = files.is_blank(path)

    def prepare() -> None:
        backups.require_no_loss()
        backups.keep_before_upgrade(host_today())

    async with open_database(path, prepare) as db, Recre(config, db) as bot:
        log.info("Récré %s, with its database at %s", __version__, path)
        if is_new:
            log.warning(_NEW_DATABASE, path)
        playing, stopping = asyncio.create_task(_play(bot, config)), asyncio.Event()
        playing.add_done_callback(lambda _: stopping.set())
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead
                asyncio.get_running_loop().add_signal_handler(number, stopping.set)
        await stopping.wait()
        if playing.done():
            playing.result()  # this raises the error that ended the task
        log.info("Stopping")
        await bot.close()
        playing.cancel()


async def _play(bot: Recre, config: Config) -> None:
    with explained():
        await asyncio.wait_for(bot.login(config.token), LOGIN_SECONDS)
        unload_messages()
        gc.collect()
        gc.freeze()  # what start-up has built stays, so the collector need not look at it again
        bot.while_running(bot.services.uptime.keep_noting())
        bot.while_running(keep_backing_up(config.backups, bot.services.db.id))
        await bot.connect()


def require_token(config: Config) -> None:
    if not config.token:
        raise BadSetting(
            f"DISCORD_TOKEN is not set.\n{_GET_A_TOKEN}\nTo play without one, run: recre demo"
        )
    if not re.fullmatch(r"[!-~]+", config.token):
        raise BadSetting(f"DISCORD_TOKEN holds a space or a stray character.\n{_GET_A_TOKEN}")


@contextmanager
def explained() -> Iterator[None]:
    refused = BadSetting(f"Discord refused the token.\n{_GET_A_TOKEN}")
    try:
        yield
    except discord.LoginFailure as error:
        raise refused from error
    except discord.PrivilegedIntentsRequired as error:
        raise BadSetting(MISSING_INTENT) from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise BadSetting(_UNTRUSTED) from error
    except (*REQUEST_ERRORS, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise refused from error
        if isinstance(error, discord.HTTPException) and (seconds := ban_seconds(error.response)):
            raise Unreachable(_BANNED.format(minutes=math.ceil(seconds / 60))) from error
        raise Unreachable(
            f"Discord cannot be reached: {str(error)[:200] or 'it did not answer in time'}\n"
            "Check this machine's connection and https://discordstatus.com, then try again."
        ) from error
