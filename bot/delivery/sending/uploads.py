"""Where Discord limits a server's uploads, the bot's answers there go without their files."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.core.reply import Reply
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.delivery.clock import elapsed
from bot.delivery.sending.errors import UPLOADS_ARE_LIMITED

T = TypeVar("T")

_REMEMBERED_SECONDS = 600  # uploads are not tried meanwhile, since each refusal counts toward a ban


class Uploads:
    def __init__(self, wording: Callable[[Seat], Wording]) -> None:
        self._wording = wording
        self._limited = TTLCache[int, bool](math.inf, _REMEMBERED_SECONDS, elapsed)

    async def deliver(self, seat: Seat, reply: Reply, send: Callable[[Reply], Awaitable[T]]) -> T:
        place = seat.server_id or seat.channel_id
        if place not in self._limited:
            try:
                return await send(reply)
            except discord.HTTPException as error:
                if error.code != UPLOADS_ARE_LIMITED:
                    raise
                self._limited[place] = True
        # A missing file is mentioned. A missing picture is not, since the text says the same.
        note = f"{self._wording(seat)('uploads-limited')}\n" if reply.files else ""
        return await send(replace(reply, text=note + reply.text, files=()).without_picture())
