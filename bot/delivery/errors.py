"""How a request to Discord fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_MESSAGE, THREAD_IS_ARCHIVED = 10008, 50083


class Undelivered(Exception):
    """Discord refused a request, or did not answer it. An OSError alone could be anything."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(str(cause) or type(cause).__name__)
        self.status: int | None = getattr(cause, "status", None)
        self.code: int | None = getattr(cause, "code", None) if self.status else None

    @property
    def is_temporary(self) -> bool:
        """Whether the same request may well succeed later."""
        return not self.status or self.status >= 500 or self.status == 429


@contextmanager
def delivering() -> Iterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        raise Undelivered(error) from error
