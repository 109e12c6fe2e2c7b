"""What is due, and when."""

from bot.store.database import Database, Transaction


async def put(transaction: Transaction, kind: str, key: int, server_id: int, due_at: float) -> None:
    await transaction.write(
        "INSERT OR REPLACE INTO agenda (kind, key, server_id, due_at) VALUES (?, ?, ?, ?)",
        (kind, key, server_id, due_at),
    )


async def remove(db: Database | Transaction, kind: str, key: int) -> None:
    await db.write("DELETE FROM agenda WHERE kind = ? AND key = ?", (kind, key))


async def remove_unless_moved(db: Database, kind: str, key: int, due_at: float) -> None:
    await db.write("DELETE FROM agenda WHERE (kind, key, due_at) = (?, ?, ?)", (kind, key, due_at))


async def due(db: Database, now: float) -> tuple[list[tuple[str, int]], float | None]:
    """The kinds and keys of the rows that are due, and when the next row will be."""
    # This reads through the writer, which waits for a commit that has just added a row.
    async with db.transaction() as transaction:
        query = "SELECT kind, key FROM agenda WHERE due_at <= ? ORDER BY due_at"
        rows = await transaction.read(query, (now,))
        ((later,),) = await transaction.read(
            "SELECT min(due_at) FROM agenda WHERE due_at > ?", (now,)
        )
    return rows, later
