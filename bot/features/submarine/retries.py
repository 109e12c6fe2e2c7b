"""Each member's latest input, so that `!sub ignorer` or `!sub jour 9` needs no second upload.

It is in memory only, for a few minutes, and of a file it holds only the link.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord

from bot.delivery.calls import Call
from bot.games.submarine.options import SubOptions

KEPT_SECONDS = 15 * 60


@dataclass(slots=True)
class Retry:
    options: SubOptions
    files: Sequence[discord.Attachment]
    is_private: bool
    timer: asyncio.TimerHandle
    answer_ids: list[int | None] = field(default_factory=list)


class Retries:
    def __init__(self) -> None:
        self._latest: dict[tuple[int, int], Retry] = {}  # by channel and member

    def note(
        self, call: Call, options: SubOptions, files: Sequence[discord.Attachment], private: bool
    ) -> Retry:
        key = call.seat.channel_id, call.member.id
        if key in self._latest:
            self._latest[key].timer.cancel()
        timer = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._latest.pop, key)
        retry = self._latest[key] = Retry(options, files, private, timer)
        return retry

    def find(self, call: Call, replied_id: int | None, private: bool) -> Retry | None:
        """That of the answer being replied to, or else the member's own. Private stays private."""
        if replied_id:
            found = next((r for r in self._latest.values() if replied_id in r.answer_ids), None)
        else:
            found = self._latest.get((call.seat.channel_id, call.member.id))
        return found if found and (private or not found.is_private) else None
