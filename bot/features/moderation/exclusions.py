"""Who is excluded, held in memory so that a move costs no query. No name is kept."""

from datetime import datetime
from functools import partial

import discord

from bot.core.refusal import QuietRefusal, Refusal
from bot.core.reply import PLAIN_ROOM, Reply, as_many_as_fit
from bot.delivery.answering.calls import Call
from bot.delivery.clock import now
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.outbox import Priority
from bot.features.moderation import sql
from bot.features.moderation.sql import Exclusion
from bot.services.feature import Services
from bot.store.database import Transaction

NEXT_END = "exclusions"


class Exclusions:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._settings = services.settings
        self._sender = services.sender
        self._background = services.background
        self._features = services.features
        self._known: dict[tuple[int, int], Exclusion] = {}  # by server and member

    async def load(self) -> None:
        self._known = await sql.every_exclusion(self._db)

    def excludes(self, call: Call) -> bool:
        return bool(self._running(call.server_id, call.member.id)) and not call.is_moderator

    def check(self, call: Call) -> None:
        """Refuse an excluded member. After the first time, the refusal is quiet."""
        if not self.excludes(call):
            return
        whose = call.server_id, call.member.id
        exclusion = self._known[whose]
        kind = QuietRefusal if exclusion.was_told else Refusal
        if not exclusion.was_told:
            exclusion.was_told = True
            self._background.spawn(sql.mark_told(self._db, *whose))
        raise kind("excluded", name=call.t.name(call.member), end=self._end(call, exclusion))

    async def exclude(self, call: Call, member_id: int, seconds: int) -> Reply:
        member = await self._fetch(call, member_id)
        if member.bot or member.guild_permissions.manage_messages:
            raise Refusal("exclude-protected")
        exclusion = Exclusion(now() + seconds)
        async with self._db.transaction() as transaction:
            await self._end_at(transaction, call.server_id, member_id, exclusion.ends_at)
            for feature in self._features:
                for write in feature.on_exclusion:
                    await write(transaction, call.server_id, member_id)
        self._known[call.server_id, member_id] = exclusion
        return Reply(
            call.t("exclude-done", member=f"<@{member_id}>", end=self._end(call, exclusion))
        )

    async def include(self, call: Call, member_id: int) -> Reply:
        if not self._running(call.server_id, member_id):
            raise Refusal("include-nothing")
        async with self._db.transaction() as transaction:
            await self._end_at(transaction, call.server_id, member_id, 0)
        self._known.pop((call.server_id, member_id), None)
        return Reply(call.t("include-done", member=f"<@{member_id}>"))

    def listed(self, call: Call) -> Reply:
        t = call.t
        lines = [
            t("exclusion-line", member=f"<@{member_id}>", end=self._end(call, exclusion))
            for (server_id, member_id), exclusion in self._known.items()
            if server_id == call.server_id and exclusion.ends_at > now()
        ]
        shown = as_many_as_fit(lines, PLAIN_ROOM, t.and_more)
        return Reply("\n".join(shown) or t("exclusions-none"))

    async def erase_server(self, server_id: int) -> None:
        self._known = {whose: each for whose, each in self._known.items() if whose[0] != server_id}

    def _running(self, server_id: int, member_id: int) -> Exclusion | None:
        exclusion = self._known.get((server_id, member_id))
        return exclusion if exclusion and exclusion.ends_at > now() else None

    def _end(self, call: Call, exclusion: Exclusion) -> str:
        zone = self._settings.local_time(call.server_id).tzinfo
        end = datetime.fromtimestamp(exclusion.ends_at, zone)
        month = call.t.month(end)
        return call.t(
            "day-and-time", day=end.day, month=month, year=str(end.year), time=f"{end:%H:%M}"
        )

    async def _fetch(self, call: Call, member_id: int) -> discord.Member:
        """Ask Discord for a member, since the bot keeps no list of them."""
        assert call.server
        try:
            fetch = partial(call.server.fetch_member, member_id)
            return await self._sender.request(call.server_id, Priority.AWAITED, fetch)
        except Undelivered as error:
            raise Refusal(
                "exclude-absent" if error.status == 404 else "unexpected-error"
            ) from error

    async def _end_at(
        self, transaction: Transaction, server_id: int, member_id: int, ends_at: float
    ) -> None:
        await sql.put(transaction, server_id, member_id, ends_at)
        await self._tidy(transaction, server_id)

    async def drop_ended(self, server_id: int) -> None:
        async with self._db.transaction() as transaction:
            await self._tidy(transaction, server_id)
        self._known = {whose: each for whose, each in self._known.items() if each.ends_at > now()}

    async def _tidy(self, transaction: Transaction, server_id: int) -> None:
        if soonest := await sql.drop_ended(transaction, server_id, now()):
            await self._agenda.put(transaction, NEXT_END, server_id, server_id, soonest)
        else:
            await self._agenda.remove(transaction, NEXT_END, server_id)
