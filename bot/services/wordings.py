"""How the bot speaks on each server, and outside them."""

from pathlib import Path

import discord

from bot.core.seat import Seat
from bot.core.wording import LOCALES, Wording
from bot.services.bans import Bans
from bot.services.server_settings import LANGUAGE, PREFIX, Settings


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
        return self.at(Seat.of_channel(server_id, 0))

    def at(self, seat: Seat) -> Wording:
        settings, user = self._settings.of(seat.server_id), self._client.user
        language = seat.language or settings[LANGUAGE]
        reads_chat = self._reads_chat and not seat.is_away
        # A bot that cannot read chat still sees its own mentions, so that is its prefix.
        prefix = f"@{user.name} " if user and not reads_chat else settings[PREFIX]
        banned = self._bans.of(seat.server_id, language)
        return Wording(language, prefix, reads_chat, self.locales, banned, self.mentions)
