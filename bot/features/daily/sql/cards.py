"""Where each server's cards stand."""

from bot.core.round import Seat
from bot.store.database import Database


async def card(db: Database, server_id: int) -> tuple[Seat, int] | None:
    query = "SELECT card_channel_id, card_id FROM daily_servers WHERE server_id = ? AND card_id"
    rows = await db.read(query, (server_id,))
    return (Seat(server_id, rows[0][0]), rows[0][1]) if rows else None


async def set_card(db: Database, seat: Seat, message_id: int) -> None:
    await db.write(
        "UPDATE daily_servers SET card_channel_id = :channel, card_id = :id"
        " WHERE server_id = :server AND coalesce(card_id, 0) < :id",
        {"channel": seat.channel_id, "id": message_id, "server": seat.server_id},
    )


async def drop_card(db: Database, server_id: int, message_id: int) -> None:
    query = "UPDATE daily_servers SET card_id = NULL WHERE server_id = ? AND card_id = ?"
    await db.write(query, (server_id, message_id))
