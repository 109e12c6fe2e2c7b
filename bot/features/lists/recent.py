"""What managers have just sent, so that it can be shown privately or on the screen.

It is in memory only, for a few minutes.
"""

import asyncio
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.delivery.clock import elapsed
from bot.features.lists.history import UNDO_MINUTES
from bot.features.lists.reading.tables import Source

_OVERHEAD = 4096  # bytes, for the objects around an import's texts
_MAX_BYTES = 24 << 20  # for all servers together. Past that, the oldest go early


@dataclass(frozen=True, slots=True)
class Sent:
    server_id: int
    list_name: str
    sources: Sequence[Source]  # none for an edit that has no screen
    details: Reply = field(default_factory=lambda: Reply(""))

    @property
    def size(self) -> int:
        """The bytes of memory that it holds."""
        sources = (source.content for source in self.sources)
        files = (file.data for file in self.details.files)
        return _OVERHEAD + sum(map(sys.getsizeof, (*sources, self.details.text, *files)))


class Recent:
    def __init__(self) -> None:
        # By the id of the request.
        self._sent = TTLCache[int, Sent](_MAX_BYTES, 60 * UNDO_MINUTES, elapsed, attrgetter("size"))

    def keep(self, id: int, sent: Sent) -> None:
        self._sent[id] = sent
        # Without this timer, an expired file would stay in memory until the next import.
        asyncio.get_running_loop().call_later(60 * UNDO_MINUTES + 1, self._sent.expire)

    def find(self, server_id: int, id: int) -> Sent | None:
        sent = self._sent.get(id)
        return sent if sent and sent.server_id == server_id else None

    def require(self, server_id: int, id: int) -> Sent:
        if not (sent := self.find(server_id, id)):
            raise Refusal("words-source-gone", minutes=UNDO_MINUTES)
        return sent
