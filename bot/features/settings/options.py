"""A server's settings, and what `!config` accepts for each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS, MIN_LETTERS, fold

MAX_IDLE_MINUTES = 24 * 60
MAX_CHANNELS = 25
MAX_PREFIX = 5
MAX_CAP = 10_000

LANGUAGE_NAMES = vocabulary({"fr": "fr francais french", "en": "en anglais english"})
_SETTING_NAMES = vocabulary(
    {
        "language": "langue language lang",
        "prefix": "prefixe prefix",
        "timezone": "fuseau timezone",
        "channels": "salons salon channels channel",
        "idle_minutes": "delai inactivite idle delay",
        "longest_word": "longueur length",
        "announcements": "annonces annonce announcements",
        "cap": "plafond cap ceiling",
    }
)
_QUOTED = re.compile(r"""^["'`«“‘]\s*(\S+?)\s*["'`»”’]$""")
_EVERY_CHANNEL = ("tous", "tout", "all")
_NO_CHANNEL = ("non", "off", "no", "aucun", "none")


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str
    prefix: str
    timezone: str = "Europe/Paris"
    channels: tuple[int, ...] = ()  # none stands for all
    idle_minutes: int = 10
    longest_word: int = 10
    announcements: int = 0  # their channel, if any
    cap: int = 50  # a member's points a day from channel rounds, or 0 for no ceiling
    chosen: frozenset[str] = frozenset()  # the settings that a manager has set

    @property
    def longest_in_list(self) -> int:
        return self.longest_word if "longest_word" in self.chosen else MAX_LETTERS


def is_prefix(text: str) -> bool:
    """Whether text can be typed before a command, and shown in a code span."""
    is_plain = text.isprintable() and not re.search(r"[\s`\\]|^[/<@#]|\|\|", text)
    return is_plain and 1 <= len(text) <= MAX_PREFIX


@cache
def timezones() -> dict[str, str]:
    """Each time zone's name, by its folded name."""
    return {fold(name): name for name in sorted(available_timezones()) if name != "localtime"}


def parse_change(text: str, channels: Mapping[int, str]) -> dict[str, Any]:
    """The change asked for by the text after `!config`."""
    name, *value = text.split(maxsplit=1)
    if fold(name) not in _SETTING_NAMES:
        raise Refusal("config-unknown", quote=name)
    setting = _SETTING_NAMES[fold(name)]
    return {setting: parse_value(setting, "".join(value), channels)}


def parse_value(
    setting: str, text: str, channels: Mapping[int, str]
) -> str | int | tuple[int, ...]:
    """`channels` are the server's, each with its name."""
    match setting:
        case "language" if fold(text) in LANGUAGE_NAMES:
            return LANGUAGE_NAMES[fold(text)]
        case "prefix" if is_prefix(prefix := _QUOTED.sub(r"\1", text)):
            return prefix
        case "timezone" if zone := timezones().get(fold(text).replace(" ", "_")):
            return zone
        case "channels" if fold(text) in _EVERY_CHANNEL:
            return ()
        case "channels" if 1 <= len(ids := _channels(text, channels)) <= MAX_CHANNELS:
            return ids
        case "announcements" if fold(text) in _NO_CHANNEL:
            return 0
        case "announcements" if len(ids := _channels(text, channels)) == 1:
            return ids[0]
        case "idle_minutes" if 1 <= _number(text) <= MAX_IDLE_MINUTES:
            return _number(text)
        case "longest_word" if MIN_LETTERS <= _number(text) <= MAX_LETTERS:
            return _number(text)
        case "cap" if re.fullmatch("[0-9]{1,5}", text.strip()) and int(text) <= MAX_CAP:
            return int(text)
    raise Refusal(f"config-bad-{setting}")


def _channels(text: str, channels: Mapping[int, str]) -> tuple[int, ...]:
    """Those named by a mention, an id or a name. None at all if one is unknown, or shared."""

    def called(word: str) -> list[int]:
        bare = fold(word).strip("<#>")
        return [id for id, name in channels.items() if bare in (str(id), fold(name))]

    # A thread's name may hold spaces.
    found = [called(text)] if called(text) else list(map(called, re.findall(r"[^\s,>]+", text)))
    return tuple(dict.fromkeys(ids[0] for ids in found)) if {*map(len, found)} == {1} else ()


def _number(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,5}) ?(?:min|minutes?)?", fold(text))
    return int(match[1]) if match else 0
