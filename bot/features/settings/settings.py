"""Each server's settings, held in memory so that reading them costs no query."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from discord.utils import utcnow

from bot.core.refusal import Refusal
from bot.core.round import Seat
from bot.core.turns import Turns
from bot.core.wording import Wording
from bot.delivery.calls import Call
from bot.features.settings.options import ServerSettings
from bot.store import recounts, servers
from bot.store.database import Database


class Settings:
    def __init__(self, db: Database, defaults: ServerSettings, locales: tuple[Path, ...]) -> None:
        # Set when the bot cannot read chat, so that its examples mention it instead.
        self.only_prefix: str | None = None
        self._locales = locales
        self._db = db
        self._defaults = defaults
        self._changed: dict[int, ServerSettings] = {}
        self._turns = Turns[int]()

    async def load(self) -> None:
        for server_id, changes in (await servers.every_change(self._db)).items():
            channels = tuple(changes.pop("channels", ()))
            self._changed[server_id] = replace(self._defaults, channels=channels, **changes)

    def of(self, server_id: int) -> ServerSettings:
        return self._changed.get(server_id, self._defaults)

    def wording(self, server_id: int) -> Wording:
        settings, mention = self.of(server_id), self.only_prefix
        return Wording(settings.language, mention or settings.prefix, not mention, self._locales)

    def local_time(self, server_id: int) -> datetime:
        return utcnow().astimezone(ZoneInfo(self.of(server_id).timezone))

    def idle_seconds(self, seat: Seat) -> float:
        return 60 * self.of(seat.server_id).idle_minutes

    def require_game_channel(self, call: Call) -> None:
        """A thread follows its parent."""
        chosen = self.of(call.server_id).channels
        here = {call.seat.channel_id, getattr(call.channel, "parent_id", None)}
        if chosen and here.isdisjoint(chosen):
            raise Refusal("not-a-game-channel", channels=" ".join(f"<#{id}>" for id in chosen))

    async def change(self, server_id: int, changes: Mapping[str, Any]) -> None:
        async with self._turns.of(server_id):
            settings = replace(self.of(server_id), **changes)
            async with self._db.transaction() as transaction:
                await servers.change(transaction, server_id, changes)
                if settings.timezone != self.of(server_id).timezone:
                    await recounts.begin(transaction, server_id)
            self._changed[server_id] = settings

    async def erase_server(self, server_id: int) -> None:
        await servers.erase_server(self._db, server_id)
        self._changed.pop(server_id, None)
