"""Each server's settings, held in memory so that reading them costs no query."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Any, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from bot.delivery.clock import now
from bot.plumbing.turns import Turns
from bot.services.setting import Setting
from bot.store import servers
from bot.store.database import Database, Transaction
from bot.text.spelling import LANGUAGES, fold, vocabulary

T = TypeVar("T")

MAX_PREFIX = 5
LANGUAGE_NAMES = vocabulary({"fr": "fr francais french", "en": "en anglais english"})
_QUOTED = re.compile(r"""^["'`«“‘]\s*(\S+?)\s*["'`»”’]$""")


def is_prefix(text: str) -> bool:
    """Whether text can be typed before a command, and shown in a code span."""
    is_plain = text.isprintable() and not re.search(r"[\s`\\]|^[/<@#]|\|\|", text)
    return is_plain and 1 <= len(text) <= MAX_PREFIX


@cache
def _timezones() -> dict[str, str]:
    """Each time zone's name, by its folded name."""
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {fold(name): name for name in names}


def _read_timezone(text: str, _: object) -> str | None:
    """Read a time zone's name, or a city that only one zone is named after."""
    typed, zones = fold(text).replace(" ", "_"), _timezones()
    of_city = [name for folded, name in zones.items() if folded.endswith(f"/{typed}")]
    # In Etc/GMT+1 and the like, the sign is the reverse of what people expect.
    is_city = len(of_city) == 1 and not of_city[0].startswith("Etc/")
    return zones.get(typed, of_city[0] if is_city else None)


# Every feature needs these three. Any other setting is declared by the feature that uses it.
LANGUAGE: Setting[str] = Setting(
    "language",
    names=("langue", "language", "lang"),
    default="fr",
    read=lambda text, _: LANGUAGE_NAMES.get(fold(text)),
    choices=LANGUAGES,
)
PREFIX: Setting[str] = Setting(
    "prefix",
    names=("prefixe", "prefix"),
    default="!",
    read=lambda text, _: prefix if is_prefix(prefix := _QUOTED.sub(r"\1", text)) else None,
    show=lambda prefix, t: t.masked(prefix),
)
TIMEZONE: Setting[str] = Setting(
    "timezone",
    names=("fuseau", "fuseau horaire", "timezone", "time zone"),
    default="Europe/Paris",
    read=_read_timezone,
    show=lambda name, _: name,
    suggestions=lambda: _timezones().values(),
)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    by_operator: Mapping[str, Any]
    by_manager: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__(self, setting: Setting[T]) -> T:
        default = self.by_operator.get(setting.key, setting.default)
        value: T = self.by_manager.get(setting.key, default)
        return value

    def local_time(self) -> datetime:
        return datetime.fromtimestamp(now(), ZoneInfo(self[TIMEZONE]))


@dataclass(frozen=True, slots=True)
class Change:
    server_id: int
    old: ServerSettings
    new: ServerSettings
    # The keys of the warnings that listeners add to the reply.
    warnings: list[str] = field(default_factory=list)

    def alters(self, setting: Setting[Any]) -> bool:
        return bool(self.old[setting] != self.new[setting])


class Settings:
    def __init__(self, db: Database, language: str, prefix: str) -> None:
        self.rows: list[Setting[Any]] = []
        self.on_change: list[Callable[[Transaction, Change], Awaitable[None]]] = []
        self.after_change: list[Callable[[Change], Awaitable[None]]] = []
        self._db = db
        self._defaults = ServerSettings({LANGUAGE.key: language, PREFIX.key: prefix})
        self._changed: dict[int, ServerSettings] = {}
        self._turns = Turns[int]()

    async def load(self) -> None:
        for server_id, values in (await servers.every_change(self._db)).items():
            self._changed[server_id] = replace(self._defaults, by_manager=values)

    def of(self, server_id: int) -> ServerSettings:
        return self._changed.get(server_id, self._defaults)

    def local_time(self, server_id: int) -> datetime:
        return self.of(server_id).local_time()

    def local_day(self, server_id: int) -> int:
        """The ordinal of today's date in the server's time zone."""
        return self.local_time(server_id).toordinal()

    async def change(self, server_id: int, values: Mapping[Setting[Any], Any]) -> Change:
        by_key = {setting.key: value for setting, value in values.items()}
        async with self._turns.of(server_id):
            old = self.of(server_id)
            change = Change(server_id, old, replace(old, by_manager={**old.by_manager, **by_key}))
            async with self._db.transaction() as transaction:
                await servers.change(transaction, server_id, by_key)
                for write in self.on_change:
                    await write(transaction, change)
            self._changed[server_id] = change.new
        # The listeners run together, so that a slow one keeps no other waiting.
        await asyncio.gather(*(listener(change) for listener in self.after_change))
        return change

    async def erase_server(self, server_id: int) -> None:
        await servers.erase_server(self._db, server_id)
        self._changed.pop(server_id, None)
