"""Posts a server's card, and keeps today's announced card and latest card up to date.

A row in the agenda says that a server's cards need editing.
"""

import logging
import math

from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.seat import Seat
from bot.delivery.calls import Call
from bot.delivery.clock import elapsed, now
from bot.delivery.errors import Undelivered
from bot.delivery.messages import room_for
from bot.delivery.outbox import Priority
from bot.features.daily.card import card, older_card
from bot.features.daily.challenges import Challenges
from bot.features.daily.sql import cards, days, tries
from bot.features.daily.sql.cards import Posted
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
        self._rests_until = TTLCache[int, float](math.inf, EDIT_SECONDS, elapsed)  # by server

    async def post(self, call: Call) -> None:
        call.require_server()
        self._channels.require(call.seat)
        reply = await self._card(call.server_id, call.room)
        if message_id := await call.say(reply):
            await self._remember(Posted(call.seat, message_id, is_announced=False), reply)

    async def outdate(self, transaction: Transaction, server_id: int) -> None:
        when = now() + self._rest_left(server_id)
        await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, when)

    async def _card(self, server_id: int, room: int) -> Reply:
        return await self._card_of((await self._challenges.current(server_id)).day, server_id, room)

    async def _card_of(self, day: int, server_id: int, room: int) -> Reply:
        finishers = await tries.finishers(self._db, server_id, day)
        yesterday = await days.challenge(self._db, server_id, day - 1)
        return card(day, finishers, yesterday, self._wordings.of(server_id), room)

    async def card_if_any(self, server_id: int, room: int) -> Reply | None:
        try:
            return await self._card(server_id, room)
        except Refusal:  # every word is banned
            return None

    async def note_announced(self, seat: Seat, message_id: int, reply: Reply) -> None:
        await self._remember(Posted(seat, message_id, is_announced=True), reply)

    async def _remember(self, new: Posted, shown: Reply) -> None:
        server_id, room = new.seat.server_id, room_for(self._sender.permissions(new.seat))
        current = await self.card_if_any(server_id, room)
        # Midnight passed while the card was being posted.
        if not current or current.title != shown.title:
            return
        day = self._challenges.today(server_id)
        async with self._db.transaction() as transaction:
            await cards.add(transaction, new, day)
        # The card is compared only after it is stored, so that any later finisher outdates it too.
        has_changed = await self.card_if_any(server_id, room) != shown
        earlier = (await cards.of_day(self._db, server_id, day))[1:]
        if has_changed or not all(each.is_announced for each in earlier):
            async with self._db.transaction() as transaction:
                await self.outdate(transaction, server_id)

    async def refresh(self, server_id: int) -> None:
        """Edit a server's cards.

        The agenda's row is first moved to the time of a retry. A member who finishes during the
        edit moves it again, and then it is kept for another edit.
        """
        rest = self._rest_left(server_id)
        again_at = now() + (rest or _RETRY_SECONDS)
        async with self._db.transaction() as transaction:
            await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, again_at)
        if rest:
            return
        is_done = await self._edit_all(server_id)
        self._rests_until[server_id] = elapsed() + EDIT_SECONDS
        if is_done:
            await self._agenda.remove_unless_moved(OUTDATED_CARD, server_id, again_at)

    def _rest_left(self, server_id: int) -> float:
        """Seconds until the cards may be edited again.

        There is no wait just before midnight, since a past day's card is never edited.
        """
        end = self._challenges.end_of(server_id, self._challenges.today(server_id))
        rest = self._rests_until.get(server_id, 0) - elapsed()
        return rest if 0 < rest < end - now() - 1 else 0

    async def _edit_all(self, server_id: int) -> bool:
        """Edit today's cards. Returns False if an edit failed and should be retried."""
        day, is_done = self._challenges.today(server_id), True
        posted = await cards.of_day(self._db, server_id, day)
        for each in posted:
            is_kept = each.is_announced or each == posted[0]
            try:
                await self._edit(each, day, newer=None if is_kept else posted[0])
            except Undelivered as error:
                log.warning("A card of server %s could not be edited: %s", server_id, error)
                is_done &= not error.is_temporary
                is_kept = error.is_temporary
            if not is_kept:
                await cards.drop(self._db, each)
        return is_done

    async def _edit(self, posted: Posted, day: int, newer: Posted | None) -> None:
        seat = posted.seat
        allowed, t = self._sender.permissions(seat), self._wordings.of(seat.server_id)

        async def edit() -> None:
            if newer:
                reply = older_card(day, newer, t)
            else:
                reply = await self._card_of(day, seat.server_id, room_for(allowed))
            # After midnight, the card would be drawn without that day's tries.
            if day == self._challenges.today(seat.server_id):
                await self._sender.edit(seat, posted.message_id, reply, allowed)

        if allowed.view_channel:
            await self._sender.request(seat.server_id, Priority.SPARE, edit)
