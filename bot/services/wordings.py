"""How the bot speaks on each server."""

from pathlib import Path

import discord

from bot.core.wording import LOCALES, Wording
from bot.services.bans import Bans
from bot.services.settings import LANGUAGE, PREFIX, Settings


class Wordings:
    def __init__(self, client: discord.Client, settings: Settings, bans: Bans) -> None:
        self.locales: tuple[Path, ...] = LOCALES
        # The slash commands' clickable mentions, once Discord has told their ids.
        self.mentions: dict[str, str] = {}
        self._client = client
        self._reads_chat = client.intents.message_content
        self._settings = settings
        self._bans = bans

    def of(self, server_id: int) -> Wording:
        settings, user = self._settings.of(server_id), self._client.user
        # A bot that cannot read chat still sees the messages that mention it, so that is its
        # prefix.
        prefix = f"@{user.name} " if user and not self._reads_chat else settings[PREFIX]
        banned = self._bans.of(server_id)
        language = settings[LANGUAGE]
        return Wording(language, prefix, self._reads_chat, self.locales, banned, self.mentions)
