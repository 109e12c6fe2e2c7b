"""What is due, and when."""

import json
from collections.abc import Sequence

from bot.store.database import Database, Transaction

_NOT_SOON_SECONDS = 54 * 3600  # a day, and the 26 hours between time zones, with some to spare


async def put(transaction: Transaction, kind: str, key: int, server_id: int, due_at: float) -> None:
    await transaction.write(
        "INSERT OR REPLACE INTO agenda (kind, key, server_id, due_at) VALUES (?, ?, ?, ?)",
        (kind, key, server_id, due_at),
    )


async def remove(db: Database | Transaction, kind: str, key: int) -> None:
    await db.write("DELETE FROM agenda WHERE kind = ? AND key = ?", (kind, key))


async def remove_unless_moved(db: Database, kind: str, key: int, due_at: float) -> None:
    await db.write("DELETE FROM agenda WHERE (kind, key, due_at) = (?, ?, ?)", (kind, key, due_at))


async def due(
    db: Database, now: float, due_soon: Sequence[str]
) -> tuple[list[tuple[str, int]], float | None]:
    """What is due by now or was put off by a wrong clock, and when the next thing after now is."""
    # Through the writer, to see the commit that has just asked for this look.
    async with db.transaction() as transaction:
        rows = await transaction.read(
            "SELECT kind, key FROM agenda WHERE due_at <= ?"
            " OR (due_at > ? AND kind IN (SELECT value FROM json_each(?))) ORDER BY due_at",
            (now, now + _NOT_SOON_SECONDS, json.dumps(due_soon)),
        )
        ((later,),) = await transaction.read(
            "SELECT min(due_at) FROM agenda WHERE due_at > ?", (now,)
        )
    return rows, later
