"""The members who have asked to be reminded."""

from typing import NamedTuple

from bot.core.seat import Seat
from bot.store.database import Database, Transaction


class Reminder(NamedTuple):
    server_id: int
    member_id: int
    channel_id: int
    direct_id: int
    unheeded: int = 0


async def add(transaction: Transaction, new: Reminder, sent_day: int) -> None:
    await transaction.write(
        "INSERT INTO daily_reminders (server_id, member_id, channel_id, direct_id, unheeded,"
        " sent_day) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (server_id, member_id)"
        " DO UPDATE SET channel_id = excluded.channel_id, unheeded = 0",
        (*new, sent_day),
    )


async def unsent(db: Database, server_id: int, day: int) -> list[Reminder]:
    rows = await db.read(
        "SELECT server_id, member_id, channel_id, direct_id, unheeded FROM daily_reminders"
        " WHERE server_id = ? AND sent_day < ?",
        (server_id, day),
    )
    return [Reminder(*row) for row in rows]


async def exists(db: Database, server_id: int, member_id: int) -> bool:
    query = "SELECT 1 FROM daily_reminders WHERE server_id = ? AND member_id = ?"
    return bool(await db.read(query, (server_id, member_id)))


async def exist_on(transaction: Transaction, server_id: int) -> bool:
    query = "SELECT 1 FROM daily_reminders WHERE server_id = ? LIMIT 1"
    return bool(await transaction.read(query, (server_id,)))


async def mark_sent(db: Database, reminder: Reminder, day: int) -> bool:
    """False if the member's reminders have stopped meanwhile."""
    return await db.write(
        "UPDATE daily_reminders SET sent_day = ?, unheeded = unheeded + 1"
        " WHERE server_id = ? AND member_id = ?",
        (day, reminder.server_id, reminder.member_id),
    )


async def note_undelivered(db: Database, reminder: Reminder) -> None:
    """A reminder that never arrived does not count as one that its member ignored."""
    await db.write(
        "UPDATE daily_reminders SET unheeded = max(0, unheeded - 1)"
        " WHERE server_id = ? AND member_id = ?",
        (reminder.server_id, reminder.member_id),
    )


async def note_play(transaction: Transaction, server_id: int, member_id: int) -> None:
    query = "UPDATE daily_reminders SET unheeded = 0 WHERE server_id = ? AND member_id = ?"
    await transaction.write(query, (server_id, member_id))


async def move_link(transaction: Transaction, channel: Seat, member_id: int) -> None:
    """A reminder leads to where its member last opened a try."""
    query = "UPDATE daily_reminders SET channel_id = ? WHERE server_id = ? AND member_id = ?"
    await transaction.write(query, (channel.channel_id, channel.server_id, member_id))


async def remove(db: Database | Transaction, server_id: int, member_id: int) -> None:
    query = "DELETE FROM daily_reminders WHERE server_id = ? AND member_id = ?"
    await db.write(query, (server_id, member_id))


async def remove_everywhere(db: Database, member_id: int) -> None:
    await db.write("DELETE FROM daily_reminders WHERE member_id = ?", (member_id,))
