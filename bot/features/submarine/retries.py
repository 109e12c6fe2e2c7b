"""Recent inputs, so that another option or a question's button needs no second upload.

They stay in memory only, for a few minutes. For a file, only its link is kept.
"""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.delivery.calls import Call
from bot.delivery.clock import elapsed
from bot.games.submarine.options import SubOptions

KEPT_SECONDS = 15 * 60


@dataclass(slots=True, eq=False)
class Retry:
    id: int  # the id of the request that brought the input
    channel_id: int
    member_id: int
    options: SubOptions
    files: Sequence[discord.Attachment]
    is_private: bool
    unanswered: list[discord.Attachment] = field(default_factory=list)
    answer_ids: list[int | None] = field(default_factory=list)

    @property
    def has_input(self) -> bool:
        return bool(self.files or self.options.text)

    def is_waiting_for(self, files: Sequence[discord.Attachment]) -> bool:
        """Whether these files are the input that it lacked, or a new copy of a refused one."""
        names = [file.filename for file in files]
        return not self.has_input or names == [file.filename for file in self.unanswered]


class Retries:
    def __init__(self) -> None:
        self._kept = TTLCache[int, Retry](math.inf, KEPT_SECONDS, elapsed)  # by id

    def note(
        self, call: Call, options: SubOptions, files: Sequence[discord.Attachment], private: bool
    ) -> Retry:
        retry = Retry(call.id, call.seat.channel_id, call.member.id, options, files, private)
        self._kept[call.id] = retry
        # Without this timer, an expired input would stay in memory until the next request.
        asyncio.get_running_loop().call_later(KEPT_SECONDS + 1, self._kept.expire)
        return retry

    def by_id(self, id: int) -> Retry | None:
        return self._kept.get(id)

    def find(self, call: Call, replied_id: int | None, private: bool) -> Retry | None:
        """The request whose answer is replied to, or else the member's latest.

        A private request is never found by a public command.
        """
        own = call.seat.channel_id, call.member.id
        for retry in reversed(list(self._kept.values())):
            is_own = (retry.channel_id, retry.member_id) == own
            if replied_id in retry.answer_ids if replied_id else is_own:
                return retry if private or not retry.is_private else None
        return None
