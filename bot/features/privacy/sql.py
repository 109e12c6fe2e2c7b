"""The members whose erasure is not finished, and the servers that the bot has left."""

import json
from collections.abc import Iterable

from bot.store.database import Database


async def begin(db: Database, member_id: int) -> None:
    await db.write("INSERT OR IGNORE INTO pending_erasures (member_id) VALUES (?)", (member_id,))


async def pending(db: Database) -> list[int]:
    return [id for (id,) in await db.read("SELECT member_id FROM pending_erasures")]


async def finish(db: Database, member_id: int) -> None:
    await db.write("DELETE FROM pending_erasures WHERE member_id = ?", (member_id,))


async def record_presence(
    db: Database, present_ids: Iterable[int], now: float, just_left: int | None = None
) -> None:
    """Note the servers that the bot is on, and the time at which any other was first missing."""
    values = {"present": json.dumps(list(present_ids)), "now": now}
    present = "SELECT value FROM json_each(:present)"
    async with db.transaction() as transaction:
        await transaction.write(f"INSERT OR IGNORE INTO servers (id) {present}", values)
        if just_left:
            await transaction.write("INSERT OR IGNORE INTO servers (id) VALUES (?)", (just_left,))
        await transaction.write(
            f"UPDATE servers SET left_at = iif(id IN ({present}), NULL, :now)"
            f" WHERE (id IN ({present})) = (left_at IS NOT NULL)",
            values,
        )


async def oldest_departure(db: Database) -> tuple[int, float] | None:
    """Of the servers whose data is still kept, the one that the bot left first, and when."""
    query = "SELECT id, left_at FROM servers WHERE left_at IS NOT NULL ORDER BY left_at LIMIT 1"
    return next(iter(await db.read(query)), None)
