"""One message, which goes out as an embed where it may and as plain text elsewhere."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import discord

from bot.delivery.messages import Control, inert_view

# Discord's limits, less room for a title in plain text and for emoji that count double.
EMBED_ROOM = 3900
PLAIN_ROOM = 1900


class Colour(IntEnum):
    NEUTRAL = 0x5865F2
    WON = 0x3BA55D
    LOST = 0xED4245
    OVER = 0x80848E


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str | None = None

    def to_file(self) -> discord.File:
        return discord.File(io.BytesIO(self.data), self.name, description=self.alt)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    title: str | None = None  # without one, the message is plain text everywhere
    colour: Colour = Colour.NEUTRAL
    picture: Attachment | None = None
    is_thumbnail: bool = False
    file: Attachment | None = None
    controls: Sequence[Control] = ()

    def to_message(self, permissions: discord.Permissions) -> dict[str, Any]:
        """The keyword arguments of discord.py's `send`."""
        files = [self.file] if self.file and permissions.attach_files else []
        content, embeds = None, []
        if self.title and is_rich(permissions):
            text = _cut(self.text, EMBED_ROOM)
            embed = discord.Embed(title=self.title, description=text, colour=int(self.colour))
            if self.picture:
                show = embed.set_thumbnail if self.is_thumbnail else embed.set_image
                show(url=f"attachment://{self.picture.name}")
                files.append(self.picture)
            embeds.append(embed)
        else:
            heading = f"**{self.title}**\n" if self.title else ""
            content = heading + _cut(self.text, PLAIN_ROOM)
        return {
            "content": content,
            "embeds": embeds,
            "files": [file.to_file() for file in files],
            "view": inert_view(self.controls),
        }

    def to_edit(self, permissions: discord.Permissions) -> dict[str, Any]:
        """The keyword arguments of discord.py's `edit`."""
        message = self.to_message(permissions)
        message["attachments"] = message.pop("files")
        return message


def is_rich(permissions: discord.Permissions) -> bool:
    return permissions.embed_links and permissions.attach_files


def room_for(permissions: discord.Permissions) -> int:
    return EMBED_ROOM if is_rich(permissions) else PLAIN_ROOM


def as_many_as_fit(
    items: Sequence[str], room: int, more: Callable[[int], str], hidden: int = 0
) -> list[str]:
    """The first items that fit, with two characters between them, and a count of the others."""
    kept = []
    room -= len(more(len(items) + hidden)) + 2
    for item in items:
        room -= len(item) + 2
        if room < 0:
            break
        kept.append(item)
    others = len(items) - len(kept) + hidden
    return [*kept, more(others)] if others else kept


def _cut(text: str, room: int) -> str:
    """The last guard of Discord's limits. Views leave out what matters least before it has to."""
    return text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…"
