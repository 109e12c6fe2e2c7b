"""Reads, changes and shows any `Setting`, without knowing the feature that declared it."""

import re
from collections.abc import Mapping
from typing import Any

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.services.feature import Services
from bot.services.server_settings import TIMEZONE, Change, ServerSettings
from bot.services.setting import Setting
from bot.store.database import Transaction
from bot.text.spelling import fold

_TEXT_LENGTH = 100
Values = Mapping[Setting[Any], Any]


class Configuration:
    def __init__(self, services: Services) -> None:
        self.rows = services.settings.rows
        self._settings = services.settings
        self._features = services.features

    def parse(self, call: Call, text: str) -> Values:
        """The change that the text after `!config` asks for."""
        if not text:
            return {}
        words = text.split()
        for count in (3, 2, 1):  # a setting's name may have up to three words
            name = " ".join(words[:count])
            for row in self.rows:
                if fold(name) in row.names:
                    return {row: read_value(row, " ".join(words[count:]), call)}
        names = call.t.either([f"`{call.t(f'setting-{row.key}')}`" for row in self.rows])
        raise Refusal(
            "config-unknown", quote=name, names=names, example=example(self.rows[0], call.t)
        )

    async def change(self, call: Call, values: Values) -> None:
        """Change those settings, if any, and show the card of all the settings."""
        warnings = []
        if values:
            warnings += (await self._settings.change(call.server_id, values)).warnings
        for feature in self._features:
            for find_warning in feature.config_warnings:
                if warning := await find_warning(call.server_id):
                    warnings.append(warning)
        t, settings = call.t, self._settings.of(call.server_id)
        lines = [*(_line(row, settings, t) for row in self.rows), *map(t, warnings)]
        title = t("config-title-changed" if values else "config-title")
        await call.say(Reply("\n".join(lines), title), private=True)


async def warn_of_fixed_zone(_: Transaction, change: Change) -> None:
    """Warn of a zone with no summer time, such as EST, which people expect to follow New York."""
    zone = change.new[TIMEZONE]
    if change.alters(TIMEZONE) and (zone in ("EST", "MST") or re.search(r"GMT[-+][1-9]", zone)):
        change.warnings.append("timezone-is-fixed")


def read_value(row: Setting[Any], text: str, call: Call) -> Any:
    if (value := row.read(text, call)) is None:
        problem = call.t(f"setting-{row.key}.bad")
        raise Refusal("config-bad-value", problem=problem, example=example(row, call.t))
    return value


def example(row: Setting[Any], t: Wording) -> str:
    return t("config-example", name=t(f"setting-{row.key}"), value=t(f"setting-{row.key}.example"))


def _line(row: Setting[Any], settings: ServerSettings, t: Wording) -> str:
    value = settings[row]
    if row.show:
        value = row.show(value, t)
    elif row.choices:
        value = t(f"setting-{row.key}-choice.{value}")
    elif isinstance(value, str):
        value = t.escaped(value, _TEXT_LENGTH)
    return f"{t(f'setting-{row.key}.line', value=value)} · {example(row, t)}"
