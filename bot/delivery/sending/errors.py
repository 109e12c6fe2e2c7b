"""How a request to Discord fails."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_MESSAGE, THREAD_IS_ARCHIVED, UPLOADS_ARE_LIMITED = 10008, 50083, 400001
UNKNOWN_MEMBER, MALFORMED = 10007, 50035
# A member's direct messages are closed, or they share no server with the bot.
CANNOT_WRITE_TO_MEMBER = (50007, 50278)
_USUAL_BAN_SECONDS = 3600


class AddressBanned(aiohttp.ClientError):
    """A request was not sent, because Discord has banned this machine's address."""


def ban_seconds(response: Any) -> float | None:
    """How long the bot's address is banned for, or None if this answer is no ban.

    An ordinary 429 comes through Discord's proxy, which adds a `Via` header, and a ban does not.
    A block of one route looks like a ban too.
    """
    if response.status != 429 or "Via" in response.headers:
        return None
    try:
        return float(response.headers["Retry-After"])
    except (KeyError, ValueError):
        return _USUAL_BAN_SECONDS


class Undelivered(Exception):
    """Discord refused a request, or did not answer it."""

    def __init__(self, cause: Exception, *, is_final: bool = False) -> None:
        # Discord quotes the value that it refuses, which may be a member's text. Logs hold none.
        super().__init__(re.sub('(?s)".*"', '"…"', str(cause)) or type(cause).__name__)
        self._is_final = is_final
        self.status: int | None = getattr(cause, "status", None)
        self.code: int | None = getattr(cause, "code", None) if self.status else None
        self.is_ban = isinstance(cause, AddressBanned) or (
            isinstance(cause, discord.HTTPException) and ban_seconds(cause.response) is not None
        )

    @property
    def is_temporary(self) -> bool:
        """Whether the same request may well succeed later."""
        return not self._is_final and (not self.status or self.status >= 500 or self.status == 429)


@contextmanager
def delivering() -> Iterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        raise Undelivered(error) from error
