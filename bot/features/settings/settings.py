"""Each server's settings, held in memory so that reading them costs no query."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from discord.utils import utcnow

from bot.core.turns import Turns
from bot.core.wording import Wording
from bot.features.settings.options import ServerSettings
from bot.store import erasure, scores, servers
from bot.store.database import Database


class Servers:
    def __init__(self, db: Database, defaults: ServerSettings) -> None:
        self._db = db
        self._defaults = defaults
        self._changed: dict[int, ServerSettings] = {}
        self._turns = Turns()
        # Set when the bot cannot read chat, so that its examples mention it instead.
        self.only_prefix: str | None = None

    async def load(self) -> None:
        for server_id, changes in (await servers.every_change(self._db)).items():
            channels = tuple(changes.pop("channels", ()))
            self._changed[server_id] = replace(self._defaults, channels=channels, **changes)

    def settings(self, server_id: int) -> ServerSettings:
        return self._changed.get(server_id, self._defaults)

    def wording(self, server_id: int) -> Wording:
        settings = self.settings(server_id)
        return Wording(settings.language, self.only_prefix or settings.prefix, not self.only_prefix)

    def local_time(self, server_id: int) -> datetime:
        return utcnow().astimezone(ZoneInfo(self.settings(server_id).timezone))

    async def change(self, server_id: int, changes: Mapping[str, Any]) -> None:
        async with self._turns.of(server_id):
            settings = replace(self.settings(server_id), **changes)
            async with self._db.transaction() as transaction:
                await servers.change(transaction, server_id, changes)
                if "timezone" in changes:
                    now = utcnow().astimezone(ZoneInfo(settings.timezone))
                    await scores.recount_periods(transaction, server_id, now)
            self._changed[server_id] = settings

    async def erase(self, server_id: int) -> None:
        await erasure.erase_server(self._db, server_id)
        self._changed.pop(server_id, None)
