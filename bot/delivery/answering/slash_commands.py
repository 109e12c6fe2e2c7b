"""Slash commands as Discord gets them: in French, and in English for every other locale."""

import json
import logging
from pathlib import Path
from typing import Any

from discord import AppCommandType, Locale, app_commands

from bot.core.wording import LOCALES, Wording
from bot.delivery.sending.errors import Undelivered, delivering
from bot.store import fingerprints
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)


def label(key: str, locales: tuple[Path, ...] = LOCALES) -> app_commands.locale_str:
    french, english = (Wording(language, locales=locales)(key) for language in ("fr", "en"))
    return app_commands.locale_str(french, english=english)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: object
    ) -> str | None:
        return None if locale == Locale.french else string.extras["english"]


def works_anywhere(command: object) -> bool:
    """Whether a slash or message command's cog also works outside the bot's servers."""
    cog = getattr(getattr(command, "callback", None), "__self__", None)
    return bool(getattr(getattr(command, "binding", cog), "works_anywhere", False))


def offer_to_accounts(tree: app_commands.CommandTree[Any]) -> None:
    """Let those who add the bot to their account use its commands in any conversation."""
    for command in filter(works_anywhere, tree.get_commands()):
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        )


async def sync_commands(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """Send the slash commands to Discord, but only if they have changed, since it limits syncs."""
    translator = Translator()
    await tree.set_translator(translator)
    payloads = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    content = json.dumps([tree.client.application_id, payloads], sort_keys=True).encode()
    try:
        if not await fingerprints.matches(db, "slash commands", content):
            with delivering():
                await tree.sync()
            async with db.transaction() as transaction:
                await fingerprints.remember(transaction, "slash commands", content)
    except (Undelivered, StoreBusy) as error:
        log.warning("The slash commands will be synced at the next start: %s", error)


async def command_mentions(tree: app_commands.CommandTree[Any]) -> dict[str, str]:
    """Each slash command's clickable mention, under its French and its English name."""
    try:
        with delivering():
            ids = {each.name: each.id for each in await tree.fetch_commands()}
    except Undelivered as error:
        log.warning("Help has no clickable commands until the next start: %s", error)
        return {}
    return {
        name: f"</{each.name}:{ids[each.name]}>"
        for each in tree.get_commands(type=AppCommandType.chat_input)
        if each.name in ids
        for name in (each.name, each.extras.get("english", each.name))
    }
