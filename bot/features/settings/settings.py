"""Each server's settings, held in memory so that reading them costs no query."""

from collections.abc import Awaitable, Callable, Mapping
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
from bot.store import servers
from bot.store.database import Database, Transaction

PRIVATE_IDLE_MINUTES = 60


class Settings:
    def __init__(self, db: Database, defaults: ServerSettings, locales: tuple[Path, ...]) -> None:
        # These write inside the transaction that changes settings, given the old and the new.
        self.on_change: list[
            Callable[[Transaction, int, ServerSettings, ServerSettings], Awaitable[None]]
        ] = []
        # Set when the bot cannot read chat, so that its examples mention it instead.
        self.only_prefix: str | None = None
        self._locales = locales
        self._db = db
        self._defaults = defaults
        self._changed: dict[int, ServerSettings] = {}
        self._turns = Turns[int]()

    async def load(self) -> None:
        for server_id, changes in (await servers.every_change(self._db)).items():
            self._changed[server_id] = _changed(self._defaults, changes)

    def of(self, server_id: int) -> ServerSettings:
        return self._changed.get(server_id, self._defaults)

    def wording(self, server_id: int) -> Wording:
        settings, mention = self.of(server_id), self.only_prefix
        return Wording(settings.language, mention or settings.prefix, not mention, self._locales)

    def local_time(self, server_id: int) -> datetime:
        return local_time(self.of(server_id))

    def idle_seconds(self, seat: Seat) -> float:
        """A private round holds nobody up, so by default it waits longer."""
        settings = self.of(seat.server_id)
        is_patient = seat.is_private and "idle_minutes" not in settings.chosen
        return 60 * (PRIVATE_IDLE_MINUTES if is_patient else settings.idle_minutes)

    def require_game_channel(self, call: Call) -> None:
        """A thread follows its parent."""
        chosen = self.of(call.server_id).channels
        here = {call.seat.channel_id, getattr(call.channel, "parent_id", None)}
        if chosen and here.isdisjoint(chosen):
            raise Refusal("not-a-game-channel", channels=" ".join(f"<#{id}>" for id in chosen))

    async def change(self, server_id: int, changes: Mapping[str, Any]) -> None:
        async with self._turns.of(server_id):
            settings = _changed(self.of(server_id), changes)
            async with self._db.transaction() as transaction:
                await servers.change(transaction, server_id, changes)
                for write in self.on_change:
                    await write(transaction, server_id, self.of(server_id), settings)
            self._changed[server_id] = settings

    async def erase_server(self, server_id: int) -> None:
        await servers.erase_server(self._db, server_id)
        self._changed.pop(server_id, None)


def local_time(settings: ServerSettings) -> datetime:
    return utcnow().astimezone(ZoneInfo(settings.timezone))


def _changed(settings: ServerSettings, changes: Mapping[str, Any]) -> ServerSettings:
    new = replace(settings, **changes, chosen=settings.chosen.union(changes))
    return replace(new, channels=tuple(new.channels))
