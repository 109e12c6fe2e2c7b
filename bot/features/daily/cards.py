"""Posts a server's card, and keeps the latest one up to date.

A card is outdated for as long as it has a row in the agenda.
"""

import logging

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import Seat
from bot.delivery.calls import Call
from bot.delivery.clock import elapsed, now
from bot.delivery.errors import Undelivered
from bot.delivery.messages import room_for
from bot.delivery.outbox import Priority
from bot.features.daily.card import card
from bot.features.daily.challenges import Challenges
from bot.features.daily.sql import cards, days, tries
from bot.features.rounds.channels import GameChannels
from bot.services.feature import Services
from bot.store.database import Transaction

log = logging.getLogger(__name__)

EDIT_SECONDS = 5
_RETRY_SECONDS = 60
OUTDATED_CARD = "daily-card"


class Cards:
    def __init__(self, services: Services, challenges: Challenges, channels: GameChannels) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._wordings = services.wordings
        self._sender = services.sender
        self._challenges = challenges
        self._channels = channels
        self._rests_until: dict[int, float] = {}  # by server, on the clock of durations

    async def post(self, call: Call) -> None:
        call.require_server()
        self._channels.require(call.seat)
        reply = await self._card(call.server_id, call.room)
        if message_id := await call.say(reply):
            await self.remember(call.seat, message_id, reply)

    async def outdate(self, transaction: Transaction, server_id: int) -> None:
        when = now() + self._rest_left(server_id)
        await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, when)

    async def _card(self, server_id: int, room: int) -> Reply:
        day = (await self._challenges.current(server_id)).day
        finishers = await tries.finishers(self._db, server_id, day)
        yesterday = await days.challenge(self._db, server_id, day - 1)
        return card(day, finishers, yesterday, self._wordings.of(server_id), room)

    async def card_if_any(self, server_id: int, room: int) -> Reply | None:
        try:
            return await self._card(server_id, room)
        except Refusal:  # every word is banned
            return None

    async def remember(self, seat: Seat, message_id: int, posted: Reply) -> None:
        await cards.set_card(self._db, seat, message_id)
        room = room_for(self._sender.permissions(seat))
        if await self.card_if_any(seat.server_id, room) != posted:  # it changed as it travelled
            async with self._db.transaction() as transaction:
                await self.outdate(transaction, seat.server_id)

    async def refresh(self, server_id: int) -> None:
        """The row is put off first, so that one which has moved since tells of a later change."""
        rest = self._rest_left(server_id)
        again_at = now() + (rest or _RETRY_SECONDS)
        async with self._db.transaction() as transaction:
            await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, again_at)
        if rest:
            return
        is_done = await self._edit(server_id)
        self._rests_until = {id: at for id, at in self._rests_until.items() if at > elapsed()}
        self._rests_until[server_id] = elapsed() + EDIT_SECONDS
        if is_done:
            await self._agenda.remove_unless_moved(OUTDATED_CARD, server_id, again_at)

    def _rest_left(self, server_id: int) -> float:
        return max(0, self._rests_until.get(server_id, 0) - elapsed())

    async def _edit(self, server_id: int) -> bool:
        """False if that is worth another try."""
        if not (latest := await cards.card(self._db, server_id)):
            return True
        seat, message_id = latest
        if not (allowed := self._sender.permissions(seat)).view_channel:
            return True

        async def edit() -> None:
            if reply := await self.card_if_any(server_id, room_for(allowed)):
                await self._sender.edit(seat, message_id, reply, allowed)

        try:
            await self._sender.request(server_id, Priority.SPARE, edit)
        except Undelivered as error:
            log.warning("The card of server %s could not be edited: %s", server_id, error)
            if error.is_temporary:
                return False
            await cards.drop_card(self._db, server_id, message_id)
        return True
