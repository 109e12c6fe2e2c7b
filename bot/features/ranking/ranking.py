"""Scores the rounds that end, and answers for the rankings."""

import re
from collections.abc import Awaitable, Callable

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import AnyRound
from bot.core.spec import Games
from bot.core.spelling import unwrap
from bot.core.wording import Wording
from bot.delivery.calls import Call
from bot.features.ranking import messages
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings
from bot.store import recounts, scores
from bot.store.database import Database, Transaction


class Ranking:
    def __init__(self, db: Database, games: Games, settings: Settings) -> None:
        # Each has a line for a server's member, or none.
        self.profile_lines: list[Callable[[int, int, Wording], Awaitable[str | None]]] = []
        self._db = db
        self._games = games
        self._settings = settings
        settings.on_change.append(_begin_recount)

    async def score(self, transaction: Transaction, round: AnyRound) -> None:
        """The engine's listener."""
        now = self._settings.local_time(round.seat.server_id)
        await scores.add_results(transaction, round, now)

    async def recount(self) -> None:
        """Finish what changes of time zone have begun."""
        for server_id in await recounts.pending(self._db):
            is_pending = True
            while is_pending:
                async with self._db.transaction() as transaction:
                    now = self._settings.local_time(server_id)
                    is_pending = await recounts.advance(transaction, server_id, now)

    async def page(self, call: Call, options: scores.RankingOptions) -> Reply:
        call.require_server()
        now = self._settings.local_time(call.server_id)
        page = await scores.ranking(self._db, call.server_id, options, call.member.id, now)
        return messages.ranking_page(page, call.member, call.t)

    async def find_member(self, call: Call, text: str) -> int:
        """From a mention, an id, or the name of one of the server's players."""
        call.require_server()
        text = unwrap(text)
        for name in () if text.startswith("<@") else (text, text.removeprefix("@")):
            if len(ids := await scores.players_called(self._db, call.server_id, name)) > 1:
                raise Refusal("member-shared", quote=name)
            if ids:
                return ids[0]
        id = re.fullmatch(r"<@!?([0-9]{1,19})>|([0-9]{1,19})", text)
        if not id or not 0 < int(id[1] or id[2]) < 2**63:
            raise Refusal("member-unknown", quote=text)
        return int(id[1] or id[2])

    async def profile(self, call: Call, member_id: int) -> Reply:
        call.require_server()
        if profile := await scores.profile(self._db, call.server_id, member_id):
            more = [await line(call.server_id, member_id, call.t) for line in self.profile_lines]
            return messages.profile_card(profile, self._games, [*filter(None, more)], call.t)
        return Reply(call.t("profile-none"))

    async def erase_member(self, member_id: int) -> None:
        await scores.erase_member(self._db, member_id)

    async def erase_server(self, server_id: int) -> None:
        await scores.erase_server(self._db, server_id)


async def _begin_recount(
    transaction: Transaction, server_id: int, old: ServerSettings, new: ServerSettings
) -> None:
    if new.timezone != old.timezone:
        await recounts.begin(transaction, server_id)
