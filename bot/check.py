"""`recre check`: finds what would keep the bot from working with this set-up."""

import asyncio
import os
import secrets
import tempfile
from collections.abc import Awaitable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import discord

from bot.client import Recre
from bot.config import BadSetting, Config
from bot.core.reply import RICH_ROOM, Reply
from bot.core.round import NOBODY, Round
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.seat import NO_SERVER, NOWHERE
from bot.delivery.errors import UPLOADS_ARE_LIMITED, Undelivered, delivering
from bot.delivery.messages import picture_url, to_edit, to_send
from bot.delivery.permissions import PERMISSIONS, account_link, invite_link
from bot.features.words.dictionary import Dictionary
from bot.hosting import (
    LOGIN_SECONDS,
    MISSING_INTENT,
    PORTAL,
    Unreachable,
    explained,
    require_token,
)
from bot.store import files
from bot.store.database import open_database
from bot.store.errors import unusable

T = TypeVar("T")

_ENDPOINT = (
    "An Interactions Endpoint URL is set, so no slash command or button reaches this bot.\n"
    f"Open {PORTAL}, then your application > General Information, and clear it."
)
_CODE_GRANT = (
    "Requires OAuth2 Code Grant is on, so the invite link does not work.\n"
    f"Open {PORTAL}, then your application > Bot, and turn it off."
)
_NO_GUILD_INSTALL = (
    "Guild Install is off, so the bot cannot join a server, nor publish its commands.\n"
    f"Open {PORTAL}, then your application > Installation, and tick it."
)
_BAD_INSTALL = (
    "warning  install settings: Discord's Add App button installs nothing playable on a server.\n"
    "         Under Installation > Default Install Settings > Guild Install, it needs the\n"
    "         'bot' scope beside 'applications.commands', and the permissions View Channels,\n"
    "         Send Messages, Send Messages in Threads, Embed Links and Attach Files.\n"
    "         The invite link below has all of them already."
)
_NO_USER_INSTALL = (
    "ok  User Install: off, so Récré plays only on its servers and in its direct messages.\n"
    "    To let friends play in any conversation, tick User Install under Installation >\n"
    "    Installation Contexts, keep its scope 'applications.commands', and restart the bot."
)
_HINTS = {
    UPLOADS_ARE_LIMITED: "Discord takes no files on that server for now, so games go on in text.",
    403: "The bot needs View Channel, Send Messages, Embed Links and Attach Files there.",
    404: "Check the id (Developer Mode > Copy Channel ID), and that the bot is on that server.",
}


async def check(config: Config, channel_id: int | None) -> None:
    print(f"ok  settings: prefix {config.prefix}, language {config.language}")
    _check_database(config.database_path)
    require_token(config)
    mentions = discord.AllowedMentions.none()
    async with discord.Client(intents=discord.Intents.none(), allowed_mentions=mentions) as client:
        with explained():
            await asyncio.wait_for(client.login(config.token), LOGIN_SECONDS)
        assert client.application
        print(f"ok  token: {client.user}")
        problems = _check_portal(client.application, config)
        if channel_id is not None:
            for game, first, last in await _sample_boards(config):
                problems += await _try_board(client, channel_id, game, first, last)
    print(f"\nInvite the bot with this link:\n{invite_link(client.application.id)}")
    print("\nWhile User Install is on, a person adds it to their own account with this one:")
    print(account_link(client.application.id))
    if problems:
        raise BadSetting("\n" + "\n\n".join(problems))


def _check_database(path: Path) -> None:
    files.require_sqlite()
    if path.exists():
        files.verify(path)
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        raise unusable(path, "it cannot be written")
    if files.is_blank(path):
        print(f"ok  database: {path} (none yet: it is created at the first start)")
    else:
        servers, rounds, size = files.contents(path)
        print(
            f"ok  database: {path} (servers: {servers}, rounds: {rounds}, {size / 2**20:.1f} MiB)"
        )


def _check_portal(application: discord.AppInfo, config: Config) -> list[str]:
    flags, problems = application.flags, []
    if not config.message_content:
        print("ok  intent: none needed")
    elif flags.gateway_message_content or flags.gateway_message_content_limited:
        print("ok  intent: Message Content")
    else:
        problems.append(MISSING_INTENT)
    if application.interactions_endpoint_url:
        problems.append(_ENDPOINT)
    if application.bot_require_code_grant:
        problems.append(_CODE_GRANT)
    on_servers = application.guild_integration_config
    install = (on_servers and on_servers.oauth2_install_params) or application.install_params
    if install and not ("bot" in install.scopes and install.permissions >= PERMISSIONS):
        print(_BAD_INSTALL)
    if application.user_integration_config and not on_servers:
        problems.append(_NO_GUILD_INSTALL)
    if application.user_integration_config:
        print("ok  User Install: on, so friends can play in any conversation")
    else:
        print(_NO_USER_INSTALL)
    return problems


async def _sample_boards(config: Config) -> list[tuple[str, Reply, Reply]]:
    """Each game's first and last board, from a bot whose database is thrown away."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(Path(folder, "check.sqlite3")) as db:
            bot, seat, boards = Recre(config, db), NOWHERE, []
            await bot.part(Dictionary).load()
            t = bot.services.wordings.of(NO_SERVER)
            for spec in bot.games:
                state, options = await spec.deal(spec.read_options(""), seat, NOBODY)
                round = Round(1, seat, spec.name, NOBODY, options, state)
                first, last = (
                    spec.board(Scene(each, t, RICH_ROOM))
                    for each in (round, replace(round, ending=Ending.STOPPED))
                )
                boards.append((spec.name, first, last))
            return boards


async def _try_board(
    client: discord.Client, channel_id: int, game: str, first: Reply, last: Reply
) -> list[str]:
    problems = []

    async def attempt(step: str, request: Awaitable[T]) -> T | None:
        try:
            with delivering():
                return await request
        except Undelivered as error:
            if error.is_temporary:
                raise Unreachable(
                    f"Discord failed to {step} of {game}: {error}\n"
                    "Try again later. A board may have been left in that channel."
                ) from error
            hint = _HINTS.get(error.code or 0) or _HINTS.get(error.status or 0, "")
            problems.append(f"Discord refused to {step} of {game}: {error}\n{hint}".strip())
            return None

    channel = client.get_partial_messageable(channel_id)
    sending = channel.send(**to_send(first, PERMISSIONS), nonce=secrets.token_hex(8))
    if not (message := await attempt("post the board", sending)):
        return problems
    message = await attempt("edit the board", message.edit(**to_edit(last, PERMISSIONS))) or message
    if url := picture_url(message):
        await attempt("hand back the picture", client.http.get_from_cdn(url))
    else:
        problems.append(f"Discord dropped the picture of {game}.\n{_HINTS[403]}")
    await attempt("delete the board", message.delete())
    if not problems:
        print(f"ok  {game}: board posted, edited, its picture downloaded, and deleted")
    return problems
