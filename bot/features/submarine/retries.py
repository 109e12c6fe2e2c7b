"""What was last refused, so that `!sub ignorer` or `!sub jour 9` needs no second upload.

It is in memory only, for a few minutes, and of a file it holds only the link.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.delivery.calls import Call
from bot.games.submarine.options import SubOptions

KEPT_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Retry:
    options: SubOptions
    files: Sequence[discord.Attachment]
    refusal_ids: Sequence[int | None]
    timer: asyncio.TimerHandle


class Retries:
    def __init__(self) -> None:
        self._latest: dict[tuple[int, int], Retry] = {}  # by channel and member

    def note(
        self,
        call: Call,
        options: SubOptions,
        files: Sequence[discord.Attachment],
        refusal_ids: Sequence[int | None],
    ) -> None:
        key = call.seat.channel_id, call.member.id
        if key in self._latest:
            self._latest[key].timer.cancel()
        timer = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._latest.pop, key)
        self._latest[key] = Retry(options, files, refusal_ids, timer)

    def find(self, call: Call, replied_id: int | None) -> Retry | None:
        """That of the refusal being replied to, or else the member's own."""
        if replied_id:
            return next((r for r in self._latest.values() if replied_id in r.refusal_ids), None)
        return self._latest.get((call.seat.channel_id, call.member.id))
