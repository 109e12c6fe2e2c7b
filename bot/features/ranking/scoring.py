"""Pays the rounds that end, up to the day's ceiling, and keeps the totals right."""

from dataclasses import replace
from typing import Any

from bot.core.round import AnyRound
from bot.core.scene import Scene
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings
from bot.store import recounts, scores
from bot.store.database import Database, Transaction


class Scoring:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._settings = settings
        settings.on_change.append(_begin_recount)

    async def score(self, transaction: Transaction, round: AnyRound) -> None:
        """The engine's listener."""
        if round.ranked and round.moves:
            server_id = round.seat.server_id
            now, cap = self._settings.local_time(server_id), self._settings.of(server_id).cap
            await scores.add_results(transaction, round, now, cap)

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
        note = scene.t("points-capped", cap=self._settings.of(round.seat.server_id).cap)
        return replace(scene, counted=cut, epilogue=[*scene.epilogue, note])

    async def recount(self) -> None:
        """Finish what changes of time zone have begun."""
        for server_id in await recounts.pending(self._db):
            is_pending = True
            while is_pending:
                async with self._db.transaction() as transaction:
                    now = self._settings.local_time(server_id)
                    is_pending = await recounts.advance(transaction, server_id, now)

    async def reset(self, server_id: int, member_id: int | None) -> None:
        await scores.reset(self._db, server_id, member_id)

    async def erase_member(self, member_id: int) -> None:
        await scores.erase_member(self._db, member_id)

    async def erase_server(self, server_id: int) -> None:
        await scores.erase_server(self._db, server_id)


async def _begin_recount(
    transaction: Transaction, server_id: int, old: ServerSettings, new: ServerSettings
) -> None:
    if new.timezone != old.timezone:
        await recounts.begin(transaction, server_id)
