"""The latest announcement of each subject, on each server."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.database import Database, Transaction


class Outcome(StrEnum):
    POSTED = "posted"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Mark:
    day: int
    at: float
    outcome: str | None


async def marks(db: Database, server_id: int) -> dict[str, Mark]:
    query = "SELECT subject, day, marked_at, outcome FROM announcements WHERE server_id = ?"
    return {subject: Mark(*fields) for subject, *fields in await db.read(query, (server_id,))}


async def mark(db: Database, server_id: int, subject: str, day: int, now: float) -> None:
    await db.write(
        "INSERT INTO announcements (server_id, subject, day, marked_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (server_id, subject) DO UPDATE"
        " SET day = excluded.day, marked_at = excluded.marked_at, outcome = NULL",
        (server_id, subject, day, now),
    )


async def settle(db: Database, server_id: int, subject: str, outcome: Outcome) -> None:
    query = "UPDATE announcements SET outcome = ? WHERE server_id = ? AND subject = ?"
    await db.write(query, (outcome, server_id, subject))


async def forgive(transaction: Transaction, server_id: int) -> None:
    """Forget that announcements were refused, since the server has picked another channel."""
    query = "UPDATE announcements SET outcome = ? WHERE server_id = ?"
    await transaction.write(query, (Outcome.POSTED, server_id))
