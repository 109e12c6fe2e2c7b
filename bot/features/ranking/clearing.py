"""Clears one member's points on a server, or everyone's.

One commit records the clearing. The points may be millions of rows, so they are then deleted in
batches. A row of the agenda finishes that work if a locked database or a kill interrupts it.
"""

from bot.core.refusal import Refusal
from bot.delivery.clock import now
from bot.features.ranking.sql import clearings, scores
from bot.plumbing.turns import Turns
from bot.services.feature import Services
from bot.store.database import Transaction
from bot.store.errors import StoreBusy

UNFINISHED_CLEARING = "clearing"  # the kind of the agenda's rows

_RETRY_SECONDS = 10


class Clearing:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._engine = services.engine
        self._agenda = services.agenda
        self._features = services.features
        self._turns = Turns[int]()  # by server

    async def clear(self, server_id: int, member_id: int | None) -> None:
        """Clear points. Clearing everyone's spares daily tries in progress, which have no retry."""

        async def begin(transaction: Transaction) -> None:
            for feature in self._features:
                for clear_points in feature.clear_points:
                    await clear_points(transaction, server_id, member_id)
            await clearings.begin(transaction, server_id, member_id)
            retry_at = now() + _RETRY_SECONDS
            await self._agenda.put(transaction, UNFINISHED_CLEARING, server_id, server_id, retry_at)

        async with self._turns.of(server_id):
            await self._engine.clear_moves(
                lambda seat: seat.server_id == server_id and seat.member_id in (0, member_id),
                member_id,
                begin,
            )
        try:
            await self.finish(server_id)
        except StoreBusy as error:
            raise Refusal("reset-later") from error

    async def finish(self, server_id: int) -> None:
        async with self._turns.of(server_id):
            for member_id in await clearings.pending(self._db, server_id):
                await scores.reset(self._db, server_id, member_id)
            async with self._db.transaction() as transaction:
                await clearings.finish(transaction, server_id)
                await self._agenda.remove(transaction, UNFINISHED_CLEARING, server_id)
