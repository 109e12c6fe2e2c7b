"""In the evening, writes to the members who have asked for it and have not played yet."""

import logging
import secrets
from datetime import datetime, timedelta

import discord

from bot.core.refusal import Refusal
from bot.core.reply import Button, Reply
from bot.core.seat import NO_SERVER, Seat, SeatKind
from bot.core.wording import Wording
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.sending.errors import (
    CANNOT_WRITE_TO_MEMBER,
    UNKNOWN_MEMBER,
    Undelivered,
    delivering,
)
from bot.delivery.sending.outbox import Priority, Ticket
from bot.features.daily.challenges import Challenges
from bot.features.daily.sql import reminders, streaks, tries
from bot.features.daily.sql.reminders import Reminder
from bot.services.feature import Services
from bot.services.server_settings import TIMEZONE, Change
from bot.store.database import Transaction

log = logging.getLogger(__name__)

HOUR = 20
MOST_UNHEEDED = 3
EVENING = "daily-reminders"  # the kind of the agenda's rows that wake this class
REMIND, STOP_REMINDING = "daily-remind", "daily-unremind"
_PLAIN = discord.Permissions.none()


class Reminders:
    def __init__(self, services: Services, challenges: Challenges) -> None:
        self._client = services.client
        self._db = services.db
        self._agenda = services.agenda
        self._settings = services.settings
        self._wordings = services.wordings
        self._sender = services.sender
        self._challenges = challenges

    async def start(self, call: InteractionCall) -> None:
        """Turn a member's reminders on. A direct message confirms it, to test that they arrive."""
        server_id, member_id, t = call.server_id, call.member.id, call.t
        had_one = await reminders.exists(self._db, server_id, member_id)
        try:
            direct = await self._sender.open_direct(member_id)
            reminder = Reminder(server_id, member_id, call.seat.channel_id, direct.channel_id)
            local = self._settings.local_time(server_id)
            # A member who asks after the reminder's hour gets the first one tomorrow.
            sent_day = local.toordinal() if local.hour >= HOUR else 0
            async with self._db.transaction() as transaction:
                await reminders.add(transaction, reminder, sent_day)
                await self._book(transaction, server_id, local)
            confirmation = t("reminder-on", hour=HOUR, link=_link(reminder))
            await self._sender.send(direct, _with_stop(confirmation, server_id, t), _PLAIN)
        except Undelivered as error:
            if not had_one:
                await reminders.remove(self._db, server_id, member_id)
            is_closed = error.code in CANNOT_WRITE_TO_MEMBER
            raise Refusal("reminder-closed" if is_closed else "reminder-failed") from error
        await call.say(Reply(t("reminder-sent")), private=True)

    async def stop(self, call: InteractionCall, server_id: int) -> None:
        await reminders.remove(self._db, server_id, call.member.id)
        await call.replace_clicked(Reply(self._wordings.of(server_id)("reminder-off")))

    async def move_evening(self, transaction: Transaction, change: Change) -> None:
        if change.alters(TIMEZONE):
            await self._book(transaction, change.server_id, change.new.local_time())

    async def remind_all(self, server_id: int) -> None:
        local, day = self._settings.local_time(server_id), self._challenges.today(server_id)
        if local.hour >= HOUR:
            # A server that has removed the bot keeps its rows for a month, in case it comes back.
            if self._client.get_guild(server_id) and not self._challenges.is_ahead(server_id):
                for reminder in await reminders.unsent(self._db, server_id, day):
                    await self._remind(reminder, day)
            local += timedelta(days=1)
        async with self._db.transaction() as transaction:
            await self._book(transaction, server_id, local)

    async def _book(self, transaction: Transaction, server_id: int, on: datetime) -> None:
        if await reminders.exist_on(transaction, server_id):
            evening = on.replace(hour=HOUR, minute=0, second=0, microsecond=0)
            await self._agenda.put(transaction, EVENING, server_id, server_id, evening.timestamp())
        else:
            await self._agenda.remove(transaction, EVENING, server_id)

    async def _remind(self, reminder: Reminder, day: int) -> None:
        """Make one attempt, and record it first, so that no failure or kill brings a second."""
        server_id, member_id = reminder.server_id, reminder.member_id
        if reminder.unheeded >= MOST_UNHEEDED or await self._has_left(reminder):
            await reminders.remove(self._db, server_id, member_id)
            return
        seat = Seat(SeatKind.DAILY, server_id, member_id=member_id, day=day)
        # The checks come after the wait for the outbox, which may be long.
        async with self._sender.outbox.slot(Ticket(server_id, Priority.SPARE)):
            if day != self._challenges.today(server_id) or await tries.finished(self._db, seat):
                return
            reply, direct = (
                await self._reply(reminder, day),
                Seat.of_channel(NO_SERVER, reminder.direct_id),
            )
            try:
                if await reminders.mark_sent(self._db, reminder, day):
                    with delivering():
                        await self._sender.post(direct, reply, _PLAIN, secrets.token_hex(8))
            except Undelivered as error:
                log.warning("A reminder of server %s did not go through: %s", server_id, error)
                if error.code in CANNOT_WRITE_TO_MEMBER:
                    await reminders.remove_everywhere(self._db, member_id)
                else:
                    await reminders.note_undelivered(self._db, reminder)

    async def _has_left(self, reminder: Reminder) -> bool:
        """Discord must be asked, since the bot is not told of the members who leave."""
        server_id = reminder.server_id
        try:
            async with self._sender.outbox.slot(Ticket(server_id, Priority.SPARE)):
                with delivering():
                    await self._client.http.get_member(server_id, reminder.member_id)
        except Undelivered as error:
            return error.code == UNKNOWN_MEMBER
        return False

    async def _reply(self, reminder: Reminder, day: int) -> Reply:
        t = self._wordings.of(reminder.server_id)
        days, _ = await streaks.streak(self._db, reminder.server_id, reminder.member_id, day)
        lines = [t("reminder", link=_link(reminder))]
        lines += [t("reminder-streak", days=days)] if days else []
        lines += [t("reminder-last")] if reminder.unheeded == MOST_UNHEEDED - 1 else []
        return _with_stop("\n".join(lines), reminder.server_id, t)


def _link(reminder: Reminder) -> str:
    return f"https://discord.com/channels/{reminder.server_id}/{reminder.channel_id}"


def _with_stop(text: str, server_id: int, t: Wording) -> Reply:
    return Reply(text, controls=[Button(t("reminder-stop"), "🔕", STOP_REMINDING, server_id)])
