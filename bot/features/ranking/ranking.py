"""Answers for the rankings and the profiles."""

import re

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import NOBODY
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.features.ranking import messages
from bot.features.ranking.names import Names
from bot.features.ranking.periods import Period
from bot.features.ranking.sql import rankings
from bot.features.ranking.sql.rankings import RankingOptions, Standing
from bot.services.feature import Post, Services
from bot.store import rounds
from bot.text.spelling import fold, unwrap

_PODIUM_PAGES = 5  # ties can crowd the podium, but no message holds more pages than this


class UnknownMember(Refusal):
    """A name that none of the server's players has."""


class Ranking:
    def __init__(self, services: Services, names: Names) -> None:
        self._db = services.db
        self._games = services.games
        self._settings = services.settings
        self._wordings = services.wordings
        self._features = services.features
        self._names = names

    async def page(self, call: Call, options: RankingOptions) -> Reply:
        call.require_server()
        await self._names.save()
        now = self._settings.local_time(call.server_id)
        page = await rankings.ranking(self._db, call.server_id, options, call.member.id, now)
        return messages.ranking_page(page, call.member, call.t)

    async def find_member(self, call: Call, text: str) -> int:
        """A member's id, from a mention, an id, or the name of one of the server's players."""
        call.require_server()
        await self._names.save()
        text = unwrap(text)
        for name in () if text.startswith("<@") else (text, text.removeprefix("@")):
            ids = await rankings.players_called(self._db, call.server_id, name)
            ids = ids or await self._recent_players_called(call.server_id, name)
            if len(ids) > 1:
                raise Refusal("member-shared", quote=name)
            if ids:
                return ids[0]
        id = re.fullmatch(r"<@!?([0-9]{1,19})>|([0-9]{1,19})", text)
        if not id or not 0 < int(id[1] or id[2]) < 2**63:
            raise UnknownMember("member-unknown", quote=text)
        return int(id[1] or id[2])

    async def _recent_players_called(self, server_id: int, name: str) -> list[int]:
        """Find a member who has played lately but has no points, such as one who spoils a round."""
        players = await rounds.recent_players(self._db, server_id)
        return list({player.id for player in players if fold(player.name) == fold(name)})

    async def profile(self, call: Call, member_id: int) -> Reply:
        call.require_server()
        await self._names.save()
        if profile := await rankings.profile(self._db, call.server_id, member_id):
            writers = (each for feature in self._features for each in feature.profile_lines)
            more = [await write(call.server_id, member_id, call.t) for write in writers]
            return messages.profile_card(profile, self._games, [*filter(None, more)], call.t)
        return Reply(call.t("profile-none"))

    async def name_of(self, server_id: int, member_id: int) -> str | None:
        """The name of a member who has points here, or who has played lately."""
        if profile := await rankings.profile(self._db, server_id, member_id):
            return profile.name
        players = await rounds.recent_players(self._db, server_id)
        return next((player.name for player in players if player.id == member_id), None)

    async def months_won(self, server_id: int, member_id: int, t: Wording) -> str | None:
        now = self._settings.local_time(server_id)
        months = await rankings.months_won(self._db, server_id, member_id, now)
        return messages.months_won_line(months, t) if months else None

    def first_of_month(self, server_id: int) -> int | None:
        today = self._settings.local_time(server_id)
        return today.toordinal() if today.day == 1 else None

    async def podium(self, server_id: int, room: int) -> Post | None:
        await self._names.save()
        now, standings = self._settings.local_time(server_id), list[Standing]()
        for number in range(1, _PODIUM_PAGES + 1):
            options = RankingOptions(period=Period.MONTH, page=number, is_last=True)
            page = await rankings.ranking(self._db, server_id, options, NOBODY.id, now)
            standings += [each for each in page.standings if each.rank <= messages.PODIUM]
            if number == page.pages:
                break
        month, t = Period.MONTH.before(now).date(), self._wordings.of(server_id)
        return Post(messages.month_podium(month, standings, t, room)) if standings else None
