"""Keeps members' names in the rankings up to date."""

import asyncio
import logging

from bot.core.round import AnyRound, Request
from bot.delivery.answering.calls import Call
from bot.features.ranking.sql import scores
from bot.services.feature import Services
from bot.store.database import BATCH
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

_DELAY_SECONDS = 60


class Names:
    """Names are saved in batches and before a ranking is shown, so that a move costs no write."""

    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._background = services.background
        self._unsaved: dict[tuple[int, int], str] = {}
        self._saving = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    def note(self, call: Call) -> None:
        self._unsaved[call.server_id, call.member.id] = call.member.name
        if len(self._unsaved) == BATCH:
            self._save_soon()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_DELAY_SECONDS, self._save_soon)

    def on_commit(self, _: AnyRound, request: Request | None) -> None:
        """Note the name of a member who has moved, since only the engine tells moves from chat."""
        if isinstance(request, Call):
            self.note(request)

    async def save(self) -> None:
        async with self._saving:
            if self._timer:
                self._timer.cancel()
            names, self._unsaved, self._timer = self._unsaved, {}, None
            try:
                if names:
                    await scores.rename(self._db, names)
            except StoreBusy as error:
                log.warning("Names will be saved when they are next used: %s", error)

    def _save_soon(self) -> None:
        self._background.spawn(self.save())
