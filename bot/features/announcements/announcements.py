"""At 8:00 in a server's time zone, posts what each subject has for that day. Never twice."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.core.reply import Reply
from bot.core.round import Seat
from bot.delivery.clock import now
from bot.delivery.errors import UNKNOWN_MESSAGE, Undelivered
from bot.delivery.messages import room_for, to_send
from bot.delivery.outbox import Priority
from bot.delivery.sender import Sender
from bot.features.agenda.agenda import Agenda
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings, local_time
from bot.store import agenda, announcements
from bot.store.announcements import Mark, Outcome
from bot.store.database import Database, Transaction

log = logging.getLogger(__name__)

HOUR = 8
_KIND = "announcements"
_NONCE_SECONDS = 120  # Discord keeps one for "a few minutes"
_RETRY_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    # The day that a server's announcement would be for, if one is due now. Each has one at most.
    day: Callable[[int], int | None]
    # What there is to say on a server, within so many characters.
    write: Callable[[int, int], Awaitable[Reply | None]]
    on_posted: Callable[[Seat, int, Reply], Awaitable[None]] | None = None


class Announcements:
    def __init__(self, db: Database, agenda: Agenda, settings: Settings, sender: Sender) -> None:
        self.subjects: list[Subject] = []
        self._db = db
        self._agenda = agenda
        self._settings = settings
        self._sender = sender
        agenda.handlers[_KIND] = self._announce
        settings.on_change.append(self._on_change)

    async def is_stuck(self, server_id: int) -> bool:
        """Whether the server wants announcements, and their channel does not take them."""
        seat = Seat(server_id, self._settings.of(server_id).announcements)
        marks = (await announcements.marks(self._db, server_id)).values()
        was_refused = any(mark.outcome == Outcome.REFUSED for mark in marks)
        return bool(seat.channel_id) and (was_refused or not self._sender.can_write(seat))

    async def erase_server(self, server_id: int) -> None:
        await announcements.erase_server(self._db, server_id)

    async def _on_change(
        self, transaction: Transaction, server_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        if new.announcements != old.announcements:
            await announcements.forgive(transaction, server_id)
        if new.announcements and not old.announcements:
            await self._come_back(transaction, server_id, _next_morning(local_time(new)))
        elif new.announcements and new.timezone != old.timezone:
            # At once, if the new zone has jumped over 8:00.
            morning = _next_morning(local_time(new))
            is_missed = _next_morning(local_time(old)).date() < morning.date()
            await self._come_back(transaction, server_id, local_time(new) if is_missed else morning)

    async def _announce(self, server_id: int) -> None:
        seat = Seat(server_id, self._settings.of(server_id).announcements)
        if not seat.channel_id:
            await agenda.remove(self._db, _KIND, server_id)
            return
        local = self._settings.local_time(server_id)
        again_at = _next_morning(local)
        if local.hour >= HOUR and not self._sender.can_write(seat):
            # Its server may only be unavailable for a while. Each wait is twice the last.
            late = local - (again_at - timedelta(days=1))
            again_at = min(again_at, local + late + timedelta(seconds=_RETRY_SECONDS))
        elif local.hour >= HOUR:
            marks = await announcements.marks(self._db, server_id)
            for subject in self.subjects:
                if not await self._post(seat, subject, marks.get(subject.name)):
                    again_at = local + timedelta(seconds=_RETRY_SECONDS)
        async with self._db.transaction() as transaction:
            await self._come_back(transaction, server_id, again_at)

    async def _post(self, seat: Seat, subject: Subject, mark: Mark | None) -> bool:
        """Mark it, then post it with a fixed nonce. False if that is worth another try."""
        day, allowed = subject.day(seat.server_id), self._sender.permissions(seat)
        if not day or (mark and (mark.day > day or (mark.day == day and mark.outcome))):
            return True
        marked_at = mark.at if mark and mark.day == day else None
        if not (reply := await subject.write(seat.server_id, room_for(allowed))):
            return True

        async def send() -> int | None:
            nonlocal marked_at
            if marked_at is None:  # only now, since the wait for the outbox may be long
                marked_at = now()
                await announcements.mark(self._db, seat.server_id, subject.name, day, marked_at)
            elif now() - marked_at > _NONCE_SECONDS:
                return None  # it may have arrived, and Discord would no longer know
            nonce = f"{subject.name[:5]}{day:x}{seat.server_id % 10**14}"
            return (
                await self._sender.channel(seat).send(**to_send(reply, allowed), nonce=nonce)
            ).id

        outcome = Outcome.POSTED
        try:
            message_id = await self._sender.request(seat.server_id, Priority.SPARE, send)
            if message_id and subject.on_posted:
                await subject.on_posted(seat, message_id, reply)
        except Undelivered as error:
            log.warning("An announcement on server %s failed: %s", seat.server_id, error)
            if error.is_temporary:
                return False
            outcome = Outcome.POSTED if error.code == UNKNOWN_MESSAGE else Outcome.REFUSED
        await announcements.settle(self._db, seat.server_id, subject.name, outcome)
        return True

    async def _come_back(self, transaction: Transaction, server_id: int, when: datetime) -> None:
        await self._agenda.put(transaction, _KIND, server_id, server_id, when.timestamp())


def _next_morning(local: datetime) -> datetime:
    morning = local.replace(hour=HOUR, minute=0, second=0, microsecond=0)
    return morning if local.hour < HOUR else morning + timedelta(days=1)
