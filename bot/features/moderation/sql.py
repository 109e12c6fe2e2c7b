"""The members that each server keeps out of its games."""

from dataclasses import dataclass

from bot.store.database import Database, Transaction


@dataclass(slots=True)
class Exclusion:
    ends_at: float
    was_told: bool = False


async def every_exclusion(db: Database) -> dict[tuple[int, int], Exclusion]:
    rows = await db.read("SELECT server_id, member_id, ends_at, was_told FROM exclusions")
    return {(server_id, member_id): Exclusion(*rest) for server_id, member_id, *rest in rows}


async def put(transaction: Transaction, server_id: int, member_id: int, ends_at: float) -> None:
    query = "INSERT OR REPLACE INTO exclusions (server_id, member_id, ends_at) VALUES (?, ?, ?)"
    await transaction.write(query, (server_id, member_id, ends_at))


async def mark_told(db: Database, server_id: int, member_id: int) -> None:
    query = "UPDATE exclusions SET was_told = 1 WHERE server_id = ? AND member_id = ?"
    await db.write(query, (server_id, member_id))


async def drop_ended(transaction: Transaction, server_id: int, now: float) -> float | None:
    """Delete a server's ended exclusions, and return when its next one ends, if any is left."""
    query = "DELETE FROM exclusions WHERE server_id = ? AND ends_at <= ?"
    await transaction.write(query, (server_id, now))
    query = "SELECT min(ends_at) FROM exclusions WHERE server_id = ?"
    soonest: float | None = (await transaction.read(query, (server_id,)))[0][0]
    return soonest
