"""Posts a server's card, keeps one of today's in each channel, and keeps them all up to date.

A row in the agenda says that a server's cards need editing.
"""

import logging
import math
from functools import partial

from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.core.seat import Seat
from bot.delivery.answering.calls import Call
from bot.delivery.clock import elapsed, now
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.messages import room_for
from bot.delivery.sending.outbox import Priority
from bot.delivery.sending.plain import or_plain
from bot.features.daily.card_text import Card
from bot.features.daily.challenges import Challenges
from bot.features.daily.sql import cards, days, streaks, tries
from bot.features.daily.sql.cards import Posted
from bot.features.rounds.channels import GameChannels
from bot.services.feature import Post, Services
from bot.services.server_settings import LANGUAGE, Change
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
        card = await self._todays(call.server_id)
        if message_id := await call.say(card.reply(call.room)):
            await self._remember(card, call.seat, message_id)

    async def announcement(self, server_id: int, room: int) -> Post | None:
        try:
            card = await self._todays(server_id)
        except Refusal:  # every word is banned
            return None
        return Post(card.reply(room), partial(self._remember, card))

    async def outdate(self, transaction: Transaction, server_id: int) -> None:
        when = now() + self._rest_left(server_id)
        await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, when)

    async def translate(self, transaction: Transaction, change: Change) -> None:
        if change.alters(LANGUAGE):
            await self.outdate(transaction, change.server_id)

    async def _todays(self, server_id: int) -> Card:
        return await self._card_of((await self._challenges.current(server_id)).day, server_id)

    async def _card_of(self, day: int, server_id: int) -> Card:
        db = self._db
        server_streak, _ = await streaks.streak(db, server_id, streaks.ANYONE, day)
        return Card(
            day,
            await tries.finishers(db, server_id, day),
            await days.challenge(db, server_id, day - 1),
            await tries.finishers(db, server_id, day - 1),
            server_streak,
            self._wordings.of(server_id),
        )

    async def _remember(self, card: Card, seat: Seat, message_id: int) -> None:
        """Take note of a card that has been posted, and delete the one that it replaces."""
        server_id = seat.server_id
        if card.day != self._challenges.today(server_id):  # midnight passed while it was posted
            return
        async with self._db.transaction() as transaction:
            await cards.add(transaction, Posted(seat, message_id), card.day)
        # The card is compared only after it is stored, so that any later finisher outdates it too.
        has_changed = await self._card_of(card.day, server_id) != card
        if not await self._tend(server_id, edits=False) or has_changed:
            async with self._db.transaction() as transaction:
                await self.outdate(transaction, server_id)

    async def refresh(self, server_id: int) -> None:
        """Edit a server's cards, and remove the agenda's row unless they are outdated again.

        The row is first moved to the time of a retry. A member who finishes during the edit moves
        it again, which keeps it for another edit.
        """
        rest = self._rest_left(server_id)
        again_at = now() + (rest or _RETRY_SECONDS)
        async with self._db.transaction() as transaction:
            await self._agenda.put(transaction, OUTDATED_CARD, server_id, server_id, again_at)
        if rest:
            return
        is_done = await self._tend(server_id, edits=True)
        self._rests_until[server_id] = elapsed() + EDIT_SECONDS
        if is_done:
            await self._agenda.remove_unless_moved(OUTDATED_CARD, server_id, again_at)

    def _rest_left(self, server_id: int) -> float:
        """Seconds until the cards may be edited again.

        There is no wait just before midnight, since a past day's card is never edited.
        """
        end = self._challenges.end_of(server_id, self._challenges.today(server_id))
        rest = self._rests_until.get(server_id, 0) - elapsed()
        # It is rounded up, since a wait too short for the clock to show would never end.
        return math.ceil(rest) if 0 < rest < end - now() - 1 else 0

    async def _tend(self, server_id: int, *, edits: bool) -> bool:
        """Delete today's cards that a newer one has replaced, and perhaps edit the others.

        Returns False if a request failed and should be retried.
        """
        day, is_done, has_newer = self._challenges.today(server_id), True, set[Seat]()
        for posted in await cards.of_day(self._db, server_id, day):
            try:
                if posted.seat in has_newer:
                    await self._delete(posted)
                elif edits:
                    await self._edit(posted, day)
            except Undelivered as error:
                log.warning("A card of server %s could not be changed: %s", server_id, error)
                is_done &= not error.is_temporary
                if not error.is_temporary:
                    await cards.drop(self._db, posted)
                    continue
            has_newer.add(posted.seat)
        return is_done

    async def _delete(self, posted: Posted) -> None:
        if self._sender.permissions(posted.seat).view_channel:
            await self._sender.delete(posted.seat, posted.message_id, Priority.TIDYING)
        await cards.drop(self._db, posted)

    async def _edit(self, posted: Posted, day: int) -> None:
        seat, allowed = posted.seat, self._sender.permissions(posted.seat)

        async def edit() -> None:
            reply = (await self._card_of(day, seat.server_id)).reply(room_for(allowed))
            # After midnight, a past day's card keeps what it showed.
            if day == self._challenges.today(seat.server_id):
                await or_plain(
                    reply, lambda card: self._sender.edit(seat, posted.message_id, card, allowed)
                )

        if allowed.view_channel:
            await self._sender.request(seat.server_id, Priority.SPARE, edit)
