"""A message as plain data. Only `delivery` knows what Discord makes of it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self

log = logging.getLogger(__name__)

# These are Discord's limits, less some room for a title and for emoji that count double.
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
    starts_row: bool = False  # begin a new row, even if the one above has room left


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    is_chosen: bool = False


class Menu(NamedTuple):
    """A control whose handler is given the value of the option that was picked."""

    action: str
    argument: str
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Form:
    """A private form with one field to fill in, and perhaps an optional note below it."""

    title: str
    label: str
    example: str
    action: str
    argument: str | int
    is_long: bool = False  # several lines, rather than a few words
    note_label: str | None = None


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes | Callable[[], bytes]  # a function is called only if the file can be sent
    alt: str | None = None
    in_words: str = ""  # what the message must add to its text when it goes without this picture

    def drawn(self) -> Self | None:
        """The attachment with its bytes, or None if drawing fails."""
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
    # The banner is large text just above the controls, so that a phone shows both together. A reply
    # with a banner has a small picture, and may have up to 29 controls.
    banner: str | None = None
    menus: Sequence[Menu] = ()  # these stand above the controls

    @property
    def needs_panel(self) -> bool:
        """Whether it holds more than an ordinary message's five rows can."""
        return bool(self.banner or self.menus)

    def without_picture(self) -> Self:
        in_words = self.picture.in_words if self.picture else ""
        return replace(
            self, text=f"{self.text}\n{in_words}" if in_words else self.text, picture=None
        )


def length(text: str) -> int:
    """A text's length as Discord may count it, where most emoji take two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def shortened(text: str, room: int) -> str:
    """Cut a text to Discord's limit. This is a last resort, since boards shorten themselves."""
    return text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…"


def as_many_as_fit(
    items: Sequence[str], room: int, more: Callable[[int], str], hidden: int = 0
) -> list[str]:
    """The first items that fit in `room`, followed by `more(count)` if some are left out.

    Two characters are counted between items. `hidden` counts others that were never in the list.
    """
    kept = []
    room -= length(more(len(items) + hidden)) + 2
    for item in items:
        room -= length(item) + 2
        if room < 0:
            break
        kept.append(item)
    others = len(items) - len(kept) + hidden
    return [*kept, more(others)] if others else kept
