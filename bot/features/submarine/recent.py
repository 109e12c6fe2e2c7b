"""Recent inputs, so that more options or a button need no second upload.

They stay in memory only, for a few minutes. For a file, only its link is kept.
"""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.delivery.answering.calls import Call
from bot.delivery.clock import elapsed
from bot.features.submarine.puzzles.claims import Claims
from bot.features.submarine.puzzles.options import SubOptions

KEPT_SECONDS = 15 * 60

Files = Sequence[discord.Attachment]


@dataclass(slots=True, eq=False)
class SubRequest:
    """An input, with its options as they have been amended so far."""

    id: int
    channel_id: int
    member_id: int
    options: SubOptions
    files: Files
    is_private: bool
    checked: Claims = ()  # the last check that was answered, and so taken out of the options
    answer_ids: list[int | None] = field(default_factory=list)

    def ticket(self, file_index: int) -> str:
        return f"{self.member_id}-{self.id}-{file_index}"


class Recent:
    def __init__(self) -> None:
        self._kept = TTLCache[int, SubRequest](math.inf, KEPT_SECONDS, elapsed)  # by id

    def add(self, call: Call, options: SubOptions, files: Files, private: bool) -> SubRequest:
        request = SubRequest(call.id, call.seat.channel_id, call.member.id, options, files, private)
        self.keep(request)
        return request

    def keep(self, request: SubRequest) -> None:
        """Make a request its member's latest, and restart the time for which it is kept."""
        self._kept.pop(request.id, None)
        self._kept[request.id] = request
        # Without this timer, an expired input would stay in memory until the next request.
        asyncio.get_running_loop().call_later(KEPT_SECONDS + 1, self._kept.expire)

    def by_ticket(self, call: Call, ticket: str) -> tuple[SubRequest, int]:
        """The request and the index of the file that a button is about."""
        member_id, request_id, file_index = map(int, ticket.split("-"))
        if member_id != call.member.id:
            raise Refusal("sub-not-yours")
        if not (request := self._kept.get(request_id)):
            raise Refusal("sub-question-expired", minutes=KEPT_SECONDS // 60)
        return request, file_index

    def latest(self, call: Call, private: bool, replied_id: int | None = None) -> SubRequest | None:
        """The request whose answer is replied to, or else the member's latest in this channel.

        A private request is never found by a public command.
        """
        own = call.seat.channel_id, call.member.id
        for request in reversed(list(self._kept.values())):
            is_own = (request.channel_id, request.member_id) == own
            if replied_id in request.answer_ids if replied_id else is_own:
                return request if private or not request.is_private else None
        return None
