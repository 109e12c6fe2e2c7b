"""The members whose erasure has begun, and is not finished."""

from bot.store.database import Database


async def begin(db: Database, member_id: int) -> None:
    await db.write("INSERT OR IGNORE INTO pending_erasures (member_id) VALUES (?)", (member_id,))


async def pending(db: Database) -> list[int]:
    return [id for (id,) in await db.read("SELECT member_id FROM pending_erasures")]


async def finish(db: Database, member_id: int) -> None:
    await db.write("DELETE FROM pending_erasures WHERE member_id = ?", (member_id,))
