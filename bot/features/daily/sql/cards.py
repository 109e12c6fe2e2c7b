"""The cards that may still have to be edited."""

from typing import NamedTuple

from bot.core.seat import Seat
from bot.store.database import Database, Transaction


class Posted(NamedTuple):
    seat: Seat
    message_id: int


async def of_day(db: Database, server_id: int, day: int) -> list[Posted]:
    """That day's cards, the latest first."""
    rows = await db.read(
        "SELECT channel_id, message_id FROM daily_cards"
        " WHERE server_id = ? AND day = ? ORDER BY message_id DESC",
        (server_id, day),
    )
    return [Posted(Seat.of_channel(server_id, channel_id), id) for channel_id, id in rows]


async def add(transaction: Transaction, card: Posted, day: int) -> None:
    """Store a card, and forget those of earlier days, which are never edited again."""
    server_id = card.seat.server_id
    query = "DELETE FROM daily_cards WHERE server_id = ? AND day < ?"
    await transaction.write(query, (server_id, day))
    await transaction.write(
        "INSERT OR IGNORE INTO daily_cards (server_id, message_id, channel_id, day)"
        " VALUES (?, ?, ?, ?)",
        (server_id, card.message_id, card.seat.channel_id, day),
    )


async def drop(db: Database, card: Posted) -> None:
    query = "DELETE FROM daily_cards WHERE server_id = ? AND message_id = ?"
    await db.write(query, (card.seat.server_id, card.message_id))
