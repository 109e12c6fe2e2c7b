"""Takes back the dates that releases before 1.3 stored while the host's clock was ahead.

This is a step of the upgrade. It cannot be a migration, since those run before Discord has told
the time.
"""

from collections.abc import Callable

from bot.store import fingerprints
from bot.store.database import Database, Transaction

_DONE = ("future dates", b"mended")
_DAYS_BETWEEN_ZONES = 2  # a change of time zone can put a stored day this far ahead, and no further
_BY_TIME = (
    # Rows of these kinds are never booked more than 54 hours ahead.
    "UPDATE agenda SET due_at = :now WHERE due_at > :now + 54 * 3600"
    " AND kind IN ('announcements', 'daily-midnight', 'daily-card', 'match', 'list-undo')",
    "UPDATE moves SET at = 0 WHERE at > :now"
    " AND round_id IN (SELECT id FROM rounds WHERE NOT closed)",
    # These points stay in the totals, and count toward no day's ceiling.
    "UPDATE results SET at = 0 WHERE at > :now + 3600",
    "UPDATE list_edits SET made_at = 0 WHERE made_at > :now + 3600",
    "UPDATE servers SET left_at = :now WHERE left_at > :now",
)
_BY_DAY = (
    "UPDATE announcements SET day = iif(day_before <= :today, day_before, 0), outcome = 'posted'"
    " WHERE server_id = :id AND day > :last",
    "DELETE FROM daily_challenges WHERE server_id = :id AND day > :last",
    "DELETE FROM daily_tries WHERE server_id = :id AND day > :last",
    "DELETE FROM daily_cards WHERE server_id = :id AND day > :last",
    "UPDATE rounds SET ending = 'expired', closed = 1 WHERE NOT closed AND +server_id = :id"
    " AND CAST(substr(purpose, length('daily ') + 1) AS INTEGER) > :last",
    # A false midnight deleted today's tries. They come back as used, so nobody plays twice.
    "INSERT OR IGNORE INTO daily_tries (server_id, day, game, member_id, round_id)"
    " SELECT server_id, :today, game, owner_id, id FROM daily_servers CROSS JOIN rounds"
    " USING (server_id) WHERE server_id = :id AND first_open_day > :last"
    " AND purpose = 'daily ' || :today",
    "UPDATE daily_servers SET first_open_day = (SELECT coalesce(max(day), 0) FROM daily_challenges"
    " WHERE server_id = :id) WHERE server_id = :id AND first_open_day > :last",
    # A day that opened only a little early stays open, and the days that it skipped cost no streak.
    "UPDATE daily_streaks SET holds_till = max(holds_till, (SELECT first_open_day"
    " FROM daily_servers WHERE server_id = :id)) WHERE server_id = :id AND holds_till >= :today",
)


async def mend(db: Database, now: float, local_day: Callable[[int], int]) -> None:
    """`local_day` gives today's date on a server."""
    if await fingerprints.matches(db, *_DONE):
        return
    servers = await db.read(
        "SELECT server_id FROM daily_servers UNION SELECT server_id FROM announcements"
    )
    async with db.transaction() as transaction:
        for query in _BY_TIME:
            await transaction.write(query, {"now": now})
        for (server_id,) in servers:
            today = local_day(server_id)
            last = today + _DAYS_BETWEEN_ZONES
            await _recount_streaks(transaction, server_id, last)
            for query in _BY_DAY:
                await transaction.write(query, {"id": server_id, "today": today, "last": last})
        await fingerprints.remember(transaction, *_DONE)


async def _recount_streaks(transaction: Transaction, server_id: int, last_real_day: int) -> None:
    """A win on a future day restarted its member's streak. Count it again from their real wins."""
    query = "SELECT member_id FROM daily_streaks WHERE server_id = ? AND won_day > ?"
    for (member_id,) in await transaction.read(query, (server_id, last_real_day)):
        wins = await transaction.read(
            "SELECT CAST(substr(purpose, length('daily ') + 1) AS INTEGER) FROM rounds"
            " WHERE ? IN (0, starter_id) AND server_id = ? AND ending = 'won'"
            " AND purpose GLOB 'daily *'",
            (member_id, server_id),
        )
        days = {day for (day,) in wins if day <= last_real_day}
        latest, length = max(days, default=0), 0
        while latest - length in days:
            length += 1
        await transaction.write(
            "UPDATE daily_streaks SET (won_day, holds_till, length) = (?, ?, ?)"
            " WHERE server_id = ? AND member_id = ?",
            (latest, latest + 1, length, server_id, member_id),
        )
