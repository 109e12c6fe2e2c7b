"""A digest of what was last loaded or synced, so that start-up does not do it again."""

from hashlib import sha256

from bot.store.database import Database, Transaction


async def matches(db: Database, subject: str, content: bytes) -> bool:
    query = "SELECT 1 FROM fingerprints WHERE subject = ? AND digest = ?"
    return bool(await db.read(query, (subject, sha256(content).hexdigest())))


async def remember(transaction: Transaction, subject: str, content: bytes) -> None:
    await transaction.write(
        "INSERT OR REPLACE INTO fingerprints (subject, digest) VALUES (?, ?)",
        (subject, sha256(content).hexdigest()),
    )
