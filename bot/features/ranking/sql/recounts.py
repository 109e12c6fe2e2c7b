"""Adding up weeks and months again, after a change of time zone has moved their bounds."""

from collections import Counter
from datetime import datetime

from bot.features.ranking.periods import Period
from bot.features.ranking.sql.scores import ALL_GAMES
from bot.store.database import Database, Transaction

_PLAYERS_A_BATCH = 50


async def begin(transaction: Transaction, server_id: int) -> None:
    query = "INSERT OR REPLACE INTO pending_recounts (server_id, done_up_to) VALUES (?, 0)"
    await transaction.write(query, (server_id,))


async def pending(db: Database) -> list[int]:
    return [id for (id,) in await db.read("SELECT server_id FROM pending_recounts")]


async def advance(transaction: Transaction, server_id: int, now: datetime) -> bool:
    """Count the next few players' latest two weeks and months. False once none is left."""
    players = await transaction.read(
        "SELECT id FROM pending_recounts JOIN players USING (server_id)"
        " WHERE server_id = ? AND id > done_up_to ORDER BY id LIMIT ?",
        (server_id, _PLAYERS_A_BATCH),
    )
    if not players:
        await transaction.write("DELETE FROM pending_recounts WHERE server_id = ?", (server_id,))
        return False
    for period in (Period.WEEK, Period.MONTH):
        await _recount(transaction, server_id, [id for (id,) in players], period, now)
    query = "UPDATE pending_recounts SET done_up_to = ? WHERE server_id = ?"
    return await transaction.write(query, (players[-1][0], server_id))


async def _recount(
    transaction: Transaction, server_id: int, player_ids: list[int], period: Period, now: datetime
) -> None:
    before = period.before(now)
    theirs = f"player_id IN ({', '.join(map(str, player_ids))}) AND server_id = {server_id}"
    right = Counter[tuple[int, str, str]]()
    for player_id, is_current, game, points in await transaction.read(
        f"SELECT player_id, at >= ?, game, sum(points) FROM results INDEXED BY results_by_player"
        f" WHERE {theirs} AND at >= ? AND points > 0 GROUP BY 1, 2, 3",
        (period.start(now).timestamp(), period.start(before).timestamp()),
    ):
        for ranking in (game, ALL_GAMES):
            right[player_id, period.key(now if is_current else before), ranking] += points

    # This includes later periods, which the old time zone may already have begun.
    rows = await transaction.read(
        f"SELECT player_id, period, game, points FROM totals"
        f" WHERE {theirs} AND +period BETWEEN ? AND ?",
        (period.key(before), f"{period} 9"),
    )
    stored = {(player_id, key, game): points for player_id, key, game, points in rows}
    await transaction.write_each(
        "DELETE FROM totals WHERE server_id = ? AND (player_id, period, game) = (?, ?, ?)",
        [(server_id, *key) for key in stored.keys() - right.keys()],
    )
    await transaction.write_each(
        "INSERT OR REPLACE INTO totals (server_id, player_id, period, game, points)"
        " VALUES (?, ?, ?, ?, ?)",
        [(server_id, *key, points) for key, points in right.items() if stored.get(key) != points],
    )
