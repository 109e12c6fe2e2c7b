"""A round away from the bot's servers has no removal to erase it, so it goes after a month."""

from bot.core.round import AnyRound
from bot.core.seat import NO_SERVER
from bot.delivery.clock import now
from bot.features.privacy.privacy import KEPT_SECONDS
from bot.services.feature import Services
from bot.store import rounds
from bot.store.database import Transaction

OLD_ROUND = "old-round"


class AwayRounds:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._agenda = services.agenda

    async def book_erasure(self, transaction: Transaction, round: AnyRound) -> None:
        if round.seat.is_away:
            await self._agenda.put(
                transaction, OLD_ROUND, round.id, NO_SERVER, now() + KEPT_SECONDS
            )

    async def erase(self, round_id: int) -> None:
        async with self._db.transaction() as transaction:
            await rounds.erase(transaction, round_id)
            await self._agenda.remove(transaction, OLD_ROUND, round_id)
