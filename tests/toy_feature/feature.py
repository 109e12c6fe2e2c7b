"""Breaks: a board suggests one to whoever has played many rounds within the hour."""

from dataclasses import replace
from pathlib import Path

from bot.delivery.clock import now
from bot.services.feature import Feature
from bot.services.setting import number_setting

ROUNDS = number_setting("break_after", names=("pause", "break"), default=5, numbers=range(1, 21))
RESTED = "breaks-rested"  # the kind of its rows in the agenda
HOUR = 3600


def breaks(services):
    counter = Counter(services)
    return Feature(
        locales=[Path(__file__).parent / "locales"],
        load=[counter.create_table],
        settings=[ROUNDS],
        on_round_end=[counter.count],
        captions=[counter.caption],
        when_due={RESTED: counter.start_over},
        member_tables=["breaks"],
        server_tables=["breaks"],
    )


class Counter:
    def __init__(self, services):
        self._db = services.db
        self._settings = services.settings
        self._agenda = services.agenda

    async def create_table(self):
        await self._db.write("CREATE TABLE IF NOT EXISTS breaks (server_id, member_id, round_id)")

    async def count(self, transaction, round):
        server_id = round.seat.server_id
        rows = [(server_id, result.player.id, round.id) for result in round.results()]
        await transaction.write_each("INSERT INTO breaks VALUES (?, ?, ?)", rows)
        await self._agenda.put(transaction, RESTED, server_id, server_id, now() + HOUR)

    async def caption(self, scene):
        round, t, lines = scene.round, scene.t, []
        for result in round.results() if round.ending else ():
            query = "SELECT count(*) FROM breaks WHERE server_id = ? AND member_id = ?"
            ((played,),) = await self._db.read(query, (round.seat.server_id, result.player.id))
            if played >= self._settings.of(round.seat.server_id)[ROUNDS]:
                lines.append(t("breaks-advice", name=t.name(result.player), rounds=played))
        return replace(scene, epilogue=[*scene.epilogue, *lines])

    async def start_over(self, server_id):
        async with self._db.transaction() as transaction:
            await transaction.write("DELETE FROM breaks WHERE server_id = ?", (server_id,))
            await self._agenda.remove(transaction, RESTED, server_id)
