"""Pays the rounds that end, up to the day's ceiling, and keeps the totals right."""

from dataclasses import replace
from typing import Any

from bot.core.round import AnyRound
from bot.core.scene import Scene
from bot.features.ranking.sql import recounts, scores
from bot.services.feature import Services
from bot.services.server_settings import TIMEZONE, Change
from bot.services.setting import number_setting
from bot.store.database import Transaction

# The most points that a member can take from channel rounds in a day, or 0 for no ceiling.
CAP = number_setting(
    "cap",
    names=("plafond", "cap", "ceiling"),
    default=50,
    numbers=range(10_001),
    units=("point", "points"),
)


class Scoring:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._settings = services.settings
        self._background = services.background

    async def score(self, transaction: Transaction, round: AnyRound) -> None:
        if round.ranked and round.moves:
            server_id = round.seat.server_id
            now, cap = self._settings.local_time(server_id), self._settings.of(server_id)[CAP]
            await scores.add_results(transaction, round, now, cap)

    async def add_daily_points(
        self, transaction: Transaction, round: AnyRound, points: int
    ) -> None:
        now = self._settings.local_time(round.seat.server_id)
        await scores.add_daily_points(transaction, round, round.moves[-1].player, points, now)

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        """Marks the points that the ceiling has cut."""
        round = scene.round
        if not (round.ending and round.ranked and round.moves):
            return scene
        taken = await scores.counted(self._db, round.id)
        worth = {result.player.id: result.points for result in round.results()}
        cut = {id: points for id, points in taken.items() if points < worth.get(id, 0)}
        if not cut:
            return scene
        note = scene.t("points-capped", cap=self._settings.of(round.seat.server_id)[CAP])
        return replace(scene, counted=cut, epilogue=[*scene.epilogue, note])

    async def begin_recount(self, transaction: Transaction, change: Change) -> None:
        """Book a recount, since a new time zone moves the bounds of weeks and months."""
        if change.alters(TIMEZONE):
            await recounts.begin(transaction, change.server_id)

    async def finish_recount(self, change: Change) -> None:
        if change.alters(TIMEZONE):
            await self._recount()

    async def resume_recounts(self) -> None:
        self._background.spawn(self._recount())

    async def _recount(self) -> None:
        for server_id in await recounts.pending(self._db):
            is_pending = True
            while is_pending:
                async with self._db.transaction() as transaction:
                    now = self._settings.local_time(server_id)
                    is_pending = await recounts.advance(transaction, server_id, now)

    async def erase_member(self, member_id: int) -> None:
        await scores.erase_member(self._db, member_id)
