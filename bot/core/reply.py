"""A message as plain data. Only `delivery` knows what Discord makes of it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self

log = logging.getLogger(__name__)

# Discord's limits, less room for a title in plain text and for emoji that count double.
RICH_ROOM = 3900
PLAIN_ROOM = 1900


class Colour(IntEnum):
    NEUTRAL = 0x5865F2
    WON = 0x3BA55D
    LOST = 0xED4245
    OVER = 0x80848E


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    BAD = auto()


class Button(NamedTuple):
    """A control holds an action and its argument, and no callback, so it outlives a restart.

    Actions stand in messages that were sent long ago, so their names never change.
    """

    label: str
    emoji: str | None
    action: str
    argument: str | int
    style: Style = Style.PLAIN
    disabled: bool = False
    starts_row: bool = False  # even if the row above has room left


@dataclass(frozen=True, slots=True)
class Form:
    """A private form with one field to fill in."""

    title: str
    label: str
    example: str
    action: str
    argument: str | int
    is_long: bool = False  # several lines, rather than a few words


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes | Callable[[], bytes]  # a function is called only if the file can be sent
    alt: str | None = None

    def drawn(self) -> Self | None:
        """A picture that cannot be drawn is left out: all that it shows is in the text too."""
        try:
            return replace(self, data=self.data()) if callable(self.data) else self
        except Exception:
            log.exception("%s could not be drawn", self.name)
            return None


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    title: str | None = None  # without one, the message is plain text everywhere
    colour: Colour = Colour.NEUTRAL
    picture: Attachment | None = None
    files: Sequence[Attachment] = ()
    controls: Sequence[Button] = ()
    # Large, and just above the controls, so that a phone shows both.
    # With one, the picture is small, and there may be 29 controls.
    banner: str | None = None


def length(text: str) -> int:
    """As Discord may count it: most emoji take two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def as_many_as_fit(
    items: Sequence[str], room: int, more: Callable[[int], str], hidden: int = 0
) -> list[str]:
    """The first items that fit, with two characters between them, and a count of the others."""
    kept = []
    room -= length(more(len(items) + hidden)) + 2
    for item in items:
        room -= length(item) + 2
        if room < 0:
            break
        kept.append(item)
    others = len(items) - len(kept) + hidden
    return [*kept, more(others)] if others else kept
