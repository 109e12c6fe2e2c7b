"""The text and files that a command is about, wherever the member put them."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.delivery.clock import elapsed
from bot.delivery.sending.errors import Undelivered, delivering

_COMMENT_SECONDS = 30
_MAX_FORWARDS = 200
_DOWNLOAD_SECONDS = 20


class Shared(NamedTuple):
    text: str
    files: Sequence[discord.Attachment]


class Forwards:
    """Discord sends a forward's comment as a message of its own, right after the forward."""

    def __init__(self) -> None:
        # By channel and author.
        self._latest = TTLCache[tuple[int, int], Shared](_MAX_FORWARDS, _COMMENT_SECONDS, elapsed)

    def before(self, message: discord.Message) -> Shared | None:
        """What the message's author forwarded just before it. Call this for every message."""
        self._latest.expire()  # so that no forward stays in memory for longer than it is needed
        key = message.channel.id, message.author.id
        forwarded = self._latest.pop(key, None)
        if message.message_snapshots:
            self._latest[key] = shared_in(message)
        return forwarded


def shared_in(message: discord.Message) -> Shared:
    """A forward's text and files are in its snapshot, and not in its own fields."""
    parts: list[discord.Message | discord.MessageSnapshot] = [*message.message_snapshots]
    text = "\n".join(part.content for part in parts or [message])
    return Shared(text, [*message.attachments, *(f for part in parts for f in part.attachments)])


def referred_to(message: discord.Message, forwarded: Shared | None) -> Shared | None:
    """What a command replies to, or the forward that it is the comment on."""
    if not message.reference:
        return forwarded
    # Discord sends the original along with a reply, unless it is deleted or out of the bot's sight.
    if not isinstance(message.reference.resolved, discord.Message):
        raise Refusal("reply-unreadable")
    return shared_in(message.reference.resolved)


async def download(attachment: discord.Attachment, max_bytes: int) -> bytes:
    """discord.py reads a file of any size, so its declared size is checked first."""
    if attachment.size > max_bytes:
        raise Refusal("file-too-large", kibibytes=max_bytes >> 10)
    try:
        with delivering():
            # A slow download would keep a worker from other jobs.
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                return await attachment.read()
    except Undelivered as error:
        raise Refusal("file-not-downloaded") from error
