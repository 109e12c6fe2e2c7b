"""The clearings of points that have begun and are not finished. None stands for everyone."""

from bot.store.database import Database, Transaction


async def begin(transaction: Transaction, server_id: int, member_id: int | None) -> None:
    query = "INSERT OR IGNORE INTO pending_clearings (server_id, member_id) VALUES (?, ?)"
    await transaction.write(query, (server_id, member_id or 0))


async def pending(db: Database, server_id: int) -> list[int | None]:
    query = "SELECT member_id FROM pending_clearings WHERE server_id = ?"
    return [member_id or None for (member_id,) in await db.read(query, (server_id,))]


async def finish(transaction: Transaction, server_id: int) -> None:
    await transaction.write("DELETE FROM pending_clearings WHERE server_id = ?", (server_id,))
