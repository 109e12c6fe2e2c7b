"""A setting is one row. `!config` derives its parser, its slash options and its card from these."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import discord

from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.text.spelling import fold

T = TypeVar("T")

_ZERO = ("aucun", "non", "none", "off")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """Its texts are the message `setting-<key>`, with `.about`, `.example`, `.line` and `.bad`."""

    key: str  # it is stored, so it never changes
    names: tuple[str, ...]  # as they are typed, folded
    default: T
    read: Callable[[str, Call], T | None]  # returns None if the text is not a valid value
    # Formats the value for the card, if it cannot be shown as it is.
    show: Callable[[T, Wording], str | int] | None = None
    # The next three fields restrict what the setting's slash option takes.
    numbers: range | None = None
    choices: Sequence[str] = ()  # each is named by `setting-<key>-choice.<choice>`
    suggestions: Callable[[], Iterable[str]] | None = None


def number_setting(
    key: str, names: tuple[str, ...], default: int, numbers: range, units: Sequence[str] = ()
) -> Setting[int]:
    """A setting for a number. It may be typed with grouped digits, with its unit, or as "none"."""

    def read(text: str, _: Call) -> int | None:
        digits = "0" if fold(text) in _ZERO else re.sub(r"(?<=\d)[ ,](?=\d{3}\b)", "", fold(text))
        typed = re.fullmatch(r"([0-9]{1,9}) ?([a-z]*)", digits)
        is_valid = typed and int(typed[1]) in numbers and typed[2] in ("", *units)
        return int(typed[1]) if typed and is_valid else None

    return Setting(key, names, default, read, numbers=numbers)


def read_channels(text: str, call: Call) -> list[int]:
    """The ids of the channels that a text names by mention, id or name.

    The list is empty if any name is unknown, or belongs to several channels.
    """
    everything = [*call.server.channels, *call.server.threads] if call.server else []
    channels = [each for each in everything if each.type != discord.ChannelType.category]

    def called(word: str) -> list[int]:
        bare = fold(word).strip("<#>")
        return [each.id for each in channels if bare in (str(each.id), fold(each.name))]

    # A thread's name may hold spaces.
    words = [text] if called(text) else re.findall(r"[^\s,>]+", text)
    found = [called(word) for word in words]
    if any(len(ids) != 1 for ids in found):
        return []
    return list(dict.fromkeys(ids[0] for ids in found))
