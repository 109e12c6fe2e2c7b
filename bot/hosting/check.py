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
from bot.core.spec import AnySpec
from bot.delivery.answering.slash_commands import Translator
from bot.delivery.sending.errors import UPLOADS_ARE_LIMITED, Undelivered, delivering
from bot.delivery.sending.messages import keeping_picture, picture_url, to_edit, to_send
from bot.delivery.sending.permissions import PERMISSIONS, account_link, invite_link
from bot.hosting.serve import (
    LOGIN_SECONDS,
    MISSING_INTENT,
    PORTAL,
    Unreachable,
    explained,
    require_token,
)
from bot.store import figures, files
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
_COMMANDS_REFUSED = (
    "Discord refuses the slash commands, so only typed commands and buttons will work.\n{reason}"
)
_OTHER_COMMANDS = (
    "warning  slash commands: not tried, since that would remove others that this application\n"
    "         has: {names}. A running bot logs a refusal of its own commands."
)
_HINTS = {
    UPLOADS_ARE_LIMITED: "Discord takes no files on that server for now, so games go on in text.",
    403: "The bot needs View Channel, Send Messages, Embed Links and Attach Files there.",
    404: "Check the id (Developer Mode > Copy Channel ID), and that the bot is on that server.",
}


class _Trial(Recre):
    """The bot, on a database that is thrown away. It logs in, but never plays."""

    async def publish_commands(self) -> None:
        """Do nothing: `_try_commands` publishes them, and reports on it."""


async def check(config: Config, channel_id: int | None) -> None:
    print(f"ok  settings: prefix {config.prefix}, language {config.language}")
    _check_database(config)
    require_token(config)
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(Path(folder, "check.sqlite3")) as db, _Trial(config, db) as bot:
            with explained():
                await asyncio.wait_for(bot.login(config.token), LOGIN_SECONDS)
            assert bot.application
            print(f"ok  token: {bot.user}")
            problems = _check_portal(bot.application, config) + await _try_commands(bot)
            if channel_id is not None:
                for spec in bot.games:
                    problems += await _try_board(bot, channel_id, spec)
    print(f"\nInvite the bot with this link:\n{invite_link(bot.application.id)}")
    print("\nWhile User Install is on, a person adds it to their own account with this one:")
    print(account_link(bot.application.id))
    if problems:
        raise BadSetting("\n" + "\n\n".join(problems))


def _check_database(config: Config) -> None:
    path = config.database_path
    files.require_sqlite()
    config.backups.require_no_loss()
    if path.exists():
        files.verify(path)
    if not _can_write_in(path.parent) or (path.exists() and not os.access(path, os.W_OK)):
        raise unusable(path, "it cannot be written")
    if not _can_write_in(folder := config.backups.folder):
        raise BadSetting(f"No backup can be written in {folder}. Change BACKUP_PATH.")
    if files.is_blank(path):
        print(f"ok  database: {path} (none yet: it is created at the first start)")
    else:
        servers, rounds, size = figures.contents(path)
        print(
            f"ok  database: {path} (servers: {servers}, rounds: {rounds}, {size / 2**20:.1f} MiB)"
        )


def _can_write_in(folder: Path) -> bool:
    """A folder that is missing will be made."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    return nearest.is_dir() and os.access(nearest, os.W_OK)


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


async def _try_commands(bot: Recre) -> list[str]:
    """Publish the slash commands, which is the only way to learn whether Discord accepts them."""
    await bot.tree.set_translator(Translator())
    ours = {command.name for command in bot.tree.get_commands()}
    with explained():
        async with asyncio.timeout(LOGIN_SECONDS):
            if others := {command.name for command in await bot.tree.fetch_commands()} - ours:
                print(_OTHER_COMMANDS.format(names=", ".join(sorted(others))))
                return []
            try:
                await bot.tree.sync()
            except discord.HTTPException as error:
                if Undelivered(error).is_temporary:
                    raise
                return [_COMMANDS_REFUSED.format(reason=error)]
    print(f"ok  slash commands: Discord accepts all {len(ours)}")
    return []


async def _sample_boards(bot: Recre, spec: AnySpec) -> list[Reply]:
    """A game's first and last board."""
    t = bot.services.wordings.of(NO_SERVER)
    state, options = await spec.deal(spec.read_options(""), NOWHERE, NOBODY)
    round = Round(1, NOWHERE, spec.name, NOBODY, options, state)
    ended = replace(round, ending=Ending.STOPPED)
    return [spec.board(Scene(each, t, RICH_ROOM)) for each in (round, ended)]


async def _try_board(bot: Recre, channel_id: int, spec: AnySpec) -> list[str]:
    first, last = await _sample_boards(bot, spec)
    game, problems = spec.name, []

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

    async def require_picture(message: discord.Message) -> None:
        if url := picture_url(message):
            await attempt("hand back the picture", bot.http.get_from_cdn(url))
        else:
            problems.append(f"Discord dropped the picture of {game}.\n{_HINTS[403]}")

    channel = bot.get_partial_messageable(channel_id)
    sending = channel.send(**to_send(first, PERMISSIONS), nonce=secrets.token_hex(8))
    if not (message := await attempt("post the board", sending)):
        return problems
    if light := keeping_picture(to_edit(first, PERMISSIONS), message):
        message = await attempt("keep the picture", message.edit(**light)) or message
        await require_picture(message)
    message = await attempt("edit the board", message.edit(**to_edit(last, PERMISSIONS))) or message
    await require_picture(message)
    await attempt("delete the board", message.delete())
    if not problems:
        print(f"ok  {game}: board posted, edited, its picture downloaded, and deleted")
    return problems
