"""At 8:00 in a server's time zone, posts what each feature has for that day. Never twice."""

import logging
from datetime import datetime, timedelta

import discord

from bot.core.seat import Seat
from bot.delivery.answering.calls import Call
from bot.delivery.clock import now
from bot.delivery.sending.errors import UNKNOWN_MESSAGE, Undelivered, delivering
from bot.delivery.sending.messages import room_for
from bot.delivery.sending.outbox import Priority
from bot.features.announcements import sql
from bot.features.announcements.sql import Mark, Outcome
from bot.services.feature import Announcement, Services
from bot.services.server_settings import TIMEZONE, Change
from bot.services.setting import Setting, read_channels
from bot.store.database import Transaction
from bot.text.spelling import fold

log = logging.getLogger(__name__)

HOUR = 8
MORNING = "announcements"  # the kind of the agenda's rows that wake this feature
_NONCE_SECONDS = 120  # Discord remembers a nonce for "a few minutes"
_RETRY_SECONDS = 30


def _read_channel(text: str, call: Call) -> int | None:
    if fold(text) in ("non", "off", "no", "aucun", "none"):
        return 0
    ids = read_channels(text, call)
    channel = call.server.get_channel_or_thread(ids[0]) if call.server and len(ids) == 1 else None
    # A forum takes no message.
    return ids[0] if isinstance(channel, discord.abc.Messageable) else None


ANNOUNCEMENTS: Setting[int] = Setting(
    "announcements",
    names=("annonces", "annonce", "announcements"),
    default=0,
    read=_read_channel,
    show=lambda id, t: t("announcements-on", channel=f"<#{id}>") if id else t("announcements-off"),
)


class Announcements:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._settings = services.settings
        self._sender = services.sender
        self._features = services.features

    async def warning(self, server_id: int) -> str | None:
        """The key of a warning, if the server's channel for announcements does not take them."""
        seat = Seat.of_channel(server_id, self._settings.of(server_id)[ANNOUNCEMENTS])
        marks = (await sql.marks(self._db, server_id)).values()
        was_refused = any(mark.outcome == Outcome.REFUSED for mark in marks)
        if not seat.channel_id:
            return None
        allowed = await self._sender.look_up_permissions(seat)
        return "announcements-stuck" if was_refused or not allowed.send_messages else None

    async def reschedule(self, transaction: Transaction, change: Change) -> None:
        server_id, local = change.server_id, change.new.local_time()
        if change.alters(ANNOUNCEMENTS):
            await sql.forgive(transaction, server_id)
        if not change.new[ANNOUNCEMENTS]:
            return
        morning = _next_morning(local)
        if not change.old[ANNOUNCEMENTS]:
            await self._come_back(transaction, server_id, morning)
        elif change.alters(TIMEZONE):
            # If the new zone has jumped over 8:00, today's announcements are made at once.
            is_missed = _next_morning(change.old.local_time()).date() < morning.date()
            await self._come_back(transaction, server_id, local if is_missed else morning)

    async def announce(self, server_id: int) -> None:
        seat = Seat.of_channel(server_id, self._settings.of(server_id)[ANNOUNCEMENTS])
        if not seat.channel_id:
            await self._agenda.remove(self._db, MORNING, server_id)
            return
        local = self._settings.local_time(server_id)
        again_at = _next_morning(local)
        allowed = await self._sender.look_up_permissions(seat)
        if local.hour >= HOUR and not allowed.send_messages:
            # The server may only be unavailable for a while, so retry, doubling the wait each time.
            late = local - (again_at - timedelta(days=1))
            again_at = min(again_at, local + late + timedelta(seconds=_RETRY_SECONDS))
        elif local.hour >= HOUR:
            marks = await sql.marks(self._db, server_id)
            for announcement in self._every_announcement():
                mark = marks.get(announcement.subject)
                if not await self._post(seat, allowed, announcement, mark):
                    again_at = local + timedelta(seconds=_RETRY_SECONDS)
        async with self._db.transaction() as transaction:
            await self._come_back(transaction, server_id, again_at)

    async def _post(
        self,
        seat: Seat,
        allowed: discord.Permissions,
        announcement: Announcement,
        mark: Mark | None,
    ) -> bool:
        """Post an announcement unless that has been done. Returns False if it should be retried.

        The attempt is recorded first, and the post has a fixed nonce, so a kill cannot double it.
        """
        day = announcement.day(seat.server_id)
        if not day or (mark and (mark.day > day or (mark.day == day and mark.outcome))):
            return True
        marked_at = mark.at if mark and mark.day == day else None
        if not (post := await announcement.write(seat.server_id, room_for(allowed))):
            return True

        async def send() -> int | None:
            nonlocal marked_at
            is_first_try = marked_at is None
            # The attempt is recorded only now, since the wait for the outbox may be long.
            if marked_at is None:
                marked_at = now()
                await sql.mark(self._db, seat.server_id, announcement.subject, day, marked_at)
            elif now() - marked_at > _NONCE_SECONDS:
                return None  # the first attempt may have arrived, and its nonce has expired
            nonce = f"{announcement.subject[:5]}{day:x}{seat.server_id % 10**14}"
            try:
                with delivering():
                    return (await self._sender.post(seat, post.reply, allowed, nonce)).id
            except Undelivered as error:
                if error.is_ban and is_first_try:  # a post that met a ban has surely not arrived
                    marked_at = None
                raise

        outcome = Outcome.POSTED
        try:
            message_id = await self._sender.request(seat.server_id, Priority.SPARE, send)
            if message_id and post.on_posted:
                await post.on_posted(seat, message_id)
        except Undelivered as error:
            log.warning("An announcement on server %s failed: %s", seat.server_id, error)
            if error.is_temporary:
                return False
            outcome = Outcome.POSTED if error.code == UNKNOWN_MESSAGE else Outcome.REFUSED
        await sql.settle(self._db, seat.server_id, announcement.subject, outcome)
        return True

    def _every_announcement(self) -> list[Announcement]:
        return [each for feature in self._features for each in feature.announcements]

    async def _come_back(self, transaction: Transaction, server_id: int, when: datetime) -> None:
        await self._agenda.put(transaction, MORNING, server_id, server_id, when.timestamp())


def _next_morning(local: datetime) -> datetime:
    morning = local.replace(hour=HOUR, minute=0, second=0, microsecond=0)
    return morning if local.hour < HOUR else morning + timedelta(days=1)
